"""Word-aligned sentence pairs, which say what any stretch of a source became."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from pyfocl.learn.alignment.words import Links, align_words
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.tokens import Tokens, is_number, is_verbatim, key, keys
from pyfocl.model.transfer import Pair

Range = tuple[int, int]  # from a position up to another
LONGEST = 100  # tokens in a sentence that teaches rules; the memory keeps the longer ones


class Projection:
    """Carries stretches of the source over to the target along a set of links."""

    def __init__(self, links: Iterable[tuple[int, int]], sources: int, targets: int) -> None:
        self._low, self._high = [targets] * sources, [0] * sources
        self._first, self._last = [sources] * targets, [0] * targets
        for i, j in links:
            self._low[i], self._high[i] = min(self._low[i], j), max(self._high[i], j + 1)
            self._first[j], self._last[j] = min(self._first[j], i), max(self._last[j], i + 1)

    def __call__(self, start: int, end: int) -> Range | None:
        """The target's stretch; None if there is none, or it holds a word linked elsewhere."""
        low, high = min(self._low[start:end]), max(self._high[start:end])
        if low < high and min(self._first[low:high]) >= start and max(self._last[low:high]) <= end:
            return low, high
        return None

    def is_linked(self, position: int) -> bool:
        return self._high[position] > 0


class Example:
    """A pair. `tight` follows the links; `loose` also shares out the unlinked target words."""

    def __init__(self, source: Tokens, target: Tokens, links: Links, adopted: Links) -> None:
        self.source, self.target = source, target
        self.tight = Projection(links, len(source), len(target))
        self.loose = Projection(links + adopted, len(source), len(target))
        # Numbers and placeholders that come out unchanged, as (source, target) positions.
        same = {j: i for i, j in links if is_verbatim(source[i]) and source[i] == key(target[j])}
        self.copies = list({i: j for j, i in same.items()}.items())

    def place(self, start: int, end: int) -> Range:
        """Where a part's translation stands."""
        found = self.loose(start, end)
        assert found, "only stretches with a translation of their own are parts"
        return found


def aligned_examples(
    pairs: Sequence[Pair],
    entries: Iterable[tuple[Tokens, Tokens]],
    words: tuple[Words, Words],
    least: float,
) -> tuple[list[Example], int]:
    """Return the distinct pairs whose words match at least so well, and how many do not.

    Words are compared in their basic forms, where the lexicon has them.
    """
    distinct = list(dict.fromkeys((keys(s), _with_endings(t, words[1].forms)) for s, t in pairs))
    basic = [
        (words[0].lemmas(source), words[1].lemmas(keys(target))) for source, target in distinct
    ]
    dictionary: dict[str, list[str]] = {}
    for word, translation in entries:
        if len(word) == len(translation) == 1:
            dictionary.setdefault(word[0], []).append(key(translation[0]))
    aligned = align_words(
        basic, [(word, other) for word in dictionary for other in dictionary[word]]
    )
    bonds = _Bonds([keys(target) for _, target in distinct])
    examples = []
    for number, (source, target) in enumerate(distinct):
        links = _verified(aligned.links[number], *basic[number], dictionary)
        if links and aligned.scores[number] >= least and len(source) <= LONGEST:
            links = (*links, *_conversions(source, keys(target)))
            examples.append(Example(source, target, links, bonds.adopt(keys(target), links)))
    return examples, len(distinct) - len(examples)


def _with_endings(tokens: Tokens, forms: Container[str]) -> Tokens:
    """Rejoin an ending that is a token of its own, where the lexicon lists the whole form."""
    words: list[str] = []
    for token in tokens:
        if words and token[0] in "'’" and words[-1] + token in forms:
            words[-1] += token
        else:
            words.append(token)
    return tuple(words)


def _verified(
    links: Links, source: Tokens, target: Tokens, dictionary: dict[str, list[str]]
) -> Links:
    """Correct the links of dictionary entries, numbers and placeholders that each side has once."""
    known = {}
    for i, word in enumerate(source):
        if listed := [word] if is_verbatim(word) else dictionary.get(word):
            places = [j for j, other in enumerate(target) if other in listed]
            if len(places) == 1 == source.count(word):
                known[i] = places[0]
    others = ((i, j) for i, j in links if i not in known and j not in known.values())
    return (*others, *known.items())


def _conversions(source: Tokens, target: Tokens) -> Iterator[tuple[int, int]]:
    """Link a number that was converted to the new one and its unit.

    Then no rule writes the new unit without the new number, which would make 480°F into 480°C.
    """
    old = [i for i, token in enumerate(source) if is_number(token) and token not in target]
    new = [j for j, token in enumerate(target) if is_number(token) and token not in source]
    for number, j in enumerate(new if old else ()):
        unit = takewhile(lambda token: len(token) <= 2 and token not in ".,;:!?)", target[j + 1 :])
        i = old[min(number, len(old) - 1)]
        yield from ((i, at) for at in range(j, j + 1 + len(list(unit))))


class _Bonds:
    """How closely neighbouring target words belong together."""

    def __init__(self, sentences: Sequence[Tokens]) -> None:
        self._words = Counter(word for sentence in sentences for word in map(_kind, sentence))
        self._pairs = Counter(p for sentence in sentences for p in pairwise(map(_kind, sentence)))

    def adopt(self, target: Tokens, links: Links) -> Links:
        """Link each run of unlinked words as its neighbours are, parted at its weakest bond."""
        owner = {j: i for i, j in links}
        places = sorted(owner)
        adopted = [(owner[places[0]], j) for j in range(places[0])]
        adopted += [(owner[places[-1]], j) for j in range(places[-1] + 1, len(target))]
        for left, right in pairwise(places):
            if right > left + 1:
                cut = min(
                    range(left + 1, right + 1), key=lambda j: self._bond(*target[j - 1 : j + 1])
                )
                adopted += [(owner[left if j < cut else right], j) for j in range(left + 1, right)]
        return tuple(adopted)

    def _bond(self, first: str, second: str) -> float:
        first, second = _kind(first), _kind(second)
        return self._pairs[first, second] / (self._words[first] * self._words[second])


def _kind(token: str) -> str:
    return "0" if is_verbatim(token) else key(token)
