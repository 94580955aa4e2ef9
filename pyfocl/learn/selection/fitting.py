"""The rules of one head, by either method."""

from dataclasses import dataclass
from math import log2

import numpy as np

from pyfocl.learn.selection.clauses import Clause, agreeing, decide
from pyfocl.learn.selection.coverage import Closure, Rows, Task
from pyfocl.learn.selection.focl import learn_focl
from pyfocl.learn.selection.search import Search
from pyfocl.learn.selection.votes import Features, learn_votes
from pyfocl.model.selection import SelectionRule, Vote


@dataclass(frozen=True)
class Choice:
    """What the default learner tunes."""

    strictness: float = 1.0  # 1 charges each term the bits that it takes to name; 0 fits every row
    first_sense: bool = False
    clustered: bool = False
    agreement: float = 0.0  # with back-off, how often a rule must agree with the votes
    ridge: float = 0.0  # with back-off, how far votes shrink toward the head's commonest target

    @property
    def backs_off(self) -> bool:
        return self.ridge > 0


def search_clauses(task: Task, strictness: float, *, quick: bool = False) -> list[Clause]:
    if not strictness:
        return Search(task, 1.0, prior_rows=0.1).run()
    choices = sum(map(len, task.roles))
    return Search(task, strictness * log2(choices + 4)).run(quick=quick)


def default_rules(choice: Choice, closure: Closure, rows: Rows) -> list[SelectionRule]:
    task = Task(rows, closure, support=2 if choice.strictness else 1)
    clauses = search_clauses(task, choice.strictness)
    return decide(task, clauses, task.support).named(task, rows, closure)


def rules_and_votes(
    choice: Choice, closure: Closure, features: Features, rows: Rows
) -> tuple[list[SelectionRule], list[Vote]]:
    if not np.ptp(rows.targets):
        return default_rules(choice, closure, rows), []
    task, votes = Task(rows, closure, support=2), learn_votes(rows, features, choice.ridge)
    clauses, voted = search_clauses(task, choice.strictness), votes.choose(features.of(rows))
    decided = agreeing(task, clauses, voted, choice.agreement)
    return decided.named(task, rows, closure), votes.named(rows, features)


def focl_rules(closure: Closure, rows: Rows) -> list[SelectionRule]:
    task = Task(rows, closure)
    return learn_focl(task).named(task, rows, closure)
