"""The one reader of tables. The header says what a table holds."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pyfocl.formats.languages import short_code
from pyfocl.formats.text import clean
from pyfocl.model.errors import InputError
from pyfocl.model.wording import counted

KINDS = {
    "selection": ("head", "target"),
    "forms": ("form", "lemma"),
    "senses": ("word", "category"),
    "hierarchy": ("category", "parent"),
}
EXPECTED = (
    "A header names the columns: head and target (selection examples), language codes such as\n"
    "sv and fi (pairs), category and parent, word and category, or form and lemma."
)
_SEPARATORS = "\t,;|"
TITLE_LINES = 20
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_EXCEL_QUOTED = re.compile(r'(?<![^\t\n])"[^"\t\n]*+(?:""[^"\t\n]*+)++"(?![^\t\n])')
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*")


def column_name(text: str) -> str:
    return " ".join(clean(text).split()).lower()


def language_columns(header: Iterable[str]) -> list[str]:
    return [name for name in header if _LANGUAGE.fullmatch(name)]


def table_kind(header: Sequence[str]) -> str | None:
    """A key of `KINDS`, or "pairs". Selection rows need not have their target."""
    for kind, columns in KINDS.items():
        if set(columns) <= set(header):
            return kind
    if "head" in header or "target" in header:
        return "selection"
    return "pairs" if len(language_columns(header)) > 1 else None


class Renaming(dict[str, str]):
    """Column names that the user gives now, beside those `recalled` from earlier tables."""

    def __init__(self, given: Mapping[str, str], recalled: Mapping[str, str]) -> None:
        super().__init__((column_name(old), column_name(new)) for old, new in given.items())
        self.recalled, self._seen = recalled, set[str]()

    def suiting(self, header: Sequence[str]) -> dict[str, str]:
        """Recalled names hold only for a table like the one that they were given for."""
        self._seen.update(header)
        usable = dict(self.recalled)
        if not (any(usable.values()) and set(usable) <= set(header)):
            usable = {
                old: new
                for old, new in usable.items()
                if old not in KINDS["selection"] and (not new or new not in header)
            }
            if "head" not in (usable.get(name, name) for name in header):
                usable = {}
        return usable | self

    def refuse_unused(self) -> None:
        for name in self:
            if name not in self._seen:
                raise InputError(f"--column {name}: no table has such a column")


@dataclass(frozen=True)
class Table:
    """Columns of text under lower-case names, with each row's line in its file."""

    name: str
    columns: Mapping[str, Sequence[str]]
    lines: Sequence[int] = field(repr=False)
    header_line: int | None = 1

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def header(self) -> list[str]:
        return list(self.columns)

    @property
    def kind(self) -> str | None:
        return table_kind(self.header)

    def column(self, name: str, *, filled: bool = False) -> Sequence[str]:
        """A column that must be there and, if `filled`, has no empty cell."""
        if name not in self.columns:
            cause = f"no column named {name}; the columns are: {', '.join(self.columns)}"
            raise InputError(cause, self.name, self.header_line)
        cells = self.columns[name]
        if filled and "" in cells:
            raise InputError(f"the {name} is empty", self.name, self.lines[cells.index("")])
        return cells

    def languages(self, name: str, default: str = "") -> list[str]:
        """A column of language codes, each in its short spelling."""
        cells = self.optional(name, default) if default else self.column(name, filled=True)
        codes = {cell: short_code(cell) for cell in dict.fromkeys(cells)}
        for cell, code in codes.items():
            if code != default and not _LANGUAGE.fullmatch(code):
                cause = f"{cell} is not a language code, such as sv or pt-BR"
                raise InputError(cause, self.name, self.lines[cells.index(cell)])
        return [codes[cell] for cell in cells]

    def optional(self, name: str, default: str = "") -> list[str]:
        """A column whose missing or empty cells have a default."""
        return [cell or default for cell in self.columns.get(name) or [""] * len(self)]

    def rows(self) -> Iterator[dict[str, str]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.cells())

    def cells(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns.values(), strict=True)

    def take(self, numbers: Sequence[int]) -> "Table":
        columns = {name: [cells[n] for n in numbers] for name, cells in self.columns.items()}
        return Table(self.name, columns, [self.lines[n] for n in numbers], self.header_line)


def table_from_rows(
    rows: Iterable[Mapping[str, Any]], name: str = "rows", rename: Mapping[str, str] | None = None
) -> Table:
    """A table of rows in memory. A missing key, None or NaN is an empty cell."""
    records = list(rows)
    for number, row in enumerate(records, 1):
        if not isinstance(row, Mapping):
            raise InputError("a row must map column names to text", name, number)
    keys = list(dict.fromkeys(key for row in records for key in row))
    header = _renamed([column_name(str(key)) for key in keys], {} if rename is None else rename)
    columns = [[_cell(row.get(key)) for row in records] for key in keys]
    for cells in columns:  # what no file could hold could not be stored either
        for number, cell in enumerate(cells, 1):
            if len(cell) > csv.field_size_limit() or _NOT_TEXT.search(cell):
                raise InputError(f"{cell[:30]!a} is too long, or is not text", name, number)
    return _table(name, header, columns, range(1, len(records) + 1), None)


def _cell(value: object) -> str:
    return "" if value is None or value != value else clean(str(value)).strip()


def parse_table(text: str, name: str, rename: Mapping[str, str] | None = None) -> Table:
    """Read a table with any common separator, skipping a title and empty rows.

    `rename` maps the file's column names to ours; a column renamed to "" is dropped.
    """
    header, header_line, dialect = _find_header(text, name, {} if rename is None else rename)
    if "quoting" in dialect and '""' in text and (quoted := _EXCEL_QUOTED.search(text)):
        line = text.count("\n", 0, quoted.start()) + 1
        cause = "a .tsv has no quoting, so these quotation marks are read as text"
        warnings.warn(f"{name}:{line}: {cause}; if Excel saved it, name it .txt", stacklevel=2)
    reader = csv.reader(_lines_after(text, header_line), strict=True, **dialect)
    width, cells, lines = len(header), list[str](), list[int]()
    end = header_line
    try:
        for row in reader:
            start, end = end + 1, header_line + reader.line_num
            if len(row) != width or not row[0].strip():
                if not "".join(row).strip():
                    continue
                if len(row) < width or "".join(row[width:]).strip():
                    cause = f"this row has {counted(len(row), 'cell')}, but the header has {width}"
                    raise InputError(cause, name, start)
                del row[width:]
            cells += row
            lines.append(start)
    except csv.Error as error:
        hint = (
            'Inside a quoted cell, write " twice; or save the table as .tsv, which has no quotes.'
        )
        quoting = "limit" not in str(error)
        raise InputError(str(error), name, end + 1, hint=hint if quoting else None) from None
    columns = [list(map(str.strip, cells[start::width])) for start in range(width)]
    table = _table(name, header, columns, lines, header_line)
    written = _header_cells(next(_lines_after(text[:200_000], header_line - 1)), dialect, {})
    pasted = set(_pasted_headers(written, columns, table))
    return table.take([n for n in range(len(table)) if n not in pasted]) if pasted else table


def _pasted_headers(
    header: Sequence[str | None], columns: Sequence[Sequence[str]], table: Table
) -> Iterator[int]:
    """The rows that repeat the header, as they do where two files have been joined."""
    names = set(header)
    longest = 2 * max(len(name or "") for name in names)
    starts = {cell for cell in set(columns[0]) if len(cell) <= longest}
    starts = {cell for cell in starts if column_name(cell) in names}
    for number, cell in enumerate(columns[0] if starts else ()):
        if cell in starts:
            row = [column_name(cells[number]) for cells in columns]
            if row == header:
                yield number
            elif set(row) == names:
                cause = "a second header, with the columns in another order"
                hint = "Give the two tables as separate files."
                raise InputError(cause, table.name, table.lines[number], hint=hint)


def _lines_after(text: str, count: int) -> Iterator[str]:
    return islice(io.StringIO(text, newline="\n"), count, None)


def _renamed(header: Sequence[str], rename: Mapping[str, str]) -> list[str | None]:
    if isinstance(rename, Renaming):
        rename = rename.suiting(header)
    return [rename[name] or None if name in rename else name for name in header]


def _table(
    name: str,
    header: Sequence[str | None],
    columns: Sequence[Sequence[str]],
    lines: Sequence[int],
    header_line: int | None,
) -> Table:
    named: dict[str, Sequence[str]] = {}
    for number, (title, cells) in enumerate(zip(header, columns, strict=True), 1):
        if title in named:
            raise InputError(f"two columns are named {title}", name, header_line)
        if title:
            named[title] = cells
        elif title is not None and any(cells):
            raise InputError(f"column {number} has cells but no name", name, header_line)
    return Table(name, named, lines, header_line)


def _find_header(
    text: str, name: str, rename: Mapping[str, str]
) -> tuple[list[str | None], int, dict[str, Any]]:
    """The first line that names known columns; else the first that has several."""
    filled = (
        (n, line) for n, line in enumerate(_lines_after(text[:200_000], 0), 1) if line.strip()
    )
    fallback = None
    for number, line in islice(filled, TITLE_LINES):
        dialects = [_dialect(line, separator, name) for separator in _SEPARATORS]
        splits = [(_header_cells(line, dialect, rename), dialect) for dialect in dialects]
        splits.sort(key=lambda split: (not _kind(split[0]), -_width(split[0])))
        header, dialect = splits[0]
        # Words in a data row can pass for a header, so a line as wide as this one is no title.
        titled = fallback is None or fallback[2] != dialect or _width(fallback[0]) < _width(header)
        if _kind(header) and titled:
            return header, number, dialect
        if fallback is None and _width(header) > 1:
            fallback = header, number, dialect
    if fallback is None:
        cause = "no header with several columns" if text.strip() else "the file is empty"
        raise InputError(cause, name, 1, hint=EXPECTED)
    return fallback


def _kind(header: Sequence[str | None]) -> str | None:
    return table_kind([name for name in header if name])


def _width(header: Sequence[str | None]) -> int:
    return sum(name != "" for name in header)


def _dialect(header: str, separator: str, name: str) -> dict[str, Any]:
    # A .tsv has no quoting, unless its writer shows otherwise by quoting the header.
    if separator == "\t" and name.lower().endswith(".tsv") and not header.startswith('"'):
        return {"delimiter": separator, "quoting": csv.QUOTE_NONE}
    return {"delimiter": separator, "skipinitialspace": True}


def _header_cells(
    line: str, dialect: dict[str, Any], rename: Mapping[str, str]
) -> list[str | None]:
    cells = next(csv.reader([line[:100_000].rstrip("\n")], **dialect))
    return _renamed([column_name(cell) for cell in cells], rename)


def table_text(header: Iterable[str], rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    """A table with Excel's quoting, which `parse_table` reads back equal from a .csv."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return out.getvalue()
