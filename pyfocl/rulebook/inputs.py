"""What a user hands to a rulebook: a file, or rows in memory."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pyfocl.formats import knowledge_tables
from pyfocl.formats.table import EXPECTED, Table, parse_table, table_from_rows
from pyfocl.formats.text import StrPath, decode, read_bytes
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge

Rows = Iterable[Mapping[str, Any]]
Source = StrPath | Table | Rows
"""A file's path, or rows that map column names to text."""

RULE_KINDS = {".pl": "prolog", ".ale": "ale"}
KNOWLEDGE_KINDS = ("hierarchy", "senses", "forms", "dictionary")
_TEXT_KINDS = RULE_KINDS | {".conllu": "conllu"}


@dataclass(frozen=True)
class Reading:
    """How to read the files of one command."""

    encoding: str | None = None
    rename: Mapping[str, str] = field(default_factory=dict)
    language: str | None = None
    source: str | None = None
    target: str | None = None


@dataclass(eq=False)
class Input:
    """One source, read at most once."""

    name: str
    data: bytes | Table
    reading: Reading = field(default_factory=Reading)
    path: Path | None = None  # where the user keeps it
    expected: tuple[str, ...] = ()  # the kinds that its option allows

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    @cached_property
    def text(self) -> str:
        assert isinstance(self.data, bytes)
        return decode(self.data, self.name, self.reading.encoding)

    @cached_property
    def table(self) -> Table:
        if isinstance(self.data, Table):
            return self.data
        return parse_table(self.text, self.name, self.reading.rename)

    @cached_property
    def kind(self) -> str:
        """What it holds: a kind of table, "dictionary", "prolog", "ale" or "conllu"."""
        if self.suffix in _TEXT_KINDS:
            return _TEXT_KINDS[self.suffix]
        kind = self.table.kind
        if self.expected:  # its reader will name any missing column
            return kind if kind in self.expected else self.expected[0]
        if kind is None:
            cause = f"cannot tell what these columns hold: {', '.join(self.table.header)}"
            raise InputError(cause, self.name, self.table.header_line, hint=EXPECTED)
        return kind

    @cached_property
    def knowledge(self) -> Knowledge:
        """The facts of an input whose kind is one of `KNOWLEDGE_KINDS`."""
        match self.kind:
            case "hierarchy":
                return knowledge_tables.read_hierarchy(self.table)
            case "senses":
                return knowledge_tables.read_senses(self.table, self.reading.language)
            case "forms":
                return knowledge_tables.read_forms(self.table, self.reading.language)
        return knowledge_tables.read_dictionary(self.table)


def open_input(source: Source, reading: Reading, expected: tuple[str, ...] = ()) -> Input:
    if isinstance(source, str | os.PathLike):
        return Input(os.fspath(source), read_bytes(source), reading, Path(source), expected)
    table = source if isinstance(source, Table) else table_from_rows(source, rename=reading.rename)
    return Input(table.name, table, reading, None, expected)


def open_inputs(
    sources: Source | Iterable[Source] | None, reading: Reading, expected: tuple[str, ...] = ()
) -> list[Input]:
    """Open one source, a list of them, or none."""
    if isinstance(sources, str | os.PathLike | Table):
        return [open_input(sources, reading, expected)]
    items: list[Any] = [] if sources is None else list(sources)
    if items and isinstance(items[0], Mapping):
        items = [items]
    return [open_input(item, reading, expected) for item in items]
