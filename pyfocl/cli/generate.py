import sys

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.table import table_file
from pyfocl.formats.text import write_atomically


@click.command("generate")
@shared.book_argument
@click.option("--per-rule", type=click.IntRange(1), default=300, show_default=True, metavar="N")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N")
@click.option("-o", "--output", type=shared.OUTPUT, help="Default: standard output.")
@click.option(
    "--incomplete",
    type=shared.OUTPUT,
    help="Also write the hierarchy without the categories in use.",
)
def command(
    book: Rulebook, per_rule: int, seed: int, output: str | None, incomplete: str | None
) -> None:
    """Draw artificial examples from BOOK's selection rules and hierarchy.

    \b
    Example:
      pyfocl generate book --per-rule 300 -o artificial.tsv
    """
    from pyfocl.evaluate.artificial import generate

    made = generate(book, per_rule, seed=seed)
    header = list(made.rows[0]) if made.rows else ["head", "target"]
    text = table_file(output or ".tsv", header, [list(row.values()) for row in made.rows])
    if output:
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
    if incomplete:
        links = table_file(incomplete, ["category", "parent"], made.incomplete_hierarchy)
        write_atomically(incomplete, links)
    shared.print_notes(made.notes)
