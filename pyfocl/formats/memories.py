"""Any translation memory as a table of pairs."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from pyfocl.formats.languages import Wanted, matching, short_code
from pyfocl.formats.table import Table, language_columns
from pyfocl.formats.text import clean
from pyfocl.model.errors import InputError
from pyfocl.model.memory import SOURCE, TARGET, Memory
from pyfocl.model.wording import counted

CATALOGUES = (".po", ".pot", ".mo", ".gmo")
XLIFF = (".xlf", ".xliff", ".sdlxliff", ".mqxliff")
MEMORIES = (*CATALOGUES, *XLIFF, ".tmx")
CONTEXT, FORM, REVIEW = "context", "plural form", "review"
UNREVIEWED = "needs review"
# Titles of key columns that pass for language codes. Only its cells tell `id` from Indonesian.
_KEYS, _KEYS_OR_LANGUAGES = ("key", "ref", "sku", "nr", "num", "row", "url"), ("id", "no")
_IS_IDENTIFIER = re.compile(r"(?=\S*(?:\d|\w[._]\w|[a-z][A-Z]))\S+").fullmatch


def read_memory(data: bytes, name: str, encoding: str | None) -> Memory:
    from pyfocl.formats import po, tmx, xliff

    suffix = PurePath(name).suffix.lower()
    if suffix in CATALOGUES:
        return po.read_catalogue(data, name, encoding)
    return (xliff.read_xliff if suffix in XLIFF else tmx.read_tmx)(data, name, encoding)


def memory_table(memory: Memory, name: str, asked: Wanted) -> tuple[Table, str]:
    """The pairs in the direction asked for, and a line that counts what was skipped."""
    skipped = Counter(memory.skipped)
    if not memory.units:
        raise InputError(f"there are no translations here{_skipped(skipped)}", name)
    sides = _sides(memory, name, asked)
    rows, lines = [], []
    for unit in memory.units:
        texts = (next(filter(None, map(unit.texts.get, codes)), "") for codes in sides.values())
        pair = list(map(tidy, texts))
        if all(pair):
            rows.append((*pair, tidy(unit.context), unit.form))
            lines.append(unit.line)
        else:
            skipped["empty"] += 1
    if not rows:
        raise InputError(f"no entry has text in both {' and '.join(sides)}", name)
    cells = zip((*sides, CONTEXT, FORM), zip(*rows, strict=True), strict=True)
    columns = {title: list(column) for title, column in cells if any(column)}
    note = f"{name}: {counted(len(rows), 'pair')}, {' to '.join(sides)}{_skipped(skipped)}"
    return Table(name, columns, lines, None), note


def tidy(text: str) -> str:
    """A text as it reads back from a stored table."""
    return clean(text).replace("\0", "").strip()


def _skipped(skipped: Counter[str]) -> str:
    counts = ", ".join(f"{count:,} {reason}" for reason, count in sorted(skipped.items()))
    return f"; skipped {counts}" if counts else ""


def _sides(memory: Memory, name: str, asked: Wanted) -> dict[str, list[str]]:
    """Our name for the source and for the target, each with the file's codes for it."""
    found = list(dict.fromkeys(code for unit in memory.units for code in unit.texts))
    first = matching(memory.source or "", found)
    found.sort(key=lambda code: code not in first)
    named = [code for code in found if code not in (SOURCE, TARGET)]
    sides = [_variants(code, named, name) if code else [] for code in asked]
    free = [code for code in found if not any(code in side for side in sides)]
    for number in sorted((0, 1), key=lambda number: not asked[number]):
        if sides[number]:
            continue
        if code := asked[number]:  # only a side that the file leaves unnamed can be in it
            unnamed = [other for other in free if other not in named]
            sides[number] = unnamed[-1:] if number else unnamed[:1]
            cause = f"there is no {code} here"
        else:
            languages = list(dict.fromkeys(map(short_code, free)))
            fitting = len(languages) == sides.count([])
            sides[number] = [c for c in free if fitting and short_code(c) == languages[0]]
            cause = "name two languages with --from and --to"
        if not sides[number]:
            listing = ", ".join(dict.fromkeys(map(short_code, named)))
            raise InputError(f"{cause}; the languages found are: {listing}", name)
        free = [code for code in free if code not in sides[number]]
    titles = [code or _title(side[0], name) for code, side in zip(asked, sides, strict=True)]
    if titles[0] == titles[1] or sides[0] == sides[1]:
        hint = "Name the language of the source texts with --from."
        raise InputError(f"both sides would be in {titles[0]}", name, hint=hint)
    return dict(zip(titles, sides, strict=True))


def _variants(code: str, found: Sequence[str], name: str) -> list[str]:
    fitting = matching(code, found)
    if len(set(map(short_code, fitting))) > 1:
        raise InputError(f"{code} could be any of: {', '.join(fitting)}", name)
    return fitting


def _title(code: str, name: str) -> str:
    if code == SOURCE:
        return "en"  # gettext's convention
    if not language_columns([short_code(code)]):
        cause = "the file does not name" if code == TARGET else f"{code} is no code for"
        raise InputError(f"{cause} its language; give it with --from or --to", name)
    return short_code(code)


def reviewed_rows(table: Table) -> tuple[Table, list[str]]:
    """Without the rows that still bear our flag, as a catalogue goes without its fuzzy entries."""
    if REVIEW not in table.columns:
        return table, []
    flag = f"pyfocl: {UNREVIEWED}"
    kept = [row for row, note in enumerate(table.column(REVIEW)) if flag not in note]
    skipped = counted(len(table) - len(kept), "row")
    note = f"{table.name}: skipped {skipped} flagged for review; clear a row's note to approve it"
    sides = [table.column(code) for code in language_columns(table.header)]
    if len(kept) < len(table) and all(sum(bool(side[row]) for side in sides) < 2 for row in kept):
        raise InputError(note.removeprefix(f"{table.name}: "), table.name)
    return table.take(kept), [note] * (len(kept) < len(table))


def without_keys(table: Table, asked: Wanted) -> Table:
    """Without a column such as `id` or `key` that stands beside two languages."""

    def is_key(title: str) -> bool:
        if title not in _KEYS_OR_LANGUAGES:
            return title in _KEYS
        return 2 * sum(map(bool, map(_IS_IDENTIFIER, table.column(title)))) > len(table)

    keys = [title for title in table.header if title not in asked and is_key(title)]
    kept = {title: cells for title, cells in table.columns.items() if title not in keys}
    return replace(table, columns=kept) if len(language_columns(kept)) > 1 else table


def with_short_codes(table: Table, asked: Wanted) -> Table:
    """Rename columns such as `sv_SE` to `sv`, or to the variant that the user gave."""
    titles = {title: short_code(title) for title in language_columns(table.header)}
    for code, count in Counter(titles.values()).items():
        if count > 1:
            same = [title for title in titles if titles[title] == code]
            cause = f"the columns {' and '.join(same)} name the same language"
            hint = f"Ignore one with --column {same[0]}=, or give it its region as in en-GB."
            raise InputError(cause, table.name, table.header_line, hint=hint)
    for code in filter(None, asked):
        if code not in titles.values():
            others = [title for title, short in titles.items() if short not in asked]
            titles |= dict.fromkeys(_variants(code, others, table.name), code)
    return replace(table, columns={titles.get(t, t): cells for t, cells in table.columns.items()})
