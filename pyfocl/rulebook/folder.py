"""The rulebook on disk: read whole, and changed whole or not at all.

A change is written to a staging folder and committed by one rename. Whoever next opens
the rulebook finishes a committed change that was interrupted.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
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
        with self._reporting():
            self._work.mkdir(parents=True, exist_ok=True)
            (self._work / ".gitignore").write_text("*\n")
        with self._lock("writer"):
            try:
                yield
            finally:
                if created and not self._committed.exists() and not self._names():
                    self._remove_unused()

    def _remove_unused(self) -> None:
        shutil.rmtree(self._work, ignore_errors=True)
        for folder, _, _ in os.walk(self.path, topdown=False):
            with suppress(OSError):  # it holds someone's file
                Path(folder).rmdir()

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
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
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
            place = self.path.joinpath(*parts)
            if action == "new":
                place.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(place)
            else:
                place.unlink(missing_ok=True)
        shutil.rmtree(self._committed)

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
