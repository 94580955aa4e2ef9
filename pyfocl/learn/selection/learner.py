"""From examples to rules, categories and back-off, for all heads in one call."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np

from pyfocl.learn.categories import naming
from pyfocl.learn.selection.coverage import Closure, Rows
from pyfocl.learn.selection.fitting import Choice, default_rules, focl_rules, rules_and_votes
from pyfocl.learn.selection.tuning import Tuner
from pyfocl.learn.selection.votes import Features
from pyfocl.learn.workers import Workers
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.model.selection import SelectionRule, Vote
from pyfocl.model.settings import Settings

SMALL = 200  # rows; fewer are too few to hold any out, and are taken at their word
_CLEAN = 0.995  # rules that get this share of the rows right need no tuning


@dataclass(frozen=True)
class SelectionModel:
    """The rules of each head in order, the links of invented categories, and any back-off."""

    rules: list[SelectionRule]
    links: list[Link] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    unclustered: list[SelectionRule] = field(default_factory=list)  # the rules without `links`
    held_out: tuple[int, int] | None = None  # right answers and rows, where settings were tuned

    def renamed(self, names: Mapping[str, str]) -> "SelectionModel":
        links = [link.renamed(names) for link in self.links]
        return replace(self, rules=[rule.renamed(names) for rule in self.rules], links=links)


def learn_selection(
    rows: Rows,
    knowledge: Knowledge,
    settings: Settings,
    workers: Workers,
    named: Mapping[str, Collection[str]],
) -> SelectionModel:
    """Learn by `settings.method`. `named` holds the members of categories that the user named."""
    learner = _Learner(rows, knowledge, settings, workers)
    model = learner.by_paper() if settings.method == "focl" else learner.by_default()
    return learner.with_names(model, named)


class _Learner:
    def __init__(
        self, rows: Rows, knowledge: Knowledge, settings: Settings, workers: Workers
    ) -> None:
        self.rows, self.knowledge, self.settings, self.workers = rows, knowledge, settings, workers
        self.hierarchy = Hierarchy(knowledge)
        self.heads = [rows.take(group) for group in rows.by_head()]
        self.closure = Closure(rows.word_names, self.hierarchy)
        self._closure = partial(Closure.with_links, rows.word_names, knowledge)

    def _rules(self, learn: Callable[[Rows], list[SelectionRule]]) -> list[SelectionRule]:
        heads = self.workers.map(learn, self.heads, "Learning rules")
        return [rule for rules in heads for rule in rules]

    def by_paper(self) -> SelectionModel:
        """Learn; with clustering, build a hierarchy from those rules and learn again (§4, §5)."""
        rules = self._rules(partial(focl_rules, self.closure))
        if not self.settings.cluster:
            return SelectionModel(rules)
        from pyfocl.learn.categories.invention import leaves_of
        from pyfocl.learn.categories.linkage import recluster

        p, weighted = self.settings.option("p", 0.5), self.settings.option("weighted", False)
        if not 0 <= p <= 1:
            raise InputError(f"--set p: expected a number from 0 to 1, not {p}")
        leaves = sorted({s for w in self.rows.word_names for s in leaves_of(w, self.hierarchy)})
        disjunctions = [test.categories for rule in rules for test in rule.conditions]
        links = recluster(leaves, disjunctions, self.hierarchy, p, weighted=weighted)
        replaced = set(self.closure.names) - {*leaves, *self.rows.word_names}
        relearned = self._rules(partial(focl_rules, self._closure(links, hidden=replaced)))
        return SelectionModel(relearned, links, unclustered=rules)

    def by_default(self) -> SelectionModel:
        back_off = self.settings.option("backoff", True)
        clusters = self.settings.cluster or (
            self.settings.cluster is None and not self.knowledge.is_a
        )
        small = len(self.rows) < SMALL or not len(self.rows.words)
        rules = self._rules(partial(default_rules, Choice(0.0 if small else 1.0), self.closure))
        clean = sum(rule.right for rule in rules) >= _CLEAN * len(self.rows)
        if small or (clean and not clusters):
            return SelectionModel(rules)
        return self._tuned(rules, clusters, back_off)

    def _tuned(self, plain: list[SelectionRule], clusters: bool, back_off: bool) -> SelectionModel:
        features = cache(
            lambda: Features(self.rows.word_names, self.closure, self._closure([], True))
        )
        tried = self._invent if clusters else None, features if back_off else None
        best = Tuner(self.rows, self.knowledge, *tried, self.settings.seed, self.workers).choose()
        if best is None:
            return SelectionModel(plain)
        choice, rules, votes = best.choice, plain, []
        links = self._invent(self.rows) if choice.clustered else []
        closure = self._closure(links, choice.first_sense)
        if choice.backs_off:
            learn = partial(rules_and_votes, choice, closure, features())
            heads = self.workers.map(learn, self.heads, "Learning rules")
            rules = [rule for own, _ in heads for rule in own]
            votes = [vote for _, own in heads for vote in own]
        elif choice != Choice():
            rules = self._rules(partial(default_rules, choice, closure))
        links = naming.pruned(links, {name for rule in rules for name in rule.categories})
        score = int(best.right.sum()), len(best.right)
        return SelectionModel(rules, links, votes, plain if links else [], score)

    def _invent(self, rows: Rows) -> list[Link]:
        from pyfocl.learn.categories.invention import invent_categories

        return invent_categories(rows, self.hierarchy, self.settings.seed)

    def with_names(
        self, model: SelectionModel, named: Mapping[str, Collection[str]]
    ) -> SelectionModel:
        """Name the invented categories. One that the user named stays, found again or not."""
        given: dict[str, str] = {}
        if model.links:
            members = naming.members_of(model.links)
            matched = naming.given_names(members, named)
            names = naming.readable_names(members, self.hierarchy, self._uses(), named, matched)
            given = {names[category]: name for category, name in matched.items()}
            model = model.renamed(names)
            # Ids come from the names that we give, so that a rule keeps its id when renamed.
            model = replace(model, rules=[replace(rule, id="") for rule in model.rules])
        lost = [name for name in named if name not in given.values()]
        model = model.renamed(given)
        kept = [Link(member, name) for name in lost for member in named[name]]
        return replace(model, links=model.links + kept)

    def _uses(self) -> Counter[str]:
        counts = np.bincount(self.rows.words.ravel(), minlength=len(self.rows.word_names))
        totals = np.bincount(self.closure.categories, np.repeat(counts, self.closure.lengths))
        return Counter(dict(zip(self.closure.names, totals.astype(int).tolist(), strict=True)))
