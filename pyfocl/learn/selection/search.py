"""The default learner: search for the decision list with the shortest description.

A list's length is the bits needed to state each example's target given the clause that decides
it, plus a charge for each term. Every step is judged by that one number, so adding, ordering,
rewriting and pruning clauses, and the choice of the default, all agree.
"""

from collections.abc import Sequence

import numpy as np

from pyfocl.learn.selection.clauses import Clause, deciders, tally
from pyfocl.learn.selection.coverage import Floats, Ints, Mask, Role, Task
from pyfocl.learn.selection.disjunction import best_terms
from pyfocl.learn.selection.seeds import Seeds

_ROUNDS = 8
_REFITS = 4  # passes over the roles of one clause
_ESCAPES = 8  # targets, commonest first
_ESCAPE_CLAUSES = 16  # a longer list is noise rather than a wrong default
_DOUBT = 0.2  # bits a row
_MOST_DOUBT = 4  # terms
_STEP = 0.1  # bits; a smaller gain is rounding


class Search:
    """`prior_rows` is how much the head's own spread of targets weighs in each clause's."""

    def __init__(self, task: Task, charge: float, prior_rows: float = 2.0) -> None:
        self.task, self.charge, self.prior_rows = task, charge, prior_rows
        self._seeds = Seeds(task, charge)
        self._fruitless: set[tuple[int, bytes]] = set()
        self._adopt([])

    def run(self, *, quick: bool = False) -> list[Clause]:
        self._descend()
        if quick:
            return self.clauses
        self._escape()
        for place in range(len(self.clauses)):
            self._adopt(self._fitted(self.clauses, place, tight=True))
        return self.clauses

    def _descend(self, banned: int = -1) -> None:
        """Take steps that shorten the list. No new clause is made for the banned target."""
        for _ in range(_ROUNDS):
            before = self.length
            # Exceptions come last, because mending a clause often makes them needless.
            while self._split(len(self.clauses), banned):
                pass
            self._reorder()
            self._revise()
            if self.length > before - self.charge and not self._add_exceptions(banned):
                break

    def _escape(self) -> None:
        """Where a target has several clauses, see if the list is shorter built another way.

        The usual fault is a clause for what should have been the default, so each target in
        turn loses its clauses, and the others are learned around the gap.
        """
        prior = self.task.prior
        for label in np.argsort(-prior, kind="stable")[:_ESCAPES].tolist():
            labels = self.counts.argmax(axis=1).tolist()
            # Where it makes no difference, people expect the commonest target as the default.
            expected = prior[label] == prior.max() and prior[label] > 1.1 * prior[labels[-1]]
            if (len(set(labels)) == len(labels) and not expected) or len(labels) > _ESCAPE_CLAUSES:
                return
            if label in labels[:-1]:
                clauses, length = self.clauses, self.length
                self._adopt([c for c, own in zip(clauses, labels, strict=False) if own != label])
                self._descend(banned=label)
                if self.length > length + (_STEP if expected else -_STEP):
                    self._adopt(clauses)

    def _adopt(self, clauses: list[Clause]) -> None:
        self.clauses, self.first = clauses, deciders(clauses, len(self.task))
        self.counts = tally(self.task, self.first, len(clauses))
        self.length = float(self._bits(self.counts).sum()) + self._charges(clauses)

    def _offer(self, clauses: list[Clause]) -> bool:
        """Adopt a list if it is shorter."""
        state = self.clauses, self.first, self.counts, self.length
        self._adopt(clauses)
        if self.length < state[-1] - _STEP:
            return True
        self.clauses, self.first, self.counts, self.length = state
        return False

    def _charges(self, clauses: Sequence[Clause]) -> float:
        return self.charge * sum(clause.terms + 0.5 for clause in clauses)

    def _log_shares(self, counts: Ints) -> Floats:
        total = counts.sum(axis=-1, keepdims=True) + self.prior_rows
        shares: Floats = np.log2((counts + self.prior_rows * self.task.prior) / total)
        return shares

    def _bits(self, counts: Ints) -> Floats:
        bits: Floats = -(counts * self._log_shares(counts)).sum(axis=1)
        return bits

    def _split(self, place: int, banned: int) -> bool:
        """Try a new clause for some of the rows that this place decides."""
        rows = np.flatnonzero(self.first == place)
        if (key := (banned, rows.tobytes())) in self._fruitless:
            return False
        for seed in self._seeds.among(rows, banned):
            if self._offer(self._fitted(self._inserted(seed, place), place)):
                return True
        self._fruitless.add(key)
        return False

    def _add_exceptions(self, banned: int) -> bool:
        added = [self._split(place, banned) for place in reversed(range(len(self.clauses)))]
        return any(added)

    def _inserted(self, clause: Clause, place: int) -> list[Clause]:
        return [*self.clauses[:place], clause, *self.clauses[place:]]

    def _fitted(self, clauses: list[Clause], place: int, tight: bool = False) -> list[Clause]:
        """Rewrite one clause's conditions, a role at a time, until they settle."""
        task, clause = self.task, clauses[place]
        others = [*clauses[:place], *clauses[place + 1 :]]
        heirs = deciders(others, len(task))  # who decides a row if this clause does not
        reached = heirs >= place
        literals, settled = dict(clause.literals), 0
        order = sorted(range(len(task.roles)), key=lambda number: number not in literals)
        for number in order * _REFITS:
            if not settled:
                own = np.where(clause.covers & reached, len(others) + 1, heirs)
                shares = self._log_shares(tally(task, own, len(clauses)))
                values = (shares[-1] - shares).ravel()[heirs * len(task.targets) + task.labels]
            rest = {role: terms for role, terms in literals.items() if role != number}
            covers = Clause.of(task, rest).covers if number in literals else clause.covers
            rows, role = np.flatnonzero(reached & covers), task.roles[number]
            current = literals.get(number)
            worth = role.weigh(rows, values[rows])
            if tight:
                worth -= self._doubt(role, clause.covers & reached, reached)
            terms = best_terms(role, current, worth, self.charge)
            if terms == current or not (terms or rest):
                settled += 1
                if settled == len(order):
                    break
            else:
                literals, settled = rest | ({number: terms} if terms else {}), 0
                clause = Clause.of(task, literals)
        return [*others[:place], clause, *others[place:]]

    def _doubt(self, role: Role, decided: Mask, reached: Mask) -> Floats:
        """A small cost, by word, for claiming words that only other rows have shown.

        If a large clause's rows all lie in a few categories, that is no accident, even when
        few examples happen to contradict the looser clause.
        """
        others = role.weigh(np.flatnonzero(reached & ~decided))
        total = min(_DOUBT * int(decided.sum()), _MOST_DOUBT * self.charge)
        return others * (total / max(float(others.sum()), 1))

    def _revise(self) -> None:
        for place in reversed(range(len(self.clauses))):
            if not self._offer([*self.clauses[:place], *self.clauses[place + 1 :]]):
                fitted = self._fitted(self.clauses, place)
                if fitted[place] is not self.clauses[place]:
                    self._offer(fitted)

    def _reorder(self) -> None:
        """Move each clause to the place where it would serve best."""
        for clause in list(self.clauses):
            others = [other for other in self.clauses if other is not clause]
            heirs = deciders(others, len(self.task))
            counts = tally(self.task, heirs, len(others))
            taken = tally(self.task, heirs, len(others), clause.covers)
            own = np.cumsum(taken[::-1], axis=0)[::-1]
            change = self._bits(counts - taken) - self._bits(counts)
            lengths = self._bits(own) + np.cumsum(change[::-1])[::-1]
            place = int(lengths.argmin())
            if place != self.clauses.index(clause):
                self._offer([*others[:place], clause, *others[place:]])
