from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared


@click.command("learn")
@shared.book_argument
@click.argument("files", nargs=-1, type=click.Path())
@click.option("--hierarchy", type=click.Path(), multiple=True, help="A table: category, parent.")
@click.option("--lexicon", type=click.Path(), multiple=True, help="Senses or word forms.")
@shared.dictionary_option
@shared.language_option
@shared.source_option
@shared.target_option
@click.option("--method", help="A paper's own: focl, webtran, ga-ilmt or eb-mmt; or default.")
@click.option(
    "--cluster/--no-cluster",
    default=None,
    help="Invent categories. By default, only where there is no hierarchy.",
)
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Of every random choice.")
@shared.set_option
@shared.column_option
@shared.encoding_option
@shared.jobs_option
@shared.json_option
def command(book: Rulebook, files: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Create or extend BOOK, and learn rules from FILES.

    The header of each file says what it holds. Without FILES, everything is learned again
    from the stored examples.

    \b
    Example:
      pyfocl learn book verbs.tsv --hierarchy hierarchy.tsv --lexicon lexicon.tsv
    """
    summary = book.learn(*files, progress=shared.progress_bar(), **options)
    shared.print_notes(summary.lines)
    if as_json:
        shared.print_json([summary.details])
