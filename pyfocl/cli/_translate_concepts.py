"""`pyfocl translate` for parsed sentences and the conceptual language."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.model.analysis import Generated
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.inputs import Input

_DOUBTS = {"gap": "gaps", "analogy": "forms made by analogy", "uninflected": "uninflected words"}


def named_input(file: str, text: str) -> Input:
    return Input("<stdin>" if file == "-" else file, text.encode())


def translate_text(book: Rulebook, file: str, text: str, options: Mapping[str, Any]) -> None:
    if options["best"] > 1 or options["dot"]:
        raise click.UsageError("--best and --dot are for plain text, not for concepts")
    given = named_input(file, text)
    found = book.generate(given, options["source"], options["target"], explain=options["explain"])
    doubtful = [answer.confidence < options["min_confidence"] for answer in found]
    shown = [
        replace(answer, text="", marked="", tokens=(), words=()) if withheld else answer
        for answer, withheld in zip(found, doubtful, strict=True)
    ]
    lines = (line for answer in shown for line in _lines(answer, options))
    shared.write_result("".join(f"{line}\n" for line in lines), options["output"])
    shared.print_notes(_notes(found))
    if any(doubtful):
        shared.print_notes([f"{counted(sum(doubtful), 'line')} left empty, below --min-confidence"])


def _notes(found: Sequence[Generated]) -> Iterator[str]:
    for basis, label in _DOUBTS.items():
        doubts = ([c.answer for c in answer.choices if c.basis == basis] for answer in found)
        if sentences := [own for own in doubts if own]:
            words = listed(list(dict.fromkeys(word for own in sentences for word in own)))
            yield f"{counted(len(sentences), 'sentence')} with {label}: {words}"


def _lines(answer: Generated, options: Mapping[str, Any]) -> Iterator[str]:
    text = answer.marked if options["marks"] else answer.text
    if options["as_json"]:
        yield json.dumps(answer.as_json(explain=options["explain"]), ensure_ascii=False)
    elif options["explain"]:
        yield f"{text}  [confidence {answer.confidence:.2f}]"
        yield from (f"  {line}" for c in answer.choices if c.answer for line in c.lines())
    else:
        yield text
