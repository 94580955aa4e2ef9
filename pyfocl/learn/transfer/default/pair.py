"""A sentence pair as the default learner sees it: as symbols, word by word aligned."""

from typing import NamedTuple

from pyfocl.learn.alignment.words import Links
from pyfocl.model.tokens import Tokens
from pyfocl.model.transfer import Pair

# The symbols of a number or placeholder that the pair copies. No token has two control characters.
NUMBER_SLOT, PLACEHOLDER_SLOT = "\x01\x01", "\x01\x02"
COPIED = (NUMBER_SLOT, PLACEHOLDER_SLOT)


class Aligned(NamedTuple):
    pair: Pair
    source: Tokens  # keys, with slot symbols for what is copied
    target: Tokens  # tokens, likewise
    links: Links
    copies: dict[int, int]  # the source position of each copied target token
    unsafe: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())  # positions that no rule may hold
