"""Weights that make the better of each held-out sentence's derivations the cheaper."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np

from pyfocl.learn.transfer.default.arrays import Floats
from pyfocl.learn.transfer.default.folds import Candidate, Outcome
from pyfocl.learn.transfer.default.model import FEATURES
from pyfocl.model.tokens import Tokens
from pyfocl.model.transfer import Pair

_EXACT_BONUS = 0.3  # beside an overlap from 0 to 1
_BOUNDS = {"forward": (0.1, None), "mismatch": (0, None), "guard": (None, 0)}
_PULL = 0.25  # towards the prior, in sentences' worth of gain


class Pool:
    """The derivations that have been found so far, each with its gain."""

    def __init__(self) -> None:
        self._found: dict[Pair, dict[tuple[Tokens, bytes], tuple[Candidate, float]]] = {}

    def add(self, outcomes: Iterable[Outcome]) -> None:
        for pair, candidates, _, _ in outcomes:
            known = self._found.setdefault(pair, {})
            for candidate in candidates:
                name = candidate.tokens, candidate.features.tobytes()
                if name not in known:
                    known[name] = candidate, _gain(candidate.tokens, pair.target)

    def tuned(self, start: Floats, prior: Floats) -> Floats:
        """Maximise the expected gain, choosing derivations by a softmax of their costs."""
        from scipy.optimize import minimize

        rows = [row for found in self._found.values() for row in found.values()]
        features = np.array([candidate.features for candidate, _ in rows])
        rest, gains = np.array([(candidate.rest, gain) for candidate, gain in rows]).T
        sizes = [len(found) for found in self._found.values()]
        starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)

        def loss(weights: Floats) -> tuple[float, Floats]:
            costs = rest + features @ weights
            odds = np.exp(np.minimum.reduceat(costs, starts)[owner] - costs)
            shares = odds / np.add.reduceat(odds, starts)[owner]
            expected = np.add.reduceat(shares * gains, starts)
            slope = (shares * (gains - expected[owner])) @ features
            shift = weights - prior
            return _PULL * shift @ shift - expected.sum(), 2 * _PULL * shift + slope

        bounds = [_BOUNDS.get(name, (None, None)) for name in FEATURES]
        best: Floats = minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": 60}).x
        return best


def quality(outcomes: Sequence[Outcome]) -> float:
    """The mean gain of the best derivations."""
    return fmean(_gain(found.candidates[0].tokens, found.pair.target) for found in outcomes)


def _gain(tokens: Tokens, reference: Tokens) -> float:
    """An F-score that, like chrF, weighs recall above precision, and a bonus for being right."""
    found, wanted = _letter_grams(tokens), _letter_grams(reference)
    overlap = 5 * len(found & wanted) / (4 * len(wanted) + len(found))
    return overlap + _EXACT_BONUS * (tokens == reference)


@lru_cache(maxsize=64)
def _letter_grams(tokens: Tokens) -> set[str]:
    text = "".join(tokens)
    return {text[at : at + size] for size in (1, 3, 5) for at in range(len(text))}
