"""Opening a rulebook and changing it: the base of every part of `Rulebook`."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, Self

from pyfocl.formats.table import Renaming
from pyfocl.formats.text import StrPath
from pyfocl.model.errors import InputError
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.folder import Folder, Stamp
from pyfocl.rulebook.inputs import Reading
from pyfocl.rulebook.topic import Topic


class Book:
    """A rulebook in a folder, or, without a path, only in memory."""

    topics: ClassVar[tuple[Topic[Any], ...]] = ()

    def __init_subclass__(cls, topic: Topic[Any] | None = None) -> None:
        inherited = (known for base in cls.__bases__ for known in getattr(base, "topics", ()))
        cls.topics = tuple(dict.fromkeys([*inherited, *filter(None, [topic])]))

    def __init__(self, path: StrPath | None = None) -> None:
        self.path = None if path is None else Path(path)
        self._folder = None if self.path is None else Folder(self.path)
        self._contents = Contents({}, self.topics, self.path or Path())
        self._stamp: Stamp | None = None
        self._lock = threading.RLock()
        self._writer = threading.RLock()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self.path)!r})" if self.path else "Rulebook()"

    def contents(self) -> Contents:
        """The files as they are now. An edit on disk takes effect at the next call."""
        contents = self._current()
        if self.path and not contents.files:
            raise InputError("no rulebook here", self.path, hint="`pyfocl learn` creates one.")
        return contents

    def _current(self) -> Contents:
        with self._lock:
            if self._folder and self._folder.stamp() != self._stamp:
                files, self._stamp = self._folder.read()
                if files != self._contents.files:
                    self._contents = Contents(files, self.topics, self._contents.place)
            _ = self._contents.manifest  # refuses an unknown format
            return self._contents

    @contextmanager
    def editing(self, *, keep_engine: bool = False) -> Iterator[Draft]:
        """Make one change, which is saved whole when the block ends without an error.

        With `keep_engine`, the caller makes the same change in the open engine.
        """
        with self._writer, self._folder.writing() if self._folder else nullcontext():
            self._stamp = None  # read afresh, finishing any interrupted change
            before = self._current()
            draft = Draft(before, self._folder.path if self._folder else None)
            try:
                yield draft
                draft.finish()
                if self._folder:
                    self._folder.commit(draft.changes, before.files)
            except BaseException:
                self._contents = before.changed({})  # the engine may be ahead of the files
                raise
            if keep_engine:
                draft.contents.take_engine(before)
            with self._lock:
                self._contents, self._stamp = draft.contents, None

    def reading(
        self,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
        **languages: str | None,
    ) -> Reading:
        """How to read a user's files. Column names that `learn` was told still hold."""
        told = self._current().manifest.get("columns", {})
        return Reading(encoding, Renaming(columns or {}, told), **languages)

    def refuse_as_output(self, path: StrPath | None) -> None:
        """A result must not be written over the rulebook's files, nor be read as one of them."""
        if path is not None and self._folder and self._folder.would_hold(Path(path).resolve()):
            raise InputError("this would become part of the rulebook; write it elsewhere", path)

    def copy(self, *, examples: bool = True) -> Self:
        """A rulebook in memory with the same files, or with only the user's knowledge."""
        contents, book = self.contents(), type(self)()
        left_out = () if examples else ("examples/", "learned/", "corrections.tsv")
        book._contents = contents.changed(
            {n: None for n in contents.files if n.startswith(left_out)}
        )
        return book
