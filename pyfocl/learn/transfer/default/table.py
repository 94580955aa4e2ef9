"""Counting candidate rules, and describing each by the features that its cost is made from."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from pyfocl.learn.transfer.default.aligned import AlignedCorpus
from pyfocl.learn.transfer.default.extraction import (
    LONGEST_PHRASE,
    SPANS,
    Extractor,
    Found,
    is_slot,
    symbols,
)
from pyfocl.learn.workers import Workers
from pyfocl.model.tokens import key

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

COUNTED = ("forward", "backward", "rarity", "once", "doubt", "guard")
WORDED = (
    *("words_forward", "words_backward", "rule", "written", "spans"),
    *("swap", "dropped", "added", "edge", "letters"),
)
FEATURES = COUNTED + WORDED
MOST_TARGETS = 8  # for one source pattern
_DISCOUNT = 0.6


@dataclass(frozen=True)
class Candidates:
    """Rules by their number in the table, as some of the pairs support them."""

    numbers: Integers
    features: Floats
    right: Integers  # pairs that show the rule
    count: Integers  # pairs that its source pattern was found in
    guard: Integers  # its place among the guarded rules, or -1

    def take(self, chosen: NDArray[np.bool_] | Integers) -> "Candidates":
        return Candidates(*(values[chosen] for values in vars(self).values()))


class RuleTable:
    """Every rule that the pairs show, and which pairs show it."""

    def __init__(self, corpus: AlignedCorpus, workers: Workers) -> None:
        self.corpus = corpus
        numbers: dict[Found, int] = {}
        shown, widths, uses, sizes, minimal = (array("i") for _ in range(5))
        for pair in workers.track(corpus.pairs, len(corpus.pairs), "Cutting rules"):
            extractor = Extractor(pair)
            shown.extend([numbers.setdefault(found, len(numbers)) for found in extractor.found])
            widths.extend(extractor.found.values())
            for found, *places in extractor.uses:
                uses.extend((len(sizes), numbers[found], *places))
            sizes.append(len(extractor.found))
            minimal.extend(numbers[found] for found in extractor.minimal)
        self.found = list(numbers)
        # Pair, rule, and the positions before and after it, and first and last in its slot.
        self.uses = np.array(uses, np.int64).reshape(-1, 6)
        self._shown = np.array(shown, np.int64)
        self._pair = np.repeat(np.arange(len(sizes)), sizes)
        self.widest = np.zeros(len(numbers), np.int64)
        np.maximum.at(self.widest, self._shown, np.array(widths, np.int64))
        self._minimal = np.zeros(len(numbers), bool)
        self._minimal[np.array(minimal, np.int64)] = True
        self._patterns: dict[str, int] = {}
        self.source = _numbered([found[0] for found in self.found], self._patterns)
        self._target = _numbered([found[1] for found in self.found], {})
        self._occurring, self._occurring_pair = self._occurrences()
        self._worded: dict[int, list[float]] = {}
        self._writes = np.array([bool(found[1]) for found in self.found], bool)
        self._length = np.array([found[0].count(" ") for found in self.found], np.int64)

    def candidates(self, training: NDArray[np.bool_]) -> Candidates:
        """The rules that the training pairs support well enough."""
        right = np.bincount(self._shown[training[self._pair]], minlength=len(self.found))
        by_source = np.bincount(self.source, right)[self.source]
        by_target = np.bincount(self._target, right)[self._target]
        seen = self._occurring[training[self._occurring_pair]]
        occurring = np.bincount(seen, minlength=len(self._patterns))[self.source]
        lone = (self._minimal & (self._length <= 4)) | ((self._length == 1) & self._writes)
        numbers = np.flatnonzero((right > 1) | ((right > 0) & lone))
        numbers = numbers[right[numbers] * 200 >= by_source[numbers]]
        count = np.where(occurring > 0, occurring, by_source)[numbers]
        kept = right[numbers]
        counted = [
            np.log(by_source[numbers] / (kept - _DISCOUNT)),
            np.log(by_target[numbers] / (kept - _DISCOUNT)),
            1 / kept,
            kept == 1,
            np.log((count + 1) / (kept + 0.5)),
            np.zeros(len(numbers)),
        ]
        worded = np.array([self._word_features(n) for n in numbers.tolist()], float)
        features = np.column_stack([*counted, worded.reshape(len(numbers), len(WORDED))])
        count = np.maximum(count, kept).astype(np.int64)
        return Candidates(numbers, features, kept, count, np.full(len(numbers), -1))

    def supported(self, candidates: Candidates, least: int) -> Candidates:
        """Without the rarely seen rules that smaller ones or a template can stand in for."""
        numbers = candidates.numbers
        needed = np.where(self._minimal[numbers], least / 2, least)
        kept = (candidates.right >= needed) | (self._length[numbers] == 1)
        return candidates.take(kept | (candidates.guard >= 0))

    def best(self, candidates: Candidates, costs: Floats) -> Integers:
        """The places of each source pattern's cheapest few candidates."""
        # A guarded rule takes no plain rule's place.
        sources = 2 * self.source[candidates.numbers] + (candidates.guard >= 0)
        order = np.lexsort((costs, sources))
        rank = np.arange(len(order)) - np.searchsorted(sources[order], sources[order])
        return order[rank < MOST_TARGETS]

    def _occurrences(self) -> tuple[Integers, Integers]:
        """Where each slotless source pattern stands, whether or not it aligned as a phrase."""
        found, sizes = array("i"), []
        for pair in self.corpus.pairs:
            before = len(found)
            texts = set()
            for start in range(len(pair.source)):
                text = ""
                for word in pair.source[start : start + LONGEST_PHRASE]:
                    text += word + " "
                    texts.add(text)
            found.extend([self._patterns[text] for text in texts if text in self._patterns])
            sizes.append(len(found) - before)
        return np.array(found, np.int64), np.repeat(np.arange(len(sizes)), sizes)

    def _word_features(self, number: int) -> list[float]:
        if number not in self._worded:
            matched, written = map(symbols, self.found[number])
            source = [word for word in matched if not is_slot(word)]
            target = [key(word) for word in written if not is_slot(word)]
            forward = _support(source, target, self.corpus.words.forward)
            backward = _support(target, source, self.corpus.words.backward)
            spans = [word for word in written if word in SPANS]
            self._worded[number] = [
                -sum(map(log, forward)),
                -sum(map(log, backward)),
                1,
                len(target),
                len(spans),
                spans[:1] == [SPANS[1]],
                backward.count(_UNSUPPORTED),
                forward.count(_UNSUPPORTED),
                (matched[0] in SPANS) + (matched[-1] in SPANS),
                sum(map(len, target)) / 5,
            ]
        return self._worded[number]


_UNSUPPORTED = 0.002


def _support(
    given: Sequence[str], words: Sequence[str], table: dict[str, dict[str, float]]
) -> list[float]:
    """For each word, its probability as the translation of the given word that suits it best."""
    rows = [table[word] for word in given if word in table]
    return [max([_UNSUPPORTED, *(row.get(word, 0) for row in rows)]) for word in words]


def _numbered(texts: Sequence[str], numbers: dict[str, int]) -> Integers:
    return np.array([numbers.setdefault(text, len(numbers)) for text in texts], np.int64)
