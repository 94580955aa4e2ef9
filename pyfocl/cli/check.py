import sys

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.model.wording import counted


@click.command("check")
@shared.book_argument
@click.argument("text", type=shared.INPUT, required=False)
@shared.source_option
@shared.target_option
@shared.encoding_option
@shared.json_option
def command(
    book: Rulebook, text: str | None, encoding: str | None, as_json: bool, **direction: str | None
) -> None:
    """Lint BOOK, or list the words and phrases of TEXT that its rules do not cover.

    The exit status is 1 if anything is found.

    \b
    Example:
      pyfocl check book new.txt --from sv --to fi
    """
    lines = None if text is None else shared.split_lines(shared.read_input(text, encoding))
    found = book.check() if lines is None else book.check(lines, **direction)
    if as_json:
        shared.print_json(item._asdict() for item in found)
    else:
        shared.print_lines(found)
    shared.print_notes([counted(len(found), "finding")])
    sys.exit(bool(found))
