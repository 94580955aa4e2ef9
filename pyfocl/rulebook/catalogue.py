"""Selection and transfer rules as a reviewer sees them: one list, with each rule's standing."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import PurePath
from typing import Any

from pyfocl.formats.ale import parse_ale
from pyfocl.formats.ale_writer import rule_text
from pyfocl.model.errors import InputError
from pyfocl.model.selection import SelectionRule
from pyfocl.model.transfer import Rule
from pyfocl.rulebook import rule_wording
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.decisions import Decision, read_decisions
from pyfocl.rulebook.grammars import restriction_names
from pyfocl.rulebook.rule_index import (
    Entry,
    decided_name,
    search_words,
    transfer_entries,
)
from pyfocl.rulebook.rule_sources import ale_source, has_wording, parse_clause, written_id
from pyfocl.rulebook.selection_rules import StoredSelection
from pyfocl.rulebook.selection_topic import SELECTION
from pyfocl.rulebook.topic import rejected_ids
from pyfocl.rulebook.transfer_rules import loaded_rules
from pyfocl.rulebook.translation import transfer_engine

KINDS = ("selection", "transfer")
STATUSES = ("learned", "accepted", "edited", "written", "rejected")
ORDERS: dict[str, Callable[[Entry], Any]] = {
    "doubt": lambda entry: -entry.doubt if entry.status == "learned" else 1,
    "uses": lambda entry: -entry.examples,
    "errors": lambda entry: entry.right - entry.examples,
    "file": lambda entry: 0,
}


@dataclass(frozen=True)
class ListedRule:
    """A rule with its standing, one of `STATUSES`. `text` is its ALE or Prolog."""

    id: str
    kind: str
    status: str
    examples: int
    right: int
    file: str  # within the rulebook; empty for a rejected rule that is no longer in one
    line: int
    written: str  # empty for a transfer rule that is stored as a clause
    rule: Rule | SelectionRule
    plain: bool = True  # whether `rule` says all that `text` does

    @property
    def text(self) -> str:
        if self.written or isinstance(self.rule, SelectionRule):
            return self.written
        return rule_text(self.rule).strip()

    @property
    def wording(self) -> str:
        return rule_wording.wording(self.rule) if self.plain else " ".join(self.text.split())

    @property
    def sides(self) -> list[tuple[str, str]]:
        return rule_wording.sides(self.rule)

    @property
    def conditions(self) -> list[str]:
        return rule_wording.conditions(self.rule) if self.plain else ["its Prolog clause holds"]

    @property
    def editable(self) -> str:
        """The text to start an edit from."""
        if isinstance(self.rule, SelectionRule):
            return rule_wording.selection_sentence(self.rule) if self.plain else self.text
        if self.rule.cost is None:
            return self.text
        bare = replace(self.rule, name=self.id, cost=None, count=0, right=0, synthetic=False)
        return rule_text(bare).rstrip()

    @property
    def categories(self) -> list[str]:
        if isinstance(self.rule, SelectionRule):
            return self.rule.categories
        guarded = (name for guard in self.rule.guards for name in guard.categories)
        return [*restriction_names(self.rule), *guarded]

    def as_json(self) -> dict[str, Any]:
        shown = "id", "kind", "status", "examples", "right", "file", "line", "text", "wording"
        return {name: getattr(self, name) for name in shown}

    def __str__(self) -> str:
        counts = f"{self.right}/{self.examples}" if self.examples else "-"
        return "\t".join([self.id, self.status, counts, " ".join(self.wording.split())])


@dataclass(frozen=True)
class Listing:
    """Some of the `total` rules that a search found."""

    rules: list[ListedRule]
    total: int

    def __iter__(self) -> Iterator[ListedRule]:
        return iter(self.rules)


def _holding(entries: Sequence[Entry], text: str) -> list[Entry]:
    for word in search_words(text):
        entries = [entry for entry in entries if word in entry.words]
    return list(entries)


class Catalogue:
    """The rules of one state of a rulebook."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self._selection: dict[str, list[StoredSelection]] = {}  # by id, which copies share
        self._sorted: dict[str, list[Entry]] = {}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By id. The user's version of a rule hides the learned one."""
        entries: dict[str, Entry] = {}
        for entry in chain(self._selection_entries(), transfer_entries(self.contents)):
            entries.setdefault(entry.id, entry)
        for id in self.rejected & entries.keys():
            if entries[id].status == "learned":
                entries[id] = replace(entries[id], status="rejected")
        for id in sorted(self._rejections.keys() - entries.keys()):
            made = self._rejections[id]
            kind = "transfer" if made.rule.startswith("[") else "selection"
            entries[id] = Entry(id, id, kind, "rejected", 0, 0, "", 0, made.summary)
        return entries

    @cached_property
    def rejected(self) -> set[str]:
        return rejected_ids(self.contents.engine())

    @cached_property
    def _rejections(self) -> dict[str, Decision]:
        made = read_decisions(self.contents)
        return {each.subject: each for each in made if each.action == "reject" and each.rule}

    def _selection_entries(self) -> Iterator[Entry]:
        for found in self.contents.engine(SELECTION).findall("R", "listed_rule(R)"):
            stored = StoredSelection.of(found)
            rule, id = stored.rule, written_id(stored)
            own = decided_name(found["comment"]) or ("written", id)
            status, id = ("learned", id) if stored.learned else own
            self._selection.setdefault(id, []).append(stored)
            about = status, rule.examples, rule.right, self._file(stored), stored.line
            yield Entry(id, id, "selection", *about, str(rule) if stored.plain else stored.text)

    def _file(self, stored: StoredSelection) -> str:
        return PurePath(stored.file).relative_to(self.contents.place).as_posix()

    def copies(self, listed: ListedRule) -> list[ListedRule]:
        """Each place where a rule is written, the last first: changing one moves no other."""
        if listed.kind == "transfer":
            return [listed]
        own = [stored for stored in self._selection[listed.id] if not stored.learned]
        return [
            replace(listed, file=self._file(s), line=s.line, written=s.text.strip())
            for s in reversed(own)
        ]

    def search(self, text: str, kind: str | None, status: str | None, order: str) -> list[Entry]:
        """Rejected rules are found only by asking for them."""
        for value, known in ((kind, KINDS), (status, STATUSES), (order, ORDERS)):
            if value is not None and value not in known:
                raise InputError(f"{value} is not one of: {', '.join(known)}")
        if order not in self._sorted:
            self._sorted[order] = sorted(self.entries.values(), key=ORDERS[order])
        statuses = [status] if status else STATUSES[:-1]
        found = [e for e in self._sorted[order] if e.status in statuses and kind in (None, e.kind)]
        return _holding(found, text)

    def naming(self, category: str, entries: Sequence[Entry]) -> list[Entry]:
        """Those of the entries whose rules test a category."""
        likely = _holding(entries, category)
        if re.fullmatch(r"\w+", category, re.ASCII):  # a short name lies inside many a word
            whole = re.compile(rf"\b{category.lower()}\b", re.ASCII).search
            likely = [entry for entry in likely if whole(entry.words)]
        rules = self.described(likely)
        return [e for e, rule in zip(likely, rules, strict=True) if category in rule.categories]

    def rule(self, id: str) -> ListedRule:
        """By its id, or by the name that `--explain` gives it."""
        decided = decided_name(id)
        entry = self.entries.get(id) or self.entries.get(decided[1] if decided else "")
        if entry is None:
            named = (e.id for e in self.entries.values() if e.status == "written")
            close = difflib.get_close_matches(id, named, 1)
            hint = f"Did you mean {close[0]}?" if close else "`pyfocl review BOOK --list` has them."
            raise InputError(f"no rule has the id {id}", hint=hint)
        return self.described([entry])[0]

    def selection_id(self, file: str, line: int) -> str:
        """The id of the selection rule at a place that the engine names."""
        _ = self.entries
        places = ((id, s.file, s.line) for id, own in self._selection.items() for s in own)
        return next((id for id, *place in places if place == [file, line]), "")

    def described(self, entries: Sequence[Entry]) -> list[ListedRule]:
        names = [entry.name for entry in entries if entry.kind == "transfer" and entry.file]
        loaded = loaded_rules(transfer_engine(self.contents), names) if names else []
        # Of namesakes, the user's is the one listed.
        rules = {rule.id: rule for rule in sorted(loaded, key=lambda rule: rule.cost is None)}
        return [self._described(entry, rules.get(entry.name)) for entry in entries]

    def _described(self, entry: Entry, rule: Rule | None) -> ListedRule:
        about = entry.id, entry.kind, entry.status, entry.examples, entry.right, entry.file
        if rule is not None:
            written = entry.file.endswith(".ale") and rule.cost is None
            text = ale_source(self.contents, entry.file, rule.id) if written else ""
            return ListedRule(*about, entry.line, text.strip(), rule)
        if entry.file:
            stored = self._selection[entry.id][0]
        elif entry.kind == "selection":
            stored = parse_clause(self._rejections[entry.id].rule, self.contents)
        else:
            text = self._rejections[entry.id].rule
            return ListedRule(*about, 0, text, parse_ale(text)[0])
        return ListedRule(*about, entry.line, stored.text.strip(), stored.rule, has_wording(stored))
