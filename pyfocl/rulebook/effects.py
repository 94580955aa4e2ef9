"""The stored examples for and against a rule, and those that a change would mend or break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from pyfocl.formats.prolog import atom, compound, term
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.sentences import split_text
from pyfocl.model.selection import Examples, SelectionRule
from pyfocl.model.tokens import detokenise, keys
from pyfocl.model.transfer import Rule
from pyfocl.rulebook import derivations
from pyfocl.rulebook.catalogue import ListedRule
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.decisions import apply_patches
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.rule_changes import Change
from pyfocl.rulebook.selection_topic import SELECTION
from pyfocl.rulebook.transfer_rules import Place
from pyfocl.rulebook.transfer_topic import TRANSFER, learned_spacing
from pyfocl.rulebook.translation import transfer_engine

Item = TypeVar("Item")
_INFERENCES = 300_000_000
_KNOWN = "is_a(_C, _) ; is_a(_, _C) ; sense(_C, _, _, _) ; sense(_, _C, _, _)"


class Example(NamedTuple):
    """A stored pair, or a frame and its target. `before` and `after` answer it around a change."""

    source: str
    target: str
    languages: tuple[str, str] = ("", "")
    before: str = ""
    after: str = ""


@dataclass
class Evidence:
    supporting: list[Example] = field(default_factory=list)
    opposing: list[Example] = field(default_factory=list)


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
        some = f"{self.checked:,} sampled from " * (self.checked < self.touched)
        return (
            f"Mends {len(self.mended):,} and breaks {len(self.broken):,} of {some}the"
            f" {self.touched:,} stored example{'s' * (self.touched != 1)} that it bears on."
        )

    def note(self, example: Example, was_right: bool, is_right: bool) -> None:
        kind = self.changed if was_right == is_right else self.mended if is_right else self.broken
        kind.append(example)


class StoredPairs:
    """The rulebook's sentence pairs, indexed for each direction when it is first asked for."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents.changed({})  # without its engine, which must be free to go
        self._indexes: dict[tuple[str, str], derivations.Examples] = {}
        self._rows: dict[Place, dict[str, str]] = {}
        for name in self._files(contents):
            table, label = TRANSFER.stored_table(contents, name), contents.label(name)
            self._rows.update(
                zip((Place(label, n) for n in table.lines), table.rows(), strict=True)
            )

    @staticmethod
    def _files(contents: Contents) -> dict[str, bytes]:
        return {n: contents.files[n] for n in contents.names(f"examples/{TRANSFER.name}/*")}

    def fits(self, contents: Contents) -> bool:
        return self._files(contents) == self._files(self._contents)

    def showing(self, rule: Rule, way: tuple[str, str]) -> Iterator[tuple[Example, bool]]:
        if way not in self._indexes:
            self._indexes[way] = derivations.Examples(self._contents, *way)
        for place, right in self._indexes[way].showing(rule):
            source, target = (self._rows[place][language] for language in way)
            if source and target:
                yield Example(source, target, way), right


def evidence(contents: Contents, pairs: StoredPairs, listed: ListedRule) -> Evidence:
    """Shortest first, since those show a rule best."""
    rule, found = listed.rule, Evidence()
    if isinstance(rule, Rule):
        judged = pairs.showing(rule, next(rule.directions()))
    else:
        judged = _decided_rows(contents, rule, (contents.label(listed.file), listed.line))
    for example, right in sorted(judged, key=lambda item: len(item[0].source)):
        (found.supporting if right else found.opposing).append(example)
    return found


def _decided_rows(
    contents: Contents, rule: SelectionRule, place: tuple[str, int]
) -> Iterator[tuple[Example, bool]]:
    examples = _rows_of(contents, {rule.head})
    answers = contents.engine(SELECTION).map("row_rule", _frames(examples))
    is_default = not rule.conditions and place[1] > 0
    for row, answer in enumerate(answers):
        if tuple(answer[:2]) == place if answer else is_default:
            yield _row(examples, row), examples.targets[row] == (answer or [rule.target])[-1]


def _rows_of(contents: Contents, heads: set[str]) -> Examples:
    examples = SELECTION.examples(contents)
    return examples.take([n for n, head in enumerate(examples.heads) if heads & {head, ""}])


def _frames(examples: Examples) -> list[list[object]]:
    return [[head, examples.frame(row)] for row, head in enumerate(examples.heads)]


def _row(examples: Examples, row: int) -> Example:
    frame = ", ".join(f"{role}: {word}" for role, word in examples.frame(row).items())
    return Example(f"{examples.heads[row]} ({frame})", examples.targets[row])


def effect(contents: Contents, pairs: StoredPairs, change: Change, most: int) -> Effect:
    """Try a change without saving it, on every frame or on at most `most` sentences."""
    found = Effect(change.decision.summary)
    rules = [rule for rule in (change.old, change.new) if isinstance(rule, Rule)]
    if not rules:
        _try_selection(contents, change, found)
    learned = TRANSFER.directions(contents)
    ways = dict.fromkeys(way for rule in rules for way in rule.directions())
    for way in [way for way in ways if way in learned] or ways:
        own = (rule for rule in rules if way in rule.directions())
        touched = list(dict.fromkeys(e for rule in own for e, _ in pairs.showing(rule, way)))
        found.touched += len(touched)
        _try_transfer(contents, change, _sample(touched, most), found)
    return found


def _sample(items: Sequence[Item], most: int) -> Sequence[Item]:
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def _try_selection(contents: Contents, change: Change, found: Effect) -> None:
    draft = Draft(contents, None)
    apply_patches(draft, change.decision.patches)
    heads = {rule.head for rule in (change.old, change.new) if isinstance(rule, SelectionRule)}
    examples = _rows_of(contents, heads)
    before, after = (
        state.engine(SELECTION).map("row_target", _frames(examples))
        for state in (contents, draft.contents)
    )
    found.touched = found.checked = len(examples)
    for row, (old, new, right) in enumerate(zip(before, after, examples.targets, strict=True)):
        if old != new:
            example = _row(examples, row)._replace(before=old or "", after=new or "")
            found.note(example, old == right, new == right)
    if isinstance(change.new, SelectionRule):
        found.warnings += _slips(contents, change.new)


def _slips(contents: Contents, rule: SelectionRule) -> Iterator[str]:
    """A name that nothing knows may be meant, since any word is a category of its own."""
    examples, engine = SELECTION.examples(contents), contents.engine(SELECTION)
    for test in rule.conditions:
        if len(examples) and test.role not in examples.roles:
            yield f"No example has the role {test.role}. They have: {', '.join(examples.roles)}."
        for name in test.categories:
            known = f"_C = {atom(name)}, ({_KNOWN})"
            if name not in examples.roles.get(test.role, ()) and not engine.ask(known):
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
    mapping = f"map_items({translate.text}, {_INFERENCES}, _Sources, "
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
