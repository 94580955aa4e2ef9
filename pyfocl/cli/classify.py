from collections.abc import Iterator
from typing import Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.model.suggestions import MIN_SCORE, Suggestion
from pyfocl.model.wording import counted

WITNESSES_SHOWN = 3


@click.command("classify")
@shared.book_argument
@click.argument("text", required=False, type=shared.FILE)
@shared.source_option
@shared.target_option
@click.option(
    "--min-score",
    type=click.FloatRange(0),
    default=MIN_SCORE,
    show_default=True,
    help="The least votes for each class proposed for a word.",
)
@click.option("--accept", multiple=True, metavar="ID", help="Give a word its suggested class.")
@click.option("--reject", multiple=True, metavar="ID", help="Never suggest this again.")
@shared.encoding_option
@shared.json_option
def command(
    book: Rulebook, accept: tuple[str, ...], reject: tuple[str, ...], as_json: bool, **options: Any
) -> None:
    """Suggest classes for the words in TEXT, or in the stored pairs, that have none.

    \b
    Example:
      pyfocl classify book new.txt --from sv --to fi
      pyfocl classify book --accept sv:kappa=garment
    """
    for decide, ids, done in (
        (book.accept_class, accept, "accepted"),
        (book.reject_class, reject, "rejected"),
    ):
        if ids:
            decide(*ids)
            shared.print_notes([f"{done} {counted(len(ids), 'class', 'classes')}"])
    if accept or reject:
        return
    found = book.classify(**options)
    if as_json:
        shared.print_json(map(_plain, found))
    else:
        shared.print_lines(line for suggestion in found for line in _described(suggestion))
    shared.print_notes([counted(len(found), "suggestion")])


def _plain(suggestion: Suggestion) -> dict[str, Any]:
    evidence = [witness._asdict() for witness in suggestion.evidence]
    return {"id": suggestion.id, **suggestion._asdict(), "evidence": evidence}


def _described(suggestion: Suggestion) -> Iterator[str]:
    yield f"{suggestion.id}  score {suggestion.score:.1f}, {counted(suggestion.votes, 'vote')}"
    for witness in suggestion.evidence[:WITNESSES_SHOWN]:
        yield f"    {witness.text}  [{witness.rule}]"
