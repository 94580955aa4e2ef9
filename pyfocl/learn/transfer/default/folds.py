"""Translating held-out pairs with a model that was made without them."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyfocl.engine import Engine
from pyfocl.formats.prolog import compound
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.default import table
from pyfocl.learn.transfer.default.extraction import is_slot, symbols
from pyfocl.learn.transfer.default.model import FEATURES, Model, Parts
from pyfocl.learn.transfer.default.table import Floats, RuleTable
from pyfocl.learn.transfer.task import Task
from pyfocl.model.tokens import Tokens, detokenise, keys
from pyfocl.model.transfer import Pair

_INFERENCES = 300_000_000
_WEIGHTED = (
    "transfer(_, _, _), search_settings(_, _, _), template_settings(_, _, _, _),"
    "expectation_weight(_, _, _)"
)
_MOST_FOLDS = 3
_FEWEST, _LONGEST = 40, 60  # sentences to hold any out, and words in one


class Candidate(NamedTuple):
    """A derivation. Its cost is `rest` plus its features times the weights."""

    tokens: Tokens
    features: Floats
    rest: float


class Outcome(NamedTuple):
    pair: Pair
    candidates: list[Candidate]  # best first
    evidence: dict[str, float]  # for the confidence in the best
    right: bool  # whether the best, with its capitals, is the stored translation


class Fold:
    """A model without some pairs, in an engine, with the rules that could match them."""

    def __init__(self, task: Task, model: Model, held_out: Sequence[Pair]) -> None:
        self.model, self.held_out = model, held_out
        self._written = dict(zip(task.pairs, task.written or task.pairs, strict=True))
        self.present = _word_pairs(held_out)
        self.candidates = model.candidates.take(self._may_match(model.candidates.numbers))
        self.engine = Engine(["translate", "tuning"])
        self.engine.load(task.habits + model.corpus_facts(), "candidates")

    def translate(
        self, weights: Floats, wanted: int = 1, *, half: int | None = None, least: int = 1
    ) -> list[Outcome]:
        """Translate each held-out pair's source, or only those of one half, 0 or 1.

        `least` is the support that rules need, as in `RuleTable.supported`.
        """
        chosen, costs = self.model.chosen(
            self.model.table.supported(self.candidates, least), weights
        )
        rules = self.model.rules(chosen, costs)
        clauses = (rule_clause(replace(rule, name=f"r{n}")) for n, rule in enumerate(rules))
        self.engine.ask(f"maplist(retractall, [{_WEIGHTED}])")
        self.engine.load(self.model.weighted_facts(weights) + "".join(clauses), "candidates")
        goal = compound("candidates_json", *self.model.direction, wanted).text
        pairs = self.held_out if half is None else self.held_out[half::2]
        rows = self.engine.map(goal, (self._written[pair].source for pair in pairs), _INFERENCES)
        return [
            Outcome(
                pair,
                [_candidate(row, chosen.features, weights) for row in found],
                evidence,
                detokenise(output) == detokenise(self._written[pair].target),
            )
            for pair, (output, evidence, found) in zip(pairs, rows, strict=True)
        ]

    def _may_match(self, numbers: table.Integers) -> NDArray[np.bool_]:
        """Which rules have only words and word pairs that the sentences have."""

        @cache
        def may_match(pattern: str) -> bool:
            words = ["", *("" if is_slot(word) else word for word in symbols(pattern))]
            return all(gram in self.present for gram in pairwise(words) if gram[1])

        found = self.model.table.found
        return np.array([may_match(found[number][0]) for number in numbers.tolist()], bool)


def make_folds(task: Task, rules: RuleTable, parts: Parts) -> list[Fold]:
    """Hold out an eighth of the sentences at a time, until there are enough to tune on."""
    pairs = [aligned.pair for aligned in rules.corpus.pairs]
    # Sentences that differ only in capitals or punctuation are held out together.
    names = [tuple(word for word in keys(pair.source) if word[-1].isalnum()) for pair in pairs]
    groups = dict(zip(names, pairs, strict=True))
    usable = [name for name, pair in groups.items() if 1 < len(name) <= _LONGEST]
    if len(usable) < _FEWEST:
        return []
    random.Random(task.settings.seed).shuffle(usable)
    sizes = accumulate(len(name) + 4 for name in usable)
    chosen = usable[: sum(size <= parts.held_out for size in sizes)]
    count = min(_MOST_FOLDS, ceil(8 * len(chosen) / len(groups)))
    folds = []
    for number in task.workers.track(range(count), count, "Holding pairs out"):
        held_out = chosen[number::count][: len(groups) // 8 + 1]
        hidden = set(held_out)
        training = np.array([name not in hidden for name in names])
        model = Model(task, rules, training, parts)
        folds.append(Fold(task, model, [groups[name] for name in held_out]))
    return folds


def _word_pairs(pairs: Sequence[Pair]) -> set[tuple[str, str]]:
    """Each two neighbouring words, and each word after the empty one."""
    sentences = [keys(pair.source) for pair in pairs]
    single = {("", word) for sentence in sentences for word in sentence}
    return single.union(*map(pairwise, sentences))


def _candidate(row: list[Any], rule_features: Floats, weights: Floats) -> Candidate:
    tokens, cost, mismatch, uses = row
    features, split = np.zeros(len(FEATURES)), len(table.FEATURES)
    features[:split] = rule_features[[int(use[1:]) for use in uses if isinstance(use, str)]].sum(0)
    features[-1] = mismatch
    for use in uses:
        if not isinstance(use, str):
            features[split:-1] += use
    return Candidate(tuple(tokens), features, cost / 100 - float(features @ weights))
