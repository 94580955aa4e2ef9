"""The default learner: phrases, slot rules, templates and fluency, weighed on held-out pairs."""

from collections.abc import Iterator, Sequence

import numpy as np

from pyfocl.formats.prolog import fact
from pyfocl.learn.transfer.default import calibration
from pyfocl.learn.transfer.default.aligned import AlignedCorpus, align
from pyfocl.learn.transfer.default.folds import Fold, Outcome, make_folds
from pyfocl.learn.transfer.default.model import Model, Parts, prior_weights
from pyfocl.learn.transfer.default.table import Floats, RuleTable
from pyfocl.learn.transfer.default.tuning import Pool, quality
from pyfocl.learn.transfer.task import Learned, Task
from pyfocl.model.tokens import key
from pyfocl.model.transfer import Rule, slots
from pyfocl.model.wording import counted

_ROUNDS, _WANTED = 3, 10  # of tuning, and derivations of a sentence in each
_SUPPORTS = (1, 3, 6)
_TOLERANCE = 0.001


def learn(task: Task) -> Learned:
    parts, direction = Parts.of(task), (task.source, task.target)
    corpus = align(task.pairs, _dictionary(task))
    table = RuleTable(corpus, task.workers)
    folds = make_folds(task, table, parts)
    weights = _tuned(task, folds) if parts.tune and folds else prior_weights()
    least, outcomes = _pruned(task, folds, weights, _SUPPORTS if parts.prune else _SUPPORTS[:1])
    del folds
    model = Model(task, table, np.ones(len(corpus.pairs), bool), parts)
    rules = model.rules(*model.chosen(table.supported(model.candidates, least), weights))
    confidence = fact("confidence_model", *direction, calibration.fitted(outcomes))
    facts = model.weighted_facts(weights) + confidence + model.corpus_facts()
    return Learned(rules, facts, list(_summary(corpus, rules, outcomes)))


def _dictionary(task: Task) -> Iterator[tuple[str, str]]:
    for word, language, translation, other in task.knowledge.dictionary:
        if (language, other) == (task.source, task.target):
            yield key(word), key(translation)
        elif (other, language) == (task.source, task.target):
            yield key(translation), key(word)


def _tuned(task: Task, folds: Sequence[Fold]) -> Floats:
    pool, weights = Pool(), prior_weights()
    for turn in task.workers.track(range(_ROUNDS), _ROUNDS, "Tuning"):
        for fold in folds:
            pool.add(fold.translate(weights, _WANTED, half=turn % 2))
        weights = pool.tuned(weights, prior_weights())
    return weights


def _pruned(
    task: Task, folds: Sequence[Fold], weights: Floats, supports: Sequence[int]
) -> tuple[int, list[Outcome]]:
    """The most support that can be asked of rules at no loss, and the outcomes with it."""
    tried: list[tuple[int, list[Outcome]]] = [] if folds else [(1, [])]
    for least in supports if folds else ():
        tracked = task.workers.track(folds, len(folds), "Pruning")
        outcomes = [found for fold in tracked for found in fold.translate(weights, least=least)]
        if tried and quality(outcomes) < quality(tried[0][1]) - _TOLERANCE:
            break
        tried.append((least, outcomes))
    return tried[-1]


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
