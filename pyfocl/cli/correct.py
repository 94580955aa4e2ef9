import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import click

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.text import read_text
from pyfocl.rulebook.topic import Summary
from pyfocl.rulebook.transfer_topic import Direction

_HELP = "Edit the translation and press Enter to store it. An empty line skips; Ctrl-D ends."


@click.command("correct")
@shared.book_argument
@click.argument("texts", nargs=-1, metavar="[SOURCE TARGET | FILE]")
@shared.source_option
@shared.target_option
@click.option(
    "-i",
    "--interactive",
    is_flag=True,
    help="Translate each line of FILE, or each that you type, and let you edit it.",
)
@shared.column_option
@shared.encoding_option
@shared.json_option
def command(
    book: Rulebook,
    texts: tuple[str, ...],
    source: str | None,
    target: str | None,
    interactive: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    """Store a corrected translation, or a file of pairs, and learn from it at once.

    With neither, translate what you type and learn from your edits.

    \b
    Example:
      pyfocl correct book "He likes tea." "Er mag Tee." --from en --to de
      pyfocl correct book proofread.tsv
      pyfocl correct book --interactive new.txt
    """
    if len(texts) > 2 - interactive:
        raise click.UsageError("give one FILE, or a SOURCE and a TARGET, each in quotes")
    if interactive or not texts:
        direction = book.correction_direction(source, target)
        lines = read_text(texts[0], reading["encoding"]).split("\n") if texts else None
        summaries = _proofread(book, lines, direction)
    elif len(texts) == 2:
        summaries = iter([book.correct(texts[0], texts[1], source, target)])
    else:
        file, progress = texts[0], shared.progress_bar()
        summaries = iter([book.correct_file(file, source, target, progress=progress, **reading)])
    for summary in summaries:
        shared.print_notes(summary.lines)
        if as_json:
            shared.print_json([summary.details])


def _proofread(book: Rulebook, lines: list[str] | None, direction: Direction) -> Iterator[Summary]:
    """Each correction is saved as it is made, so the loop can be left at any point."""
    source, target = direction
    shared.print_notes([_HELP])
    with suppress(EOFError):
        for text in iter(lambda: _ask(f"{source}> "), None) if lines is None else lines:
            if not text.strip():
                continue
            if lines is not None:
                shared.print_notes([f"{source}> {text}"])
            try:
                if answer := _ask(f"{target}> ", _suggestion(book, text, direction)).strip():
                    yield book.correct(text, answer, source, target)
            except InputError as error:
                shared.print_notes([f"not stored: {error}"])


def _suggestion(book: Rulebook, text: str, direction: Direction) -> str:
    if not book.can_translate(*direction):
        return ""
    translation = book.translate(text, *direction)
    shared.print_notes([f"    {translation.marked}  [confidence {translation.confidence:.2f}]"])
    return translation.text


def _ask(prompt: str, suggestion: str = "") -> str:
    """A line from the user, which starts as the suggestion where the terminal allows editing."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline

            readline.set_startup_hook(lambda: readline.insert_text(suggestion))
            return input(prompt)
    click.echo(prompt, err=True, nl=False)
    return input()
