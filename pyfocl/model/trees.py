"""Parsed sentences, and the concept graphs that they mean."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

MAX_WORDS = 500  # of one sentence
MAX_DEPTH = 100  # of one tree or graph


class Word(NamedTuple):
    """A word of a dependency tree. The root's head is 0, and "" stands for no tag."""

    position: int
    form: str
    lemma: str
    pos: str
    features: tuple[str, ...]
    head: int
    relation: str
    concept: str = ""
    role: str = ""


@dataclass(frozen=True)
class Sentence:
    """A dependency tree, with the lines of the file that it came from."""

    words: tuple[Word, ...]
    id: str = ""
    text: str = ""
    language: str = ""
    line: int = 1
    lines: tuple[str, ...] = field(default=(), repr=False)

    def children(self) -> dict[int, list[Word]]:
        """The dependents of each position that has any, in order; the root is under 0."""
        children: dict[int, list[Word]] = {}
        for word in self.words:
            children.setdefault(word.head, []).append(word)
        return children

    def untagged(self) -> "Sentence":
        return replace(self, words=tuple(word._replace(concept="", role="") for word in self.words))


@dataclass(frozen=True)
class Concept:
    """A node of the conceptual language: a concept, its attributes and who fills its roles."""

    name: str
    attributes: tuple[tuple[str, str], ...] = ()
    roles: tuple[tuple[str, "Concept"], ...] = ()


class Meaning(NamedTuple):
    """One sentence in the conceptual language."""

    id: str
    graph: Concept
