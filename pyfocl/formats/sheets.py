"""Spreadsheets and text tables as grids of cells: reading XLSX, and filling a column."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from pyfocl.formats.languages import Direction, is_language, matching
from pyfocl.formats.markup import is_xml_text
from pyfocl.formats.memories import CONTEXT, REVIEW
from pyfocl.formats.original import Original
from pyfocl.formats.table import TITLE_LINES, Table, column_name, table_text
from pyfocl.formats.text import clean
from pyfocl.model.errors import InputError, require
from pyfocl.model.memory import Filling, Message

MAX_UNPACKED = 1 << 30
_FORMULA = re.compile(r"'*(?:[=@]|[+-](?![\d.,\s%]*$))")
# What openpyxl would drop or redraw on saving.
_FRAGILE = re.compile(r"xl/(charts|slicers|threadedComments|ctrlProps|richData|embeddings)")
_FRAGILE_CONTENT = {
    "xl/drawings/drawing": rb"Anchor\b",  # Google Sheets writes an empty drawing for each sheet
    "xl/worksheets/": rb"<\w+:(?:dataValidations|conditionalFormattings|sparklineGroups)\b",
}
Changes = Mapping[tuple[int, int], str]  # by row and column, from 0


def as_text(cell: str, quoted: bool = True) -> str:
    """A cell of a text table that no spreadsheet takes for a formula.

    Programs read .tsv more than spreadsheets do, so there only `=` is guarded.

    >>> as_text("=1+1"), as_text("-5 %"), as_text("--help"), as_text("--help", quoted=False)
    ("'=1+1", '-5 %', "'--help", '--help')
    """
    risky = _FORMULA.match(cell) if quoted else cell.lstrip("'").startswith("=")
    return "'" + cell if risky else cell


def _plain(cell: str, quoted: bool) -> str:
    return cell[1:] if cell[:1] == "'" and as_text(cell[1:], quoted) == cell else cell


def unguarded(table: Table) -> Table:
    """Without the apostrophe that keeps a cell from being a formula."""
    quoted = not table.name.lower().endswith(".tsv")
    columns = {title: [_plain(c, quoted) for c in cells] for title, cells in table.columns.items()}
    return replace(table, columns=columns)


def _workbook(data: bytes, name: str, **options: bool) -> Any:
    openpyxl = require("openpyxl", "exchange")
    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist)
            > MAX_UNPACKED
        ):
            raise InputError("this unpacks to more than the limit of 1 GB", name)
        with warnings.catch_warnings(action="ignore"):
            return openpyxl.load_workbook(io.BytesIO(data), **options)
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, SyntaxError, OSError) as error:
        raise InputError(f"this is not an XLSX workbook: {error}", name) from None


def _shown(cell: Any) -> str:
    """A cell as its sheet shows it, with dates in ISO's form. An error such as #N/A is no text."""
    match None if cell.data_type == "e" else cell.value:
        case None:
            return ""
        case bool(value):
            return str(value).upper()
        case datetime() as value:
            return str(value).removesuffix(" 00:00:00")
        case int(value) | float(value) if cell.number_format.endswith("0%"):
            return f"{value:.{cell.number_format.partition('.')[2].count('0')}%}"
        case int(value) if not cell.number_format.strip("0"):  # a code with leading zeros
            return str(value).zfill(len(cell.number_format))
    return str(cell.value).replace("_x000D_", "")  # Excel spells a carriage return out


def sheet_rows(data: bytes, name: str) -> tuple[list[list[str]], list[str]]:
    """The values in a workbook's first table, and the names of its sheet and of the other ones."""
    sheets = _workbook(data, name, data_only=True).worksheets
    grids = {sheet: [list(map(_shown, row)) for row in sheet.rows] for sheet in sheets}
    filled = [sheet for sheet in sheets if any(map(any, grids[sheet]))] or sheets[:1]
    filled.sort(key=lambda sheet: (_is_cover(grids[sheet]), sheet.sheet_state != "visible"))
    return grids[filled[0]], [sheet.title for sheet in filled]


def _is_cover(rows: Sequence[Sequence[str]]) -> bool:
    return all(sum(map(bool, row)) < 2 for row in rows) and not table_languages(rows)


def rows_text(rows: Sequence[Sequence[str]]) -> str:
    """Rows as a text table."""
    return clean(table_text(rows[0], rows[1:])) if rows else ""


def _is_fragile(parts: zipfile.ZipFile) -> bool:
    return any(map(_FRAGILE.match, parts.namelist())) or any(
        re.search(pattern, parts.read(name))
        for start, pattern in _FRAGILE_CONTENT.items()
        for name in parts.namelist()
        if name.startswith(start)
    )


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        self.rows, self._sheets = sheet_rows(data, name)
        self._book = _workbook(data, name, rich_text=True)
        self._sheet = self._book[self._sheets[0]]
        if _is_fragile(zipfile.ZipFile(io.BytesIO(data))):
            cause = (
                "filling this workbook would lose its pictures, charts, controls, threads, "
                "or newer kinds of drop-down list and conditional format"
            )
            raise InputError(cause, name, hint="Copy the cells' values to a workbook of their own.")

    def is_free(self, row: int, column: int) -> bool:
        cell = self._sheet.cell(row + 1, column + 1)  # a formula is there even if it has no value
        return cell.data_type not in ("f", "e") and type(cell).__name__ != "MergedCell"

    def can_hold(self, text: str) -> bool:
        return is_xml_text(text) and len(text) < 1 << 15

    def changed(self, changes: Changes) -> bytes:
        for (row, column), text in changes.items():
            if self.is_free(row, column):
                self._sheet.cell(row + 1, column + 1, text).data_type = "s"
        out = io.BytesIO()
        self._book.save(out)
        return out.getvalue()


class TextTable:
    """Keeps each cell as it was written, quotes and all."""

    def __init__(self, data: bytes, name: str, encoding: str | None) -> None:
        self._original = Original.of(data, name, encoding)
        text, is_tsv = self._original.text, name.lower().endswith(".tsv")
        self._separator = max(",;\t|", key=lambda separator: _languages_in(text, separator))
        if is_tsv and _languages_in(text, "\t")[0]:
            self._separator = "\t"
        self._quoted = not is_tsv or self._separator != "\t" or text.startswith('"')
        quoted = r' *"(?:[^"]|"")*+" *|' if self._quoted else ""
        mark = re.escape(self._separator)
        self._written: list[list[str]] = [[]]
        self._ends = []
        for cell, end in re.findall(rf"({quoted}[^{mark}\r\n]*)({mark}|\r\n|\r|\n|\Z)", text):
            self._written[-1].append(cell)
            if end != self._separator:
                self._ends.append(end)
                self._written.append([])
        self._written.pop()
        self.rows = [list(map(self._value, row)) for row in self._written]

    def _value(self, cell: str) -> str:
        if self._quoted and re.fullmatch(r' *".*" *', cell, re.DOTALL):
            cell = cell.strip()[1:-1].replace('""', '"')
        return _plain(cell, self._quoted)

    def is_free(self, row: int, column: int) -> bool:
        return True

    def can_hold(self, text: str) -> bool:
        return self._original.can_hold(text) and (self._quoted or not re.search("[\t\r\n]", text))

    def changed(self, changes: Changes) -> bytes:
        rows = [list(row) for row in self._written]
        for (row, column), text in changes.items():
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = cell = as_text(text, self._quoted)
            if self._quoted and re.search(f'["\r\n{self._separator}]', cell):
                rows[row][column] = '"' + cell.replace('"', '""') + '"'
        lines = (self._separator.join(row) + end for row, end in zip(rows, self._ends, strict=True))
        return self._original.encode("".join(lines), "replace")


def _languages_in(text: str, separator: str) -> tuple[int, int]:
    """How well a separator splits the likeliest header."""
    lines = text[:100_000].splitlines()[:TITLE_LINES]
    rows = [next(csv.reader([line], delimiter=separator), []) for line in lines]
    return max(((sum(map(is_language, row)), len(row)) for row in rows), default=(0, 0))


class Sheet:
    """A table to fill. It gains a column for the target, if it lacks one, and one for notes."""

    def __init__(self, grid: Workbook | TextTable, name: str, direction: Direction) -> None:
        self._grid = grid
        self._top, self._titles = _header(grid.rows, name, direction[0])
        self._added: list[str] = []
        source = self._column(direction[0])
        self._targets, self._notes = self._column(direction[1]), self._column(REVIEW)
        context = self._titles.index(CONTEXT) if CONTEXT in self._titles else len(self._titles)
        self._rows = [
            row
            for row in range(self._top + 1, len(grid.rows))
            if self._cell(row, source)
            and not self._repeats_header(row)
            and not self._cell(row, self._targets)
            and grid.is_free(row, self._targets)
        ]
        self.blanks = [[Message(self._cell(r, source), self._cell(r, context))] for r in self._rows]

    def _cell(self, row: int, column: int) -> str:
        cells = self._grid.rows[row]
        return cells[column].strip() if column < len(cells) else ""

    def _repeats_header(self, row: int) -> bool:
        pairs = zip(self._grid.rows[row], self._titles, strict=False)
        return all(column_name(cell.lstrip("\ufeff")) == title for cell, title in pairs if cell)

    def _column(self, title: str) -> int:
        fitting = [title] if title in self._titles else matching(title, self._titles)
        if not fitting:
            self._titles.append(title)
            self._added.append(title)
        return self._titles.index(fitting[0] if fitting else title)

    def can_hold(self, text: str) -> bool:
        return self._grid.can_hold(text)

    def filled(self, fillings: Sequence[Filling], target: str) -> bytes:
        changes: dict[tuple[int, int], str] = {}
        for title in self._added:
            column = self._titles.index(title)
            rows = (n for n, row in enumerate(self._grid.rows) if n > self._top and any(row))
            changes |= {(self._top, column): title} | {(row, column): "" for row in rows}
        for row, (texts, note) in zip(self._rows, fillings, strict=True):
            own = self._cell(row, self._notes).partition("pyfocl: ")[0].strip()
            changes[row, self._notes] = f"{own} pyfocl: {' '.join(note.split())}".lstrip()
            if texts:
                changes[row, self._targets] = texts[0]
        return self._grid.changed(changes)


def table_languages(rows: Sequence[Sequence[str]]) -> list[str]:
    """The language codes in the first row that has any, from the fullest column down."""
    for number, row in enumerate(rows[:TITLE_LINES]):
        titles = {n: title for n, title in enumerate(map(column_name, row)) if is_language(title)}
        if titles:
            filled = Counter(n for r in rows[number:] for n, cell in enumerate(r) if cell.strip())
            return [titles[n] for n, _ in filled.most_common() if n in titles]
    return []


def _header(rows: Sequence[Sequence[str]], name: str, source: str) -> tuple[int, list[str]]:
    for number, row in enumerate(rows[:TITLE_LINES]):
        titles = list(map(column_name, row))
        if matching(source, titles):
            return number, titles + [""] * (max(map(len, rows)) - len(titles))
    found = ", ".join(table_languages(rows)) or "none"
    hint = "A table's header names its languages. Plain lines of text go in a .txt file."
    raise InputError(
        f"no column for {source}; the languages found are: {found}", name, 1, hint=hint
    )


def table_file(header: Sequence[str], rows: Iterable[Iterable[str]], name: str) -> str:
    """A table of ours for a file of this name. Reading it undoes the guard against formulas."""
    if name.lower().endswith(".xlsx"):
        raise InputError("write a .tsv or .csv file", name)
    quoted = name.lower().endswith((".csv", ".txt"))
    cells = [[as_text(cell, quoted) for cell in row] for row in (header, *rows)]
    if quoted:
        return table_text(cells[0], cells[1:])
    return "".join("\t".join(re.sub("[\t\r\n]", " ", c) for c in row) + "\n" for row in cells)
