"""Rules in plain words, and the short sentence in which a selection rule is edited."""

import json
import re
from collections.abc import Iterator

from pyfocl.model.errors import InputError
from pyfocl.model.selection import Condition, SelectionRule
from pyfocl.model.tokens import detokenise
from pyfocl.model.transfer import EDGE, Guard, Head, Pattern, Rule, slots

_KEYWORDS = ("->", "→", "if", "and", "or", "is", "mainly", "by", "default")
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|\S+')
_SHAPE = "Write: head -> target if object is food or drink and subject is person"


def phrase(pattern: Pattern) -> str:
    """A pattern as running text.

    >>> from pyfocl.model.transfer import Span
    >>> phrase(("draw", Span(0), "cards", "."))
    'draw ① cards.'
    """
    plain = (item.token if isinstance(item, Head) else item for item in pattern)
    return detokenise(tuple(x if isinstance(x, str) else _mark(x.name) for x in plain))


def _mark(name: str | int) -> str:
    return chr(ord("①") + name) if isinstance(name, int) and name < 20 else f"⟨{name}⟩"


def sides(rule: Rule | SelectionRule) -> list[tuple[str, str]]:
    """Each language with its text, the source first. A selection rule names no languages."""
    if isinstance(rule, SelectionRule):
        return [("", rule.head or "any head"), ("", rule.target or "…")]
    ordered = sorted(rule.patterns, key=lambda side: side[0] != rule.source)
    return [(language, phrase(pattern)) for language, pattern in ordered]


def conditions(rule: Rule | SelectionRule) -> list[str]:
    """What must hold, as clauses that can follow "if"."""
    if isinstance(rule, SelectionRule):
        return [
            f"the {test.role} is {'mainly ' * test.first_sense}{' or '.join(test.categories)}"
            for test in rule.conditions
        ]
    return [*_restrictions(rule), *map(_guard_wording, rule.guards)]


def _restrictions(rule: Rule) -> Iterator[str]:
    """What every language asks of a slot is said once."""
    asked: dict[tuple[str, str], list[str]] = {}
    for language, pattern in rule.patterns:
        for slot in (slot for slot in slots(pattern) if slot.restrictions):
            tests = (x if isinstance(x, str) else " or ".join(x) for x in slot.restrictions)
            asked.setdefault((_mark(slot.name), ", ".join(tests)), []).append(language)
    for (mark, wanted), languages in asked.items():
        where = "" if len(languages) == len(rule.patterns) else f" in {'/'.join(languages)}"
        yield f"{mark}{where} is {wanted}"


def _guard_wording(guard: Guard) -> str:
    others = "".join(name for name in guard.categories if name != EDGE)
    if guard.slot is None and EDGE in guard.categories and not others.strip(".!?。"):
        return f"it {'starts' if guard.place == 'before' else 'ends'} a sentence"
    names = " or ".join("missing" if name == EDGE else name for name in guard.categories)
    if guard.slot is None:
        return f"the word {guard.place} it is {names}"
    return f"the {guard.place} word of {_mark(guard.slot)} is {names}"


def wording(rule: Rule | SelectionRule) -> str:
    """
    >>> wording(SelectionRule("nomu", (Condition("object", ("drug",)),), "take"))
    '“nomu” becomes “take” if the object is drug'
    """
    first, *others = (f"“{text}”" if text else "nothing" for _, text in sides(rule))
    both_ways = isinstance(rule, Rule) and rule.source is None
    text = f"{first} {'corresponds to' if both_ways else 'becomes'} {' and '.join(others)}"
    if tests := conditions(rule):
        return f"{text} if {' and '.join(tests)}"
    return text if isinstance(rule, Rule) else f"{text} by default"


def selection_sentence(rule: SelectionRule) -> str:
    """
    >>> print(selection_sentence(SelectionRule("nomu", (Condition("object", ("a b",)),), "take")))
    nomu -> take
    if object is "a b"
    """
    tests = (
        f"{_quoted(test.role)} is {'mainly ' * test.first_sense}"
        + " or ".join(map(_quoted, test.categories))
        for test in rule.conditions
    )
    ending = "if " + "\nand ".join(tests) if rule.conditions else "by default"
    return f"{_quoted(rule.head)} -> {_quoted(rule.target)}\n{ending}"


def _quoted(name: str) -> str:
    plain = re.fullmatch(r'[^\s"\[#%(]+', name) and name not in _KEYWORDS
    return name if plain else json.dumps(name, ensure_ascii=False)


def parse_selection(text: str) -> SelectionRule:
    """Read what `selection_sentence` writes."""
    words = _Words(text)
    head = words.name("the head")
    if not words.take("→"):
        words.expect("->")
    target = words.name("the target")
    tests = tuple(_conditions(words)) if words.take("if") else ()
    if not tests and words.take("by"):
        words.expect("default")
    if words.next:
        raise words.fault("or, and or the end" if tests else "if")
    return SelectionRule(head, tests, target)


class _Words:
    def __init__(self, text: str) -> None:
        self._text, self._ahead = text, list(_TOKEN.finditer(text))

    @property
    def next(self) -> str:
        return self._ahead[0][0] if self._ahead else ""

    def take(self, keyword: str) -> bool:
        return self.next == keyword and bool(self._ahead.pop(0))

    def expect(self, keyword: str) -> None:
        if not self.take(keyword):
            raise self.fault(keyword)

    def name(self, wanted: str) -> str:
        try:
            name: str = json.loads(self.next) if self.next.startswith('"') else self.next
        except ValueError:
            raise self.fault("a closing quotation mark") from None
        if not name or self.next in _KEYWORDS:
            raise self.fault(wanted)
        del self._ahead[0]
        return name

    def fault(self, wanted: str) -> InputError:
        at = self._ahead[0].start() if self._ahead else len(self._text.rstrip())
        line, column = self._text.count("\n", 0, at), at - self._text.rfind("\n", 0, at)
        excerpt = self._text.split("\n")[line]
        cause = f"expected {wanted} here"
        return InputError(cause, "rule", line + 1, column=column, excerpt=excerpt, hint=_SHAPE)


def _conditions(words: _Words) -> Iterator[Condition]:
    while True:
        role = words.name("a role")
        words.expect("is")
        first_sense, categories = words.take("mainly"), [words.name("a category")]
        while words.take("or"):
            categories.append(words.name("a category"))
        yield Condition(role, tuple(categories), first_sense)
        if not words.take("and"):
            return
