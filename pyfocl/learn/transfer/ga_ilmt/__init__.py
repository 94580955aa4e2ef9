"""GA-ILMT: inductive learning with genetic algorithms, and its transition network.

After Echizen-ya, Araki, Momouchi and Tochinai, "Effectiveness of Layering Translation Rules
based on Transition Networks in Machine Translation using Inductive Learning with Genetic
Algorithms". Section numbers in this package are that paper's.
"""

from random import Random

from pyfocl.formats.prolog import compound, fact
from pyfocl.learn.transfer.ga_ilmt.alphabet import Alphabet
from pyfocl.learn.transfer.ga_ilmt.evolution import Evolution
from pyfocl.learn.transfer.ga_ilmt.fitness import Evidence
from pyfocl.learn.transfer.ga_ilmt.frequencies import frequency
from pyfocl.learn.transfer.ga_ilmt.options import Options, read_options
from pyfocl.learn.transfer.ga_ilmt.population import Population
from pyfocl.learn.transfer.ga_ilmt.templates import LONGEST_EXAMPLE
from pyfocl.learn.transfer.task import Learned, Task
from pyfocl.model.wording import counted

# Without a fluency model the best filler of a slot is best anywhere, so one is enough.
_SEARCH = [compound("beam", 1), compound("tries", 2), compound("glue", 300)]


def learn(task: Task) -> Learned:
    options = read_options(task.settings)
    alphabet = Alphabet(task.source, task.target, options.characters)
    short = [pair for pair in task.pairs if max(map(len, pair)) <= LONGEST_EXAMPLE]
    evidence = Evidence(list(dict.fromkeys(map(alphabet.example, short))), options.partners)
    population = Population(evidence)
    evolution = Evolution(population, options, Random(task.settings.seed), task.workers)
    evolution.learn_from(evidence.examples)
    rules, facts = [], [fact("search_settings", task.source, task.target, _SEARCH)]
    facts.append(network_facts(task.source, task.target, options))
    for template, fitness in population.fittest(options.rules).items():
        rules.append(alphabet.rule(template, fitness, template in population.synthetic))
        if template.whole and options.network:
            counts = frequency(template, evidence.uses(template), population.judged)
            facts += [fact("node_frequency", rules[-1].id, *counts)] * any(counts)
    summary = _summary(evolution, len(rules), sum(rule.synthetic for rule in rules))
    if long := len(task.pairs) - len(short):
        summary.append(f"{counted(long, 'pair')} of over {LONGEST_EXAMPLE} tokens, only remembered")
    return Learned(rules, "".join(facts), summary)


def network_facts(source: str, target: str, options: Options) -> str:
    weights = options.alpha, options.beta, options.gamma
    return fact("network_weights", source, target, *weights) if options.network else ""


def _summary(evolution: Evolution, kept: int, synthetic: int) -> list[str]:
    population, born = evolution.population, evolution.offspring
    removed = len(population.judged) - len(population.rules)
    lines = [f"selection removed {counted(removed, 'rule')} that failed on the pairs"]
    if evolution.options.genetic:
        lines.append(
            f"{born['crossover']:,} offspring by crossover and {born['mutation']:,} by mutation"
            f" gave {counted(synthetic, 'synthetic rule')}"
        )
    if surplus := len(population.rules) - kept:
        lines.append(f"the {surplus:,} least fit were left out; --set rules=N keeps more")
    return lines
