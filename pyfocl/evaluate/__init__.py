"""Measuring rulebooks. Each topic has a module here with `evaluate(request) -> Report`."""

import importlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from pyfocl.evaluate.report import Report
from pyfocl.learn.workers import Progress, Workers
from pyfocl.model.errors import InputError, require
from pyfocl.model.settings import Settings
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.inputs import Input, Source, open_input
from pyfocl.rulebook.learning import given_settings, start_workers


@dataclass(frozen=True)
class Request:
    book: Rulebook
    test: Input | None  # None asks for cross-validation on the stored examples
    folds: int
    online: bool
    conditions: Sequence[str]
    plots: bool  # whether to do the extra work that only a page shows
    settings: Settings  # those of the last `learn`, with the caller's on top
    workers: Workers


def evaluate(
    book: Rulebook,
    test: Source | None = None,
    *,
    folds: int = 10,
    online: bool = False,
    conditions: Sequence[str] = (),
    plots: bool = False,
    source: str | None = None,
    target: str | None = None,
    language: str | None = None,
    method: str | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Score a rulebook on test examples or, without any, cross-validate its learner."""
    if folds < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {folds}")
    if test is not None and (method or options):
        hint = "It scores the rulebook as it is. Leave it out to cross-validate, or `learn` first."
        raise InputError("--method and --set do not apply to a test file", hint=hint)
    if plots:
        require("matplotlib", "evaluate")  # now, and not after all the work
    reading = book.reading(encoding, columns, language=language, source=source, target=target)
    given = None if test is None else open_input(test, reading)
    topic = _topic_name(book, given, of_pairs=bool(online or source or target))
    last = book.contents().manifest.get("learn", {}).get(topic, {})
    settings = Settings(**(last | given_settings(reading, options, method=method, seed=seed)))
    with start_workers(jobs, executor, progress) as workers:
        request = Request(book, given, folds, online, conditions, plots, settings, workers)
        report: Report = importlib.import_module(f"{__name__}.{topic}").evaluate(request)
    return report


def _topic_name(book: Rulebook, test: Input | None, of_pairs: bool) -> str:
    contents = book.contents()
    if test is not None:
        names = [topic.name for topic in book.topics if topic.kind == test.kind]
        if not names:
            raise InputError("this holds knowledge, not examples to test on", test.name)
        return names[0]
    for name in ("translation", "selection") if of_pairs else ("selection", "translation"):
        if contents.names(f"examples/{name}/*"):
            return name
    hint = "Name a file of test examples."
    raise InputError("no examples to cross-validate", contents.place, hint=hint)
