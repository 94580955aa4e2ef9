"""The logistic model of whether a translation is exactly right."""

from collections.abc import Sequence

import numpy as np

from pyfocl.learn.transfer.default.arrays import Floats
from pyfocl.learn.transfer.default.trial import Outcome

# For the features of `confidence_features/5`. With few held-out pairs, little moves them.
PRIOR = {
    "bias": 1.0, "length": 0.0, "gaps": -2.0, "novelty": -0.5, "likeness": 2.0, "share": -0.35,
    "rules": 0.0, "doubt": -0.8, "surprise": -0.8, "worst": -0.6, "mean_surprise": 0.0,
    "whole": 0.0,
}  # fmt: skip
_PULL = 0.5


def fitted(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """The weights that make the held-out outcomes likeliest, near the prior."""
    prior = np.array(list(PRIOR.values()))
    evidence, right = _evidence(outcomes), np.array([outcome.right for outcome in outcomes], float)
    weights = prior
    for _ in range(25):  # Newton's method, in short steps while it is far off
        chance = _logistic(evidence @ weights)
        slope = evidence.T @ (chance - right) + 2 * _PULL * (weights - prior)
        bend = (evidence.T * (chance * (1 - chance))) @ evidence + 2 * _PULL * np.eye(len(prior))
        step = np.linalg.solve(bend, slope)
        weights = weights - step / max(1.0, float(np.abs(evidence @ step).max(initial=0)) / 3)
    return dict(zip(PRIOR, np.round(weights, 3).tolist(), strict=True))


def _evidence(outcomes: Sequence[Outcome]) -> Floats:
    rows = [[outcome.evidence[name] for name in PRIOR] for outcome in outcomes]
    return np.array(rows, float).reshape(len(rows), len(PRIOR))


def _logistic(odds: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
    return chance
