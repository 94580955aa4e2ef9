"""Trying a sentence or a frame, and correcting its translation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from flask import Blueprint, Response, render_template, request

from pyfocl.model.errors import InputError
from pyfocl.model.tokens import detokenise
from pyfocl.model.translation import Step, Translation
from pyfocl.review.network import drawing
from pyfocl.review.session import book, direction, done

pages = Blueprint("trying", __name__)
_BEST = 3


@pages.get("/try")
def sentence() -> str:
    (ways, way), text = direction(), request.args.get("text", "").strip()
    found = _traced(text, way) if text and way else None
    steps = list(_flattened(found, found.steps)) if found else []
    row, heads = _row(request.args), sorted({s.rule.head for s in book().selection_rules()})
    (answer,) = book().explain([row]) if heads and row.get("head") else [None]
    return render_template(
        "try.html",
        ways=ways,
        way=way,
        text=text,
        found=found,
        steps=steps,
        rules={s.name: book().rule(s.name) for _, s, *_ in steps if s.kind == "rule"},
        network=found and "network" in found.notes and drawing(found.notes["network"]),
        heads=heads,
        roles=book().roles() if heads else [],
        row=row,
        answer=answer,
        rule=answer and answer.rule and book().rule_at(answer.rule.file, answer.rule.line),
    )


def _row(values: Mapping[str, str]) -> dict[str, str]:
    return {name[5:]: word for name, word in values.items() if name.startswith("role:")}


def _traced(text: str, way: tuple[str, str]) -> Translation:
    """With its steps. `explain=True` would also index every stored pair, which takes seconds."""
    found = book().translate(text, *way, best=_BEST)
    (traced,) = book().translator(*way).translate([found.source_tokens], best=_BEST, explain=True)
    return replace(found, steps=traced.steps, notes=traced.notes)


def _flattened(
    found: Translation, steps: Sequence[Step], depth: int = 0
) -> Iterator[tuple[int, Step, str, str]]:
    for step in steps:
        sides = found.source_tokens[step.start : step.end], step.tokens
        source, target = (detokenise(side, spaced=found.spaced) for side in sides)
        yield depth, step, source, target
        yield from _flattened(found, step.parts, depth + 1)


@pages.post("/correct")
def correct() -> Response:
    way = direction()[1]
    if way is None:
        raise InputError("this rulebook translates no sentences")
    return done(book().correct(request.form["text"], request.form["translation"], *way))


@pages.post("/correct-frame")
def correct_frame() -> Response:
    return done(book().correct_frame(_row(request.form), request.form["target"]))
