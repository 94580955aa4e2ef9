"""Guards: where rules compete for one source pattern, the words around it choose between them.

Each pattern is a head for the selection learner, and its neighbours and slot filler are the roles.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil, log
from typing import NamedTuple

import numpy as np

from pyfocl.learn.selection import coverage
from pyfocl.learn.selection.clauses import decide
from pyfocl.learn.selection.coverage import Closure, Rows, numbered
from pyfocl.learn.selection.fitting import search_clauses
from pyfocl.learn.transfer.default.arrays import Flags, Integers
from pyfocl.learn.transfer.default.pair import NUMBER_SLOT, PLACEHOLDER_SLOT
from pyfocl.learn.transfer.default.table import RuleTable
from pyfocl.learn.transfer.task import Task
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Sense
from pyfocl.model.selection import Examples, SelectionRule
from pyfocl.model.settings import Settings
from pyfocl.model.transfer import EDGE, NUMBER, PLACEHOLDER, PLACES, Guard

_FEWEST_USES, _MOST_USES = 8, 1000  # of one pattern
_MOST_PATTERNS = 250
_STRICTNESS = 0.7
_KINDS = {NUMBER_SLOT: NUMBER, PLACEHOLDER_SLOT: PLACEHOLDER}


class Guarded(NamedTuple):
    """A rule of the table under conditions, where it was `right` in so many of its `uses`.

    Without guards, it stands for the uses that its guards leave over.
    """

    number: int
    guards: tuple[Guard, ...]
    uses: int
    right: int
    gain: float  # the logarithm of how much likelier the rule is there


Guards = tuple[list[Guarded], list[Sense]]
"""The guarded rules, and the members of any classes that were invented for them."""


def start_guards(task: Task, table: RuleTable, training: Flags) -> Callable[[], Guards]:
    rows = np.flatnonzero(training[table.uses[:, 0]])
    rows = rows[np.argsort(table.uses[rows, 1], kind="stable")]
    _, starts, sizes = np.unique(table.uses[rows, 1], return_index=True, return_counts=True)
    common = zip(starts[sizes >= _FEWEST_USES], sizes[sizes >= _FEWEST_USES], strict=True)
    groups = [table.uses[rows[at : at + size : ceil(size / _MOST_USES)]] for at, size in common]
    contested = sorted(groups, key=_contest, reverse=True)[:_MOST_PATTERNS]
    examples = [_examples(table, group) for group in contested if _contest(group) >= 3]
    return task.workers.start(_learn_guards, examples, task.knowledge, task.settings, task.source)


def _learn_guards(
    examples: Sequence[Examples], knowledge: Knowledge, settings: Settings, language: str
) -> Guards:
    clustered = settings.cluster and examples
    classes = _word_classes(examples, settings.seed, language) if clustered else []
    hierarchy = Hierarchy(knowledge + Knowledge(sense=classes))
    guarded = [rule for rows in examples for rule in _pattern_guards(rows, hierarchy)]
    used = {name for rule in guarded for guard in rule.guards for name in guard.categories}
    return guarded, [sense for sense in classes if sense.category in used]


def _word_classes(examples: Sequence[Examples], seed: int, language: str) -> list[Sense]:
    """Classes of the source words that go with the same choices."""
    from scipy.sparse import csr_array

    from pyfocl.learn.categories.mixture import cluster

    seen = [
        (word, f"{role} {target}")
        for rows in examples
        for role, words in rows.roles.items()
        for row, (word, target) in enumerate(zip(words, rows.targets, strict=True))
        if not _is_held_out(row)
    ]
    (words, (rows,)), (_, (columns,)) = map(numbered, zip(*seen, strict=True))
    found = cluster(csr_array((np.ones(len(seen)), (rows, columns))), seed=seed)
    if found is None:
        return []
    members = list(zip(words, found.labels.tolist(), strict=True))
    commonest = {
        label: word for _, (word, label) in sorted(zip(np.bincount(rows), members, strict=True))
    }
    return [Sense(word, f"like:{commonest[label]}", language=language) for word, label in members]


def _is_held_out(row: int) -> bool:
    return row % 3 == 2


def _contest(uses: Integers) -> int:
    """How often the commonest translation is wrong, and another that recurs is right."""
    counts = [n for rule, n in Counter(uses[:, 2].tolist()).items() if n > 2 and rule >= 0]
    return sum(counts) - max(counts, default=0)


def _examples(table: RuleTable, uses: Integers) -> Examples:
    def word(pair: int, at: int) -> str:
        source = table.pairs[pair].source
        return _KINDS.get(source[at], source[at]) if 0 <= at < len(source) else EDGE

    rows = uses.tolist()
    places = PLACES if rows[0][5] >= 0 else PLACES[:2]
    roles = {place: [word(row[0], row[3 + n]) for row in rows] for n, place in enumerate(places)}
    targets = [str(row[2] if row[2] >= 0 else -1 - n) for n, row in enumerate(rows)]
    return Examples(["pattern"] * len(rows), roles, targets)


def _pattern_guards(examples: Examples, hierarchy: Hierarchy) -> Iterator[Guarded]:
    """The rules learned on two thirds of the uses that beat chance on the other third."""
    rows = Rows.of(examples)
    closure = Closure(rows.word_names, hierarchy)
    held_out = np.array([_is_held_out(row) for row in range(len(rows))])
    targets, decided = np.array(examples.targets), np.zeros(len(rows), bool)
    kept = []
    training = rows.take(~held_out)
    task = coverage.Task(training, closure, support=2)
    clauses = decide(task, search_clauses(task, _STRICTNESS, quick=True), task.support)
    for rule in clauses.named(task, training, closure):
        covered, right = _covered(rule, examples, hierarchy), targets == rule.target
        tested = right[covered & held_out]
        if rule.conditions and len(tested) and tested.mean() > right.mean():
            kept.append(rule.target)
            decided |= covered & right
            yield _guarded(rule.target, tuple(_guards(rule)), covered, right)
    # Where none of its guards holds, a rule is less likely than it is on the whole.
    for target in dict.fromkeys(kept):
        yield _guarded(target, (), ~(decided & (targets == target)), targets == target)


def _guarded(target: str, guards: tuple[Guard, ...], covered: Flags, right: Flags) -> Guarded:
    uses, hits = int(covered.sum()), int(right[covered].sum())
    gain = log((hits + right.mean()) / (uses + 1) / right.mean())
    return Guarded(int(target), guards, uses, hits, gain)


def _covered(rule: SelectionRule, examples: Examples, hierarchy: Hierarchy) -> Flags:
    covered = np.ones(len(examples), bool)
    for condition in rule.conditions:
        wanted, words = set(condition.categories), examples.roles[condition.role]
        meets = {
            word: not wanted.isdisjoint(hierarchy.ancestors(*hierarchy.word_senses(word)))
            for word in set(words)
        }
        covered &= np.array([meets[word] for word in words])
    return covered


def _guards(rule: SelectionRule) -> Iterator[Guard]:
    for condition in rule.conditions:
        slot = None if condition.role in PLACES[:2] else 0
        yield Guard(condition.role, tuple(sorted(condition.categories)), slot)
