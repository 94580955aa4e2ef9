"""Cross-validating the selection learner under different hierarchies (§6.2, §6.3)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from pyfocl.formats.prolog import knowledge_facts
from pyfocl.formats.table import Table
from pyfocl.learn.categories.damage import without_categories
from pyfocl.learn.selection.coverage import Ints, numbered
from pyfocl.learn.workers import Workers
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge
from pyfocl.model.selection import Examples
from pyfocl.model.settings import Settings
from pyfocl.rulebook import Rulebook

OWN = "rulebook"  # the user's rules, hierarchy and settings, as they are
CONDITIONS = {  # the hierarchy that each starts from, and whether it clusters
    "none": ("none", False),
    "given": ("given", False),
    "learned": ("none", True),
    "updated": ("given", True),
    "incomplete": ("incomplete", False),
    "repaired": ("incomplete", True),
}
_SETS = {
    "table2": ("none", "given", "learned", "incomplete", "repaired"),
    "table3": ("none", "given", "learned", "updated"),
}


def condition_names(asked: Sequence[str], knowledge: Knowledge) -> list[str]:
    words = [word.strip().lower() for text in asked for word in text.split(",")]
    names = list(dict.fromkeys(name for word in words for name in _SETS.get(word, (word,))))
    for name in set(names) - {OWN}:
        if name not in CONDITIONS:
            hint = f"There are: {', '.join([OWN, *CONDITIONS, *_SETS])}."
            raise InputError(f"no condition {name}", hint=hint)
    for name in names:
        if name != OWN and CONDITIONS[name][0] != "none" and not knowledge.is_a:
            raise InputError(f"the condition {name} needs a hierarchy, and the rulebook has none")
    return names or [OWN]


def assign_folds(examples: Examples, folds: int, seed: int) -> Ints:
    """Deal each head's rows of each target round the folds, in a seeded order."""
    if len(examples) < folds:
        raise InputError(f"{len(examples)} examples are too few for {folds} folds")
    (heads,), (targets,) = numbered(examples.heads)[1], numbered(examples.targets)[1]
    order = np.lexsort((np.random.default_rng(seed).permutation(len(heads)), targets, heads))
    return np.argsort(order) % folds


@dataclass(frozen=True)
class Run:
    """What one learner answered for some rows, and the size of its rules."""

    answers: list[str | None]
    rules: int
    terms: int


@dataclass(frozen=True)
class Experiment:
    examples: Examples
    knowledge: Knowledge
    own_files: Mapping[str, str]
    settings: Settings
    conditions: Sequence[str]

    def run(self, splits: Sequence[tuple[Ints, Ints]], workers: Workers) -> list[dict[str, Run]]:
        """For each (training rows, test rows), learn everything afresh under each condition."""
        return workers.map(partial(_run_split, self), splits, "Cross-validating")

    def table(self, rows: Ints) -> Table:
        part = self.examples.take(rows.tolist())
        columns = {"head": part.heads, **part.roles, "target": part.targets}
        return Table("rows", columns, range(1, len(part) + 1))

    def learned(self, files: Mapping[str, str], train: Table, cluster: bool | None) -> Rulebook:
        book, settings = Rulebook(), self.settings
        with book.editing() as draft:
            for name, text in files.items():
                draft.write(name, text)
        options = settings.options
        if settings.method == "focl" and not cluster:
            options = {}  # the paper's settings are all for its clustering
        book.learn(
            train, method=settings.method, cluster=cluster, seed=settings.seed, options=options
        )
        return book


def _run_split(experiment: Experiment, split: tuple[Ints, Ints]) -> dict[str, Run]:
    train, test = map(experiment.table, split)
    books: dict[str, Rulebook] = {}

    def book(name: str) -> Rulebook:
        if name == OWN:
            return experiment.learned(experiment.own_files, train, experiment.settings.cluster)
        if name not in books:
            start, cluster = CONDITIONS[name]
            facts = knowledge_facts(knowledge(start))
            books[name] = experiment.learned({"knowledge/all.pl": facts}, train, cluster)
        return books[name]

    def knowledge(start: str) -> Knowledge:
        whole = experiment.knowledge
        if start == "incomplete":
            used = [n for stored in book("given").selection_rules() for n in stored.rule.categories]
            return replace(whole, is_a=without_categories(whole, used))
        return whole if start == "given" else replace(whole, is_a=[])

    runs = {}
    for name in experiment.conditions:
        learned = book(name)
        rules = [stored.rule for stored in learned.selection_rules()]
        runs[name] = Run(learned.select(test), len(rules), sum(rule.terms for rule in rules))
    return runs
