"""The rules acquired so far, and selection among them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pyfocl.learn.transfer.ga_ilmt.fitness import Evidence, Fitness
from pyfocl.learn.transfer.ga_ilmt.templates import SPAN, Cut, Template

_MOST_SPANS = 3
_LONGEST_SITE = 20


class Population:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.judged: dict[Template, Fitness] = {}  # with those that selection has removed
        self.rules: dict[Template, Fitness] = {}
        self.synthetic: set[Template] = set()  # those that only offspring have given
        self.inherited: set[Template] = set()
        self.known: dict[Template, Fitness] = {}  # the correct part rules
        self._by_source: defaultdict[str, list[Template]] = defaultdict(list)

    def inherit(self, rules: Iterable[Template]) -> None:
        """Take in stored rules, which have been compared with each other already."""
        self.inherited.update(rules := list(rules))
        self.admit(rules)

    def admit(self, rules: Iterable[Template], synthetic: bool = False) -> None:
        """Try new rules on the evidence, and keep those that do not keep failing."""
        for rule in rules:
            if rule in self.judged:
                if not synthetic:
                    self.synthetic.discard(rule)
            elif rule.spans <= _MOST_SPANS:
                self._record(rule, self.evidence.fitness(rule))
                if synthetic and rule in self.rules:
                    self.synthetic.add(rule)

    def _record(self, rule: Template, fitness: Fitness) -> None:
        self.judged[rule] = fitness
        if fitness.right and not fitness.keeps_failing:
            self.rules[rule] = fitness
            if fitness.is_correct and not rule.whole:
                self.known[rule] = fitness
                if SPAN not in rule.source:
                    self._by_source[rule.source].append(rule)

    def fittest(self, most: int | None = None) -> dict[Template, Fitness]:
        """The rules that were right most often first, and of those the cheapest."""
        ranked = sorted(self.rules.items(), key=lambda item: (-item[1].right, item[1].cost))
        return dict(ranked[:most])

    def sites(self, template: Template) -> Iterator[Cut]:
        """Where known part rules stand in a template, once on each side."""
        source, target = template.source, template.target
        for start in range(len(source)):
            for end in range(start + 1, min(len(source), start + _LONGEST_SITE) + 1):
                parts = self._by_source.get(source[start:end], ())
                inside = [part for part in parts if target.count(part.target) == 1]
                if inside and source.count(source[start:end]) == 1:
                    part = min(inside, key=lambda part: self.known[part].cost)
                    first = target.index(part.target)
                    cut = start, end, first, first + len(part.target)
                    if template.part(cut) == part:
                        yield cut
