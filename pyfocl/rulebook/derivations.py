"""Tracing each part of a translation to its rule, and each rule to the pairs that taught it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pyfocl.engine import Engine
from pyfocl.formats.ale_writer import guard_text, pattern_text
from pyfocl.learn.transfer.sentences import split_text
from pyfocl.model.tokens import Tokens, detokenise, key, keys
from pyfocl.model.transfer import Head, Pattern, Rule, Span, Word, literals
from pyfocl.model.translation import Step, Translation
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Input
from pyfocl.rulebook.transfer_rules import Place, loaded_rules, places
from pyfocl.rulebook.transfer_topic import CORRECTIONS, TRANSFER, correction_pair, learned_spacing

_SHOWN = 3  # pairs for one rule
_WORDING = {
    "memory": "remembered sentence {name}",
    "template": "template cut from {name}",
    "guess": "guessed from {name}",
    "correction": "correction",
    "word": "dictionary: {name}",
    "copy": "copied",
}


class StoredPair(NamedTuple):
    place: Place
    source: str
    target: str


class PairIndex:
    """The stored pairs of one direction, by source word."""

    def __init__(self, contents: Contents, source: str, target: str) -> None:
        self.source, self.target = source, target
        spaced = learned_spacing(contents, source, target)
        self._rows: list[tuple[StoredPair, Tokens, Tokens]] = []
        self._holding: defaultdict[str, list[int]] = defaultdict(list)
        for pair in _stored_pairs(contents, source, target):
            left, right = map(keys, map(split_text, (pair.source, pair.target), spaced))
            for word in set(left):
                self._holding[word].append(len(self._rows))
            self._rows.append((pair, left, right))

    def showing(self, rule: Rule) -> Iterator[tuple[StoredPair, bool]]:
        """Each pair whose source the rule matches, and whether its target has the rule's too."""
        matched, written = rule.pattern(self.source), rule.pattern(self.target)
        lists = (self._holding.get(key(word), []) for word in literals(matched))
        for number in min(lists, key=len, default=range(len(self._rows))):
            pair, left, right = self._rows[number]
            if _occurs(matched, left):
                yield pair, _occurs(written, right)


def _stored_pairs(contents: Contents, source: str, target: str) -> Iterator[StoredPair]:
    for name in contents.names(f"examples/{TRANSFER.name}/*"):
        # Just after learning, `contents.examples` has the lines of the user's file, not the copy's.
        table = TRANSFER.restore(Input(contents.label(name), contents.files[name]))
        if {source, target} <= set(table.header):
            rows = zip(table.lines, table.column(source), table.column(target), strict=True)
            yield from (StoredPair(Place(table.name, n), a, b) for n, a, b in rows if a and b)


def _occurs(pattern: Pattern, sentence: Tokens) -> bool:
    ends = set(range(len(sentence) + 1))
    for element in pattern:
        if isinstance(element, Span):
            ends = set(range(min(ends, default=len(sentence)) + 1, len(sentence) + 1))
        elif isinstance(element, Word):
            ends = {end + 1 for end in ends if end < len(sentence)}
        else:
            word = key(element.token if isinstance(element, Head) else element)
            ends = {end + 1 for end in ends if sentence[end : end + 1] == (word,)}
    return bool(ends)


class Explainer:
    """Describes the derivations of one direction."""

    def __init__(self, contents: Contents, engine: Engine, source: str, target: str) -> None:
        self._contents, self._engine = contents, engine
        self._source, self._target = source, target
        self._places = places(contents)
        self._rules: dict[str, dict[str, Any]] = {}

    def describe(self, translation: Translation) -> list[dict[str, Any]]:
        """The steps as plain values. Each names its rule, with file and line."""
        return [self._step(step, translation) for step in translation.steps]

    def _step(self, step: Step, translation: Translation) -> dict[str, Any]:
        matched = translation.source_tokens[step.start : step.end]
        described: dict[str, Any] = {
            "kind": step.kind,
            "name": "" if step.kind == "correction" else step.name,
            "start": step.start,
            "end": step.end,
            "source": detokenise(matched, spaced=translation.spaced),
            "target": detokenise(step.tokens, spaced=translation.spaced),
        }
        if place := self._place(step):
            described |= {"file": self._contents.label(place[0]), "line": place[1]}
        if step.kind == "rule":
            described |= self._rule(step.name)
        return described | {"parts": [self._step(part, translation) for part in step.parts]}

    def _place(self, step: Step) -> tuple[str, int] | None:
        if step.kind == "correction":
            return self._corrections.get(step.name)
        named = step.kind in ("rule", "memory", "template")
        return self._places[step.name][0] if named and step.name in self._places else None

    def _rule(self, name: str) -> dict[str, Any]:
        if name not in self._rules:
            rule = loaded_rules(self._engine, [name])[0]
            sides = (pattern_text(rule.pattern(code)) for code in (self._source, self._target))
            text = " ".join([" → ".join(sides), *map(guard_text, rule.guards)])
            self._rules[name] = {"rule": text}
            if rule.cost is not None:
                taught = [str(pair.place) for pair, right in self._pairs.showing(rule) if right]
                self._rules[name] |= {"count": rule.count, "right": rule.right}
                self._rules[name] |= {"pairs": taught[:_SHOWN], "more_pairs": len(taught[_SHOWN:])}
        return self._rules[name]

    @cached_property
    def _pairs(self) -> PairIndex:
        return PairIndex(self._contents, self._source, self._target)

    @cached_property
    def _corrections(self) -> dict[str, tuple[str, int]]:
        return {
            " ".join(keys(correction_pair(self._contents, made).source)): (CORRECTIONS, made.line)
            for made in TRANSFER.corrections(self._contents)
            if made[:2] == (self._source, self._target)
        }


def drawn(steps: Sequence[Mapping[str, Any]], indent: str = "") -> Iterator[str]:
    """The lines of a tree of described steps."""
    for number, step in enumerate(steps, 1):
        branch, below = ("└─ ", "   ") if number == len(steps) else ("├─ ", "│  ")
        yield f"{indent}{branch}{step['source']} ⇒ {step['target']}"
        stem = "│  " if step["parts"] else "   "
        yield from (f"{indent}{below}{stem}{line}" for line in _reasons(step))
        yield from drawn(step["parts"], indent + below)


def _reasons(step: Mapping[str, Any]) -> Iterator[str]:
    place = f" ({step['file']}:{step['line']})" if "file" in step else ""
    if step["kind"] == "gap":
        yield f"gap: no form {step['name']}" if step["name"] else "gap: nothing translates this"
    elif step["kind"] == "rule":
        yield f"rule {step['name']}{place}: {step['rule']}"
        if step.get("pairs"):
            more = f" and {step['more_pairs']:,} more" if step["more_pairs"] else ""
            yield f"taught by {', '.join(step['pairs'])}{more}"
    else:
        yield _WORDING[step["kind"]].format(name=step["name"]) + place
