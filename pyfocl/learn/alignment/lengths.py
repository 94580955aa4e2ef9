"""What the lengths of two passages say about whether they translate each other."""

from collections.abc import Sequence
from math import lgamma, log, pi

import numpy as np

from pyfocl.learn.alignment.documents import Documents

TAIL = 4  # degrees of freedom of the length difference: free translations stray far
MEDIAN_SQUARE = 0.55  # the median of the square of such a variable
RAREST = -9.0  # the least log probability of a length, so that a long passage proves nothing
ENOUGH = 30  # pairs from which the ratio and the variance are estimated


class Lengths:
    """Gale and Church's model, with Student's t in place of the normal distribution."""

    def __init__(self, documents: Sequence[Documents]) -> None:
        sides = [
            np.concatenate([np.diff(d.offsets) for d in side])
            for side in zip(*documents, strict=True)
        ]
        self._means = [side.mean() for side in sides]
        self._shapes = [min(side.mean() ** 2 / (side.var() + 1), 10) for side in sides]
        # Mean lengths give the ratio even where a chapter is missing.
        self._ratio, self._variance = self._means[1] / self._means[0], 3.0

    def refit(self, pairs: Sequence[tuple[int, int]]) -> None:
        """Estimate ratio and variance from the lengths of aligned passages."""
        if len(pairs) >= ENOUGH:
            source, target = np.array(pairs).T
            self._ratio = np.median(target / source)
            usual = float(np.median(self._deviation(source, target)[0]))
            self._variance = max(usual / MEDIAN_SQUARE, 0.3)

    def as_translation(self, source: np.ndarray, target: np.ndarray) -> np.ndarray:
        """Return the log probability of either length, given the other."""
        deviation, mean = self._deviation(source, target)
        constant = lgamma((TAIL + 1) / 2) - lgamma(TAIL / 2) - log(TAIL * pi * self._variance) / 2
        fit = (TAIL + 1) / 2 * np.log1p(deviation / (TAIL * self._variance))
        return np.asarray(constant - np.log(mean) / 2 - fit)

    def by_chance(self, side: int, sentences: int, lengths: np.ndarray) -> np.ndarray:
        """Return the log probability that so many random sentences are so long (a gamma law)."""
        shape, scale = sentences * self._shapes[side], self._means[side] / self._shapes[side]
        scaled = lengths / scale
        density = (shape - 1) * np.log(scaled) - scaled - lgamma(shape) - log(scale)
        return np.asarray(np.maximum(density, RAREST))

    def _deviation(self, source: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the squared difference of lengths per character, and their mean."""
        left, right = source * self._ratio**0.5, target / self._ratio**0.5
        mean = (left + right) / 2 + 5
        return (left - right) ** 2 / mean, mean
