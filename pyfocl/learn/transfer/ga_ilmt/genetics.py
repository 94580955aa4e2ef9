"""Crossover and mutation, which make new examples out of old ones (§2.1).

The paper does not define them. Crossover swaps tails at a part that two examples have in
common, in both languages together. Mutation puts one known part in place of another.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from pyfocl.learn.transfer.ga_ilmt.induction import Difference, differences
from pyfocl.learn.transfer.ga_ilmt.templates import Cut, Template

_SECOND_SITE = 0.5  # the chance that a mutation strikes twice


def crossover(one: Template, other: Template) -> Iterator[Template]:
    """The head of one with the tail of the other, at each common part between differences."""
    left = differences(one.source, other.source)
    right = differences(one.target, other.target)
    if len(left) < 2 or len(right) < 2:
        return
    sources, targets = _joints(left), _joints(right)
    if len(left) != len(right):  # then only the longest common parts are likely to correspond
        sources, targets = [max(sources)], [max(targets)]
    for (_, at, start), (_, place, first) in zip(sources, targets, strict=True):
        cut = at, len(one.source), place, len(one.target)
        tail = other.part((start, len(other.source), first, len(other.target)))
        if tail and one.part(cut):
            yield one.replaced(cut, tail)


def _joints(found: list[Difference]) -> list[tuple[int, int, int]]:
    """Each common part between two differences: its length, and its start in each text."""
    return [(after[0] - before[1], before[1], before[3]) for before, after in pairwise(found)]


def mutations(
    parent: Template, sites: Sequence[Cut], donors: Sequence[Template], most: int, random: Random
) -> Iterator[Template]:
    """The parent with another known part at one of its sites, and now and then at a second."""
    for site in random.sample(sites, min(len(sites), most)):
        other = random.choice(sites)
        twice = random.random() < _SECOND_SITE and _apart(site, other)
        chosen = [site, other] if twice else [site]
        yield parent.with_all([(cut, random.choice(donors)) for cut in chosen])


def _apart(one: Cut, other: Cut) -> bool:
    return (one[1] < other[0] or other[1] < one[0]) and (one[3] < other[2] or other[3] < one[2])
