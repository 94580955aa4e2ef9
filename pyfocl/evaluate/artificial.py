"""Artificial examples, drawn from a rulebook's own rules and hierarchy (footnote 4)."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from pyfocl.engine import Engine
from pyfocl.learn.categories.damage import without_categories
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.model.selection import Condition
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.contents import loaded_knowledge
from pyfocl.rulebook.selection_rules import StoredSelection
from pyfocl.rulebook.selection_topic import SELECTION

_ATTEMPTS = 30  # batches of draws; a rule that earlier ones nearly hide ends up short


@dataclass(frozen=True)
class Artificial:
    """Rows ready for `learn`, the hierarchy without the categories that rules use, and notes."""

    rows: list[dict[str, str]]
    incomplete_hierarchy: list[Link]
    notes: list[str]


def generate(book: Rulebook, per_rule: int = 300, *, seed: int = 0) -> Artificial:
    """For each rule, draw frames of leaves that meet its conditions and no earlier rule's."""
    contents, rules = book.contents(), book.selection_rules()
    if not (plain := [stored for stored in rules if stored.plain]):
        raise InputError("there are no selection rules to draw examples from", book.path)
    engine = contents.engine(SELECTION)
    knowledge = loaded_knowledge(engine)
    tested = (test.role for stored in plain for test in stored.rule.conditions)
    roles = list(dict.fromkeys([*SELECTION.examples(contents).roles, *tested]))
    named = [name for stored in plain for name in stored.rule.categories]
    sampler = _Sampler(engine, knowledge, named, roles, random.Random(seed))
    rows, notes = [], [f"{s.place}: skipped: not a plain rule" for s in rules if not s.plain]
    for stored in plain:
        frames = sampler.frames(stored, per_rule)
        rows += [{"head": stored.rule.head, **f, "target": stored.rule.target} for f in frames]
        if len(frames) < per_rule:
            notes.append(f"{stored.place}: only {len(frames)} draws reached this rule")
    sampler.generator.shuffle(rows)
    return Artificial(rows, without_categories(knowledge, named), notes)


class _Sampler:
    def __init__(
        self,
        engine: Engine,
        knowledge: Knowledge,
        named: Sequence[str],
        roles: Sequence[str],
        generator: random.Random,
    ) -> None:
        self.engine, self.roles, self.generator = engine, roles, generator
        hierarchy = Hierarchy(knowledge)
        inner = knowledge.categories()
        known = hierarchy.senses or hierarchy.parents
        self.leaves = sorted({*hierarchy.senses, *(n for n in (*known, *named) if n not in inner)})
        self.below: dict[str, list[str]] = {}
        for leaf in self.leaves:
            for name in hierarchy.ancestors(*hierarchy.word_senses(leaf)):
                self.below.setdefault(name, []).append(leaf)

    def _allowed(self, role: str, conditions: Sequence[Condition]) -> list[str]:
        allowed = set(self.leaves)
        for test in conditions:
            if test.role == role:
                allowed &= {leaf for name in test.categories for leaf in self.below.get(name, ())}
        return sorted(allowed)

    def frames(self, stored: StoredSelection, count: int) -> list[dict[str, str]]:
        choices = {role: self._allowed(role, stored.rule.conditions) for role in self.roles}
        wanted = None if stored.default else [stored.file, stored.line, stored.rule.target]
        kept: list[dict[str, str]] = []
        for _ in range(_ATTEMPTS if all(choices.values()) else 0):
            if len(kept) < count:
                drawn = [
                    {role: self.generator.choice(words) for role, words in choices.items()}
                    for _ in range(count)
                ]
                places = self.engine.map("row_rule", ([stored.rule.head, f] for f in drawn))
                kept += [f for f, place in zip(drawn, places, strict=True) if place == wanted]
        return kept[:count]
