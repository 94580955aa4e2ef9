"""Symbols that keep turning up in the same examples, and how far a rule parts them.

A rule from one example is right in that example however badly it was cut, so use alone cannot
expose it. This check is our addition to the paper; it too knows nothing but the examples.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from pyfocl.learn.transfer.ga_ilmt.templates import Template

_WEAKEST = 0.15  # a lower correlation is taken for chance


class _Ties(NamedTuple):
    """One example's correlated symbols, the strongest first.

    They stand in columns, which are small enough to keep for every example of a large corpus.
    """

    sources: str
    targets: str
    strengths: Sequence[float]
    couples: list[tuple[int, int, int]]  # the one-to-one ties, with each side's spare symbols


class Partners:
    def __init__(self, examples: list[Template]) -> None:
        self._size = len(examples)
        self._sources, self._targets, self._both = Counter[str](), Counter[str](), Counter[str]()
        for example in examples:
            sources, targets = set(example.source), set(example.target)
            self._sources.update(sources)
            self._targets.update(targets)
            self._both.update([source + target for source in sources for target in targets])
        self._ties = cache(self._find_ties)

    def parted(self, rule: Template, example: Template) -> float:
        """The strength of the example's ties that have only one end in the rule."""
        sources, targets, strengths, couples = self._ties(example)
        lost = _weakened(rule.source, rule.target, sources, targets, strengths)
        lost += _weakened(rule.target, rule.source, targets, sources, strengths)
        for tie, spare_sources, spare_targets in couples:
            surplus = rule.source.count(sources[tie]) - rule.target.count(targets[tie])
            if surplus > spare_sources or -surplus > spare_targets:
                lost += strengths[tie]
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
        found, couples = self._correlations(example), []
        sources, targets = Counter(example.source), Counter(example.target)
        for tie, (_, source, target) in enumerate(found):
            if coupled := min(sources[source], targets[target]):
                sources[source] -= coupled
                targets[target] -= coupled
                spare = example.source.count(source), example.target.count(target)
                couples.append((tie, spare[0] - coupled, spare[1] - coupled))
        strengths, left, right = zip(*found, strict=True) if found else ((), (), ())
        return _Ties("".join(left), "".join(right), array("d", strengths), couples)


def _weakened(
    own: str, other: str, symbols: str, partners: str, strengths: Sequence[float]
) -> float:
    """How much weaker each symbol's best partner in `other` is than its best of all."""
    lost = 0.0
    for symbol in own:
        best = kept = symbols.find(symbol)
        while kept >= 0 and partners[kept] not in other:
            kept = symbols.find(symbol, kept + 1)
        if kept != best:
            lost += strengths[best] - (strengths[kept] if kept >= 0 else _WEAKEST)
    return lost
