"""Sentence pairs as padded arrays of word numbers, in batches of similar length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from pyfocl.learn.alignment.hmm import Integers

PADDING, START, END = range(3)
FIRST_WORD = 3
BATCH_CELLS = 150_000  # small enough to stay in the processor's cache


class Side:
    """One language's sentences, each between two boundary marks."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        words = list(dict.fromkeys(chain.from_iterable(sentences)))
        number = {word: n for n, word in enumerate(words, FIRST_WORD)}
        self.words = [""] * FIRST_WORD + words
        self.lengths: Integers = np.array([len(sentence) + 2 for sentence in sentences], np.intp)
        self._starts = np.cumsum(self.lengths) - self.lengths
        marked = ((START, *map(number.__getitem__, sentence), END) for sentence in sentences)
        self._text = np.fromiter(chain.from_iterable(marked), np.intp)
        self.counts = np.bincount(self._text, minlength=len(self.words))

    def padded(self, rows: Integers) -> Integers:
        """Return the given sentences as an array [position, sentence]."""
        positions = np.arange(self.lengths[rows].max())[:, None]
        words = self._text.take(self._starts[rows] + positions, mode="clip")
        return np.where(positions < self.lengths[rows], words, PADDING)


@dataclass
class Batch:
    """Pairs of similar length. `cells` numbers each word pair: [source, sentence, target]."""

    rows: Integers
    words: tuple[Integers, Integers]
    cells: Integers


class Corpus:
    """Both sides, and every pair of words that share a sentence pair."""

    def __init__(self, pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> None:
        self.sides = source, target = Side([s for s, _ in pairs]), Side([t for _, t in pairs])
        size = len(target.words)
        self.batches, found = [], []
        for rows in self._similar_rows():
            left, right = source.padded(rows), target.padded(rows)
            keys = left[:, :, None] * size + right.T[None]
            distinct, cells = np.unique(keys, return_inverse=True)
            found.append(distinct)
            self.batches.append(Batch(rows, (left, right), cells.reshape(keys.shape)))
        everything, numbers = np.unique(np.concatenate(found), return_inverse=True)
        starts = np.cumsum([0, *map(len, found)])
        for batch, start in zip(self.batches, starts, strict=False):
            batch.cells = numbers[start + batch.cells]
        self.word_pairs: tuple[Integers, Integers] = np.divmod(everything, size)

    def _similar_rows(self) -> Iterator[Integers]:
        left, right = (side.lengths for side in self.sides)
        # With few pairs, padding costs less than many small batches do.
        steps = 5 if len(left) > 4000 else 2.5
        group = (np.log(left) * steps).astype(int) * 1000 + (np.log(right) * steps).astype(int)
        for value in np.unique(group):
            rows = np.flatnonzero(group == value)
            cells = len(rows) * left[rows].max() * right[rows].max()
            yield from np.array_split(rows, min(len(rows), 1 + cells // BATCH_CELLS))
