"""Other ways to punctuate a training sentence, since catalogues are seldom consistent in that."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pyfocl.learn.transfer.webtran.examples import Example
from pyfocl.learn.transfer.webtran.split import Part
from pyfocl.learn.transfer.webtran.templates import Template, template
from pyfocl.model.transfer import Element, Pattern

Join = tuple[Element, Element]
MARKS = "-", ","


def punctuation_variants(examples: Sequence[Example]) -> Iterator[Template]:
    """Each whole pair without its hyphens or commas, and with those that other sources have."""
    wholes = [template(Part(example, 0, len(example.source))) for example in examples]
    known = {whole.source for whole in wholes}
    for mark in MARKS:
        joins = {join for whole in wholes for join in _marks(whole.source, mark).values()}
        for whole in wholes:
            for source in _variants(whole.source, mark, joins):
                if source not in known:
                    known.add(source)
                    yield Template(source, whole.target)


def _variants(source: Pattern, mark: str, joins: set[Join]) -> Iterator[Pattern]:
    places = _marks(source, mark)
    yield tuple(element for at, element in enumerate(source) if at not in places)
    yield from (source[:at] + source[at + 1 :] for at in places)
    pieces = ((mark, join[1]) if join in joins else (join[1],) for join in pairwise(source))
    yield (source[0], *(element for piece in pieces for element in piece))


def _marks(source: Pattern, mark: str) -> dict[int, Join]:
    """Where a mark stands between words. Beside a number it has a meaning, such as a range."""
    triples = enumerate(zip(source, source[1:], source[2:], strict=False), 1)
    return {
        at: (before, after)
        for at, (before, token, after) in triples
        if token == mark and all(isinstance(w, str) and w.isalpha() for w in (before, after))
    }
