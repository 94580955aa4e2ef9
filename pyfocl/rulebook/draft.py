"""A change to a rulebook that has not been saved yet."""

import codecs
import copy
import hashlib
import itertools
import os
import re
from pathlib import Path, PurePosixPath
from typing import Any

import tomli_w

from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.folder import MANIFEST
from pyfocl.rulebook.inputs import Input


def checksum(data: bytes) -> str:
    """Blind to line ends and a byte-order mark, which git and editors change unasked."""
    plain = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return hashlib.sha256(plain).hexdigest()[:16]


class Draft:
    """Collects changes; `contents` shows the rulebook as it would be with them."""

    def __init__(self, contents: Contents, folder: Path | None) -> None:
        self.contents = contents
        self.manifest = copy.deepcopy(contents.manifest)
        self.changes: dict[str, bytes | None] = {}
        self.notices: list[str] = []
        self._folder = folder

    def write(self, name: str, text: str | None) -> None:
        """Set or delete a file that belongs to the user, who has asked for this change."""
        self._set(name, None if text is None else text.encode())

    def replace(self, name: str, text: str | None, **record: str) -> None:
        """Set or delete a file that pyfocl writes, keeping a copy if someone has edited it."""
        files = self.manifest.setdefault("files", {})
        old, new = self.contents.files.get(name), None if text is None else text.encode()
        known = files.pop(name, {})
        if old not in (None, new) and old and checksum(old) != known.get("checksum"):
            path = PurePosixPath(name)
            kept = f"edited/{path.stem}.{checksum(old)[:8]}{path.suffix}"
            self.changes[kept] = old
            self.notices.append(
                f"{self.contents.label(name)} had been edited; that version is now "
                f"{self.contents.label(kept)}. Your own rules belong in the top folder."
            )
        if new is not None:
            files[name] = known | record | {"checksum": checksum(new)}
        self._set(name, new)

    def store(self, source: Input, folder: str, suffix: str, text: str, parsed: Any = None) -> str:
        """Keep a copy of a user's input, in place of any earlier copy of the same file."""
        if source.path is None:  # rows in memory are known by their content
            name, record = f"{folder}rows-{checksum(text.encode())[:8]}{suffix}", {}
        else:
            record = {"origin": self._origin(source.path)}
            name = self._copy_name(source.path, folder, suffix, checksum(text.encode()))
        self.replace(name, text, **record)
        if parsed is not None:
            self.contents.parsed[name] = parsed
        return name

    def finish(self) -> None:
        """Write the manifest, which records the other changes."""
        files = self.manifest.pop("files", {})
        kept = {name: files[name] for name in sorted(files) if name in self.contents.files}
        self.write(MANIFEST, tomli_w.dumps(self.manifest | {"files": kept}))

    def _set(self, name: str, data: bytes | None) -> None:
        if data != self.contents.files.get(name):
            self.changes[name] = data
            self.contents = self.contents.changed({name: data})

    def _origin(self, path: Path) -> str:
        # Relative, so that the same inputs give the same bytes wherever the project lies.
        relative = os.path.relpath(path.resolve(), (self._folder or Path()).resolve())
        return os.fsencode(Path(relative).as_posix()).decode(errors="replace")

    def _copy_name(self, path: Path, folder: str, suffix: str, content: str) -> str:
        origin, files = self._origin(path), self.manifest.get("files", {})
        stored = self.contents.names(f"{folder}*{suffix}")
        for name in stored:
            if origin in (name, files.get(name, {}).get("origin")):
                return name
        for name in stored:  # the same content, and its old place is empty: it has moved
            known = files.get(name, {})
            old_place = (self._folder or Path()) / known.get("origin", "")
            if known.get("checksum") == content and not old_place.is_file():
                return name
        stem = re.sub(r"[^\w.-]+", "-", path.stem).strip(".-")[:80] or "file"
        taken = {name.casefold() for name in self.contents.files}
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (f"{folder}{stem}{ending}{suffix}" for ending in endings)
        return next(name for name in names if name.casefold() not in taken)
