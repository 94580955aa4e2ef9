"""Numbers and placeholders that a pair does not copy: which of them a rule may write or drop."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pyfocl.learn.transfer.default.pair import COPIED, Aligned
from pyfocl.model.tokens import Tokens, is_number, is_verbatim, key, keys

_FEWEST = 3  # pairs that show a conversion
_MOSTLY = 0.7
_REACH = 3  # words on each side that may be part of a number's name

_Words = tuple[str, str]
_Site = tuple[Aligned, int]  # a pair, and a position in its source


class _Name(NamedTuple):
    """The source words that stand for something, and how many come before the linked one."""

    words: Tokens
    before: int

    def places(self, pair: Aligned, at: int) -> range:
        """Where they stand around this position, if they do."""
        start = at - self.before
        found = start >= 0 and pair.source[start : start + len(self.words)] == self.words
        return range(start, start + len(self.words) * found)


def with_conversions(pairs: Sequence[Aligned]) -> list[Aligned]:
    """Link each converted number to all of its name, and mark what is not safe to convert."""
    names = _names(pairs)
    naming = {word for word, other in names if is_number(other)}
    return [_with_unsafe(pair, names, naming) for pair in pairs]


def _names(pairs: Sequence[Aligned]) -> dict[_Words, _Name]:
    """Word pairs that add, spell out or rewrite a number, or write a word as a symbol such as
    {R}, and are no accident of one example."""
    seen = Counter(word for pair in pairs for word in keys(pair.pair.source))
    sites: defaultdict[_Words, list[_Site]] = defaultdict(list)
    for pair in pairs:
        for s, t in pair.links:
            if is_verbatim(pair.source[s]) or is_verbatim(pair.target[t]):
                sites[pair.source[s], key(pair.target[t])].append((pair, s))
    values = Counter(word for word, _ in {(w, _value(o)) for w, o in sites if is_number(o)})
    ordinary = _ordinary(pairs, sites) if values else set()
    names, meanings = {}, dict[_Name, tuple[int, ...]]()
    for (word, other), found in sorted(sites.items(), key=lambda item: -len(item[1])):
        if is_number(word) and is_number(other) and _value(word) == _value(other):
            names[word, other] = _Name((word,), 0)
        elif _is_usual(word, other, len(found), seen[word]):
            # Where a word goes with several numbers, any neighbour may be what decides.
            apart = ordinary if values[word] == 1 and not is_number(word) else set()
            name = _whole_name(word, found, apart) if is_number(other) else _Name((word,), 0)
            # One name stands for one number: the one that most pairs show.
            if not is_number(other) or meanings.setdefault(name, _value(other)) == _value(other):
                names[word, other] = name
    return names


def _ordinary(pairs: Sequence[Aligned], sites: dict[_Words, list[_Site]]) -> set[str]:
    """The words that are also used where no number is converted, and seldom linked to one."""
    plain = (pair for pair in pairs if not any(map(is_number, pair.target)))
    lead = Counter(word for pair in plain for word in pair.source)
    for (word, other), found in sites.items():
        lead[word] -= 10 * len(found) * is_number(other)
    return set(+lead)


def _is_usual(word: str, other: str, count: int, seen: int) -> bool:
    if is_verbatim(word) and not is_number(word):
        return False
    return count >= _FEWEST and count >= seen / (10 if word.isalpha() and other == "1" else 3)


def _value(number: str) -> tuple[int, ...]:
    return tuple(unicodedata.digit(character) for character in number if character.isdigit())


def _whole_name(word: str, sites: Sequence[_Site], apart: set[str]) -> _Name:
    """`third` is 23 only after `twenty`: a name takes in the neighbours that it mostly has."""

    def neighbours(step: int) -> Iterator[str]:
        for offset in range(step, step * (_REACH + 1), step):
            there = (pair.source[at + offset :][:1] for pair, at in sites if at + offset >= 0)
            counts = Counter(word for words in there for word in words)
            neighbour, count = max(counts.items(), key=lambda item: item[1], default=("", 0))
            if count < _MOSTLY * len(sites) or neighbour in COPIED or neighbour in apart:
                return
            yield neighbour

    before = list(neighbours(-1))
    return _Name((*reversed(before), word, *neighbours(1)), len(before))


def _unit(side: Tokens, number: int) -> Iterator[int]:
    """The positions after a number, up to its first word: `° F`, `- inch`."""
    for at in range(number + 1, min(len(side), number + 3)):
        if side[at] in COPIED or is_verbatim(side[at]) or key(side[at]) in ".,;:!?()":
            return
        yield at
        if key(side[at]).isalpha():
            return


def _with_unsafe(pair: Aligned, names: dict[_Words, _Name], naming: set[str]) -> Aligned:
    """Mark the numbers, placeholders and line breaks that a rule would lose or bring in."""
    source, target = (
        {at for at, token in enumerate(side) if is_verbatim(token) or key(token).isspace()}
        for side in (pair.source, pair.target)
    )
    if not source and not target:
        return pair
    links = set(pair.links)
    for s, t in pair.links:
        words = pair.source[s], key(pair.target[t])
        places = names[words].places(pair, s) if words in names else range(0)
        if places or words[0] == words[1]:
            source.discard(s)
            target.discard(t)
            links.update((at, t) for at in places)
            if all(map(is_number, words)) and _value(words[0]) != _value(words[1]):
                links.update((at, t) for at in _unit(pair.source, s))
                links.update((s, at) for at in _unit(pair.target, t))
    # The unit of a lost or recalculated number teaches nothing, or 480°F would become 480°C.
    if any(is_number(pair.source[s]) for s in source):
        for side, loose in ((pair.source, source), (pair.target, target)):
            loose |= {at for n in loose if is_number(side[n]) for at in _unit(side, n)}
    # An unlinked word may be part of the name of such a number, so it must not teach a deletion.
    if numbers := {t for t in target if is_number(pair.target[t])}:
        near = {s + step for s, t in links if t in numbers for step in (-1, 1)}
        unlinked = set(range(len(pair.source))) - {s for s, _ in links}
        source |= {at for at in unlinked if at in near or pair.source[at] in naming}
    unsafe = tuple(sorted(source)), tuple(sorted(target))
    return pair._replace(links=tuple(sorted(links)), unsafe=unsafe)
