"""One turn of Figure 1: translate, take the correction, judge the rules, and learn.

It changes an open engine, whichever method its rules come from, and says what it changed.
"""

from dataclasses import dataclass, field, replace
from random import Random

from pyfocl.formats.prolog import compound, term
from pyfocl.formats.transfer_clauses import rule_from_json
from pyfocl.learn.transfer.ga_ilmt.alphabet import Alphabet
from pyfocl.learn.transfer.ga_ilmt.edits import edited_parts
from pyfocl.learn.transfer.ga_ilmt.evolution import Evolution
from pyfocl.learn.transfer.ga_ilmt.fitness import Evidence, Fitness
from pyfocl.learn.transfer.ga_ilmt.frequencies import Frequency, frequency
from pyfocl.learn.transfer.ga_ilmt.options import Options
from pyfocl.learn.transfer.ga_ilmt.population import Population
from pyfocl.learn.transfer.ga_ilmt.surroundings import Surroundings
from pyfocl.learn.transfer.ga_ilmt.templates import LONGEST_EXAMPLE, SPAN, Template, fit
from pyfocl.learn.transfer.sentences import without_sentence_capitals
from pyfocl.learn.transfer.translator import Translator
from pyfocl.model.tokens import Tokens
from pyfocl.model.transfer import Pair, Rule
from pyfocl.model.translation import Translation

_TRUSTED = -2000  # a rule this cheap restates a correction, and beats those that were learned
_FOR_A_TOKEN = -500  # so that the more concrete of two such rules wins
_WIDEST_TRUSTED, _SLACK = 3, 1  # tokens in its variable, and how many more that may take
_YOUNG = 6  # uses, below which one more tells enough to be recorded for a rule that lost
_MOST_NEW = 60
_NEIGHBOURS = 10
_FOREIGN = 300  # added to a new rule among those of another method, which are tuned together


@dataclass
class Revision:
    """Changes to the learned rules of one direction."""

    rules: dict[str, Rule | None] = field(default_factory=dict)  # by id; None removes one
    frequencies: dict[str, Frequency] = field(default_factory=dict)
    new: set[str] = field(default_factory=set)

    def extend(self, later: "Revision") -> None:
        for name, rule in later.rules.items():
            self.rules.pop(name, None)  # the engine has it last now, and order breaks ties
            self.rules[name] = rule
        self.frequencies |= later.frequencies
        self.new |= later.new


def take_correction(
    translator: Translator, stored: Surroundings, pair: Pair, options: Options | None, seed: int
) -> Revision:
    """Store a pair and learn from it. `options` is None if another method learned the rules."""
    revision = Revision()
    if max(map(len, pair)) <= LONGEST_EXAMPLE:
        (attempt,) = translator.translate([pair.source], explain=True)
        revision = _Lesson(translator, stored.around(pair), pair, options).learn(attempt, seed)
        translator.remove(name for name, rule in revision.rules.items() if rule is None)
        translator.add(rule for rule in revision.rules.values() if rule)
        _set_frequencies(translator, revision.frequencies)
    translator.correct(pair)
    stored.add(pair)
    return revision


class _Lesson:
    """What one corrected pair teaches, judged on the stored pairs around it."""

    def __init__(
        self, translator: Translator, others: list[Pair], pair: Pair, options: Options | None
    ) -> None:
        self.translator, self.pair, self.native = translator, pair, options is not None
        self.options = options or Options(network=False)
        self.alphabet = Alphabet(translator.source, translator.target, self.options.characters)
        targets = without_sentence_capitals([other.target for other in (*others, pair)])
        plain = map(Pair, (other.source for other in (*others, pair)), targets)
        *examples, self.example = map(self.alphabet.example, plain)
        examples = [*dict.fromkeys(e for e in examples if e != self.example), self.example]
        self.population = Population(Evidence(examples, self.options.partners))
        matching = _matching_rules(translator, pair)
        self.stored = {t: rule for rule in matching if (t := self.alphabet.template(rule))}
        self.plain = Pair(pair.source, targets[-1])
        self.literal = self.alphabet.part(self.plain)._replace(whole=True)
        self.revision = Revision()

    def learn(self, attempt: Translation, seed: int) -> Revision:
        self.population.inherit(self.stored)
        edits = edited_parts(attempt, self.plain.target)
        self.population.admit(self.alphabet.part(edit) for edit in edits)
        options = replace(self.options, neighbours=min(self.options.neighbours, _NEIGHBOURS))
        Evolution(self.population, options, Random(seed)).learn_from([self.example])
        # A correction that is given again is no more evidence than it was the first time.
        mended = attempt.tokens != self.pair.target
        if mended or attempt.steps[0].kind != "correction":
            self._judge({step.name for step in attempt.walk()})
            added = self._add_rules()
            if self.options.network:
                self._count_frequencies(added)
        if mended:
            self._trust(attempt)
        return self.revision

    def _is_right(self, rule: Template) -> bool:
        return any(
            fit(rule.source, example.source, rule.whole) is not None
            and fit(rule.target, example.target, rule.whole) is not None
            for example in (self.example, self.literal)
        )

    def _applies(self, rule: Template) -> bool:
        sources = self.example.source, self.literal.source
        return any(fit(rule.source, source, rule.whole) is not None for source in sources)

    def _judge(self, used: set[str]) -> None:
        """The feedback process: one more use for each rule, and selection."""
        for template, rule in self.stored.items():
            if not self._applies(template) or rule.cost is None:
                continue
            right = self._is_right(template)
            if template.whole and rule.cost <= _TRUSTED:
                keep = self.native and rule.right > 1
                counted = replace(rule, count=rule.count + 1, right=rule.right + 1)
                ordinary = self.alphabet.rule(template, Fitness(rule.count + 1, rule.right))
                self.revision.rules[rule.id] = counted if right else ordinary if keep else None
            elif self.native and (rule.id in used or rule.count < _YOUNG):
                before = Fitness(rule.count, rule.right)
                after = Fitness(rule.count + 1, rule.right + right)
                cost = rule.cost + after.cost - before.cost
                revised = replace(rule, count=after.uses, right=after.right, cost=cost)
                self.revision.rules[rule.id] = None if after.keeps_failing else revised

    def _add_rules(self) -> dict[Template, Rule]:
        population = self.population
        fresh = [
            (template, fitness)
            for template, fitness in population.rules.items()
            if template not in self.stored
            and (
                self.native
                or (fitness.is_correct and not template.spans and self._is_right(template))
            )
        ]
        fresh.sort(key=lambda item: (not self._is_right(item[0]), item[1].cost))
        rules = {
            template: self._ranked(template, fitness) for template, fitness in fresh[:_MOST_NEW]
        }
        taken = _taken_ids(self.translator, [rule.id for rule in rules.values()])
        added = {template: rule for template, rule in rules.items() if rule.id not in taken}
        self.revision.rules |= {rule.id: rule for rule in added.values()}
        self.revision.new |= {rule.id for rule in added.values()}
        return added

    def _ranked(self, template: Template, fitness: Fitness) -> Rule:
        """A new rule. It goes before rivals that have little more to show for themselves."""
        rule = self.alphabet.rule(template, fitness, template in self.population.synthetic)
        cost = (rule.cost or 0) + _FOREIGN * (not self.native)
        rivals = [
            stored
            for other, stored in self.stored.items()
            if other.source == template.source and not self._is_right(other)
        ]
        if self._is_right(template) and all(rival.right <= 2 for rival in rivals):
            cost = min([cost, *(max(rival.cost or 0, 0) - 200 for rival in rivals)])
        return replace(rule, cost=cost)

    def _count_frequencies(self, added: dict[Template, Rule]) -> None:
        judged, evidence = self.population.judged, self.population.evidence
        for template, rule in (self.stored | added).items():
            examples = evidence.uses(template) if template in added else [self.example]
            if template.whole and any(counts := frequency(template, examples, judged)):
                self.revision.frequencies[rule.id] = counts
        for name, *old in _frequencies(self.translator, list(self.revision.frequencies)):
            more = self.revision.frequencies[name]
            self.revision.frequencies[name] = Frequency(old[0] + more[0], old[1] + more[1])

    def _trust(self, attempt: Translation) -> None:
        """The person's wording holds in a longer line, for other numbers, and for one other part.

        That part must be short, known, and clear of the edits, which may suit it alone.
        An attempt with untranslated words is a guess throughout, so its edits do not count.
        """
        example, words = self.example, self.pair.source
        frames = {example: 0}
        given, wanted = self._outline(attempt.tokens), self._outline(self.pair.target)
        for start, end, first, last in self.population.sites(example):
            # A part that grows in translation is seldom cut where its substitutes would be.
            short = last - first <= end - start <= min(_WIDEST_TRUSTED, len(example.source) // 3)
            clear = attempt.gap_positions or wanted[first : last + 2] in given
            if short and clear and any(map(str.isalpha, words[start])):
                frames[example.frame((start, end, first, last))] = end - start + _SLACK
        for frame, widest in frames.items():
            old = self.stored.get(frame)
            record = Fitness(old.count + 1, old.right + 1) if old else Fitness(1, 1)
            rule = self.alphabet.rule(frame, record)
            if frame.is_rule() and not _is_rejected(self.translator, rule):
                cost = _TRUSTED + _FOR_A_TOKEN * len(frame.source.replace(SPAN, ""))
                self.revision.rules[rule.id] = replace(rule, cost=cost, widest=widest or None)
                self.revision.new |= set() if old else {rule.id}

    def _outline(self, translation: Tokens) -> str:
        """Its symbols, blind to capitals, with a mark at each end."""
        plain = tuple(token.lower() for token in translation)
        return SPAN + self.alphabet.part(Pair((), plain)).target + SPAN


def _matching_rules(translator: Translator, pair: Pair) -> list[Rule]:
    """The learned rules whose source pattern fits somewhere in the sentence."""
    direction = f"{term(translator.source)}, {term(translator.target)}"
    goal = (
        f"sentence({direction}, {term(pair.source)}, _S), rule_matches(_S, _Matches),"
        "findall(_R, member(_R-_, _Matches), _Lists), sort(_Lists, _Distinct),"
        "member(_Rules, _Distinct),"
        "member(_-rule(_Id, _, _, _, _, _, about(learned, _, _, _)), _Rules),"
        "transfer(_Id, _P, _Q), transfer_json([_Id, _P, _Q], Row)"
    )
    return [rule_from_json(*row) for row in translator.engine.findall("Row", goal)]


def _taken_ids(translator: Translator, ids: list[str]) -> set[str]:
    goal = f"member(Id, {term(ids)}), once((transfer(Id, _, _) ; rejected_rule(Id)))"
    return set(translator.engine.findall("Id", goal))


def _is_rejected(translator: Translator, rule: Rule) -> bool:
    return bool(translator.engine.findall("1", compound("rejected_rule", rule.id).text))


def _frequencies(translator: Translator, ids: list[str]) -> list[tuple[str, int, int]]:
    goal = f"member(Id, {term(ids)}), node_frequency(Id, C, E)"
    return translator.engine.findall("[Id, C, E]", goal)


def _set_frequencies(translator: Translator, frequencies: dict[str, Frequency]) -> None:
    facts = [compound("node_frequency", name, *counts) for name, counts in frequencies.items()]
    change = "_F = node_frequency(_Id, _, _), retractall(node_frequency(_Id, _, _)), assertz(_F)"
    translator.engine.ask(f"forall(member(_F, {term(facts)}), ({change}))")
