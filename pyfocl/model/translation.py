"""A translation, and how it was derived."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pyfocl.model.tokens import Tokens, bare, detokenise

GAP_MARK = "*"  # as Apertium marks unknown words


class Step(NamedTuple):
    """How the source tokens from `start` up to `end` became `tokens`.

    By `kind`, `name` is the id of a `rule`, of a sentence in the `memory` or of the one that a
    `template` was cut from; the lemma of a dictionary `word`; the known words behind a `guess`;
    or the form that a `gap` lacks. The other kinds are `correction` and `copy`.
    `parts` are the steps inside its slots.
    """

    kind: str
    name: str
    start: int
    end: int
    tokens: Tokens
    parts: tuple["Step", ...] = ()

    def walk(self) -> Iterator["Step"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Translation:
    """One translation of a sentence. `steps`, `derivation` and `notes` are filled in on request."""

    source_tokens: Tokens
    tokens: Tokens
    confidence: float
    gap_positions: tuple[int, ...] = ()  # in `tokens`
    cost: int = 0
    steps: tuple[Step, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)  # from the ranker
    spaced: bool = False
    margins: tuple[str, str] = ("", "")  # white space around the source
    withheld: bool = False  # below the confidence that was asked for, so it has no tokens
    derivation: Sequence[Mapping[str, Any]] = ()  # the steps, with their rules' files and lines
    alternatives: tuple["Translation", ...] = ()  # the next best, on request

    @property
    def text(self) -> str:
        return self.margins[0] + detokenise(self.tokens, spaced=self.spaced) + self.margins[1]

    @property
    def marked(self) -> str:
        """The text with `*` before each word that was left untranslated."""
        text, at, pieces = self.text, 0, []
        for position, word in enumerate(map(bare, self.tokens)):
            start = text.index(word, at)
            pieces += [text[at:start], GAP_MARK * (position in self.gap_positions), word]
            at = start + len(word)
        return "".join(pieces) + text[at:]

    @property
    def gaps(self) -> list[str]:
        """The source words that were left untranslated."""
        written = {bare(token).lower(): bare(token) for token in self.source_tokens}
        words = (bare(self.tokens[position]) for position in self.gap_positions)
        return [written.get(word.lower(), word) for word in words]

    def as_json(self) -> dict[str, Any]:
        row = {"text": self.text, "confidence": round(self.confidence, 4), "gaps": self.gaps}
        row |= {"source_tokens": self.source_tokens, "tokens": self.tokens}
        extras = {
            "withheld": self.withheld,
            "derivation": self.derivation,
            "notes": self.notes,
            "alternatives": [other.as_json() for other in self.alternatives],
        }
        return row | {name: value for name, value in extras.items() if value}

    def walk(self) -> Iterator[Step]:
        for step in self.steps:
            yield from step.walk()
