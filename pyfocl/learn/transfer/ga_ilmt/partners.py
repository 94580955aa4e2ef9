"""Symbols that keep turning up in the same examples, and how far a rule parts them.

A rule from one example is right in that example however badly it was cut, so use alone cannot
expose it. This check is our addition to the paper; it too knows nothing but the examples.
"""

from collections import Counter
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pyfocl.learn.transfer.ga_ilmt.templates import Template

_WEAKEST = 0.15  # a lower correlation is taken for chance
_Ranked = dict[str, list[tuple[float, str]]]


class _Ties(NamedTuple):
    """One example's correlated symbols."""

    forward: _Ranked  # for each source symbol, the strongest first
    backward: _Ranked
    couples: list[tuple[float, str, str, int, int]]  # one to one, with each side's spare ones


class Partners:
    def __init__(self, examples: list[Template]) -> None:
        self._size = len(examples)
        self._sources, self._targets, self._both = Counter[str](), Counter[str](), Counter[str]()
        for example in examples:
            sources, targets = set(example.source), set(example.target)
            self._sources.update(sources)
            self._targets.update(targets)
            self._both.update([source + target for source in sources for target in targets])
        self._ties = lru_cache(maxsize=4096)(self._find_ties)

    def parted(self, rule: Template, example: Template) -> float:
        """The strength of the example's ties that have only one end in the rule."""
        ties = self._ties(example)
        lost = _weakened(rule.source, rule.target, ties.forward)
        lost += _weakened(rule.target, rule.source, ties.backward)
        for strength, source, target, spare_sources, spare_targets in ties.couples:
            surplus = rule.source.count(source) - rule.target.count(target)
            if surplus > spare_sources or -surplus > spare_targets:
                lost += strength
        return lost

    def _correlations(self, example: Template) -> list[tuple[float, str, str]]:
        """The phi coefficient, damped for rare symbols, of each pair; the strongest first."""
        size, both = self._size, self._both

        def spreads(text: str, counts: Counter[str]) -> list[tuple[str, int, float]]:
            return [(s, counts[s], sqrt((counts[s] + 1) * (size - counts[s] + 1))) for s in {*text}]

        targets = spreads(example.target, self._targets)
        found = [
            (strength, source, target)
            for source, x, left in spreads(example.source, self._sources)
            for target, y, right in targets
            if (strength := (size * both[source + target] - x * y) / (left * right)) > _WEAKEST
        ]
        return sorted(found, reverse=True)

    def _find_ties(self, example: Template) -> _Ties:
        ties = _Ties({}, {}, [])
        sources, targets = Counter(example.source), Counter(example.target)
        for strength, source, target in self._correlations(example):
            ties.forward.setdefault(source, []).append((strength, target))
            ties.backward.setdefault(target, []).append((strength, source))
            if coupled := min(sources[source], targets[target]):
                sources[source] -= coupled
                targets[target] -= coupled
                spare = example.source.count(source), example.target.count(target)
                ties.couples.append(
                    (strength, source, target, spare[0] - coupled, spare[1] - coupled)
                )
        return ties


def _weakened(own: str, other: str, ranked: _Ranked) -> float:
    """How much weaker each symbol's best partner in `other` is than its best of all."""
    lost = 0.0
    for symbol in own:
        partners = ranked.get(symbol)
        if partners and partners[0][1] not in other:
            lost += partners[0][0] - next((s for s, p in partners if p in other), _WEAKEST)
    return lost
