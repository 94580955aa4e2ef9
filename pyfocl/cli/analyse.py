import json
from collections.abc import Iterator, Sequence
from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.cli._translate_concepts import named_input
from pyfocl.formats.notations import notation
from pyfocl.model.analysis import Analysis
from pyfocl.model.wording import counted, listed

_CONCEPTUAL = ("prolog", "penman")


@click.command("analyse")
@shared.book_argument
@click.argument("file", type=shared.INPUT, default="-")
@shared.language_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["conllu", "prolog", "penman"]),
    help="Default: by the name after -o, or else conllu.",
)
@shared.output_option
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
    if form and as_json:
        raise click.UsageError("--json is a format of its own, so it cannot go with --format")
    form = "json" if as_json else form or notation(output or "") or "conllu"
    if form != "conllu":  # which alone keeps all that FILE holds
        shared.refuse_overwriting([file], [output])
    given = named_input(file, shared.read_input(file, options.pop("encoding")))
    found = book.analyse(given, graphs=form in _CONCEPTUAL, **options)
    shared.write_result(_written(found, form, options["explain"]), output)
    if options["explain"] and form in _CONCEPTUAL:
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
