"""Examples and rules as pairs of strings, with one character for each token or slot.

Searching, comparing and hashing are then Python's own string operations.
`alphabet.py` converts to and from tokens.
"""

from collections.abc import Sequence
from typing import NamedTuple

SPAN, NUMBER, PLACEHOLDER = SLOTS = "\0\1\2"
LONGEST_EXAMPLE = 100  # tokens; a longer pair is remembered, but gives no rules
_NO_SLOTS = dict.fromkeys(map(ord, SLOTS))

Range = tuple[int, int]
Cut = tuple[int, int, int, int]  # start and end in the source, then in the target


class Template(NamedTuple):
    """A sentence pair, a sentence rule or a part rule (§2.2)."""

    source: str
    target: str
    links: tuple[tuple[int, int], ...] = ()  # each slot's place on both sides, in source order
    whole: bool = False  # whether it is about a whole sentence

    @property
    def spans(self) -> int:
        return self.source.count(SPAN)

    def part(self, cut: Cut) -> "Template | None":
        """The part rule for what is cut out, unless that parts a slot from its counterpart."""
        start, end, first, last = cut
        links = []
        for left, right in self.links:
            if (start <= left < end) != (first <= right < last):
                return None
            if start <= left < end:
                links.append((left - start, right - first))
        return Template(self.source[start:end], self.target[first:last], tuple(links))

    def replaced(self, cut: Cut, part: "Template") -> "Template":
        """With another part in place of one that `part` accepts."""
        start, end, first, last = cut
        longer = len(part.source) - (end - start), len(part.target) - (last - first)
        links = [(left + start, right + first) for left, right in part.links]
        for left, right in self.links:
            if not start <= left < end:
                links.append(
                    (left + longer[0] * (left >= end), right + longer[1] * (right >= last))
                )
        source = self.source[:start] + part.source + self.source[end:]
        target = self.target[:first] + part.target + self.target[last:]
        return Template(source, target, tuple(sorted(links)), self.whole)

    def with_all(self, changes: Sequence[tuple[Cut, "Template"]]) -> "Template":
        """With several parts replaced, which must not overlap."""
        result, grown = self, list[tuple[int, int]]()
        for (start, end, first, last), part in sorted(changes, reverse=True):
            shift = sum(by for at, by in grown if at < first)
            result = result.replaced((start, end, first + shift, last + shift), part)
            grown.append((first, len(part.target) - (last - first)))
        return result

    def frame(self, *cuts: Cut) -> "Template":
        """The common part: with a variable in place of each cut."""
        return self.with_all([(cut, VARIABLE) for cut in cuts])

    def is_rule(self) -> bool:
        """Whether it says something in both languages, and has one way to divide a sentence."""
        if SPAN + SPAN in self.source:
            return False
        ends = self.source[:1] + self.target[:1], self.source[-1:] + self.target[-1:]
        if not self.whole and SPAN + SPAN in ends:
            return False  # that is a shorter part with something beside it
        return bool(self.source.translate(_NO_SLOTS) and self.target.translate(_NO_SLOTS))


VARIABLE = Template(SPAN, SPAN, ((0, 0),))


def fit(pattern: str, text: str, whole: bool) -> list[Range] | None:
    """What each span slot takes where a pattern first fits a text, or None.

    >>> fit(f"a{SPAN}d", "abcde", False), fit(f"a{SPAN}d", "abcde", True)
    ([(1, 3)], None)
    """
    head, *rest = pattern.split(SPAN)
    at = (0 if text.startswith(head) else -1) if whole else text.find(head)
    if at < 0:
        return None
    at += len(head)
    if whole and not rest:
        return [] if at == len(text) else None
    taken = []
    for number, piece in enumerate(rest, 1):
        if whole and number == len(rest):
            found = len(text) - len(piece) if text.endswith(piece) else -1
        else:
            found = text.find(piece, at + 1)
        if found <= at:
            return None
        taken.append((at, found))
        at = found + len(piece)
    return taken


def bindings(rule: Template, example: Template) -> list[Cut] | None:
    """What a sentence rule's variables stand for in an example that it fits on both sides."""
    left, right = fit(rule.source, example.source, True), fit(rule.target, example.target, True)
    if left is None or right is None:
        return None
    places = [link for link in rule.links if rule.source[link[0]] == SPAN]
    order = sorted(place for _, place in places)
    return [(*left[n], *right[order.index(place)]) for n, (_, place) in enumerate(places)]
