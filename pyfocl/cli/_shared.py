"""Options and output that commands share."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from pyfocl import InputError, Rulebook
from pyfocl.formats.text import decode, read_text, write_atomically
from pyfocl.learn.workers import Progress


class _Output(click.Path):
    """A file to write, which must not replace or join the files of the command's rulebook."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if ctx and isinstance(book := ctx.params.get("book"), Rulebook):
            book.refuse_as_output(value)
        return super().convert(value, param, ctx)


FILE = click.Path(dir_okay=False)
INPUT = click.Path(dir_okay=False, allow_dash=True)
OUTPUT = _Output(dir_okay=False, readable=False)


def _pairs(_: click.Context, option: click.Parameter, values: Iterable[str]) -> dict[str, str]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"{value} is not of the form {option.metavar}")
    return dict(value.split("=", 1) for value in values)


def _book(_: click.Context, __: click.Parameter, path: str) -> Rulebook:
    if path and Path(path).is_file():
        raise click.BadParameter(f"{path} is a file; name the rulebook's folder first")
    return Rulebook(path)


book_argument = click.argument("book", type=click.Path(), is_eager=True, callback=_book)
output_option = click.option("-o", "--output", type=OUTPUT, help="Default: standard output.")
encoding_option = click.option("--encoding", help="Of files that are not UTF-8 and have no BOM.")
json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
language_option = click.option("--language", metavar="L", help="Of files that name none.")
source_option = click.option("--from", "source", metavar="L", help="The source language.")
target_option = click.option("--to", "target", metavar="L", help="The target language.")
dictionary_option = click.option(
    "--dictionary", type=FILE, multiple=True, help="Word pairs under language codes."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Processes to use."
)
set_option = click.option(
    "--set",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_pairs,
    help="A setting of the method or format.",
)
column_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="OLD=NEW",
    callback=_pairs,
    help="Read a column under another name (verb=head), or ignore it (id=).",
)


def read_input(file: str, encoding: str | None) -> str:
    """The text of a file, or for `-` of standard input."""
    if file == "-":
        return decode(sys.stdin.buffer.read(), "<stdin>", encoding)
    return read_text(file, encoding)


def split_lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def write_result(text: str, output: str | None) -> None:
    """To the file after `-o`, whole or not at all; without one, to standard output."""
    if output and output != "-":
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
        sys.stdout.flush()


def refuse_overwriting(inputs: Iterable[str], outputs: Iterable[str | None]) -> None:
    taken = {Path(name).resolve() for name in inputs if name != "-"}
    for name in filter(None, outputs):
        if (path := Path(name).resolve()) in taken:
            raise InputError("this file is already in use here; name another to write to", name)
        taken.add(path)


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def print_lines(lines: Iterable[object]) -> None:
    """Results go to standard output, unaltered."""
    sys.stdout.writelines(f"{line}\n" for line in lines)
    sys.stdout.flush()


def print_json(objects: Iterable[Any]) -> None:
    print_lines(json.dumps(item, ensure_ascii=False) for item in objects)


def print_notes(lines: Iterable[object]) -> None:
    """Summaries go to standard error."""
    for line in lines:
        click.echo(line, err=True)


def progress_bar() -> Progress | None:
    """A bar on a terminal, and nothing elsewhere."""

    def track(items: Iterable[Any], total: int, label: str) -> Iterator[Any]:
        from rich.console import Console
        from rich.progress import track

        yield from track(items, label, total, console=Console(stderr=True), transient=True)

    return track if sys.stderr.isatty() else None
