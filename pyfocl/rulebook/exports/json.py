"""Selection and transfer rules as JSON, each kind in order of precedence."""

import json
from typing import Any

from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Element, Head, Rule, Word
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.exports._answers import changed_answers, left_out
from pyfocl.rulebook.exports._transfer import active_rules, beside_rules, rules_alone
from pyfocl.rulebook.selection_rules import StoredSelection, row_answers, stored_rules
from pyfocl.rulebook.selection_topic import SELECTION
from pyfocl.rulebook.transfer_topic import TRANSFER
from pyfocl.rulebook.translation import transfer_engine


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine = transfer_engine(contents)
    selection, transfer = stored_rules(engine), active_rules(engine)
    if not selection and not transfer:
        raise InputError("the rulebook has no rules to export", contents.place)
    rules = {"selection": map(_selection, selection), "transfer": map(_transfer, transfer)}
    lists = (
        f'"{kind}": [\n' + ",\n".join(json.dumps(rule, ensure_ascii=False) for rule in own) + "\n]"
        for kind, own in rules.items()
    )
    notes = ["The categories and words that the rules name stay in the rulebook."]
    if engine.ask("head_votes(_, _)"):
        rows = SELECTION.examples(contents)
        defaults = {own.rule.head: own.rule.target for own in reversed(selection) if own.default}
        decided = zip(rows.heads, row_answers(engine, "row_rule", rows), strict=True)
        theirs = [found[2] if found else defaults.get(head) for head, found in decided]
        notes += left_out("JSON", ["back-off to similar examples"])
        ours = row_answers(engine, "row_target", rows)
        notes.append(changed_answers(ours, theirs, "training example"))
    if transfer and (losses := beside_rules(engine)):
        notes += [
            *left_out("JSON", losses),
            *rules_alone(contents, transfer, TRANSFER.directions(contents)),
        ]
    return Export("{" + ",\n".join(lists) + "}\n", notes)


def _selection(stored: StoredSelection) -> dict[str, Any]:
    fields = vars(stored.rule) | {"conditions": list(map(vars, stored.rule.conditions))}
    more = {"default": stored.default, "learned": stored.learned}
    return fields | more | ({} if stored.plain else {"prolog": stored.text})


def _transfer(rule: Rule) -> dict[str, Any]:
    patterns = {language: list(map(_element, pattern)) for language, pattern in rule.patterns}
    fields = {name: getattr(rule, name) for name in ("source", "cost", "count", "right", "widest")}
    guards = [guard._asdict() for guard in rule.guards]
    return {"id": rule.id, "patterns": patterns, "guards": guards, **fields}


def _element(element: Element) -> str | dict[str, Any]:
    if isinstance(element, str):
        return element
    if isinstance(element, Head):
        return {"token": element.token, "head": True}
    return {"slot": "word" if isinstance(element, Word) else "span", **element._asdict()}
