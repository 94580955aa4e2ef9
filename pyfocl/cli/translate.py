import importlib
import json
import pkgutil
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import click

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.text import write_atomically
from pyfocl.model.wording import counted

if TYPE_CHECKING:
    from pyfocl.model.translation import Translation


@click.command("translate")
@shared.book_argument
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@shared.source_option
@shared.target_option
@click.option("-o", "--output", type=shared.OUTPUT, help="Default: standard output.")
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0.0,
    metavar="P",
    help="Leave a sentence empty unless it is right with at least this probability.",
)
@click.option("--best", type=click.IntRange(1), default=1, metavar="N", help="Give alternatives.")
@click.option("--marks/--no-marks", default=True, help="Put * before untranslated words.")
@click.option("--explain", is_flag=True, help="Draw each derivation, with its rules.")
@click.option("--dot", type=shared.OUTPUT, help="Write the transition networks as Graphviz DOT.")
@shared.encoding_option
@shared.json_option
def command(book: Rulebook, file: str, **options: Any) -> None:
    """Translate FILE, or standard input, a line at a time.

    With --best, a line holds its alternatives too, separated by tabs.

    \b
    Example:
      pyfocl translate book new.txt --from sv --to fi
    """
    if handler := _handler(file):
        handler.translate_file(book, file, **options)
        return
    found = book.translate(
        read_lines(file, options["encoding"]),
        options["source"],
        options["target"],
        best=options["best"],
        explain=options["explain"] or bool(options["dot"]),
        min_confidence=options["min_confidence"],
    )
    if options["dot"]:
        write_atomically(options["dot"], _networks(found))
    lines = (line for translation in found for line in _lines(translation, options))
    if options["output"] in (None, "-"):
        shared.print_lines(lines)
    else:
        write_atomically(options["output"], "".join(f"{line}\n" for line in lines))
    shared.print_notes(_notes(found))


def read_lines(file: str, encoding: str | None) -> list[str]:
    from pyfocl.formats.text import decode, read_text

    standard = file == "-"
    text = (
        decode(sys.stdin.buffer.read(), "<stdin>", encoding)
        if standard
        else read_text(file, encoding)
    )
    return text.removesuffix("\n").split("\n") if text else []


def _handler(file: str) -> ModuleType | None:
    """The module `_translate_*` of this package that lists the file's suffix in `SUFFIXES`."""
    for found in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if found.name.startswith("_translate_"):
            module = importlib.import_module(f"pyfocl.cli.{found.name}")
            if Path(file).suffix.lower() in module.SUFFIXES:
                return module
    return None


def _lines(translation: "Translation", options: dict[str, Any]) -> Iterator[str]:
    if options["as_json"]:
        yield json.dumps(translation.as_json(), ensure_ascii=False)
        return
    answers = (translation, *translation.alternatives)
    texts = [answer.marked if options["marks"] else answer.text for answer in answers]
    # A remembered translation may be wrapped, but one line in must give one line out.
    texts = [re.sub(r" *[\r\n]\s*", " ", text) for text in texts]
    if not options["explain"] or not translation.source_tokens:
        yield "\t".join(texts)
        return
    from pyfocl.rulebook.derivations import drawn

    for text, answer in zip(texts, answers, strict=True):
        yield f"{text}  [confidence {answer.confidence:.2f}]"
        yield from drawn(answer.derivation)
    yield from translation.notes.get("lines", ())


def _networks(translations: Sequence["Translation"]) -> str:
    graphs = [
        translation.notes["dot"] for translation in translations if "dot" in translation.notes
    ]
    if not graphs:
        hint = "A rulebook learned with --method ga-ilmt makes one for each new sentence."
        raise InputError("--dot: no transition network was used", hint=hint)
    return "\n".join(graphs)


def _notes(translations: Sequence["Translation"]) -> Iterator[str]:
    if partial := sum(bool(translation.gap_positions) for translation in translations):
        yield f"{counted(partial, 'line')} with untranslated words; `pyfocl check` lists them"
    if withheld := sum(translation.withheld for translation in translations):
        yield f"{counted(withheld, 'line')} left empty, below --min-confidence"
