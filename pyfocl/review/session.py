"""What one run of the page works on, and what its parts share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from flask import Response, g, jsonify, request

from pyfocl.formats.text import StrPath, clean
from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Rule
from pyfocl.rulebook import Rulebook

MAX_LINES = 2000  # of a text to be checked while someone waits


@dataclass
class Session:
    book: Rulebook
    doubtful: Sequence[StrPath] = ()
    encoding: str | None = None
    text: str = ""  # whose uncovered words make a queue
    way: tuple[str, str] | None = None  # the direction that was last asked for

    def set_text(self, text: str) -> None:
        text = clean(text).replace("\r\n", "\n").rstrip()
        if text.count("\n") >= MAX_LINES:
            hint = "`pyfocl check BOOK TEXT` takes a text of any length."
            raise InputError(f"the page checks at most {MAX_LINES:,} lines", hint=hint)
        self.text = text


def session() -> Session:
    current: Session = g.session
    return current


def book() -> Rulebook:
    return session().book


def direction() -> tuple[list[tuple[str, str]], tuple[str, str] | None]:
    """The rulebook's directions, and the one last named; at first, that of its first rule."""
    ways, current = book().directions(), session()
    current.way = next((w for w in ways if " ".join(w) == request.values.get("way")), current.way)
    if current.way not in ways:
        first = book().rules(kind="transfer", limit=1)
        own = (
            way for each in first if isinstance(each.rule, Rule) for way in each.rule.directions()
        )
        current.way = next(chain(own, ways), None)
    return ways, current.way


def done(message: object, go: str | None = None) -> Response:
    """Tell the page's script what to announce, and where to go if not to the same page."""
    return jsonify(message=str(message), go=go)
