"""Keeping only the invented categories that rules use, and giving them readable names."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, count

from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link

_SHARED = 0.75  # of the members must lie below a known category for it to name them
_FILLED = 0.25  # and make up this much of it
_SAME = 0.5  # overlap at which a category is the one that the user named


def members_of(links: Sequence[Link]) -> dict[str, list[str]]:
    """Each invented category's members, with nested invented ones opened up."""
    invented, hierarchy = {link.parent for link in links}, Hierarchy(Knowledge(list(links)))
    members: dict[str, list[str]] = {}
    for name in hierarchy.parents:
        for category in hierarchy.ancestors(name)[1:] if name not in invented else ():
            members.setdefault(category, []).append(name)
    return members


def pruned(links: Sequence[Link], used: Collection[str]) -> list[Link]:
    """Remove unused nodes from a tree, handing their children to the nearest used ancestor."""
    invented, tree = {link.parent for link in links}, Hierarchy(Knowledge(list(links)))
    kept = []
    for child, parent in links:
        if child in used or child not in invented:
            homes = [name for name in tree.ancestors(parent) if name in used]
            kept += [Link(child, home) for home in homes[:1]]
    return list(dict.fromkeys(kept))


def readable_names(
    members: Mapping[str, Sequence[str]],
    hierarchy: Hierarchy,
    uses: Mapping[str, int],
    reserved: Iterable[str],
    owners: Mapping[str, str],
) -> dict[str, str]:
    """Name each category after what its members share, or else after its commonest members.

    `uses` counts the occurrences of each word and known category in the examples. A
    `reserved` name may go only to the category that `owners` gives it to.
    """
    taken = {*uses, *hierarchy.parents, *chain.from_iterable(hierarchy.parents.values())}
    taken |= {*reserved, *hierarchy.senses, *chain.from_iterable(hierarchy.senses.values())}
    names = {}
    for category, own in members.items():
        typical = sorted(own, key=lambda member: (-uses.get(member, 0), member))
        like = "like_" + "_".join(map(_stem, typical[:2]))
        shared = _shared_category(own, hierarchy, uses)
        stem = f"{_stem(shared)}_{like}" if shared else like
        endings = chain([""], (f"_{number}" for number in count(2)))
        tries = (stem + ending for ending in endings)
        names[category] = next(n for n in tries if n not in taken or n == owners.get(category))
        taken.add(names[category])
    return names


def _stem(name: str) -> str:
    """A name without a wordnet's sense number or any punctuation."""
    return re.sub(r"\W+", "_", re.sub(r"\.[a-z]\.\d+$", "", name)).strip("_")[:30] or "word"


def _shared_category(members: Sequence[str], hierarchy: Hierarchy, uses: Mapping[str, int]) -> str:
    mass = Counter[str]()
    for member in members:
        mass.update(dict.fromkeys(hierarchy.ancestors(member)[1:], uses.get(member, 0)))
    total = sum(uses.get(member, 0) for member in members)
    fitting = [n for n in mass if mass[n] >= max(_SHARED * total, _FILLED * uses.get(n, 0), 1)]
    return min(fitting, key=lambda name: (uses.get(name, 0), name), default="")


def given_names(
    members: Mapping[str, Iterable[str]], named: Mapping[str, Collection[str]]
) -> dict[str, str]:
    """Match the categories that the user has named with the new ones most like them."""
    sets = {category: set(own) for category, own in members.items()}
    overlaps = [
        (len(own.intersection(old)) / len(own.union(old)), name, category)
        for category, own in sets.items()
        for name, old in named.items()
    ]
    names: dict[str, str] = {}
    for overlap, name, category in sorted(overlaps, reverse=True):
        if overlap > _SAME and category not in names and name not in names.values():
            names[category] = name
    return names
