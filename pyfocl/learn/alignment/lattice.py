"""Dynamic programming over beads: the best chain, and the probability of each of its beads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyfocl.learn.alignment.band import TILE_ROWS, Band
from pyfocl.learn.alignment.hmm import Floats, Integers

Shape = tuple[int, int]  # how many source and target sentences a bead has
Totals = NDArray[np.float64]
PAIRED, SOURCE_ONLY, TARGET_ONLY, EITHER = range(4)  # how a chain ends


class Step(NamedTuple):
    """A bead as ranges of sentence positions."""

    source: range
    target: range
    weight: float = 0.0
    probability: float = 0.0

    @property
    def is_pair(self) -> bool:
        return bool(self.source and self.target)


@dataclass
class Lattice:
    """`scores[shape, cell]` is the log weight of the two-sided bead that ends at a cell.

    A run of untranslated sentences weighs `gap` for its first and `longer_gap` for each further
    one, so that a missing chapter costs little more than its length.
    """

    band: Band
    shapes: list[Shape]
    scores: Floats
    gap: float
    longer_gap: float

    def best_chain(self) -> list[Step]:
        """Return the beads of the best alignment; one-sided ones have probability 0."""
        shares = self.probabilities()
        return [
            Step(source, target, float(self.scores[shape, cell]), float(shares[shape, cell]))
            if source and target
            else Step(source, target)
            for source, target, shape, cell in self._trace(self._sweep(np.maximum))
        ]

    def probabilities(self) -> Floats:
        """Return [shape, cell]: the share of all chains' weight that passes through each bead."""
        before = self._sweep(np.logaddexp)[EITHER].copy()
        after = self._reversed()._sweep(np.logaddexp)[EITHER, -2::-1] - before[-2]
        shares = np.empty_like(self.scores)
        for number, (down, across) in enumerate(self.shapes):
            start = before[self.band.shifted(-down, -across, 0, self.band.rows)]
            shares[number] = np.exp(np.minimum(start + self.scores[number] + after, 0))
        return shares

    def _sweep(self, add: np.ufunc) -> Totals:
        """Combine all chains that reach each cell. One more cell stands for "outside"."""
        band = self.band
        totals = np.full((4, band.size + 1), -np.inf)
        paired, source_only, target_only, either = totals
        ramp = self.longer_gap * np.arange(band.columns)
        for start, end, origins in self._rows():
            row, above, slope = slice(start, end), origins[-1], ramp[: end - start - 1]
            paired[row] = add.reduce(either[origins[:-1]] + self.scores[:, row])
            paired[0] = 0
            source_only[row] = add(paired[above] + self.gap, source_only[above] + self.longer_gap)
            entered = add(paired[row], source_only[row])
            target_only[start + 1 : end] = add.accumulate(entered[:-1] - slope) + slope + self.gap
            either[row] = add(entered, target_only[row])
        return totals

    def _rows(self) -> Iterator[tuple[int, int, Integers]]:
        """Give each row's range of cells, and where each shape, then a 1-0 bead, starts from."""
        down, across = np.array([*self.shapes, (1, 0)]).T[:, :, None]
        for top in range(0, self.band.rows, TILE_ROWS):
            bottom = min(top + TILE_ROWS, self.band.rows)
            origins = self.band.shifted(-down, -across, top, bottom)
            edges = self.band.starts[top : bottom + 1].tolist()
            for start, end in pairwise(edges):
                yield start, end, origins[:, start - edges[0] : end - edges[0]]

    def _trace(self, totals: Totals) -> list[tuple[range, range, int, int]]:
        """Walk back along the best chain; give each bead's shape number and last cell."""
        down, across = np.array([*self.shapes, (1, 0), (0, 1)]).T
        row, column, cell = self.band.rows - 1, self.band.columns - 1, self.band.size - 1
        state, chain = totals[:EITHER, cell].argmax(), []
        while cell:
            origins = self.band.cells(row - down, column - across)
            if state == PAIRED:
                move = int((totals[EITHER, origins[:-2]] + self.scores[:, cell]).argmax())
                weights = [0.0, 0.0, 0.0]
            elif state == SOURCE_ONLY:
                move, weights = -2, [self.gap, self.longer_gap, -np.inf]
            else:
                move, weights = -1, [self.gap, self.gap, self.longer_gap]
            origin = int(origins[move])
            source, target = range(row - down[move], row), range(column - across[move], column)
            chain.append((source, target, max(move, 0), cell))
            row, column, cell = source.start, target.start, origin
            state = (totals[:EITHER, cell] + weights).argmax()
        return chain[::-1]

    def _reversed(self) -> "Lattice":
        scores = np.empty_like(self.scores)
        for number, (down, across) in enumerate(self.shapes):
            ends = self.band.shifted(down, across, 0, self.band.rows)
            scores[number, ::-1] = self.scores[number, ends]
        return Lattice(self.band.reversed(), self.shapes, scores, self.gap, self.longer_gap)
