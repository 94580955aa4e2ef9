"""Aligned pairs as arrays, and the rules that are cut from them as rows of symbols."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from pyfocl.learn.transfer.default.arrays import Flags, Integers, Rows, numbered, ranges
from pyfocl.learn.transfer.default.pair import COPIED, Aligned
from pyfocl.model.transfer import NUMBER, PLACEHOLDER, Element, Pattern, Span, Word, word_slot_name

LONGEST_SPAN = 16  # of the text that a rule is cut from

# The symbols before the words: two span slots, a copied number and placeholder, and in a
# target, the first copied token of the source, the second, and so on.
SPANS, FIRST_COPY = 2, 4
FIRST_WORD = FIRST_COPY + LONGEST_SPAN
_SLOTS = ["\x02\x01", "\x02\x02", *COPIED, *(f"\x03\x03{n}" for n in range(LONGEST_SPAN))]
_COPY_NAMES = list(map(word_slot_name, range(LONGEST_SPAN)))

Cuts = NDArray[np.uint8]
"""[rule, part, edge]: the parts are a phrase and its two holes, and the edges are the start and
end of the source range and of the target range. A hole that is not used is empty, at the end."""


@dataclass(frozen=True)
class Bitext:
    """The other arrays have a value for each item of `source` or of `target`."""

    source: Rows
    target: Rows
    links: tuple[Integers, Integers]  # places in the items of each side
    origins: Integers  # for a copied target token, its position in the source sentence; or -1
    unsafe: tuple[Flags, Flags]

    @classmethod
    def of(cls, pairs: Sequence[Aligned]) -> tuple[list[str], "Bitext"]:
        """The text of each symbol, and the pairs."""
        words, both = numbered([side for p in pairs for side in (p.source, p.target)], _SLOTS)
        sides = [both.take(np.arange(side, len(both), 2)) for side in (0, 1)]

        def places(side: int, positions: Sequence[Collection[int]]) -> Integers:
            flat = np.fromiter(chain.from_iterable(positions), np.int64)
            return flat + np.repeat(sides[side].starts[:-1], [len(p) for p in positions])

        links, unsafe = [], []
        for side in (0, 1):
            links.append(places(side, [[link[side] for link in pair.links] for pair in pairs]))
            unsafe.append(np.zeros(len(sides[side].items), bool))
            unsafe[side][places(side, [pair.unsafe[side] for pair in pairs])] = True
        origins = np.full(len(sides[1].items), -1, np.int16)
        copies = [pair.copies for pair in pairs]
        origins[places(1, copies)] = [at for found in copies for at in found.values()]
        return words, cls(sides[0], sides[1], (links[0], links[1]), origins, (unsafe[0], unsafe[1]))

    def part(self, pairs: Integers) -> "Bitext":
        """Some consecutive pairs."""
        left, right = (
            slice(side.starts[pairs[0]], side.starts[pairs[-1] + 1])
            for side in (self.source, self.target)
        )
        inside = (left.start <= self.links[0]) & (self.links[0] < left.stop)
        return Bitext(
            self.source.take(pairs),
            self.target.take(pairs),
            (self.links[0][inside] - left.start, self.links[1][inside] - right.start),
            self.origins[right],
            (self.unsafe[0][left], self.unsafe[1][right]),
        )

    def sources(self, pairs: Integers, cuts: Cuts) -> Rows:
        """The source patterns of rules that are cut from these pairs."""
        marks = np.tile([0, 1], (len(cuts), 1))
        return _spelled(self.source, pairs, cuts[:, :, :2], marks)[0]

    def targets(self, pairs: Integers, cuts: Cuts) -> Rows:
        swapped = cuts[:, 2, 2] < cuts[:, 1, 2]
        ordered = np.where(swapped[:, None, None], cuts[:, [0, 2, 1], 2:], cuts[:, :, 2:])
        marks = np.where(swapped[:, None], [1, 0], [0, 1])
        rows, places = _spelled(self.target, pairs, ordered, marks)
        copies = np.flatnonzero((rows.items >= SPANS) & (rows.items < FIRST_COPY))
        owners = rows.owners[copies]
        copies = copies[np.lexsort((self.origins[places[copies]], owners))]
        rows.items[copies] = FIRST_COPY + np.arange(len(copies)) - np.searchsorted(owners, owners)
        return rows


def _spelled(text: Rows, pairs: Integers, cuts: Cuts, marks: Integers) -> tuple[Rows, Integers]:
    """One side of each rule, with a mark for each hole, and where its items are in the text."""
    edges = cuts.reshape(-1, 6)[:, [0, 2, 3, 4, 5, 1]].astype(np.int64)
    starts, lengths = edges[:, :-1] + text.starts[pairs][:, None], np.diff(edges)
    starts[:, 1::2], lengths[:, 1::2] = marks - SPANS, lengths[:, 1::2] > 0
    places = ranges(starts.ravel(), lengths.ravel())
    items = np.where(places < 0, places + SPANS, text.items.take(places, mode="clip"))
    return Rows.of(items, lengths.sum(1)), places


def patterns(words: Sequence[str], sources: Rows, targets: Rows) -> list[tuple[Pattern, Pattern]]:
    """Rows of symbols as the two sides of rules."""
    elements: list[Element] = [Span(0), Span(1), NUMBER, PLACEHOLDER, *map(Word, _COPY_NAMES)]
    elements += words[FIRST_WORD:]

    def matched(symbols: list[int]) -> Pattern:
        names = iter(_COPY_NAMES)
        return tuple(
            Word(next(names), (str(elements[n]),)) if SPANS <= n < FIRST_COPY else elements[n]
            for n in symbols
        )

    return [
        (matched(source), tuple(map(elements.__getitem__, target)))
        for source, target in zip(sources.lists(), targets.lists(), strict=True)
    ]
