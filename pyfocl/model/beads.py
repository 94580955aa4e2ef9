"""Documents as sentences, and the groups of sentences that translate each other."""

from collections.abc import Sequence
from typing import NamedTuple

MIN_SCORE = 0.5  # pairs that score less are set aside for review


class Sentence(NamedTuple):
    """A sentence and its 0-based number in its document."""

    number: int
    text: str
    opens_paragraph: bool = False


class Bead(NamedTuple):
    """Sentences that translate each other. One side is empty where text is untranslated."""

    document: int
    source: tuple[int, ...]
    target: tuple[int, ...]
    score: float  # from 0 to 1; 0 for a one-sided bead
    source_text: str
    target_text: str

    def is_sure(self, min_score: float = MIN_SCORE) -> bool:
        """Say whether this is a pair to learn from without review."""
        return bool(self.source and self.target) and self.score >= min_score


def join_sentences(sentences: Sequence[Sentence]) -> str:
    """Join sentences with a space, except after the full-width stops that include one."""
    spaced = (s.text if s.text.endswith(tuple("。！？」")) else s.text + " " for s in sentences)
    return "".join(spaced).rstrip(" ")
