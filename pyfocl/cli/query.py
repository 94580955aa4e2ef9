import sys

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared


@click.command("query")
@shared.book_argument
@click.argument("goal", required=False)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop after N solutions.")
@shared.json_option
def command(book: Rulebook, goal: str | None, limit: int | None, as_json: bool) -> None:
    """Print the solutions of a Prolog GOAL, or open a top level on BOOK.

    \b
    Example:
      pyfocl query book 'selecting_category(tsukau, spend, Role, Category)'
    """
    if goal is None:
        sys.exit(book.top_level())
    solutions = book.query(goal, limit=limit)
    if as_json:
        shared.print_json(solutions)
    else:
        shared.print_lines(solutions or ["false"])
