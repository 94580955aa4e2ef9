"""Choosing the default learner's settings on held-out training rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from pyfocl.learn.selection.clauses import Clause, agreeing, decide, first_matches
from pyfocl.learn.selection.coverage import Closure, Ints, Mask, Rows, Task
from pyfocl.learn.selection.fitting import Choice, search_clauses
from pyfocl.learn.selection.votes import Features, learn_votes
from pyfocl.learn.workers import Workers
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link

_FOLDS = 4
_ENOUGH = 5000  # held-out rows
_SAMPLE = 20_000  # rows; heads are taken until they have this many
_LARGEST = 30_000  # rows of one head
_AGREEMENTS = (0.6, 0.8, 0.9, 0.97)
_RIDGES = (90.0, 270.0)
_LOOSER = (0.55, 0.3)
_AMPLE = 75  # training rows for each term
_GOOD = 0.97  # past this share of right answers, other settings have little to gain

Invent = Callable[[Rows], list[Link]]
Part = tuple[Rows, Rows]
"""One head's training rows and held-out rows."""
Voted = tuple[Ints, Ints]
"""The votes' answers for a part."""


@dataclass(frozen=True)
class Outcome:
    """How a choice did on the held-out rows."""

    choice: Choice
    right: Mask
    ruled: int  # rows that a rule other than the default decided
    terms: int


class _Fold:
    def __init__(
        self,
        rows: Rows,
        groups: list[Ints],
        held: Mask,
        knowledge: Knowledge,
        invent: Invent | None,
    ) -> None:
        parts = [(rows.take(g[~held[g]]), rows.take(g[held[g]])) for g in groups]
        self.parts = [(train, test) for train, test in parts if len(train) and len(test)]
        self._rest, self._knowledge, self._invent = rows.take(~held), knowledge, invent

    @cached_property
    def links(self) -> list[Link]:
        return self._invent(self._rest) if self._invent else []

    def closure(self, choice: Choice) -> Closure:
        links = self.links if choice.clustered else []
        return Closure.with_links(self._rest.word_names, self._knowledge, links, choice.first_sense)


def _vote(features: Features, ridge: float, part: Part) -> Voted:
    votes = learn_votes(part[0], features, ridge)
    return votes.choose(features.of(part[0])), votes.choose(features.of(part[1]))


def _search(strictness: float, closure: Closure, part: Part) -> tuple[Task, list[Clause]]:
    task = Task(part[0], closure, support=2)
    return task, search_clauses(task, strictness, quick=True)


@dataclass(frozen=True)
class _Searched:
    """One head's clauses, before pruning."""

    task: Task
    clauses: list[Clause]
    part: Part
    closure: Closure

    def outcome(self, choice: Choice, voted: Voted | None = None) -> Outcome:
        task, (train, test) = self.task, self.part
        if voted is None:
            decided = decide(task, self.clauses, task.support)
        else:
            decided = agreeing(task, self.clauses, voted[0], choice.agreement)
        rules = decided.named(task, train, self.closure)
        first = first_matches(rules, test, self.closure)
        answers, ruled = task.targets[np.array(decided.labels)[first]], first < len(decided.clauses)
        right = (answers if voted is None else np.where(ruled, answers, voted[1])) == test.targets
        return Outcome(choice, right, int(ruled.sum()), sum(rule.terms for rule in rules))


class Tuner:
    """`invent` makes categories from training rows, and `features` allows back-off."""

    def __init__(
        self,
        rows: Rows,
        knowledge: Knowledge,
        invent: Invent | None,
        features: Callable[[], Features] | None,
        seed: int,
        workers: Workers,
    ) -> None:
        self._workers, self._features, self._clusters = workers, features, bool(invent)
        self._outcomes: list[Outcome] = []
        senses = Hierarchy(knowledge).senses
        self._ambiguous = any(len(senses.get(word, ())) > 1 for word in rows.word_names)
        groups = _sample(rows, np.random.default_rng(seed))
        fold = np.full(len(rows), -1)
        for group in groups:
            fold[group] = np.arange(len(group)) % _FOLDS
        count = min(_FOLDS, -(-_ENOUGH * _FOLDS // max(sum(map(len, groups)), 1)))
        folds = (_Fold(rows, groups, fold == n, knowledge, invent) for n in range(count))
        self._folds = [fold for fold in folds if fold.parts]

    def choose(self) -> Outcome | None:
        """Change one setting at a time, keeping what helps. None if nothing can be held out."""
        if not self._folds:
            return None
        starts = [Choice(), Choice(clustered=True)][: 1 + self._clusters]
        searched = [self._try_rules(choice) for choice in starts]
        if self._best.right.mean() >= _GOOD:
            return self._best
        for choice, heads in zip(starts, searched, strict=True):
            self._try_back_off(choice, heads)
        for strictness in () if self._only_noise_is_left() else _LOOSER:
            self._try(replace(self._best.choice, strictness=strictness))
            if self._best.choice.strictness != strictness:
                break
        if self._ambiguous:
            self._try(replace(self._best.choice, first_sense=True))
        return self._best

    def _only_noise_is_left(self) -> bool:
        """With ample rows a true term pays its full charge, and votes would find exceptions."""
        best = self._best
        ample = len(best.right) * (_FOLDS - 1) >= _AMPLE * best.terms
        return ample and self._votes is not None and not best.choice.backs_off

    def _try(self, choice: Choice) -> None:
        self._try_back_off(choice, self._try_rules(replace(choice, agreement=0.0, ridge=0.0)))

    def _try_rules(self, choice: Choice) -> list[_Searched]:
        heads = []
        for fold in self._folds:
            closure = fold.closure(choice)
            search = partial(_search, choice.strictness, closure)
            found = zip(self._workers.map(search, fold.parts, "Tuning"), fold.parts, strict=True)
            heads += [_Searched(*result, part, closure) for result, part in found]
        self._record([head.outcome(choice) for head in heads])
        return heads

    def _try_back_off(self, choice: Choice, heads: list[_Searched]) -> None:
        if self._votes:
            ridge, votes = self._votes
            for agreement in _AGREEMENTS:
                tried = replace(choice, agreement=agreement, ridge=ridge)
                self._record([h.outcome(tried, v) for h, v in zip(heads, votes, strict=True)])

    def _record(self, heads: list[Outcome]) -> None:
        choice, right = heads[0].choice, np.hstack([head.right for head in heads])
        # A category must pay for its own links too.
        links = sum(len(fold.links) for fold in self._folds) if choice.clustered else 0
        ruled, terms = sum(head.ruled for head in heads), sum(head.terms for head in heads)
        self._outcomes.append(Outcome(choice, right, ruled, terms + links))

    @cached_property
    def _votes(self) -> tuple[float, list[Voted]] | None:
        """The ridge with which votes alone do best, and their answers."""
        if self._features is None:
            return None
        parts, features = [part for fold in self._folds for part in fold.parts], self._features()
        wanted = np.hstack([test.targets for _, test in parts])
        tried = [
            (ridge, self._workers.map(partial(_vote, features, ridge), parts, "Trying back-off"))
            for ridge in _RIDGES
        ]
        return max(tried, key=lambda each: (np.hstack([v[1] for v in each[1]]) == wanted).sum())

    @property
    def _best(self) -> Outcome:
        """Among those that chance could have made best, the one that is easiest to read.

        That is rules alone, and the shortest; failing that, the back-off that is needed least,
        without invented categories if they do not help.
        """
        top = max(self._outcomes, key=lambda outcome: outcome.right.sum()).right

        def close(outcome: Outcome) -> bool:
            error = np.sqrt((top != outcome.right).sum())
            return bool(top.sum() - outcome.right.sum() <= 0.75 * error)

        def burden(outcome: Outcome) -> tuple[int, int]:
            if outcome.choice.backs_off:
                return 1 + outcome.choice.clustered, -outcome.ruled
            return 0, outcome.terms

        return min(filter(close, self._outcomes), key=burden)


def _sample(rows: Rows, generator: np.random.Generator) -> list[Ints]:
    """The shuffled rows of enough heads that have a choice to make."""
    groups, sample, size = rows.by_head(), [], 0
    for number in generator.permutation(len(groups)):
        if size < _SAMPLE and np.ptp(rows.targets[groups[number]]):
            sample.append(generator.permutation(groups[number])[:_LARGEST])
            size += len(sample[-1])
    return sample
