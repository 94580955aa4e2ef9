"""Counting candidate rules, and describing each by the features that its cost is made from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyfocl.learn.transfer.default.aligned import AlignedCorpus
from pyfocl.learn.transfer.default.arrays import (
    Flags,
    Floats,
    Hashes,
    Integers,
    Rows,
    distinct,
    item_hashes,
    places_in,
)
from pyfocl.learn.transfer.default.bitext import Bitext, Cuts
from pyfocl.learn.transfer.default.extraction import LONGEST_PHRASE, Found, extract
from pyfocl.learn.transfer.default.wording import WORDED, Wording
from pyfocl.learn.workers import Workers

COUNTED = ("forward", "backward", "rarity", "once", "doubt", "guard")
FEATURES = COUNTED + WORDED
MOST_RULES = 250_000  # of more than one word; beyond this, they need more support
SUPPORTS = (1, 3, 6, 12, 24, 48, 96)
_MOST_TARGETS = 8  # for one source pattern
_DISCOUNT = 0.6
_CHUNK = 40_000  # source words that rules are cut from at once


@dataclass(frozen=True)
class Candidates:
    """Rules by their number in the table, as some of the pairs support them."""

    numbers: Integers
    features: Floats
    right: Integers  # pairs that show the rule
    count: Integers  # pairs that its source pattern was found in
    guard: Integers  # its place among the guarded rules, or -1

    def take(self, chosen: Flags | Integers) -> "Candidates":
        return Candidates(*(values[chosen] for values in vars(self).values()))


class _Tally(NamedTuple):
    """Which pairs each of some numbered things was seen in."""

    things: Integers
    pairs: Integers
    size: int

    @classmethod
    def of(cls, known: Hashes, seen: Iterator[tuple[Hashes, Integers]]) -> "_Tally":
        things, owners = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
        for hashes, pairs in seen:
            places = places_in(known, hashes)
            things.append(places[places >= 0])
            owners.append(pairs[places >= 0])
        return cls(np.concatenate(things), np.concatenate(owners), len(known))

    def counts(self, training: Flags) -> Integers:
        return np.bincount(self.things[training[self.pairs]], minlength=self.size)


class _Chunk(NamedTuple):
    found: Found
    first: Flags  # of its rule in its pair

    def once(self, hashes: Hashes) -> tuple[Hashes, Integers]:
        return hashes[self.first], self.found.pairs[self.first]


class RuleTable:
    """The rules that the pairs show often enough, and which pairs show them."""

    def __init__(self, corpus: AlignedCorpus, workers: Workers) -> None:
        self.pairs = corpus.pairs
        self.words, self.bitext = Bitext.of(corpus.pairs)
        groups = _groups(self.bitext.source)
        parts = [(self.bitext.part(pairs), int(pairs[0])) for pairs in groups]
        chunks = workers.map(_cut, parts, "Cutting rules")
        known, self.least = _worth_keeping(chunks)
        self._describe(known, chunks)
        self._shown = _Tally.of(known, (chunk.once(chunk.found.rules()) for chunk in chunks))
        sources, self.source = np.unique(self.sources.hashes(), return_inverse=True)
        targets, self._target = np.unique(self.targets.hashes(), return_inverse=True)
        self._by_source = _Tally.of(sources, (c.once(c.found.sources) for c in chunks))
        self._by_target = _Tally.of(targets, (c.once(c.found.targets) for c in chunks))
        self._occurring = _Tally.of(sources, (_grams(part.source, at) for part, at in parts))
        uses = [_uses(chunk.found, known, sources) for chunk in chunks]
        self.uses = np.concatenate([np.zeros((0, 7), np.int32), *uses])
        self._worded = Wording(self.words, corpus.chances).features(self.sources, self.targets)

    def _describe(self, known: Hashes, chunks: Sequence[_Chunk]) -> None:
        pairs, cuts = np.zeros(len(known), np.int32), np.zeros((len(known), 3, 4), np.uint8)
        self.widest = np.zeros(len(known), np.uint8)
        self._minimal = np.zeros(len(known), bool)
        for chunk in chunks:
            numbers = places_in(known, chunk.found.rules())
            found, numbers = chunk.found.take(numbers >= 0), numbers[numbers >= 0]
            pairs[numbers], cuts[numbers] = found.pairs, found.cuts
            np.maximum.at(self.widest, numbers, _widths(found.cuts)[:, 1:].max(1, initial=0))
            self._minimal[numbers[found.minimal]] = True
        self.sources = self.bitext.sources(pairs, cuts)
        self.targets = self.bitext.targets(pairs, cuts)
        self._lone = _is_lone(cuts, self._minimal)

    def candidates(self, training: Flags) -> Candidates:
        """The rules that the training pairs support well enough."""
        right = self._shown.counts(training)
        by_source = self._by_source.counts(training)[self.source]
        numbers = np.flatnonzero((right + self._lone > 1) & (right * 200 >= by_source))
        right, by_source = right[numbers], by_source[numbers]
        by_target = self._by_target.counts(training)[self._target[numbers]]
        occurring = self._occurring.counts(training)[self.source[numbers]]
        count = np.where(occurring > 0, occurring, by_source)
        counted = [
            np.log(by_source / (right - _DISCOUNT)),
            np.log(by_target / (right - _DISCOUNT)),
            1 / right,
            right == 1,
            np.log((count + 1) / (right + 0.5)),
            np.zeros(len(numbers)),
        ]
        features = np.column_stack([*counted, self._worded[numbers]])
        unguarded = np.full(len(numbers), -1)
        return Candidates(numbers, features, right, np.maximum(count, right), unguarded)

    def support(self, candidates: Candidates) -> Integers:
        """Low for the rarely seen rules that smaller ones or a template can stand in for."""
        numbers = candidates.numbers
        needed = (self.sources.lengths[numbers] == 1) | (candidates.guard >= 0)
        return _support(candidates.right, self._minimal[numbers], needed)

    def best(self, candidates: Candidates, costs: Floats) -> Integers:
        """The places of each source pattern's cheapest few candidates."""
        # A guarded rule takes no plain rule's place.
        sources = 2 * self.source[candidates.numbers] + (candidates.guard >= 0)
        order = np.lexsort((costs, sources))
        rank = np.arange(len(order)) - np.searchsorted(sources[order], sources[order])
        return order[rank < _MOST_TARGETS]


def _groups(sentences: Rows) -> list[Integers]:
    steps = np.flatnonzero(np.diff(sentences.starts[:-1] // _CHUNK)) + 1
    return np.split(np.arange(len(sentences)), steps) if len(sentences) else []


def _cut(part: tuple[Bitext, int]) -> _Chunk:
    found = extract(part[0])
    first = np.zeros(len(found.pairs), bool)
    first[_firsts(found.rules(), found.pairs)] = True
    return _Chunk(found._replace(pairs=found.pairs + part[1]), first)


def _firsts(hashes: Hashes, pairs: Integers) -> Integers:
    """One place for each hash in each pair."""
    return np.unique(hashes + pairs.astype(np.uint64), return_index=True)[1]


def _worth_keeping(chunks: Sequence[_Chunk]) -> tuple[Hashes, int]:
    """The rules that could be candidates, and the least support that leaves few enough."""
    if not chunks:
        return np.zeros(0, np.uint64), SUPPORTS[0]

    def joined(chosen: Sequence[Flags]) -> Hashes:
        return np.concatenate([c.found.rules()[f] for c, f in zip(chunks, chosen, strict=True)])

    shown = joined([chunk.first for chunk in chunks])
    shown.sort()
    lone = joined([_is_lone(chunk.found.cuts, chunk.found.minimal) for chunk in chunks])
    known = distinct(np.concatenate([shown[1:][shown[1:] == shown[:-1]], lone]))
    right = np.searchsorted(shown, known, "right") - np.searchsorted(shown, known)
    minimal = places_in(distinct(joined([chunk.found.minimal for chunk in chunks])), known) >= 0
    words = distinct(joined([_lengths(chunk.found.cuts) == 1 for chunk in chunks]))
    needed = places_in(words, known) >= 0
    support = _support(right, minimal, needed)
    fitting = (n for n in SUPPORTS if (support[~needed] >= n).sum() <= MOST_RULES)
    least = next(fitting, SUPPORTS[-1])
    return known[support >= least], least


def _support(right: Integers, minimal: Flags, needed: Flags) -> Integers:
    """A phrase that cannot be split counts double, and a word needs its rules however rare."""
    return np.where(needed, SUPPORTS[-1], right * (1 + minimal))


def _widths(cuts: Cuts) -> NDArray[Any]:
    return cuts[:, :, 1] - cuts[:, :, 0]


def _lengths(cuts: Cuts) -> Integers:
    """Of the source patterns."""
    phrase, one, two = _widths(cuts).astype(np.int8).T
    lengths: Integers = phrase - np.maximum(one - 1, 0) - np.maximum(two - 1, 0)
    return lengths


def _is_lone(cuts: Cuts, minimal: Flags) -> Flags:
    """Which rules one pair is enough for."""
    lengths, writes = _lengths(cuts), cuts[:, 0, 3] > cuts[:, 0, 2]
    lone: Flags = (minimal & (lengths <= 4)) | ((lengths == 1) & writes)
    return lone


def _uses(found: Found, rules: Hashes, sources: Hashes) -> Integers:
    """Pair, source pattern, rule (-1 for a rare one), and the positions before and after it,
    and first and last in its slot."""
    found = found.take(found.guardable)
    cuts, patterns = found.cuts.astype(np.int32), places_in(sources, found.sources)
    slot = np.where(_widths(found.cuts)[:, 1:2] > 0, cuts[:, 1, :2] - [0, 1], -1)
    columns = found.pairs, patterns, places_in(rules, found.rules()), cuts[:, 0, :2] - [1, 0], slot
    uses: Integers = np.column_stack(columns).astype(np.int32)[patterns >= 0]
    return uses


def _grams(sentences: Rows, first: int) -> tuple[Hashes, Integers]:
    """Each sentence's distinct runs of words, whether or not they aligned as phrases."""
    starts, hashes = np.arange(len(sentences.items)), np.zeros(len(sentences.items), np.uint64)
    found = []
    for place in range(LONGEST_PHRASE):
        fits = starts + place < sentences.starts[sentences.owners[starts] + 1]
        starts = starts[fits]
        hashes = hashes[fits] + item_hashes(sentences.items[starts + place], place)
        found.append((hashes, sentences.owners[starts]))
    hashes, pairs = map(np.concatenate, zip(*found, strict=True))
    once = _firsts(hashes, pairs)
    return hashes[once], pairs[once] + first
