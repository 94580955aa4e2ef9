"""The queues: doubtful pairs, word classes, proposed changes and uncovered text."""

from collections.abc import Iterable
from functools import lru_cache

from flask import Blueprint, Response, render_template, request, url_for

from pyfocl.formats.ale_writer import rule_text
from pyfocl.model.errors import InputError
from pyfocl.model.suggestions import Suggestion
from pyfocl.model.tokens import tokenise
from pyfocl.model.transfer import Rule
from pyfocl.review.session import book, direction, done, session
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.checking import Uncovered
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.queues import DoubtfulPair
from pyfocl.rulebook.reviewing import Item

pages = Blueprint("queues", __name__, url_prefix="/queues")
SHOWN = 50


@pages.get("/pairs")
def pairs() -> str:
    return render_template("queue_pairs.html", items=_pairs(), most=SHOWN)


@pages.post("/pairs")
def decide_pair() -> Response:
    pair, form = _named(_pairs()), request.form
    if "dismiss" in form:
        return done(book().dismiss(pair))
    made = book().accept_pair(pair, form["source"], form["target"])
    return done(f"{made}. It counts from the next learning.")


def _pairs() -> list[DoubtfulPair]:
    return book().doubtful_pairs(*session().doubtful, encoding=session().encoding)


@pages.get("/classes")
def classes() -> str:
    ways, way = direction()
    items, text = _suggestions(), session().text
    return render_template(
        "queue_classes.html", ways=ways, way=way, text=text, items=items, most=SHOWN
    )


@pages.post("/classes")
def decide_class() -> Response:
    return done(book().decide_class(_named(_suggestions()), accepted="dismiss" not in request.form))


def _suggestions() -> list[Suggestion]:
    way = direction()[1]
    return _classified(book(), book().contents(), session().text, way) if way else []


@lru_cache(maxsize=1)
def _classified(book: Rulebook, _: Contents, text: str, way: tuple[str, str]) -> list[Suggestion]:
    return book.classify(text.split("\n") if text else None, *way)


@pages.get("/changes")
def changes() -> str:
    return render_template("queue_changes.html", items=book().proposed_changes(), most=SHOWN)


@pages.post("/changes")
def decide_change() -> Response:
    change = _named(book().proposed_changes())
    return done(
        book().dismiss(change) if "dismiss" in request.form else book().accept_change(change)
    )


@pages.get("/uncovered")
def uncovered() -> str:
    (ways, way), text = direction(), session().text
    return render_template(
        "queue_uncovered.html",
        ways=ways,
        way=way,
        text=text,
        lines=text.split("\n"),
        items=_uncovered(book(), book().contents(), text, way) if text and way else [],
        draft=lambda item: way and _draft(item, way),
        most=SHOWN,
    )


@lru_cache(maxsize=1)
def _uncovered(book: Rulebook, _: Contents, text: str, way: tuple[str, str]) -> list[Uncovered]:
    return book.check(text, *way)


def _draft(item: Uncovered, way: tuple[str, str]) -> str:
    """A rule that lacks only its translation."""
    tokens = tokenise(item.text)
    return rule_text(Rule(((way[0], tokens), (way[1], ())), ".".join([*way, *tokens[:4]]))).strip()


@pages.post("/text")
def set_text() -> Response:
    session().set_text(request.form["text"])
    page = ".classes" if request.form["queue"] == "classes" else ".uncovered"
    return done("The text has been read.", url_for(page, way=request.form.get("way")))


def _named(items: Iterable[Item]) -> Item:
    for item in items:
        if item.id == request.form["id"]:
            return item
    raise InputError("this is no longer in the queue; reload the page")
