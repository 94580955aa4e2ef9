from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.rulebook.exports import export_formats


@click.command("export")
@shared.book_argument
@click.option(
    "--format",
    type=click.Choice(export_formats()),
    help="Default: by the name after -o, or else prolog.",
)
@click.option("-o", "--output", "path", type=shared.FILE, help="Default: standard output.")
@shared.source_option
@shared.target_option
@shared.set_option
def command(book: Rulebook, path: str | None, **options: Any) -> None:
    """Write BOOK's rules as one file for another system.

    \b
    Example:
      pyfocl export book --format prolog -o rules.pl
    """
    path = None if path == "-" else path
    export = book.export(path=path, **options)
    if path is None:
        shared.write_result(export.text, None)
    shared.print_notes(export.notes)
