"""Sums over the words of every candidate bead in a tile of the search band."""

from collections.abc import Callable, Sequence

import numpy as np

from pyfocl.learn.alignment.documents import Bags
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.lattice import Shape
from pyfocl.learn.alignment.lexicon import Evidence

# From each word's mean lift over the other side, and its chance of being unexplained, its value.
WordValue = Callable[[Floats, Floats], Floats]


def spans(totals: np.ndarray, ends: Integers, size: int) -> np.ndarray:
    """Return, from running totals, the sum over the `size` items before each end."""
    return np.asarray(totals[ends] - totals[np.maximum(ends - size, 0)])


def both_sides(
    bags: tuple[Bags, Bags],
    evidence: tuple[Evidence, Evidence],
    ends: tuple[Integers, Integers],
    shapes: Sequence[Shape],
    value: WordValue,
) -> Floats:
    """Return [shape, row, column]: the total value of the words on both sides of each bead."""
    turned = [(across, down) for down, across in shapes]
    of_source = _one_side(bags[1], bags[0], evidence[0], ends[1], ends[0], turned, value)
    of_target = _one_side(bags[0], bags[1], evidence[1], ends[0], ends[1], shapes, value)
    return of_target + of_source.transpose(0, 2, 1)


def _one_side(
    others: Bags,
    judged: Bags,
    evidence: Evidence,
    rows: Integers,
    columns: Integers,
    shapes: Sequence[Shape],
    value: WordValue,
) -> Floats:
    longest = max(map(max, shapes))
    top, left = max(rows[0] - longest, 0), max(columns[0] - longest, 0)
    starts = judged.starts[left : columns[-1] + 1]
    words, where = np.unique(judged.items[starts[0] : starts[-1]], return_inverse=True)
    lifts = (others.matrix[top : rows[-1]] @ evidence.lift)[:, words].toarray()
    # in_sentences[word, k]: its count in the tile's first k sentences
    sentence = np.repeat(np.arange(1, len(starts)), np.diff(starts))
    counts = np.bincount(where * len(starts) + sentence, minlength=len(words) * len(starts))
    in_sentences = counts.reshape(len(words), len(starts)).cumsum(1, np.float32)
    lift, totals = np.zeros((len(rows), len(words)), np.float32), {}
    lifts = np.vstack([np.zeros((longest, len(words)), np.float32), lifts])
    for size in range(1, longest + 1):
        lift += lifts[rows - top + longest - size]
        mean = lift / np.maximum(spans(others.starts, rows, size), 1).astype(np.float32)[:, None]
        totals[size] = (value(mean, evidence.unexplained[words]) @ in_sentences).T
    return np.stack([spans(totals[down], columns - left, across).T for down, across in shapes])
