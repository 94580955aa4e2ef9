"""What the exports of transfer rules share."""

from collections.abc import Sequence

from pyfocl.engine import Engine
from pyfocl.formats.languages import Direction
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.model.errors import InputError
from pyfocl.model.tokens import Tokens, keys
from pyfocl.model.transfer import Rule
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.exports import Request
from pyfocl.rulebook.exports._answers import changed_answers
from pyfocl.rulebook.topic import rejected_ids
from pyfocl.rulebook.transfer_rules import loaded_rules
from pyfocl.rulebook.transfer_topic import TRANSFER, learned_spacing
from pyfocl.rulebook.translation import open_translator, transfer_engine

SAMPLE = 300  # training sentences on which an export's answers are compared
_BESIDE_RULES = {
    "corrections": "correction(_, _, _, _, _)",
    "the exact memory": "memory(_, _, _, _, _, _, _)",
    "the fluency model": "fluency_model(_, _, _)",
    "guesses at unknown words": "guess_ending(_, _, _, _, _) ; guess_compound(_, _, _, _)",
    "templates cut from stored examples": "template_settings(_, _, _, _)",
}


def active_rules(engine: Engine) -> list[Rule]:
    """The rules that are not rejected; of a learned rule that the user copied, the copy."""
    rejected = rejected_ids(engine)
    rules: dict[str, Rule] = {}
    for rule in loaded_rules(engine):
        if rule.cost is None or rule.id not in rejected:
            rules.setdefault(rule.id, rule)
    return list(rules.values())


def rules_for(request: Request) -> tuple[Direction, list[Rule]]:
    """The direction asked for, or that of the first rule, and the rules for its two languages."""
    contents = request.book.contents()
    rules = active_rules(transfer_engine(contents))
    source, target = request.settings.source, request.settings.target
    known = dict.fromkeys(direction for rule in rules for direction in rule.directions())
    fitting = [(a, b) for a, b in known if source in (None, a) and target in (None, b)]
    if len(set(map(frozenset, fitting))) != 1:
        offered = ", ".join(f"--from {a} --to {b}" for a, b in known)
        cause = (
            "name a direction that has transfer rules" if known else "there are no transfer rules"
        )
        raise InputError(cause, contents.place, hint=offered and f"It has: {offered}.")
    return fitting[0], [rule for rule in rules if set(fitting[0]) <= dict(rule.patterns).keys()]


def beside_rules(engine: Engine) -> list[str]:
    """What else decides this rulebook's translations."""
    return [name for name, goal in _BESIDE_RULES.items() if engine.ask(goal)]


def training_sentences(contents: Contents, direction: Direction) -> list[Tokens]:
    from pyfocl.learn.transfer.sentences import line_spacing, split_text

    texts = list(dict.fromkeys(text for text, _ in TRANSFER.pairs(contents, *direction)))
    spacing = learned_spacing(contents, *direction)
    sample = texts[:: 1 + (len(texts) - 1) // SAMPLE] if texts else []
    return [split_text(text, line_spacing(text, spacing)[0]) for text in sample]


def compared(
    contents: Contents, direction: Direction, sentences: Sequence[Tokens], theirs: Sequence[Tokens]
) -> str:
    """How many answers differ from the rulebook's by more than capitals and spacing."""
    ours = open_translator(contents, *direction).translate(sentences) if sentences else []
    noun = "sampled training sentence"
    return changed_answers([keys(t.tokens) for t in ours], list(map(keys, theirs)), noun)


def rules_alone(
    contents: Contents, rules: Sequence[Rule], directions: Sequence[Direction]
) -> list[str]:
    """For each direction, how answers change with nothing but these rules and the lexicon."""
    from pyfocl.learn.transfer.translator import Translator

    engine, notes = contents.new_engine(), []
    engine.load("".join(map(rule_clause, rules)), "exported rules")
    for direction in directions:
        sentences = training_sentences(contents, direction)
        theirs = [t.tokens for t in Translator(engine, *direction).translate(sentences)]
        change = compared(contents, direction, sentences, theirs)
        place = f" (from {' to '.join(direction)}, running only the exported rules in pyfocl)."
        notes.append(change.removesuffix(".") + place if sentences else change)
    return notes
