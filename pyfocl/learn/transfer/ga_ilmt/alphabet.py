"""Between tokens and rules, and the strings of `templates.py`."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from pyfocl.learn.transfer.ga_ilmt.fitness import Fitness
from pyfocl.learn.transfer.ga_ilmt.templates import NUMBER, PLACEHOLDER, SLOTS, SPAN, Template
from pyfocl.model import transfer
from pyfocl.model.errors import InputError
from pyfocl.model.tokens import GLUE, MARKS, Tokens, is_number, is_verbatim, key, keys
from pyfocl.model.transfer import EDGE, Element, Guard, Pair, Rule, Span, Word, learned_rule

_KINDS = {NUMBER: (transfer.NUMBER,), PLACEHOLDER: (transfer.PLACEHOLDER,)}
_SYMBOLS: dict[object, str] = {restrictions: symbol for symbol, restrictions in _KINDS.items()}
_STOPS = (".", "!", "?", "。")
# A sentence rule holds only for a whole sentence, of which a line may have several.
_OPENS, _CLOSES = Guard("before", (EDGE, *_STOPS)), Guard("after", (EDGE,))
_MOST_SYMBOLS = 1_000_000
_VARIABLE_COST = 100  # of two rules that are as fit, the more concrete wins


class Alphabet:
    """Gives each token a character. With `characters`, each letter of a translation has one."""

    def __init__(self, source: str, target: str, characters: bool = False) -> None:
        self.source, self.target, self.characters = source, target, characters
        self._tokens: list[str] = list(SLOTS)
        self._symbols: dict[str, str] = {}

    def encode(self, tokens: Iterable[str]) -> str:
        return "".join([self._symbols.get(token) or self._add(token) for token in tokens])

    def example(self, pair: Pair) -> Template:
        """A pair, with a slot for each number or placeholder that both sides have."""
        source, target = keys(pair.source), self._units(pair.target)
        left, right = list(self.encode(source)), list(self.encode(target))
        links = _verbatim_links(source, target)
        for at, place in links:
            left[at] = right[place] = NUMBER if is_number(source[at]) else PLACEHOLDER
        return Template("".join(left), "".join(right), links, whole=True)

    def part(self, pair: Pair) -> Template:
        """A part rule without slots."""
        return Template(self.encode(keys(pair.source)), self.encode(self._units(pair.target)))

    def template(self, rule: Rule) -> Template | None:
        """A stored rule, unless it has restrictions, heads or guards that templates lack."""
        if not set(rule.guards) <= {_OPENS, _CLOSES}:
            return None
        source = [key(e) if isinstance(e, str) else e for e in rule.pattern(self.source)]
        target = self._units(rule.pattern(self.target))
        left, right = list(map(self._symbol, source)), list(map(self._symbol, target))
        if "" in left or "" in right:
            return None
        slots = [(at, slot) for at, slot in enumerate(source) if not isinstance(slot, str)]
        if any(slot not in target for _, slot in slots):
            return None
        links = tuple((at, target.index(slot)) for at, slot in slots)
        return Template("".join(left), "".join(right), links, whole=bool(rule.guards))

    def rule(self, template: Template, fitness: Fitness, synthetic: bool = False) -> Rule:
        source: list[Element] = [self._tokens[ord(symbol)] for symbol in template.source]
        target: list[Element] = [self._tokens[ord(symbol)] for symbol in template.target]
        spans = 0
        for number, (at, place) in enumerate(template.links):
            kind = template.source[at]
            name = transfer.word_slot_name(number - spans)
            slot = Span(spans) if kind == SPAN else Word(name, _KINDS[kind])
            source[at] = target[place] = slot
            spans += kind == SPAN
        guards: tuple[Guard, ...] = ()
        if template.whole:
            guards = (_OPENS,) if source[-1] in _STOPS else (_OPENS, _CLOSES)
        written = _words(target) if self.characters else target
        return learned_rule(
            self.source,
            source,
            self.target,
            written,
            cost=fitness.cost + _VARIABLE_COST * spans,
            count=fitness.uses,
            right=fitness.right,
            guards=guards,
            synthetic=synthetic,
        )

    def _add(self, token: str) -> str:
        if len(self._tokens) == _MOST_SYMBOLS:
            raise InputError(f"the pairs pass the limit of {_MOST_SYMBOLS:,} different words")
        self._symbols[token] = symbol = chr(len(self._tokens))
        self._tokens.append(token)
        return symbol

    def _symbol(self, element: Element) -> str:
        if isinstance(element, str):
            return self.encode([element])
        if isinstance(element, Span) and not element.restrictions:
            return SPAN
        return _SYMBOLS.get(element.restrictions, "") if isinstance(element, Word) else ""

    def _units(self, elements: Iterable[Any]) -> tuple[Any, ...]:
        if not self.characters:
            return tuple(elements)
        return tuple(unit for element in elements for unit in _letters(element))


def _verbatim_links(source: Tokens, target: Tokens) -> tuple[tuple[int, int], ...]:
    # One that the sides have unequally often, or spaced in a way of its own, stays a literal.
    places: defaultdict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, tokens in enumerate((source, target)):
        for at, token in enumerate(tokens):
            if is_verbatim(token):
                places[token][side].append(at)
    even = (sides for sides in places.values() if len(sides[0]) == len(sides[1]))
    return tuple(sorted(link for sides in even for link in zip(*sides, strict=True)))


def _letters(element: Element) -> list[Element]:
    if not isinstance(element, str) or not element.isalpha():
        return [element]
    return [element[0], *(GLUE + letter for letter in element[1:])]


def _words(units: Iterable[Element]) -> list[Element]:
    """Letters joined into tokens again. One that goes on from a slot keeps its glue mark."""
    words: list[Element] = []
    for are_letters, run in groupby(units, _is_letter):
        if are_letters:
            text = "".join(f" {unit}" for unit in run)
            words += (text[:2] + text[2:].replace(f" {GLUE}", "")).split()
        else:
            words += run
    return words


def _is_letter(unit: Element) -> bool:
    return isinstance(unit, str) and len(letter := unit.lstrip(MARKS)) == 1 and letter.isalpha()
