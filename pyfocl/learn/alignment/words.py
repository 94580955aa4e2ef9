"""Word alignment and dictionary extraction.

One model for each direction is trained by expectation maximisation, first without word order and
then with it. The two are made to agree in every round (Liang, Taskar and Klein 2006).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pyfocl.learn.alignment import hmm
from pyfocl.learn.alignment.corpus import FIRST_WORD, Batch, Corpus
from pyfocl.learn.alignment.emission import Emission, Stems
from pyfocl.learn.alignment.hmm import Floats

Scalar = TypeVar("Scalar", bound=np.generic)
TokenPair = tuple[Sequence[str], Sequence[str]]
Links = tuple[tuple[int, int], ...]

MAX_TOKENS = 250  # longer sentences get no links: time grows with the cube of the length
ROUNDS = 5, 4  # of training: without word order, then with it
DOUBT = 0.03  # the weight that a link keeps when the other direction rejects it
RARE = 0.05  # word pairs with fewer expected links are left out of the tables


class WordPair(NamedTuple):
    """A dictionary entry with the number of sentence pairs that link it."""

    source: str
    target: str
    links: int
    score: float  # Dice coefficient: 1 if the two words are always linked to each other


@dataclass(frozen=True)
class WordAlignment:
    """The lists have one item for each sentence pair; links are (source, target) positions."""

    links: list[Links]
    sure: list[Links]  # the one-to-one links on which both directions agree
    scores: list[float]  # the share of both sides' words that have a sure link
    forward: dict[str, dict[str, float]]  # forward[source][target] = p(target | source)
    backward: dict[str, dict[str, float]]  # backward[target][source] = p(source | target)
    word_pairs: list[WordPair]  # every pair with a sure link, best first

    def dictionary(self, min_links: int = 2, min_score: float = 0.2) -> list[WordPair]:
        """Return the word pairs that are linked often and consistently, best first."""
        return [p for p in self.word_pairs if p.links >= min_links and p.score >= min_score]


def align_words(
    pairs: Sequence[TokenPair],
    dictionary: Iterable[tuple[str, str]] = (),
    rounds: tuple[int, int] = ROUNDS,
) -> WordAlignment:
    """Link the words of tokenised sentence pairs, helped by any known word pairs.

    Tokens are compared as given, so fold their case first. A repeated pair counts once.

    >>> colours, things = {"red": "rouge", "blue": "bleu"}, {"hat": "chapeau", "bag": "sac"}
    >>> pairs = [([c, t], [things[t], colours[c]]) for c in colours for t in things]
    >>> align_words(pairs).links[0]
    ((0, 1), (1, 0))
    """
    keys = [(tuple(source), tuple(target)) for source, target in pairs]
    usable = [key for key in dict.fromkeys(keys) if all(0 < len(s) <= MAX_TOKENS for s in key)]
    if not usable:
        return WordAlignment([()] * len(keys), [()] * len(keys), [0.0] * len(keys), {}, {}, [])
    model = _Model(Corpus(usable), dictionary)
    for round_number in range(sum(rounds)):
        model.train(ordered=round_number >= rounds[0])
    links, sure, word_pairs = model.decode()
    links_of = {usable[row]: found for row, found in links.items()}
    sure_of = {usable[row]: found for row, found in sure.items()}
    return WordAlignment(
        links=[links_of.get(key, ()) for key in keys],
        sure=[sure_of.get(key, ()) for key in keys],
        scores=[2 * len(sure_of.get((s, t), ())) / (len(s) + len(t) or 1) for s, t in keys],
        forward=model.table(given=0),
        backward=model.table(given=1),
        word_pairs=word_pairs,
    )


def _turn(cells: NDArray[Scalar]) -> NDArray[Scalar]:
    """Swap the two sides of an array [word, sentence, position]."""
    return np.ascontiguousarray(cells.transpose(2, 1, 0))


class _Model:
    """Both directions. Whatever is kept by side is about emitting that side's words."""

    def __init__(self, corpus: Corpus, dictionary: Iterable[tuple[str, str]]) -> None:
        self.corpus = corpus
        stems = Stems.build(corpus, dictionary)
        self.emissions = [Emission(corpus, stems, side) for side in (0, 1)]
        self.jumps = [hmm.even_jumps(), hmm.even_jumps()]
        self.cells = [(batch.cells, _turn(batch.cells)) for batch in corpus.batches]
        self.own = [[np.zeros(side.shape, np.float32) for side in both] for both in self.cells]

    def train(self, ordered: bool) -> None:
        """Run one round of expectation maximisation."""
        jumps = [hmm.even_jumps(), hmm.even_jumps()]
        for number in range(len(self.own)):
            found = [self._posterior(number, side, ordered) for side in (0, 1)]
            for side in (0, 1):
                self.own[number][side] = _agree(found[side].links, _turn(found[1 - side].links))
                jumps[side] += found[side].jumps
        for side in (0, 1):
            self._count(side)
            self.jumps[side] = jumps[side] / jumps[side].sum()

    def _posterior(self, number: int, side: int, ordered: bool) -> hmm.Posterior:
        batch, model = self.corpus.batches[number], self.emissions[side]
        given = batch.words[1 - side].T
        emission = model.of(self.cells[number][side], given, self.own[number][side])
        empty = model.empty[batch.words[side]]
        lengths = self.corpus.sides[1 - side].lengths[batch.rows]
        if ordered:
            return hmm.ordered(emission, empty, lengths, self.jumps[side])
        return hmm.unordered(emission, empty, lengths)

    def _count(self, side: int) -> None:
        links = np.zeros(len(self.corpus.word_pairs[0]), np.float32)
        for cells, own in zip(self.cells, self.own, strict=True):
            np.add.at(links, cells[side].ravel(), own[side].ravel())
        counts = self.corpus.sides[side].counts
        linked = np.bincount(self.corpus.word_pairs[side], links, len(counts))
        self.emissions[side].update(links, np.maximum(counts - linked, 0).astype(np.float32))

    def decode(self) -> tuple[dict[int, Links], dict[int, Links], list[WordPair]]:
        """Return each row's links and sure links, and the word pairs of the sure ones."""
        links: dict[int, Links] = {}
        sure: dict[int, Links] = {}
        linked = []
        for batch, (forward, backward) in zip(self.corpus.batches, self.own, strict=True):
            real = (batch.words[0] >= FIRST_WORD)[:, :, None] & (batch.words[1].T >= FIRST_WORD)
            agreed, grown = _symmetrise(forward * real, _turn(backward) * real)
            links |= _positions(batch, grown)
            sure |= _positions(batch, agreed)
            linked.append(batch.cells[agreed])
        return links, sure, self._word_pairs(np.concatenate(linked))

    def _word_pairs(self, linked: hmm.Integers) -> list[WordPair]:
        numbers, counts = np.unique(linked, return_counts=True)
        source, target = self.corpus.sides
        left, right = (words[numbers] for words in self.corpus.word_pairs)
        dice = 2 * counts / (source.counts[left] + target.counts[right])
        rows = zip(left.tolist(), right.tolist(), counts.tolist(), dice.tolist(), strict=True)
        found = [WordPair(source.words[s], target.words[t], n, score) for s, t, n, score in rows]
        return sorted(found, key=lambda pair: (-pair.links * pair.score, pair))

    def table(self, given: int) -> dict[str, dict[str, float]]:
        """Return the translations of each word of one side, likeliest first."""
        links = self.emissions[1 - given].links
        words, others = self.corpus.word_pairs[given], self.corpus.word_pairs[1 - given]
        kept = np.flatnonzero(links >= RARE)
        kept = kept[np.argsort(-links[kept], kind="stable")]
        shares = links[kept] / np.bincount(words, links)[words[kept]]
        names, other_names = self.corpus.sides[given].words, self.corpus.sides[1 - given].words
        table: dict[str, dict[str, float]] = {}
        rows = zip(words[kept].tolist(), others[kept].tolist(), shares.tolist(), strict=True)
        for word, other, share in rows:
            table.setdefault(names[word], {})[other_names[other]] = share
        return table


def _agree(links: Floats, opposite: Floats) -> Floats:
    """Reweigh one direction's links by the other's opinion of them."""
    unlinked = np.maximum(1 - links.sum(2), 0) * (np.maximum(1 - opposite.sum(2), 0) + DOUBT)
    weights = links * (opposite + DOUBT)
    agreed: Floats = weights / (weights.sum(2) + unlinked + hmm.TINY)[:, :, None]
    return agreed


def _symmetrise(forward: Floats, backward: Floats) -> tuple[NDArray[np.bool], NDArray[np.bool]]:
    """Return the links of both directions, and those grown by a neighbour that one is sure of.

    Growing joins a compound or an inflected word to all the words that it translates.
    """
    both = forward * backward
    agreed = (both > 0.2) & _best(both, 0) & _best(both, 2)
    grown = agreed.copy()
    for _ in range(3):
        beside_source = np.roll(grown, 1, 0) | np.roll(grown, -1, 0)
        grown |= beside_source & (forward > 0.5) & ~grown.any(2, keepdims=True)
        beside_target = np.roll(grown, 1, 2) | np.roll(grown, -1, 2)
        grown |= beside_target & (backward > 0.5) & ~grown.any(0, keepdims=True)
    free = ~grown.any(2, keepdims=True) & ~grown.any(0, keepdims=True)
    return agreed, grown | (free & (np.maximum(forward, backward) > 0.5))


def _best(values: Floats, axis: int) -> NDArray[np.bool]:
    best = np.zeros(values.shape, bool)
    np.put_along_axis(best, values.argmax(axis, keepdims=True), True, axis)
    return best


def _positions(batch: Batch, linked: NDArray[np.bool]) -> dict[int, Links]:
    sentence, source, target = np.nonzero(linked.transpose(1, 0, 2))
    links = list(zip((source - 1).tolist(), (target - 1).tolist(), strict=True))
    ends = np.searchsorted(sentence, np.arange(len(batch.rows) + 1)).tolist()
    return {row: tuple(links[ends[n] : ends[n + 1]]) for n, row in enumerate(batch.rows.tolist())}
