from typing import TYPE_CHECKING, Any

import click

from pyfocl import Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.model.errors import require
from pyfocl.model.wording import counted

if TYPE_CHECKING:
    from pyfocl.rulebook.effects import Effect

_STATUSES = ["learned", "accepted", "edited", "written", "rejected"]
_FILTERS = ("search", "kind", "status", "order", "limit")
_LATEST = ""
_BROKEN_SHOWN = 5


@click.command("review")
@shared.book_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Else a free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option("--doubtful", type=shared.FILE, multiple=True, help="Pairs that `align` set aside.")
@click.option("--text", type=shared.FILE, help="A text whose uncovered words the page lists.")
@click.option("--list", "listing", is_flag=True, help="List rules: id, status, right/examples.")
@click.option("--search", metavar="WORDS", help="List only rules with these words.")
@click.option("--kind", type=click.Choice(["selection", "transfer"]), help="List only these.")
@click.option("--status", type=click.Choice(_STATUSES), help="List only these.")
@click.option(
    "--sort",
    "order",
    type=click.Choice(["doubt", "uses", "errors", "file"]),
    help="By default, much used and uncertain rules come first.",
)
@click.option("--limit", type=click.IntRange(0), metavar="N", help="List at most so many.")
@click.option("--show", metavar="ID", help="A rule, with the examples for and against it.")
@click.option("--accept", multiple=True, metavar="ID", help="Make a learned rule your own.")
@click.option("--reject", multiple=True, metavar="ID", help="Turn a rule off for good.")
@click.option("--edit", nargs=2, metavar="ID RULE", help="Put another rule in its place.")
@click.option("--add", metavar="RULE", help="Add a rule of your own.")
@click.option("--rename", nargs=2, metavar="OLD NEW", help="Name an invented category.")
@click.option(
    "--undo",
    is_flag=False,
    flag_value=_LATEST,
    metavar="[ID]",
    help="Take back the latest decision, or the latest about ID.",
)
@click.option("--dry-run", is_flag=True, help="Show what would be mended or broken; save nothing.")
@shared.encoding_option
@shared.json_option
def command(book: Rulebook, as_json: bool, dry_run: bool, **given: Any) -> None:
    """Review BOOK's rules in a web page, or make the same decisions without it.

    \b
    Examples:
      pyfocl review book
      pyfocl review book --list --search skirt
      pyfocl review book --reject r1f2e3d4c5b6a79
    """
    changes = [(action, id, "") for action in ("accept", "reject") for id in given[action]]
    changes += [("edit", given["edit"][0], given["edit"][1])] if given["edit"] else []
    changes += [("edit", None, given["add"])] if given["add"] is not None else []
    filters = {name: given[name] for name in _FILTERS if given[name] is not None}
    filtered = given["listing"] or filters
    others = given["rename"] or given["undo"] is not None
    if dry_run and (others or not changes):
        raise click.UsageError("--dry-run goes with --accept, --reject, --edit or --add")
    if not (changes or others or filtered or given["show"] or as_json):
        _serve(book, given)
        return
    if given["undo"] is not None:
        shared.print_notes([f"Undone. {book.undo(given['undo'] or None)}"])
    _decide(book, changes, dry_run, as_json)
    if given["rename"]:
        book.rename_category(*given["rename"])
        shared.print_notes(book.decisions()[-1:])
    if given["show"]:
        _show(book, given["show"], as_json)
    elif filtered or not (changes or others):
        _list(book, filters, as_json)


def _decide(
    book: Rulebook, changes: list[tuple[str, Any, str]], dry_run: bool, as_json: bool
) -> None:
    for action, id, text in changes:  # so that a slip in the last does not leave the job half done
        if action == "edit":
            book.check_rule(id, text)
        elif book.rule(id).status != f"{action}ed":
            book.check_decision(action, id)
    for action, id, text in changes:
        if id is not None and action != "edit" and book.rule(id).status == f"{action}ed":
            shared.print_notes([f"Rule {id} is {action}ed already."])
            continue
        effect = book.preview(action, id, text)
        shared.print_notes([effect, *effect.warnings])
        if dry_run:
            _print_effect(effect, as_json)
        elif not _is_wanted(effect):
            shared.print_notes(["Left as it was."])
        elif action == "edit":
            shared.print_notes([book.add_rule(text) if id is None else book.edit(id, text)])
        else:
            shared.print_notes([book.accept(id) if action == "accept" else book.reject(id)])


def _is_wanted(effect: "Effect") -> bool:
    """Show the harm before it is done. A script cannot be asked; it has --dry-run and --undo."""
    shown = effect.broken[:_BROKEN_SHOWN]
    shared.print_notes(f"  {e.source}: {e.before} -> {e.after}" for e in shown)
    return not (shown and shared.at_terminal()) or click.confirm("Save it anyway?", err=True)


def _print_effect(effect: "Effect", as_json: bool) -> None:
    rows = [
        {"effect": kind, "source": example.source, "before": example.before, "after": example.after}
        for kind in ("mended", "broken", "changed")
        for example in getattr(effect, kind)
    ]
    if as_json:
        shared.print_json(rows)
    else:
        shared.print_lines("\t".join(row.values()) for row in rows)


def _list(book: Rulebook, filters: dict[str, Any], as_json: bool) -> None:
    found = book.rules(**filters)
    if as_json:
        shared.print_json(rule.as_json() for rule in found)
    else:
        shared.print_lines(found)
    some = f"{len(found.rules):,} of " * (len(found.rules) < found.total)
    shared.print_notes([some + counted(found.total, "rule")])


def _show(book: Rulebook, id: str, as_json: bool) -> None:
    rule, evidence = book.rule(id), book.evidence(id)
    sides = {"for": evidence.supporting, "against": evidence.opposing}
    if as_json:
        pairs = {side: [example[:2] for example in own] for side, own in sides.items()}
        shared.print_json([rule.as_json() | pairs])
        return
    shared.print_lines([rule, rule.text])
    shared.print_lines("\t".join([side, *e[:2]]) for side, own in sides.items() for e in own)
    if evidence.untested:
        shared.print_notes([f"It was not tested on {counted(evidence.untested, 'longer pair')}."])


def _serve(book: Rulebook, given: dict[str, Any]) -> None:
    import webbrowser

    require("flask", "review")
    from pyfocl.review import Server

    server = Server(book, given["port"], given["doubtful"], given["text"], given["encoding"])
    shared.print_lines([server.address])
    shared.print_notes(["Press Ctrl-C to stop."])
    server.run(None if given["no_browser"] else webbrowser.open)
