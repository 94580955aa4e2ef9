"""Filling the empty entries of a catalogue, an XLIFF file or a table."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

from pyfocl.formats.languages import Direction, Wanted, choose_direction, matching
from pyfocl.formats.memories import CONTEXT, FORM, UNREVIEWED, XLIFF, tidy
from pyfocl.formats.text import StrPath, read_bytes, write_atomically
from pyfocl.model.errors import InputError
from pyfocl.model.memory import Document, Filling, Message
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.transfer_topic import TRANSFER
from pyfocl.rulebook.translation import MAX_CHARACTERS, Translating

if TYPE_CHECKING:
    from pyfocl.model.translation import Translation

FILLABLE = (".po", ".pot", *XLIFF, ".tsv", ".csv", ".xlsx")
_ALTERNATIVES = 8  # tried when the best translation would break a placeholder


@dataclass(frozen=True)
class Answer:
    """What became of one message. Without text, `problem` says why."""

    source: str
    text: str = ""
    confidence: float = 0.0
    gaps: tuple[str, ...] = ()
    problem: str = ""


@dataclass(frozen=True)
class Filled:
    """The new file, and for each entry that was empty, an answer for each of its forms."""

    data: bytes
    entries: list[list[Answer]]

    def __str__(self) -> str:
        done = [entry for entry in self.entries if all(answer.text for answer in entry)]
        partial = sum(any(answer.gaps for answer in entry) for entry in done)
        line = (
            f"Filled {len(done):,} of {counted(len(self.entries), 'empty entry', 'empty entries')}"
        )
        line += ", flagged for review" * bool(done)
        line += f"; {partial:,} with untranslated words" * bool(partial)
        left = len(self.entries) - len(done)
        return line + f"; {left:,} left empty with a note" * bool(left) + "."


class Filler(Translating):
    def fill(
        self,
        file: StrPath,
        output: StrPath | None = None,
        source: str | None = None,
        target: str | None = None,
        *,
        min_confidence: float = 0.0,
        encoding: str | None = None,
    ) -> Filled:
        """Translate the empty entries of a PO, XLIFF or table, and flag them for review.

        The result is returned and, given `output`, written there; that may be the file itself.
        """
        name = os.fspath(file)
        if output is not None and _family(name) != (_family(os.fspath(output)) or _family(name)):
            raise InputError(f"the result is a {PurePath(name).suffix} file too", output)
        self.refuse_as_output(output)
        document, direction = _open(name, encoding, self.directions(), (source, target))
        messages = list(dict.fromkeys(message for blank in document.blanks for message in blank))
        answers = _Answers(self, direction, document, min_confidence).of(messages)
        entries = [[answers[message] for message in blank] for blank in document.blanks]
        data = document.filled(list(map(_filling, entries)), direction[1])
        if output is not None:
            write_atomically(output, data)
        return Filled(data, entries)


def _family(name: str) -> str:
    suffix = PurePath(name).suffix.lower()
    known = suffix if suffix in (*FILLABLE, ".mo", ".tmx") else ""
    return ".xlf" if suffix in XLIFF else ".po" if suffix == ".pot" else known


def _open(
    name: str, encoding: str | None, known: Sequence[Direction], asked: Wanted
) -> tuple[Document, Direction]:
    from pyfocl.formats import po, xliff

    if PurePath(name).suffix.lower() not in (*FILLABLE, ".txt"):
        raise InputError(f"only these files can be filled: {' '.join(FILLABLE)} .txt", name)
    data, family = read_bytes(name), _family(name)
    document: po.Catalogue | xliff.Xliff
    if family == ".po":
        only = known[0][1] if len(known) == 1 else None
        document = po.Catalogue(data, name, encoding, asked[1] or only)
    elif family == ".xlf":
        document = xliff.Xliff(data, name, encoding)
    else:
        return _open_table(data, name, encoding, known, asked)
    stated = document.source, document.target
    for code, own in zip(asked, stated, strict=True):
        if code and own and not matching(code, [own]):
            raise InputError(f"the file says {own} where the command says {code}", name)
    return document, choose_direction(known, (asked[0] or stated[0], asked[1] or stated[1]), name)


def _open_table(
    data: bytes, name: str, encoding: str | None, known: Sequence[Direction], asked: Wanted
) -> tuple[Document, Direction]:
    from pyfocl.formats.sheets import Sheet, TextTable, Workbook, table_languages

    grid = Workbook(data, name) if _family(name) == ".xlsx" else TextTable(data, name, encoding)
    if not any(asked):
        sources = [source for source, _ in known]
        titles = table_languages(grid.rows)
        asked = next((title for title in titles if matching(title, sources)), None), None
    direction = choose_direction(known, asked, name)
    return Sheet(grid, name, direction), direction


def _filling(answers: Sequence[Answer]) -> Filling:
    for answer in answers:
        if not answer.text:
            return Filling((), f"left empty: {answer.problem}")
    note = f"{UNREVIEWED}, confidence {min(answer.confidence for answer in answers):.2f}"
    if gaps := list(dict.fromkeys(word for answer in answers for word in answer.gaps)):
        note += f"; untranslated: {listed(gaps)}"
    if len({answer.text for answer in answers}) < len(answers) > 2:
        note += "; check each plural form"
    return Filling([answer.text for answer in answers], note)


class _Answers:
    """Finds for each message the best translation that its file can safely hold."""

    def __init__(
        self, book: Translating, direction: Direction, document: Document, least: float
    ) -> None:
        self._book, self._direction, self._document, self._least = book, direction, document, least

    def of(self, messages: Sequence[Message]) -> dict[Message, Answer]:
        answers = {m: Answer(m.text, problem="the text is too long") for m in messages}
        found = self._translated([m for m in messages if len(m.text) <= MAX_CHARACTERS], 1)
        special = any(message.context or message.form for message in messages)
        stored = _stored(self._book.contents(), *self._direction) if special else {}
        answers |= {m: self._answer(m, _in_context(m, t, stored), t) for m, t in found.items()}
        broken = [m for m, t in found.items() if self._fault(m, t.text) and not answers[m].text]
        for message, best in self._translated(broken, _ALTERNATIVES).items():
            others = (self._answer(message, other.text, other) for other in best.alternatives)
            answers[message] = next((a for a in others if a.text), answers[message])
        return answers

    def _translated(self, messages: Sequence[Message], best: int) -> dict[Message, "Translation"]:
        texts = [message.text for message in messages]
        found = self._book.translate_all(texts, *self._direction, best=best) if texts else []
        return dict(zip(messages, found, strict=True))

    def _fault(self, message: Message, text: str) -> str | None:
        from pyfocl.formats.placeholders import fault

        if not self._document.can_hold(text):
            return "this file's format or encoding cannot hold the translation"
        return fault(message, text)

    def _answer(self, message: Message, text: str, translation: "Translation") -> Answer:
        gaps, confidence = tuple(translation.gaps), translation.confidence
        # gettext wants the source's line breaks at both ends, and a rule may bring its own.
        text = text.strip().join(translation.margins)
        problem = self._fault(message, text)
        if not text.strip() or (gaps and tidy(text).lower() == tidy(message.text).lower()):
            problem = "no rule translates it"
        elif not problem and confidence < self._least:
            problem = f"confidence {confidence:.2f} is below {self._least:g}"
        return Answer(message.text, "" if problem else text, confidence, gaps, problem or "")


_Stored = Mapping[str, Iterable[tuple[str, str, str]]]


def _stored(contents: Contents, source: str, target: str) -> _Stored:
    """The translations of each uncorrected text, each with its context and plural form."""
    corrected = {c.source for c in TRANSFER.corrections(contents) if c[:2] == (source, target)}
    found = defaultdict(list)
    for table in contents.examples(TRANSFER):
        if {source, target} <= set(table.header):
            columns = map(table.optional, (source, target, CONTEXT, FORM))
            for text, translation, context, form in zip(*columns, strict=True):
                if translation and text not in corrected:
                    found[text].append((translation, context, form))
    return found


def _in_context(message: Message, translation: "Translation", stored: _Stored) -> str:
    """Where the memory answered and holds several translations, the one for this very place."""
    rows = list(stored.get(tidy(message.text), ()))
    if translation.text.strip() not in (text for text, _, _ in rows):
        return translation.text  # something that outranks the memory has answered
    for wanted in ((tidy(message.context), message.form), ("", message.form)):
        fitting = Counter(row[0] for row in rows if row[1:] == wanted and any(wanted))
        if fitting:
            return fitting.most_common(1)[0][0]
    return translation.text
