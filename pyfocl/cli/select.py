from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared


@click.command("select")
@shared.book_argument
@click.argument("table", type=shared.FILE)
@click.option("--explain", is_flag=True, help="Show each rule, and how its conditions were met.")
@shared.column_option
@shared.encoding_option
@shared.json_option
def command(book: Rulebook, table: str, explain: bool, as_json: bool, **options: Any) -> None:
    """Print the target for each row of TABLE, or an empty line where there is none.

    \b
    Example:
      pyfocl select book new.tsv --explain
    """
    if explain and as_json:
        shared.print_json(answer.plain_values() for answer in book.explain(table, **options))
    elif explain:
        shared.print_lines(book.explain(table, **options))
    elif as_json:
        shared.print_json({"target": target} for target in book.select(table, **options))
    else:
        targets = book.select(table, **options)
        shared.print_lines((target or "").replace("\n", " ") for target in targets)
