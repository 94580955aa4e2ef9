"""Clauses and decision lists over one head's examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap

import numpy as np

from pyfocl.learn.selection.coverage import Closure, Ints, Mask, Rows, Task
from pyfocl.model.selection import Condition, SelectionRule

Terms = tuple[int, ...]
Literal = tuple[int, Terms]
"""A role's number, and the terms of which its word must be one."""


@dataclass(frozen=True, eq=False)
class Clause:
    literals: tuple[Literal, ...]
    covers: Mask

    @staticmethod
    def of(task: Task, literals: Mapping[int, Terms] | Sequence[Literal] = ()) -> "Clause":
        listed = sorted(literals.items() if isinstance(literals, Mapping) else literals)
        covers = np.ones(len(task), bool)
        for role, terms in listed:
            covers &= task.roles[role].covered_rows(terms)
        return Clause(tuple(listed), covers)

    @property
    def terms(self) -> int:
        return sum(len(terms) for _, terms in self.literals)


def deciders(clauses: Sequence[Clause], size: int) -> Ints:
    """For each row, the first clause that covers it; past the last, the default."""
    first = np.full(size, len(clauses))
    for number in reversed(range(len(clauses))):
        np.putmask(first, clauses[number].covers, number)
    return first


def tally(task: Task, first: Ints, clauses: int, rows: Mask | slice = slice(None)) -> Ints:
    """Rows by deciding clause, the default included, and by target."""
    width = len(task.targets)
    counts = np.bincount(first[rows] * width + task.labels[rows], minlength=(clauses + 1) * width)
    return counts.reshape(-1, width)


@dataclass(frozen=True)
class DecisionList:
    """`labels` has one more item than `clauses`: the default."""

    clauses: Sequence[Clause]
    labels: Sequence[int]

    def named(self, task: Task, rows: Rows, closure: Closure) -> list[SelectionRule]:
        """The rules in words, with their counts."""
        counts = tally(task, deciders(self.clauses, len(task)), len(self.clauses)).tolist()

        def condition(role: int, terms: Terms) -> Condition:
            names = sorted(closure.names[n] for n in task.roles[role].categories[list(terms)])
            return Condition(rows.role_names[role], tuple(names), closure.first_sense)

        bodies = [tuple(starmap(condition, clause.literals)) for clause in self.clauses]
        head, targets = rows.head_names[task.head], [rows.target_names[t] for t in task.targets]
        return [
            SelectionRule(head, body, targets[label], sum(row), row[label])
            for body, label, row in zip([*bodies, ()], self.labels, counts, strict=True)
        ]


def decide(task: Task, clauses: Sequence[Clause], wins: int) -> DecisionList:
    """Give each clause its commonest target, and drop those that gain fewer than `wins` rows."""
    kept = list(clauses)
    while True:
        labels = _commonest(task, kept)
        answers, dropped = np.full(len(task), labels[-1]), set()
        first = deciders(kept, len(task))
        for place in reversed(range(len(kept))):
            rows = kept[place].covers & (first >= place)
            truth = task.labels[rows]
            if (truth == labels[place]).sum() - (truth == answers[rows]).sum() < wins:
                dropped.add(place)
            else:
                answers[kept[place].covers] = labels[place]
        if not dropped:
            return DecisionList(kept, labels)
        kept = [clause for place, clause in enumerate(kept) if place not in dropped]


def agreeing(task: Task, clauses: Sequence[Clause], voted: Ints, least: float) -> DecisionList:
    """Keep the clauses that can stand before the votes: they agree this often, or do better."""
    kept, left = [], np.ones(len(task), bool)
    for clause in clauses:
        rows = left & clause.covers
        counts = np.bincount(task.labels[rows], minlength=1)
        agreed = (voted[rows] == task.targets[counts.argmax()]).sum()
        # Each term was picked to fit these rows, which flatters the clause by about a row.
        gain = counts.max() - clause.terms - (voted[rows] == task.targets[task.labels[rows]]).sum()
        if counts.max() >= task.support and (agreed >= least * counts.sum() or gain > 0):
            kept.append(clause)
            left &= ~clause.covers
    return DecisionList(kept, _commonest(task, kept))


def _commonest(task: Task, clauses: Sequence[Clause]) -> list[int]:
    counts = tally(task, deciders(clauses, len(task)), len(clauses))
    labels: list[int] = (counts + task.prior).argmax(axis=1).tolist()
    return labels


def first_matches(rules: Sequence[SelectionRule], rows: Rows, closure: Closure) -> Ints:
    """For each row of one head, the number of the rule that decides it."""
    first = np.full(len(rows), len(rules))
    for number, rule in enumerate(rules):
        open_rows = np.flatnonzero(first == len(rules))
        for test in rule.conditions:
            words = rows.words[rows.role_names.index(test.role), open_rows]
            open_rows = open_rows[closure.one_isa(words, test.categories)]
        first[open_rows] = number
    return first
