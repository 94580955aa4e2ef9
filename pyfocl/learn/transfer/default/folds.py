"""Translating held-out pairs with a model that was made without them."""

import random
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import accumulate, groupby
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from pyfocl.engine import Engine
from pyfocl.formats.prolog import compound
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.default import table
from pyfocl.learn.transfer.default.arrays import Flags, Floats, Integers, Rows, distinct, places_in
from pyfocl.learn.transfer.default.bitext import FIRST_WORD
from pyfocl.learn.transfer.default.model import FEATURES, Material, Model
from pyfocl.learn.transfer.default.table import Candidates
from pyfocl.model.tokens import Tokens, detokenise, key
from pyfocl.model.transfer import Pair

_INFERENCES = 300_000_000
_WEIGHTED = (
    "transfer(_, _, _), search_settings(_, _, _), template_settings(_, _, _, _),"
    "expectation_weight(_, _, _)"
)
_MOST_FOLDS = 3
_FEWEST, _LONGEST = 40, 60  # sentences to hold any out, and words in one
_BATCH = 250  # words that a worker translates at a time
_LOCK = threading.Lock()  # an executor's threads share the engines


class Candidate(NamedTuple):
    """A derivation. Its cost is `rest` plus its features times the weights."""

    tokens: Tokens
    features: Floats
    rest: float
    rules: Candidates


class Outcome(NamedTuple):
    pair: Pair
    candidates: list[Candidate]  # best first
    evidence: dict[str, float]  # for the confidence in the best
    right: bool  # whether the best, with its capitals, is the stored translation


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
        self, numbers: Sequence[int], weights: Floats, least: int, wanted: int, label: str
    ) -> list[Outcome]:
        """`least` is the support that rules need, and `wanted` the derivations of a sentence."""
        batches = [
            batch
            for fold, group in groupby(numbers, self._folds.__getitem__)
            for batch in self._start(fold, list(group), weights, least, wanted)
        ]
        tracked = self._workers.track(batches, len(batches), label)
        return [outcome for outcomes in tracked for outcome in outcomes()]

    def _start(
        self, fold: "_Fold", numbers: list[int], weights: Floats, least: int, wanted: int
    ) -> Iterator[Callable[[], list[Outcome]]]:
        model, rules = fold.model, self._table
        sentences = rules.bitext.source.take(np.array(numbers))
        matching = _may_match(rules.sources.take(fold.candidates.numbers), sentences)
        usable = fold.candidates.take(matching & rules.supported(fold.candidates, least))
        chosen, costs = model.chosen(usable, weights)
        named = (replace(rule, name=f"r{n}") for n, rule in enumerate(model.rules(chosen, costs)))
        clauses = model.weighted_facts(weights) + "".join(map(rule_clause, named))
        goal = compound("candidates_json", *model.direction, wanted).text

        def outcome(pair: Pair, row: list[Any]) -> Outcome:
            output, evidence, found = row
            right = detokenise(output) == detokenise(self._written[pair].target)
            return Outcome(pair, [_candidate(c, chosen, weights) for c in found], evidence, right)

        def start(batch: Integers) -> Callable[[], list[Outcome]]:
            pairs = [rules.pairs[number].pair for number in batch]
            sources = [self._written[pair].source for pair in pairs]
            rows = self._workers.start(_translate, fold.facts, clauses, goal, sources)
            return lambda: list(map(outcome, pairs, rows()))

        count = min(len(numbers), ceil(len(sentences.items) / _BATCH))
        return map(start, np.array_split(numbers, count))

    def close(self) -> None:
        _trial.cache_clear()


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
    count = min(_MOST_FOLDS, ceil(8 * len(chosen) / len(groups)))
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


class _Trial:
    """An engine that holds a fold's facts, and the weighted clauses that it was last given."""

    def __init__(self, facts: str) -> None:
        self.engine, self._clauses = Engine(["translate", "tuning"]), ""
        self.engine.load(facts, "candidates")

    def use(self, clauses: str) -> Engine:
        if clauses != self._clauses:
            self._clauses = ""
            self.engine.ask(f"maplist(retractall, [{_WEIGHTED}])")
            self.engine.load(clauses, "candidates")
            self._clauses = clauses
        return self.engine


# Loading takes longer than translating a batch, so each process keeps its engines.
_trial = lru_cache(_MOST_FOLDS)(_Trial)


def _translate(facts: str, clauses: str, goal: str, sentences: Sequence[Tokens]) -> list[Any]:
    with _LOCK:
        return _trial(facts).use(clauses).map(goal, sentences, _INFERENCES)


def _candidate(row: list[Any], rules: Candidates, weights: Floats) -> Candidate:
    tokens, cost, mismatch, uses = row
    features, split = np.zeros(len(FEATURES)), len(table.FEATURES)
    used = rules.take(np.array([int(use[1:]) for use in uses if isinstance(use, str)], int))
    features[:split] = used.features.sum(0)
    features[-1] = mismatch
    for use in uses:
        if not isinstance(use, str):
            features[split:-1] += use
    return Candidate(tuple(tokens), features, cost / 100 - float(features @ weights), used)
