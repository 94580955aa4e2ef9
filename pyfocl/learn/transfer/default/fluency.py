"""The target fluency model: interpolated Kneser–Ney n-grams, written as fluency.pl reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from pyfocl.formats.prolog import atom, fact
from pyfocl.learn.transfer.default.arrays import Flags, Floats, Integers, Rows, numbered
from pyfocl.model.tokens import GLUE, Tokens, is_number, is_verbatim

START, END, UNKNOWN = "<s>", "</s>", "<unknown>"
CLASSES = ("<number>", "<placeholder>")
_ROOM = 300_000  # n-grams; beyond this, the longer ones that were seen once are left out
_MOST = 600_000  # and beyond this, ever commoner ones


class Text(NamedTuple):
    """Sentences as the numbers of their words."""

    words: list[str]
    rows: Rows

    @classmethod
    def of(cls, sentences: Sequence[Tokens]) -> "Text":
        return cls(*numbered(sentences))

    def take(self, sentences: Flags) -> "Text":
        return Text(self.words, self.rows.take(sentences))

    def marked(self, symbols: Sequence[str]) -> "Text":
        """Each word as its symbol, between `START` and `END`; numbered in alphabetical order."""
        words = sorted({*symbols, START, END, UNKNOWN, *CLASSES})
        numbers = {word: number for number, word in enumerate(words)}
        starts = self.rows.starts + 2 * np.arange(len(self.rows) + 1)
        items = np.full(starts[-1], numbers[END])
        items[starts[:-1]] = numbers[START]
        places = np.arange(len(self.rows.items)) + 2 * self.rows.owners + 1
        items[places] = np.array([numbers[symbol] for symbol in symbols])[self.rows.items]
        return Text(words, Rows(items, starts))


def model_name(source: str, target: str) -> str:
    return f"{source}>{target}"


def word_class(token: str) -> str:
    return CLASSES[not is_number(token)] if is_verbatim(token) else token


def model_symbols(text: Text) -> Text:
    """Numbers and placeholders become classes, except numbers that decide what follows:
    1, which takes the singular, and those that take an ending."""
    words, rows = text
    endings = np.array([w[0] in (GLUE, "'", "’") and w[-1].isalpha() for w in words], bool)
    followed = endings[rows.items[1:]] & (rows.owners[1:] == rows.owners[:-1])
    inflected = np.bincount(rows.items[:-1][followed], minlength=len(words)).tolist()
    symbols = [
        word if word == "1" or (times > 1 and is_number(word)) else word_class(word)
        for word, times in zip(words, inflected, strict=True)
    ]
    return text.marked(symbols)


@dataclass
class _Grams:
    """The n-grams of one length. `context` and `shorter` number those of the length below."""

    context: Integers  # all but the last word
    shorter: Integers  # all but the first word
    word: Integers  # the last
    opens: Flags  # whether the first is `START`
    counts: Integers


def fluency_facts(source: str, target: str, text: Text, order: int) -> str:
    """The model of these sentences, as facts."""
    name, (words, rows) = model_name(source, target), model_symbols(text)
    levels = list(_counted(rows, len(words), words.index(START), order))
    kept = _kept(levels)
    kept[0][[words.index(word) for word in (UNKNOWN, *CLASSES)]] = True
    lines = _lines(name, words, levels, kept, list(_estimates(levels, kept)))
    return fact("fluency_model", source, target, name) + "".join(lines)


def _counted(rows: Rows, size: int, start: int, order: int) -> Iterator[_Grams]:
    words, none = np.arange(size), np.zeros(size, int)
    grams = _Grams(none, none, words, words == start, np.bincount(rows.items, minlength=size))
    yield grams
    places, numbers = np.arange(len(rows.items)), rows.items.copy()  # of the gram at each place
    for last in range(1, order):
        places = places[places + last < rows.starts[rows.owners[places] + 1]]
        keys = numbers[places] * size + rows.items[places + last]
        found, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
        shorter = np.zeros(len(found), int)
        shorter[inverse] = numbers[places + 1]
        numbers[places] = inverse
        grams = _Grams(found // size, shorter, found % size, grams.opens[found // size], counts)
        yield grams


def _kept(levels: Sequence[_Grams]) -> list[Flags]:
    sizes = np.cumsum([np.count_nonzero(grams.counts) for grams in levels])
    usual = [2 if n > 1 and size > _ROOM else 1 for n, size in enumerate(sizes)]
    for more in count():
        least = [1, max(1, more), *(max(usual[n], more + 1) for n in range(2, len(levels)))]
        kept = [grams.counts >= n for grams, n in zip(levels, least, strict=True)]
        if sum(map(np.count_nonzero, kept[1:])) <= _MOST:
            break
    return kept


def _estimates(levels: Sequence[_Grams], kept: Sequence[Flags]) -> Iterator[tuple[Floats, Floats]]:
    """For each length, the n-grams' probabilities and their contexts' back-off weights."""
    lower = np.array([1 / (np.count_nonzero(kept[0]) - 1)])
    for n, grams in enumerate(levels):
        weights = grams.counts
        if n + 1 < len(levels):
            # After how many different words it stands; at a sentence's start, its count.
            weights = np.bincount(levels[n + 1].shorter, minlength=len(weights))
            weights += grams.counts * grams.opens * (n > 0)
        total = np.bincount(grams.context, weights, len(lower))[grams.context]
        own = kept[n] * (weights - _discounts(weights)[np.minimum(weights, 3)]) / total
        backoff = 1 - np.bincount(grams.context, own, len(lower)).astype(float)
        lower = own + backoff[grams.context] * lower[grams.shorter]
        yield (lower if n else np.where(grams.opens, 1, lower)), backoff


def _discounts(weights: Integers) -> Floats:
    """Chen and Goodman's estimates, kept in range where there are too few counts for them."""
    times = np.bincount(np.minimum(weights, 5), minlength=6)
    ratio = (times[1] + 1) / (times[1] + 2 * times[2] + 2)
    estimates = (n - (n + 1) * ratio * (times[n + 1] + 1) / (times[n] + 1) for n in (1, 2, 3))
    return np.array([0.0, *(min(max(d, 0.3), n - 0.05) for n, d in enumerate(estimates, 1))])


def _lines(
    name: str,
    words: Sequence[str],
    levels: Sequence[_Grams],
    kept: Sequence[Flags],
    estimates: Sequence[tuple[Floats, Floats]],
) -> Iterator[str]:
    """An n-gram leads to its longest ending that is the context of another."""
    texts, leads = {0: name}, {0: atom(name)}
    atoms, backoffs = list(map(atom, words)), []
    for n, grams in enumerate(levels):
        longer = n + 1 < len(levels)
        contexts = set(levels[n + 1].context[kept[n + 1]].tolist()) if longer else set()
        weights = _costs(estimates[n + 1][1]).tolist() if longer else []
        numbers = np.flatnonzero(kept[n])
        columns = np.array([grams.context, grams.shorter, grams.word, _costs(estimates[n][0])])
        new_texts, new_leads = {}, {}
        for number, context, shorter, word, cost in zip(
            numbers.tolist(), *columns[:, numbers].tolist(), strict=True
        ):
            after = leads[shorter]
            if number in contexts:
                new_texts[number] = f"{texts[context]} {words[word]}"
                after = atom(new_texts[number])
                backoffs.append(f"backoff({after}, {weights[number]}, {leads[shorter]}).\n")
            new_leads[number] = after
            yield f"ngram({leads[context]}, {atoms[word]}, {cost}, {after}).\n"
        texts, leads = new_texts, new_leads
    yield from backoffs


def _costs(probabilities: Floats) -> Integers:
    costs: Integers = np.rint(-100 * np.log(probabilities)).astype(np.int64)
    return costs
