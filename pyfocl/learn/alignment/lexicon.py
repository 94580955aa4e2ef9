"""Which stems translate which: cognates, a given dictionary, and what aligned beads show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from pyfocl.learn.alignment.documents import Bags, Vocabulary
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.words import align_words

TRUST = 0.8  # how often a cognate or dictionary entry is expected to turn up in a translation
SHORT_TRUST = 0.3  # the same for cognates of under four letters, which are often chance
PRIOR = 2.0  # the weight of that expectation, in occurrences
OWN_WITNESS = 1.6  # links taken off each count, or the lexicon would confirm its own errors
ROUNDS = 4, 3  # of word alignment; more would not change which sentences match
MOST_EXPLAINED = 0.95


@dataclass
class Evidence:
    """What one side's words say about a sentence on the other side.

    `lift[other, word]` is p(other | word) / p(other), and `unexplained[word]` the probability that
    no known translation of the word turns up. Over random text the two add up to one.
    """

    lift: sparse.csr_array
    unexplained: Floats


class Lexicon:
    """Stem pairs of two languages, pooled over all documents."""

    def __init__(
        self,
        vocabularies: Sequence[Vocabulary],
        texts: Sequence[Sequence[Bags]],
        entries: Iterable[tuple[int, int]] = (),
    ) -> None:
        self.counts = [
            np.bincount(np.concatenate([bags.items for bags in side]), minlength=len(words.stems))
            for words, side in zip(vocabularies, texts, strict=True)
        ]
        source, target = (vocabulary.stems for vocabulary in vocabularies)
        known = {
            (number, target[word]): SHORT_TRUST if word.isalpha() and len(word) < 4 else TRUST
            for word, number in source.items()
            if word in target
        }
        self.known = known | dict.fromkeys(entries, TRUST)
        self.learn([])

    def learn(self, pairs: Sequence[tuple[list[int], list[int]]]) -> None:
        """Replace what was learned by the word links in these pairs of stem lists."""
        distinct = list(dict.fromkeys((tuple(source), tuple(target)) for source, target in pairs))
        # Spelled as codes, the stems are neither shortened again nor taken for cognates.
        named = [([f"{s}s" for s in left], [f"{t}t" for t in right]) for left, right in distinct]
        aligned = align_words(named, [(f"{s}s", f"{t}t") for s, t in self.known], ROUNDS)
        links: Counter[tuple[int, int]] = Counter()
        for (source, target), found in zip(distinct, aligned.links, strict=True):
            links.update(dict.fromkeys(((source[i], target[j]) for i, j in found), 1))
        learned = self._matrix({p: n - OWN_WITNESS for p, n in links.items() if n > OWN_WITNESS})
        known = self._matrix(self.known)
        seen = [
            np.bincount([w for pair in distinct for w in set(pair[side])], minlength=len(counts))
            for side, counts in enumerate(self.counts)
        ]
        self.evidence = (
            _evidence(learned.T, known.T, seen[0], self.counts[0], self.counts[1]),
            _evidence(learned, known, seen[1], self.counts[1], self.counts[0]),
        )

    def covered(self) -> int:
        """Return how many words of the text have a known translation."""
        both = zip(self.counts, self.evidence, strict=True)
        return int(sum(counts[evidence.unexplained < 1].sum() for counts, evidence in both))

    def _matrix(self, values: dict[tuple[int, int], float]) -> sparse.csr_array:
        rows, columns = np.array(list(values), np.intp).reshape(-1, 2).T
        shape = len(self.counts[0]), len(self.counts[1])
        return sparse.csr_array((list(values.values()), (rows, columns)), shape, np.float32)


def _evidence(
    learned: sparse.sparray,
    known: sparse.sparray,
    seen: Integers,
    counts: Integers,
    other_counts: Integers,
) -> Evidence:
    """Estimate p(other | word) from matrices [other, word]."""
    known = known.tocoo()
    # A word cannot be translated by another more often than that other occurs.
    room = np.minimum(1, other_counts[known.row] / np.maximum(counts[known.col], 1))
    expected = sparse.csr_array((known.data * room, (known.row, known.col)), known.shape)
    expected = expected * (TRUST / np.maximum(expected.sum(0), TRUST))
    share = (learned + PRIOR * expected) / (np.maximum(seen - OWN_WITNESS, 0) + PRIOR)
    share = share * (MOST_EXPLAINED / np.maximum(share.sum(0), MOST_EXPLAINED))
    lift = share * (other_counts.sum() / np.maximum(other_counts, 1))[:, None]
    return Evidence(sparse.csr_array(lift, dtype=np.float32), (1 - share.sum(0)).astype(np.float32))
