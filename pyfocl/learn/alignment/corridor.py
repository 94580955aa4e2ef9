"""A rough alignment of blocks of sentences, which says where the exact search must look.

Blocks are compared by their rarer words, from large blocks to small. The chain of clear matches
steps over whatever only one document has, such as an untranslated chapter.
"""

import numpy as np
from scipy import sparse

from pyfocl.learn.alignment.band import Band
from pyfocl.learn.alignment.documents import Document
from pyfocl.learn.alignment.lexicon import Evidence

SMALLEST_BLOCK = 4
MOST_BLOCKS = 500  # at the top level, where every block meets every other
CLEAR = 1.5  # standard deviations by which a match must stand out
COMMON = 0.02  # stems above this share of the text say nothing about place
RUN = 5  # a match is believed among this many, in twice as many blocks
MARGIN, SLACK = 16, 60
SPARE_CELLS = 1_000_000


def corridor(source: Document, target: Document, evidence: Evidence) -> Band:
    """Return the band in which the alignment lies; `evidence` is about the target's words."""
    counts = target.words.matrix.sum(0)
    rare = (counts > 0) & (counts <= max(COMMON * counts.sum(), 3))
    weights = np.log(1 + target.size / np.maximum(counts, 1)) * rare
    translations = evidence.lift * (source.words.matrix.sum(0) / len(source.words.items))[:, None]
    left = source.words.matrix @ sparse.csr_array(translations)
    anchors: list[tuple[int, int]] = []
    block = SMALLEST_BLOCK
    while max(source.size, target.size) > block * MOST_BLOCKS:
        block *= 4
    slack = MOST_BLOCKS
    while block >= SMALLEST_BLOCK:
        rows, columns = _blocks(left, block, weights), _blocks(target.words.matrix, block, weights)
        points = [(i // block, j // block) for i, j in anchors]
        band = Band.around(
            [(0, 0), *points, (rows.shape[0] - 1, columns.shape[0] - 1)], MARGIN * 2, slack
        )
        matches = _in_runs(_chain(band, _similarities(band, rows, columns)))
        anchors = [(i * block, j * block) for i, j in matches]
        block, slack = block // 4, SLACK
    # Without anchors, the surplus of the longer document may lie anywhere.
    slack = SLACK + min(abs(source.size - target.size), SPARE_CELLS // source.size)
    return Band.around([(0, 0), *anchors, (source.size, target.size)], MARGIN, slack)


def _blocks(sentences: sparse.csr_array, size: int, weights: np.ndarray) -> sparse.csr_array:
    """Sum the rows in blocks, as unit vectors."""
    rows = np.arange(sentences.shape[0])
    sums = sparse.csr_array((np.ones(len(rows)), (rows // size, rows))) @ sentences
    vectors = sums.sqrt() * weights
    return sparse.csr_array(vectors / (np.sqrt((vectors * vectors).sum(1)) + 1e-9)[:, None])


def _similarities(band: Band, left: sparse.csr_array, right: sparse.csr_array) -> np.ndarray:
    """Return by how much each cell's cosine exceeds what is usual in its row."""
    cosines = np.zeros(band.size + 1)
    for rows, columns, cells in band.tiles():
        cosines[cells] = (left[rows] @ right[columns].T).toarray()
    cosines, widths = cosines[:-1], band.high - band.low
    mean = np.add.reduceat(cosines, band.starts[:-1]) / widths
    spread = np.sqrt(
        np.maximum(np.add.reduceat(cosines**2, band.starts[:-1]) / widths - mean**2, 0)
    )
    return np.asarray(cosines - np.repeat(mean + CLEAR * spread, widths) - 1e-6)


def _chain(band: Band, gains: np.ndarray) -> list[tuple[int, int]]:
    """Return the rising chain of cells with the greatest total gain."""
    best = np.zeros(band.columns + 1)  # best[j]: using the rows so far and the columns before j
    totals, taken, reached = np.zeros(band.size), np.zeros(band.size, bool), 0
    for row in range(band.rows):
        low, high = band.low[row], band.high[row]
        cells = slice(band.starts[row], band.starts[row + 1])
        best[reached : high + 1], reached = best[reached], high
        matched = best[low:high] + gains[cells]
        totals[cells] = np.maximum.accumulate(np.maximum(matched, best[low + 1 : high + 1]))
        taken[cells] = (matched == totals[cells]) & (gains[cells] > 0)
        best[low + 1 : high + 1] = totals[cells]
    chain, column = [], band.columns - 1
    for row in reversed(range(band.rows)):
        column = min(column, band.high[row] - 1)
        if column < band.low[row]:
            continue
        cells = slice(band.starts[row], band.starts[row] + column - band.low[row] + 1)
        found = np.flatnonzero(taken[cells] & (totals[cells] == totals[cells][-1]))
        if len(found):
            column = band.low[row] + found[-1] - 1
            chain.append((row, int(column) + 1))
    return chain[::-1]


def _in_runs(chain: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Drop stray matches: where documents share few words, they would mislead the search."""
    kept: set[tuple[int, int]] = set()
    for number, (first, last) in enumerate(zip(chain, chain[RUN - 1 :], strict=False)):
        if max(last[0] - first[0], last[1] - first[1]) < 2 * RUN:
            kept.update(chain[number : number + RUN])
    return sorted(kept)
