"""Clustering items by the contexts that they occur in, as a mixture of multinomials.

Ward's method on the leading singular vectors gives too many clusters, EM sharpens them, and
the most alike are then merged one pair at a time. Held-out occurrences say where to stop; the
merges above that point become the broader categories.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from scipy.sparse.linalg import svds
from scipy.special import softmax, xlogy

from pyfocl.learn.selection.coverage import Floats, Ints

Matrix = Any  # a SciPy sparse array
_SEED_ITEMS = 3000  # Ward's method needs memory for every pair, so it sees only the commonest
_MOST_CLUSTERS = 160
_DIMENSIONS = 50
_SMOOTHING = 10.0  # occurrences, spread as in the whole table
_HELD_OUT = 0.15
_STEPS = 8
_STRANGERS = 0.2  # how much the whole table weighs beside an item's relatives
_SLACK = 1.4  # rules can join clusters that are too fine, but cannot split coarse ones


@dataclass(frozen=True)
class Clustering:
    """Each item's cluster, and merges that number new nodes from `size` up."""

    labels: Ints
    size: int
    merges: list[tuple[int, int]]


def cluster(counts: Matrix, kin: Matrix | None = None, seed: int = 0) -> Clustering | None:
    """Cluster the rows of an items-by-contexts table; None if they show no groups.

    `kin` is items by known categories, and makes relatives likelier to share a cluster.
    """
    if min(counts.shape) < 3:
        return None
    held = counts.copy()
    held.data = np.random.default_rng(seed).binomial(counts.data.astype(int), _HELD_OUT) * 1.0
    rough = _best_level(_Mixture(counts - held, kin), held, seed)
    if rough.shape[1] < 2:
        return None
    mixture = _Mixture(counts, kin)
    shares = mixture.refine(rough)
    labels = np.unique(shares.argmax(axis=1), return_inverse=True)[1]
    size = int(labels.max()) + 1
    return Clustering(labels, size, _merges(mixture.profiles(np.eye(size)[labels])))


class _Mixture:
    def __init__(self, counts: Matrix, kin: Matrix | None) -> None:
        self.counts, self.kin = counts, kin
        totals = counts.sum(axis=0) + 0.5
        self.background = totals / totals.sum()

    def profiles(self, shares: Floats) -> Floats:
        """Clusters by contexts."""
        counted: Floats = (self.counts.T @ shares).T
        return counted

    def rates(self, shares: Floats) -> Floats:
        smoothed = self.profiles(shares) + _SMOOTHING * self.background
        rates: Floats = smoothed / smoothed.sum(axis=1, keepdims=True)
        return rates

    def refine(self, shares: Floats, steps: int = _STEPS) -> Floats:
        for _ in range(steps):
            shares = softmax(self._evidence(shares) + np.log(self._prior(shares)), axis=1)
            shares = shares[:, shares.sum(axis=0) > 0.3]
        return shares

    def _evidence(self, shares: Floats) -> Floats:
        """Log likelihoods. An item is left out of its own cluster, or it would never move."""
        smoothed = self.profiles(shares) + _SMOOTHING * self.background
        sizes, totals = smoothed.sum(axis=1), self.counts.sum(axis=1)
        evidence: Floats = self.counts @ np.log(smoothed / sizes[:, None]).T
        own, share, cells = shares.argmax(axis=1), shares.max(axis=1), self.counts.tocoo()
        rest = smoothed[own[cells.row], cells.col] - share[cells.row] * cells.data
        logs = np.bincount(cells.row, cells.data * np.log(rest), len(own))
        evidence[np.arange(len(own)), own] = logs - totals * np.log(sizes[own] - share * totals)
        return evidence

    def _prior(self, shares: Floats) -> Floats:
        overall: Floats = shares.mean(axis=0)
        if self.kin is None:
            return overall
        own = self.kin.power(2).sum(axis=1)[:, None] * shares
        relatives = np.maximum(self.kin @ (self.kin.T @ shares) - own, 0)
        prior: Floats = relatives + _STRANGERS * overall
        return prior


def _initial(counts: Matrix, seed: int) -> Floats:
    totals = counts.sum(axis=1)
    chosen = np.argsort(-totals, kind="stable")[:_SEED_ITEMS]
    roots = csr_array(counts[chosen] / np.maximum(totals[chosen], 1)[:, None]).sqrt()
    start = np.random.default_rng(seed).normal(size=min(roots.shape))
    left, strength, _ = svds(roots, min(_DIMENSIONS, min(roots.shape) - 1), v0=start)
    size = min(_MOST_CLUSTERS, max(2, len(chosen) // 3))
    labels = fcluster(linkage((left * strength).round(9), "ward"), size, "maxclust") - 1
    shares = np.zeros((len(totals), labels.max() + 1))
    shares[chosen, labels] = 1
    return shares


def _merges(profiles: Floats) -> list[tuple[int, int]]:
    """Join the two clusters whose union loses the least likelihood, until one is left."""

    def fit(counts: Floats) -> Floats:
        totals = counts.sum(axis=-1)
        fitted: Floats = xlogy(counts, counts).sum(axis=-1) - xlogy(totals, totals)
        return fitted

    size, profiles = len(profiles), profiles.copy()
    fits, names, alive = fit(profiles), list(range(size)), np.ones(size, bool)
    losses = np.full((size, size), np.inf)

    def price(one: int, others: Ints) -> None:
        loss = fits[one] + fits[others] - fit(profiles[one] + profiles[others])
        losses[one, others] = losses[others, one] = loss

    for one in range(size):
        price(one, np.arange(one))
    merges = []
    for name in range(size, 2 * size - 1):
        kept, gone = divmod(int(losses.argmin()), size)
        merges.append((names[kept], names[gone]))
        profiles[kept] += profiles[gone]
        fits[kept], names[kept], alive[gone] = fit(profiles[kept]), name, False
        losses[gone] = losses[:, gone] = np.inf
        price(kept, np.flatnonzero(alive & (np.arange(size) != kept)))
    return merges


def _merged(shares: Floats, merges: list[tuple[int, int]], size: int) -> Floats:
    columns = dict(enumerate(shares.T))
    start = shares.shape[1]
    for name, (one, other) in enumerate(merges[: max(start - size, 0)], start):
        columns[name] = columns.pop(one) + columns.pop(other)
    return np.stack(list(columns.values()), axis=1)


def _best_level(mixture: _Mixture, held: Matrix, seed: int) -> Floats:
    """Items' shares in the number of clusters that best predicts the held-out occurrences."""
    shares = mixture.refine(_initial(mixture.counts, seed))
    merges = _merges(mixture.profiles(shares))

    def score(size: int) -> float:
        merged = _merged(shares, merges, size)
        return float(((held @ np.log(mixture.rates(merged)).T) * merged).sum())

    sizes = np.unique(np.geomspace(1, shares.shape[1], 24).astype(int)).tolist()
    return _merged(shares, merges, int(max(sizes, key=score) * _SLACK))
