from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared


@click.command("import")
@shared.book_argument
@click.argument("files", nargs=-1, type=click.Path())
@shared.dictionary_option
@shared.language_option
@shared.encoding_option
def command(book: Rulebook, files: tuple[str, ...], **options: Any) -> None:
    """Add hierarchies, lexicons, ALE and Prolog to BOOK as they are.

    \b
    Example:
      pyfocl import book my-rules.pl hierarchy.tsv
    """
    shared.print_notes(book.import_(*files, **options).lines)
