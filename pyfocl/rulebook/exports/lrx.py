"""Selection rules as Apertium's LRX, for a given word order."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from pyfocl.formats.lrx_writer import is_writable, lrx_text
from pyfocl.model.errors import InputError
from pyfocl.model.positions import HEAD, Place, PositionalRule, WordOrder
from pyfocl.model.selection import Examples, SelectionRule
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import loaded_knowledge
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.exports._answers import changed_answers, left_out
from pyfocl.rulebook.exports._words import Members
from pyfocl.rulebook.selection_rules import StoredSelection, row_answers, stored_rules
from pyfocl.rulebook.selection_topic import SELECTION

MAX_GAP = 5
_MANY_WORDS = 20_000


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine, examples = contents.engine(SELECTION), SELECTION.examples(contents)
    if not (stored := stored_rules(engine)):
        raise InputError("the rulebook has no selection rules to export", contents.place)
    order = _order(request, stored, examples)
    words = (word for column in examples.roles.values() for word in column if word)
    placer = _Placer(order, Members(loaded_knowledge(engine), words), examples)
    by_head = placer.decision_lists(stored)
    losses = [f"{reason}: {listed(sorted(items))}" for reason, items in placer.lost.items()]
    if engine.ask("head_votes(_, _)"):
        losses.append(
            "back-off: defaults answer instead (`learn --set backoff=false` does without)"
        )
    losses.append("roles: a word in the right place counts, whatever its role")
    rows = ((head, examples.frame(row)) for row, head in enumerate(examples.heads))
    theirs = [order.choose(by_head.get(head, ()), head, frame) for head, frame in rows]
    size = counted(sum(map(len, by_head.values())), "LRX rule")
    notes = [
        f"{size} for {counted(len(by_head), 'word')}.",
        "A rule does nothing unless its target is in Apertium's bilingual dictionary.",
        *left_out("LRX", losses),
        changed_answers(row_answers(engine, "row_target", examples), theirs, "training example"),
    ]
    listed_words = sum(len(p.words) for own in by_head.values() for r in own for p in r.places)
    if listed_words > _MANY_WORDS:
        notes.insert(1, f"They list {listed_words:,} words, so lrx-comp may take minutes or more.")
    return Export(lrx_text(list(by_head.values()), order), notes)


def _order(request: Request, stored: Sequence[StoredSelection], examples: Examples) -> WordOrder:
    tested = sorted({test.role for own in stored for test in own.rule.conditions})
    stated = request.settings.option("order", "").replace(",", " ").split()
    tags = {role.lower(): tag for role, _, tag in (item.partition(":") for item in stated)}
    hint = f"For example: --set order='subject head object'. The rules test: {', '.join(tested)}."
    if HEAD not in tags or len(tags) != len(stated):
        cause = "LRX needs the word order: the roles and head, once each, from left to right"
        raise InputError(cause, hint=hint)
    if unknown := sorted(tags.keys() - {HEAD, *tested, *examples.roles}):
        raise InputError(f"--set order: there is no role {unknown[0]}", hint=hint)
    gap = request.settings.option("gap", 0)
    if not 0 <= gap <= MAX_GAP:
        raise InputError(f"--set gap: give a number from 0 to {MAX_GAP}")
    return WordOrder(tags, gap)


class _Placer:
    """Turns roles into positions and categories into words, noting what is lost."""

    def __init__(self, order: WordOrder, members: Members, examples: Examples) -> None:
        self._order, self._members = order, members
        self.lost: defaultdict[str, set[str]] = defaultdict(set)
        self._absent = {
            (head, role)
            for role, words in examples.roles.items()
            for head, word in zip(examples.heads, words, strict=True)
            if not word
        }

    def decision_lists(self, stored: Sequence[StoredSelection]) -> dict[str, list[PositionalRule]]:
        """A default yields to every other rule, wherever it stands."""
        lists = defaultdict(list)
        for own in sorted(stored, key=lambda own: own.default):
            certain = {r for r in self._order.tags if (own.rule.head, r) not in self._absent}
            if rule := self._positional(own, certain):
                lists[rule.head].append(rule)
        return dict(sorted(lists.items()))

    def _positional(self, own: StoredSelection, certain: Collection[str]) -> PositionalRule | None:
        rule = own.rule
        missing = sorted({test.role for test in rule.conditions} - self._order.tags.keys())
        wanted = self._places(rule) if own.plain else {}
        if not own.plain:
            reason = "rules with goals other than one_isa/2"
        elif missing:
            reason = f"rules on {missing[0]}, which is not in the order"
        elif not (is_writable(rule.head) and is_writable(rule.target)):
            reason = "rules whose head or target it cannot spell"
        elif all(place.words for place in wanted.values()):
            places = self._order.placed(wanted, certain)
            return PositionalRule(rule.head, places, rule.target, str(rule))
        else:
            reason = "rules on categories with no known word"
        self.lost[reason].add(own.place)
        return None

    def _places(self, rule: SelectionRule) -> dict[str, Place]:
        places = {HEAD: Place(HEAD, frozenset([rule.head]))}
        for test in rule.conditions:
            words = self._members.of(test.categories, test.first_sense)
            if unwritable := {word for word in words if not is_writable(word)}:
                self.lost["words that it cannot match"] |= unwritable
            if test.role in places:
                words &= places[test.role].words
            places[test.role] = Place(test.role, words - unwritable, listed(test.categories, 3))
        return places
