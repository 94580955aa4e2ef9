"""Forward-backward for the word alignment model of Vogel, Ney and Tillmann, on whole batches.

Arrays are indexed [word, sentence, position]: each word of one side is emitted by a position of
the other, or by the empty word, which remembers the last position. Both sides begin and end with
a boundary mark.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.intp]

REACH = 8  # longer jumps share one weight in each direction
EMPTY = 0.1  # prior probability that a word translates nothing
TINY = np.float32(1e-30)


class Posterior(NamedTuple):
    """The probability of each link, and the expected count of each jump width."""

    links: Floats
    jumps: Floats


def even_jumps() -> Floats:
    """Return jump weights with a slight preference for the next word."""
    return np.array([1 / (2 + abs(width - 1)) for width in range(-REACH, REACH + 1)], np.float32)


def unordered(emission: Floats, empty: Floats, lengths: Integers) -> Posterior:
    """Return link probabilities when every position is equally likely (IBM model 1)."""
    total = emission.sum(2) + empty * (EMPTY * lengths).astype(np.float32) + TINY
    return Posterior(emission / total[:, :, None], np.zeros(2 * REACH + 1, np.float32))


def ordered(emission: Floats, empty: Floats, lengths: Integers, jumps: Floats) -> Posterior:
    """Return link probabilities when a word's position depends on that of the word before."""
    words, sentences, size = emission.shape
    positions = np.arange(size)
    width = positions[None, :] - positions[:, None]
    bucket = np.clip(width, -REACH, REACH) + REACH
    # Far jumps divide their weight, or they would outweigh the near ones in a long sentence.
    move = (jumps[bucket] / np.maximum(np.abs(width) - REACH + 1, 1)).astype(np.float32)
    inside = (positions < lengths[:, None]).astype(np.float32)
    leave = (1 - EMPTY) / (inside @ move.T)
    stay = (EMPTY * empty)[:, :, None]

    linked = np.zeros_like(emission)
    reached = np.zeros_like(emission)
    scale = np.ones((words, sentences, 1), np.float32)
    reached[0, :, 0] = 1
    for word in range(1, words):
        linked[word] = ((reached[word - 1] * leave) @ move) * emission[word]
        state = linked[word] + reached[word - 1] * stay[word]
        scale[word] = 1 / (state.sum(1, keepdims=True) + TINY)
        reached[word] = state * scale[word]

    ahead = np.ones((sentences, size), np.float32)
    used = np.zeros((size, size), np.float32)
    for word in range(words - 1, 0, -1):
        ahead *= scale[word]
        linked[word] *= ahead
        arrive = ahead * emission[word]
        used += (reached[word - 1] * leave).T @ arrive
        ahead = (arrive @ move.T) * leave + ahead * stay[word]
    counts = np.bincount(bucket.ravel(), (used * move).ravel(), 2 * REACH + 1)
    return Posterior(linked, counts.astype(np.float32))
