"""The learning process of Figure 1: induction, crossover and mutation."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from pyfocl.learn.transfer.ga_ilmt.genetics import crossover, mutations
from pyfocl.learn.transfer.ga_ilmt.index import Index
from pyfocl.learn.transfer.ga_ilmt.induction import induce
from pyfocl.learn.transfer.ga_ilmt.options import Options
from pyfocl.learn.transfer.ga_ilmt.population import Population
from pyfocl.learn.transfer.ga_ilmt.templates import Template, bindings
from pyfocl.learn.workers import Workers

Couples = list[tuple[Template, Template]]
_RULE_NEIGHBOURS = 3
# A large corpus gives more rules than are kept, so its examples share these among them.
_MOST_COUPLES, _MOST_OFFSPRING, _MOST_COMPARED_RULES = 60_000, 45_000, 20_000


@dataclass
class Evolution:
    population: Population
    options: Options
    random: Random
    workers: Workers = field(default_factory=Workers)
    offspring: Counter[str] = field(default_factory=Counter)  # how many each operator has made

    def learn_from(self, newcomers: Sequence[Template]) -> None:
        """Acquire rules from some of the population's examples."""
        evidence = self.population.evidence
        self.population.admit(e for e in newcomers if e.links and e.is_rule())
        neighbours = _share(self.options.neighbours, _MOST_COUPLES, len(newcomers))
        offspring = _share(self.options.offspring, _MOST_OFFSPRING, len(newcomers))
        couples = _similar(newcomers, evidence.examples, evidence.sources, neighbours)
        self._induce(couples, "Comparing examples")
        if self.options.genetic:
            self._cross(couples, offspring)
        self._generalise(newcomers)
        # The parts that are known by now resolve examples that differ in several places.
        self._induce(couples, "Comparing examples again")
        self._generalise(newcomers)
        if self.options.genetic:
            self._mutate(newcomers, offspring)

    def _induce(self, couples: Couples, label: str) -> None:
        population = self.population
        for one, other in self.workers.track(couples, len(couples), label):
            synthetic = one in population.synthetic or other in population.synthetic
            self._compare(one, other, synthetic)

    def _generalise(self, newcomers: Sequence[Template]) -> None:
        """The "phased extraction" of §2.2: rules against examples, then against each other."""
        ranked = self.population.fittest().items()
        correct = dict(
            islice((item for item in ranked if item[1].is_correct), _MOST_COMPARED_RULES)
        )
        for rule in correct:
            if rule.whole and rule.spans:
                old = rule in self.population.inherited
                self._complete(rule, newcomers if old else self.population.evidence.uses(rule))
        # A rule with a variable that one example alone bears out is too doubtful to build on.
        proven = [rule for rule, fit in correct.items() if fit.right > 1 or not rule.spans]
        parts = [rule for rule in proven if not rule.whole and len(rule.source) > 1]
        for rules in (parts, [rule for rule in proven if rule.whole and rule.spans]):
            index = Index(rule.source for rule in rules)
            fresh = [rule for rule in rules if rule not in self.population.inherited]
            self._induce(_similar(fresh, rules, index, _RULE_NEIGHBOURS), "Comparing rules")

    def _complete(self, rule: Template, examples: Iterable[Template]) -> None:
        """Where a sentence rule fits an example, what a variable stands for is a part."""
        population = self.population
        for example in examples:
            parts = map(example.part, bindings(rule, example) or ())
            unknown = [part for part in parts if part not in population.known]
            if len(unknown) == 1 and unknown[0] and unknown[0].is_rule():
                population.admit([unknown[0]], rule in population.synthetic)

    def _cross(self, couples: Couples, most: int) -> None:
        born: Counter[Template] = Counter()
        for one, other in self.workers.track(couples, len(couples), "Crossing examples"):
            for child in islice(crossover(one, other), most - born[one]):
                born[one] += 1
                self._compare(one, child, synthetic=True)
                self._compare(other, child, synthetic=True)
        self.offspring["crossover"] += born.total()

    def _mutate(self, parents: Sequence[Template], most: int) -> None:
        donors = [part for part in self.population.known if len(part.source) == 1]
        donors = donors or [part for part in self.population.known if not part.links]
        for parent in self.workers.track(parents, len(parents), "Mutating") if donors else ():
            sites = list(self.population.sites(parent))
            for child in mutations(parent, sites, donors, most, self.random):
                self.offspring["mutation"] += 1
                self._compare(parent, child, synthetic=True)

    def _compare(self, one: Template, other: Template, synthetic: bool) -> None:
        rules = induce(one, other, self.population.known, self.options.characters)
        self.population.admit(rules, synthetic)


def _share(wanted: int, total: int, examples: int) -> int:
    return min(wanted, max(3, total // max(1, examples)))


def _similar(
    newcomers: Iterable[Template], stored: Sequence[Template], index: Index, most: int
) -> Couples:
    """Each newcomer with its nearest others, no two of them twice."""
    couples: dict[tuple[Template, Template], None] = {}
    for one in newcomers:
        for number in index.similar(one.source, most + 1):
            other = stored[number]
            if other != one and (other, one) not in couples:
                couples[one, other] = None
    return list(couples)
