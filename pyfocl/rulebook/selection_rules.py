"""The selection rules that an engine holds, and its answers, as Python values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pyfocl.engine import Engine
from pyfocl.formats.prolog import Code, atom, pair
from pyfocl.formats.selection_clauses import read_counts
from pyfocl.model.selection import Condition, Examples, SelectionRule

_VOTES_SHOWN = 5


@dataclass(frozen=True)
class StoredSelection:
    """A clause of `selects/3`. Unless it is `plain`, `text` says more than `rule` can."""

    rule: SelectionRule
    file: str
    line: int
    text: str
    plain: bool
    default: bool
    learned: bool

    @staticmethod
    def of(found: dict[str, Any]) -> "StoredSelection":
        tests = tuple(Condition(r, tuple(names), first) for r, names, first in found["conditions"])
        examples, right, id = read_counts(found["comment"])
        learned = found["file"].replace("\\", "/").endswith("learned/selection.pl")
        rule = SelectionRule(found["head"], tests, found["target"], examples, right, id * learned)
        shown = {name: found[name] for name in ("file", "line", "text", "plain", "default")}
        return StoredSelection(rule, learned=learned, **shown)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


def stored_rules(engine: Engine) -> list[StoredSelection]:
    return [StoredSelection.of(found) for found in engine.findall("R", "listed_rule(R)")]


def row_answers(engine: Engine, goal: str, examples: Examples) -> list[Any]:
    """What `row_target/2` or its like gives for each row. Equal rows are asked once."""
    # A column has few distinct words, so each is written once.
    columns = (
        map({word: word and pair(role, word) for word in set(words)}.get, words)
        for role, words in examples.roles.items()
    )
    rows = [
        f"[{atom(row[0])},[{','.join(filter(None, row[1:]))}]]"
        for row in zip(examples.heads, *columns, strict=True)
    ]
    distinct = dict.fromkeys(rows)
    answers = dict(zip(distinct, engine.map(goal, map(Code, distinct)), strict=True))
    return [answers[row] for row in rows]


def is_known(engine: Engine, name: str) -> bool:
    """Whether the hierarchy or the lexicon has this word or category."""
    stated = "is_a(_C, _) ; is_a(_, _C) ; sense(_C, _, _, _) ; sense(_, _C, _, _)"
    return bool(engine.ask(f"_C = {atom(name)}, ({stated})"))


@dataclass(frozen=True)
class Reason:
    """How a word met a condition: `path` runs from one of its senses up to the category."""

    role: str
    word: str
    path: list[str]

    def __str__(self) -> str:
        steps = self.path if self.path[0] == self.word else [self.word, *self.path]
        return f"{self.role}: {' -> '.join(steps)}"


@dataclass(frozen=True)
class Explanation:
    """An answer with its rule and reasons or, from back-off, the strongest votes for it."""

    target: str | None
    rule: StoredSelection | None = None
    reasons: list[Reason] = field(default_factory=list)
    votes: list[tuple[str, str, int]] = field(default_factory=list)  # role, category, weight

    @staticmethod
    def of(found: list[Any] | None, rules: Mapping[int, StoredSelection]) -> "Explanation":
        if found is None:
            return Explanation(None)
        target, number, reasons, cast = found
        if number:
            return Explanation(target, rules[number], [Reason(*row) for row in reasons])
        votes = Counter({(role, category): weight for role, category, weight in cast})
        strongest = [(*key, weight) for key, weight in (+votes).most_common(_VOTES_SHOWN)]
        return Explanation(target, votes=strongest)

    def plain_values(self) -> dict[str, Any]:
        rule = self.rule and {
            "id": self.rule.rule.id,
            "file": self.rule.file,
            "line": self.rule.line,
            "text": self.rule.text,
        }
        votes = [dict(zip(("role", "category", "weight"), v, strict=True)) for v in self.votes]
        reasons = [vars(reason) for reason in self.reasons]
        return {"target": self.target, "rule": rule, "reasons": reasons, "votes": votes}

    def __str__(self) -> str:
        if self.target is None:
            return "(no rule)"
        if self.rule is None:
            votes = [f"{role}: {name or 'any word'} (+{n})" for role, name, n in self.votes]
            lines = ["no rule holds; similar examples vote for it", *votes]
        else:
            rule = self.rule.rule
            counts = f" ({rule.right} of {rule.examples} examples right)" if rule.examples else ""
            lines = [self.rule.place + counts, *self.rule.text.split("\n"), *map(str, self.reasons)]
        return "\n  ".join([self.target, *lines])


def explanations(engine: Engine, examples: Examples) -> list[Explanation]:
    """Each row's explanation. A rule crosses from Prolog once, however many rows it decides."""
    answers = row_answers(engine, "row_explanation", examples)
    numbers = sorted({found[1] for found in answers if found} - {0})
    rules = map(StoredSelection.of, engine.map("numbered_rule", numbers))
    numbered = dict(zip(numbers, rules, strict=True))
    return [Explanation.of(found, numbered) for found in answers]
