"""The target fluency model: interpolated Kneser–Ney n-grams, written as fluency.pl reads them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log

from pyfocl.formats.prolog import atom, fact
from pyfocl.model.tokens import GLUE, Tokens, is_number, is_verbatim

START, END, UNKNOWN = "<s>", "</s>", "<unknown>"
_CLASSES = ("<number>", "<placeholder>")
_ROOM = 300_000  # n-grams; beyond this, the longer ones that were seen once are left out


def model_name(source: str, target: str) -> str:
    return f"{source}>{target}"


def fluency_facts(source: str, target: str, sentences: Sequence[Tokens], order: int) -> str:
    """The model of these sentences, as facts."""
    name = model_name(source, target)
    model = _Model(model_symbols(sentences), order)

    def context(words: Tokens) -> str:
        return atom(" ".join((name, *words)))

    lines = [fact("fluency_model", source, target, name)]
    names = {words: context(words) for words in model.backoff}
    for gram, probability in sorted(model.probability.items()):
        after = gram
        while after not in names:
            after = after[1:]
        cost = _cost(probability)
        lines.append(f"ngram({names[gram[:-1]]}, {atom(gram[-1])}, {cost}, {names[after]}).\n")
    for words, weight in sorted(model.backoff.items()):
        if words:
            lines.append(f"backoff({names[words]}, {_cost(weight)}, {names[words[1:]]}).\n")
    return "".join(lines)


def _cost(probability: float) -> int:
    return round(-100 * log(probability))


def model_symbols(sentences: Sequence[Tokens]) -> list[Tokens]:
    """Numbers and placeholders become classes, except numbers that decide what follows:
    1, which takes the singular, and those that take an ending."""
    inflected = Counter(
        number
        for sentence in sentences
        for number, ending in pairwise(sentence)
        if is_number(number) and ending[0] in (GLUE, "'", "’") and ending[-1].isalpha()
    )
    kept = {"1", *(number for number, count in inflected.items() if count > 1)}

    def symbol(token: str) -> str:
        return token if token in kept or not is_verbatim(token) else _CLASSES[not is_number(token)]

    return [(START, *map(symbol, sentence), END) for sentence in sentences]


class _Model:
    def __init__(self, sentences: Sequence[Tokens], order: int) -> None:
        self.probability: dict[Tokens, float] = {}
        self.backoff: dict[Tokens, float] = {}
        seen = [Counter(_grams(sentences, size)) for size in range(1, order + 1)]
        sizes = [len(counts) for counts in seen]
        self._even = 1 / (sizes[0] + len(_CLASSES) + 1)
        for size, counts in enumerate(seen, 1):
            least = 2 if size > 2 and sum(sizes[:size]) > _ROOM else 1
            weights = _continuations(counts, seen[size]) if size < order else counts
            self._add_order(weights, {gram for gram, n in counts.items() if n >= least})
        for word in (UNKNOWN, *_CLASSES):
            self.probability.setdefault((word,), self.backoff[()] * self._even)
        self.probability[START,] = 1.0

    def _add_order(self, weights: Counter[Tokens], kept: set[Tokens]) -> None:
        discounts = _discounts(weights)
        totals: defaultdict[Tokens, float] = defaultdict(float)
        spent: defaultdict[Tokens, float] = defaultdict(float)
        for gram, weight in weights.items():
            totals[gram[:-1]] += weight
            if gram in kept:
                spent[gram[:-1]] += weight - discounts[min(weight, 3)]
        self.backoff |= {words: 1 - mass / totals[words] for words, mass in spent.items()}
        for gram, weight in weights.items():
            if gram in kept:
                own = (weight - discounts[min(weight, 3)]) / totals[gram[:-1]]
                lower = self.probability[gram[1:]] if len(gram) > 1 else self._even
                self.probability[gram] = own + self.backoff[gram[:-1]] * lower


def _grams(sentences: Sequence[Tokens], size: int) -> Iterator[Tokens]:
    for sentence in sentences:
        yield from zip(*(sentence[start:] for start in range(size)), strict=False)


def _continuations(counts: Counter[Tokens], longer: Counter[Tokens]) -> Counter[Tokens]:
    """After how many different words each n-gram stands; at a sentence's start, its count."""
    weights = Counter(gram[1:] for gram in longer)
    weights.update({gram: n for gram, n in counts.items() if gram[0] == START and len(gram) > 1})
    return weights


def _discounts(weights: Counter[Tokens]) -> list[float]:
    """Chen and Goodman's estimates, kept in range where there are too few counts for them."""
    times = Counter(weights.values())
    ratio = (times[1] + 1) / (times[1] + 2 * times[2] + 2)
    estimates = (n - (n + 1) * ratio * (times[n + 1] + 1) / (times[n] + 1) for n in (1, 2, 3))
    return [0.0, *(min(max(d, 0.3), n - 0.05) for n, d in enumerate(estimates, 1))]
