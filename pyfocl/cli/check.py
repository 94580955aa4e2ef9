import sys

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.cli.translate import read_lines
from pyfocl.model.wording import counted


@click.command("check")
@shared.book_argument
@click.argument("text", type=click.Path(dir_okay=False, allow_dash=True), required=False)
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
    found = book.check() if text is None else book.check(read_lines(text, encoding), **direction)
    if as_json:
        shared.print_json(item._asdict() for item in found)
    else:
        shared.print_lines(found)
    shared.print_notes([f"{counted(len(found), 'finding')}"])
    sys.exit(bool(found))
