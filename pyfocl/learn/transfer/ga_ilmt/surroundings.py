"""The stored pairs around a corrected one: few enough to learn from at once."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Indel

from pyfocl.formats.prolog import term
from pyfocl.learn.transfer.ga_ilmt.templates import LONGEST_EXAMPLE
from pyfocl.learn.transfer.translator import Translator
from pyfocl.model.tokens import keys
from pyfocl.model.transfer import Pair

_NEAREST, _FOR_A_WORD, _ANYWHERE = 40, 5, 40
_CANDIDATES = 2000


class Surroundings:
    """The sentences that an engine remembers, by their words. A correction replaces its own."""

    def __init__(self, translator: Translator) -> None:
        self._keys: list[str] = []
        self._texts: dict[str, str] = {}
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        direction = f"{term(translator.source)}, {term(translator.target)}"
        stored = f"memory(K, {direction}, _, _, T, _) ; correction(K, {direction}, _, T)"
        # One long atom crosses from Prolog many times faster than a list of short ones.
        listing = f"findall(_A, (({stored}), member(_A, [K, ' ', ' ', T, ' ', ' '])), _All)"
        cells = translator.engine.ask(f"{listing}, atomics_to_string(_All, Result)").split("  ")
        for lookup, target in zip(cells[::2], cells[1::2], strict=False):
            self._store(lookup, target)

    def add(self, pair: Pair) -> None:
        self._store(" ".join(keys(pair.source)), " ".join(pair.target))

    def around(self, pair: Pair) -> list[Pair]:
        """The nearest pairs, some that hold each word, and some from all over, for contrast."""
        words = dict.fromkeys(keys(pair.source))
        lookup = " ".join(keys(pair.source))
        holders = sorted((self._holders.get(word, []) for word in words), key=len)
        numbers = [*range(0, len(self._keys), 1 + len(self._keys) // _ANYWHERE)]
        numbers += [number for held in holders for number in held[-_FOR_A_WORD:]]
        found = [*map(self._keys.__getitem__, numbers), *reversed(self._nearest(lookup, holders))]
        others = (other for other in dict.fromkeys(found) if other != lookup)
        pairs = (Pair(_tokens(other), _tokens(self._texts[other])) for other in others)
        return [other for other in pairs if max(map(len, other)) <= LONGEST_EXAMPLE]

    def _nearest(self, lookup: str, holders: Iterable[list[int]]) -> list[str]:
        numbers: dict[int, None] = {}
        for held in holders:
            if len(numbers) < _CANDIDATES:
                numbers.update(dict.fromkeys(held[-_CANDIDATES:]))
        candidates = [self._keys[number] for number in numbers]
        best = process.extract(
            lookup, candidates, scorer=Indel.normalized_similarity, limit=_NEAREST
        )
        return [text for text, _, _ in best]

    def _store(self, lookup: str, target: str) -> None:
        if lookup not in self._texts:
            for word in set(lookup.split(" ")):
                self._holders[word].append(len(self._keys))
            self._keys.append(lookup)
        self._texts[lookup] = target


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(text.split(" "))
