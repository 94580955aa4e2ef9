"""Scoring translations of sentence pairs, apart for sentences seen and unseen in training."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pyfocl.evaluate import Request
from pyfocl.evaluate.report import Grid, Plot, Report
from pyfocl.evaluate.verdicts import RIGHT, VERDICTS, Judge, Judged
from pyfocl.formats.languages import Direction, fitting_directions, matching
from pyfocl.formats.table import Table, language_columns
from pyfocl.model.errors import InputError, require
from pyfocl.model.tokens import Tokens, is_unspaced, keys, tokenise
from pyfocl.model.wording import counted
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.transfer_topic import TRANSFER

Pairs = Sequence[tuple[str, str]]
Figures = dict[str, Any]

PRECISIONS = 99, 95, 90, 80, 70, 50  # for each, the report gives the threshold that reaches it
_COLUMNS = {"sentences": "sentences", "exact": "exact %", "coverage": "coverage %"}
_COLUMNS |= {"chrf": "chrF", "bleu": "BLEU"}


def evaluate(request: Request) -> Report:
    """Translate the test pairs or, without any, cross-validate on the stored ones."""
    require("sacrebleu", "evaluate")
    if request.conditions:
        raise InputError("--condition compares hierarchies for selection, not for sentence pairs")
    if request.online:
        from pyfocl.evaluate.online import evaluate_online

        return evaluate_online(request)
    direction = direction_of(request)
    title = "{} to {}".format(*direction)
    if request.test is None:
        return report(f"{title}, {request.folds} folds", _cross_validated(request, direction))
    return report(title, judge(request.book, pairs_of(request, direction), direction))


def direction_of(request: Request) -> Direction:
    """The direction that the caller names; else a learned one, or the test file's."""
    known, test = request.book.directions(), request.test
    if test is None:
        asked, options = (request.settings.source, request.settings.target), known
    else:
        asked = test.reading.source, test.reading.target
        table = test.table
        options = [direction for direction in known if _columns(table, direction)]
        options.sort(key=lambda way: list(map(table.header.index, _columns(table, way))))
    # A dictionary or a person's rule makes the reverse of a learned direction known too.
    learned = TRANSFER.directions(request.book.contents())
    if fitting := fitting_directions(options, asked):
        return min(fitting, key=lambda direction: direction not in learned)
    has = ", ".join(f"{source} to {target}" for source, target in known) or "nothing"
    cause = "the rulebook does not translate between these languages"
    raise InputError(cause, test and test.name, hint=f"It translates {has}.")


def _columns(table: Table, direction: Direction) -> list[str]:
    """Those that hold the two languages, if any do. An `en-gb` column will do for `en`."""
    codes = language_columns(table.header)
    found = [name for code in direction for name in matching(code, codes)[:1]]
    return found if len(set(found)) == 2 else []


def pairs_of(request: Request, direction: Direction) -> Pairs:
    """The test file's rows that have both sides."""
    assert request.test is not None
    table = request.test.table
    rows = zip(*map(table.column, _columns(table, direction)), strict=True)
    if pairs := [row for row in rows if all(row)]:
        return pairs
    raise InputError("no row has text in both {} and {}".format(*direction), table.name)


def stored_sources(book: Rulebook, direction: Direction) -> set[Tokens]:
    """The keys of the sentences that count as seen."""
    return {keys(tokenise(source)) for source, _ in TRANSFER.pairs(book.contents(), *direction)}


def judge(book: Rulebook, pairs: Pairs, direction: Direction) -> list[Judged]:
    """Translate each pair's source and compare it with the reference."""
    stored = stored_sources(book, direction)
    verdict = Judge(book.contents().knowledge, direction[1]).verdict
    found = book.translate_all([source for source, _ in pairs], *direction)
    return [
        Judged(
            source, reference, given, verdict(given, reference), keys(tokenise(source)) in stored
        )
        for (source, reference), given in zip(pairs, found, strict=True)
    ]


def _cross_validated(request: Request, direction: Direction) -> list[Judged]:
    pairs, settings = list(TRANSFER.pairs(request.book.contents(), *direction)), request.settings
    if len(pairs) < request.folds:
        raise InputError(f"{counted(len(pairs), 'pair')} cannot be cut into {request.folds} folds")
    random.Random(settings.seed).shuffle(pairs)
    judged = []
    for fold in range(request.folds):
        rest = [pair for number, pair in enumerate(pairs) if number % request.folds != fold]
        book = request.book.copy(examples=False)
        book.learn(
            [dict(zip(direction, pair, strict=True)) for pair in rest],
            method=settings.method,
            cluster=settings.cluster,
            seed=settings.seed,
            options=settings.options,
            executor=request.workers.executor,
        )
        judged += judge(book, pairs[fold :: request.folds], direction)
    return judged


def scores(judged: Sequence[Judged]) -> Figures:
    """Percentages, and sacreBLEU's corpus scores. Coverage counts translations without a gap."""
    metrics = require("sacrebleu.metrics", "evaluate")
    texts = [row.translation.text for row in judged]
    references = [[row.reference for row in judged]]
    # Without spaces between words, BLEU's own tokeniser would see each sentence as one word.
    unspaced = any(
        is_unspaced(t) for r in judged for t in r.translation.tokens[:1] if not r.translation.spaced
    )
    bleu = metrics.BLEU(tokenize="char" if unspaced else "13a", force=True)
    verdicts = Counter(row.verdict for row in judged)
    return {
        "sentences": len(judged),
        "exact": 100 * verdicts[RIGHT] / len(judged),
        "coverage": 100 * sum(not row.translation.gap_positions for row in judged) / len(judged),
        "chrf": metrics.CHRF().corpus_score(texts, references).score,
        "bleu": bleu.corpus_score(texts, references).score,
        "bleu_signature": str(bleu.get_signature()),
        "classes": {verdict: verdicts[verdict] for verdict in VERDICTS},
    }


def precision_curve(judged: Sequence[Judged]) -> list[Figures]:
    """For each confidence, highest first, what `--min-confidence` at that value would give."""
    ranked = sorted(judged, key=lambda row: -row.translation.confidence)
    curve, kept, right = [], 0, 0
    for confidence, group in groupby(ranked, lambda row: row.translation.confidence):
        rows = [row.verdict == RIGHT for row in group]
        kept, right = kept + len(rows), right + sum(rows)
        shares = {"coverage": 100 * kept / len(ranked), "precision": 100 * right / kept}
        curve.append({"min_confidence": confidence, "sentences": kept, **shares})
    return curve


def report(title: str, judged: Sequence[Judged]) -> Report:
    """The figures, tables and plot for some judged sentences."""
    parts = {
        "unseen": [row for row in judged if not row.seen],
        "seen": [row for row in judged if row.seen],
    }
    groups = {"all": scores(judged)}
    groups |= {
        name: scores(rows) if len(rows) < len(judged) else groups["all"]
        for name, rows in parts.items()
        if rows
    }
    curve = precision_curve(judged)
    thresholds = {
        str(wanted): next(
            (point for point in reversed(curve) if point["precision"] >= wanted), None
        )
        for wanted in PRECISIONS
    }
    totals = [[name, *(group[column] for column in _COLUMNS)] for name, group in groups.items()]
    sections: list[Grid | Plot] = [
        Grid("Scores", ["", *_COLUMNS.values()], totals),
        _classes(groups),
        _thresholds(thresholds),
        _plot(curve),
        _mistakes(judged),
    ]
    figures = groups["all"] | {name: groups.get(name) for name in parts}
    figures |= {"thresholds": thresholds, "curve": curve}
    return Report(f"{title}: {counted(len(judged), 'sentence')}", figures, sections)


def _classes(groups: dict[str, Figures]) -> Grid:
    def cells(verdict: str, group: Figures) -> list[float]:
        return [group["classes"][verdict], 100 * group["classes"][verdict] / group["sentences"]]

    rows = [[v, *(cell for group in groups.values() for cell in cells(v, group))] for v in VERDICTS]
    return Grid("Classes", ["", *(cell for name in groups for cell in (name, "%"))], rows)


def _thresholds(thresholds: dict[str, Figures | None]) -> Grid:
    def cells(point: Figures | None) -> list[object]:
        if point is None:
            return ["none reaches it", None, None, None]
        # Rounded down, so that the value as printed keeps these sentences.
        threshold = f"{int(point['min_confidence'] * 10_000) / 10_000:.4f}"
        return [threshold, point["sentences"], point["coverage"], point["precision"]]

    header = ["for", "--min-confidence", "sentences", "coverage %", "precision %"]
    rows = [[f"{wanted}%", *cells(point)] for wanted, point in thresholds.items()]
    return Grid("Thresholds", header, rows)


def _plot(curve: Sequence[Figures]) -> Plot:
    points = [*curve[: -1 : 1 + len(curve) // 200], curve[-1]]
    series = {
        "exactly right": [point["precision"] for point in points],
        "confidence threshold": [100 * point["min_confidence"] for point in points],
    }
    coverage = [point["coverage"] for point in points]
    return Plot("Precision against coverage", "sentences translated, %", "%", coverage, series)


def _mistakes(judged: Sequence[Judged]) -> Grid:
    wrong = sorted(
        (r for r in judged if r.verdict != RIGHT), key=lambda r: -r.translation.confidence
    )
    rows = [
        (r.translation.confidence, r.verdict, r.source, r.translation.marked, r.reference)
        for r in wrong
    ]
    header = ["confidence", "class", "source", "translation", "reference"]
    return _PageGrid("Mistakes, surest first", header, list(dict.fromkeys(rows)))


class _PageGrid(Grid):
    """A table too wide for a terminal."""

    def text(self) -> str:
        return ""
