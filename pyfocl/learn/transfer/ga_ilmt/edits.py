"""The part rules that a person's edits of a translation imply."""

from collections.abc import Iterator
from itertools import groupby

from pyfocl.learn.transfer.ga_ilmt.induction import differences
from pyfocl.model.tokens import Tokens, is_verbatim, keys
from pyfocl.model.transfer import Pair
from pyfocl.model.translation import Translation


def edited_parts(attempt: Translation, corrected: Tokens) -> Iterator[Pair]:
    """Where an edit replaces just what one part of the source became, that part and the edit.

    An untranslated word that the person leaves standing, such as a name, translates as itself.
    """
    given, wanted, origins = keys(attempt.tokens), keys(corrected), _origins(attempt)
    for start, end, first, last in differences(given, wanted):
        source, target = origins.get(given[start:end]), corrected[first:last]
        if source and target and not any(map(is_verbatim, source + target)):
            yield Pair(source, target)
    for word in (given[at] for at in attempt.gap_positions if given[at] in wanted):
        yield Pair((word,), (corrected[wanted.index(word)],))


def _origins(attempt: Translation) -> dict[Tokens, Tokens]:
    """The source of each step's output, and of each run of untranslated words."""
    source, found = attempt.source_tokens, {}
    for step in attempt.walk():
        if step.end - step.start < len(source):
            found[keys(step.tokens)] = source[step.start : step.end]
    gaps = {step.start for step in attempt.walk() if step.kind == "gap"}
    for untranslated, run in groupby(range(len(source)), gaps.__contains__):
        if untranslated:
            words = tuple(source[at] for at in run)
            found[keys(words)] = words
    return found
