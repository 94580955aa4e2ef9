"""Finding the pairs that should teach nothing: untranslated ones and misaligned ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from statistics import median

from pyfocl.learn.alignment.emission import STEM_LETTERS
from pyfocl.learn.alignment.spelling import stem
from pyfocl.learn.alignment.words import Links
from pyfocl.model.tokens import Tokens, is_verbatim, key
from pyfocl.model.transfer import Pair

_SHORTFALL = 1.4  # standard deviations, roughly
_STRANGE_SHARE = 0.1  # where more pairs than this are made of new words, that says nothing

_Sides = tuple[Tokens, Tokens]


def without_untranslated(pairs: Sequence[Pair]) -> list[Pair]:
    """A sentence is not the same in both languages. A name or a label may be, if the translated
    pairs that have its words mostly keep them."""

    @cache
    def word(token: str) -> str:
        return key(token) if any(map(str.isalpha, token)) and not is_verbatim(token) else ""

    def words(side: Tokens) -> list[str]:
        return list(filter(None, map(word, side)))

    same = {p: found for p in pairs if (found := words(p.source)) and found == words(p.target)}
    labels = {word for found in same.values() if len(found) < 3 for word in found}
    lead: Counter[str] = Counter()
    for pair in pairs if labels else ():
        if pair not in same:
            for label in labels.intersection(map(word, pair.source)):
                lead[label] += 1 if label in map(word, pair.target) else -1
    kept = {
        pair
        for pair, found in same.items()
        if len(found) < 3 and min(map(lead.__getitem__, found)) > 0
    }
    return [pair for pair in pairs if pair not in same or pair in kept]


def are_parallel(
    pairs: Sequence[_Sides], links: Sequence[Links], dictionary: Iterable[tuple[str, str]]
) -> list[bool]:
    """An aligner links rare words to anything, so a link counts only if more bears it out."""
    words = [[(s[i], t[j]) for i, j in found] for (s, t), found in zip(pairs, links, strict=True)]
    tests = zip(_are_explained(pairs, words), _are_strange(pairs, words, dictionary), strict=True)
    return [explained and not strange for explained, strange in tests]


def _are_explained(pairs: Sequence[_Sides], links: Sequence[list[tuple[str, str]]]) -> list[bool]:
    """Whether each pair's familiar words have about as many familiar translations as usual."""
    times = Counter(link for found in links for link in set(found))
    familiar = [[link for link in found if times[link] > 1] for found in links]
    expected = [0.0] * len(pairs)
    for side in (0, 1):
        seen = Counter(word for pair in pairs for word in pair[side])
        linked = Counter(link[side] for found in familiar for link in found)
        rates = {word: word[-1].isalpha() * linked[word] / (n + 0.5) for word, n in seen.items()}
        for number, pair in enumerate(pairs):
            expected[number] = max(expected[number], sum(map(rates.__getitem__, pair[side])))
    observed = [sum(link[0][-1].isalpha() for link in found) for found in familiar]
    shortfalls = [
        (want - got) / (want + 1) ** 0.5 for want, got in zip(expected, observed, strict=True)
    ]
    limit = max(_SHORTFALL, 3 * median(shortfalls or [0]))
    return [
        shortfall < limit or got > want / 2
        for shortfall, got, want in zip(shortfalls, observed, expected, strict=True)
    ]


def _are_strange(
    pairs: Sequence[_Sides],
    links: Sequence[list[tuple[str, str]]],
    dictionary: Iterable[tuple[str, str]],
) -> list[bool]:
    """Whether each pair is longer than a term, and made of words that no other pair has, with
    next to no link that a cognate, the dictionary or another pair's stems bear out."""
    short = cache(lambda word: stem(word, STEM_LETTERS))
    stems = [{(short(s), short(t)) for s, t in found if s[-1].isalpha()} for found in links]
    times = Counter(link for found in stems for link in found)
    times.update({(short(word), short(translation)) for word, translation in dictionary})
    lone = []
    for side in (0, 1):
        seen = Counter(word for pair in pairs for word in set(pair[side]))
        lone.append({word for word, count in seen.items() if count == 1 and word[-1].isalpha()})

    def is_strange(pair: _Sides, found: set[tuple[str, str]]) -> bool:
        new = [len(words.intersection(side)) for words, side in zip(lone, pair, strict=True)]
        if max(new) < 3 or not min(new):
            return False
        return 6 * sum(s == t or times[s, t] > 1 for s, t in found) <= sum(new)

    strange = list(map(is_strange, pairs, stems))
    return strange if sum(strange) <= _STRANGE_SHARE * len(pairs) else [False] * len(pairs)
