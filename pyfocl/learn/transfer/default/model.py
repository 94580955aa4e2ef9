"""A translation model made from some of the pairs: rules, templates and fluency."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pyfocl.formats.prolog import compound, fact
from pyfocl.learn.transfer.default import table
from pyfocl.learn.transfer.default.aligned import NUMBER_SLOT, PLACEHOLDER_SLOT, Aligned
from pyfocl.learn.transfer.default.expectation import expectation_facts
from pyfocl.learn.transfer.default.extraction import patterns
from pyfocl.learn.transfer.default.fluency import fluency_facts, model_name
from pyfocl.learn.transfer.default.guards import Guarded, learn_guards
from pyfocl.learn.transfer.default.table import Candidates, Floats, RuleTable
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
    "forward": 0.5, "backward": 0.7, "rarity": 0.6, "once": -0.1, "doubt": 0.55,
    "words_forward": 0.25, "words_backward": 0.45, "rule": 0.3, "written": -1.35, "spans": 0.7,
    "swap": 0.1, "dropped": 0.1, "added": -0.2, "edge": 0.55, "letters": -0.85,
    "template": 2.0, "matched": 0.6, "template_written": -1.5, "template_letters": -0.9,
    "slots": -0.4, "deletions": 1.6, "strain": 0.3, "loose": 0.55, "whole": -0.4, "unlike": 1.4,
    "alone": 1.1, "mismatch": 3.0, "guard": -0.8,
}  # fmt: skip
_CLASS = {NUMBER_SLOT: "<number>", PLACEHOLDER_SLOT: "<placeholder>"}
_LONGEST_TEMPLATE = 80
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


class Model:
    """What the `training` pairs teach, whatever the weights."""

    def __init__(
        self,
        task: Task,
        rules: RuleTable,
        training: NDArray[np.bool_],
        parts: Parts,
    ) -> None:
        self.direction, self.table, self.parts = (task.source, task.target), rules, parts
        self.pairs = [rules.corpus.pairs[number] for number in np.flatnonzero(training)]
        self.candidates = rules.candidates(training)
        if not parts.slots:
            self.candidates = self.candidates.take(rules.widest[self.candidates.numbers] == 0)
        self.guarded, self._classes = (
            learn_guards(task, rules, training) if parts.guards else ([], [])
        )
        self.candidates = _with_guarded(self.candidates, self.guarded)

    def corpus_facts(self) -> str:
        """The fluency model, and the pairs that templates are cut from."""
        targets = [aligned.pair.target for aligned in self.pairs]
        facts = "".join(fact("word_class", s.word, s.language, s.category) for s in self._classes)
        facts += "".join(self._pair_facts(self.pairs))
        if self.parts.order > 1 and targets:
            facts += fluency_facts(*self.direction, targets, self.parts.order)
        if self.parts.order > 1 and self.parts.expectation:
            pairs = [aligned.pair for aligned in self.pairs]
            facts += expectation_facts(model_name(*self.direction), pairs)
        return facts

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
        source, target = self.direction
        rows = (candidates.numbers.tolist(), candidates.count.tolist(), candidates.right.tolist())
        guards = (self.guarded[n].guards if n >= 0 else () for n in candidates.guard.tolist())
        rules = []
        for number, count, right, cost, tests in zip(*rows, costs, guards, strict=True):
            matched, written = patterns(self.table.found[number])
            widest = int(self.table.widest[number])
            sides = (source, matched), (target, written)
            rules.append(
                Rule(sides, None, source, cost, count, right, widest + 2 if widest else None, tests)
            )
        return rules

    def _pair_facts(self, pairs: Iterable[Aligned]) -> Iterable[str]:
        for aligned in pairs:
            if not any(aligned.unsafe) and len(aligned.source) <= _LONGEST_TEMPLATE:
                sides = aligned.source, aligned.target
                texts = (" ".join(_CLASS.get(word, word) for word in side) for side in sides)
                links = " ".join(f"{s} {t}" for s, t in aligned.links)
                name = memory_id(*self.direction, aligned.pair)
                yield fact("aligned_pair", *self.direction, name, *texts, links)


def _with_guarded(plain: Candidates, guarded: Sequence[Guarded]) -> Candidates:
    """A guarded rule is a copy of the plain one, made cheaper as the plain one is made dearer."""
    places = {number: place for place, number in enumerate(plain.numbers.tolist())}
    column = table.FEATURES.index("guard")
    usable = [n for n, rule in enumerate(guarded) if rule.number in places and rule.guards]
    copies = plain.take(np.array([places[guarded[n].number] for n in usable], np.int64))
    copies.guard[:] = usable
    copies.count[:] = [guarded[n].uses for n in usable]
    copies.right[:] = [guarded[n].right for n in usable]
    copies.features[:, column] = [guarded[n].gain for n in usable]
    for rule in guarded:
        if rule.number in places and not rule.guards:
            plain.features[places[rule.number], column] = rule.gain
    return Candidates(
        *map(np.concatenate, zip(vars(plain).values(), vars(copies).values(), strict=True))
    )


def prior_weights() -> Floats:
    return np.array([PRIOR[name] for name in FEATURES])


def hundredths(costs: Floats) -> table.Integers:
    return np.rint(100 * costs).astype(np.int64)
