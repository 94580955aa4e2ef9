"""Taking in the user's own knowledge, and checking it before it is kept."""

from collections.abc import Sequence
from itertools import pairwise

from pyfocl.formats.prolog import compound, facts, knowledge_facts
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import find_cycle
from pyfocl.model.wording import counted
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.foreign_rules import own_rules
from pyfocl.rulebook.inputs import KNOWLEDGE_KINDS, RULE_KINDS, Input
from pyfocl.rulebook.topic import Summary

_NOUNS = {
    "is_a": ("is-a link",),
    "sense": ("sense",),
    "word_form": ("word form",),
    "dictionary": ("dictionary entry", "dictionary entries"),
}


def add_knowledge(draft: Draft, inputs: Sequence[Input]) -> Summary:
    """Tables become facts in knowledge/; rule files join the user's own."""
    summary, rule_files = Summary(), {}
    for item in inputs:
        if item.kind in (*KNOWLEDGE_KINDS, "conllu"):
            summary.lines += _add_facts(draft, item)
        elif item.kind in (*RULE_KINDS.values(), "lrx"):
            text, notes = own_rules(item)
            name = draft.store(item, "", ".ale" if item.kind == "ale" else ".pl", text)
            rule_files[draft.contents.label(name)] = item.name
            summary.lines += [f"{item.name}: kept as {draft.contents.label(name)}", *notes]
        else:
            hint = "`pyfocl learn` takes examples; a dictionary goes after --dictionary."
            raise InputError("this holds examples, not knowledge", item.name, hint=hint)
    if rule_files:
        _check_rules(draft.contents, rule_files)
    _refuse_cycle(draft.contents, inputs)
    return summary


def _add_facts(draft: Draft, item: Input) -> list[str]:
    knowledge = item.knowledge
    draft.store(item, "knowledge/", ".pl", knowledge_facts(knowledge), knowledge)
    sizes = {name: len(rows) for name, rows in vars(knowledge).items() if rows}
    held = ", ".join(counted(size, *_NOUNS[name]) for name, size in sizes.items())
    lines = [*item.notes, f"{item.name}: {held or 'no entries'}"]
    if item.kind == "freedict" and knowledge.dictionary:
        # Or each of its thousands of words would count as a term that overrides the examples.
        _, first, _, second = knowledge.dictionary[0]
        stated = facts("general_dictionary", [(first, second), (second, first)])
        name = draft.contents.label(draft.store(item, "", ".pl", stated))
        lines.append(
            f"  Dictionaries of {first} and {second} are now a last resort; {name} says so."
        )
    return lines


def _check_rules(contents: Contents, originals: dict[str, str]) -> None:
    """Load everything, blaming the user's file rather than the copy that is not kept."""
    try:
        engine = contents.engine(*contents.topics)
        for topic in contents.topics:
            topic.check_imported(contents, engine)
    except InputError as error:
        if str(error.file) in originals:
            original = originals[str(error.file)]
            error.args = (str(error).replace(str(error.file), original, 1),)
            error.file = original
        raise


def _refuse_cycle(contents: Contents, inputs: Sequence[Input]) -> None:
    linked = any(item.kind in KNOWLEDGE_KINDS and item.knowledge.is_a for item in inputs)
    if not linked and not contents.names("*.pl"):
        return  # nothing can have added a link, and listing a wordnet's takes seconds
    if cycle := find_cycle(contents.knowledge.is_a):
        cause = f"the hierarchy has a cycle: {' -> '.join(cycle)}"
        raise InputError(cause, *_place_of(set(pairwise(cycle)), contents, inputs))


def _place_of(
    links: set[tuple[str, str]], contents: Contents, inputs: Sequence[Input]
) -> tuple[str | None, int | None]:
    """Where the last of these links was stated."""
    for table in (item.table for item in reversed(inputs) if item.kind == "hierarchy"):
        rows = zip(table.column("category"), table.column("parent"), table.lines, strict=True)
        if lines := [line for category, parent, line in rows if (category, parent) in links]:
            return table.name, lines[-1]
    engine = contents.new_engine()
    for link in sorted(links):
        stated = f"clause({compound('is_a', *link).text}, true, Ref)"
        if place := engine.ask(f"{stated}, clause_origin(Ref, F, L, _, _), Result = [F, L]"):
            return place[0], place[1]
    return None, None
