"""The default learner: phrases, slot rules, templates and fluency, weighed on held-out pairs."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import numpy as np

from pyfocl.formats.prolog import fact
from pyfocl.learn.transfer.default import calibration
from pyfocl.learn.transfer.default.aligned import AlignedCorpus, align
from pyfocl.learn.transfer.default.arrays import Floats
from pyfocl.learn.transfer.default.folds import HeldOut
from pyfocl.learn.transfer.default.guessing import guess_facts
from pyfocl.learn.transfer.default.model import Material, Model, Parts, prior_weights
from pyfocl.learn.transfer.default.table import RuleTable
from pyfocl.learn.transfer.default.trial import Outcome
from pyfocl.learn.transfer.default.tuning import quality, tuned
from pyfocl.learn.transfer.task import Learned, Task
from pyfocl.model.tokens import key
from pyfocl.model.transfer import Rule, literals, slots
from pyfocl.model.wording import counted

_ROUNDS = 6
_SUPPORTS = (3, 6)
_TOLERANCE = 0.001


class _Round(NamedTuple):
    weights: Floats
    outcomes: dict[int, Outcome]  # by the number of the pair


def learn(task: Task) -> Learned:
    parts, direction = Parts.of(task), (task.source, task.target)
    corpus = align(task.pairs, list(_dictionary(task)), task.workers)
    table = RuleTable(corpus, task.workers)
    material = Material(task, parts, table)
    with closing(HeldOut(material)) as held_out:
        model = Model(material, np.ones(len(corpus.pairs), bool))
        rounds, weights = _tuned(held_out, table.least, parts.tune)
        least, rounds = (
            _pruned(held_out, table.least, rounds) if parts.prune else (table.least, rounds)
        )
    outcomes = _outcomes(rounds)
    candidates = model.candidates()
    rules = model.rules(*model.chosen(candidates.take(table.support(candidates) >= least), weights))
    rules.sort(key=lambda rule: literals(rule.patterns[0][1]))
    confidence = fact("confidence_model", *direction, calibration.fitted(outcomes))
    facts = model.weighted_facts(weights) + confidence + model.corpus_facts()
    if parts.guesses:
        facts += guess_facts(*direction, rules, task.pairs)
    return Learned(rules, facts, list(_summary(corpus, rules, outcomes)))


def _dictionary(task: Task) -> Iterator[tuple[str, str]]:
    for word, language, translation, other in task.knowledge.dictionary:
        if (language, other) == (task.source, task.target):
            yield key(word), key(translation)
        elif (other, language) == (task.source, task.target):
            yield key(translation), key(word)


def _tuned(held_out: HeldOut, least: int, tune: bool) -> tuple[list[_Round], Floats]:
    """Each round translates a further share of the sentences with the weights so far.

    No sentence is translated with weights that it helped to set, so the same outcomes serve
    for calibration.
    """
    weights, rounds = prior_weights(), []
    for share in np.array_split(np.array(held_out.numbers, int), _ROUNDS):
        if outcomes := held_out.translate(share.tolist(), weights, least, "Tuning"):
            rounds.append(_Round(weights, outcomes))
            if tune:
                weights = tuned(_outcomes(rounds), weights, prior_weights())
    return rounds, weights


def _pruned(held_out: HeldOut, kept: int, rounds: list[_Round]) -> tuple[int, list[_Round]]:
    """The most support that can be asked of rules at no loss, and the outcomes with it."""

    def again(weights: Floats, outcomes: dict[int, Outcome], least: int) -> _Round:
        # A sentence whose best derivation keeps its rules stays as it is.
        changed = [number for number, outcome in outcomes.items() if outcome.support < least]
        return _Round(weights, outcomes | held_out.translate(changed, weights, least, "Pruning"))

    full = quality(_outcomes(rounds))
    for least in _SUPPORTS:
        if rounds and least > kept:
            tried = [again(*earlier, least) for earlier in rounds]
            if quality(_outcomes(tried)) < full - _TOLERANCE:
                break
            kept, rounds = least, tried
    return kept, rounds


def _outcomes(rounds: Sequence[_Round]) -> list[Outcome]:
    return [outcome for _, outcomes in rounds for outcome in outcomes.values()]


def _summary(
    corpus: AlignedCorpus, rules: Sequence[Rule], outcomes: Sequence[Outcome]
) -> Iterator[str]:
    slotted = sum(bool(slots(rule.patterns[0][1])) for rule in rules)
    yield f"{slotted:,} with slots and {sum(bool(rule.guards) for rule in rules):,} with guards"
    if corpus.misaligned or corpus.untranslated:
        misaligned = counted(corpus.misaligned, "misaligned pair")
        yield f"{misaligned} and {corpus.untranslated:,} untranslated taught no rules"
    if outcomes:
        share = sum(outcome.right for outcome in outcomes) / len(outcomes)
        yield f"{share:.1%} of {counted(len(outcomes), 'held-out sentence')} came out exactly right"
    else:
        yield "no pairs were held out, so confidence is only a rough guide"
