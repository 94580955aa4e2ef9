"""What accepting, rejecting or editing a rule means for the user's files and for the engine."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyfocl.formats.ale import parse_ale, read_ale
from pyfocl.formats.ale_writer import rule_text
from pyfocl.formats.prolog import atom, comment, fact
from pyfocl.formats.selection_clauses import clause_text
from pyfocl.formats.text import clean
from pyfocl.learn.transfer.translator import Translator
from pyfocl.model.errors import InputError
from pyfocl.model.selection import SelectionRule
from pyfocl.model.transfer import Rule
from pyfocl.model.wording import counted
from pyfocl.rulebook.catalogue import Catalogue, ListedRule
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.decisions import ACCEPTED_ALE, ACCEPTED_PROLOG, REJECTED, Decision, Patch
from pyfocl.rulebook.grammars import KnownRestrictions
from pyfocl.rulebook.rule_sources import has_wording, lines_around, parse_clause, written_id
from pyfocl.rulebook.rule_wording import parse_selection, wording
from pyfocl.rulebook.translation import transfer_engine

MAX_RULE = 20_000  # characters
_LEARNED_ID = re.compile("r[0-9a-f]{14}")
_SMALL_GRAMMAR = 100_000  # bytes of ALE that are quicker to read again than a whole rulebook


class Change(NamedTuple):
    """A decision that has not been saved, with the rule that it takes out and the one it adds."""

    decision: Decision
    old: Rule | SelectionRule | None
    new: Rule | SelectionRule | None


def accepting(listed: ListedRule) -> Change:
    """A copy with the user's precedence, which no relearning touches."""
    if listed.status != "learned":
        standing = "your own" if listed.status == "written" else listed.status
        raise InputError(f"rule {listed.id} is {standing} already")
    name, rule = f"accepted.{listed.id}", listed.rule
    if isinstance(rule, Rule):
        rule = replace(rule, name=name, cost=None, synthetic=False)
        patch = Patch(ACCEPTED_ALE, rule_text(rule))
    else:
        patch = Patch(ACCEPTED_PROLOG, f"{_accepted_label(listed)}{listed.text}\n")
    return Change(Decision("accept", listed.id, listed.wording, (patch,)), None, rule)


def _accepted_label(listed: ListedRule) -> str:
    return f"% accepted.{listed.id}\n% {listed.examples} examples, {listed.right} right\n"


def rejecting(catalogue: Catalogue, listed: ListedRule) -> Change:
    """A learned rule is named in rejected.pl. The user's own becomes a comment."""
    patches = []
    if listed.status != "learned":
        mark = "#" if listed.kind == "transfer" else "%"
        for copy in catalogue.copies(listed):
            lines = ("rejected:", *copy.text.split("\n"))
            patches.append(_in_place(copy, "".join(f"{mark} {line}\n" for line in lines)))
    if listed.status in ("learned", "accepted") or _may_have_twin(listed):
        patches.append(_rejection(listed))
    kept = listed.editable if listed.kind == "transfer" else listed.text
    decision = Decision("reject", listed.id, listed.wording, tuple(patches), kept)
    return Change(decision, listed.rule, None)


def editing(catalogue: Catalogue, listed: ListedRule | None, text: str) -> Change:
    """Put a text in a rule's place or, without a rule, add it."""
    text = clean(text.replace("\r\n", "\n").replace("\r", "\n")).strip()
    if len(text) > MAX_RULE or "\0" in text:
        raise InputError(f"a rule is plain text of at most {counted(MAX_RULE, 'character')}")
    is_transfer = listed.kind == "transfer" if listed else text.startswith(("[", "#"))
    read = _transfer_edit if is_transfer else _selection_edit
    rule, text, summary = read(catalogue, listed, text)
    file = ACCEPTED_ALE if is_transfer else ACCEPTED_PROLOG
    if listed is None:
        decision = Decision("add", rule.id, summary, (Patch(file, text + "\n"),))
        return Change(decision, None, rule)
    patches = tuple(_replacing(listed, file, text))
    subject = rule.id if listed.status == "written" else listed.id  # its id may change with it
    return Change(Decision("edit", subject, summary, patches), listed.rule, rule)


def _replacing(listed: ListedRule, file: str, text: str) -> Iterator[Patch]:
    if listed.status != "learned":
        yield _in_place(listed, text)
    else:
        label = f"% edited.{listed.id}\n" * (listed.kind == "selection")
        yield Patch(file, f"{label}{text}\n")
    if listed.status == "accepted" and isinstance(listed.rule, SelectionRule):
        yield Patch(listed.file, f"% edited.{listed.id}\n", _accepted_label(listed))
    if listed.status in ("learned", "accepted"):
        yield _rejection(listed)


def _transfer_edit(
    catalogue: Catalogue, listed: ListedRule | None, text: str
) -> tuple[Rule, str, str]:
    known = KnownRestrictions(transfer_engine(catalogue.contents))
    found = read_ale(text, "rule", known)
    if len(found) != 1:
        raise InputError("write exactly one rule here")
    rule = found[0].rule
    if listed and listed.status != "written":
        rule = replace(rule, name=f"edited.{listed.id}", cost=None, count=0, right=0)
        text = rule_text(rule).rstrip()
        read_ale(text, "rule", known)  # only now that it has no cost are its restrictions checked
    elif rule.id in catalogue.entries and not (listed and listed.id == rule.id):
        raise InputError(f"the name {rule.id} is already used", hint="Give it a name of its own.")
    # A comment at its end must not swallow a rule that follows on the same line.
    return rule, text + "\n" * ("#" in text.rsplit("\n", 1)[-1]), wording(rule)


def _selection_edit(
    catalogue: Catalogue, listed: ListedRule | None, text: str
) -> tuple[SelectionRule, str, str]:
    if not re.match(r"%|selects\(", text):
        text = clause_text(parse_selection(text))
    stored = parse_clause(text, catalogue.contents)
    summary = wording(stored.rule) if has_wording(stored) else " ".join(stored.text.split())
    commented = "\n".join([*lines_around(stored, text), stored.text.strip()])
    return replace(stored.rule, id=written_id(stored)), commented, summary


def _in_place(listed: ListedRule, text: str) -> Patch:
    if listed.kind == "transfer" and not listed.file.endswith(".ale"):
        cause = "this rule is written as a Prolog fact, so it can be changed only in its file"
        raise InputError(cause, listed.file, listed.line)
    return Patch(listed.file, text, listed.text, listed.line)


def _may_have_twin(listed: ListedRule) -> bool:
    """Whether a learned rule with the same id could take over, now or after relearning."""
    by_content = listed.plain if listed.kind == "selection" else _LEARNED_ID.fullmatch(listed.id)
    return listed.status == "written" and bool(by_content)


def _rejection(listed: ListedRule) -> Patch:
    # Without its conditions: a category that any file of the user's names is kept for ever.
    reminder = comment(" → ".join(text for _, text in listed.sides))
    return Patch(REJECTED, reminder + fact("rejected_rule", listed.id))


def can_update_engine(contents: Contents, patches: Iterable[Patch]) -> bool:
    """Whether the open engine can follow these changes, which saves loading everything again."""
    small = sum(len(contents.files[name]) for name in contents.names("*.ale")) < _SMALL_GRAMMAR
    followed = (".csv", ".ale") if small else (".csv",)  # examples are nothing to the engine
    return all(
        _rejected_id(patch) if patch.file == REJECTED else patch.file.endswith(followed)
        for patch in patches
    )


def update_engine(before: Contents, after: Contents, patches: Sequence[Patch]) -> None:
    engine = transfer_engine(before)
    for patch in patches:
        if patch.file == REJECTED:
            change = "assertz" if patch.added else "retract"
            engine.ask(f"{change}(rejected_rule({atom(_rejected_id(patch))}))")
            engine.ask("retractall(cached_rules(_, _))")
    if any(patch.file.endswith(".ale") for patch in patches):
        old, new = _ale_rules(before), _ale_rules(after)
        translator = Translator(engine, "", "")
        translator.remove(rule.id for rule in old)
        translator.add(new)  # all of them, because the earlier of two equal rules wins


def _rejected_id(patch: Patch) -> str:
    """Only a transfer rule's: a rejected selection rule is erased as it loads."""
    found = re.search(r"^rejected_rule\((r[0-9a-f]{14})\)\.$", patch.added or patch.removed, re.M)
    return found[1] if found else ""


def _ale_rules(contents: Contents) -> list[Rule]:
    return [rule for name in contents.names("*.ale") for rule in parse_ale(contents.text(name))]
