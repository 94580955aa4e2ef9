"""Suggested word classes, and the user's decisions about them."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyfocl.formats.prolog import fact
from pyfocl.formats.text import StrPath, clean, read_text
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import ANY
from pyfocl.model.suggestions import MIN_SCORE, Suggestion, parse_id
from pyfocl.rulebook.contents import loaded_knowledge
from pyfocl.rulebook.topic import rejected_ids
from pyfocl.rulebook.transfer_topic import TRANSFER
from pyfocl.rulebook.translation import Translating, transfer_engine

if TYPE_CHECKING:
    from pyfocl.model.translation import Translation

DECISIONS = "classes.pl"


class Classifying(Translating):
    def classify(
        self,
        text: StrPath | Iterable[str] | None = None,
        source: str | None = None,
        target: str | None = None,
        *,
        min_score: float = MIN_SCORE,
        encoding: str | None = None,
    ) -> list[Suggestion]:
        """Suggest classes for words that have none, best first.

        `text` is a file with one sentence a line, or the sentences; by default, the stored ones.
        """
        from pyfocl.learn.transfer.webtran.classify import Classifier
        from pyfocl.rulebook.transfer_rules import loaded_rules

        contents = self.contents()
        if not (source or target) and len(learned := TRANSFER.directions(contents)) == 1:
            source, target = learned[0]
        translator = self.translator(source, target)
        direction, engine = (translator.source, translator.target), transfer_engine(contents)
        if text is None:
            # Invented classes were made from these sentences, so only the user's are of interest.
            lines = [sentence for sentence, _ in TRANSFER.pairs(contents, *direction)]
            knowledge = contents.knowledge
        else:
            lines = _lines(text, encoding)
            knowledge = loaded_knowledge(engine)
        rejected = rejected_ids(engine)
        rules = [
            r for r in loaded_rules(engine) if direction in r.directions() and r.id not in rejected
        ]
        given = self.translate_all(
            filter(str.strip, dict.fromkeys(lines)), *direction, explain=text is not None
        )
        classifier = Classifier(knowledge, *direction)
        classifier.match(rules, [(each.source_tokens, _translated(each)) for each in given])
        return [found for found in classifier.suggestions(rejected) if found.score >= min_score]

    def accept_class(self, *suggestions: Suggestion | str) -> None:
        """Give words these classes. Any id of the form `sv:kjol=garment` will do."""
        self._decide(suggestions, accepted=True)

    def reject_class(self, *suggestions: Suggestion | str) -> None:
        """Never suggest these again, and take back any acceptance."""
        self._decide(suggestions, accepted=False)

    def _decide(self, suggestions: Iterable[Suggestion | str], accepted: bool) -> None:
        from pyfocl.model.tokens import key

        knowledge = loaded_knowledge(transfer_engine(self.contents()))
        categories = knowledge.categories() | {link.category for link in knowledge.is_a}
        parts_of_speech = {form.pos for form in knowledge.word_form} - {ANY}
        parts_of_speech |= {sense.pos for sense in knowledge.sense} - {ANY}
        with self.editing() as draft:
            old = draft.contents.text(DECISIONS) if DECISIONS in draft.contents.files else ""
            lines = [f"{line}\n" for line in old.rstrip("\n").split("\n") if old]
            for each in suggestions:
                language, word, name = parse_id(clean(each if isinstance(each, str) else each.id))
                word = key(word)  # as suggestions spell it
                if name in categories:
                    stated = fact("sense", word, name, ANY, language)
                elif name in parts_of_speech:
                    stated = fact("word_form", word, word, name, [], language)
                else:
                    raise InputError(f"the rulebook has no class or part of speech named {name}")
                refusal = fact("rejected_rule", f"{language}:{word}={name}")
                lines = [line for line in lines if line not in (stated, refusal)]
                lines.append(stated if accepted else refusal)
            draft.write(DECISIONS, "".join(lines))


def _lines(text: StrPath | Iterable[str], encoding: str | None) -> list[str]:
    if isinstance(text, str | os.PathLike):
        return read_text(text, encoding).split("\n")
    return list(text)


def _translated(translation: "Translation") -> set[int]:
    """The positions of the words that a rule of several tokens has as literals."""
    positions: set[int] = set()
    for step in translation.walk():
        if step.kind == "rule" and step.end - step.start > 1:
            filled = {at for part in step.parts for at in range(part.start, part.end)}
            positions |= set(range(step.start, step.end)) - filled
    return positions
