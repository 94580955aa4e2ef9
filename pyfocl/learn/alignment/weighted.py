"""The bead score of Tenni et al.: a weighted sum of length, dictionary and class matches.

The paper gives no weights. Here the dictionary and the classes weigh by how much of the text they
cover, so length decides at first and words take over as the lexicon grows.
"""

from collections.abc import Sequence

import numpy as np

from pyfocl.learn.alignment.documents import Bags, Documents
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.lattice import Lattice, Shape, Step
from pyfocl.learn.alignment.lexicon import Lexicon
from pyfocl.learn.alignment.likelihood import paragraph_scores
from pyfocl.learn.alignment.matching import both_sides, spans

PENALTIES = {(1, 1): 0.0, (2, 1): 2.5, (1, 2): 2.5, (2, 2): 5.0}
DICTIONARY, CLASSES = 4.0, 1.0  # weights at full coverage; that of length is 1
SHARPNESS = 12.0  # turns a score into a log weight
BY_CHANCE = 0.4  # the score at which a pair is worth no more than two gaps


class WeightedMatch:
    """Scores beads from 0 to 1."""

    gap, longer_gap = -4.0, -1.0

    def __init__(self, documents: Sequence[Documents], words: Lexicon, classes: Lexicon) -> None:
        self.shapes: list[Shape] = list(PENALTIES)
        self._words, self._classes = words, classes
        source, target = (
            sum(d.offsets[-1] for d in side) / sum(d.size for d in side)
            for side in zip(*documents, strict=True)
        )
        self._ratio = target / source
        self.refit([])

    def refit(self, chains: Sequence[Sequence[Step]]) -> None:
        """Share the weight among length, dictionary and classes."""
        words = sum(counts.sum() for counts in self._words.counts)
        covered = [min(lexicon.covered() / words, 1) for lexicon in (self._words, self._classes)]
        weights = np.array([1, DICTIONARY * covered[0], CLASSES * covered[1]])
        self.weights = weights / weights.sum()

    def scores(self, pair: Documents, rows: Integers, columns: Integers) -> Floats:
        """Return [shape, row, column]: the log weight of the bead that ends at each cell."""
        source, target = pair
        ends = rows, columns
        left, right = self._sizes(source.offsets * self._ratio, target.offsets, ends)
        score = self.weights[0] * np.minimum(left, right) / np.maximum(np.maximum(left, right), 1)
        score += self.weights[1] * self._matched((source.words, target.words), self._words, ends)
        if self.weights[2]:
            score += self.weights[2] * self._matched(
                (source.classes, target.classes), self._classes, ends
            )
        sentences = np.sum(self.shapes, 1)[:, None, None] / 2
        penalties = np.array(list(PENALTIES.values()))[:, None, None]
        weight = SHARPNESS * sentences * (score - BY_CHANCE) - penalties
        return np.asarray(weight + paragraph_scores(pair, rows, columns), np.float32)

    def refine(self, pair: Documents, lattice: Lattice) -> None:
        """The paper has no second look."""

    def confidences(self, pair: Documents, steps: Sequence[Step]) -> list[float]:
        """Return each bead's weighted score."""
        return [self._score(pair, step) for step in steps]

    def _score(self, pair: Documents, step: Step) -> float:
        shape = len(step.source), len(step.target)
        anchor = paragraph_scores(pair, np.array([step.source.stop]), np.array([step.target.stop]))
        weight = step.weight - anchor.item() + PENALTIES[shape]
        return float(np.clip(weight / (SHARPNESS * sum(shape) / 2) + BY_CHANCE, 0, 1))

    def _matched(
        self, bags: tuple[Bags, Bags], lexicon: Lexicon, ends: tuple[Integers, Integers]
    ) -> Floats:
        """Return the share of each bead's words that have a match on its other side."""
        matches = both_sides(bags, lexicon.evidence, ends, self.shapes, _has_match)
        left, right = self._sizes(bags[0].starts, bags[1].starts, ends)
        return np.asarray(matches / np.maximum(left + right, 1))

    def _sizes(
        self, source: np.ndarray, target: np.ndarray, ends: tuple[Integers, Integers]
    ) -> tuple[np.ndarray, np.ndarray]:
        left = np.array([spans(source, ends[0], down) for down, _ in self.shapes])
        right = np.array([spans(target, ends[1], across) for _, across in self.shapes])
        return left[:, :, None], right[:, None, :]


def _has_match(lift: Floats, unexplained: Floats) -> Floats:
    return (lift + unexplained > 1).astype(np.float32)
