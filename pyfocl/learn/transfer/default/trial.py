"""Translating a batch of held-out sentences, in whichever process is free."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pyfocl.engine import SENTENCE_INFERENCES, Engine
from pyfocl.formats.prolog import compound
from pyfocl.learn.transfer.default import table
from pyfocl.learn.transfer.default.arrays import Floats, Integers
from pyfocl.model.tokens import Tokens, detokenise
from pyfocl.model.transfer import Pair

MOST_FOLDS = 3
_WEIGHTED = (
    "cached_rules(_, _), search_settings(_, _, _), template_settings(_, _, _, _),"
    "expectation_weight(_, _, _)"
)
_EXACT_BONUS = 0.3  # beside an overlap from 0 to 1
_LOCK = threading.Lock()  # an executor's threads share the engines


class Candidate(NamedTuple):
    """A derivation. Its cost is `rest` plus its features times the weights."""

    gain: float  # how like the stored translation it is
    features: Floats
    rest: float


class Outcome(NamedTuple):
    candidates: list[Candidate]  # best first
    support: int  # of the best one's rarest rule
    evidence: dict[str, float]  # for the confidence in the best
    right: bool  # whether the best, with its capitals, is the stored translation


@dataclass(frozen=True)
class Trial:
    """A fold's model with some weights. Rule `n` is named `rn`."""

    facts: str
    clauses: str  # all that depends on the weights
    direction: tuple[str, str]
    weights: Floats
    features: Floats  # of each rule
    support: Integers

    def outcomes(self, pairs: Sequence[tuple[Pair, Pair]]) -> list[Outcome]:
        """Each pair comes without its sentence capitals, and as written."""
        goal = compound("candidates_json", *self.direction).text
        with _LOCK:
            engine = _loaded(self.facts).using(self.clauses)
            rows = engine.map(goal, (written.source for _, written in pairs), SENTENCE_INFERENCES)
        return [
            Outcome(
                [self._candidate(row, plain.target) for row in found],
                int(self.support[_rules(found[0][-1])].min(initial=table.SUPPORTS[-1])),
                evidence,
                detokenise(output) == detokenise(written.target),
            )
            for (plain, written), (output, evidence, found) in zip(pairs, rows, strict=True)
        ]

    def _candidate(self, row: list[Any], reference: Tokens) -> Candidate:
        tokens, cost, mismatch, uses = row
        features, split = np.zeros(len(self.weights)), len(table.FEATURES)
        features[:split] = self.features[_rules(uses)].sum(0)
        features[-1] = mismatch
        for use in uses:
            if not isinstance(use, str):
                features[split:-1] += use
        rest = cost / 100 - float(features @ self.weights)
        return Candidate(_gain(tuple(tokens), reference), features, rest)


class _Loaded:
    """An engine that holds a fold's facts, and the weighted clauses that it was last given."""

    def __init__(self, facts: str) -> None:
        self._engine, self._clauses = Engine(["translate", "tuning"]), ""
        self._engine.load(facts, "candidates")

    def using(self, clauses: str) -> Engine:
        if clauses != self._clauses:
            self._clauses = ""  # in case loading is interrupted
            # `load` would drop the index of pairs, which takes longer to build than a batch.
            self._engine.ask(f"remove_transfers, maplist(retractall, [{_WEIGHTED}])")
            listed = clauses.removesuffix(".\n").replace(".\n", ",")
            self._engine.ask(f"maplist(assertz, [{listed}])")
            self._clauses = clauses
        return self._engine


# Loading takes longer than translating a batch, so each process keeps its engines.
_loaded = lru_cache(MOST_FOLDS)(_Loaded)
close_engines = _loaded.cache_clear


def _rules(uses: list[Any]) -> list[int]:
    return [int(use[1:]) for use in uses if isinstance(use, str)]


def _gain(tokens: Tokens, reference: Tokens) -> float:
    """An F-score that, like chrF, weighs recall above precision, and a bonus for being right."""
    found, wanted = _letter_grams(tokens), _letter_grams(reference)
    overlap = 4 * (found & wanted).total() / (3 * wanted.total() + found.total())
    return overlap + _EXACT_BONUS * (tokens == reference)


@lru_cache(maxsize=64)
def _letter_grams(tokens: Tokens) -> Counter[str]:
    """With their repeats, or padding a translation would cost nothing."""
    text = "".join(tokens)
    return Counter(text[at : at + size] for size in (1, 3, 5) for at in range(len(text)))
