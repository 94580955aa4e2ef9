"""Transfer rules: the one form that people write as ALE and that every learner produces."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from math import log
from typing import NamedTuple

from pyfocl.model.tokens import Tokens, key

# A category, word, part of speech or feature; or a tuple of categories, one of which must hold.
Restriction = str | tuple[str, ...]

NUMBER, PLACEHOLDER = "number", "placeholder"  # categories that need no lexicon
PLACES = ("before", "after", "first", "last")


class Word(NamedTuple):
    """`(A){shape}`: a slot for one word, which the lexicon translates."""

    name: str
    restrictions: tuple[Restriction, ...] = ()
    head: bool = False


class Span(NamedTuple):
    """`@0`: a slot for one or more tokens, which other rules translate."""

    name: int
    restrictions: tuple[Restriction, ...] = ()
    head: bool = False


class Head(NamedTuple):
    """`^kjol`: a literal token that heads its phrase."""

    token: str


Slot = Word | Span
Element = str | Head | Word | Span  # a `str` is a literal token
Pattern = tuple[Element, ...]


class Guard(NamedTuple):
    """A test by `one_isa/2` on the word `before` or `after` the match, or a slot's `first`
    or `last` word. Beyond the ends of the sentence stands the word `EDGE`."""

    place: str
    categories: tuple[str, ...]
    slot: str | int | None = None


EDGE = "<edge>"


@dataclass(frozen=True)
class Rule:
    """Patterns that translate each other, one for each language.

    A rule with a `cost` is a learned one; without, it is the user's and outranks those.
    Among learned derivations that cover as much, the lowest sum of costs wins.
    """

    patterns: tuple[tuple[str, Pattern], ...]
    name: str | None = None
    source: str | None = None  # the only language it translates from; None for any
    cost: int | None = None  # 100 is about a factor of e in probability
    count: int = 0  # examples that it matched
    right: int = 0  # of those, the ones that it translated rightly
    widest: int | None = None  # the most tokens that one of its span slots takes
    guards: tuple[Guard, ...] = ()
    synthetic: bool = False  # made from generated examples, so no evidence for anything

    @cached_property
    def id(self) -> str:
        """Its name, or else a digest of what it does, which relearning leaves the same."""
        if self.name is not None:
            return self.name
        content = [(language, *map(_plain, pattern)) for language, pattern in self.patterns]
        return content_id("r", content, self.source, *map(tuple, self.guards))

    def pattern(self, language: str) -> Pattern:
        return dict(self.patterns)[language]

    def directions(self) -> Iterator[tuple[str, str]]:
        for source, pattern in self.patterns:
            if pattern and self.source in (None, source):
                yield from ((source, target) for target, _ in self.patterns if target != source)


class Pair(NamedTuple):
    """A tokenised sentence and its translation."""

    source: Tokens
    target: Tokens


def learned_rule(
    source_language: str,
    source: Iterable[Element],
    target_language: str,
    target: Iterable[Element],
    *,
    cost: int | None = None,
    count: int = 1,
    right: int | None = None,
    widest: int | None = None,
    guards: tuple[Guard, ...] = (),
    synthetic: bool = False,
) -> Rule:
    """A rule for one direction. Without a cost, the more specific rule is the cheaper.

    >>> rule = learned_rule("en", ["I", "like", Span(0)], "de", ["ich", "mag", Span(0)])
    >>> rule.pattern("en")[0], rule.cost
    ('i', 110)
    """
    matched = tuple(key(item) if isinstance(item, str) else item for item in source)
    return Rule(
        ((source_language, matched), (target_language, tuple(target))),
        source=source_language,
        cost=generality(matched) if cost is None else cost,
        count=count,
        right=count if right is None else right,
        widest=widest,
        guards=guards,
        synthetic=synthetic,
    )


def probability_cost(probability: float) -> int:
    return round(-100 * log(probability))


def generality(pattern: Pattern) -> int:
    """The cost of a rule that has no learned score; `generality/2` in Prolog."""
    loose = (max(1, 10 - 2 * len(slot.restrictions)) for slot in slots(pattern))
    return 100 + sum(loose)


def word_slot_name(number: int) -> str:
    """A to Z, then A1 to Z1, and so on."""
    return chr(ord("A") + number % 26) + str(number // 26 or "")


def slots(pattern: Iterable[Element]) -> list[Slot]:
    return [element for element in pattern if isinstance(element, Word | Span)]


def literals(pattern: Iterable[Element]) -> list[str]:
    plain = (element.token if isinstance(element, Head) else element for element in pattern)
    return [element for element in plain if isinstance(element, str)]


def content_id(prefix: str, *content: object) -> str:
    """A short name for plain values. 56 bits make a clash in a million rules unlikely."""
    # `ascii`, unlike `repr`, does not depend on Python's version of Unicode.
    return prefix + blake2b(ascii(content).encode(), digest_size=7).hexdigest()


def _plain(element: Element) -> object:
    return element if isinstance(element, str) else tuple(element)
