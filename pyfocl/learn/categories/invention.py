"""New categories from all the examples, pooled over heads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from pyfocl.learn.categories.mixture import Matrix, cluster
from pyfocl.learn.selection.coverage import Closure, Rows, numbered
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Link

_LEAST = 3  # occurrences; a rarer word would only be filed under its own label
_KINSHIP = 0.75  # how fast a shared category's weight falls with its size


def fresh_names() -> Iterator[str]:
    """Working names that no word can have, because cells are stripped of spaces."""
    return (f" {number}" for number in count())


def leaves_of(word: str, hierarchy: Hierarchy) -> list[str]:
    """What stands for a word in a new hierarchy: its categories, or else the bare word."""
    return list(dict.fromkeys(hierarchy.senses.get(word) or [word])) if word else []


def invent_categories(rows: Rows, hierarchy: Hierarchy, seed: int = 0) -> list[Link]:
    """Group leaves that occur with the same heads, targets and roles, and group the groups."""
    leaves, counts = _context_counts(rows, hierarchy)
    clustering = cluster(counts, _kin(leaves, hierarchy), seed) if len(leaves) > 2 else None
    if clustering is None:
        return []
    names = [name for name, _ in zip(fresh_names(), range(2 * clustering.size), strict=False)]
    homes = {leaf: names[label] for leaf, label in zip(leaves, clustering.labels, strict=True)}
    links = _lifted(homes, {s for w in rows.word_names for s in leaves_of(w, hierarchy)}, hierarchy)
    for number, children in enumerate(clustering.merges[:-1], clustering.size):
        links += [Link(names[child], names[number]) for child in children]
    return links


def _context_counts(rows: Rows, hierarchy: Hierarchy) -> tuple[list[str], Matrix]:
    """Leaves by (head, target, role)."""
    roles = len(rows.words)
    outcome = np.unique(rows.heads * len(rows.target_names) + rows.targets, return_inverse=True)[1]
    contexts = (outcome * roles + np.arange(roles)[:, None]).ravel()
    shape = len(rows.word_names), int(contexts.max(initial=0)) + 1
    by_word = csr_array((np.ones(len(contexts)), (rows.words.ravel(), contexts)), shape)
    senses = [leaves_of(word, hierarchy) for word in rows.word_names]
    leaves, (numbers,) = numbered([leaf for own in senses for leaf in own])
    words = np.repeat(np.arange(len(senses)), [len(own) for own in senses])
    counts = csr_array((np.ones(len(words)), (numbers, words)), (len(leaves), shape[0])) @ by_word
    kept = np.flatnonzero(counts.sum(axis=1) >= _LEAST)
    counts = counts[kept]
    counts = counts[:, np.flatnonzero(counts.sum(axis=0))]
    counts.sort_indices()
    return [leaves[number] for number in kept], counts


def _kin(leaves: Sequence[str], hierarchy: Hierarchy) -> Matrix | None:
    if not any(leaf in hierarchy.parents for leaf in leaves):
        return None
    leaf, category = Closure(leaves, hierarchy).pairs(np.arange(len(leaves)))
    return csr_array((np.bincount(category)[category] ** -_KINSHIP, (leaf, category)))


def _lifted(homes: dict[str, str], seen: set[str], hierarchy: Hierarchy) -> list[Link]:
    """Link a known category in place of its leaves, where all those seen share a cluster.

    That reads better, and takes in the category's unseen words.
    """
    above = {leaf: hierarchy.ancestors(leaf) for leaf in seen}
    sizes = Counter(name for names in above.values() for name in names)
    shared = Counter((name, home) for leaf, home in homes.items() for name in above[leaf])
    links = []
    for leaf, home in homes.items():
        whole = [name for name in above[leaf] if shared[name, home] == sizes[name] > 1]
        links.append(Link(max(whole, key=sizes.__getitem__, default=leaf), home))
    return list(dict.fromkeys(links))
