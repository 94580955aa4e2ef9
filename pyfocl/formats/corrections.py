"""corrections.tsv: translations that a person has put right, in the order they were made."""

from collections.abc import Iterable
from typing import NamedTuple

from pyfocl.formats.table import Table, parse_table, table_text
from pyfocl.model.errors import InputError

COLUMNS = ("from", "to", "source", "target")
# A quoted header tells the table reader that cells are quoted, so they can hold line breaks.
_HEADER = "\t".join(f'"{name}"' for name in COLUMNS) + "\n"


class Correction(NamedTuple):
    source_language: str
    target_language: str
    source: str
    target: str
    line: int = 0


def read_corrections(text: str, name: str) -> list[Correction]:
    return table_corrections(parse_table(text, name)) if text.strip() else []


def table_corrections(table: Table) -> list[Correction]:
    texts = (table.column(name, filled=True) for name in COLUMNS[2:])
    rows = zip(*map(table.languages, COLUMNS[:2]), *texts, table.lines, strict=True)
    return list(map(Correction._make, rows))


def with_corrections(text: str, corrections: Iterable[Correction]) -> str:
    """The file's text with more rows at its end."""
    text = text.rstrip("\n") + "\n" if text.strip() else _HEADER
    for cells in (correction[:4] for correction in corrections):
        if text.startswith('"'):
            text += table_text(cells, [], "\t")
        elif any("\t" in cell or "\n" in cell for cell in cells):
            hint = 'Put the names in its header in quotes, as in "from", and then it can.'
            raise InputError("corrections.tsv cannot hold a tab or a line break", hint=hint)
        else:
            text += "\t".join(cells) + "\n"
    return text
