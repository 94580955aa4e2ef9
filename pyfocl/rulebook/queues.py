"""What waits for a person's judgement: doubtful pairs, word classes and proposed changes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pyfocl.formats.table import language_columns, parse_table
from pyfocl.formats.text import StrPath, read_text
from pyfocl.model.errors import InputError
from pyfocl.model.selection import SelectionRule
from pyfocl.model.transfer import content_id
from pyfocl.rulebook.contents import Contents


class DoubtfulPair(NamedTuple):
    """A row that `align` set aside. One side is empty if it found no translation."""

    languages: tuple[str, str]
    source: str
    target: str
    score: str
    place: str

    @property
    def id(self) -> str:
        return content_id("p", self.languages, self.source, self.target)

    def __str__(self) -> str:
        return f"the pair “{self.source}” and “{self.target}”"


class ProposedChange(NamedTuple):
    """A `narrower` or `wider` form of the user's selection rule, each with its counts."""

    rule_id: str
    kind: str
    old: SelectionRule
    new: SelectionRule

    @property
    def id(self) -> str:
        return content_id("c", self.old.id, self.new.id)

    def __str__(self) -> str:
        return f"the {self.kind} rule {self.new}"


def doubtful_beside(pairs: Path) -> Path:
    """Where `align` sets rows aside. It is a table, whatever the format of the pairs."""
    return pairs.with_suffix(".doubtful" + (".csv" if pairs.suffix.lower() == ".csv" else ".tsv"))


def doubtful_files(contents: Contents) -> list[Path]:
    """Those beside the files that the rulebook has learned from."""
    stored = contents.manifest.get("files", {})
    names = contents.names("examples/translation/*")
    origins = (stored.get(name, {}).get("origin") for name in names)
    paths = ((Path(contents.place) / origin).resolve() for origin in origins if origin)
    return [path for path in map(doubtful_beside, paths) if path.is_file()]


def read_doubtful(file: StrPath, encoding: str | None) -> Iterator[DoubtfulPair]:
    table = parse_table(read_text(file, encoding), str(file))
    languages = language_columns(table.header)
    if len(languages) < 2:
        raise InputError("two columns must be named for languages", file, table.header_line)
    first, second = languages[:2]
    columns = table.column(first), table.column(second), table.optional("score"), table.lines
    for source, target, score, line in zip(*columns, strict=True):
        yield DoubtfulPair((first, second), source, target, score, f"{Path(file).name}:{line}")
