"""Rules from the common and the differing parts of two examples, or of two rules (§2.2)."""

from collections.abc import Container, Iterator, Sequence
from itertools import product

from rapidfuzz.distance import Indel

from pyfocl.learn.transfer.ga_ilmt.templates import Cut, Template

Difference = tuple[int, int, int, int]  # start and end in one text, then in the other
_MOST_DIFFERENCES = 4
_LEAST_LETTERS = 3  # any two words have a letter or two in common


def differences(one: Sequence[str], other: Sequence[str], least: int = 1) -> list[Difference]:
    """Where two texts differ. A common run shorter than `least` does not part two differences.

    >>> differences("a1b22c", "a3bc")
    [(1, 2, 1, 2), (3, 5, 3, 3)]
    """
    found, at, place = list[Difference](), 0, 0
    for start, first, size in Indel.editops(one, other).as_matching_blocks():
        if start > at or first > place:
            if found and at - found[-1][1] < least:
                at, _, place, _ = found.pop()
            found.append((at, start, place, first))
        at, place = start + size, first + size
    return found


def induce(
    one: Template, other: Template, known: Container[Template] = (), letters: bool = False
) -> Iterator[Template]:
    """The common part of two templates as a rule with variables, and the parts that differ.

    Where several parts differ, `known` part rules must account for all but one. With
    `letters`, the targets' symbols are characters.
    """
    left = differences(one.source, other.source)
    right = differences(one.target, other.target, _LEAST_LETTERS if letters else 1)
    if not left or not right:
        return
    if (len(left) == 1) == (len(right) == 1):
        # With several on both sides, all from the first to the last counts as one part too.
        for source, target in _widened(one, _hull(left), _hull(right)):
            yield from _rules(one, other, [(source, target)])
    if 1 < len(left) == len(right) <= _MOST_DIFFERENCES:
        yield from _rules(one, other, _resolved(one, other, left, right, known))


def _cut_rules(template: Template, cuts: list[Cut]) -> list[Template]:
    """The parts at these cuts, and the template with a variable for each and for all."""
    parts = [part for cut in cuts if (part := template.part(cut))]
    if not cuts or len(parts) < len(cuts) or not all(p.source and p.target for p in parts):
        return []
    frames = [template.frame(cut) for cut in cuts] + [template.frame(*cuts)] * (len(cuts) > 1)
    return [rule for rule in (*frames, *parts) if rule.is_rule()]


def _rules(
    one: Template, other: Template, paired: list[tuple[Difference, Difference]]
) -> list[Template]:
    cuts = [_cuts(source, target) for source, target in paired]
    first = _cut_rules(one, [cut for cut, _ in cuts])
    second = _cut_rules(other, [cut for _, cut in cuts])
    return first + second if first and second else []


def _cuts(source: Difference, target: Difference) -> tuple[Cut, Cut]:
    return (*source[:2], *target[:2]), (*source[2:], *target[2:])


def _hull(found: list[Difference]) -> Difference:
    return found[0][0], found[-1][1], found[0][2], found[-1][3]


def _widened(
    one: Template, source: Difference, target: Difference
) -> Iterator[tuple[Difference, Difference]]:
    """A variable cannot stand for nothing, so an insertion takes in a word beside it."""
    if not _is_insertion(source) and not _is_insertion(target):
        yield source, target
    else:
        yield from product(_grown(source, len(one.source)), _grown(target, len(one.target)))


def _is_insertion(difference: Difference) -> bool:
    return difference[0] == difference[1] or difference[2] == difference[3]


def _grown(difference: Difference, length: int) -> Iterator[Difference]:
    start, end, first, last = difference
    if not _is_insertion(difference):
        yield difference
    if start > 0:
        yield start - 1, end, first - 1, last
    if end < length:
        yield start, end + 1, first, last + 1


def _resolved(
    one: Template,
    other: Template,
    left: list[Difference],
    right: list[Difference],
    known: Container[Template],
) -> list[tuple[Difference, Difference]]:
    """Each difference of the sources with its own in the targets, if known rules can tell."""
    paired, unpaired, free = [], [], list(right)
    for source in left:
        for target in free:
            mine, theirs = _cuts(source, target)
            if one.part(mine) in known or other.part(theirs) in known:
                paired.append((source, target))
                free.remove(target)
                break
        else:
            unpaired.append(source)
            if len(unpaired) > 1:
                return []
    return paired + list(zip(unpaired, free, strict=True))
