from typing import Any

import click

from pyfocl.cli import _shared as shared
from pyfocl.cli._tables import write_rows
from pyfocl.model.wording import counted
from pyfocl.rulebook.corpora import extract


@click.command("extract")
@click.argument("source", type=shared.FILE)
@click.argument("target", type=shared.FILE)
@shared.output_option
@click.option("--pos", multiple=True, metavar="UPOS", help="Default: VERB, NOUN and ADJ.")
@click.option(
    "--min-count",
    type=click.IntRange(1),
    default=3,
    show_default=True,
    help="How often a translation must occur to count.",
)
@shared.encoding_option
@shared.json_option
def command(source: str, target: str, output: str | None, as_json: bool, **options: Any) -> None:
    """Make selection examples from a parsed parallel corpus.

    SOURCE and TARGET are CoNLL-U. Each word with several translations becomes a head, and its
    dependents are its roles.

    \b
    Example:
      pyfocl extract corpus.en.conllu corpus.de.conllu -o examples.tsv
    """
    shared.refuse_overwriting([source, target], [output])
    rows = extract(source, target, **options)
    write_rows(rows, output, as_json)
    heads = counted(len({row["head"] for row in rows}), "word")
    shared.print_notes([f"{counted(len(rows), 'example')} of {heads} with several translations"])
