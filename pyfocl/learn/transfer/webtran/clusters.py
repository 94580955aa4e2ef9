"""Classes for a lexicon that has none: terms that keep the same company in both languages."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from pyfocl.learn.transfer.webtran.examples import Example
from pyfocl.learn.transfer.webtran.patterns import verbatim_class
from pyfocl.learn.transfer.webtran.split import is_punctuation
from pyfocl.learn.transfer.webtran.terms import Counterpart, Terms
from pyfocl.learn.transfer.webtran.words import INVENTED
from pyfocl.model.tokens import Tokens, keys

MOST_TERMS = 3000  # the commonest are clustered: memory grows with the square of their number
ALIKE = 0.12  # the least mean cosine between two groups that merge


def cluster_terms(terms: Terms, left_out: Container[Tokens]) -> dict[Tokens, str]:
    """Return a class for each term that resembles another."""
    company: defaultdict[Tokens, Counter[Tokens]] = defaultdict(Counter)
    for example, found in terms.found.items():
        for counterpart in found:
            word = example.source[slice(*counterpart.source)]
            written = example.target[slice(*counterpart.target)]
            if (
                word not in left_out
                and not is_punctuation(word[0])
                and terms.inflection(word, written) is not None
            ):
                company[word].update(_contexts(example, counterpart))
    words = sorted(company, key=lambda word: (-company[word].total(), word))[:MOST_TERMS]
    if len(words) < 2:
        return {}
    distances = squareform(1 - _cosines([company[word] for word in words]), checks=False)
    labels = fcluster(linkage(np.maximum(distances, 0), "average"), 1 - ALIKE, "distance")
    groups: defaultdict[int, list[Tokens]] = defaultdict(list)
    for word, label in zip(words, labels.tolist(), strict=True):
        groups[label].append(word)
    shared = (group for group in groups.values() if len(group) > 1)
    return {word: INVENTED + "_".join(group[0]) for group in shared for word in group}


def _contexts(example: Example, counterpart: Counterpart) -> Iterator[Tokens]:
    def neighbours(tokens: Tokens, start: int, end: int) -> list[str]:
        sides = tokens[start - 1 : start] if start else (), tokens[end : end + 1]
        return [verbatim_class(side[0]) or keys(side)[0] if side else "" for side in sides]

    before, after = neighbours(example.source, *counterpart.source)
    left, right = neighbours(example.target, *counterpart.target)
    yield from (("before", before, left), ("after", after, right))
    yield from (("source", before, after), ("target", left, right))


def _cosines(company: list[Counter[Tokens]]) -> np.ndarray:
    number: dict[Tokens, int] = {}
    cells = [
        (row, number.setdefault(context, len(number)), count)
        for row, contexts in enumerate(company)
        for context, count in contexts.items()
    ]
    rows, columns, counts = np.array(cells).T
    rarity = np.log(1 + len(company) / np.bincount(columns))
    values = np.sqrt(counts) * rarity[columns]
    vectors = sparse.csr_array(
        (values / np.sqrt(np.bincount(rows, values**2))[rows], (rows, columns))
    )
    return np.asarray((vectors @ vectors.T).toarray())
