"""Learning from corrected translations."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from pyfocl.engine import Engine
from pyfocl.formats.corrections import (
    COLUMNS,
    Correction,
    read_corrections,
    table_corrections,
    with_corrections,
)
from pyfocl.formats.languages import Direction, fitting_directions, short_code
from pyfocl.formats.prolog import atom, fact
from pyfocl.formats.table import Table, language_columns
from pyfocl.formats.text import clean
from pyfocl.learn.workers import Progress, Workers
from pyfocl.model.errors import InputError
from pyfocl.model.settings import Settings
from pyfocl.model.wording import counted
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.inputs import Source, open_input
from pyfocl.rulebook.topic import Summary
from pyfocl.rulebook.transfer_topic import CORRECTIONS, TRANSFER, correction_pair
from pyfocl.rulebook.translation import (
    MAX_CHARACTERS,
    Translating,
    likely_directions,
    open_translator,
    transfer_engine,
)

if TYPE_CHECKING:
    from pyfocl.learn.transfer.ga_ilmt.feedback import Revision
    from pyfocl.learn.transfer.ga_ilmt.options import Options
    from pyfocl.learn.transfer.ga_ilmt.surroundings import Surroundings
    from pyfocl.learn.transfer.translator import Translator

_METHOD = "ga-ilmt"
# An index of what an engine remembers lasts as long as that engine.
_SURROUNDINGS: WeakKeyDictionary[Engine, dict[Direction, "Surroundings"]] = WeakKeyDictionary()


class Correcting(Translating):
    def correct(
        self, text: str, translation: str, source: str | None = None, target: str | None = None
    ) -> Summary:
        """Store the right translation of a sentence, and learn from it at once."""
        return self.correct_all([(text, translation)], source, target)

    def correct_all(
        self,
        pairs: Iterable[tuple[str, str]],
        source: str | None = None,
        target: str | None = None,
        *,
        progress: Progress | None = None,
    ) -> Summary:
        """Take corrections in order, each a sentence and its translation. All are saved or none.

        A language may be left out if it is clear. A rulebook that does not exist is created.
        """
        direction = self.correction_direction(source, target)
        return self._take([Correction(*direction, *pair) for pair in pairs], None, progress)

    def correct_file(
        self,
        file: Source,
        source: str | None = None,
        target: str | None = None,
        *,
        columns: Mapping[str, str] | None = None,
        encoding: str | None = None,
        progress: Progress | None = None,
    ) -> Summary:
        """Take corrections from whatever `learn` reads pairs from, or from a corrections.tsv."""
        reading = self.reading(encoding, columns, source=source, target=target)
        given = open_input(file, reading, ("pairs",))
        if given.kind != "pairs":
            raise InputError("this is not a file of sentence pairs", given.name)
        table = given.table
        if set(COLUMNS) <= set(table.header):
            return self._take(table_corrections(table), table.name, progress)
        direction = self._table_direction(table, reading.source, reading.target)
        rows = zip(*map(table.column, direction), table.lines, strict=True)
        corrections = [Correction(*direction, *row) for row in rows if all(row)]
        return self._take(corrections, table.name, progress)

    def correction_direction(self, source: str | None, target: str | None) -> Direction:
        """The direction that is named in full, or else the rulebook's only one that fits."""
        if source and target:
            return _checked_direction(short_code(source), short_code(target))
        if not self._current().files:
            raise InputError("name both languages of a new rulebook with --from and --to")
        translator = open_translator(self.contents(), source, target)
        return translator.source, translator.target

    def can_translate(self, source: str, target: str) -> bool:
        """Whether the rulebook exists and has anything for this direction."""
        return bool(_fitted(transfer_engine(self._current()), source, target))

    def _table_direction(self, table: Table, source: str | None, target: str | None) -> Direction:
        codes = language_columns(table.header)
        sources, targets = [source] if source else codes, [target] if target else codes
        possible = [(a, b) for a in sources for b in targets if a != b]
        if not possible:
            cause = "the header must name two languages, such as en and de"
            raise InputError(cause, table.name, table.header_line)
        learned = TRANSFER.directions(self._current())
        return next((way for way in possible if fitting_directions(learned, way)), possible[0])

    def _take(
        self, given: Sequence[Correction], file: str | None, progress: Progress | None
    ) -> Summary:
        corrections = [_checked(correction, file) for correction in given]
        if not corrections:
            raise InputError("there is no sentence with a translation", file)
        with self.editing(keep_engine=True) as draft:
            contents = draft.contents
            engine = transfer_engine(contents)
            corrections = _directed(draft, engine, corrections)
            draft.write(CORRECTIONS, _appended(contents, corrections))
            revisions = _learn(draft, contents, engine, corrections, Workers(progress=progress))
            for direction, revision in revisions.items():
                _save(draft, direction, revision)
        return _summary(len(corrections), list(revisions.values()), draft.notices)


def _fitted(engine: Engine, source: str, target: str) -> Direction | None:
    """The direction by which `translate` would answer these codes."""
    fitting = fitting_directions(likely_directions(engine, source, target), (source, target))
    return fitting[0] if len(fitting) == 1 else None


def _directed(draft: Draft, engine: Engine, given: Sequence[Correction]) -> list[Correction]:
    """A direction of its own for en-GB would hide all that is known for en from `translate`."""
    chosen = {}
    for named in dict.fromkeys(correction[:2] for correction in given):
        fitted = _fitted(engine, *named)
        chosen[named] = fitted or named
        if fitted != named:  # a mistyped language or folder would otherwise look like success
            fate = "stored as {} to {}".format(*fitted) if fitted else "new to this rulebook"
            draft.notices.append("{} to {} is {}".format(*named, fate))
    return [Correction._make((*chosen[own[:2]], *own[2:])) for own in given]


def _appended(contents: Contents, corrections: Sequence[Correction]) -> str:
    """The text of corrections.tsv with more rows, provided that they read back as they are."""
    name = contents.label(CORRECTIONS)
    old = contents.text(CORRECTIONS) if CORRECTIONS in contents.files else ""
    text = with_corrections(old, corrections)
    with suppress(InputError):
        read = read_corrections(text, name)[-len(corrections) :]
        if [row[:4] for row in read] == [row[:4] for row in corrections]:
            return text
    hint = f"Its columns must be just these, with tabs between: {', '.join(COLUMNS)}."
    raise InputError("a correction cannot be added under this header", name, 1, hint=hint)


def _checked_direction(
    source: str, target: str, file: str | None = None, line: int | None = None
) -> Direction:
    if len(set(language_columns([source, target]))) < 2:
        cause = f"expected two different language codes, not {source} and {target}"
        raise InputError(cause, file, line)
    return source, target


def _checked(correction: Correction, file: str | None) -> Correction:
    """As it will be read back from corrections.tsv."""
    source, target, *texts, line = correction

    def refuse(cause: str) -> InputError:
        return InputError(cause, file, line or None)

    _checked_direction(source, target, file, line or None)
    for name, text in zip(("sentence", "translation"), texts, strict=True):
        if not isinstance(text, str) or not clean(text).strip():
            raise refuse(f"the {name} of a correction must be text, and not empty")
        if len(text) > MAX_CHARACTERS:
            raise refuse(f"the {name} is longer than the limit of {MAX_CHARACTERS:,} characters")
        if "\0" in text:
            raise refuse(f"the {name} holds a zero byte")
        atom(text)  # refuses what is not Unicode
    text, translation = (clean(text).strip() for text in texts)
    return Correction(source, target, text, translation, line)


def _learn(
    draft: Draft,
    contents: Contents,
    engine: Engine,
    corrections: Sequence[Correction],
    workers: Workers,
) -> dict[Direction, "Revision"]:
    from pyfocl.learn.transfer.ga_ilmt.feedback import Revision, take_correction
    from pyfocl.learn.transfer.ga_ilmt.surroundings import Surroundings
    from pyfocl.learn.transfer.translator import Translator

    options, seed = _method(draft)
    indexes, revisions = _SURROUNDINGS.setdefault(engine, {}), dict[Direction, Revision]()
    for correction in workers.track(corrections, len(corrections), "Learning"):
        direction = correction[:2]
        translator = Translator(engine, *direction)
        if direction not in indexes:
            indexes[direction] = Surroundings(translator)
        if options and direction not in TRANSFER.directions(draft.contents):
            _begin(draft, translator, options)
        pair = correction_pair(contents, correction)
        revision = take_correction(translator, indexes[direction], pair, options, seed)
        revisions.setdefault(direction, Revision()).extend(revision)
    return revisions


def _method(draft: Draft) -> tuple["Options | None", int]:
    """GA-ILMT's options, if the rulebook learns that way; one without learned pairs does."""
    from pyfocl.learn.transfer.ga_ilmt.options import read_options

    last = draft.manifest.get("learn", {}).get(TRANSFER.name, {"method": _METHOD})
    settings = Settings(seed=last.get("seed", 0), options=last.get("options", {}))
    return read_options(settings) if last.get("method") == _METHOD else None, settings.seed


def _begin(draft: Draft, translator: "Translator", options: "Options") -> None:
    """The files of a direction that starts empty, as the paper's system does (§5.2)."""
    from pyfocl.learn.transfer.ga_ilmt import network_facts

    direction = translator.source, translator.target
    facts = network_facts(*direction, options)
    translator.engine.load(facts, "corrections")
    draft.manifest.setdefault("learn", {}).setdefault(TRANSFER.name, {"method": _METHOD})
    draft.replace(_file(direction, "model"), facts)
    draft.replace(_file(direction, "rules"), "% {} to {}, from corrections.\n".format(*direction))


def _file(direction: Direction, part: str) -> str:
    return "learned/translation.{}.{}.{}.pl".format(*direction, part)


def _save(draft: Draft, direction: Direction, revision: "Revision") -> None:
    from pyfocl.formats.transfer_clauses import rule_clause

    rules = {name: rule_clause(rule) if rule else "" for name, rule in revision.rules.items()}
    counts = {name: fact("node_frequency", name, *n) for name, n in revision.frequencies.items()}
    _restate(draft, _file(direction, "rules"), "transfer", rules)
    _restate(draft, _file(direction, "model"), "node_frequency", counts)


def _restate(draft: Draft, file: str, predicate: str, clauses: Mapping[str, str]) -> None:
    """Put clauses at the end of a file, as they are in the engine, in place of their namesakes."""
    if not clauses:
        return
    text = draft.contents.text(file) if file in draft.contents.files else ""
    heads = {f"{predicate}({atom(name)}" for name in clauses}
    lines = text.removesuffix("\n").split("\n") if text else []
    kept = [line for line in lines if line.partition(",")[0] not in heads or line[-2:] != ")."]
    draft.replace(file, "\n".join([*kept, "".join(clauses.values())]))


def _summary(stored: int, revisions: Sequence["Revision"], notices: list[str]) -> Summary:
    changes = [(rule, name in r.new) for r in revisions for name, rule in r.rules.items()]
    details = {
        "corrections": stored,
        "added": sum(bool(rule) and new for rule, new in changes),
        "revised": sum(bool(rule) and not new for rule, new in changes),
        "removed": sum(not rule and not new for rule, new in changes),
    }
    line = "{} stored: {} added, {revised:,} revised, {removed:,} removed".format(
        counted(stored, "correction"), counted(details["added"], "rule"), **details
    )
    return Summary([line, *notices], details)
