"""One state of a rulebook's files, and the Prolog engine that answers from it."""

import re
import threading
import tomllib
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import PurePath, PurePosixPath
from typing import TYPE_CHECKING, Any

from pyfocl.engine import Engine
from pyfocl.formats.text import decode
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Entry, Form, Knowledge, Link, Sense
from pyfocl.model.settings import Settings
from pyfocl.rulebook.folder import MANIFEST, Changes
from pyfocl.rulebook.inputs import Input

if TYPE_CHECKING:
    from pyfocl.rulebook.topic import Topic

FORMAT = 1


class Contents:
    """Files by their path within the rulebook. They never change; `changed` makes new contents."""

    def __init__(
        self, files: Mapping[str, bytes], topics: Sequence["Topic[Any]"], place: PurePath
    ) -> None:
        self.files, self.topics, self.place = files, topics, place
        self.parsed: dict[str, Any] = {}  # what a file holds, where that is known already
        self._lock = threading.RLock()
        self._engine: Engine | None = None
        self._loaded: set[str] = set()

    def changed(self, changes: Changes) -> "Contents":
        files = {**self.files, **changes}
        kept = {name: data for name, data in sorted(files.items()) if data is not None}
        contents = Contents(kept, self.topics, self.place)
        contents.parsed = {name: held for name, held in self.parsed.items() if name not in changes}
        return contents

    def names(self, pattern: str) -> list[str]:
        """The files that match a pattern such as `learned/*.pl`, in order."""
        depth = pattern.count("/")
        return [n for n in self.files if n.count("/") == depth and PurePosixPath(n).match(pattern)]

    def label(self, name: str) -> str:
        """The path by which the user knows a file."""
        return str(self.place / name)

    def text(self, name: str) -> str:
        """With its last line ended, or a comment there would swallow what an export joins on."""
        text = decode(self.files[name], self.label(name))
        return text + "\n" if text[-1:] not in ("", "\n") else text

    @cached_property
    def manifest(self) -> dict[str, Any]:
        if MANIFEST not in self.files:
            return {"format": FORMAT}
        try:
            manifest = tomllib.loads(self.text(MANIFEST))
        except tomllib.TOMLDecodeError as error:
            line = re.search(r"line (\d+)", str(error))
            raise InputError(str(error), self.label(MANIFEST), line and int(line[1])) from None
        if manifest.get("format") != FORMAT:
            cause = f"format {manifest.get('format')!r} is not known; this pyfocl reads {FORMAT}"
            raise InputError(cause, self.label(MANIFEST), hint="Upgrade pyfocl to open it.")
        try:
            _check_sections(manifest)
        except (AttributeError, TypeError, InputError) as error:
            raise InputError(f"a setting is damaged: {error}", self.label(MANIFEST)) from None
        return manifest

    def examples(self, topic: "Topic[Any]") -> list[Any]:
        """The topic's stored examples, one value a file."""
        names = self.names(f"examples/{topic.name}/*")
        for name in names:
            if name not in self.parsed:
                self.parsed[name] = topic.restore(Input(self.label(name), self.files[name]))
        return [self.parsed[name] for name in names]

    def new_engine(self) -> Engine:
        """A private engine that holds the user's Prolog and knowledge, and nothing learned."""
        modules = (module for topic in self.topics for module in topic.modules + topic.tools)
        engine = Engine(modules)
        for name in self.names("*.pl"):
            engine.load(self.text(name), self.label(name), traced=True)
        for name in self.names("knowledge/*.pl"):
            engine.load(self.text(name), self.label(name))
        engine.check()
        return engine

    def engine(self, *topics: "Topic[Any]") -> Engine:
        """The shared engine, with at least these topics loaded."""
        with self._lock:
            engine, loaded = self._engine or self.new_engine(), self._loaded
            self._engine, self._loaded = None, set()  # a half-loaded engine must not be kept
            for topic in topics:
                if topic.name not in loaded:
                    topic.load(self, engine)
                    engine.check()
                    loaded.add(topic.name)
            self._engine, self._loaded = engine, loaded
            return engine

    def take_engine(self, other: "Contents") -> None:
        """Go on with an engine that the caller has already brought up to date."""
        self._engine, self._loaded = other._engine, other._loaded

    @cached_property
    def knowledge(self) -> Knowledge:
        """The user's hierarchy and lexicon, without what was learned."""
        names = self.names("knowledge/*.pl")
        if self.names("*.pl") or any(name not in self.parsed for name in names):
            return loaded_knowledge(self.new_engine())
        return sum((self.parsed[name] for name in names), Knowledge())


def _check_sections(manifest: dict[str, Any]) -> None:
    """Use each value as its readers will, so that one of a wrong type raises."""
    for settings in manifest.get("learn", {}).values():
        Settings(**settings).options.items()
    for record in (manifest.get("columns", {}), *manifest.get("files", {}).values()):
        "".join(record.values())


def loaded_knowledge(engine: Engine) -> Knowledge:
    def rows(name: str, arguments: str) -> list[Any]:
        return engine.findall(f"[{arguments}]", f"{name}({arguments})")

    forms = rows("word_form", "A, B, C, D, E")
    return Knowledge(
        [Link(*row) for row in rows("is_a", "A, B")],
        [Sense(*row) for row in rows("sense", "A, B, C, D")],
        [Form(form, lemma, pos, tuple(tags), code) for form, lemma, pos, tags, code in forms],
        [Entry(*row) for row in rows("dictionary", "A, B, C, D")],
    )
