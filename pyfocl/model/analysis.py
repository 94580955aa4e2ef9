"""The answers of analysis and generation, with the choices behind them."""

from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

from pyfocl.model.trees import Concept, Meaning, Sentence

UNTRANSLATED = "X"  # the part of speech that Universal Dependencies gives to foreign words


class Witness(NamedTuple):
    """A stored example that speaks for an answer."""

    language: str
    id: str
    similarity: float
    text: str
    file: str | None
    line: int | None


class Choice(NamedTuple):
    """One decision: a word's `concept` or `role`, or a `word`, `slot`, `grammar` or `form`."""

    subject: str
    kind: str
    answer: str
    confidence: float
    basis: str
    position: int | None = None  # of the word that was analysed
    examples: tuple[Witness, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"examples": [example._asdict() for example in self.examples]}

    def lines(self) -> list[str]:
        answer = f"{self.kind} {self.answer or '(none)'}"
        lines = [f"{self.subject}: {answer} [{self.confidence:.2f}, {self.basis}]"]
        for seen in self.examples:
            place = f" ({seen.file}:{seen.line})" if seen.file else ""
            lines.append(f"  {seen.similarity:.2f} {seen.language} {seen.id}: {seen.text}{place}")
        return lines


@dataclass(frozen=True)
class Analysis:
    """A sentence with its concepts and roles."""

    sentence: Sentence
    choices: tuple[Choice, ...]
    graph: Concept | None = None

    @property
    def confidence(self) -> float:
        """The chance that every tag is right."""
        return round(prod(choice.confidence for choice in self.choices), 4)

    @property
    def meaning(self) -> Meaning:
        if self.graph is None:
            raise ValueError("analyse with graphs=True to get the conceptual language")
        return Meaning(self.sentence.id, self.graph)

    def as_json(self, *, explain: bool = False) -> dict[str, Any]:
        shares = {(choice.position, choice.kind): choice.confidence for choice in self.choices}
        words = [
            {"id": word.position, "form": word.form, "lemma": word.lemma, "pos": word.pos}
            | {"concept": word.concept or None, "role": word.role or None}
            | {f"{kind}_confidence": shares.get((word[0], kind)) for kind in ("concept", "role")}
            for word in self.sentence.words
        ]
        stated = {"id": self.sentence.id, "confidence": self.confidence, "words": words}
        return stated | _explained(self.choices, explain)


@dataclass(frozen=True)
class Generated:
    """A sentence of the target language. `words` has each word's lemma and part of speech."""

    id: str
    text: str
    marked: str  # the text with * before each untranslated word
    tokens: tuple[str, ...]
    words: tuple[tuple[str, str], ...]
    choices: tuple[Choice, ...]

    @property
    def gaps(self) -> list[str]:
        """The words, and attributes such as `polarity=neg`, that the target has no words for."""
        return [choice.answer for choice in self.choices if choice.basis == "gap"]

    @property
    def confidence(self) -> float:
        """The chance that every word, slot and form is right, given the doubts of analysis."""
        return round(prod(c.confidence for c in self.choices if c.position is None), 4)

    def as_json(self, *, explain: bool = False) -> dict[str, Any]:
        return {
            "id": self.id,
            "text": self.text,
            "confidence": self.confidence,
            "gaps": self.gaps,
            "tokens": list(self.tokens),
            "words": [{"lemma": lemma, "pos": pos} for lemma, pos in self.words],
        } | _explained(self.choices, explain)


def _explained(choices: tuple[Choice, ...], explain: bool) -> dict[str, Any]:
    return {"choices": [choice.as_json() for choice in choices]} if explain else {}
