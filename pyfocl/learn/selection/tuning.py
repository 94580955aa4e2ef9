"""Choosing the default learner's settings on held-out training rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from pyfocl.learn.selection.clauses import first_matches
from pyfocl.learn.selection.coverage import Closure, Ints, Mask, Rows, Task
from pyfocl.learn.selection.fitting import Choice, prune, search_clauses
from pyfocl.learn.selection.votes import Features, learn_votes
from pyfocl.learn.workers import Workers
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link

_FOLDS = 4
_ENOUGH = 2000  # held-out rows
_SAMPLE = 10_000  # rows; heads are taken until they have this many
_LARGEST = 30_000  # rows of one head
_CONFIDENCES = (None, 0.5, 0.65, 0.75, 0.85)
_LOOSER = (0.55, 0.3)
_GOOD = 0.985  # past this share of right answers, other settings have nothing to gain


@dataclass(frozen=True)
class Outcome:
    """How a choice did on the held-out rows."""

    choice: Choice
    right: Mask
    terms: int
    ruled: int  # rows that a rule other than the default decided


class _Fold:
    def __init__(
        self,
        rows: Rows,
        groups: list[Ints],
        held: Mask,
        knowledge: Knowledge,
        invent: Callable[[Rows], list[Link]] | None,
    ) -> None:
        parts = [(rows.take(g[~held[g]]), rows.take(g[held[g]])) for g in groups]
        self.parts = [(train, test) for train, test in parts if len(train) and len(test)]
        self._rest, self._knowledge, self._invent = rows.take(~held), knowledge, invent

    @cached_property
    def links(self) -> list[Link]:
        return self._invent(self._rest) if self._invent else []

    def closure(self, choice: Choice) -> Closure:
        links = self.links if choice.clustered else []
        hierarchy = Hierarchy(self._knowledge + Knowledge(links))
        invented = {link.parent for link in links}
        return Closure(self._rest.word_names, hierarchy, choice.first_sense, invented=invented)


def _voted(features: Features, part: tuple[Rows, Rows]) -> Ints:
    train, test = part
    return learn_votes(train, features).choose(features.of(test))


def _try_head(
    choice: Choice, closure: Closure, part: tuple[Rows, Rows, Ints | None]
) -> list[Outcome]:
    train, test, voted = part
    task = Task(train, closure, support=2)
    clauses, outcomes = search_clauses(task, choice.strictness, quick=True), []
    for confidence in _CONFIDENCES if voted is not None else (None,):
        decided = prune(task, clauses, confidence)
        rules = decided.named(task, train, closure)
        first = first_matches(rules, test, closure)
        ruled = first < len(decided.clauses)
        answers = task.targets[np.array(decided.labels)[first]]
        if confidence is not None and voted is not None:
            answers = np.where(ruled, answers, voted)
        tried, terms = replace(choice, confidence=confidence), sum(rule.terms for rule in rules)
        outcomes.append(Outcome(tried, answers == test.targets, terms, int(ruled.sum())))
    return outcomes


class Tuner:
    """`invent` makes categories from training rows, and `features` allows back-off."""

    def __init__(
        self,
        rows: Rows,
        knowledge: Knowledge,
        invent: Callable[[Rows], list[Link]] | None,
        features: Features | None,
        seed: int,
        workers: Workers,
    ) -> None:
        self._workers, self._outcomes, self._clusters = workers, list[Outcome](), bool(invent)
        senses = Hierarchy(knowledge).senses
        self._ambiguous = any(len(senses.get(word, ())) > 1 for word in rows.word_names)
        generator = np.random.default_rng(seed)
        groups = _sample(rows, generator)
        fold = np.full(len(rows), -1)
        for group in groups:
            fold[group] = np.arange(len(group)) % _FOLDS
        count = min(_FOLDS, -(-_ENOUGH * _FOLDS // max(sum(map(len, groups)), 1)))
        folds = (_Fold(rows, groups, fold == n, knowledge, invent) for n in range(count))
        self._folds = [fold for fold in folds if fold.parts]
        self._parts = [self._with_votes(fold, features) for fold in self._folds]

    def _with_votes(
        self, fold: _Fold, features: Features | None
    ) -> list[tuple[Rows, Rows, Ints | None]]:
        if features is None:
            return [(*part, None) for part in fold.parts]
        voted = self._workers.map(partial(_voted, features), fold.parts, "Trying back-off")
        return [(*part, votes) for part, votes in zip(fold.parts, voted, strict=True)]

    def choose(self) -> Outcome | None:
        """Change one setting at a time, keeping what helps. None if nothing can be held out."""
        if not self._folds:
            return None
        best = self._try(Choice())
        if self._clusters:
            best = self._try(Choice(clustered=True))
        for strictness in _LOOSER:
            if best.right.mean() < _GOOD:
                best = self._try(replace(best.choice, strictness=strictness))
            if best.choice.strictness != strictness:
                break
        if self._ambiguous and best.right.mean() < _GOOD:
            best = self._try(replace(best.choice, first_sense=True))
        return best

    def _try(self, choice: Choice) -> Outcome:
        heads: list[list[Outcome]] = []
        for fold, parts in zip(self._folds, self._parts, strict=True):
            attempt = partial(_try_head, choice, fold.closure(choice))
            heads += self._workers.map(attempt, parts, "Choosing settings")
        # A category must pay for its own links too.
        links = sum(len(fold.links) for fold in self._folds) if choice.clustered else 0
        for same in zip(*heads, strict=True):
            right = np.concatenate([outcome.right for outcome in same])
            terms, ruled = sum(o.terms for o in same), sum(o.ruled for o in same)
            self._outcomes.append(Outcome(same[0].choice, right, terms + links, ruled))
        return _preferred(self._outcomes)


def _sample(rows: Rows, generator: np.random.Generator) -> list[Ints]:
    """The shuffled rows of enough heads that have a choice to make."""
    groups, sample, size = rows.by_head(), [], 0
    for number in generator.permutation(len(groups)):
        if size < _SAMPLE and np.ptp(rows.targets[groups[number]]):
            sample.append(generator.permutation(groups[number])[:_LARGEST])
            size += len(sample[-1])
    return sample


def _preferred(outcomes: list[Outcome]) -> Outcome:
    """Among those that chance could have made best, the one that is easiest to read.

    That is rules alone, and the shortest; failing that, the back-off that is needed least,
    without invented categories if they do not help.
    """
    top = max(outcomes, key=lambda outcome: outcome.right.sum()).right

    def close(outcome: Outcome) -> bool:
        return bool(top.sum() - outcome.right.sum() <= np.sqrt((top != outcome.right).sum()) / 2)

    def burden(outcome: Outcome) -> tuple[int, int]:
        if outcome.choice.confidence is None:
            return 0, outcome.terms
        return 1 + outcome.choice.clustered, -outcome.ruled

    return min(filter(close, outcomes), key=burden)
