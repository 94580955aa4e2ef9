"""The stored examples for and against a rule."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyfocl.formats.languages import Direction
from pyfocl.learn.transfer.sentences import split_text
from pyfocl.learn.transfer.translator import Translator
from pyfocl.model.selection import Examples, SelectionRule
from pyfocl.model.tokens import keys
from pyfocl.model.transfer import Rule, slots
from pyfocl.rulebook.catalogue import ListedRule
from pyfocl.rulebook.categories import knowledge_files
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.derivations import PairIndex
from pyfocl.rulebook.selection_rules import row_answers
from pyfocl.rulebook.selection_topic import SELECTION
from pyfocl.rulebook.transfer_topic import TRANSFER, learned_spacing

_PROBE = "probe"
MAX_PROBED = 500  # pairs on which a rule's restrictions and guards are tested while someone waits


class Example(NamedTuple):
    """A stored pair, or a frame and its target. `before` and `after` answer it around a change."""

    source: str
    target: str
    languages: tuple[str, str] = ("", "")
    before: str = ""
    after: str = ""


@dataclass
class Evidence:
    """Shortest first, since those show a rule best. `untested` longer pairs have its words too."""

    supporting: list[Example] = field(default_factory=list)
    opposing: list[Example] = field(default_factory=list)
    untested: int = 0

    @staticmethod
    def of(judged: Iterable[tuple[Example, bool]], untested: int = 0) -> "Evidence":
        found = Evidence(untested=untested)
        for example, right in sorted(judged, key=_length):
            (found.supporting if right else found.opposing).append(example)
        return found


def _length(judged: tuple[Example, bool]) -> int:
    return len(judged[0].source)


class StoredPairs:
    """The rulebook's sentence pairs, indexed for each direction when it is first asked for."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents.changed({})  # with an engine of its own, for one rule at a time
        self._lock = threading.Lock()
        self._indexes: dict[Direction, PairIndex] = {}

    def fits(self, contents: Contents) -> bool:
        return all(of(contents) == of(self._contents) for of in (_pair_files, knowledge_files))

    def showing(self, rule: Rule, way: Direction) -> Evidence:
        """A pair that the rule matches supports it if the translation has the rule's words."""
        if way not in self._indexes:
            self._indexes[way] = PairIndex(self._contents, *way)
        shown = self._indexes[way].showing(rule)
        found = [(Example(pair.source, pair.target, way), right) for pair, right in shown]
        tested = rule.guards or any(slot.restrictions for slot in slots(rule.pattern(way[0])))
        if not (found and tested):
            return Evidence.of(found)
        found.sort(key=_length)
        return Evidence.of(self._applying(rule, way, found[:MAX_PROBED]), len(found[MAX_PROBED:]))

    def _applying(
        self, rule: Rule, way: Direction, found: Sequence[tuple[Example, bool]]
    ) -> Iterator[tuple[Example, bool]]:
        """The index knows only words. Whether restrictions and guards hold is Prolog's to say."""
        spaced = learned_spacing(self._contents, *way)
        sources = [split_text(example.source, spaced[0]) for example, _ in found]
        with self._lock:
            translator = Translator(self._contents.engine(SELECTION), *way)
            translator.add([replace(rule, name=_PROBE, cost=None)])
            translations = translator.translate(sources, explain=True)
        for (example, right), translation in zip(found, translations, strict=True):
            for step in [step for step in translation.walk() if step.name == _PROBE][:1]:
                filled = {
                    k for part in step.parts if part.kind == "word" for k in keys(part.tokens)
                }
                yield example, right and filled <= set(keys(split_text(example.target, spaced[1])))


def _pair_files(contents: Contents) -> dict[str, bytes]:
    return {name: contents.files[name] for name in contents.names(f"examples/{TRANSFER.name}/*")}


def evidence(contents: Contents, pairs: StoredPairs, listed: ListedRule) -> Evidence:
    rule = listed.rule
    if isinstance(rule, Rule):
        return pairs.showing(rule, next(rule.directions()))
    return Evidence.of(_decided_rows(contents, rule, (contents.label(listed.file), listed.line)))


def _decided_rows(
    contents: Contents, rule: SelectionRule, place: tuple[str, int]
) -> Iterator[tuple[Example, bool]]:
    examples = rows_of(contents, {rule.head})
    answers = row_answers(contents.engine(SELECTION), "row_rule", examples)
    is_default = not rule.conditions and place[1] > 0
    for row, answer in enumerate(answers):
        if tuple(answer[:2]) == place if answer else is_default:
            yield row_example(examples, row), examples.targets[row] == (answer or [rule.target])[-1]


def rows_of(contents: Contents, heads: set[str]) -> Examples:
    examples = SELECTION.examples(contents)
    return examples.take([n for n, head in enumerate(examples.heads) if heads & {head, ""}])


def row_example(examples: Examples, row: int) -> Example:
    frame = ", ".join(f"{role}: {word}" for role, word in examples.frame(row).items())
    return Example(f"{examples.heads[row]} ({frame})", examples.targets[row])
