from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared


@click.command("evaluate")
@shared.book_argument
@click.argument("test", required=False, type=shared.FILE)
@click.option("--folds", type=click.IntRange(2), default=10, show_default=True, metavar="K")
@click.option(
    "--condition",
    "conditions",
    multiple=True,
    metavar="NAME",
    help="A hierarchy to cross-validate with: none, given, learned, updated, incomplete or"
    " repaired; table2 and table3 name the paper's sets.",
)
@click.option("--online", is_flag=True, help="Learn from each sentence after translating it.")
@click.option("--method", help="Cross-validate this method instead of the rulebook's own.")
@click.option("--seed", type=click.IntRange(0), metavar="N")
@click.option("--html", type=shared.OUTPUT, help="Also write a report with plots.")
@shared.source_option
@shared.target_option
@shared.language_option
@shared.set_option
@shared.column_option
@shared.encoding_option
@shared.jobs_option
@shared.json_option
def command(book: Rulebook, html: str | None, as_json: bool, **options: Any) -> None:
    """Score BOOK on the examples in TEST or, without TEST, cross-validate. BOOK is not changed.

    \b
    Example:
      pyfocl evaluate book test.tsv
      pyfocl evaluate book --condition table3 --html report.html
    """
    from pyfocl.evaluate import evaluate

    shared.refuse_overwriting(filter(None, [options["test"]]), [html])
    report = evaluate(book, plots=bool(html), progress=shared.progress_bar(), **options)
    if as_json:
        shared.print_json([report.figures])
    else:
        shared.print_lines([report])
    if html:
        shared.write_result(report.html(), html)
