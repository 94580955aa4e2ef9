import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.cli import _translate_concepts as concepts
from pyfocl.formats.languages import is_language
from pyfocl.formats.notations import notation
from pyfocl.formats.table import TITLE_LINES
from pyfocl.model.wording import counted
from pyfocl.rulebook.filling import FILLABLE

if TYPE_CHECKING:
    from pyfocl.model.translation import Translation


@click.command("translate")
@shared.book_argument
@click.argument("file", type=shared.INPUT, default="-")
@shared.source_option
@shared.target_option
@shared.output_option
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

    The empty entries of a PO, XLIFF or table are filled in, and CoNLL-U is translated through
    concepts. With --best, a line holds its alternatives too, separated by tabs.

    \b
    Example:
      pyfocl translate book new.txt --from sv --to fi
    """
    suffix = Path(file).suffix.lower()
    outputs = options["output"], options["dot"]
    shared.refuse_overwriting([], outputs)
    if suffix in FILLABLE:
        _fill(book, file, options)
        return
    text = shared.read_input(file, options["encoding"])
    lines, conceptual = shared.split_lines(text), notation(file, text)
    if suffix == ".txt" and not conceptual and _is_table(lines):
        _fill(book, file, options)
        return
    shared.refuse_overwriting([file], outputs)  # unlike a filled file, the result lacks the source
    if conceptual:
        concepts.translate_text(book, file, text, options)
    else:
        _translate_lines(book, lines, options)


def _is_table(lines: Sequence[str]) -> bool:
    """Is this a spreadsheet's pairs, saved as text? Their header has tabs between its codes."""
    header = next((line for line in lines[:TITLE_LINES] if "\t" in line.strip()), "")
    return bool(header) and sum(is_language(cell.strip('"')) for cell in header.split("\t")) > 1


def _fill(book: Rulebook, file: str, options: dict[str, Any]) -> None:
    if options["explain"] or options["dot"] or options["best"] > 1:
        raise InputError("--explain, --dot and --best are for lines of text, not for this", file)
    output = None if options["output"] == "-" else options["output"]
    if output is None and not options["as_json"] and file.lower().endswith(".xlsx"):
        raise InputError("name the workbook to write with -o", file)
    passed = {name: options[name] for name in ("source", "target", "min_confidence", "encoding")}
    filled = book.fill(file, output, **passed)
    if options["as_json"]:
        shared.print_json(vars(answer) for entry in filled.entries for answer in entry)
    elif output is None:
        sys.stdout.buffer.write(filled.data)
        sys.stdout.flush()
    shared.print_notes([filled])


def _translate_lines(book: Rulebook, texts: Sequence[str], options: dict[str, Any]) -> None:
    found = book.translate_all(
        texts,
        options["source"],
        options["target"],
        best=options["best"],
        explain=options["explain"] or bool(options["dot"]),
        min_confidence=options["min_confidence"],
    )
    lines = (line for translation in found for line in _lines(translation, options))
    shared.write_result("".join(f"{line}\n" for line in lines), options["output"])
    if options["dot"]:
        _write_networks(found, options["dot"])
    shared.print_notes(_notes(found))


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


def _write_networks(translations: Sequence["Translation"], file: str) -> None:
    graphs = [found.notes["dot"] for found in translations if "dot" in found.notes]
    shared.write_result("\n".join(graphs) or "digraph {}\n", file)
    if not graphs:
        reason = "--method ga-ilmt makes a network for each sentence that it does not remember"
        shared.print_notes([f"{file} holds an empty graph: only {reason}"])


def _notes(translations: Sequence["Translation"]) -> Iterator[str]:
    if partial := sum(bool(translation.gap_positions) for translation in translations):
        yield f"{counted(partial, 'line')} with untranslated words; `pyfocl check` lists them"
    if withheld := sum(translation.withheld for translation in translations):
        yield f"{counted(withheld, 'line')} left empty, below --min-confidence"
