"""Other ways to punctuate a training sentence, since catalogues are seldom consistent in that."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pyfocl.learn.transfer.webtran.examples import Example
from pyfocl.learn.transfer.webtran.split import Part
from pyfocl.learn.transfer.webtran.templates import Template, template
from pyfocl.model.transfer import Element, Pattern

Join = tuple[Element, Element]


def hyphen_variants(examples: Sequence[Example]) -> Iterator[Template]:
    """Each whole pair without its hyphens, and with those that other sources have."""
    wholes = [template(Part(example, 0, len(example.source))) for example in examples]
    known = {whole.source for whole in wholes}
    joins = {join for whole in wholes for _, join in _hyphens(whole.source)}
    for whole in wholes:
        for source in (_without_hyphens(whole.source), _with_hyphens(whole.source, joins)):
            if source not in known:
                known.add(source)
                yield Template(source, whole.target)


def _hyphens(source: Pattern) -> Iterator[tuple[int, Join]]:
    """The hyphens between words. One beside a number is a range or a sign."""
    for at, (before, token, after) in enumerate(
        zip(source, source[1:], source[2:], strict=False), 1
    ):
        if token == "-" and all(isinstance(w, str) and w.isalpha() for w in (before, after)):
            yield at, (before, after)


def _without_hyphens(source: Pattern) -> Pattern:
    places = dict(_hyphens(source))
    return tuple(element for at, element in enumerate(source) if at not in places)


def _with_hyphens(source: Pattern, joins: set[Join]) -> Pattern:
    pieces = (("-", join[1]) if join in joins else (join[1],) for join in pairwise(source))
    return (source[0], *(element for piece in pieces for element in piece))
