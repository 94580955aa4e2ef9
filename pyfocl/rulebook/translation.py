"""Translating sentences with transfer rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, overload

from pyfocl.engine import Engine
from pyfocl.formats.languages import Direction, choose_direction
from pyfocl.formats.prolog import compound
from pyfocl.model.errors import InputError
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.transfer_topic import TRANSFER, learned_spacing

if TYPE_CHECKING:
    from pyfocl.learn.transfer.translator import Translator
    from pyfocl.model.translation import Translation
    from pyfocl.rulebook.checking import Finding, Uncovered
    from pyfocl.rulebook.transfer_rules import StoredRule

MAX_BEST = 100
MAX_CHARACTERS = 100_000  # in one sentence


class Translating(Book, topic=TRANSFER):
    @overload
    def translate(
        self, text: str, source: str | None = None, target: str | None = None, **options: Any
    ) -> "Translation": ...

    @overload
    def translate(
        self,
        text: Iterable[str],
        source: str | None = None,
        target: str | None = None,
        **options: Any,
    ) -> list["Translation"]: ...

    def translate(
        self,
        text: str | Iterable[str],
        source: str | None = None,
        target: str | None = None,
        **options: Any,
    ) -> "Translation | list[Translation]":
        """Translate one sentence, or each of several. See `translate_all` for the options."""
        if isinstance(text, str):
            return self.translate_all([text], source, target, **options)[0]
        return self.translate_all(text, source, target, **options)

    def translate_all(
        self,
        sentences: Iterable[str],
        source: str | None = None,
        target: str | None = None,
        *,
        best: int = 1,
        explain: bool = False,
        min_confidence: float = 0.0,
    ) -> list["Translation"]:
        """Return a translation for each sentence. A language may be left out if it is clear.

        `best` asks for alternatives, and `explain` for the derivation. A translation that is
        less certain than `min_confidence` is withheld: its text is empty.
        """
        if not 1 <= best <= MAX_BEST:
            raise InputError(f"the number of translations must be from 1 to {MAX_BEST}")
        if not 0 <= min_confidence <= 1:  # NaN too, which would withhold every line
            raise InputError(f"the minimum confidence must be from 0 to 1, not {min_confidence}")
        contents = self.contents()
        translator, found = _translated(contents, sentences, source, target, best, explain)
        if explain:
            found = _explained(contents, translator, found)
        return [t if t.confidence >= min_confidence else _withheld(t) for t in found]

    @overload
    def check(self) -> list["Finding"]: ...

    @overload
    def check(
        self, text: str | Iterable[str], source: str | None = None, target: str | None = None
    ) -> list["Uncovered"]: ...

    def check(
        self,
        text: str | Iterable[str] | None = None,
        source: str | None = None,
        target: str | None = None,
    ) -> list["Finding"] | list["Uncovered"]:
        """Lint the hand-written rules; or, given lines of text, list what no rule covers."""
        from pyfocl.rulebook.checking import Linter, uncovered

        if text is None:
            contents = self.contents()
            written = [contents.label(name) for name in contents.names("*.pl")]
            return Linter(transfer_engine(contents), written).findings(self.transfer_rules())
        lines = text.split("\n") if isinstance(text, str) else text
        return uncovered(_translated(self.contents(), lines, source, target, 1, True)[1])

    def translator(self, source: str | None = None, target: str | None = None) -> "Translator":
        """The open engine for one direction, which works on tokens."""
        return open_translator(self.contents(), source, target)

    def directions(self) -> list[Direction]:
        """The pairs of languages that this rulebook translates between."""
        return _directions(transfer_engine(self.contents()))

    def transfer_rules(self, ids: Iterable[str] | None = None) -> list["StoredRule"]:
        """The transfer rules, the user's first, each with its file and line."""
        from pyfocl.rulebook.transfer_rules import stored_rules

        contents = self.contents()
        return stored_rules(contents, transfer_engine(contents), ids)


def transfer_engine(contents: Contents) -> Engine:
    """The shared engine, with the selection rules that choose between a word's translations."""
    return contents.engine(*(t for t in contents.topics if t.name in ("selection", TRANSFER.name)))


def open_translator(contents: Contents, source: str | None, target: str | None) -> "Translator":
    from pyfocl.learn.transfer.translator import Translator

    engine = transfer_engine(contents)
    if contents.names("*.ale"):
        from pyfocl.rulebook.grammars import check_restrictions

        check_restrictions(contents, engine)
    place = contents.place if contents.place.name else None
    known = likely_directions(engine, source, target)
    return Translator(engine, *choose_direction(known, (source, target), place))


def likely_directions(engine: Engine, source: str | None, target: str | None) -> list[Direction]:
    """Just the one that is named exactly, if there is one: listing all visits every rule."""
    if source and target and engine.ask(compound("translates", source, target).text):
        return [(source, target)]
    return _directions(engine)


def _translated(
    contents: Contents,
    sentences: Iterable[str],
    source: str | None,
    target: str | None,
    best: int,
    steps: bool,
) -> tuple["Translator", list["Translation"]]:
    from pyfocl.learn.transfer.sentences import line_spacing, split_text

    texts, translator = _checked(sentences), open_translator(contents, source, target)
    learned = learned_spacing(contents, translator.source, translator.target)
    spacings = [line_spacing(text, learned) for text in texts]
    split = (split_text(text, spaced[0]) for text, spaced in zip(texts, spacings, strict=True))
    found = translator.translate(split, best=best, explain=steps)
    return translator, list(map(_laid_out, found, texts, (spaced[1] for spaced in spacings)))


def _directions(engine: Engine) -> list[Direction]:
    return [(a, b) for a, b in engine.ask("setof([_A, _B], translates(_A, _B), Result)") or ()]


def _checked(sentences: Iterable[str]) -> list[str]:
    texts = list(sentences)
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise InputError(f"sentence {number} is not text")
        if len(text) > MAX_CHARACTERS:
            cause = f"sentence {number} is longer than the limit of {MAX_CHARACTERS:,} characters"
            raise InputError(cause, hint="Give one sentence or paragraph a line.")
    return texts


def _laid_out(translation: "Translation", text: str, spaced: bool) -> "Translation":
    """With the spacing of its language, and the white space that stood around its source."""
    before, _, after = text.partition(text.strip()) if text.strip() else (text, "", "")
    others = tuple(_laid_out(other, text, spaced) for other in translation.alternatives)
    return replace(translation, spaced=spaced, margins=(before, after), alternatives=others)


def _explained(
    contents: Contents, translator: "Translator", translations: Iterable["Translation"]
) -> list["Translation"]:
    from pyfocl.rulebook.derivations import Explainer

    explainer = Explainer(contents, translator.engine, translator.source, translator.target)

    def explained(translation: "Translation") -> "Translation":
        others = tuple(map(explained, translation.alternatives))
        return replace(translation, derivation=explainer.describe(translation), alternatives=others)

    return list(map(explained, translations))


def _withheld(translation: "Translation") -> "Translation":
    empty: dict[str, Any] = dict.fromkeys(("tokens", "gap_positions", "alternatives"), ())
    return replace(translation, withheld=True, margins=("", ""), **empty)
