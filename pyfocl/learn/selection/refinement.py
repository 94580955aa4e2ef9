"""Proposing a narrower or wider clause for a hand-written rule that examples contradict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pyfocl.learn.selection.coverage import Closure, Mask, Role, Rows
from pyfocl.learn.selection.disjunction import best_terms
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.selection import Condition, SelectionRule

_CHARGE = 0.9  # a term must mend at least one example


@dataclass(frozen=True)
class Revision:
    """`kind` is "narrower" or "wider". Both rules carry their counts."""

    kind: str
    old: SelectionRule
    new: SelectionRule


class Refiner:
    def __init__(self, rows: Rows, hierarchy: Hierarchy) -> None:
        self.rows, self.hierarchy = rows, hierarchy
        self.closures = [Closure(rows.word_names, hierarchy, first) for first in (False, True)]

    def revisions(self, rule: SelectionRule, decided: Mask, free: Mask) -> Iterator[Revision]:
        """`decided` rows are the rule's; `free` ones are its head's that no written rule takes."""
        wanted = np.array([name == rule.target for name in self.rows.target_names])
        right = wanted[self.rows.targets]
        old = replace(rule, examples=int(decided.sum()), right=int((decided & right).sum()))
        for kind, candidates in (
            ("narrower", self._narrower(rule, decided, right)),
            ("wider", self._wider(rule, free, right)),
        ):
            counted = []
            for conditions in candidates:
                rows = (decided | free) & self._covers(conditions)
                counts = int(rows.sum()), int((rows & right).sum())
                counted.append(SelectionRule(rule.head, conditions, rule.target, *counts))
            new = max(counted, key=_merit, default=old)
            if _merit(new) > _merit(old):
                yield Revision(kind, old, new)

    def _covers(self, conditions: tuple[Condition, ...]) -> Mask:
        covers = np.ones(len(self.rows), bool)
        for test in conditions:
            if test.role not in self.rows.role_names:
                return ~np.ones(len(self.rows), bool)
            words = self.rows.words[self.rows.role_names.index(test.role)]
            covers &= self.closures[test.first_sense].one_isa(words, test.categories)
        return covers

    def _terms(self, role: str, first_sense: bool, rows: Mask, right: Mask) -> tuple[str, ...]:
        """The categories that best take in the right rows and leave out the others."""
        closure, everyone = self.closures[first_sense], np.arange(rows.sum())
        index = Role(self.rows.words[self.rows.role_names.index(role), rows], closure, 1)
        values = index.weigh(everyone, np.where(right[rows], 1.0, -1.0))
        terms = best_terms(index, None, values, _CHARGE, needed=True) or ()
        return tuple(sorted(closure.names[n] for n in index.categories[list(terms)]))

    def _narrower(
        self, rule: SelectionRule, decided: Mask, right: Mask
    ) -> Iterator[tuple[Condition, ...]]:
        for role in self.rows.role_names if (decided & ~right).any() else ():
            if terms := self._terms(role, False, decided, right):
                kept = [test for test in rule.conditions if not self._implied(test, role, terms)]
                yield (*kept, Condition(role, terms))

    def _implied(self, test: Condition, role: str, terms: tuple[str, ...]) -> bool:
        above = (self.hierarchy.ancestors(*self.hierarchy.word_senses(term)) for term in terms)
        inside = all(set(test.categories).intersection(names) for names in above)
        return test.role == role and not test.first_sense and inside

    def _wider(
        self, rule: SelectionRule, free: Mask, right: Mask
    ) -> Iterator[tuple[Condition, ...]]:
        for place, test in enumerate(rule.conditions):
            before, after = rule.conditions[:place], rule.conditions[place + 1 :]
            rows = free & self._covers(before + after)
            if test.role in self.rows.role_names and (rows & right).any():
                terms = self._terms(test.role, test.first_sense, rows, right)
                own = [
                    n for n in test.categories if not set(self.hierarchy.ancestors(n)) & {*terms}
                ]
                yield (*before, replace(test, categories=(*own, *terms)), *after)


def _merit(rule: SelectionRule) -> float:
    return 2 * rule.right - rule.examples - _CHARGE * rule.terms
