"""Candidate rules, and which parts are worth one."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from pyfocl.learn.transfer.webtran.examples import Example, Range
from pyfocl.learn.transfer.webtran.patterns import verbatim_class
from pyfocl.learn.transfer.webtran.split import Part, frames, parts
from pyfocl.learn.transfer.webtran.words import Node
from pyfocl.model.tokens import Tokens, key
from pyfocl.model.transfer import Element, Pattern, Span, Word, literals, word_slot_name

LONGEST_SINGLE = 8  # a longer part that only one pair has is kept only if it is a clause
LONGEST_NESTED = 6  # a longer part is dropped if it never occurs outside one still longer,
OFTEN = 5  # and so is a short one that has had this many chances to
LEAST_FILLERS = 2  # different parts that a frame must have held


class Template(NamedTuple):
    """A candidate rule. One that `opens` holds only at the start of a sentence."""

    source: Pattern
    target: Pattern
    opens: bool = False


class Variable(NamedTuple):
    """A word of a part, and its translation, as the slot that takes their place."""

    source: Range
    target: Range
    node: Node
    inflection: Node = ()


def template(part: Part, variables: Iterable[Variable] = ()) -> Template:
    """The rule for a part. Numbers and placeholders that it copies are always variables."""
    example = part.example
    source: dict[Range, Element] = {}
    target: dict[Range, Element] = {}
    for number, variable in enumerate(sorted([*variables, *_copies(part)])):
        name = word_slot_name(number)
        source[variable.source] = Word(name, variable.node)
        target[variable.target] = Word(name, variable.inflection)
    if part.hole:
        source[part.hole] = target[example.place(*part.hole)] = Span(0)
    return Template(
        _pattern(example.source, (part.start, part.end), source),
        _pattern(example.target, example.place(part.start, part.end), target),
        part.start == 0,
    )


def _pattern(tokens: Tokens, span: Range, slots: dict[Range, Element]) -> Pattern:
    elements: list[Element] = list(tokens[: span[1]])
    for start, end in sorted(slots, reverse=True):
        elements[start:end] = [slots[start, end]]
    return tuple(elements[span[0] :])


def _copies(part: Part) -> Iterator[Variable]:
    example = part.example
    for at, copy in example.copies:
        if part.holds((at, at + 1)) and (kind := verbatim_class(key(example.target[copy]))):
            yield Variable((at, at + 1), (copy, copy + 1), (kind,))


def surface_rules(
    examples: Iterable[Example], split_words: Container[str], with_frames: bool
) -> dict[Template, Part]:
    """Split every pair. Return the rules worth keeping, commonest first, each with one source."""
    first: dict[Template, Part] = {}
    seen: Counter[Template] = Counter()
    fillers: defaultdict[Template, set[Tokens]] = defaultdict(set)
    cut = []
    for example in examples:
        plain = parts(example, split_words)
        found = [
            (part, template(part)) for part in (*plain, *(frames(plain) if with_frames else ()))
        ]
        cut.append(found)
        for part, rule in found:
            first.setdefault(rule, part)
        for rule, part in {rule: part for part, rule in found}.items():
            seen[rule] += 1
            if part.hole:
                fillers[rule].add(example.source[slice(*part.hole)])

    def is_useful(rule: Template, part: Part) -> bool:
        if part.hole:
            return len(fillers[rule]) >= LEAST_FILLERS
        return seen[rule] > 1 or part.size <= LONGEST_SINGLE or part.is_clause

    useful = {
        rule: part
        for rule, part in first.items()
        if literals(rule.source) and is_useful(rule, part)
    }
    for found in cut:
        repeated = [(part, rule) for part, rule in found if seen[rule] > 1 and rule in useful]
        for rule in _nested(repeated, seen, first):
            useful.pop(rule, None)
    return dict(sorted(useful.items(), key=lambda item: -seen[item[0]]))


def _nested(
    found: Sequence[tuple[Part, Template]], seen: Counter[Template], first: dict[Template, Part]
) -> Iterator[Template]:
    """The rules of one example that occur no more often than a larger one around them."""
    for part, rule in found:
        if first[rule] is part and (part.hole or part.size > LONGEST_NESTED or seen[rule] >= OFTEN):
            alike = (p for p, other in found if p.hole == part.hole and seen[other] == seen[rule])
            if any(map(part.is_inside, alike)):
                yield rule
