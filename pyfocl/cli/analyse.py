import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.text import decode, write_atomically
from pyfocl.model.analysis import Analysis
from pyfocl.model.wording import counted, listed

_SUFFIXES = {".pl": "prolog", ".penman": "penman"}


@click.command("analyse")
@shared.book_argument
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@shared.language_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["conllu", "prolog", "penman"]),
    help="Default: by the name after -o, or else conllu.",
)
@click.option("-o", "--output", type=shared.OUTPUT, help="Default: standard output.")
@click.option(
    "--retag", is_flag=True, help="Replace the tags that FILE has, instead of keeping them."
)
@click.option("--explain", is_flag=True, help="Show each choice's confidence and examples.")
@shared.encoding_option
@shared.json_option
def command(
    book: Rulebook, file: str, form: str | None, output: str | None, as_json: bool, **options: Any
) -> None:
    """Give each word of the parsed CoNLL-U in FILE its concept and role.

    \b
    Example:
      pyfocl analyse book parsed.conllu --language en
      pyfocl analyse book parsed.conllu --language en -o meanings.penman
    """
    from pyfocl.formats.conllu import parse_conllu

    if form and as_json:
        raise click.UsageError("--json is a format of its own, so it cannot go with --format")
    named = _SUFFIXES.get(Path(output or "").suffix.lower(), "conllu")
    form = "json" if as_json else form or named
    given: Any = file
    if file == "-":
        given = parse_conllu(
            decode(sys.stdin.buffer.read(), "<stdin>", options["encoding"]), "<stdin>"
        )
    found = book.analyse(given, graphs=form in _SUFFIXES.values(), **options)
    text = _written(found, form, options["explain"])
    if output in (None, "-"):
        shared.print_lines(text.split("\n")[:-1])
    else:
        write_atomically(output or "", text)
    if options["explain"] and form in _SUFFIXES.values():
        shared.print_notes(line for analysis in found for line in _explanation(analysis))
    shared.print_notes(_notes(found))


def _written(found: Sequence[Analysis], form: str, explain: bool) -> str:
    if form == "json":
        objects = (analysis.as_json(explain=explain) for analysis in found)
        return "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in objects)
    if form == "prolog":
        from pyfocl.formats.tree_terms import write_meanings

        return write_meanings(analysis.meaning for analysis in found)
    if form == "penman":
        from pyfocl.formats.penman import write_penman

        return write_penman(analysis.meaning for analysis in found)
    from pyfocl.formats.conllu import with_comments, write_conllu

    return write_conllu(
        with_comments(item.sentence, "why", _explanation(item)) if explain else item.sentence
        for item in found
    )


def _explanation(analysis: Analysis) -> Iterator[str]:
    yield f"sentence {analysis.sentence.id} [{analysis.confidence:.2f}]"
    for choice in analysis.choices:
        if choice.answer or choice.basis == "unknown":
            yield from choice.lines()


def _notes(found: Sequence[Analysis]) -> Iterator[str]:
    choices = [choice for analysis in found for choice in analysis.choices]
    if given := sum(choice.basis == "given" for choice in choices):
        yield f"kept {counted(given, 'tag')} of the input; --retag replaces them"
    if unknown := [c.subject for c in choices if (c.kind, c.basis) == ("concept", "unknown")]:
        words = listed(list(dict.fromkeys(unknown)))
        yield f"{counted(len(unknown), 'word')} without a concept: {words}"
