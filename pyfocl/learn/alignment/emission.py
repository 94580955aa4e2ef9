"""How likely a word is as the translation of another, estimated from expected link counts.

Two things make this work on a few hundred pairs. A form's counts are smoothed with those of its
stems, so a rare inflection borrows from its relatives. And a sentence is judged by the counts of
the other sentences only, so a rare word cannot vouch for its own links and collect its neighbours.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pyfocl.learn.alignment.corpus import END, FIRST_WORD, PADDING, START, Corpus
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.spelling import stem

STEM_LETTERS = 4
STEM_SMOOTHING = 1.5  # weight, in links, of a word's plain frequency beside its stem's counts
FORM_SMOOTHING = 6.0  # weight of the stem's estimate beside the form's counts
KNOWN = 1.0  # links credited to a cognate or dictionary entry in advance


def _sums(groups: Integers, values: Floats | Integers, size: int = 0) -> Floats:
    return np.bincount(groups, values, size).astype(np.float32)


@dataclass
class Stems:
    """The stem of each word of each side, and the stem pair of each word pair."""

    of_word: tuple[Integers, Integers]
    of_pair: Integers
    known: Floats  # for each word pair, the links credited in advance to its stems

    @classmethod
    def build(cls, corpus: Corpus, dictionary: Iterable[tuple[str, str]]) -> "Stems":
        numbers: dict[str, int] = {}

        def number(word: str) -> int:
            return numbers.setdefault(stem(word, STEM_LETTERS), FIRST_WORD + len(numbers))

        left, right = (
            np.array([*range(FIRST_WORD), *map(number, side.words[FIRST_WORD:])])
            for side in corpus.sides
        )
        entries = [(number(word), number(translation)) for word, translation in dictionary]
        size = FIRST_WORD + len(numbers)
        sources, targets = left[corpus.word_pairs[0]], right[corpus.word_pairs[1]]
        keys = sources * size + targets
        known = (sources == targets) | np.isin(keys, [s * size + t for s, t in entries])
        of_pair = np.unique(keys, return_inverse=True)[1]
        return cls((left, right), of_pair, (KNOWN * known).astype(np.float32))


class Emission:
    """The probability of one side's words given the other's; `side` is 0 for the source."""

    def __init__(self, corpus: Corpus, stems: Stems, side: int) -> None:
        self._stems = stems
        self._word, self._given = corpus.word_pairs[side], corpus.word_pairs[1 - side]
        self._given_stem = stems.of_word[1 - side]
        counts, word_stem = corpus.sides[side].counts, stems.of_word[side]
        stem_counts = _sums(word_stem, counts)[word_stem]
        self._frequency = (counts / counts[FIRST_WORD:].sum()).astype(np.float32)
        self._real = (self._word >= FIRST_WORD) & (self._given >= FIRST_WORD)
        # Each form's share of its stem, and each stem's share of the text.
        share = (counts / np.maximum(stem_counts, 1)).astype(np.float32)[self._word]
        prior = STEM_SMOOTHING * self._frequency[self._word] + stems.known * share
        marks = (self._word == self._given) & np.isin(self._word, (START, END))
        # One row for each word pair, so that a cell costs one read from memory. The columns are
        # the links of its forms and of its stems, its share, and its prior.
        self._pairs = np.zeros((len(share), 4), np.float32)
        self._pairs[:, 2], self._pairs[:, 3] = share, np.where(self._real, prior, marks)
        self.update(np.zeros(len(self._word), np.float32), np.zeros(len(counts), np.float32))

    def update(self, links: Floats, unlinked: Floats) -> None:
        """Take the expected links of each word pair, and how often each word had none."""
        self.links = links * self._real
        of_pair = self._stems.of_pair
        _, _, share, prior = self._pairs.T
        self._pairs[:, 0] = self.links
        self._pairs[:, 1] = _sums(of_pair, self.links)[of_pair] * share + prior
        self._total = _sums(self._given, self.links)
        self._stem_total = _sums(self._given_stem, self._total)[self._given_stem]
        words = unlinked[FIRST_WORD:].sum()
        self.empty = ((unlinked + 100 * self._frequency) / (words + 100)).astype(np.float32)
        self.empty[[PADDING, START, END]] = 10, 0, 0  # padding is skipped at no cost

    def of(self, cells: Integers, given: Integers, own: Floats) -> Floats:
        """Return probabilities [word, sentence, position], leaving out the links in `own`."""
        own_total = own.sum(0)
        total = np.maximum(self._total[given] - own_total, 0) + FORM_SMOOTHING
        stem_total = np.maximum(self._stem_total[given] - own_total, 0) + STEM_SMOOTHING
        links, stem_links, share, prior = np.moveaxis(self._pairs.take(cells, 0), -1, 0)
        estimate: Floats = np.maximum(stem_links - own * share, prior)
        estimate *= FORM_SMOOTHING / stem_total
        estimate += np.maximum(links - own, 0)
        estimate /= total
        return estimate
