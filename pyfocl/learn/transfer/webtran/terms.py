"""The dictionary that the pairs show: words and short terms with their counterparts."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from pyfocl.learn.transfer.webtran.examples import Example, Range
from pyfocl.learn.transfer.webtran.patterns import LONGEST_TERM
from pyfocl.learn.transfer.webtran.split import is_punctuation
from pyfocl.learn.transfer.webtran.words import Node, Words
from pyfocl.model.tokens import Tokens, is_verbatim

BOUND = 0.8  # a run of words is a term if one of them is in it this often


class Counterpart(NamedTuple):
    """Where a term and its translation stand in an example."""

    source: Range
    target: Range


class Terms:
    """Each term's translations, and which of them fills a slot."""

    def __init__(
        self,
        examples: Sequence[Example],
        split_words: Container[str],
        source: Words,
        target: Words,
        dictionary: dict[Tokens, Tokens],
    ) -> None:
        self.split_words, self._source, self._target = split_words, source, target
        self._listed = set(source.listed())
        self.counts = Counter(
            example.source[start : start + size]
            for example in examples
            for size in range(1, LONGEST_TERM + 1)
            for start in range(len(example.source) - size + 1)
        )
        self.translations: defaultdict[Tokens, Counter[Tokens]] = defaultdict(Counter)
        self.found = {example: list(self._counterparts(example)) for example in examples}
        for example, found in self.found.items():
            for words, place in found:
                self.translations[example.source[slice(*words)]][example.target[slice(*place)]] += 1
        self.usual = {word: self._usual(seen) for word, seen in self.translations.items()}
        self._dictionary = dictionary

    def filler(self, word: Tokens) -> Tokens | None:
        """What a slot writes for a word when it asks for no inflection."""
        lemmas = (tuple(reading.lemma.split()) for reading in self._source.readings(word))
        listed = (self._dictionary[each] for each in (word, *lemmas) if each in self._dictionary)
        return next(listed, None) or self.usual.get(word)

    def inflection(self, word: Tokens, written: Tokens) -> Node | None:
        """The features that a slot must ask to write a word so; None if no features would do."""
        usual = self.filler(word)
        if usual is None or usual[:-1] != written[:-1]:
            return None
        forms = self._target.forms
        for reading in forms.get(written[-1], ()):
            for own in forms.get(usual[-1], ())[:1]:
                # Case belongs to the construction; the rest is asked only where it differs.
                asked = tuple(
                    f for f in reading.features if f not in own.features or f.startswith("Case=")
                )
                if reading.lemma == own.lemma and (asked or usual == written):
                    return asked
        return () if usual == written else None

    def writes(self, word: Tokens, asked: Node, written: Tokens) -> bool:
        """Whether a slot that asks for these features would write a word so."""
        if not asked:
            return self.filler(word) == written
        needed = self.inflection(word, written)
        if needed is None:
            return False
        readings = self._target.forms.get(written[-1], ())
        return set(needed) <= set(asked) and any(set(asked) <= set(r.features) for r in readings)

    def _usual(self, seen: Counter[Tokens]) -> Tokens:
        """The commonest form of the commonest lemma."""

        def lemma(written: Tokens) -> Tokens:
            readings = self._target.forms.get(written[-1])
            return (*written[:-1], readings[0].lemma) if readings else written

        lemmas: Counter[Tokens] = Counter()
        for written, count in seen.items():
            lemmas[lemma(written)] += count
        return max(seen, key=lambda written: (lemmas[lemma(written)], seen[written]))

    def _counterparts(self, example: Example) -> Iterator[Counterpart]:
        """Longest first, so that a term is preferred to the words in it."""
        source = example.source
        for size in range(min(LONGEST_TERM, len(source)), 0, -1):
            for start in range(len(source) - size + 1):
                place = example.tight(start, start + size)
                short = place and place[1] - place[0] <= LONGEST_TERM
                if place and short and self._is_term(example, start, start + size):
                    yield Counterpart((start, start + size), place)

    def _is_term(self, example: Example, start: int, end: int) -> bool:
        """A word, a listed term, words that become one translation, or words that seldom part."""
        words, tight = example.source[start:end], example.tight
        if any(map(is_verbatim, words)):
            return False
        if len(words) == 1 or words in self._listed:
            return True
        edges = start, end - 1
        if any(is_punctuation(example.source[at]) or not tight.is_linked(at) for at in edges):
            return False
        if not any(tight(start, cut) and tight(cut, end) for cut in range(start + 1, end)):
            return True
        bound = self.counts[words] >= max(
            2, BOUND * min(self.counts[words[:1]], self.counts[words[-1:]])
        )
        return bound and not any(word in self.split_words for word in words)
