"""A translation model made from some of the pairs: rules, templates and fluency."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from pyfocl.formats.prolog import compound, fact
from pyfocl.learn.transfer.default import table
from pyfocl.learn.transfer.default.arrays import Flags, Floats, Integers, places_in
from pyfocl.learn.transfer.default.bitext import patterns
from pyfocl.learn.transfer.default.expectation import expectation_facts
from pyfocl.learn.transfer.default.fluency import CLASSES, Text, fluency_facts, model_name
from pyfocl.learn.transfer.default.guards import Guarded, Guards, start_guards
from pyfocl.learn.transfer.default.pair import COPIED, Aligned
from pyfocl.learn.transfer.default.table import Candidates, RuleTable
from pyfocl.learn.transfer.sentences import memory_id
from pyfocl.learn.transfer.task import Task
from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Rule

# In the order of `template_features/4`.
TEMPLATE_FEATURES = (
    *("template", "matched", "template_written", "template_letters", "slots", "deletions"),
    *("strain", "loose", "whole", "unlike", "alone"),
)
FEATURES = (*table.FEATURES, *TEMPLATE_FEATURES, "mismatch")

# Where tuning starts, in units of the fluency model's natural logarithms.
PRIOR = {
    "forward": 0.4, "backward": 1.0, "rarity": 0.7, "once": -0.1, "doubt": 0.35,
    "words_forward": 0.35, "words_backward": 0.4, "rule": 0.2, "written": -2.0, "spans": 0.65,
    "swap": 0.1, "dropped": 0.1, "added": -0.4, "edge": 0.65, "letters": -1.15,
    "template": 2.4, "matched": 1.05, "template_written": -2.35, "template_letters": -1.35,
    "slots": -0.6, "deletions": 1.6, "strain": 0.5, "loose": 0.5, "whole": -0.5, "unlike": 1.7,
    "alone": 1.55, "mismatch": 3.0, "guard": -0.9,
}  # fmt: skip
_CLASS = dict(zip(COPIED, CLASSES, strict=True))
_LONGEST_TEMPLATE = 80
_TEMPLATE_WORDS = 600_000  # in all sources; the translator indexes them on opening
_LIMITS = {
    "order": (0, 8), "templates": (0, 50), "complements": (0, 10), "beam": (1, 50),
    "tries": (1, 100), "margin": (0, 10_000), "held_out": (0, 1_000_000),
}  # fmt: skip


@dataclass(frozen=True)
class Parts:
    """What the model is made of; `--set NAME=VALUE` changes each."""

    order: int = 4  # of the fluency model; below 2 for none
    slots: bool = True
    templates: int = 4  # nearest pairs to cut them from
    complements: int = 2  # further pairs, for what the nearest lacks
    guards: bool = True
    expectation: bool = True  # of the words that a sentence calls for
    guesses: bool = True  # at words that no pair had
    held_out: int = 12_000  # words to tune, prune and calibrate on
    tune: bool = True
    prune: bool = True
    beam: int = 4
    tries: int = 6
    margin: int = 700

    @classmethod
    def of(cls, task: Task) -> "Parts":
        # The chart grows with the square of a sentence's length, so short ones can afford more.
        short = sum(len(pair.source) for pair in task.pairs) < 10 * len(task.pairs)
        usual = cls(templates=8, complements=4, beam=6, tries=10, margin=900) if short else cls()
        values = {name: task.settings.option(name, value) for name, value in vars(usual).items()}
        for name, (least, most) in _LIMITS.items():
            if not least <= values[name] <= most:
                raise InputError(f"--set {name}: expected a number from {least} to {most}")
        return cls(**values)


class Material:
    """What every model of these pairs is made from."""

    def __init__(self, task: Task, parts: Parts, rules: RuleTable) -> None:
        self.task, self.parts, self.table = task, parts, rules
        self.sources, self.targets = (
            Text.of([aligned.pair[side] for aligned in rules.pairs]) for side in (0, 1)
        )

    @cached_property
    def pair_facts(self) -> dict[int, str]:
        """The pairs that templates are cut from, by their number."""
        pairs = self.table.pairs
        usable = [
            number
            for number, aligned in enumerate(pairs)
            if not any(aligned.unsafe) and len(aligned.source) <= _LONGEST_TEMPLATE
        ]
        share = _TEMPLATE_WORDS / max(1, sum(len(pairs[number].source) for number in usable))
        spread = (number for n, number in enumerate(usable) if ceil(n * share) < (n + 1) * share)
        return {number: self._pair_fact(pairs[number]) for number in spread}

    def _pair_fact(self, aligned: Aligned) -> str:
        direction, sides = (self.task.source, self.task.target), (aligned.source, aligned.target)
        texts = (" ".join([_CLASS.get(word, word) for word in side]) for side in sides)
        links = " ".join([f"{s} {t}" for s, t in aligned.links])
        return fact("aligned_pair", *direction, memory_id(*direction, aligned.pair), *texts, links)


class Model:
    """What the `training` pairs teach, whatever the weights. Making one sets the workers going."""

    def __init__(self, material: Material, training: Flags) -> None:
        self._material, self._training = material, training
        task, self.table, self.parts = material.task, material.table, material.parts
        self.direction, start = (task.source, task.target), task.workers.start
        self._guards: Callable[[], Guards] = lambda: ([], [])
        if self.parts.guards:
            self._guards = start_guards(task, self.table, training)
        self._facts: list[Callable[[], str]] = []
        if self.parts.order > 1 and training.any():
            sources, targets = material.sources.take(training), material.targets.take(training)
            self._facts.append(start(fluency_facts, *self.direction, targets, self.parts.order))
            if self.parts.expectation:
                name = model_name(*self.direction)
                self._facts.append(start(expectation_facts, name, sources, targets))

    def candidates(self) -> Candidates:
        plain = self.table.candidates(self._training)
        if not self.parts.slots:
            plain = plain.take(self.table.widest[plain.numbers] == 0)
        return _with_guarded(plain, self._guards()[0])

    def corpus_facts(self) -> str:
        """Word classes, the pairs that templates are cut from, and the fluency model."""
        pairs = [text for n, text in self._material.pair_facts.items() if self._training[n]]
        classes = [fact("word_class", s.word, s.language, s.category) for s in self._guards()[1]]
        return "".join([*classes, *pairs, *(result() for result in self._facts)])

    def weighted_facts(self, weights: Floats) -> str:
        parts = self.parts
        limits = {"beam": parts.beam, "tries": parts.tries, "margin": parts.margin, "glue": 0}
        settings = [compound(name, value) for name, value in limits.items()]
        facts = fact("search_settings", *self.direction, settings)
        if parts.expectation and parts.order > 1:
            facts += fact("expectation_weight", *self.direction, round(100 * float(weights[-1])))
        if parts.templates:
            costs = hundredths(weights[len(table.FEATURES) : -1]).tolist()
            counts = [parts.templates, *[1] * parts.complements]
            facts += fact("template_settings", *self.direction, counts, costs)
        return facts

    def chosen(self, candidates: Candidates, weights: Floats) -> tuple[Candidates, list[int]]:
        """Each source pattern's best few candidates, with their costs."""
        if weights[FEATURES.index("guard")] >= 0:  # the held-out pairs showed no gain
            candidates = candidates.take(candidates.guard < 0)
        costs = candidates.features @ weights[: len(table.FEATURES)]
        best = self.table.best(candidates, costs)
        return candidates.take(best), hundredths(costs[best]).tolist()

    def rules(self, candidates: Candidates, costs: Sequence[int]) -> list[Rule]:
        (source, target), rules, numbers = self.direction, self.table, candidates.numbers
        sides = patterns(rules.words, rules.sources.take(numbers), rules.targets.take(numbers))
        widths = [width + 2 if width else None for width in rules.widest[numbers].tolist()]
        guarded = self._guards()[0]
        guards = (guarded[n].guards if n >= 0 else () for n in candidates.guard.tolist())
        rows = costs, candidates.count.tolist(), candidates.right.tolist(), widths, guards
        return [
            Rule(((source, matched), (target, written)), None, source, *row)
            for (matched, written), row in zip(sides, zip(*rows, strict=True), strict=True)
        ]


def _with_guarded(plain: Candidates, guarded: Sequence[Guarded]) -> Candidates:
    """A guarded rule is a copy of the plain one, made cheaper as the plain one is made dearer."""
    places = places_in(plain.numbers, np.array([rule.number for rule in guarded], np.int64))
    column = table.FEATURES.index("guard")
    usable = [n for n, rule in enumerate(guarded) if places[n] >= 0 and rule.guards]
    copies = plain.take(places[usable])
    copies.guard[:] = usable
    copies.count[:] = [guarded[n].uses for n in usable]
    copies.right[:] = [guarded[n].right for n in usable]
    copies.features[:, column] = [guarded[n].gain for n in usable]
    for place, rule in zip(places, guarded, strict=True):
        if place >= 0 and not rule.guards:
            plain.features[place, column] = rule.gain
    return Candidates(
        *map(np.concatenate, zip(vars(plain).values(), vars(copies).values(), strict=True))
    )


def prior_weights() -> Floats:
    return np.array([PRIOR[name] for name in FEATURES])


def hundredths(costs: Floats) -> Integers:
    return np.rint(100 * costs).astype(np.int64)
