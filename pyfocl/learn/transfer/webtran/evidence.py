"""Trying a rule on the training pairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pyfocl.learn.transfer.webtran.examples import Example
from pyfocl.learn.transfer.webtran.patterns import (
    Bindings,
    is_verbatim_slot,
    matches,
    verbatim_class,
    widest,
)
from pyfocl.learn.transfer.webtran.split import Part
from pyfocl.learn.transfer.webtran.templates import Template
from pyfocl.learn.transfer.webtran.terms import Terms
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.tokens import Tokens, key
from pyfocl.model.transfer import Pattern, Span, Word

# A common rule is judged on a sample, which keeps learning linear in the number of pairs.
MOST_MATCHES, MOST_TRIES, MOST_HITS = 100, 300, 5000


class Evidence(NamedTuple):
    """How often a rule matches the training sources, and how often it gives their targets."""

    matches: int
    right: int

    @property
    def wrong(self) -> int:
        return self.matches - self.right

    @property
    def share(self) -> float:
        return self.right / max(self.matches, 1)


class Trials:
    """Finds a pattern's matches through an index of runs of up to three tokens."""

    def __init__(self, examples: Sequence[Example], terms: Terms, words: Words) -> None:
        self._terms, self._words = terms, words
        self._places: defaultdict[Pattern, list[tuple[Example, int]]] = defaultdict(list)
        for example in examples:
            for size in (1, 2, 3):
                for at in range(len(example.source) - size + 1):
                    self._places[example.source[at : at + size]].append((example, at))
        self._known: dict[Template, Evidence] = {}
        self._fitting: dict[tuple[object, Tokens], bool] = {}
        self._slot_places: dict[object, list[tuple[Example, int]]] = {}
        self._long = {word for word in words.listed() if len(word) > 1}

    def __call__(self, template: Template) -> Evidence:
        if template not in self._known:
            outcomes = list(islice(self._outcomes(template, MOST_TRIES), MOST_MATCHES))
            self._known[template] = Evidence(len(outcomes), len(outcomes) - outcomes.count(None))
        return self._known[template]

    def hits(self, template: Template) -> Iterator[Part]:
        """The parts that a rule translates rightly."""
        return filter(None, self._outcomes(template, MOST_HITS))

    def _outcomes(self, template: Template, most: int) -> Iterator[Part | None]:
        """For each place where the rule matches, the part that it gets right there, if any."""
        for example, starts in self._anchors(template.source, most):
            matched, hit = False, None
            for start in (0,) * (0 in starts) if template.opens else starts:
                for end, bindings in matches(template.source, example.source, start, self._fits):
                    matched, place = True, example.loose(start, end)
                    if not hit and place and self._gives(template, example, bindings, *place):
                        hit = Part(example, start, end, bindings.get(0))
            if matched:
                yield hit

    def _anchors(self, pattern: Pattern, most: int) -> Iterator[tuple[Example, range]]:
        """The places of the pattern's rarest literals, with where a match could start."""
        options = [
            (len(places), at, places)
            for size in (3, 2, 1)
            for at in range(len(pattern) - size + 1)
            if (places := self._places.get(pattern[at : at + size]))
        ]
        _, offset, places = min(options or self._slot_options(pattern), key=lambda o: o[0])
        reach = sum(map(widest, pattern[:offset]))
        for example, at in places[:: 1 + len(places) // most]:
            yield example, range(max(at - reach, 0), at - offset + 1)

    def _slot_options(self, pattern: Pattern) -> list[tuple[int, int, list[tuple[Example, int]]]]:
        """A pattern without literals is found by the words that fit its slots."""
        options = []
        for at, slot in enumerate(pattern):
            if isinstance(slot, Word) and not is_verbatim_slot(slot):
                if slot.restrictions not in self._slot_places:
                    words = [word for word in self._terms.usual if self._fits(slot, word)]
                    found = (place for word in words for place in self._places.get(word[:3], ()))
                    self._slot_places[slot.restrictions] = list(dict.fromkeys(found))
                places = self._slot_places[slot.restrictions]
                options.append((len(places), at, places))
        return options

    def _fits(self, slot: Word, word: Tokens) -> bool:
        if len(word) > 1 and word not in self._long:
            return False
        asked = slot.restrictions, word
        if asked not in self._fitting:
            self._fitting[asked] = self._words.meets(word, slot.restrictions)
        return self._fitting[asked]

    def _gives(
        self, template: Template, example: Example, bindings: Bindings, at: int, end: int
    ) -> bool:
        """Whether the rule's target is just what stands in the example's from `at` to `end`."""
        for element in template.target:
            if isinstance(element, Span):
                low, high = example.loose(*bindings[element.name]) or (-1, -1)
                size = high - low if low == at else 0
            elif isinstance(element, Word):
                word = example.source[slice(*bindings[element.name])]
                size = self._written(word, element, example.target[at:end])
            else:
                size = at < end and example.target[at] == element
            if not size:
                return False
            at += size
        return at == end

    def _written(self, word: Tokens, slot: Word, rest: Tokens) -> int:
        """How many tokens at the start of `rest` the slot writes for a word; 0 if it differs."""
        if verbatim_class(word[0]):
            return bool(rest) and key(rest[0]) == word[0]
        size = len(self._terms.filler(word) or ())
        fits = 0 < size <= len(rest) and self._terms.writes(word, slot.restrictions, rest[:size])
        return size if fits else 0
