"""The online protocol of GA-ILMT (§5.2): each sentence is translated, scored and then corrected."""

from collections.abc import Sequence
from itertools import accumulate

from pyfocl.evaluate import Request
from pyfocl.evaluate.report import Grid, Plot, Report
from pyfocl.evaluate.translation import Pairs, direction_of, judge, pairs_of, report, stored_sources
from pyfocl.evaluate.verdicts import FAULTY, ONE_UNKNOWN, RIGHT, Judge, Judged
from pyfocl.formats.languages import Direction
from pyfocl.model.errors import InputError
from pyfocl.model.tokens import keys, tokenise
from pyfocl.model.translation import Translation
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.transfer_topic import TRANSFER

_POINTS = 50


def evaluate_online(request: Request) -> Report:
    """Go through the test pairs from the rulebook as it is, or its own pairs from nothing.

    Either way a copy learns, and the rulebook stays as it was.
    """
    direction = direction_of(request)
    runs = {}
    if request.test is None:
        book, pairs = _emptied(request), TRANSFER.pairs(request.book.contents(), *direction)
        if not pairs:
            raise InputError("there are no stored pairs to go through", hint="Name a test file.")
    else:
        book, pairs = request.book.copy(), list(pairs_of(request, direction))
        runs["frozen"] = judge(book, pairs, direction)
    runs["online"] = _run(book, pairs, direction, request)
    start = " from an empty start" * (request.test is None)
    usual = report("{} to {}, online".format(*direction) + start, runs["online"])
    rates = {name: _rates(judged) for name, judged in runs.items()}
    counts, curves = _learning_curves(runs)
    header = ["", "exact %", "one unknown word %", "together %"]
    sections: list[Grid | Plot] = [
        Grid("Correct translations", header, [[n, *r.values()] for n, r in rates.items()]),
        Plot("Learning curve", "sentences", "correct so far, %", counts, curves),
    ]
    figures = usual.figures | rates | {"learning_curve": {"sentences": counts, **curves}}
    return Report(usual.title, figures, [*sections, *usual.sections])


def _emptied(request: Request) -> Rulebook:
    book = request.book.copy(examples=False)
    with book.editing() as draft:
        draft.manifest.setdefault("learn", {})[TRANSFER.name] = request.settings.stated()
    return book


def _run(book: Rulebook, pairs: Pairs, direction: Direction, request: Request) -> list[Judged]:
    seen, judged = stored_sources(book, direction), []
    verdict = Judge(book.contents().knowledge, direction[1]).verdict
    for source, reference in request.workers.track(pairs, len(pairs), "Translating and learning"):
        tokens = tokenise(source)
        if book.can_translate(*direction):
            given = book.translate(source, *direction)
            found = verdict(given, reference)
        else:
            given, found = Translation(tokens, tokens, 0.0, tuple(range(len(tokens)))), FAULTY
        judged.append(Judged(source, reference, given, found, keys(tokens) in seen))
        seen.add(keys(tokens))
        book.correct(source, reference, *direction)
    return judged


def _rates(judged: Sequence[Judged]) -> dict[str, float]:
    """The rows of the paper's Table 1."""
    verdicts = [row.verdict for row in judged]
    exact, unknown = (100 * verdicts.count(v) / len(verdicts) for v in (RIGHT, ONE_UNKNOWN))
    return {"exact": exact, "one_unknown_word": unknown, "together": exact + unknown}


def _learning_curves(runs: dict[str, list[Judged]]) -> tuple[list[int], dict[str, list[float]]]:
    size = len(runs["online"])
    counts = sorted(range(size, 0, -1 - size // _POINTS))

    def curve(judged: Sequence[Judged], *verdicts: str) -> list[float]:
        right = list(accumulate(int(row.verdict in verdicts) for row in judged))
        return [100 * right[count - 1] / count for count in counts]

    curves = {name: curve(judged, RIGHT) for name, judged in runs.items()}
    curves["online, with one unknown word"] = curve(runs["online"], RIGHT, ONE_UNKNOWN)
    return counts, curves
