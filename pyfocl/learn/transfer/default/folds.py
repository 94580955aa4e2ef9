"""Translating held-out pairs with a model that was made without them."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, groupby
from math import ceil

import numpy as np

from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.default.arrays import Flags, Floats, Integers, Rows, distinct, places_in
from pyfocl.learn.transfer.default.bitext import FIRST_WORD
from pyfocl.learn.transfer.default.model import Material, Model
from pyfocl.learn.transfer.default.table import Candidates
from pyfocl.learn.transfer.default.trial import MOST_FOLDS, Outcome, Trial, close_engines
from pyfocl.model.tokens import key

_FEWEST, _LONGEST = 40, 60  # sentences to hold any out, and words in one
_BATCH = 250  # words that a worker translates at a time


class HeldOut:
    """An eighth of the sentences at a time, until there are enough to tune on.

    Each is known by its pair's number.
    """

    def __init__(self, material: Material) -> None:
        task, self._table = material.task, material.table
        self._workers = task.workers
        self._written = dict(zip(task.pairs, task.written or task.pairs, strict=True))
        self._folds: dict[int, _Fold] = {}
        for numbers, training in _splits(material):
            self._folds |= dict.fromkeys(numbers, _Fold(Model(material, training), task.habits))
        self.numbers = list(self._folds)

    def translate(
        self, numbers: Sequence[int], weights: Floats, least: int, label: str
    ) -> dict[int, Outcome]:
        """`least` is the support that rules need."""
        batches = [
            batch
            for fold, group in groupby(numbers, self._folds.__getitem__)
            for batch in self._start(fold, list(group), weights, least)
        ]
        tracked = self._workers.track(batches, len(batches), label)
        return dict(zip(numbers, [found for batch in tracked for found in batch()], strict=True))

    def _start(
        self, fold: "_Fold", numbers: list[int], weights: Floats, least: int
    ) -> Iterator[Callable[[], list[Outcome]]]:
        model, rules = fold.model, self._table
        sentences = rules.bitext.source.take(np.array(numbers))
        matching = _may_match(rules.sources.take(fold.candidates.numbers), sentences)
        usable = fold.candidates.take(matching & (rules.support(fold.candidates) >= least))
        chosen, costs = model.chosen(usable, weights)
        named = (replace(rule, name=f"r{n}") for n, rule in enumerate(model.rules(chosen, costs)))
        clauses = model.weighted_facts(weights) + "".join(map(rule_clause, named))

        trial = Trial(
            fold.facts, clauses, model.direction, weights, chosen.features, rules.support(chosen)
        )
        pairs = [rules.pairs[number].pair for number in numbers]
        both = [(pair, self._written[pair]) for pair in pairs]
        count = ceil(len(sentences.items) / _BATCH)
        size = ceil(len(both) / count)
        for at in range(0, len(both), size):
            yield self._workers.start(trial.outcomes, both[at : at + size])

    def close(self) -> None:
        close_engines()


class _Fold:
    def __init__(self, model: Model, habits: str) -> None:
        self.model, self._habits = model, habits

    @cached_property
    def candidates(self) -> Candidates:
        return self.model.candidates()

    @cached_property
    def facts(self) -> str:
        return self._habits + self.model.corpus_facts()


def _splits(material: Material) -> Iterator[tuple[list[int], Flags]]:
    """For each fold, the pairs to translate and the pairs to learn from."""
    # Sentences that differ only in capitals or punctuation are held out together.
    words, rows = material.sources
    names: dict[str, int] = {}
    numbers = [names.setdefault(key(w), len(names)) if key(w)[-1].isalnum() else -1 for w in words]
    rows = Rows(np.array(numbers, np.int64)[rows.items], rows.starts)
    rows = rows.where(rows.items >= 0)
    hashes, lengths = rows.hashes(), rows.lengths.tolist()
    groups = {name: number for number, name in enumerate(hashes.tolist())}
    usable = [number for number in groups.values() if 1 < lengths[number] <= _LONGEST]
    if len(usable) < _FEWEST:
        return
    random.Random(material.task.settings.seed).shuffle(usable)
    sizes = accumulate(lengths[number] + 4 for number in usable)
    chosen = usable[: sum(size <= material.parts.held_out for size in sizes)]
    count = min(MOST_FOLDS, ceil(8 * len(chosen) / len(groups)))
    for fold in range(count):
        held_out = chosen[fold::count][: len(groups) // 8 + 1]
        yield held_out, places_in(np.sort(hashes[held_out]), hashes) < 0


def _may_match(patterns: Rows, sentences: Rows) -> Flags:
    """Which patterns have only words and word pairs that the sentences have."""

    def grams(rows: Rows) -> Integers:
        previous = np.roll(rows.items, 1).astype(np.int64)
        previous[rows.starts[:-1]] = 0
        return np.where(previous < FIRST_WORD, 0, previous << 32) + rows.items

    lacking = (patterns.items >= FIRST_WORD) & ~np.isin(patterns.items, sentences.items)
    matching: Flags = patterns.sums(lacking) == 0
    patterns = patterns.take(matching)
    present = distinct(np.concatenate([sentences.items, grams(sentences)]))
    lacking = (patterns.items >= FIRST_WORD) & (places_in(present, grams(patterns)) < 0)
    matching[matching] = patterns.sums(lacking) == 0
    return matching
