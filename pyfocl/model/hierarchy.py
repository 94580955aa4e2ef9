"""The is-a graph."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from pyfocl.model.knowledge import Knowledge, Link


def parents_of(links: Iterable[Link]) -> dict[str, list[str]]:
    parents: dict[str, list[str]] = {}
    for category, parent in links:
        parents.setdefault(category, []).append(parent)
    return parents


def children_of(links: Iterable[Link]) -> dict[str, list[str]]:
    return parents_of(Link(parent, category) for category, parent in links)


def find_cycle(links: Iterable[Link]) -> list[str]:
    """Return a chain of is-a links that ends where it starts, or nothing.

    >>> find_cycle([Link("a", "b"), Link("b", "a")])
    ['a', 'b', 'a']
    """
    try:
        TopologicalSorter(parents_of(links)).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _closure(starts: Iterable[str], steps: dict[str, list[str]]) -> list[str]:
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        for step in steps.get(node, ()):
            if step not in seen:
                seen.add(step)
                found.append(step)
    return found


class Hierarchy:
    """Categories and the senses of words, as `prolog/pyfocl/hierarchy.pl` sees them."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.parents = parents_of(knowledge.is_a)
        self.senses: dict[str, list[str]] = {}
        for sense in knowledge.sense:
            self.senses.setdefault(sense.word, []).append(sense.category)

    def word_senses(self, word: str) -> list[str]:
        """The word itself, then its categories, commonest first."""
        return [word, *self.senses.get(word, ())]

    def ancestors(self, *categories: str) -> list[str]:
        """The categories and everything above them, nearest first."""
        return _closure(categories, self.parents)

    def __contains__(self, word: str) -> bool:
        return word in self.senses or word in self.parents


def reaching(knowledge: Knowledge, categories: Iterable[str]) -> Knowledge:
    """The links and senses that decide whether a word is one of the categories."""
    children = children_of(knowledge.is_a)
    below = set(_closure(categories, children))
    words = {sense.word for sense in knowledge.sense if sense.category in below}
    # A word's first sense stays too, or a later one would take its place.
    first = {sense.word: sense for sense in reversed(knowledge.sense) if sense.word in words}
    return Knowledge(
        is_a=[link for link in knowledge.is_a if link.parent in below],
        sense=[s for s in knowledge.sense if s.category in below or first.get(s.word) == s],
    )
