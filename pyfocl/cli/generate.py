import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.cli._tables import write_rows


@click.command("generate")
@shared.book_argument
@click.option("--per-rule", type=click.IntRange(1), default=300, show_default=True, metavar="N")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N")
@shared.output_option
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

    shared.refuse_overwriting([], [output, incomplete])
    made = generate(book, per_rule, seed=seed)
    write_rows(made.rows, output)
    if incomplete:
        write_rows([link._asdict() for link in made.incomplete_hierarchy], incomplete)
    shared.print_notes(made.notes)
