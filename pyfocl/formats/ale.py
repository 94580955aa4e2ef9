"""Reading ALE: the language in which people write, review and exchange transfer rules."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from pyfocl.formats.languages import short_code
from pyfocl.formats.resources import GRAMMARS
from pyfocl.model.errors import InputError
from pyfocl.model.tokens import is_unspaced, tokenise
from pyfocl.model.transfer import PLACES, Element, Guard, Head, Restriction, Rule, Span, Word

if TYPE_CHECKING:
    from lark import Lark, Token, UnexpectedInput

MAX_SPANS = 6  # in one rule; the ways to match grow as a power of this
SETTINGS = "from=LANGUAGE, cost=N, count=N, right=N, widest=N and synthetic"
UNESCAPED = {"n": "\n", "r": "\r", "t": "\t"}

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_NUMBER_SETTING = re.compile(r"(cost)=(-?[0-9]{1,6})|(count|right|widest)=([0-9]{1,9})")
_ADVICE = {
    "(": 'A variable is one name in brackets, as in (A). Quote a literal bracket: "(".',
    ")": 'Quote a literal bracket: ")".',
    "{": 'Restrictions follow a slot, as in (A){shape}. Quote a placeholder: "{name}".',
    "}": 'Restrictions name at least one thing, as in (A){shape}. Quote a literal brace: "}".',
    "@": 'A span slot is a number, as in @0. Quote a literal sign: "@".',
    '"': 'Close the quotation on the same line. A literal quotation mark is "\\"".',
    "[": "Close the bracket before this one with ].",
}
_SHAPE = "A rule is [name [language words...] [language words...]]."


class Placed(NamedTuple):
    """A rule, with the line where it starts."""

    rule: Rule
    line: int


class _Fault(Exception):
    def __init__(self, at: "Token", cause: str, hint: str) -> None:
        self.at, self.cause, self.hint = at, cause, hint


class _Written(NamedTuple):
    """An element as it was written, kept until its whole rule can be judged."""

    token: "Token"
    head: bool
    restrictions: tuple[tuple["Token", ...], ...] = ()


class _Side(NamedTuple):
    language: "Token"
    elements: list[_Written]


class _Condition(NamedTuple):
    place: "Token"
    slot: "Token | None"
    categories: tuple["Token", ...]


class _Draft(NamedTuple):
    name: "Token"
    settings: list["Token"]
    sides: list[_Side]
    conditions: list[_Condition]


def read_ale(text: str, name: object = None, known: Collection[str] | None = None) -> list[Placed]:
    """Parse rules. With `known`, a restriction that is not in it is an error too."""
    from lark import UnexpectedInput

    text = unicodedata.normalize("NFC", text)
    try:
        return list(_rules(_parser().parse(text), known))  # type: ignore[arg-type]
    except UnexpectedInput as error:
        raise _syntax_error(error, text, name) from None
    except _Fault as fault:
        place = fault.at.line or 1, fault.at.column or 1
        raise _error(fault.cause, fault.hint, text, name, *place) from None


def parse_ale(text: str) -> list[Rule]:
    """The rules in a text.

    >>> parse_ale("[thanks [en thank you] [fi kiitos]]")[0].pattern("en")
    ('thank', 'you')
    """
    return [placed.rule for placed in read_ale(text)]


class _Builder:
    """Lark calls the method named after each production, with its children."""

    def start(self, children: list[Any]) -> tuple[Any, ...]:
        return tuple(children)

    restriction = restrictions = start

    def setting(self, children: list["Token"]) -> "Token":
        return children[0]

    def literal(self, children: list[Any]) -> _Written:
        return _Written(children[1], children[0] is not None)

    def slot(self, children: list[Any]) -> _Written:
        return _Written(children[1], children[0] is not None, sum(children[2:], ()))

    def pattern(self, children: list[Any]) -> _Side:
        return _Side(children[0], children[1:])

    def guard(self, children: list[Any]) -> _Condition:
        return _Condition(*children)

    def rule(self, children: list[Any]) -> _Draft:
        name, *parts = children
        kinds = ([part for part in parts if isinstance(part, k)] for k in (str, _Side, _Condition))
        return _Draft(name, *kinds)  # type: ignore[arg-type]


@cache
def _parser() -> "Lark":
    from lark import Lark

    grammar = (GRAMMARS / "ale.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", transformer=_Builder())


def _rules(drafts: Iterable[_Draft], known: Collection[str] | None) -> Iterator[Placed]:
    lines: dict[str, int] = {}
    for draft in drafts:
        name = _text(draft.name)
        if name in lines:
            cause = f"the name {name} is already used on line {lines[name]}"
            raise _Fault(draft.name, cause, "Give each rule a name of its own.")
        lines[name] = draft.name.line or 1
        rule = _rule(draft)
        if known is not None and rule.cost is None:
            _check_restrictions(draft, known)
        yield Placed(rule if rule.id == name else replace(rule, name=name), lines[name])


def _rule(draft: _Draft) -> Rule:
    settings = dict(map(_setting, draft.settings))
    _check_languages(draft, settings.get("source"))
    _check_slots(draft)
    patterns = tuple((_language(side), tuple(_elements(side))) for side in draft.sides)
    guards = tuple(_guard(condition, draft.sides[0]) for condition in draft.conditions)
    return Rule(patterns, guards=guards, **settings)


def _language(side: _Side) -> str:
    return short_code(_text(side.language))


def _setting(token: "Token") -> tuple[str, Any]:
    if token == "synthetic":
        return "synthetic", True
    if token.startswith("from="):
        return "source", short_code(token.removeprefix("from="))
    if match := _NUMBER_SETTING.fullmatch(token):
        return match[1] or match[3], int(match[2] or match[4])
    hint = f"A name has no spaces, and words go in a [language ...]. Settings are {SETTINGS}."
    raise _Fault(token, f"{token} is not a setting", hint)


def _check_languages(draft: _Draft, source: str | None) -> None:
    languages = list(map(_language, draft.sides))
    if len(languages) < 2:
        raise _Fault(draft.name, "a rule needs patterns in two or more languages", _SHAPE)
    if source not in (None, *languages):
        hint = f"Its languages are {', '.join(languages)}."
        raise _Fault(draft.name, f"the rule has no pattern for from={source}", hint)
    for number, (language, elements) in enumerate(draft.sides):
        if languages[number] in languages[:number]:
            hint = "Write a rule for each wording."
            raise _Fault(language, f"the rule has two {language} patterns", hint)
        if source in (None, languages[number]):
            if not any(map(_has_content, elements)):
                hint = "To drop words, give the rule one direction with from=LANGUAGE."
                raise _Fault(language, f"the {language} pattern is empty", hint)
            if len(elements) == 1 and elements[0].token.type == "SPAN":
                hint = "Add a word, or give the rule another direction with from=LANGUAGE."
                raise _Fault(elements[0].token, "a span slot alone would fill itself", hint)


def _has_content(written: _Written) -> bool:
    return written.token.type != "TEXT" or bool(_text(written.token).strip())


def _check_slots(draft: _Draft) -> None:
    bound = [_slot_tokens(side) for side in draft.sides]
    for mine in bound:
        spans = [token for token in mine.values() if token.type == "SPAN"]
        if len(spans) > MAX_SPANS:
            cause = f"a rule has at most {MAX_SPANS} span slots"
            raise _Fault(spans[MAX_SPANS], cause, "Split it into smaller rules.")
    # Later patterns first: they are usually the translations, where the slip is.
    for side, mine in zip(draft.sides[::-1], bound[::-1], strict=True):
        for other, theirs in zip(draft.sides, bound, strict=True):
            for token in (token for name, token in mine.items() if name not in theirs):
                spare = [str(token) for name, token in theirs.items() if name not in mine]
                rename = f", or rename it to {spare[0]}" if spare else ""
                cause = f"variable {token} is unbound: the {other.language} pattern lacks it"
                hint = f"Add it there, or take it out of the {side.language} pattern{rename}."
                raise _Fault(token, cause, hint)


def _slot_tokens(side: _Side) -> dict[str | int, "Token"]:
    found: dict[str | int, Token] = {}
    for token, _, _ in side.elements:
        if token.type in ("VARIABLE", "SPAN"):
            if _slot_name(token) in found:
                cause = f"variable {token} appears twice in the {side.language} pattern"
                raise _Fault(token, cause, "What a slot binds comes out once: rename one.")
            found[_slot_name(token)] = token
    return found


def _check_restrictions(draft: _Draft, known: Collection[str]) -> None:
    written = (element for side in draft.sides for element in side.elements)
    for token in (t for element in written for group in element.restrictions for t in group):
        label = _text(token)
        if label not in known:
            close = difflib.get_close_matches(label, sorted(known), 1)
            hint = "Import the lexicon that has this category, word, part of speech or feature."
            hint = f"Did you mean {close[0]}? {hint}" if close else hint
            raise _Fault(token, f"unknown restriction {label}", hint)


def _elements(side: _Side) -> Iterator[Element]:
    # Japanese that was written word by word is not segmented again.
    apart = any(
        left.token.type == right.token.type == "WORD"
        and is_unspaced(left.token)
        and is_unspaced(right.token)
        for left, right in pairwise(side.elements)
    )
    for token, head, groups in side.elements:
        if token.type in ("VARIABLE", "SPAN"):
            name, restrictions = _slot_name(token), tuple(map(_restriction, groups))
            yield (Word if isinstance(name, str) else Span)(name, restrictions, head)  # type: ignore[arg-type]
            continue
        tokens = literal_tokens(_text(token), token.type, apart)
        yield from (Head(word) if head and not n else word for n, word in enumerate(tokens))


def literal_tokens(text: str, kind: str, apart: bool) -> tuple[str, ...]:
    """The tokens that a `WORD`, `TEXT` or `TOKEN` of the grammar stands for."""
    if kind == "TOKEN" or (kind == "WORD" and ("‿" in text or "␣" in text)):
        return (text,)
    return tokenise(text, segment=False if apart and kind == "WORD" else None)


def _guard(condition: _Condition, side: _Side) -> Guard:
    place, slot, categories = condition
    if place not in PLACES or (slot is None) != (place in ("before", "after")):
        hint = "Write if before {...}, if after {...}, if first @0 {...} or if last @0 {...}."
        raise _Fault(place, "this guard names no place", hint)
    if slot is not None and _slot_name(slot) not in _slot_tokens(side):
        raise _Fault(slot, f"variable {slot} is unbound", "Name a slot of the rule's patterns.")
    return Guard(str(place), tuple(map(_text, categories)), slot and _slot_name(slot))


def _restriction(group: tuple["Token", ...]) -> Restriction:
    return _text(group[0]) if len(group) == 1 else tuple(map(_text, group))


def _slot_name(token: "Token") -> str | int:
    return int(token[1:]) if token.type == "SPAN" else token[1:-1]


def _text(token: "Token") -> str:
    if token.type not in ("TEXT", "TOKEN"):
        return str(token)
    text = _ESCAPE.sub(_unescape, token[1:-1])
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise _Fault(token, "this escape is half of a character", "Write the character itself.")
    return text


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else UNESCAPED.get(code, code)


def _syntax_error(error: "UnexpectedInput", text: str, name: object) -> InputError:
    if getattr(getattr(error, "token", None), "type", None) == "$END":
        lines = text.rstrip().split("\n")
        place = len(lines), len(lines[-1]) + 1
        return _error("the file ends inside a rule", "Close it with ].", text, name, *place)
    found = text[error.pos_in_stream or 0]
    hint = _ADVICE.get(found, _SHAPE)
    return _error(f"{found} is not expected here", hint, text, name, error.line, error.column)


def _error(cause: str, hint: str, text: str, name: object, line: int, column: int) -> InputError:
    excerpt = text.split("\n")[line - 1].rstrip("\r").replace("\t", " ")
    return InputError(cause, name, line, column=column, excerpt=excerpt, hint=hint)
