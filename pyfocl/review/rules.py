"""The list of rules, the editor, and the record of decisions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from flask import Blueprint, Response, jsonify, render_template, request, url_for

from pyfocl.model.errors import InputError
from pyfocl.review.session import book, done
from pyfocl.rulebook.catalogue import ListedRule
from pyfocl.rulebook.evidence import Example

pages = Blueprint("rules", __name__)
PAGE = 50
_FILTERS = ("search", "kind", "status", "order", "category")


@pages.get("/")
def listing() -> str:
    filters: dict[str, Any] = {
        name: request.args[name] for name in _FILTERS if request.args.get(name)
    }
    total = book().rules(**filters, limit=0).total
    last = max(1, -(-total // PAGE))
    page = min(max(1, request.args.get("page", 1, int)), last)
    found = book().rules(**filters, offset=(page - 1) * PAGE, limit=PAGE).rules
    rule = None if "new" in request.args else _chosen(found)

    def link(**changes: Any) -> str:
        return url_for(".listing", **{**filters, "page": page if page > 1 else None, **changes})

    return render_template(
        "rules.html",
        filters=filters,
        found=found,
        total=total,
        page=page,
        last=last,
        link=link,
        rule=rule,
        following=_following(found, rule),
        evidence=rule and book().evidence(rule.id),
        decided=rule and any(made.subject == rule.id for made in book().decisions()),
    )


def _chosen(found: list[ListedRule]) -> ListedRule | None:
    """The rule that the address names; the first if that one has gone, as by relearning."""
    try:
        return book().rule(request.args["id"])
    except (KeyError, InputError):
        return found[0] if found else None


def _following(found: list[ListedRule], rule: ListedRule | None) -> str | None:
    """Where to go on from a decision."""
    ids = [each.id for each in found]
    if rule is None or rule.id not in ids or len(ids) == 1:
        return None
    at = ids.index(rule.id)
    return ids[at + 1] if at + 1 < len(ids) else ids[at - 1]


def differences(before: str, after: str) -> Iterator[tuple[str, str, str]]:
    """Stretches of text that stay, go and come.

    >>> list(differences("one red hat", "one blue hat"))
    [('one ', '', ''), ('', 'red', 'blue'), (' hat', '', '')]
    """
    old, new = (re.split(r"(\s+|[.,;:!?\u3000-\u9fff])", text) for text in (before, after))
    for kind, *ends in SequenceMatcher(str.isspace, old, new, autojunk=False).get_opcodes():
        gone, come = "".join(old[ends[0] : ends[1]]), "".join(new[ends[2] : ends[3]])
        yield (gone, "", "") if kind == "equal" else ("", gone, come)


def tally(examples: Iterable[Example]) -> list[tuple[Example, int]]:
    """Each example once, with how often it is stored; the commonest first."""
    return Counter(examples).most_common()


@pages.post("/accept")
def accept() -> Response:
    """An accepted rule outranks the others, so it can break what they got right: ask first."""
    id = request.form["id"]
    if "sure" not in request.form and (effect := book().preview("accept", id)).broken:
        html = render_template("confirm.html", effect=effect)
        return jsonify(message=f"Not accepted yet. {effect}", html=html)
    return done(book().accept(id, was=request.form["was"]))


@pages.post("/reject")
def reject() -> Response:
    return done(book().reject(request.form["id"], was=request.form["was"]))


@pages.post("/check")
def check() -> Response:
    return jsonify(wording=book().check_rule(request.form.get("id"), request.form["text"]))


@pages.post("/preview")
def preview() -> Response:
    form = request.form
    effect = book().preview(form["change"], form.get("id"), form.get("text", ""))
    return jsonify(message=str(effect), html=render_template("effect.html", effect=effect))


@pages.post("/save")
def save() -> Response:
    form = request.form
    if "id" in form:
        made = book().edit(form["id"], form["text"], was=form["was"])
        return jsonify(message=str(made), rule=made.subject)
    made = book().add_rule(form["text"])
    return done(made, url_for(".listing", status="written", id=made.subject))


@pages.get("/decisions")
def decisions() -> str:
    return render_template("decisions.html", decisions=book().decisions()[::-1])


@pages.post("/undo")
def undo() -> Response:
    made = book().undo(request.form.get("subject"))
    renamed = made.action == "rename" and "hierarchy" in request.form.get("from", "")
    go = url_for("hierarchy.tree", name=made.rule) if renamed else None
    return jsonify(message=f"Undone. {made}", go=go, rule=made.subject)


@pages.post("/learn")
def learn() -> Response:
    return done(book().learn())
