"""Where the search for a new clause starts."""

from collections.abc import Iterator

import numpy as np

from pyfocl.learn.selection.clauses import Clause
from pyfocl.learn.selection.coverage import Floats, Ints, Task

_SEEDS = 2
_HALVES = 2  # terms of a role that are tried as the first of a pair
_STUCK = 0.3  # the share of wrong answers at which pairs are worth the time


class Seeds:
    def __init__(self, task: Task, charge: float) -> None:
        self.task, self.charge = task, charge
        counts = np.arange(len(task) + 1)
        self._xlogx = counts * np.log2(np.maximum(counts, 1))

    def among(self, rows: Ints, banned: int) -> Iterator[Clause]:
        """Clauses that set one target, other than the banned one, apart from these rows."""
        for _, role, term in sorted(self._terms(rows, banned, self.charge))[:_SEEDS]:
            yield Clause.of(self.task, {role: (term,)})
        if len(rows) and np.bincount(self.task.labels[rows]).max() < (1 - _STUCK) * len(rows):
            for _, *literals in sorted(self._pairs(rows, banned))[:1]:
                yield Clause.of(self.task, literals)

    def _pairs(
        self, rows: Ints, banned: int
    ) -> Iterator[tuple[float, tuple[int, tuple[int]], tuple[int, tuple[int]]]]:
        """Two roles can decide together what neither hints at alone."""
        for number, role in enumerate(self.task.roles[:-1]):
            sizes = role.propagate(role.weigh(rows))
            for half in np.argsort(np.abs(2 * sizes - len(rows)), kind="stable")[:_HALVES].tolist():
                inside = rows[role.covered_rows([half])[rows]]
                if 0.1 * len(rows) <= len(inside) < len(rows):
                    for loss, other, term in self._terms(inside, banned, 2 * self.charge, number):
                        yield loss, (number, (half,)), (other, (term,))

    def _terms(
        self, rows: Ints, banned: int, least: float, after: int = -1
    ) -> Iterator[tuple[float, int, int]]:
        """Minus the gain, the role and the best term, for each role and target."""
        sizes = np.bincount(self.task.labels[rows], minlength=len(self.task.targets))
        present = np.flatnonzero(sizes)
        labels, wanted = (np.cumsum(sizes > 0) - 1)[self.task.labels[rows]], sizes[present]
        for number in range(after + 1, len(self.task.roles)) if len(present) > 1 else ():
            role = self.task.roles[number]
            cells = role.cell[rows] * len(present) + labels
            counters = np.bincount(cells, minlength=role.size * len(present))
            counts = role.propagate(counters.reshape(role.size, -1))
            inside = counts.sum(axis=1)
            # Only a target that is commoner inside the term than outside can be its conclusion.
            likelier = counts * len(rows) > inside[:, None] * wanted
            terms, targets = np.nonzero(likelier & (counts >= self.task.support))
            gains = self._gain(counts[terms, targets], inside[terms], wanted[targets], len(rows))
            for target in set(targets[gains > least].tolist()):
                if present[target] != banned:
                    best = int(np.where(targets == target, gains, 0).argmax())
                    yield -float(gains[best]), number, int(terms[best])

    def _gain(self, hits: Ints, inside: Ints, wanted: Ints, total: int) -> Floats:
        def bits(some: Ints, among: Ints | int) -> Floats:
            coded: Floats = self._xlogx[among] - self._xlogx[some] - self._xlogx[among - some]
            return coded

        return bits(wanted, total) - bits(hits, inside) - bits(wanted - hits, total - inside)
