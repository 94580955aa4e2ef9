"""Weights that make the better of each held-out sentence's derivations the cheaper."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from pyfocl.learn.transfer.default.arrays import Floats
from pyfocl.learn.transfer.default.model import FEATURES
from pyfocl.learn.transfer.default.trial import Outcome

_BOUNDS = {"forward": (0.1, None), "mismatch": (0, None), "guard": (None, 0)}
_PULL = 1.0  # towards the prior, in sentences' worth of gain


def tuned(outcomes: Sequence[Outcome], start: Floats, prior: Floats) -> Floats:
    """Maximise the expected gain, choosing derivations by a softmax of their costs."""
    from scipy.optimize import minimize

    rows = [candidate for outcome in outcomes for candidate in outcome.candidates]
    features = np.array([candidate.features for candidate in rows])
    rest, gains = np.array([(candidate.rest, candidate.gain) for candidate in rows]).T
    sizes = [len(outcome.candidates) for outcome in outcomes]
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
    return fmean([found.candidates[0].gain for found in outcomes] or [0])
