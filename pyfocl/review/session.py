"""What one run of the page works on, and what its parts share."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response, g, jsonify, request

from pyfocl.formats.text import StrPath, clean
from pyfocl.model.errors import InputError
from pyfocl.rulebook import Rulebook

MAX_LINES = 2000  # of a text to be checked while someone waits


@dataclass
class Session:
    book: Rulebook
    doubtful: Sequence[StrPath] = ()
    encoding: str | None = None
    text: str = ""  # whose uncovered words make a queue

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
    """The rulebook's directions, and the one that the request names or else the first."""
    ways = book().directions()
    named = (way for way in ways if " ".join(way) == request.values.get("way"))
    return ways, next(named, ways[0] if ways else None)


def done(message: object, go: str | None = None) -> Response:
    """Tell the page's script what to announce, and where to go if not to the same page."""
    return jsonify(message=str(message), go=go)
