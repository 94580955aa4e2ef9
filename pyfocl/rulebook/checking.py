"""Linting a rulebook, and finding what its rules do not cover in a text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from pyfocl.engine import Engine
from pyfocl.formats.ale_writer import pattern_text
from pyfocl.formats.prolog import compound, term
from pyfocl.model.tokens import detokenise, key, keys
from pyfocl.model.transfer import NUMBER, PLACEHOLDER, Head, Rule, Slot, Span, slots
from pyfocl.model.translation import Step, Translation
from pyfocl.model.wording import listed
from pyfocl.rulebook.grammars import KnownRestrictions, restriction_names
from pyfocl.rulebook.transfer_rules import StoredRule


class Finding(NamedTuple):
    """A fault in a rule. Its kind is `unknown-category`, `never-fires`, `missing-form` or
    `missing-translation`."""

    file: str
    line: int
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.kind}: {self.message}"


class Uncovered(NamedTuple):
    """A `word` with no translation, one whose translation lacks a `form`, or a `phrase` that
    no rule matches. `lines` has a line's number for each time that it occurs."""

    text: str
    kind: str
    lines: list[int]
    detail: str = ""

    def __str__(self) -> str:
        lines = listed([str(line) for line in dict.fromkeys(self.lines)], 8)
        detail = f" (no {self.detail})" if self.detail else ""
        return f"{len(self.lines)}\t{self.kind}\t{self.text}{detail}\tline {lines}"


class Linter:
    """Judges the rules that people wrote; `files` are their Prolog files."""

    def __init__(self, engine: Engine, files: Sequence[str]) -> None:
        self._engine, self._files = engine, files
        self._is_known = cache(KnownRestrictions(engine).__contains__)
        self._report = cache(self._ask_report)
        self._first: dict[object, StoredRule] = {}  # by direction and source pattern

    def findings(self, rules: Iterable[StoredRule]) -> list[Finding]:
        found = [
            Finding(*stored.place, kind, f"{stored.rule.id}: {message}")
            for stored in rules
            if stored.rule.cost is None
            for kind, message in self._faults(stored)
        ]
        return sorted({*found, *self._selection_findings()})

    def _faults(self, stored: StoredRule) -> Iterator[tuple[str, str]]:
        rule = stored.rule
        if unknown := [name for name in restriction_names(rule) if not self._is_known(name)]:
            yield from (("unknown-category", f"the lexicon has no {name}") for name in unknown)
            return
        obstacles = {way: self._obstacle(stored, *way) for way in rule.directions()}
        if all(obstacles.values()):
            yield "never-fires", next(iter(obstacles.values()), "it has only one language")
        for way in (way for way, obstacle in obstacles.items() if not obstacle):
            yield from self._lacks(rule, *way)

    def _obstacle(self, stored: StoredRule, source: str, target: str) -> str:
        for mine, theirs in _paired_slots(stored.rule, source, target):
            if mine.restrictions and not self._report(source, target, mine, theirs)[0]:
                return f"no {source} word meets {pattern_text((mine,))}"
        shape = source, target, stored.rule.guards, _shape(stored.rule, source, target)
        first = self._first.setdefault(shape, stored)
        return "" if first is stored else f"{first.rule.id} ({first.place}) matches the same text"

    def _lacks(self, rule: Rule, source: str, target: str) -> Iterator[tuple[str, str]]:
        for mine, theirs in _paired_slots(rule, source, target):
            if not (mine.restrictions or theirs.restrictions):
                continue
            lacks = self._report(source, target, mine, theirs)[1]
            if words := [word for word, lemma in lacks if not lemma]:
                yield "missing-translation", f"no {target} for {listed(words)}"
            if forms := [f"{lemma} (for {word})" for word, lemma in lacks if lemma]:
                yield "missing-form", f"{pattern_text((theirs,))} in {target}: {listed(forms)}"

    def _ask_report(
        self, source: str, target: str, mine: Slot, theirs: Slot
    ) -> tuple[int, list[list[str]]]:
        restrictions = [mine.restrictions, theirs.restrictions]
        goal = compound("slot_report", source, target, restrictions).text
        count, lacks = self._engine.ask(f"call({goal}, Result)")
        return count, lacks

    def _selection_findings(self) -> Iterator[Finding]:
        origin = "clause_origin(_Ref, File, Line, _, _)"
        written = (
            f"clause(selects(_, _, _), _, _Ref), {origin}, memberchk(File, {term(self._files)})"
        )
        goal = (
            f"findall(_Ref, ({written}), _Refs), selection_fault(_Refs, _Ref, Kind, Name), {origin}"
        )
        for file, line, kind, name in self._engine.findall("[File, Line, Kind, Name]", goal):
            if kind == "unknown":
                yield Finding(file, line, "unknown-category", f"the lexicon has no {name}")
            else:
                yield Finding(file, line, "never-fires", f"an earlier rule for {name} always holds")


def _paired_slots(rule: Rule, source: str, target: str) -> Iterator[tuple[Slot, Slot]]:
    """Each slot that takes words from the lexicon, in both patterns."""
    theirs = {slot.name: slot for slot in slots(rule.pattern(target))}
    for slot in slots(rule.pattern(source)):
        verbatim = {NUMBER, PLACEHOLDER} & set(restriction_names(Rule(((source, (slot,)),))))
        if slot.name in theirs and not verbatim and not isinstance(slot, Span):
            yield slot._replace(head=False), theirs[slot.name]._replace(head=False)


def _shape(rule: Rule, source: str, target: str) -> tuple[object, ...]:
    """What decides where a rule matches, whatever its variables are called."""
    theirs = {slot.name: slot.restrictions for slot in slots(rule.pattern(target))}
    plain = (item.token if isinstance(item, Head) else item for item in rule.pattern(source))
    return rule.widest, *(
        key(item)
        if isinstance(item, str)
        else (type(item), frozenset(item.restrictions), theirs.get(item.name))
        for item in plain
    )


def uncovered(translations: Sequence[Translation]) -> list[Uncovered]:
    """What the rules left out of explained translations, commonest first."""
    lines: defaultdict[tuple[str, str, str], list[int]] = defaultdict(list)
    for number, translation in enumerate(translations, 1):
        for kind, start, end, detail in _holes(translation.steps):
            words = keys(translation.source_tokens[start:end])
            lines[detokenise(words, spaced=translation.spaced), kind, detail].append(number)
    found = (Uncovered(text, kind, at, detail) for (text, kind, detail), at in lines.items())
    return sorted(found, key=lambda item: (-len(item.lines), item.lines[0], item.kind, item.text))


def _holes(steps: Sequence[Step]) -> Iterator[tuple[str, int, int, str]]:
    for part in (part for step in steps for part in step.walk()):
        if part.kind == "gap" and part.name:
            yield "form", part.start, part.end, part.name
        elif part.kind in ("gap", "guess"):
            yield "word", part.start, part.end, ""
    for loose, group in groupby(steps, lambda step: step.kind in ("gap", "word")):
        run = list(group)
        if loose and len(run) > 1:
            yield "phrase", run[0].start, run[-1].end, ""
