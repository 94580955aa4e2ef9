"""A class proposed for a word that the lexicon gives none."""

from typing import NamedTuple

from pyfocl.model.errors import InputError

MIN_SCORE = 2.0


class Witness(NamedTuple):
    """A stretch of text that a rule would match, or the word's translation, which has the class."""

    text: str
    rule: str  # its id
    votes: int


class Suggestion(NamedTuple):
    word: str
    category: str  # or a part of speech
    language: str
    votes: int
    score: float  # the votes, divided by the number of rival classes proposed for the word
    evidence: tuple[Witness, ...]

    @property
    def id(self) -> str:
        return f"{self.language}:{self.word}={self.category}"


def parse_id(text: str) -> tuple[str, str, str]:
    """Return the language, word and class that an id names.

    >>> parse_id("sv:kjol=garment")
    ('sv', 'kjol', 'garment')
    """
    language, _, rest = text.partition(":")
    word, _, category = rest.partition("=")
    if not all(part.strip() for part in (language, word, category)):
        raise InputError(f"{text} names no suggestion", hint="Write LANGUAGE:WORD=CLASS.")
    return language.strip().lower(), word.strip(), category.strip()
