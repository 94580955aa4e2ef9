from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.formats.beads import beads_json, doubtful_text, pairs_text
from pyfocl.formats.languages import short_code
from pyfocl.formats.text import read_text, write_atomically
from pyfocl.model.beads import MIN_SCORE, Bead
from pyfocl.model.wording import counted
from pyfocl.rulebook.aligning import align


@click.command("align")
@click.argument(
    "documents", nargs=-1, required=True, type=shared.FILE, metavar="SRC TGT [SRC TGT ...]"
)
@click.option("--from", "source", required=True, metavar="L", help="The source language.")
@click.option("--to", "target", required=True, metavar="L", help="The target language.")
@click.option("--presplit", is_flag=True, help="Each line is one sentence.")
@click.option("--abbreviation", multiple=True, metavar="WORD", help="Its dot ends no sentence.")
@click.option("--abbreviations", type=shared.FILE, help="A file of such words.")
@shared.dictionary_option
@click.option(
    "--book",
    type=click.Path(file_okay=False),
    is_eager=True,
    callback=lambda _, __, path: Rulebook(path) if path else None,
    help="Use this rulebook's lexicon.",
)
@click.option("--method", type=click.Choice(["default", "webtran"]), help="How to score a pair.")
@click.option(
    "--min-score",
    type=click.FloatRange(0, 1),
    default=MIN_SCORE,
    show_default=True,
    help="Pairs that score less are set aside.",
)
@click.option("-o", "--output", type=shared.OUTPUT, help="Write the pairs here.")
@click.option(
    "--doubtful", type=shared.OUTPUT, help="Write what is set aside here, not beside the output."
)
@shared.encoding_option
@shared.json_option
def command(
    documents: tuple[str, ...],
    abbreviation: tuple[str, ...],
    abbreviations: str | None,
    min_score: float,
    output: str | None,
    doubtful: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Find the sentence pairs in documents and their translations.

    Pairs with a low score and untranslated sentences are set aside for review: in NAME.doubtful.tsv
    beside the output file, or else on standard error. --json gives them all, in order.

    \b
    Example:
      pyfocl align catalogue.sv.txt catalogue.fi.txt --from sv --to fi -o pairs.tsv
    """
    listed = read_text(abbreviations, options["encoding"]).split() if abbreviations else []
    if output and output != "-" and not as_json:
        doubtful = doubtful or _beside(Path(output))
    inputs = [*documents, *options["dictionary"], *filter(None, [abbreviations])]
    shared.refuse_overwriting(inputs, [output, doubtful])
    languages = short_code(options["source"]), short_code(options["target"])
    if not as_json:
        pairs_text([], *languages, output or "")  # refuses an unknown format before the work
    doubtful_text([], *languages, doubtful or "")
    beads = align(*documents, abbreviations=[*abbreviation, *listed], **options)
    sure = [bead for bead in beads if bead.is_sure(min_score)]
    rest = [bead for bead in beads if not bead.is_sure(min_score)]
    text = beads_json(beads) if as_json else pairs_text(sure, *languages, output or "")
    shared.write_result(text, output)
    if doubtful and (rest or Path(doubtful).exists()):
        _set_aside(Path(doubtful), doubtful_text(rest, *languages, doubtful))
    elif rest and not as_json:
        shared.print_notes(["Set aside:", doubtful_text(rest, *languages).rstrip("\n")])
    shared.print_notes([_summary(len(sure), rest, doubtful)])


def _beside(output: Path) -> str | None:
    from pyfocl.rulebook.queues import doubtful_beside

    if output.is_relative_to("/dev") and not output.suffix:
        return None
    return str(doubtful_beside(output))


def _set_aside(path: Path, text: str) -> None:
    """People mend this file by hand, so a different one that is there is kept."""
    if path.is_file() and (old := path.read_bytes()) != text.encode():
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        backup = next(name for name in names if not name.exists())
        write_atomically(backup, old)
        shared.print_notes([f"kept the earlier {path.name} as {backup.name}"])
    write_atomically(path, text)


def _summary(sure: int, rest: Sequence[Bead], place: str | None) -> str:
    pairs = sum(bool(bead.source and bead.target) for bead in rest)
    alone = counted(len(rest) - pairs, "untranslated sentence")
    aside = f"; {counted(pairs, 'doubtful pair')} and {alone}" + (f" in {place}" if place else "")
    return counted(sure, "sentence pair") + (aside if rest else "")
