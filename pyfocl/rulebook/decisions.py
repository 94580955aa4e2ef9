"""decisions.tsv: what each decision changed in the user's files, so that it can be undone.

The files themselves say what holds. Without the journal, only dismissed suggestions come back.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pyfocl.formats.table import column_name, table_text
from pyfocl.model.errors import InputError
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.draft import Draft

JOURNAL = "decisions.tsv"
ACCEPTED_ALE, ACCEPTED_PROLOG, REJECTED = "accepted.ale", "accepted.pl", "rejected.pl"
_COLUMNS = ("number", "action", "subject", "summary", "rule", "file", "line", "removed", "added")


class Patch(NamedTuple):
    """Text put in place of other text, near `line`.

    With none `removed`, it goes at the file's end or, if `line` is 1, at its start.
    """

    file: str
    added: str
    removed: str = ""
    line: int = 0

    def reversed(self) -> "Patch":
        return self._replace(added=self.removed, removed=self.added)


@dataclass(frozen=True)
class Decision:
    """`action` is accept, reject, edit, add, rename or dismiss.

    `subject` is the id of a rule or of a queue's item, or a category's new name. `rule` is the
    text of a rejected rule, which relearning takes out of learned/, or a category's old name.
    """

    action: str
    subject: str
    summary: str
    patches: tuple[Patch, ...] = ()
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.action.rstrip('e').capitalize()}ed: {self.summary}"


def read_decisions(contents: Contents) -> list[Decision]:
    """Oldest first."""
    if JOURNAL not in contents.files:
        return []
    reader = csv.reader(io.StringIO(contents.text(JOURNAL)), delimiter="\t", strict=True)
    try:
        rows = [row for row in reader if "".join(row).strip()]
        headers = [n for n, row in enumerate(rows) if tuple(map(column_name, row)) == _COLUMNS]
        titles = {n for n in range(max(headers, default=0)) if not rows[n][0].isdigit()}
        rows = [row for n, row in enumerate(rows) if n not in titles and n not in headers]
        return [_decision(list(own)) for _, own in groupby(rows, lambda row: row[:3])]
    except (csv.Error, ValueError):
        hint = "Restore it, or delete it: your decisions stay, but can no longer be undone."
        raise InputError("this file is damaged", contents.label(JOURNAL), hint=hint) from None


def _decision(rows: Sequence[Sequence[str]]) -> Decision:
    changes = (row[5:] for row in rows)
    patches = [Patch(file, new, old, int(line)) for file, line, old, new in changes if file]
    number, action, subject, summary, rule = rows[0][:5]
    if not number.isdigit() or not action:
        raise ValueError(number)
    return Decision(action, subject, summary, tuple(patches), rule)


def write_decisions(draft: Draft, decisions: Sequence[Decision]) -> None:
    rows = [
        (str(number), made.action, made.subject, made.summary, made.rule, file, str(line), old, new)
        for number, made in enumerate(decisions, 1)
        for file, new, old, line in made.patches or [Patch("", "")]
    ]
    text = table_text(_COLUMNS, rows, "\t")
    if "\0" in text:  # the file could never be read again
        raise InputError("a decision cannot hold a zero byte")
    draft.write(JOURNAL, text if rows else None)


def revised(
    decisions: Sequence[Decision], made: Decision | None, undone: Decision | None
) -> list[Decision]:
    """The journal with one decision more, or one less."""
    kept = list(reversed(decisions))
    if undone is not None:
        if undone not in kept:
            raise InputError("that decision has been undone meanwhile")
        kept.remove(undone)
    return [*reversed(kept), *filter(None, [made])]


def apply_patches(draft: Draft, patches: Iterable[Patch]) -> None:
    """Refuse to, if the text to be replaced is no longer there."""
    for patch in patches:
        contents = draft.contents
        if not _is_editable(patch.file):
            raise InputError(f"a decision cannot change {patch.file}", contents.label(JOURNAL))
        header = _header(patch.file)
        text = contents.text(patch.file) if patch.file in contents.files else header
        if patch.removed and not _starts(text, patch):
            hint = "Nothing was saved. Look at the file, and make the change there."
            raise InputError("this file has changed", contents.label(patch.file), hint=hint)
        text = _patched(text, patch)
        rewrite(draft, patch.file, "" if text == header else text)


def pairs_file(source: str, target: str) -> str:
    """Where accepted sentence pairs wait for the next `learn`."""
    return f"examples/translation/reviewed.{source}.{target}.csv"


def _header(file: str) -> str:
    return table_text(file.split(".")[1:3], []) if file.endswith(".csv") else ""


def rewrite(draft: Draft, name: str, text: str) -> None:
    """Write a user's file with the line ends and byte-order mark that it had."""
    old = draft.contents.files.get(name, b"")
    mark = "\ufeff" * old.startswith(codecs.BOM_UTF8)
    ending = "\r\n" if b"\r\n" in old else "\n"
    draft.write(name, mark + text.replace("\n", ending) if text.strip() else None)


def _is_editable(name: str) -> bool:
    # The journal may have come with someone else's rulebook.
    return bool(re.fullmatch(r"[^/\\:]+\.(pl|ale)|examples/\w+/[\w.-]+\.csv", name))


def _patched(text: str, patch: Patch) -> str:
    if not patch.removed and patch.line == 1:
        return patch.added + text
    if not patch.removed:
        return text + "\n" * (text[-1:] not in ("", "\n")) + patch.added
    start = min(reversed(_starts(text, patch)), key=lambda at: _distance(text, at, patch.line))
    return text[:start] + patch.added + text[start + len(patch.removed) :]


def _starts(text: str, patch: Patch) -> list[int]:
    """Where the text to be replaced stands, but not where someone has since made it a comment.

    Taking it from there would leave the comment's mark to swallow the next rule.
    """
    starts = (match.start() for match in re.finditer(re.escape(patch.removed), text))
    leads = {at: text[text.rfind("\n", 0, at) + 1 : at].lstrip() for at in starts}
    if not patch.line:  # it was appended, so it starts a line
        return [at for at, lead in leads.items() if not lead]
    return [at for at, lead in leads.items() if not lead.startswith(("%", "#"))]


def _distance(text: str, at: int, line: int) -> int:
    return abs(text.count("\n", 0, at) + 1 - line) if line else 0
