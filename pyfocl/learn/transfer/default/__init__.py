"""The default learner: phrases, slot rules, templates and fluency, weighed on held-out pairs."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np

from pyfocl.formats.prolog import fact
from pyfocl.learn.transfer.default import calibration
from pyfocl.learn.transfer.default.aligned import AlignedCorpus, align
from pyfocl.learn.transfer.default.arrays import Floats
from pyfocl.learn.transfer.default.folds import HeldOut, Outcome
from pyfocl.learn.transfer.default.model import Material, Model, Parts, prior_weights
from pyfocl.learn.transfer.default.table import RuleTable
from pyfocl.learn.transfer.default.tuning import Pool, quality
from pyfocl.learn.transfer.task import Learned, Task
from pyfocl.model.tokens import key
from pyfocl.model.transfer import Rule, literals, slots
from pyfocl.model.wording import counted

_ROUNDS, _WANTED = 3, 10  # of tuning, and derivations of a sentence in each
_SUPPORTS = (3, 6)
_TOLERANCE = 0.001


def learn(task: Task) -> Learned:
    parts, direction = Parts.of(task), (task.source, task.target)
    corpus = align(task.pairs, list(_dictionary(task)), task.workers)
    table = RuleTable(corpus, task.workers)
    material = Material(task, parts, table)
    with closing(HeldOut(material)) as held_out:
        model = Model(material, np.ones(len(corpus.pairs), bool))
        weights = _tuned(held_out, table.least) if parts.tune else prior_weights()
        least, outcomes = _pruned(held_out, table, weights, parts.prune)
    candidates = model.candidates()
    rules = model.rules(*model.chosen(candidates.take(table.supported(candidates, least)), weights))
    rules.sort(key=lambda rule: literals(rule.patterns[0][1]))
    confidence = fact("confidence_model", *direction, calibration.fitted(outcomes))
    facts = model.weighted_facts(weights) + confidence + model.corpus_facts()
    return Learned(rules, facts, list(_summary(corpus, rules, outcomes)))


def _dictionary(task: Task) -> Iterator[tuple[str, str]]:
    for word, language, translation, other in task.knowledge.dictionary:
        if (language, other) == (task.source, task.target):
            yield key(word), key(translation)
        elif (other, language) == (task.source, task.target):
            yield key(translation), key(word)


def _tuned(held_out: HeldOut, least: int) -> Floats:
    """Each round translates a further share of the sentences with the weights so far."""
    pool, weights = Pool(), prior_weights()
    rounds = min(_ROUNDS, len(held_out.numbers))
    for share in np.array_split(held_out.numbers, rounds) if rounds else ():
        pool.add(held_out.translate(share.tolist(), weights, least, _WANTED, "Tuning"))
        weights = pool.tuned(weights, prior_weights())
    return weights


def _pruned(
    held_out: HeldOut, table: RuleTable, weights: Floats, prune: bool
) -> tuple[int, list[Outcome]]:
    """The most support that can be asked of rules at no loss, and the outcomes with it."""
    kept, numbers = table.least, held_out.numbers
    outcomes = held_out.translate(numbers, weights, kept, 1, "Calibrating")
    full = quality(outcomes) if outcomes else 0
    for least in _SUPPORTS if prune and outcomes else ():
        if least > kept:
            # A sentence whose best derivation keeps its rules stays as it is.
            changed = [
                number
                for number, outcome in zip(numbers, outcomes, strict=True)
                if not table.supported(outcome.candidates[0].rules, least).all()
            ]
            again = dict(
                zip(changed, held_out.translate(changed, weights, least, 1, "Pruning"), strict=True)
            )
            tried = list(map(again.get, numbers, outcomes))
            if quality(tried) < full - _TOLERANCE:
                break
            kept, outcomes = least, tried
    return kept, outcomes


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
