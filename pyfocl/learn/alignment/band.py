"""The part of the sentence-by-sentence table that is searched.

Cell (i, j) is the point after i source and j target sentences. Keeping a fixed number of cells a
row is what makes alignment linear in time and memory.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from pyfocl.learn.alignment.hmm import Integers

TILE_ROWS, TILE_COLUMNS = 32, 256


class Band:
    """Row i holds the columns from `low[i]` up to `high[i]`; cells are numbered row by row."""

    def __init__(self, low: Integers, high: Integers) -> None:
        self.low, self.high = low, high
        self.starts = np.concatenate([[0], np.cumsum(high - low)])
        self.size = int(self.starts[-1])
        self.rows, self.columns = len(low), int(high[-1])

    @classmethod
    def around(cls, points: Sequence[tuple[int, int]], margin: int, slack: int = 0) -> "Band":
        """Follow a rising line through points, from (0, 0) to the table's last cell.

        Between distant points the path is unknown, so there the band may widen by `slack`.
        """
        rows, columns = np.array(points).T
        every = np.arange(rows[-1] + 1)
        first, last = np.searchsorted(rows, every), np.searchsorted(rows, every, "right") - 1
        before, after = columns[np.minimum(first, last)], columns[np.maximum(first, last)]
        line = np.interp(every, rows, columns).astype(np.intp)
        on_point = first <= last
        low = np.where(on_point, before, np.maximum(before, line - slack))
        high = np.where(on_point, after, np.minimum(after, line + slack))
        low = low[np.maximum(every - margin // 2 - 1, 0)] - margin // 2
        high = high[np.minimum(every + margin // 2 + 1, rows[-1])] + margin // 2
        return cls(np.maximum(low, 0), np.minimum(high, columns[-1]) + 1)

    def reversed(self) -> "Band":
        """Return the band of both documents read backwards: cell k becomes the k-th last."""
        return Band(self.columns - self.high[::-1], self.columns - self.low[::-1])

    def cells(self, rows: Integers, columns: Integers) -> Integers:
        """Return the number of each cell, or -1 outside the band."""
        known = np.clip(rows, 0, self.rows - 1)
        inside = (rows == known) & (columns >= self.low[known]) & (columns < self.high[known])
        return np.where(inside, self.starts[known] + columns - self.low[known], -1)

    def shifted(
        self, down: Integers | int, across: Integers | int, top: int, bottom: int
    ) -> Integers:
        """Return `cells` for every cell in a range of rows, moved so far down and across.

        A moved row is a run of cells, so the band is looked up once a row.
        """
        low, high = self.low[top:bottom], self.high[top:bottom]
        rows = np.arange(top, bottom) + down
        known = np.clip(rows, 0, self.rows - 1)
        first, end = self.starts[known], np.where(rows == known, self.starts[known + 1], 0)
        offset = first - self.low[known] + low + across - self.starts[top:bottom]
        first, end, cells = (np.repeat(each, high - low, -1) for each in (first, end, offset))
        cells += np.arange(self.starts[top], self.starts[bottom])
        cells[(cells < first) | (cells >= end)] = -1
        return cells

    def points(self, top: int, bottom: int) -> tuple[Integers, Integers]:
        """Return the row and the column of every cell in a range of rows."""
        rows = np.repeat(np.arange(top, bottom), self.high[top:bottom] - self.low[top:bottom])
        cells = np.arange(self.starts[top], self.starts[bottom])
        return rows, cells - self.starts[rows] + self.low[rows]

    def tiles(self) -> Iterator[tuple[Integers, Integers, Integers]]:
        """Cover the band with small rectangles: their rows, columns and cell numbers."""
        for top in range(0, self.rows, TILE_ROWS):
            rows = np.arange(top, min(top + TILE_ROWS, self.rows))
            end = self.high[rows[-1]]
            for left in range(self.low[top], end, TILE_COLUMNS):
                columns = np.arange(left, min(left + TILE_COLUMNS, end))
                yield rows, columns, self.cells(rows[:, None], columns)
