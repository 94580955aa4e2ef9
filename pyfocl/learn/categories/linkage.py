"""The paper's way to a hierarchy: mutual information over disjunctions, then average linkage."""

from collections.abc import Collection, Iterator, Sequence
from graphlib import TopologicalSorter

import numpy as np
from scipy.sparse import csr_array

from pyfocl.learn.categories.invention import fresh_names
from pyfocl.learn.selection.coverage import Floats, Ints
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import Hierarchy, children_of
from pyfocl.model.knowledge import Link

MAX_LEAVES = 8000  # the method needs a number for every pair
_TIE = 1e-9


def mutual_information(disjunctions: Sequence[Collection[int]], size: int) -> Floats:
    """The matrix R (§4). Terms that meet no more often than by chance get zero."""
    terms = [term for disjunction in disjunctions for term in disjunction]
    owners = np.repeat(np.arange(len(disjunctions)), [len(each) for each in disjunctions])
    incidence = csr_array((np.ones(len(terms)), (terms, owners)), (size, len(disjunctions)))
    ratio: Floats = incidence @ incidence.T.toarray()
    alone = np.maximum(ratio.diagonal(), 1)
    ratio *= len(disjunctions) / alone
    ratio /= alone[:, None]
    np.fill_diagonal(ratio, 0)
    return np.log2(np.maximum(ratio, 1, out=ratio), out=ratio)


def hierarchy_similarity(below: dict[str, list[int]], hierarchy: Hierarchy, size: int) -> Floats:
    """The matrix E (§5), from the leaves below each category.

    It uses the height of two leaves' lowest common ancestor; the paper's count of links could
    not rebuild an uneven tree.
    """
    links = (Link(name, up) for name in below for up in hierarchy.parents.get(name, ()))
    children, heights = children_of(links), dict[str, int]()
    for name in TopologicalSorter({name: children.get(name, ()) for name in below}).static_order():
        heights[name] = 1 + max((heights[child] for child in children.get(name, ())), default=0)
    similarity, top = np.zeros((size, size)), max(heights.values(), default=0) + 1
    for name in sorted(below, key=heights.__getitem__, reverse=True):
        if len(below[name]) > 1:
            similarity[np.ix_(below[name], below[name])] = 1 - heights[name] / top
    np.fill_diagonal(similarity, 0)
    return similarity


def average_linkage(similarity: Floats, *, weighted: bool = False) -> Iterator[list[int]]:
    """Yield the children of each new node, numbering new nodes after the leaves (Table 1).

    Nodes that all tie merge at once. A new node's similarity is the mean of its children's,
    or with `weighted`, of its leaves'. Unrelated nodes stay apart. The matrix is used up.
    """
    size = len(similarity)
    np.fill_diagonal(similarity, -np.inf)
    names, leaves, best = np.arange(size), np.ones(size), similarity.max(axis=1, initial=-np.inf)
    for name in range(size, 2 * size):
        if best.max() <= _TIE:
            return
        group = _tied(similarity, int(best.argmax()))
        yield names[group].tolist()
        stale = np.flatnonzero((similarity[group].max(axis=0) >= best) & (best > _TIE))
        row = np.average(similarity[group], axis=0, weights=leaves[group] if weighted else None)
        similarity[group] = similarity[:, group] = -np.inf
        similarity[group[0]] = similarity[:, group[0]] = row
        names[group[0]], leaves[group[0]] = name, leaves[group].sum()
        stale = np.union1d(stale, group)
        best[stale] = similarity[stale].max(axis=1)


def _tied(similarity: Floats, first: int) -> Ints:
    level = similarity[first].max() - _TIE
    group, rivals = [first], np.flatnonzero(similarity[first] >= level)
    while len(rivals):
        group.append(int(rivals[0]))
        rivals = rivals[similarity[rivals[0], rivals] >= level]
    return np.array(group)


def recluster(
    leaves: Sequence[str],
    disjunctions: Sequence[Sequence[str]],
    hierarchy: Hierarchy,
    p: float = 0.5,
    *,
    weighted: bool = False,
) -> list[Link]:
    """A hierarchy over the leaves from C = pE + (1 − p)R; without links, from R alone."""
    if len(leaves) > MAX_LEAVES:
        cause = f"the paper's clustering takes {MAX_LEAVES:,} leaves, and there are {len(leaves):,}"
        raise InputError(cause, hint="The default method has no such limit.")
    below: dict[str, list[int]] = {}
    for number, leaf in enumerate(leaves):
        for name in hierarchy.ancestors(leaf):
            below.setdefault(name, []).append(number)
    expanded = [
        sorted({n for term in terms for s in hierarchy.word_senses(term) for n in below.get(s, ())})
        for terms in disjunctions
    ]
    combined = _normalised(mutual_information(expanded, len(leaves)))
    if hierarchy.parents:
        combined *= 1 - p
        combined += p * _normalised(hierarchy_similarity(below, hierarchy, len(leaves)))
    names, links = list(leaves), []
    groups = average_linkage(combined, weighted=weighted)
    for children, name in zip(groups, fresh_names(), strict=False):
        links += [Link(names[child], name) for child in children]
        names.append(name)
    return links


def _normalised(matrix: Floats) -> Floats:
    matrix /= matrix.max(initial=0) or 1
    return matrix
