"""The rulebook on disk: read whole, and changed whole or not at all.

A change is written to a staging folder and committed by one rename. Whoever next opens
the rulebook finishes a committed change that was interrupted.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

import locket

from pyfocl.formats.text import read_bytes, write_durably
from pyfocl.model.errors import InputError

MANIFEST = "pyfocl.toml"
Changes = Mapping[str, bytes | None]
"""New content by path within the rulebook; None deletes a file."""
Stamp = tuple[tuple[str, int, int, int], ...]

_ROOT_TABLES = ("corrections.tsv", "decisions.tsv", MANIFEST)
_SUBFOLDERS = ("knowledge", "learned", "examples")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._work = self.path / ".pyfocl"
        self._committed = self._work / "committed"

    def _names(self) -> list[str]:
        own = (p for p in self.path.iterdir() if _belongs(p.name)) if self.path.is_dir() else ()
        stored = (p for name in _SUBFOLDERS for p in (self.path / name).rglob("[!.]*"))
        paths = (p for p in (*own, *stored) if p.is_file())
        return sorted(p.relative_to(self.path).as_posix() for p in paths)

    def would_hold(self, path: Path) -> bool:
        """Whether a file written at this resolved path would be read as part of the rulebook."""
        if not path.is_relative_to(self.path.resolve()) or path == self.path.resolve():
            return False
        first, *rest = path.relative_to(self.path.resolve()).parts
        return first in _SUBFOLDERS if rest else _belongs(first)

    def stamp(self) -> Stamp:
        """Changes whenever a file does."""
        try:
            states = [(name, (self.path / name).stat()) for name in self._names()]
        except FileNotFoundError:  # a writer is at work
            return (("", 0, 0, 0),)
        return tuple((name, s.st_ino, s.st_size, s.st_mtime_ns) for name, s in states)

    def read(self) -> tuple[dict[str, bytes], Stamp]:
        """Every file of one consistent state."""
        with self._reporting():
            self._refuse_links()
        while True:  # a fresh checkout has no locks yet, and a person's editor takes none
            with self._reporting(), self._lock("files"):
                self._finish()
                stamp = self.stamp()
                files = {name: read_bytes(self.path / name) for name in self._names()}
                if stamp == self.stamp():
                    return files, stamp

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keep other writers out. Readers go on seeing the old state."""
        if self.path.exists() and not self.path.is_dir():
            raise InputError("a rulebook is a folder, and this is a file", self.path)
        created = not self.path.exists()
        with ExitStack() as held:
            with self._reporting():
                while not self._take_turn(held):
                    held.close()
                    created = True
            try:
                yield
            finally:
                if created and not self._committed.exists() and not self._names():
                    self._remove_unused()

    def _take_turn(self, held: ExitStack) -> bool:
        """False if a failed first write removed the folder, and so the lock that we waited on."""
        self._refuse_links()
        self._work.mkdir(parents=True, exist_ok=True)
        lock = held.enter_context((self._work / "writer.lock").open("ab"))
        try:
            held.enter_context(self._lock("writer"))
            if not os.path.samestat(os.fstat(lock.fileno()), Path(lock.name).stat()):
                return False
        except FileNotFoundError:
            return False
        (self._work / ".gitignore").write_text("*\n")
        return True

    def _remove_unused(self) -> None:
        # The next writer can start as soon as the lock is gone, so that goes last.
        folders = [Path(folder) for folder, _, _ in os.walk(self.path, topdown=False)]
        own = [self._work / name for name in (".gitignore", "files.lock", "writer.lock")]
        steps = [folder.rmdir for folder in folders if folder not in (self._work, self.path)]
        for remove in (*steps, *(file.unlink for file in own), self._work.rmdir, self.path.rmdir):
            with suppress(OSError):  # a folder that holds someone's file stays
                remove()

    def commit(self, changes: Changes, before: Mapping[str, bytes]) -> None:
        """Apply changes that were planned when the files were as `before`."""
        staging = self._work / "staging"
        with self._reporting():
            shutil.rmtree(staging, ignore_errors=True)
            try:
                staging.mkdir(parents=True)
                for name, data in changes.items():
                    write_durably(staging / ("old" if data is None else "new") / name, data or b"")
                    # Now, because a full disk must not stop a change that has been committed.
                    self._place(name).parent.mkdir(parents=True, exist_ok=True)
                with self._lock("files"):
                    self._refuse_edited(changes, before)
                    staging.rename(self._committed)
                    self._finish()
            finally:
                shutil.rmtree(staging, ignore_errors=True)

    def _refuse_edited(self, changes: Changes, before: Mapping[str, bytes]) -> None:
        for name in changes:
            path = self.path / name
            if (path.read_bytes() if path.exists() else None) not in (
                before.get(name),
                changes[name],
            ):
                cause = "changed while pyfocl was working, so nothing was saved; try again"
                raise InputError(cause, path)

    def _finish(self) -> None:
        if not self._committed.exists():
            return
        for staged in [path for path in self._committed.rglob("*") if path.is_file()]:
            action, *parts = staged.relative_to(self._committed).parts
            place = self._place(*parts)
            if action == "new":
                place.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(place)
            else:
                place.unlink(missing_ok=True)
        shutil.rmtree(self._committed)

    def _place(self, *parts: str) -> Path:
        """Where to write. A link in someone else's rulebook must not lead us out of it."""
        place = self.path.joinpath(*parts)
        if not place.parent.resolve().is_relative_to(self.path.resolve()):
            raise InputError("this lies outside the rulebook, so it is not changed", place.parent)
        return place

    def _refuse_links(self) -> None:
        """Taking a lock empties its file, wherever that is."""
        names = ("", ".gitignore", "files.lock", "writer.lock", "committed", "staging")
        for path in (self._work / name for name in names):
            if path.is_symlink():
                raise InputError("pyfocl's own files cannot be links; delete this one", path)

    def _lock(self, name: str) -> AbstractContextManager[object]:
        # Without a writable work folder, no writer of ours has been here or can be.
        if not os.access(self._work, os.W_OK):
            return nullcontext()
        lock: AbstractContextManager[object] = locket.lock_file(str(self._work / f"{name}.lock"))
        return lock

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(error.strerror or str(error), self.path) from error


def _belongs(name: str) -> bool:
    return name in _ROOT_TABLES or (name.endswith((".pl", ".ale")) and not name.startswith("."))
