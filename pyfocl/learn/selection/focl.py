"""The paper's extended FOCL: set covering by information gain, without pruning (§3.2)."""

import numpy as np

from pyfocl.learn.selection.clauses import Clause, DecisionList, Literal, Terms
from pyfocl.learn.selection.coverage import Floats, Ints, Mask, Role, Task

_TINY = 1e-9
_RIVALS = 5  # targets learned afresh at each step; more only cost time


def information_gain(positive: Floats, negative: Floats, precision: float) -> Floats:
    """FOIL's gain from narrowing a clause of this precision to these counts.

    >>> information_gain(np.array([3.0, 0.0]), np.array([0.0, 2.0]), 0.5).tolist()
    [3.0, 0.0]
    """
    share = np.maximum(positive, _TINY) / np.maximum(positive + negative, _TINY)
    return np.where(positive > 0, positive * np.log2(share / precision), 0.0)


def best_disjunction(role: Role, positives: Ints, negatives: Ints) -> tuple[float, Terms]:
    """Add the best term until the gain stops rising (§3.2.3)."""
    precision = len(positives) / (len(positives) + len(negatives))
    counters = np.stack([role.weigh(positives), role.weigh(negatives)], axis=1)
    covered, terms, best = np.zeros(2), list[int](), 0.0
    added, allowed = role.propagate(counters), np.ones(len(role), bool)
    # Only terms that cover a positive example compete; a chosen term's descendants no longer do.
    while len(rivals := np.flatnonzero(allowed & (added[:, 0] > 0))):
        totals = covered + added[rivals]
        gains = information_gain(totals[:, 0], totals[:, 1], precision)
        if gains.max() <= best + _TINY:
            break
        term = int(rivals[gains.argmax()])
        best, covered = float(gains.max()), covered + added[term]
        terms.append(term)
        words = role.words_of(term)
        touched, positions = role.terms_of(words)
        np.subtract.at(added, touched, counters[words[positions]])
        counters[words] = 0
        allowed &= np.bincount(touched, minlength=len(role)) < len(words)  # nor do its ancestors
    return best, tuple(terms)


def grow_clause(task: Task, positive: Mask, negative: Mask) -> Clause:
    """Add the literal with the most gain until no negative example is left, or none helps."""
    literals: list[Literal] = []
    positives, negatives = np.flatnonzero(positive), np.flatnonzero(negative)
    while len(negatives) and task.roles:
        found = [best_disjunction(role, positives, negatives) for role in task.roles]
        number = max(range(len(found)), key=lambda role: found[role][0])
        if not (terms := found[number][1]):
            break
        literals.append((number, terms))
        covers = task.roles[number].covered_rows(terms)
        positives, negatives = positives[covers[positives]], negatives[covers[negatives]]
    return Clause.of(task, literals)


def cover_target(task: Task, label: int, left: Mask) -> list[Clause]:
    """Learn clauses until each positive example is covered, or the rest are contradicted.

    A clause that is right at most half the time is dropped.
    """
    positive = left & (task.labels == label)
    clauses, uncovered, negative = [], positive.copy(), left & ~positive
    while uncovered.any() and (clause := grow_clause(task, uncovered, negative)).literals:
        uncovered &= ~clause.covers
        if (clause.covers & positive).sum() > (clause.covers & negative).sum():
            clauses.append(clause)
    return clauses


def learn_focl(task: Task) -> DecisionList:
    """Cover one target after another, each among the examples that earlier rules leave.

    The paper leaves the order open. The target that takes the fewest terms goes first, so the
    one that is hardest to describe, on real data the commonest, becomes the default.
    """
    left = np.ones(len(task), bool)
    waiting = {label: cover_target(task, label, left) for label in range(len(task.targets))}
    sizes, clauses, labels = np.bincount(task.labels), list[Clause](), list[int]()

    def effort(label: int) -> tuple[float, int]:
        covered = np.any([np.zeros(len(task), bool), *(c.covers for c in waiting[label])], axis=0)
        missed = (left & ~covered & (task.labels == label)).sum()
        return sum(clause.terms for clause in waiting[label]) + missed, sizes[label]

    while len(waiting) > 1:
        label = min(waiting, key=effort)
        for clause in waiting.pop(label):
            clauses.append(clause)
            labels.append(label)
            left &= ~clause.covers
        left &= task.labels != label
        if len(waiting) > 1:
            for rival in sorted(waiting, key=effort)[:_RIVALS]:
                waiting[rival] = cover_target(task, rival, left)
    return DecisionList(clauses, [*labels, *waiting])
