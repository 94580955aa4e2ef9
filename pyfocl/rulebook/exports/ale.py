"""Every transfer rule as ALE, which `import` reads back."""

from pyfocl.formats.ale_writer import write_ale
from pyfocl.formats.languages import Direction
from pyfocl.model.errors import InputError
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.exports._answers import left_out
from pyfocl.rulebook.exports._transfer import active_rules, beside_rules, rules_alone
from pyfocl.rulebook.transfer_topic import TRANSFER
from pyfocl.rulebook.translation import transfer_engine

_KNOWLEDGE = {
    "the lexicon": "dictionary(_, _, _, _) ; word_form(_, _, _, _, _) ; sense(_, _, _, _)",
    "selection rules": "clause(selects(_, _, _), _)",
}


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine = transfer_engine(contents)
    source, target = request.settings.source, request.settings.target

    def is_wanted(direction: Direction) -> bool:
        return source in (None, direction[0]) and target in (None, direction[1])

    rules = [rule for rule in active_rules(engine) if any(map(is_wanted, rule.directions()))]
    if not rules:
        raise InputError("the rulebook has no transfer rules to export", contents.place)
    beside = [f"{name} (import beside it)" for name, goal in _KNOWLEDGE.items() if engine.ask(goal)]
    learned = list(filter(is_wanted, TRANSFER.directions(contents)))
    notes = left_out("ALE", beside + beside_rules(engine)) + rules_alone(contents, rules, learned)
    return Export(write_ale(rules), notes)
