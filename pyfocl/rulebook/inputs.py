"""What a user hands to a rulebook: a file, or rows in memory."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pyfocl.formats import knowledge_tables, memories
from pyfocl.formats.languages import language_in_path, short_code
from pyfocl.formats.table import EXPECTED, Table, parse_table, table_from_rows
from pyfocl.formats.text import StrPath, decode, read_bytes
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge

Rows = Iterable[Mapping[str, Any]]
Source = StrPath | Table | Rows
"""A file's path, or rows that map column names to text."""

RULE_KINDS = {".pl": "prolog", ".ale": "ale"}
KNOWLEDGE_KINDS = ("hierarchy", "senses", "forms", "dictionary", "wordnet", "freedict", "treebank")
_KINDS_BY_ENDING = {
    **RULE_KINDS,
    ".conllu": "conllu",
    ".lrx": "lrx",
    **dict.fromkeys((".xml", ".xml.gz", ".xml.xz"), "wordnet"),
    **dict.fromkeys((".index", ".dict", ".dict.dz"), "freedict"),
}
TABLES = (".tsv", ".csv", ".xlsx", *memories.MEMORIES)


@dataclass(frozen=True)
class Reading:
    """How to read the files of one command."""

    encoding: str | None = None
    rename: Mapping[str, str] = field(default_factory=dict)
    language: str | None = None
    source: str | None = None
    target: str | None = None

    def __post_init__(self) -> None:
        for name in ("language", "source", "target"):
            object.__setattr__(self, name, short_code(getattr(self, name) or "") or None)


@dataclass(eq=False)
class Input:
    """One source, read at most once."""

    name: str
    data: bytes | Table
    reading: Reading = field(default_factory=Reading)
    path: Path | None = None  # where the user keeps it
    expected: tuple[str, ...] = ()  # the kinds that its option allows
    notes: list[str] = field(default_factory=list)  # what reading it found and left out

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    @cached_property
    def text(self) -> str:
        assert isinstance(self.data, bytes)
        return decode(self.data, self.name, self.reading.encoding)

    @cached_property
    def table(self) -> Table:
        asked = self.reading.source, self.reading.target
        if isinstance(self.data, Table):
            is_pairs = self.data.kind == "pairs"
            return memories.with_short_codes(self.data, asked) if is_pairs else self.data
        if self.suffix in memories.MEMORIES:
            memory = memories.read_memory(self.data, self.name, self.reading.encoding)
            table, note = memories.memory_table(memory, self.name, asked)
            self.notes.append(note)
            return table
        text = self._sheet_text(self.data) if self.suffix == ".xlsx" else self.text
        table = parse_table(text, self.name, self.reading.rename)
        if self.path and self.suffix != ".xlsx" and re.search("'[=@+-]", text):
            from pyfocl.formats.sheets import unguarded

            table = unguarded(table)
        if table.kind != "pairs":
            return table
        table, notes = memories.reviewed_rows(table)
        self.notes += notes
        if self.path:  # a stored table has been through this, with the languages asked for then
            table = memories.without_keys(table, asked)
        return memories.with_short_codes(table, asked)

    def _sheet_text(self, data: bytes) -> str:
        from pyfocl.formats.sheets import rows_text, sheet_rows

        rows, sheets = sheet_rows(data, self.name)
        if sheets[1:]:
            self.notes.append(f"{self.name}: read the sheet {sheets[0]}, and no other")
        return rows_text(rows)

    @cached_property
    def kind(self) -> str:
        """What it holds: a kind of table, of knowledge or of rules, or "conllu"."""
        if self.path and self.path.is_dir():
            return "wordnet"
        for ending, own in _KINDS_BY_ENDING.items():
            if isinstance(self.data, bytes) and self.name.lower().endswith(ending):
                return "treebank" if own == "conllu" and self.expected else own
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
            case "wordnet" | "freedict" | "treebank" | "conllu":
                return self._resource()
        return knowledge_tables.read_dictionary(self.table)

    def _resource(self) -> Knowledge:
        from pyfocl.formats import conllu, freedict, treebank_lexicon, wordnet

        assert self.path and isinstance(self.data, bytes)
        if self.path.is_dir():
            return wordnet.read_database(self.path, "en")
        if self.kind == "wordnet":
            return wordnet.read_lmf(self.data, self.name, self.reading.encoding)
        if self.kind == "freedict":
            return freedict.read_freedict(self.path)
        sentences = conllu.parse_conllu(self.text, self.name)
        return treebank_lexicon.treebank_lexicon(sentences, self.reading.language)


def open_input(source: Source, reading: Reading, expected: tuple[str, ...] = ()) -> Input:
    if isinstance(source, str | os.PathLike):
        data = b"" if Path(source, "data.noun").is_file() else read_bytes(source)
        return Input(os.fspath(source), data, reading, Path(source), expected)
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


def join_parallel(inputs: Sequence[Input]) -> list[Input]:
    """Make one table of each two neighbouring files whose lines translate each other."""
    joined: list[Input] = []
    for item in inputs:
        if joined and _are_parallel(joined[-1], item):
            joined[-1] = _parallel_input(joined[-1], item)
        else:
            joined.append(item)
    return joined


def _are_parallel(first: Input, second: Input) -> bool:
    if not all(_is_plain_text(item) for item in (first, second)):
        return False
    languages = {language_in_path(item.name) for item in (first, second)}
    if any(item.name.lower().endswith(tuple(_KINDS_BY_ENDING)) for item in (first, second)):
        # corpus.pl beside corpus.en is Polish, not Prolog.
        return len(languages - {None}) == 2 and Path(first.name).stem == Path(second.name).stem
    return len(languages - {None}) == 2 or bool(first.reading.source and first.reading.target)


def _is_plain_text(item: Input) -> bool:
    if isinstance(item.data, Table) or item.suffix in TABLES:
        return False
    if item.suffix != ".txt":
        return True
    try:
        table = item.table
    except InputError:
        return True
    # A line such as "ja, men" can pass for a header of language codes.
    known = [language_in_path(title) for title in table.header]
    return table.kind is None or (table.kind == "pairs" and sum(map(bool, known)) < 2)


def _parallel_input(first: Input, second: Input) -> Input:
    from pyfocl.formats.parallel_text import read_parallel

    memory = read_parallel([first.text, second.text], [first.name, second.name])
    name, reading = f"{first.name} and {second.name}", first.reading
    table, note = memories.memory_table(memory, name, (reading.source, reading.target))
    return Input(name, table, reading, first.path, notes=[note])
