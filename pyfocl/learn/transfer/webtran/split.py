"""Cutting sentence pairs into parts at punctuation, prepositions and conjunctions.

The paper pairs the parts of both languages by their order. Here the dictionary's word links find
each part's translation, so a part that moves is still matched rightly, and a target language
needs no split words. What stays around a moved part is kept as a frame.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from pyfocl.learn.transfer.webtran.examples import Example, Range
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.tokens import Tokens, is_verbatim

SPLITTING_POS = frozenset({"ADP", "CCONJ", "SCONJ", "CONJ", "PREP"})
COMMON = 0.002  # the share of the text from which a word may be taken for a function word
FINAL = 0.1  # a word that ends a clause more often than this opens no phrase
MOST_LETTERS = 5
MOST_SEGMENTS = 10  # in a part that is not made of whole clauses
FRAME_SIZES = range(2, 15)  # tokens around a hole
_CLAUSE_ENDS = frozenset(".,;:!?)。、")


class Part(NamedTuple):
    """A stretch of an example's source, less any `hole`, which other rules translate."""

    example: Example
    start: int
    end: int
    hole: Range | None = None

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def is_clause(self) -> bool:
        """Whether it consists of whole clauses, as punctuation marks them."""
        source = self.example.source
        opens = self.start == 0 or source[self.start - 1] in _CLAUSE_ENDS
        return opens and (self.end == len(source) or source[self.end - 1] in _CLAUSE_ENDS)

    def is_inside(self, other: "Part") -> bool:
        return self.size < other.size and other.start <= self.start and self.end <= other.end

    def holds(self, span: Range) -> bool:
        """Whether a stretch lies in this part, clear of its hole."""
        inside = self.start <= span[0] and span[1] <= self.end
        return inside and not (self.hole and overlap(span, self.hole))


def overlap(one: Range, other: Range) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def is_punctuation(token: str) -> bool:
    return not is_verbatim(token) and not any(map(str.isalnum, token))


def default_split_words(sentences: Sequence[Tokens], words: Words) -> set[str]:
    """The lexicon's prepositions and conjunctions, and words that behave like them.

    In any language those are short, common and seldom the last of a clause.
    """
    counts: Counter[str] = Counter()
    final: Counter[str] = Counter()
    for sentence in sentences:
        for word, following in pairwise([*sentence, "."]):
            counts[word] += 1
            final[word] += following in _CLAUSE_ENDS

    least = max(COMMON * counts.total(), 5)

    def splits(word: str) -> bool:
        parts_of_speech = {pos.upper() for pos in words.parts_of_speech((word,))}
        if parts_of_speech & SPLITTING_POS:
            return True
        if words.classes((word,)) or parts_of_speech & {"NOUN", "PROPN", "ADJ", "NUM"}:
            return False
        common = counts[word] >= least and len(word) <= MOST_LETTERS and word.isalpha()
        return common and final[word] <= FINAL * counts[word]

    return set(filter(splits, counts))


def split_points(source: Tokens, split_words: Container[str]) -> tuple[list[int], list[int]]:
    """Where parts may start and end. One may start after a split word, but not end with it."""
    pauses = [n for n, token in enumerate(source) if is_punctuation(token) and token not in "-'’/"]
    words = {n for n, token in enumerate(source) if token in split_words}
    after_words = {n + 1 for n in words}
    ends = {len(source), *pauses, *(n + 1 for n in pauses), *(words - after_words)}
    return sorted({0, *ends, *words, *after_words}), sorted(ends)


def parts(example: Example, split_words: Container[str]) -> list[Part]:
    """The whole pair, and each run of its segments that has a translation of its own."""
    starts, ends = split_points(example.source, split_words)
    runs = [(s, end) for s in starts for end in [e for e in ends if e > s][:MOST_SEGMENTS]]
    clauses = [
        (s, end) for s in starts for end in ends if s < end and Part(example, s, end).is_clause
    ]
    return [Part(example, *span) for span in dict.fromkeys(runs + clauses) if example.loose(*span)]


def frames(found: Sequence[Part]) -> Iterator[Part]:
    """Each part less a smaller one, unless the pieces are translated one after the other."""
    for outer, inner in combinations(sorted(found, key=lambda part: -part.size), 2):
        hole = inner.start, inner.end
        if outer.size - inner.size in FRAME_SIZES and outer.holds(hole) and _moves(outer, hole):
            yield outer._replace(hole=hole)


def _moves(outer: Part, hole: Range) -> bool:
    example, start, end, _ = outer
    (low, high), (first, last) = example.place(start, end), example.place(*hole)
    if start == hole[0]:
        return low != first
    if end == hole[1]:
        return high != last
    before, after = example.loose(start, hole[0]), example.loose(hole[1], end)
    return (before, after) != ((low, first), (last, high))
