"""Every transfer rule as ALE, which `import` reads back."""

from pyfocl.formats.ale_writer import write_ale
from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Rule
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.transfer_rules import loaded_rules
from pyfocl.rulebook.translation import transfer_engine

_LEFT_OUT = {
    "the lexicon": "dictionary(_, _, _, _) ; word_form(_, _, _, _, _) ; sense(_, _, _, _)",
    "selection rules": "clause(selects(_, _, _), _)",
    "corrections": "correction(_, _, _, _, _)",
    "the exact memory": "memory(_, _, _, _, _, _, _)",
    "the fluency model": "fluency_model(_, _, _)",
}


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine, settings = transfer_engine(contents), request.settings
    rejected = set(engine.findall("Id", "rejected_rule(Id)"))
    rules: dict[str, Rule] = {}
    for rule in loaded_rules(engine):
        wanted = any(
            settings.source in (None, source) and settings.target in (None, target)
            for source, target in rule.directions()
        )
        if wanted and (rule.cost is None or rule.id not in rejected):
            rules.setdefault(rule.id, rule)  # the user's copy of a learned rule comes first
    if not rules:
        raise InputError("the rulebook has no transfer rules to export", contents.place)
    missing = ", ".join(name for name, goal in _LEFT_OUT.items() if engine.ask(goal))
    note = f"ALE holds only rules. Answers may differ without what it leaves out: {missing}."
    return Export(write_ale(rules.values()), [note] if missing else [])
