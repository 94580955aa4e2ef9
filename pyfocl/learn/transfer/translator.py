"""The Prolog translator for one direction, as learners and the rulebook call it."""

from collections.abc import Iterable, Sequence
from typing import Any

from pyfocl.engine import SENTENCE_INFERENCES, Engine
from pyfocl.formats.prolog import Code, compound, fact, term
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.model.tokens import Tokens, keys
from pyfocl.model.transfer import Pair, Rule
from pyfocl.model.translation import Step, Translation


class Translator:
    """Translates tokens with whatever an engine holds."""

    def __init__(self, engine: Engine, source: str, target: str) -> None:
        self.engine, self.source, self.target = engine, source, target

    def translate(
        self, sentences: Iterable[Tokens], *, best: int = 1, explain: bool = False
    ) -> list[Translation]:
        """One translation for each sentence, with up to `best - 1` alternatives."""
        sentences = list(map(tuple, sentences))
        distinct = list(dict.fromkeys(sentences))
        goal = compound("translation_json", self.source, self.target, [best, explain])
        rows = self.engine.map(goal.text, distinct, SENTENCE_INFERENCES)
        found = dict(zip(distinct, map(_translation, distinct, rows), strict=True))
        return [found[sentence] for sentence in sentences]

    def add(self, rules: Iterable[Rule]) -> None:
        """Add rules without indexing the others again. One with a known id replaces it."""
        rules = list(rules)
        self.remove(rule.id for rule in rules)
        clauses = [Code(rule_clause(rule).rstrip(".\n")) for rule in rules]
        self._change("add_transfer", clauses)

    def remove(self, ids: Iterable[str]) -> None:
        self._change("remove_transfer", list(ids))

    def correct(self, pair: Pair) -> None:
        """From now on, translate this sentence so."""
        clause = correction_fact(self.source, self.target, pair).rstrip(".\n")
        self.engine.ask(f"assertz({clause})")

    def _change(self, predicate: str, items: Sequence[object]) -> None:
        changed = f"member(_I, {term(items)}), {predicate}(_I, _Nodes), member(_Node, _Nodes)"
        self.engine.ask(f"forall(({changed}), retractall(cached_rules(_Node, _)))")


def correction_fact(source: str, target: str, pair: Pair) -> str:
    sides = (" ".join(side) for side in pair)
    return fact("correction", " ".join(keys(pair.source)), source, target, *sides)


def _translation(sentence: Tokens, rows: list[Any]) -> Translation:
    (tokens, confidence, gaps, cost, pieces), *others = rows
    return Translation(
        sentence,
        tuple(tokens),
        confidence,
        tuple(gaps),
        cost,
        tuple(_step(step, offset) for offset, steps, _ in pieces for step in steps),
        {name: note for _, _, notes in pieces for name, note in notes.items()},
        alternatives=tuple(_translation(sentence, [row]) for row in others),
    )


def _step(row: list[Any], offset: int) -> Step:
    kind, name, start, end, tokens, parts = row
    inner = tuple(_step(part, offset) for part in parts)
    return Step(kind, name, start + offset, end + offset, tuple(tokens), inner)
