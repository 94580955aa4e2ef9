"""Millions of short sequences of words, held as arrays of their numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Hashes = NDArray[np.uint64]
Integers = NDArray[np.signedinteger[Any]]


@dataclass(frozen=True)
class Rows:
    """Sequences laid end to end: row `n` is `items[starts[n] : starts[n + 1]]`."""

    items: Integers
    starts: Integers

    @classmethod
    def of(cls, items: Integers, lengths: Integers | Sequence[int]) -> "Rows":
        return cls(items, totals(np.array(lengths, np.int64)))

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def lengths(self) -> Integers:
        return np.diff(self.starts)

    @cached_property
    def owners(self) -> Integers:
        """The row of each item."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths)

    def take(self, rows: Integers | Flags) -> "Rows":
        lengths = self.lengths[rows]
        return Rows.of(self.items[ranges(self.starts[:-1][rows], lengths)], lengths)

    def where(self, kept: Flags) -> "Rows":
        """The same rows, with only some of their items."""
        return Rows(self.items[kept], totals(kept)[self.starts])

    def sums(self, values: Floats | Integers | Flags) -> Floats:
        """For each row, the sum of its items' values."""
        return np.bincount(self.owners, values, len(self)).astype(float)

    def hashes(self) -> Hashes:
        """A number that stands for each row. Among a billion rows, a clash is unlikely."""
        places = np.arange(len(self.items)) - np.repeat(self.starts[:-1], self.lengths)
        return np.diff(totals(item_hashes(self.items, places))[self.starts])

    def lists(self) -> list[list[int]]:
        items = self.items.tolist()
        return [items[start:end] for start, end in pairwise(self.starts.tolist())]


def numbered(
    sentences: Sequence[Sequence[str]], first: Iterable[str] = ()
) -> tuple[list[str], Rows]:
    """The distinct words, after the `first` ones, and the sentences as their numbers."""
    words = list(dict.fromkeys(chain(first, *sentences)))
    numbers = {word: number for number, word in enumerate(words)}
    items = np.fromiter(map(numbers.__getitem__, chain.from_iterable(sentences)), np.int32)
    return words, Rows.of(items, list(map(len, sentences)))


def totals(values: NDArray[Any]) -> NDArray[Any]:
    """Running sums, from 0."""
    sums = np.cumsum(values)
    return np.concatenate([np.zeros(1, sums.dtype), sums])


def ranges(starts: Integers, lengths: Integers) -> Integers:
    """Several ranges, one after another.

    >>> ranges(np.array([5, 0, 1]), np.array([2, 0, 3])).tolist()
    [5, 6, 1, 2, 3]
    """
    before = totals(lengths)
    found: Integers = np.arange(before[-1]) + np.repeat(starts - before[:-1], lengths)
    return found


def item_hashes(items: Integers, places: Integers | int) -> Hashes:
    """What each item adds to the hash of a row, standing at its place there."""
    return mixed((items.astype(np.int64) * 256 + places + 1).view(np.uint64))


def mixed(values: Hashes) -> Hashes:
    """The finaliser of SplitMix64."""
    values = (values ^ values >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ values >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return values ^ values >> np.uint64(31)


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """As `np.unique`, whose hash table is several times slower than sorting."""
    ordered = np.sort(values)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def places_in(ordered: NDArray[Any], values: NDArray[Any]) -> Integers:
    """Where each value is in a sorted array, or -1."""
    places = np.full(len(values), -1, np.int32)
    if len(ordered):
        order = np.argsort(values)  # in order, the search stays in the processor's cache
        sought = values[order]
        found = np.searchsorted(ordered[:-1], sought)
        places[order] = np.where(ordered[found] == sought, found, -1)
    return places
