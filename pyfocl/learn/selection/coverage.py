"""Which examples each category covers: `one_isa/2` for a whole table at once.

Counters are kept for each distinct word and carried up to its categories, each of which
counts an example once however many of the word's senses lie below it (§3.2.2).
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.model.selection import Examples

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Number = TypeVar("Number", np.intp, np.float64)


def numbered(*columns: Sequence[str]) -> tuple[list[str], list[Ints]]:
    """The distinct texts in sorted order, and each column as positions among them."""
    names = sorted(set().union(*columns))
    number = {name: position for position, name in enumerate(names)}.__getitem__
    return names, [np.fromiter(map(number, column), np.intp, len(column)) for column in columns]


def spans(starts: Ints, lengths: Ints) -> Ints:
    """The ranges from each start, joined."""
    ends = np.cumsum(lengths)
    joined: Ints = np.repeat(starts - (ends - lengths), lengths) + np.arange(lengths.sum())
    return joined


def renumbered(values: Ints, size: int) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, for values below `size`, without sorting."""
    used = np.zeros(size, bool)
    used[values] = True
    return np.flatnonzero(used), (np.cumsum(used) - 1)[values]


@dataclass(frozen=True)
class Rows:
    """Examples as numbers."""

    head_names: list[str]
    role_names: list[str]
    word_names: list[str]  # the empty word, an absent role, is first
    target_names: list[str]
    heads: Ints
    words: Ints  # roles × rows
    targets: Ints

    @staticmethod
    def of(examples: Examples) -> "Rows":
        head_names, (heads,) = numbered(examples.heads)
        target_names, (targets,) = numbered(examples.targets)
        roles = list(examples.roles)
        word_names, (_, *columns) = numbered([""], *examples.roles.values())
        words = np.array(columns, np.intp).reshape(len(roles), len(examples))
        return Rows(head_names, roles, word_names, target_names, heads, words, targets)

    def __len__(self) -> int:
        return len(self.heads)

    def take(self, rows: Ints | Mask) -> "Rows":
        names = self.head_names, self.role_names, self.word_names, self.target_names
        return Rows(*names, self.heads[rows], self.words[:, rows], self.targets[rows])

    def by_head(self) -> list[Ints]:
        """The row numbers of each head that has rows."""
        order = np.argsort(self.heads, kind="stable")
        groups = np.split(order, np.flatnonzero(np.diff(self.heads[order])) + 1)
        return groups if len(self) else []

    def frames(self) -> Ints:
        """A number for each row, the same for rows with the same head and words."""
        keys = self.heads
        for words in self.words:
            if int(keys.max(initial=0)) * len(self.word_names) > 2**61:
                keys = np.unique(keys, return_inverse=True)[1]
            keys = keys * len(self.word_names) + words
        return np.unique(keys, return_inverse=True)[1]


class Closure:
    """Everything that each word is: itself, its senses and their ancestors.

    Rules may not name a `hidden` category, and name an `invented` one only if no other will do.
    """

    def __init__(
        self,
        words: Sequence[str],
        hierarchy: Hierarchy,
        first_sense: bool = False,
        *,
        invented: Container[str] = (),
        hidden: Container[str] = (),
    ) -> None:
        self.first_sense = first_sense
        kept = 2 if first_sense else None
        above = [hierarchy.ancestors(*hierarchy.word_senses(w)[:kept]) if w else [] for w in words]
        if hidden:
            above = [[name for name in names if name not in hidden] for names in above]
        names, (categories,) = numbered(list(chain.from_iterable(above)))
        self.lengths = np.fromiter(map(len, above), np.intp, len(above))
        self.starts = np.cumsum(self.lengths) - self.lengths
        # Where two categories do as well, the first is taken, and the narrower is safer.
        steps = np.arange(len(categories)) - np.repeat(self.starts, self.lengths)
        height, breadth = np.bincount(categories, steps), np.bincount(categories)
        # Among invented ones the broader goes first, so that near-copies end up unused.
        new = np.array([name in invented for name in names], bool)
        order = np.lexsort((height, np.where(new, -breadth, breadth), new))
        self.names = [names[position] for position in order]
        self.categories = np.argsort(order)[categories]

    @staticmethod
    def with_links(
        words: Sequence[str],
        knowledge: Knowledge,
        links: list[Link],
        first_sense: bool = False,
        hidden: Container[str] = (),
    ) -> "Closure":
        """Over the user's knowledge and some invented categories."""
        hierarchy, new = Hierarchy(knowledge + Knowledge(links)), {link.parent for link in links}
        return Closure(words, hierarchy, first_sense, invented=new, hidden=hidden)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def one_isa(self, words: Ints, categories: Iterable[str]) -> Mask:
        """Which of the words are one of the categories."""
        wanted = np.zeros(len(self.names), bool)
        wanted[[self.numbers[name] for name in categories if name in self.numbers]] = True
        distinct, inverse = np.unique(words, return_inverse=True)
        positions, found = self.pairs(distinct)
        return np.bincount(positions[wanted[found]], minlength=len(distinct))[inverse] > 0

    def pairs(self, words: Ints) -> tuple[Ints, Ints]:
        """Each (position in `words`, category of that word)."""
        lengths = self.lengths[words]
        positions = np.repeat(np.arange(len(words)), lengths)
        return positions, self.categories[spans(self.starts[words], lengths)]


class Role:
    """One role of one head. Its terms are the categories that a condition may name.

    Categories that cover fewer than `support` rows, or just what a narrower one does, are left out.
    """

    def __init__(self, words: Ints, closure: Closure, support: int) -> None:
        vocabulary, self.cell = renumbered(words, len(closure.lengths))
        self.size = len(vocabulary)
        cells, categories = closure.pairs(vocabulary)
        used, local = renumbered(categories, len(closure.names))
        rows = np.bincount(local, np.bincount(self.cell)[cells])
        # Random whole numbers add up exactly, so equal sums mean equal sets of words.
        marks = np.bincount(local, _marks(self.size)[cells])
        kept = np.zeros(len(used), bool)
        kept[np.unique(marks, return_index=True)[1]] = True
        kept &= rows >= support
        self.categories = used[kept]
        terms = (np.cumsum(kept) - 1)[local[kept[local]]]
        self._word_terms, self._word_sizes = terms, np.bincount(cells[kept[local]], None, self.size)
        self._word_starts = np.cumsum(self._word_sizes) - self._word_sizes
        narrow = terms.astype(np.min_scalar_type(len(used)))  # these sort in linear time
        self._cells = cells[kept[local]][np.argsort(narrow, kind="stable")]
        self._bounds = np.concatenate([[0], np.cumsum(np.bincount(terms))])

    def __len__(self) -> int:
        return len(self.categories)

    def weigh(self, rows: Ints, weights: Floats | None = None) -> Floats:
        """The total weight of the rows, for each distinct word."""
        return np.bincount(self.cell[rows], weights, self.size).astype(float, copy=False)

    def propagate(self, counters: NDArray[Number]) -> NDArray[Number]:
        """For each term, the sum of its words' counters."""
        if not len(self):
            return counters[:0]
        return np.add.reduceat(counters.take(self._cells, axis=0), self._bounds[:-1], axis=0)

    def words_of(self, term: int) -> Ints:
        return self._cells[self._bounds[term] : self._bounds[term + 1]]

    def terms_of(self, words: Ints) -> tuple[Ints, Ints]:
        """Each (term, position in `words` of a word that it covers)."""
        sizes = self._word_sizes[words]
        terms = self._word_terms[spans(self._word_starts[words], sizes)]
        return terms, np.repeat(np.arange(len(words)), sizes)

    def covered_words(self, terms: Iterable[int]) -> Mask:
        covered = np.zeros(self.size, bool)
        for term in terms:
            covered[self.words_of(term)] = True
        return covered

    def covered_rows(self, terms: Iterable[int]) -> Mask:
        return self.covered_words(terms)[self.cell]


def _marks(size: int) -> Floats:
    mixed = np.arange(1, size + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(29))) * np.uint64(0x94D049BB133111EB)
    marks: Floats = (mixed >> np.uint64(11 + size.bit_length())).astype(float)
    return marks


class Task:
    """The examples of one head, with targets numbered from 0."""

    def __init__(self, rows: Rows, closure: Closure, support: int = 1) -> None:
        self.head = int(rows.heads[0])
        self.support = support
        self.targets, self.labels = renumbered(rows.targets, len(rows.target_names))
        self.roles = [Role(words, closure, support) for words in rows.words]

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def prior(self) -> Floats:
        return np.bincount(self.labels) / len(self)
