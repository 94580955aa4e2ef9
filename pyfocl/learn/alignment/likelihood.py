"""The default bead score: how much likelier two passages are as a translation than by chance.

It adds the evidence of lengths, words, classes, bead shape and breaks. Every part is estimated
again from the previous alignment, so words gain weight as the lexicon grows.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log

import numpy as np

from pyfocl.learn.alignment.documents import BREAKS, PARAGRAPH, Document, Documents
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.lattice import Lattice, Shape, Step
from pyfocl.learn.alignment.lengths import Lengths
from pyfocl.learn.alignment.lexicon import Lexicon
from pyfocl.learn.alignment.matching import both_sides, spans
from pyfocl.learn.alignment.order import order_gains

_SHARES = {(1, 1): 0.8, (1, 2): 0.06, (2, 2): 0.015, (1, 3): 0.008, (2, 3): 0.002, (1, 4): 0.002}
_SHARES |= {(3, 3): 0.0005, (1, 5): 0.0005}
SHAPES = _SHARES | {(across, down): share for (down, across), share in _SHARES.items()}
SIZES = range(1, 6)
GAP, LONGER_GAP = 0.015, 0.4
PRIOR_BEADS = 30  # how many beads these starting values are worth

# Words are judged from both sides and are not independent, so they count for less than one.
WORD_WEIGHT, CLASS_WEIGHT, LENGTH_WEIGHT = 0.45, 0.2, 1.1
PARAGRAPHS_AGREE = 0.99
NEARLY = 0.25  # of the penalty, where a paragraph ends one sentence later on the other side
ACROSS_PARAGRAPHS = -4.0
STRETCH = 20  # beads on either side that show whether the documents are parallel there
PARALLEL = 5.0  # the log odds that they are, before looking
LUCK, SKIP = 0.5, 15.0  # what a bead gains by being picked from unrelated text, and by a gap
PLAUSIBLE = 1e-5  # the probability from which a bead's word order is looked at


class Likelihood:
    """Scores beads as log likelihood ratios."""

    longer_gap = log(LONGER_GAP)

    def __init__(self, documents: Sequence[Documents], words: Lexicon, classes: Lexicon) -> None:
        self.shapes: list[Shape] = list(SHAPES)
        self._documents, self._words, self._classes = documents, words, classes
        self._lengths = Lengths(documents)
        self.refit([[] for _ in documents])

    def refit(self, chains: Sequence[Sequence[Step]]) -> None:
        """Estimate shapes, gaps, lengths and breaks from an alignment of every document."""
        aligned = zip(self._documents, chains, strict=True)
        beads = [(pair, step) for pair, chain in aligned for step in chain if step.is_pair]
        seen = Counter((len(step.source), len(step.target)) for _, step in beads)
        total = len(beads) + PRIOR_BEADS
        self._priors = [log((seen[s] + PRIOR_BEADS * p) / total) for s, p in SHAPES.items()]
        gaps = sum(a.is_pair and not b.is_pair for chain in chains for a, b in pairwise(chain))
        self.gap = log((gaps / 2 + PRIOR_BEADS * GAP) / total)
        self._lengths.refit([(s.length(b.source), t.length(b.target)) for (s, t), b in beads])
        self._joins = (
            _joins([(source, step.source) for (source, _), step in beads]),
            _joins([(target, step.target) for (_, target), step in beads]),
        )

    def scores(self, pair: Documents, rows: Integers, columns: Integers) -> Floats:
        """Return [shape, row, column]: the log weight of the bead that ends at each cell."""
        source, target = pair
        ends, bags = (rows, columns), (source.words, target.words)
        total = WORD_WEIGHT * both_sides(bags, self._words.evidence, ends, self.shapes, _log_ratio)
        if len(source.classes.items) and len(target.classes.items):
            bags, evidence = (source.classes, target.classes), self._classes.evidence
            total += CLASS_WEIGHT * both_sides(bags, evidence, ends, self.shapes, _log_ratio)
        total += paragraph_scores(pair, rows, columns)
        sides = [{n: self._passages(pair[s], s, ends[s], n) for n in SIZES} for s in (0, 1)]
        for number, (down, across) in enumerate(self.shapes):
            (left, left_score), (right, right_score) = sides[0][down], sides[1][across]
            total[number] += LENGTH_WEIGHT * self._lengths.as_translation(left[:, None], right)
            total[number] += self._priors[number] + left_score[:, None] + right_score
        return total

    def refine(self, pair: Documents, lattice: Lattice) -> None:
        """Add the evidence of word order to the plausible beads."""
        cells, shapes = np.nonzero(lattice.probabilities().T > PLAUSIBLE)
        rows, columns = (axis[cells] for axis in lattice.band.points(0, lattice.band.rows))
        down, across = np.array(self.shapes)[shapes].T
        limits = np.column_stack([rows - down, rows, columns - across, columns])
        gains = order_gains((pair[0].words, pair[1].words), self._words.evidence, limits)
        lattice.scores[shapes, cells] += WORD_WEIGHT * gains

    def confidences(self, pair: Documents, steps: Sequence[Step]) -> list[float]:
        """Return the probability that each bead is right.

        The search finds some chain even in unrelated text, so a bead must also lie in a stretch
        whose beads, taken together, are likelier than the best that chance offers.
        """
        skips = [
            a.source.stop < b.source.start or a.target.stop < b.target.start
            for a, b in pairwise(steps)
        ]
        gains = (
            step.weight - LUCK - SKIP * skip
            for step, skip in zip(steps, [False, *skips], strict=False)
        )
        totals = np.cumsum([0, *gains])
        ends = np.minimum(np.arange(len(steps)) + STRETCH + 1, len(steps))
        odds = np.clip(spans(totals, ends, 2 * STRETCH + 1) + PARALLEL, -30, 30)
        return list((np.array([step.probability for step in steps]) / (1 + np.exp(-odds))).tolist())

    def _passages(
        self, document: Document, side: int, ends: Integers, size: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the length of each passage, and the part of a bead's score that it alone sets."""
        lengths = np.maximum(spans(document.offsets, ends, size), 1)
        inner = document.breaks[np.maximum(ends - np.arange(1, size)[:, None], 0)]
        chance = LENGTH_WEIGHT * self._lengths.by_chance(side, size, lengths) / 2
        return lengths, self._joins[side][inner].sum(0) - chance


def _log_ratio(lift: Floats, unexplained: Floats) -> Floats:
    return np.asarray(np.log(lift + unexplained))


def _joins(passages: Sequence[tuple[Document, range]]) -> np.ndarray:
    """Return how much each kind of break raises the log odds that a bead goes on past it."""
    inside, ends = np.zeros((2, len(BREAKS)))
    for document, sentences in passages:
        ends[document.breaks[sentences.stop]] += 1
        for position in sentences[1:]:
            inside[document.breaks[position]] += 1
    usual = (inside.sum() + 1) / (inside.sum() + ends.sum() + 10)
    odds = (inside + 10 * usual) / (ends + 10 * (1 - usual))
    joins: np.ndarray = np.log(odds * (1 - usual) / usual)
    joins[PARAGRAPH] += ACROSS_PARAGRAPHS
    return joins


def paragraph_scores(pair: Documents, rows: Integers, columns: Integers) -> np.ndarray:
    """Reward beads that end a paragraph on both sides, if the documents have about as many."""
    fewer, more = sorted(document.paragraph_rate for document in pair)
    if not fewer:
        return np.zeros((1, 1))
    left, right = pair[0].breaks[rows, None] == PARAGRAPH, pair[1].breaks[columns] == PARAGRAPH
    # Only two-sided beads are scored, and an untranslated sentence may yet end the paragraph.
    soon = [
        d.breaks.take(ends + 1, mode="clip") == PARAGRAPH
        for d, ends in zip(pair, (rows, columns), strict=True)
    ]
    nearly = (left & soon[1]) | (soon[0][:, None] & right)
    apart = log(1 - PARAGRAPHS_AGREE * fewer / more) * np.where(nearly, NEARLY, 1)
    return np.where(left & right, -log(more), (left ^ right) * apart)
