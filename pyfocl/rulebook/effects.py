"""The stored examples that a change to a rule would mend or break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pyfocl.engine import SENTENCE_INFERENCES
from pyfocl.formats.prolog import atom, compound, term
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.sentences import split_text
from pyfocl.model.selection import SelectionRule
from pyfocl.model.tokens import detokenise, keys
from pyfocl.model.transfer import Rule
from pyfocl.model.wording import counted
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.decisions import apply_patches
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.evidence import Example, StoredPairs, row_example, rows_of
from pyfocl.rulebook.rule_changes import Change
from pyfocl.rulebook.selection_rules import is_known, row_answers
from pyfocl.rulebook.selection_topic import SELECTION
from pyfocl.rulebook.transfer_topic import TRANSFER, learned_spacing
from pyfocl.rulebook.translation import transfer_engine

Item = TypeVar("Item")


@dataclass
class Effect:
    """What a change does to the `checked` of the `touched` examples that it could bear on."""

    wording: str
    mended: list[Example] = field(default_factory=list)
    broken: list[Example] = field(default_factory=list)
    changed: list[Example] = field(default_factory=list)  # wrong before and after
    checked: int = 0
    touched: int = 0
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        if not self.touched:
            return "No stored example is affected."
        some = f" (sampled from {self.touched:,})" * (self.checked < self.touched)
        tried = counted(self.checked, "stored example") + some
        return f"Of {tried}, this mends {len(self.mended):,} and breaks {len(self.broken):,}."

    def note(self, example: Example, was_right: bool, is_right: bool) -> None:
        kind = self.changed if was_right == is_right else self.mended if is_right else self.broken
        kind.append(example)


def effect(contents: Contents, pairs: StoredPairs, change: Change, most: int) -> Effect:
    """Try a change without saving it, on every frame or on at most `most` sentences."""
    found = Effect(change.decision.summary)
    rules = [rule for rule in (change.old, change.new) if isinstance(rule, Rule)]
    if not rules:
        _try_selection(contents, change, found)
    learned = TRANSFER.directions(contents)
    ways = dict.fromkeys(way for rule in rules for way in rule.directions())
    for way in [way for way in ways if way in learned] or ways:
        shown = [pairs.showing(rule, way) for rule in rules if way in rule.directions()]
        touched = list(dict.fromkeys(e for each in shown for e in each.opposing + each.supporting))
        found.touched += len(touched) + max(each.untested for each in shown)
        _try_transfer(contents, change, _sample(touched, most), found)
    return found


def _sample(items: Sequence[Item], most: int) -> Sequence[Item]:
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def _try_selection(contents: Contents, change: Change, found: Effect) -> None:
    draft = Draft(contents, None)
    apply_patches(draft, change.decision.patches)
    heads = {rule.head for rule in (change.old, change.new) if isinstance(rule, SelectionRule)}
    examples = rows_of(contents, heads)
    before, after = (
        row_answers(state.engine(SELECTION), "row_target", examples)
        for state in (contents, draft.contents)
    )
    found.touched = found.checked = len(examples)
    for row, (old, new, right) in enumerate(zip(before, after, examples.targets, strict=True)):
        if old != new:
            example = row_example(examples, row)._replace(before=old or "", after=new or "")
            found.note(example, old == right, new == right)
    if isinstance(change.new, SelectionRule):
        found.warnings += _slips(contents, change.new)
        voting = contents.engine(SELECTION).ask(f"head_votes({atom(change.new.head)}, _)")
        if voting and change.old is None and not change.new.conditions:
            found.warnings.append("With a default of yours, similar examples no longer vote.")


def _slips(contents: Contents, rule: SelectionRule) -> Iterator[str]:
    """A name that nothing knows may be meant, since any word is a category of its own."""
    examples, engine = SELECTION.examples(contents), contents.engine(SELECTION)
    for test in rule.conditions:
        if len(examples) and test.role not in examples.roles:
            yield f"No example has the role {test.role}. They have: {', '.join(examples.roles)}."
        for name in test.categories:
            if name not in examples.roles.get(test.role, ()) and not is_known(engine, name):
                yield f"{name} is no known word or category."


def _try_transfer(
    contents: Contents, change: Change, examples: Sequence[Example], found: Effect
) -> None:
    if not examples:
        return
    way = examples[0].languages
    spaced = learned_spacing(contents, *way)
    sources = [split_text(example.source, spaced[0]) for example in examples]
    before, after = (_answers(contents, way, sources, goal) for goal in ("true", _goal(change)))
    found.checked += len(examples)
    for example, old, new in zip(examples, before, after, strict=True):
        wanted = keys(split_text(example.target, spaced[1]))
        differing = [pair for pair in zip(old, new, strict=True) if keys(pair[0]) != keys(pair[1])]
        for pair in differing[:1]:
            was, now = (detokenise(tokens, spaced=spaced[1]) for tokens in pair)
            shown = example._replace(before=was, after=now)
            found.note(shown, keys(pair[0]) == wanted, keys(pair[1]) == wanted)


def _goal(change: Change) -> str:
    goals = ["retractall(cached_rules(_, _))"]
    if isinstance(change.old, Rule):
        goals.append(f"remove_transfer({atom(change.old.id)}, _)")
    if isinstance(change.new, Rule):
        goals.append(f"add_transfer({rule_clause(change.new).rstrip().removesuffix('.')}, _)")
    return ", ".join(goals)


def _answers(
    contents: Contents, way: tuple[str, str], sources: Sequence[Sequence[str]], change: str
) -> list[tuple[tuple[str, ...], ...]]:
    """Each sentence's translation as it is given, and as the rules alone would give it.

    The memory, and templates cut from it, hide most of what rules do to a stored sentence.
    Prolog's `snapshot/1` discards the changes.
    """
    engine, translate = transfer_engine(contents), compound("translation_json", *way, [1, False])
    engine.map(translate.text, [["."]])  # builds the index of rules, which is worth keeping
    mapping = f"map_items({translate.text}, {SENTENCE_INFERENCES}, _Sources, "
    forget = (
        "retractall(template_settings(_, _, _, _)),"
        " forall((member(_S, _Sources), sentence_key(_S, _K)),"
        " (retractall(memory(_K, _, _, _, _, _, _)), retractall(correction(_K, _, _, _, _))))"
    )
    goals = f"{change}, {mapping}_Given), {forget}, {mapping}_Derived)"
    given, derived = engine.ask(
        f"_Sources = {term(list(sources))}, snapshot(({goals})), Result = [_Given, _Derived]"
    )
    return [(tuple(a[0][0]), tuple(b[0][0])) for a, b in zip(given, derived, strict=True)]
