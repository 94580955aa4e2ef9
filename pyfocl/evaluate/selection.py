"""Scoring selection rules: on a test table, or by cross-validation."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import numpy as np

from pyfocl.evaluate import Request
from pyfocl.evaluate.folds import Experiment, Run, assign_folds, condition_names
from pyfocl.evaluate.report import Grid, Plot, Report, Tree
from pyfocl.formats.selection_clauses import table_examples
from pyfocl.learn.selection.coverage import Floats, Ints, numbered
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import Hierarchy, children_of
from pyfocl.model.knowledge import Link
from pyfocl.model.selection import Examples
from pyfocl.model.wording import counted
from pyfocl.rulebook.contents import Contents, loaded_knowledge
from pyfocl.rulebook.inputs import Input
from pyfocl.rulebook.selection_topic import NAMES, SELECTION

_CURVE = (0.05, 0.1, 0.25, 0.5, 1.0)
_ERRORS_SHOWN = 20


def evaluate(request: Request) -> Report:
    if request.online:
        raise InputError("--online is for sentence pairs")
    if request.test and request.conditions:
        raise InputError("--condition cross-validates the stored examples, so give no test file")
    return _on_test(request, request.test) if request.test else _cross_validated(request)


def majority_answers(train: Examples, heads: Sequence[str]) -> list[str | None]:
    """Each head's commonest target in training."""
    counts = Counter(zip(train.heads, train.targets, strict=True))
    commonest = dict(pair for pair, _ in reversed(counts.most_common()))
    return [commonest.get(head) for head in heads]


def _hits(answers: Sequence[str | None], targets: Sequence[str]) -> Floats:
    return np.array([100.0 * (a == t) for a, t in zip(answers, targets, strict=True)])


def _means(hits: Floats, groups: Ints) -> list[float]:
    means: list[float] = (np.bincount(groups, hits) / np.bincount(groups)).tolist()
    return means


def _by_head(examples: Examples, hits: dict[str, Floats]) -> tuple[dict[str, Any], Grid]:
    """Accuracy in percent for each head, and over all rows."""
    names, (heads,) = numbered(examples.heads)
    columns = [np.bincount(heads).tolist(), *(_means(each, heads) for each in hits.values())]
    header = ["examples", *hits]
    rows = [[name, *cells] for name, *cells in zip(names, *columns, strict=True)]
    overall = [len(examples), *(float(each.mean()) for each in hits.values())]
    figures = dict(zip(header, overall, strict=True))
    by_head = {name: dict(zip(header, cells, strict=True)) for name, *cells in rows}
    grid = Grid("Accuracy by head (%)", ["head", *header], [*rows, ["all", *overall]])
    return figures | {"heads": by_head}, grid


def _on_test(request: Request, test: Input) -> Report:
    table, contents = SELECTION.parse(test, request.settings), request.book.contents()
    examples, answers = table_examples(table), request.book.select(table)
    train = SELECTION.examples(contents)
    baseline = majority_answers(train if len(train) else examples, examples.heads)
    hits = {"accuracy": answers, "majority": baseline}
    figures, grid = _by_head(examples, {n: _hits(a, examples.targets) for n, a in hits.items()})
    errors: list[dict[str, Any]] = [
        {"line": table.lines[row], "head": examples.heads[row], "frame": examples.frame(row)}
        | {"expected": target, "given": answers[row]}
        for row, target in enumerate(examples.targets)
        if answers[row] != target
    ]
    rows = [
        [*{**e, "frame": ", ".join(f"{r} {w}" for r, w in e["frame"].items())}.values()]
        for e in errors
    ]
    sections: list[Grid | Plot | Tree] = [grid]
    if errors:
        sections.append(Grid("Errors", list(errors[0]), rows, _ERRORS_SHOWN))
    if request.plots:
        bars = {"accuracy": [figures["accuracy"], figures["majority"]]}
        sections.append(Plot("Accuracy", "", "% right", ["rulebook", "majority"], bars))
        sections += _tree(contents, examples)
    title = f"Selection on {counted(len(examples), 'example')} of {table.name}"
    return Report(title, figures | {"errors": errors}, sections)


def _cross_validated(request: Request) -> Report:
    contents = request.book.contents()
    examples, knowledge = SELECTION.examples(contents), contents.knowledge
    # Named categories were made from all the examples, so they would leak into every fold.
    own = [name for name in contents.names("*.pl") if name != NAMES]
    files = {name: contents.text(name) for name in own + contents.names("knowledge/*.pl")}
    names = condition_names(request.conditions, knowledge)
    experiment = Experiment(examples, knowledge, files, request.settings, names)
    fold = assign_folds(examples, request.folds, request.settings.seed)
    splits = [(np.flatnonzero(fold != n), np.flatnonzero(fold == n)) for n in range(request.folds)]
    runs = experiment.run(splits, request.workers)
    hits = _gathered(examples, splits, runs)
    figures, grid = _by_head(examples, hits)
    sizes = {
        name: {
            "accuracy": figures.pop(name),
            "rules": fmean(run[name].rules for run in runs),
            "terms": fmean(run[name].terms for run in runs),
        }
        for name in names
    }
    tests = _t_tests(hits, {"heads": numbered(examples.heads)[1][0], "folds": fold})
    rows = [[name, *size.values()] for name, size in sizes.items()]
    sections: list[Grid | Plot | Tree] = [
        grid,
        Grid("Conditions", ["condition", "accuracy", "rules", "terms"], rows),
        _tests_grid(tests),
    ]
    if request.plots:
        bars = {"accuracy": [float(each.mean()) for each in hits.values()]}
        sections.append(Plot("Accuracy by condition", "", "% right", list(hits), bars))
        sections += [_curve(experiment, splits[0], request), *_tree(contents, examples)]
    method, seed = request.settings.method, request.settings.seed
    figures |= {"folds": request.folds, "method": method, "seed": seed}
    title = f"{request.folds}-fold cross-validation of the {method} method, seed {seed}"
    return Report(title, figures | {"conditions": sizes, "t_tests": tests}, sections)


def _gathered(
    examples: Examples, splits: Sequence[tuple[Ints, Ints]], runs: Sequence[dict[str, Run]]
) -> dict[str, Floats]:
    """For each condition and the baseline, 100 where a held-out row was answered rightly."""
    hits = {name: np.zeros(len(examples)) for name in (*runs[0], "majority")}
    for (train, test), run in zip(splits, runs, strict=True):
        held = examples.take(test.tolist())
        answers = {name: result.answers for name, result in run.items()}
        answers["majority"] = majority_answers(examples.take(train.tolist()), held.heads)
        for name, given in answers.items():
            hits[name][test] = _hits(given, held.targets)
    return hits


def paired_t_test(first: Sequence[float], second: Sequence[float]) -> dict[str, float | None]:
    """Two-sided. Without any spread in the differences there is no t."""
    from scipy.stats import ttest_rel

    differences = np.subtract(second, first)
    test = ttest_rel(second, first) if np.ptp(differences) > 1e-9 else None
    t, p = (float(test.statistic), float(test.pvalue)) if test else (None, None)
    return {"difference": float(differences.mean()), "df": len(first) - 1, "t": t, "p": p}


def _t_tests(hits: dict[str, Floats], pairings: dict[str, Ints]) -> list[dict[str, Any]]:
    names = [name for name in hits if name != "majority"]
    return [
        {"first": first, "second": second, "over": over}
        | paired_t_test(_means(hits[first], groups), _means(hits[second], groups))
        for first, second in list(combinations(names, 2)) or [("majority", names[0])]
        for over, groups in pairings.items()
        if groups.any()
    ]


def _tests_grid(tests: Sequence[dict[str, Any]]) -> Grid:
    rows = [[*(test | {"p": test["p"] and f"{test['p']:.2g}"}).values()] for test in tests]
    return Grid("Paired t-tests, second minus first", list(tests[0]), rows)


def _curve(experiment: Experiment, split: tuple[Ints, Ints], request: Request) -> Plot:
    train, test = np.random.default_rng(request.settings.seed).permutation(split[0]), split[1]
    sizes = sorted({max(1, round(share * len(train))) for share in _CURVE})
    runs = experiment.run([(train[:size], test) for size in sizes], request.workers)
    targets = experiment.examples.take(test.tolist()).targets
    series = {n: [float(_hits(r[n].answers, targets).mean()) for r in runs] for n in runs[0]}
    return Plot("Learning curve on the first fold", "training examples", "% right", sizes, series)


def _tree(contents: Contents, examples: Examples) -> list[Tree]:
    """The part of the hierarchy, invented categories included, that the examples use."""
    knowledge = loaded_knowledge(contents.engine(SELECTION))
    hierarchy, words = Hierarchy(knowledge), {w for c in examples.roles.values() for w in c}
    used = set(hierarchy.ancestors(*(s for word in words for s in hierarchy.word_senses(word))))
    links = [*knowledge.is_a, *(Link(sense.word, sense.category) for sense in knowledge.sense)]
    children = children_of(link for link in sorted(set(links)) if set(link) <= used)
    return [Tree("Hierarchy", children)] if children else []
