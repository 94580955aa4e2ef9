"""The rules of one head, by either method."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

from pyfocl.learn.selection.clauses import Clause, DecisionList, confident, decide
from pyfocl.learn.selection.coverage import Closure, Rows, Task
from pyfocl.learn.selection.focl import learn_focl
from pyfocl.learn.selection.search import Search
from pyfocl.model.selection import SelectionRule


@dataclass(frozen=True)
class Choice:
    """What the default learner tunes."""

    strictness: float = 1.0  # 1 charges each term the bits that it takes to name; 0 fits every row
    first_sense: bool = False
    clustered: bool = False
    confidence: float | None = None  # with back-off, the least that a rule must have


def search_clauses(task: Task, strictness: float, *, quick: bool = False) -> list[Clause]:
    if not strictness:
        return Search(task, 1.0, prior_rows=0.1).run()
    choices = sum(map(len, task.roles))
    return Search(task, strictness * log2(choices + 4)).run(quick=quick)


def prune(task: Task, clauses: Sequence[Clause], confidence: float | None) -> DecisionList:
    if confidence is None:
        return decide(task, clauses, wins=task.support)
    return confident(task, clauses, confidence)


def default_rules(choice: Choice, closure: Closure, rows: Rows) -> list[SelectionRule]:
    task = Task(rows, closure, support=2 if choice.strictness else 1)
    clauses = search_clauses(task, choice.strictness)
    return prune(task, clauses, choice.confidence).named(task, rows, closure)


def focl_rules(closure: Closure, rows: Rows) -> list[SelectionRule]:
    task = Task(rows, closure)
    return learn_focl(task).named(task, rows, closure)
