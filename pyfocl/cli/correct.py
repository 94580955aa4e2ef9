import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import click

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.languages import Direction
from pyfocl.formats.text import ENCODING_HINT, decode, read_text
from pyfocl.rulebook.inputs import TABLES
from pyfocl.rulebook.topic import Summary

_HELP = "Edit the translation and press Enter to store it. An empty line skips; Ctrl-D ends."
Asker = Callable[[str, str], str]  # from a prompt and a suggestion to the user's line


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
        lines = _sentences(texts[0], reading["encoding"]) if texts else None
        at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        ask = _ask_terminal if at_terminal else _pipe_asker(reading["encoding"])
        summaries = _proofread(book, lines, direction, ask)
    elif len(texts) == 2:
        summaries = iter([book.correct(texts[0], texts[1], source, target)])
    else:
        file, progress = texts[0], shared.progress_bar()
        summaries = iter([book.correct_file(file, source, target, progress=progress, **reading)])
    for summary in summaries:
        shared.print_notes(summary.lines)
        if as_json:
            shared.print_json([summary.details])


def _sentences(file: str, encoding: str | None) -> list[str]:
    if Path(file).suffix.lower() in TABLES:
        hint = "Without -i, its pairs are stored as corrections."
        raise InputError("-i reads plain text, one sentence a line", file, hint=hint)
    return read_text(file, encoding).split("\n")


def _proofread(
    book: Rulebook, lines: list[str] | None, direction: Direction, ask: Asker
) -> Iterator[Summary]:
    """Each correction is saved as it is made, so the loop can be left at any point."""
    source, target = direction
    shared.print_notes([_HELP])
    with suppress(EOFError):
        for text in iter(lambda: ask(f"{source}> ", ""), None) if lines is None else lines:
            if not text.strip():
                continue
            if lines is not None:
                shared.print_notes([f"{source}> {text}"])
            try:
                if answer := ask(f"{target}> ", _suggestion(book, text, direction)).strip():
                    yield book.correct(text, answer, source, target)
            except InputError as error:
                if not sys.stdin.isatty():  # a script would go on, and out of step
                    raise
                shared.print_notes([f"not stored: {error}"])


def _suggestion(book: Rulebook, text: str, direction: Direction) -> str:
    if not book.can_translate(*direction):
        return ""
    translation = book.translate(text, *direction)
    shared.print_notes([f"    {translation.marked}  [confidence {translation.confidence:.2f}]"])
    return translation.text


def _ask_terminal(prompt: str, suggestion: str) -> str:
    """A line from the user, which starts as the suggestion where the terminal allows editing."""
    with suppress(ImportError):
        import readline

        readline.set_startup_hook(lambda: readline.insert_text(suggestion))
    try:
        return input(prompt)
    except UnicodeDecodeError as error:
        raise InputError(f"the terminal sent what is not {error.encoding} text") from None


def _pipe_asker(encoding: str | None) -> Asker:
    """Reads standard input a line at a time, so that a program can answer as it goes."""
    numbers = count(1)

    def ask(prompt: str, _suggestion: str) -> str:
        click.echo(prompt, err=True, nl=False)
        number, line = next(numbers), sys.stdin.buffer.readline()
        if not line:
            raise EOFError
        try:
            return decode(line, "<stdin>", encoding).removesuffix("\n")
        except InputError as error:
            raise InputError(error.cause, "<stdin>", number, hint=ENCODING_HINT) from None

    return ask
