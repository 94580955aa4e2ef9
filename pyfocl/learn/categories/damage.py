"""Deleting categories, to measure how well a hierarchy is repaired (§6.2.2)."""

from collections.abc import Iterable

from pyfocl.model.hierarchy import Hierarchy, parents_of
from pyfocl.model.knowledge import Knowledge, Link


def without_categories(knowledge: Knowledge, categories: Iterable[str]) -> list[Link]:
    """The links without these inner categories, whose children move up to their parents.

    A category that is some word's sense stays, because the word would lose its place.
    """
    inner = {link.parent for link in knowledge.is_a} - {s.category for s in knowledge.sense}
    removed, parents = inner.intersection(categories), parents_of(knowledge.is_a)
    through = Hierarchy(Knowledge([link for link in knowledge.is_a if link.category in removed]))
    return [
        Link(category, above)
        for category, own in parents.items()
        if category not in removed
        for above in through.ancestors(*own)
        if above not in removed
    ]
