"""Back-off to similar examples, for frames that no rule decides.

Each example votes for its target through the words and categories that it shares with a new
frame. Ridge regression sets the examples' weights, so that a crowd of repeats does not drown one
close example. The votes are then summed by category, which keeps look-up independent of the
number of examples.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pyfocl.learn.selection.coverage import Closure, Floats, Ints, Rows, renumbered
from pyfocl.model.selection import Vote

Matrix = Any  # a SciPy sparse array

# How much a shared feature counts; prolog/pyfocl/votes.pl applies the same ratios.
PRESENT, WORD, FIRST_SENSE, OTHER_SENSE = 4, 6, 2, 1
_STEPS = 40
_SCALE = 10_000  # votes are stored as whole numbers
_LEAST = 3000  # over the ridge; a weaker vote almost never changes an answer


class Features:
    """What each word has to share: itself, its categories, and being there at all."""

    def __init__(self, words: list[str], every: Closure, first: Closure) -> None:
        from scipy.sparse import csr_array  # only noisy data gets this far

        self.names = [*every.names, ""]
        everyone = np.arange(len(words))
        word, category = every.pairs(everyone)
        first_word, first_category = first.pairs(everyone)
        translated = np.array([every.numbers[name] for name in first.names], np.intp)[
            first_category
        ]
        size = len(self.names)
        is_first = np.isin(word * size + category, first_word * size + translated)
        weight = np.where(is_first, FIRST_SENSE, OTHER_SENSE)
        weight[every.starts[1:]] = WORD
        cells = np.r_[word, everyone[1:]], np.r_[category, np.full(len(words) - 1, size - 1)]
        values = np.r_[weight, np.full(len(words) - 1, PRESENT)].astype(float)
        self.matrix = csr_array((values, cells), shape=(len(words), size))

    def of(self, rows: Rows) -> Matrix:
        """Rows by (role, feature)."""
        from scipy.sparse import hstack

        return hstack([self.matrix[words] for words in rows.words], format="csr")


@dataclass(frozen=True)
class Votes:
    """One head's votes."""

    targets: Ints
    prior: Ints  # by target
    features: Ints  # role × the number of features + feature
    weights: Ints  # features × targets

    def choose(self, matrix: Matrix) -> Ints:
        totals = matrix[:, self.features] @ self.weights + self.prior
        chosen: Ints = self.targets[totals.argmax(axis=1)]
        return chosen

    def named(self, rows: Rows, features: Features) -> list[Vote]:
        head = rows.head_names[rows.heads[0]]
        targets = [rows.target_names[target] for target in self.targets]
        votes = [Vote(head, "", "", dict(zip(targets, self.prior.tolist(), strict=True)))]
        for feature, weights in zip(self.features.tolist(), self.weights.tolist(), strict=True):
            role, name = divmod(feature, len(features.names))
            cast = {target: n for target, n in zip(targets, weights, strict=True) if n}
            votes.append(Vote(head, rows.role_names[role], features.names[name], cast))
        return votes


def learn_votes(rows: Rows, features: Features, ridge: float) -> Votes:
    targets, labels = renumbered(rows.targets, len(rows.target_names))
    matrix = features.of(rows)
    used = np.unique(matrix.indices)
    wanted = np.eye(len(targets))[labels]
    prior = wanted.mean(axis=0)
    weights = np.rint(_ridge(matrix[:, used], wanted - prior, ridge) * _SCALE).astype(np.intp)
    # Only differences between targets matter, so the usual vote of each feature becomes zero.
    weights -= np.median(weights, axis=1, keepdims=True).astype(np.intp)
    weights[np.abs(weights) < _LEAST / ridge] = 0
    kept = weights.any(axis=1)
    return Votes(targets, np.rint(prior * _SCALE).astype(np.intp), used[kept], weights[kept])


def _ridge(matrix: Matrix, wanted: Floats, ridge: float) -> Floats:
    """Conjugate gradients for every target at once; SciPy's solvers take one at a time."""
    transposed = matrix.T.tocsr()
    diagonal = transposed.power(2).sum(axis=1)[:, None] + ridge
    residual = transposed @ wanted
    weights, direction, last = np.zeros_like(residual), 0.0, 1.0
    for _ in range(_STEPS):
        scaled = residual / diagonal
        size = (residual * scaled).sum(axis=0) + 1e-30
        if size.max() < 1e-3:
            break
        direction = scaled + direction * (size / last)
        bent = transposed @ (matrix @ direction) + ridge * direction
        step = size / ((direction * bent).sum(axis=0) + 1e-30)
        weights += step * direction
        residual -= step * bent
        last = size
    solved: Floats = weights
    return solved
