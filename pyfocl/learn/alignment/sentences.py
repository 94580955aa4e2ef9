"""Sentence alignment of parallel documents, with a lexicon learned from the documents themselves.

A first pass has lengths, cognates and whatever dictionary is given. Each further pass learns word
pairs from the sure beads of the one before, until the alignment settles.
"""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from pyfocl.learn.alignment.band import Band
from pyfocl.learn.alignment.corridor import corridor
from pyfocl.learn.alignment.documents import Document, Documents, Vocabulary
from pyfocl.learn.alignment.hmm import Floats, Integers
from pyfocl.learn.alignment.known import word_pairs
from pyfocl.learn.alignment.lattice import Lattice, Shape, Step
from pyfocl.learn.alignment.lexicon import Lexicon
from pyfocl.learn.alignment.likelihood import Likelihood
from pyfocl.learn.alignment.weighted import WeightedMatch
from pyfocl.model.beads import Bead, Sentence, join_sentences
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge

Texts = tuple[Sequence[Sentence], Sequence[Sentence]]
Chain = list[Step]
Scored = list[tuple[range, range, float]]

MOST_PASSES = 12
SETTLED = 0.1  # the wide search ends once a pass changes a smaller share of the beads,
CERTAIN = 0.9  # or gives them this mean probability
NEAR = 6  # how far the last passes look from the alignment that they have
TEACHES = 0.5  # the probability from which a bead teaches the lexicon
FIRM = 0.6  # below this mean probability, fitting the scorer would only entrench mistakes
LESSON_CELLS = 4_000_000  # word pairs in the beads that the lexicon learns from: bounds memory


class Scorer(Protocol):
    """A way to weigh beads."""

    shapes: list[Shape]
    gap: float
    longer_gap: float

    def refit(self, chains: Sequence[Chain]) -> None:
        """Adapt to an alignment of every document, and to the lexicon learned from it."""

    def scores(self, pair: Documents, rows: Integers, columns: Integers) -> Floats:
        """Return [shape, row, column]: the log weight of the bead that ends at each cell."""

    def refine(self, pair: Documents, lattice: Lattice) -> None:
        """Add what is too costly to work out before the last passes."""

    def confidences(self, pair: Documents, steps: Chain) -> list[float]:
        """Return the scores, from 0 to 1, that the user sees for a chain's two-sided beads."""


METHODS: dict[str | None, type[Likelihood | WeightedMatch]] = {
    None: Likelihood,
    "webtran": WeightedMatch,
}


def align_sentences(
    texts: Sequence[Texts],
    languages: tuple[str, str],
    knowledge: Knowledge | None = None,
    method: str | None = None,
) -> list[Bead]:
    """Return the beads of every document pair in order; each sentence is in exactly one."""
    if method not in METHODS:
        raise InputError(f"no alignment method {method!r}", hint="Use webtran, or name none.")
    two_sided = [pair for pair in texts if all(pair)]
    beads = (
        _Aligner(two_sided, languages, knowledge or Knowledge(), method).run() if two_sided else []
    )
    chains = iter(beads)
    return [
        Bead(
            number,
            tuple(source[i].number for i in left),
            tuple(target[j].number for j in right),
            round(score, 4),
            join_sentences(source[left.start : left.stop]),
            join_sentences(target[right.start : right.stop]),
        )
        for number, (source, target) in enumerate(texts)
        for left, right, score in (next(chains) if source and target else _alone(source, target))
    ]


def _alone(source: Sequence[Sentence], target: Sequence[Sentence]) -> Scored:
    left = [(range(i, i + 1), range(0), 0.0) for i in range(len(source))]
    return left + [(range(0), range(j, j + 1), 0.0) for j in range(len(target))]


class _Aligner:
    """All document pairs, which share one lexicon and one scorer."""

    def __init__(
        self,
        texts: Sequence[Texts],
        languages: tuple[str, str],
        knowledge: Knowledge,
        method: str | None,
    ) -> None:
        left, right = both = [Vocabulary.of(knowledge, language) for language in languages]
        self.documents = [
            (Document(source, left), Document(target, right)) for source, target in texts
        ]
        sides = list(zip(*self.documents, strict=True))
        entries = [
            (source, target)
            for word, translation in word_pairs(knowledge, *languages)
            for source in left.known_numbers(word)
            for target in right.known_numbers(translation)
        ]
        self.words = Lexicon(
            both, [[document.words for document in side] for side in sides], entries
        )
        classes = Lexicon(both, [[document.classes for document in side] for side in sides])
        self.scorer: Scorer = METHODS[method](self.documents, self.words, classes)

    def run(self) -> list[Scored]:
        chains: list[Chain] = []
        for _ in range(MOST_PASSES):
            old, chains = chains, [self._search(pair) for pair in self.documents]
            if self._learn(chains) > CERTAIN or _changed(old, chains) < SETTLED:
                break
        old, chains = chains, list(map(self._polish, self.documents, chains))
        if _changed(old, chains) > SETTLED / 2:
            self._learn(chains)
            chains = list(map(self._polish, self.documents, chains))
        return list(map(self._scored, self.documents, chains))

    def _learn(self, chains: Sequence[Chain]) -> float:
        """Learn from an alignment, and return the mean probability of its pairs."""
        self.words.learn(self._lessons(chains))
        shares = [step.probability for chain in chains for step in chain if step.is_pair]
        mean = sum(shares) / max(len(shares), 1)
        if mean >= FIRM:
            self.scorer.refit(chains)
        return mean

    def _search(self, pair: Documents) -> Chain:
        return self._lattice(pair, corridor(*pair, self.words.evidence[1])).best_chain()

    def _polish(self, pair: Documents, chain: Chain) -> Chain:
        points = [(0, 0), *((step.source.stop, step.target.stop) for step in chain)]
        lattice = self._lattice(pair, Band.around(points, NEAR))
        self.scorer.refine(pair, lattice)
        return lattice.best_chain()

    def _scored(self, pair: Documents, chain: Chain) -> Scored:
        scores = iter(self.scorer.confidences(pair, [step for step in chain if step.is_pair]))
        return [(s.source, s.target, next(scores) if s.is_pair else 0.0) for s in chain]

    def _lattice(self, pair: Documents, band: Band) -> Lattice:
        scorer = self.scorer
        scores = np.zeros((len(scorer.shapes), band.size + 1), np.float32)
        for rows, columns, cells in band.tiles():
            scores[:, cells] = scorer.scores(pair, rows, columns)
        return Lattice(band, scorer.shapes, scores[:, :-1], scorer.gap, scorer.longer_gap)

    def _lessons(self, chains: Sequence[Chain]) -> list[tuple[list[int], list[int]]]:
        """Return the words of the sure beads, evenly thinned if there are very many."""
        sure = [
            (source.words.of(step.source), target.words.of(step.target))
            for (source, target), chain in zip(self.documents, chains, strict=True)
            for step in chain
            if step.probability >= TEACHES
        ]
        return sure[:: 1 + sum(len(s) * len(t) for s, t in sure) // LESSON_CELLS]


def _changed(old: Sequence[Chain], new: Sequence[Chain]) -> float:
    """Return the share of pairs that are new."""
    before, after = (
        {
            (number, s.source, s.target)
            for number, chain in enumerate(chains)
            for s in chain
            if s.is_pair
        }
        for chains in (old, new)
    )
    return len(after - before) / max(len(after), 1)
