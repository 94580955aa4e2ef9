"""Phrases and slot rules that agree with the word alignment (Chiang 2007), for many pairs at once.

A phrase is a source range and a target range whose words are linked only to each other: a row
[start, end, low, high] of places in the items of a `Bitext`.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from pyfocl.learn.transfer.default.arrays import Flags, Hashes, Integers, mixed, totals
from pyfocl.learn.transfer.default.bitext import LONGEST_SPAN, Bitext, Cuts

LONGEST_PHRASE = 8
_MOST_SYMBOLS = 6  # in the source of a slot rule
_MOST_GUARDED = 3  # words in the source of a rule that may get guards
_MOST_UNLINKED = 2  # target words that a phrase may take in at its edges


class Found(NamedTuple):
    """Rules, once for each place that they are cut from. Hashes stand for their patterns."""

    pairs: Integers
    cuts: Cuts
    sources: Hashes
    targets: Hashes
    minimal: Flags  # a phrase that is not two phrases side by side
    guardable: Flags

    def take(self, chosen: Flags) -> "Found":
        return Found._make(values[chosen] for values in self)

    def rules(self) -> Hashes:
        return mixed(self.sources) + self.targets


def extract(bitext: Bitext) -> Found:
    """Every rule that the pairs show, in the order of the pairs."""
    cutter = _Cutter(bitext)
    kinds = [*cutter.phrases(), cutter.deletions(), *cutter.one_slot(), *cutter.two_slots()]
    places, minimal, guardable = map(np.concatenate, zip(*kinds, strict=True))
    order = np.argsort(places[:, 0, 0], kind="stable")
    places = places[order]
    pairs = bitext.source.owners[places[:, 0, 0]]
    places[:, :, :2] -= bitext.source.starts[pairs, None, None]
    places[:, :, 2:] -= bitext.target.starts[pairs, None, None]
    cuts = places.astype(np.uint8)
    hashes = bitext.sources(pairs, cuts).hashes(), bitext.targets(pairs, cuts).hashes()
    return Found(pairs, cuts, *hashes, minimal[order], guardable[order])


_Kind = tuple[Integers, Flags, Flags]


def _kind(*parts: Integers, minimal: Flags | bool = False, guardable: Flags | bool) -> _Kind:
    """A phrase and its holes for each of some rules, and their flags as in `Found`."""
    unused = [parts[0][:, [1, 1, 3, 3]]] * (3 - len(parts))
    everywhere = np.ones(len(parts[0]), bool)
    places = np.stack([*parts, *unused], 1).astype(np.int32)
    return places, everywhere & minimal, everywhere & guardable


class _Cutter:
    def __init__(self, bitext: Bitext) -> None:
        self._bitext = bitext
        counts = [
            np.bincount(places, minlength=len(side.items))
            for places, side in zip(bitext.links, (bitext.source, bitext.target), strict=True)
        ]
        self._linked = [count > 0 for count in counts]
        self._unsafe = [totals(flags) for flags in bitext.unsafe]
        self._all = np.concatenate(list(self._consistent(*map(totals, counts))))
        start, end = self._all.T[:2]
        self._is_tight = self._linked[0][start] & self._linked[0][end - 1]
        self._numbers = np.full((len(counts[0]) + 1, LONGEST_SPAN + 1), -1, np.int32)
        tight = np.flatnonzero(self._is_tight)
        self._numbers[start[tight], (end - start)[tight]] = tight
        self._seams = self._find_seams(tight)
        self._outer = tight[self._is_safe(self._all[tight])]

    def _consistent(self, leaving: Integers, arriving: Integers) -> Iterator[Integers]:
        """Each source range that as many links leave as reach its narrowest target range."""
        source, (left, right) = self._bitext.source, self._bitext.links
        lows, highs = np.full(len(source.items), len(arriving)), np.zeros(len(source.items), int)
        np.minimum.at(lows, left, right)
        np.maximum.at(highs, left, right + 1)
        start, low, high = np.arange(len(lows)), lows, highs
        for length in range(1, LONGEST_SPAN + 1):
            fits = start + length <= source.starts[source.owners[start] + 1]
            start, end = start[fits], start[fits] + length
            low, high = np.minimum(low[fits], lows[end - 1]), np.maximum(high[fits], highs[end - 1])
            found = np.column_stack([start, end, low, high])[low < high]
            links = leaving[found[:, 1]] - leaving[found[:, 0]]
            yield found[links == arriving[found[:, 3]] - arriving[found[:, 2]]]

    def _tight(self, start: Integers, length: Integers | int) -> Integers:
        """The number of the phrase there whose first and last words are linked, or -1."""
        return self._numbers[start, np.maximum(length, 0)]

    def _find_seams(self, tight: Integers) -> Integers:
        """For each phrase, a bit for each offset at which it is only two phrases side by side."""
        seams = np.zeros(len(self._all), np.int64)
        starts, ends, lows, highs = self._all.T
        for offset in range(1, LONGEST_SPAN):
            tight = tight[ends[tight] - starts[tight] > offset]
            middle = starts[tight] + offset
            left, right = (
                self._tight(starts[tight], offset),
                self._tight(middle, ends[tight] - middle),
            )
            seams[tight[(left >= 0) & (right >= 0) & (highs[left] == lows[right])]] |= 1 << offset
        return seams

    def _is_safe(self, phrases: Integers) -> Flags:
        (source, target), (start, end, low, high) = self._unsafe, phrases.T
        safe: Flags = (source[start] == source[end]) & (target[low] == target[high])
        return safe

    def phrases(self) -> Iterator[_Kind]:
        lengths = self._all[:, 1] - self._all[:, 0]
        numbers = np.flatnonzero(lengths <= LONGEST_PHRASE)
        safe = numbers[self._is_safe(self._all[numbers])]
        minimal = self._is_tight[safe] & (self._seams[safe] == 0)
        yield _kind(self._all[safe], minimal=minimal, guardable=lengths[safe] <= _MOST_GUARDED)
        target, narrow = self._bitext.target, self._all[safe]
        pairs, linked = target.owners[narrow[:, 2]], totals(self._linked[1])
        for before, after in product(range(_MOST_UNLINKED + 1), repeat=2):
            if 0 < before + after <= _MOST_UNLINKED:
                wide = narrow + np.array([0, 0, -before, after])
                fits = (wide[:, 2] >= target.starts[pairs]) & (
                    wide[:, 3] <= target.starts[pairs + 1]
                )
                wide = wide[fits]
                unlinked = (linked[wide[:, 2:]] == linked[narrow[fits, 2:]]).all(1)
                yield _kind(wide[unlinked & self._is_safe(wide)], guardable=False)

    def deletions(self) -> _Kind:
        start = np.flatnonzero(~self._linked[0] & ~self._bitext.unsafe[0])
        nowhere = self._bitext.target.starts[self._bitext.source.owners[start]]
        return _kind(np.column_stack([start, start + 1, nowhere, nowhere]), guardable=True)

    def one_slot(self) -> Iterator[_Kind]:
        """Rules that could not be had by putting smaller ones side by side: no seam shows."""
        for before, after in product(range(_MOST_SYMBOLS), repeat=2):
            if 0 < before + after < _MOST_SYMBOLS:
                outer, width = self._around(before, after, 1)
                hole = self._tight(self._all[outer, 0] + before, width)
                outer, hole = self._all[outer[hole >= 0]], self._all[hole[hole >= 0]]
                # A slot at the same end of both sides adds nothing to phrases side by side.
                useful = ~((outer[:, :2] == hole[:, :2]) & (outer[:, 2:] == hole[:, 2:])).any(1)
                guardable = before + after <= _MOST_GUARDED
                yield _kind(outer[useful], hole[useful], guardable=guardable)

    def two_slots(self) -> Iterator[_Kind]:
        """Two slots must lie between literals, or the rule would match nearly everywhere."""
        for before, between, after in product(range(1, _MOST_SYMBOLS), repeat=3):
            if before + between + after + 2 <= _MOST_SYMBOLS:
                outer, room = self._around(before, after, between + 2)
                for width in range(1, LONGEST_SPAN):
                    fits = room > width + between
                    outer, room = outer[fits], room[fits]
                    start = self._all[outer, 0] + before
                    one = self._tight(start, width)
                    two = self._tight(start + width + between, room - width - between)
                    showing = self._seams[outer] >> (before + width) & ((2 << between) - 1)
                    kept = (one >= 0) & (two >= 0) & (showing == 0)
                    yield _kind(*(self._all[n[kept]] for n in (outer, one, two)), guardable=False)

    def _around(self, before: int, after: int, least: int) -> tuple[Integers, Integers]:
        """Phrases with no seam in so many first and last words, and the room between those."""
        outer = self._outer
        room = self._all[outer, 1] - self._all[outer, 0] - before - after
        outer, room = outer[room >= least], room[room >= least]
        hidden = self._seams[outer] & ~((1 << (before + room)) - (2 << before)) == 0
        return outer[hidden], room[hidden]
