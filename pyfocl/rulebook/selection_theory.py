"""What the user's own rules and names mean for learning."""

import re
from dataclasses import dataclass

import numpy as np

from pyfocl.engine import Engine
from pyfocl.formats.prolog import atom, facts
from pyfocl.formats.selection_clauses import clause_text
from pyfocl.learn.categories.naming import members_of
from pyfocl.learn.selection.coverage import Ints, Rows
from pyfocl.learn.selection.refinement import Refiner, Revision
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.model.selection import Examples
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.selection_rules import StoredSelection, row_answers, stored_rules
from pyfocl.rulebook.selection_topic import CATEGORIES
from pyfocl.rulebook.topic import rejected_ids


def invented_links(contents: Contents) -> list[Link]:
    if CATEGORIES not in contents.files:
        return []
    engine = contents.changed({n: None for n in contents.files if n != CATEGORIES}).new_engine()
    engine.load(contents.text(CATEGORIES), contents.label(CATEGORIES))
    return [Link(*link) for link in engine.findall("[A, B]", "is_a(A, B)")]


def named_categories(engine: Engine) -> dict[str, list[str]]:
    """The members that each invented category had when the user named it."""
    return dict(engine.findall("[N, M]", "category_name(N, M)"))


@dataclass(frozen=True)
class Proposal:
    """A change to a hand-written rule that would get more examples right."""

    written: StoredSelection
    revision: Revision

    def __str__(self) -> str:
        old, new = self.revision.old, self.revision.new
        return (
            f"{self.written.place}: this rule decides {old.examples} examples, {old.right} rightly."
            f" A {self.revision.kind} one would decide {new.examples}, {new.right} rightly:\n  "
        ) + clause_text(new).replace("\n", "\n  ")


class Theory:
    """The user's selection rules, applied to the examples."""

    def __init__(self, contents: Contents, examples: Examples) -> None:
        self.rules: list[StoredSelection] = []
        self.named: dict[str, list[str]] = {}
        self.rejected: set[str] = set()
        self.deciders: Ints = np.full(len(examples), -1)  # by row, a number in `rules`
        self.wrong = 0
        self._knowledge = contents.knowledge
        if contents.names("*.pl") or contents.names("*.ale"):
            self._apply(contents, examples)

    def _apply(self, contents: Contents, examples: Examples) -> None:
        engine = contents.new_engine()
        self.rules = stored_rules(engine)
        self.rejected = rejected_ids(engine)
        self.named = _mentioned(contents) | named_categories(engine)
        links = [Link(member, name) for name, members in self.named.items() for member in members]
        engine.load(facts("is_a", links), "named categories")
        self._knowledge += Knowledge(links)
        heads = {stored.rule.head for stored in self.rules}
        rows = [n for n, head in enumerate(examples.heads) if head in heads or "" in heads]
        answers = row_answers(engine, "row_rule", examples.take(rows))
        numbers = {(stored.file, stored.line): n for n, stored in enumerate(self.rules)}
        for row, answer in zip(rows, answers, strict=True):
            if answer:
                self.deciders[row] = numbers[answer[0], answer[1]]
                self.wrong += answer[2] != examples.targets[row]

    def proposals(self, rows: Rows) -> list[Proposal]:
        plain = [(n, s) for n, s in enumerate(self.rules) if s.plain and not s.default]
        if not plain:
            return []
        hierarchy, found = Hierarchy(self._knowledge), []
        for group in rows.by_head():
            own = [(n, s) for n, s in plain if s.rule.head == rows.head_names[rows.heads[group[0]]]]
            if own:
                refiner, deciders = Refiner(rows.take(group), hierarchy), self.deciders[group]
                for number, stored in own:
                    revisions = refiner.revisions(stored.rule, deciders == number, deciders < 0)
                    found += [Proposal(stored, revision) for revision in revisions]
        return found


def files_naming(contents: Contents, category: str) -> list[str]:
    """The user's rule files in which a category's name stands."""
    pattern = re.compile(rf"(?<!\w)({re.escape(category)}|{re.escape(atom(category))})(?!\w)")
    own = contents.names("*.pl") + contents.names("*.ale")
    return [name for name in own if pattern.search(contents.text(name))]


def _mentioned(contents: Contents) -> dict[str, list[str]]:
    """Invented categories that the user's files rely on, which must therefore stay."""
    members = members_of(invented_links(contents))
    return {name: held for name, held in members.items() if files_naming(contents, name)}
