"""What is known about words: a hierarchy, senses, word forms and a dictionary."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

ANY = "any"  # a language or part of speech that the source left open


class Link(NamedTuple):
    """One is-a link."""

    category: str
    parent: str

    def renamed(self, names: Mapping[str, str]) -> "Link":
        return Link(*(names.get(name, name) for name in self))


class Sense(NamedTuple):
    """One category of a word; a word's senses are listed commonest first."""

    word: str
    category: str
    pos: str = ANY
    language: str = ANY


class Form(NamedTuple):
    """An inflected form, with features such as `Case=Gen`."""

    form: str
    lemma: str
    pos: str = ANY
    features: tuple[str, ...] = ()
    language: str = ANY


class Entry(NamedTuple):
    """A dictionary entry; it serves both directions."""

    word: str
    language: str
    translation: str
    translation_language: str


@dataclass
class Knowledge:
    """Facts in order of precedence. Each list is named after its Prolog predicate."""

    is_a: list[Link] = field(default_factory=list)
    sense: list[Sense] = field(default_factory=list)
    word_form: list[Form] = field(default_factory=list)
    dictionary: list[Entry] = field(default_factory=list)

    def categories(self) -> set[str]:
        """The names that some word or category lies below."""
        return {sense.category for sense in self.sense} | {link.parent for link in self.is_a}

    def __add__(self, other: "Knowledge") -> "Knowledge":
        return Knowledge(**{name: facts + vars(other)[name] for name, facts in vars(self).items()})
