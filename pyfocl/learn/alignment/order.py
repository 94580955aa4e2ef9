"""Word order as evidence for a bead.

The search compares bags of words, which dilutes the matches in a bead of several sentences. Its
few plausible beads are therefore judged again, expecting a word near the same place on both sides.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from pyfocl.learn.alignment.documents import Bags
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.lexicon import Evidence

MOST_WORDS = 300  # longer beads are judged as bags of words alone
DRIFT = 8.0  # by how many words a translation typically moves
ANYWHERE = 0.2  # the share of words that move freely


def order_gains(
    bags: tuple[Bags, Bags], evidence: tuple[Evidence, Evidence], limits: Integers
) -> Floats:
    """Return how much order adds to the log likelihood of each bead.

    A row of `limits` is a bead's first and last source break, then its target's.
    """
    places = np.hstack([bags[0].starts[limits[:, :2]], bags[1].starts[limits[:, 2:]]])
    gains = np.zeros(len(places), np.float32)
    short = np.flatnonzero((places[:, 1::2] - places[:, ::2]).max(1, initial=0) <= MOST_WORDS)
    # Neighbours share one look-up of word pairs.
    areas: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for bead, area in zip(
        short.tolist(), (places[short, 1::2] // MOST_WORDS).tolist(), strict=True
    ):
        areas[tuple(area)].append(bead)
    for beads in areas.values():
        gains[beads] = _neighbours(bags, evidence, places[beads])
    return gains


def _neighbours(
    bags: tuple[Bags, Bags], evidence: tuple[Evidence, Evidence], places: Integers
) -> list[float]:
    top, _, left, _ = places.min(0)
    _, bottom, _, right = places.max(0)
    source, target = bags[0].items[top:bottom], bags[1].items[left:right]
    of_source = evidence[0].lift[target][:, source].toarray()
    of_target = evidence[1].lift[source][:, target].toarray()
    source_alone, target_alone = evidence[0].unexplained[source], evidence[1].unexplained[target]
    return [
        _gain(of_source[c:d, a:b], source_alone[a:b])
        + _gain(of_target[a:b, c:d], target_alone[c:d])
        for a, b, c, d in (places - [top, top, left, left]).tolist()
    ]


def _gain(lift: Floats, unexplained: Floats) -> float:
    ordered = (lift * _nearness(*lift.shape)).sum(0) + unexplained
    return float(np.log(ordered / (lift.sum(0) / len(lift) + unexplained)).sum())


@lru_cache(maxsize=2000)
def _nearness(others: int, words: int) -> Floats:
    """Return [other, word]: the probability that a word comes from each place."""
    places = [(np.arange(size, dtype=np.float32) + 0.5) / size for size in (others, words)]
    near = np.exp(-np.abs(places[0][:, None] - places[1]) * ((others + words) / 2 / DRIFT))
    return np.asarray((1 - ANYWHERE) * near / near.sum(0) + ANYWHERE / others)
