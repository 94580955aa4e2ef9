"""Writing transfer rules as ALE that reads back equal."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from pyfocl.formats.ale import UNESCAPED, literal_tokens
from pyfocl.model.tokens import is_unspaced
from pyfocl.model.transfer import Element, Guard, Head, Pattern, Restriction, Rule

_WORD = re.compile(r'[^\s\[\](){}^@"`#][^\s\[\](){}^"`]*').fullmatch
_LABEL = re.compile(r'[^\s\[\](){}"`#|,]+').fullmatch
_ESCAPED = {character: letter for letter, character in UNESCAPED.items()}


def write_ale(rules: Iterable[Rule]) -> str:
    return "\n".join(map(rule_text, rules))


def rule_text(rule: Rule) -> str:
    """One rule, over several lines."""
    numbers = {"count": rule.count or None, "right": rule.right or None, "widest": rule.widest}
    settings = {"from": rule.source, "cost": rule.cost, **numbers}
    words = [f"{name}={value}" for name, value in settings.items() if value is not None]
    lines = [
        " ".join([f"[{_name(rule.id)}", *words, *["synthetic"] * rule.synthetic]),
        *(f"  [{_name(name)} {pattern_text(pattern)}]" for name, pattern in rule.patterns),
        *(f"  {guard_text(guard)}" for guard in rule.guards),
    ]
    return "\n".join(lines) + "\n]\n"


def pattern_text(pattern: Pattern) -> str:
    """A pattern without its brackets.

    >>> from pyfocl.model.transfer import Span, Word
    >>> pattern_text((Word("A", ("shape", ("a", "b")), True), "of", "(", Span(0)))
    '^(A){shape a|b} of "(" @0'
    """
    apart = any(map(all, pairwise(map(_is_bare_run, pattern))))
    return " ".join(_element(element, apart) for element in pattern)


def guard_text(guard: Guard) -> str:
    slot = [] if guard.slot is None else [_slot(guard.slot)]
    return " ".join(["if", guard.place, *slot, f"{{{_restriction(guard.categories)}}}"])


def _is_bare_run(element: Element) -> bool:
    token = element.token if isinstance(element, Head) else element
    return isinstance(token, str) and is_unspaced(token) and _literal(token, True) == token


def _element(element: Element, apart: bool) -> str:
    if isinstance(element, str):
        return _literal(element, apart)
    if isinstance(element, Head):
        return "^" + _literal(element.token, apart)
    restrictions = " ".join(map(_restriction, element.restrictions))
    return "^" * element.head + _slot(element.name) + (restrictions and f"{{{restrictions}}}")


def _slot(name: str | int) -> str:
    return f"@{name}" if isinstance(name, int) else f"({name})"


@lru_cache(maxsize=1 << 16)
def _literal(token: str, apart: bool) -> str:
    # A token of an unspaced script never goes through the segmenter, which may be absent.
    runs = len(token) > 1 and any(map(is_unspaced, token))
    plain = _WORD(token) and _is_safe(token) and (apart or not runs)
    if plain and literal_tokens(token, "WORD", apart) == (token,):
        return token
    if not runs and literal_tokens(token, "TEXT", apart) == (token,):
        return _quoted(token, '"')
    return _quoted(token, "`")


def _restriction(restriction: Restriction) -> str:
    labels = (restriction,) if isinstance(restriction, str) else restriction
    return "|".join(x if _LABEL(x) and _is_safe(x) else _quoted(x, '"') for x in labels)


def _name(name: str) -> str:
    return name if _WORD(name) and _is_safe(name) else _quoted(name, '"')


def _is_safe(text: str) -> bool:
    return text.isprintable() and unicodedata.is_normalized("NFC", text)


def _quoted(text: str, mark: str) -> str:
    safe = _is_safe(text)

    def escaped(character: str) -> str:
        if character in (mark, "\\", *_ESCAPED):
            return "\\" + _ESCAPED.get(character, character)
        plain = safe or " " <= character <= "~" or character > "\uffff"
        return character if plain else f"\\u{ord(character):04x}"

    return mark + "".join(map(escaped, text)) + mark
