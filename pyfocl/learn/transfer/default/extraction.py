"""Phrases and slot rules that agree with a pair's word alignment (Chiang 2007).

A pattern is held as one string, each symbol followed by a space, because millions are counted.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pyfocl.learn.transfer.default.aligned import NUMBER_SLOT, PLACEHOLDER_SLOT, Aligned
from pyfocl.model.transfer import NUMBER, PLACEHOLDER, Element, Pattern, Span, Word

SPANS = ("\x02\x01", "\x02\x02")
_FIRST, _SECOND = (symbol + " " for symbol in SPANS)
_COPY = "\x03\x03"  # in a target, followed by which of the source's copied tokens it is
_KINDS = {NUMBER_SLOT: (NUMBER,), PLACEHOLDER_SLOT: (PLACEHOLDER,)}

LONGEST_PHRASE = 8
LONGEST_SPAN = 16  # of the text that a slot rule is cut from
MOST_SYMBOLS = 6  # in the source of a slot rule


class Phrase(NamedTuple):
    """Source and target ranges whose words are linked only to each other."""

    start: int
    end: int
    low: int
    high: int


Found = tuple[str, str]


def phrases(pair: Aligned, longest: int) -> Iterator[Phrase]:
    """Each consistent source range, with the narrowest target range; in order of start."""
    size = len(pair.source)
    lows, highs = [len(pair.target)] * size, [0] * size
    firsts, lasts = [size] * len(pair.target), [-1] * len(pair.target)
    for s, t in pair.links:
        lows[s], highs[s] = min(lows[s], t), max(highs[s], t + 1)
        firsts[t], lasts[t] = min(firsts[t], s), max(lasts[t], s)
    for start in range(size):
        low, high = len(pair.target), 0
        for end in range(start + 1, min(size, start + longest) + 1):
            low, high = min(low, lows[end - 1]), max(high, highs[end - 1])
            if low < high:
                if min(firsts[low:high]) < start:
                    break
                if max(lasts[low:high]) < end:
                    yield Phrase(start, end, low, high)


class Extractor:
    """The rules of one pair. `found` has each with the width of its widest slot."""

    def __init__(self, pair: Aligned) -> None:
        self.pair = pair
        self.found: dict[Found, int] = {}
        self.minimal: set[Found] = set()  # phrases that are not two phrases side by side
        self.uses: list[tuple[Found, int, int, int, int]] = []  # with the places that guards test
        target = list(pair.target)
        for at, origin in pair.copies.items():
            target[at] = f"{_COPY}{origin}"
        self._source, self._at = _text(pair.source)
        self._target, self._to = _text(target)
        self._linked = {s for s, _ in pair.links}, {t for _, t in pair.links}
        consistent = list(phrases(pair, LONGEST_SPAN))
        tight = [p for p in consistent if {p.start, p.end - 1} <= self._linked[0]]
        self._tight = set(tight)
        self._starting: list[list[Phrase]] = [[] for _ in range(len(pair.source) + 1)]
        for phrase in tight:
            self._starting[phrase.start].append(phrase)
        for phrase in consistent:
            if phrase.end - phrase.start <= LONGEST_PHRASE:
                self._add_phrase(phrase)
        for phrase in tight:
            if self._is_safe(phrase):
                self._add_slot_rules(phrase)
        self._add_deletions()

    def _is_safe(self, phrase: Phrase) -> bool:
        source, target = self.pair.unsafe
        return not (source or target) or not (
            any(phrase.start <= at < phrase.end for at in source)
            or any(phrase.low <= at < phrase.high for at in target)
        )

    def _add(self, source: str, target: str, width: int) -> Found:
        found = source, _renumbered(target) if _COPY in target else target
        if self.found.get(found, -1) < width:
            self.found[found] = width
        return found

    def _add_phrase(self, phrase: Phrase) -> None:
        start, end, low, high = phrase
        source = self._source[self._at[start] : self._at[end]]
        minimal = {start, end - 1} <= self._linked[0] and not self._seams(phrase)
        for first in self._unlinked_run(low, -1):
            for last in self._unlinked_run(high, 1):
                if last - first <= high - low + 2 and self._is_safe(
                    Phrase(start, end, first, last)
                ):
                    found = self._add(source, self._target[self._to[first] : self._to[last]], 0)
                    if minimal and (first, last) == (low, high):
                        self.minimal.add(found)
                    if end - start <= 3 and (first, last) == (low, high):
                        self.uses.append((found, start - 1, end, -1, -1))

    def _unlinked_run(self, edge: int, step: int) -> Iterator[int]:
        """The edge of a target range, and where it would be with unlinked neighbours."""
        yield edge
        for _ in range(2):
            word = edge + min(step, 0)
            if not 0 <= word < len(self.pair.target) or word in self._linked[1]:
                return
            edge += step
            yield edge

    def _seams(self, phrase: Phrase) -> list[int]:
        """Where the phrase is only two phrases side by side."""
        return [
            left.end
            for left in self._starting[phrase.start]
            if left.low == phrase.low
            and (left.end, phrase.end, left.high, phrase.high) in self._tight
        ]

    def _add_deletions(self) -> None:
        for at, word in enumerate(self.pair.source):
            if at not in self._linked[0] and at not in self.pair.unsafe[0]:
                self.uses.append((self._add(word + " ", "", 0), at - 1, at + 1, -1, -1))

    def _holes(self, outer: Phrase, first: int, literals: int) -> Iterator[Phrase]:
        """Phrases that start at most so many words after `first`, and are worth a slot."""
        start, end, low, high = outer
        for position in range(first, min(end, first + literals + 1)):
            for hole in self._starting[position]:
                if hole.end > end:
                    break
                # A slot at the same end of both sides adds nothing to putting phrases side by side.
                if not (hole.start == start and hole.low == low) and not (
                    hole.end == end and hole.high == high
                ):
                    yield hole

    def _add_slot_rules(self, outer: Phrase) -> None:
        """Rules that could not be had by putting smaller ones side by side: no seam shows."""
        start, end, low, high = outer
        source, target, at, to = self._source, self._target, self._at, self._to
        seams = self._seams(outer)
        for one in self._holes(outer, start, MOST_SYMBOLS - 1):
            if seams and seams[0] <= one.start:
                break
            showing = [seam for seam in seams if seam >= one.end]
            before, width = one.start - start, one.end - one.start
            head = source[at[start] : at[one.start]] + _FIRST
            if not showing and before + end - one.end < MOST_SYMBOLS:
                written = target[to[low] : to[one.low]] + _FIRST + target[to[one.high] : to[high]]
                found = self._add(head + source[at[one.end] : at[end]], written, width)
                if before + end - one.end <= 3:
                    self.uses.append((found, start - 1, end, one.start, one.end - 1))
            room = MOST_SYMBOLS - 2 - before
            for two in self._holes(outer, one.end + 1, room - 1):
                hidden = not showing or (two.start < showing[0] and showing[-1] < two.end)
                # Two slots must lie between literals, or the rule would match nearly everywhere.
                inside = start < one.start and two.end < end
                if hidden and inside and two.start - one.end + end - two.end <= room:
                    middle = source[at[one.end] : at[two.start]] + _SECOND
                    matched = head + middle + source[at[two.end] : at[end]]
                    written = self._around(outer, one, two)
                    self._add(matched, written, max(width, two.end - two.start))

    def _around(self, outer: Phrase, one: Phrase, two: Phrase) -> str:
        target, to = self._target, self._to
        left, right, marks = (one, two, SPANS) if one.low < two.low else (two, one, SPANS[::-1])
        return (
            f"{target[to[outer.low] : to[left.low]]}{marks[0]} "
            f"{target[to[left.high] : to[right.low]]}{marks[1]} "
            f"{target[to[right.high] : to[outer.high]]}"
        )


def _text(symbols: tuple[str, ...] | list[str]) -> tuple[str, list[int]]:
    offsets = accumulate((len(symbol) + 1 for symbol in symbols), initial=0)
    return " ".join(symbols) + " ", list(offsets)


@lru_cache(maxsize=1 << 14)
def _renumbered(target: str) -> str:
    words = symbols(target)
    origins = sorted(int(word[2:]) for word in words if word.startswith(_COPY))
    numbers = {f"{_COPY}{origin}": f"{_COPY}{rank}" for rank, origin in enumerate(origins)}
    return "".join(numbers.get(word, word) + " " for word in words)


def symbols(text: str) -> list[str]:
    return text.split(" ")[:-1]


def is_slot(symbol: str) -> bool:
    return len(symbol) > 1 and symbol[0] < " " and symbol[1] < "\x04"


def patterns(found: Found) -> tuple[Pattern, Pattern]:
    """The two sides as elements of a rule."""
    slots: dict[str, Element] = {symbol: Span(number) for number, symbol in enumerate(SPANS)}
    source: list[Element] = []
    for symbol in symbols(found[0]):
        if symbol in _KINDS:
            number = len(slots) - len(SPANS)
            name = chr(ord("A") + number)
            slots[f"{_COPY}{number}"] = Word(name)
            source.append(Word(name, _KINDS[symbol]))
        else:
            source.append(slots.get(symbol, symbol))
    return tuple(source), tuple(slots.get(symbol, symbol) for symbol in symbols(found[1]))
