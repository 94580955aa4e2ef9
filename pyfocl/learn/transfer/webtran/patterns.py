"""Matching source patterns while learning, where a rule is tried before the engine has it."""

from collections.abc import Callable, Iterator

from pyfocl.learn.transfer.webtran.examples import Range
from pyfocl.model.tokens import Tokens, is_number, is_verbatim
from pyfocl.model.transfer import NUMBER, PLACEHOLDER, Element, Head, Pattern, Span, Word

LONGEST_TERM = 4
WIDEST = 14  # tokens in a span slot
Fits = Callable[[Word, Tokens], bool]
Bindings = dict[str | int, Range]


def verbatim_class(token: str) -> str | None:
    return NUMBER if is_number(token) else PLACEHOLDER if is_verbatim(token) else None


def is_verbatim_slot(slot: Word | Span) -> bool:
    return slot.restrictions in ((NUMBER,), (PLACEHOLDER,))


def widest(element: Element) -> int:
    """The most tokens that an element takes."""
    if isinstance(element, Span):
        return WIDEST
    return LONGEST_TERM if isinstance(element, Word) and not is_verbatim_slot(element) else 1


def matches(
    pattern: Pattern, sentence: Tokens, at: int, fits: Fits
) -> Iterator[tuple[int, Bindings]]:
    """Each way that a pattern matches from a position: where it ends, and what its slots bind."""
    for number, element in enumerate(pattern):
        if at >= len(sentence):
            return
        if isinstance(element, str | Head):
            if sentence[at] != (element if isinstance(element, str) else element.token):
                return
            at += 1
            continue
        for end in _ends(element, sentence, at, fits):
            for last, bindings in matches(pattern[number + 1 :], sentence, end, fits):
                bindings[element.name] = at, end
                yield last, bindings
        return
    yield at, {}


def _ends(slot: Word | Span, sentence: Tokens, at: int, fits: Fits) -> list[int]:
    if isinstance(slot, Span):
        return list(range(at + 1, min(at + WIDEST, len(sentence)) + 1))
    if is_verbatim_slot(slot):
        return [at + 1] if verbatim_class(sentence[at]) == slot.restrictions[0] else []
    ends = range(min(at + LONGEST_TERM, len(sentence)), at, -1)
    return [end for end in ends if fits(slot, sentence[at:end])]
