"""Which target words a source sentence calls for: a ridge regression of each word's count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from pyfocl.formats.prolog import fact
from pyfocl.learn.transfer.default.fluency import END, START, model_symbols
from pyfocl.model.tokens import Tokens, is_number, is_verbatim, keys
from pyfocl.model.transfer import Pair

_MOST_WORDS, _MOST_GRAMS = 800, 2500  # rarer ones are the business of the rules
_FEWEST_PAIRS = 100
_RIDGE = 6.0
_SMALLEST = 2  # hundredths of a word


def expectation_facts(name: str, pairs: Sequence[Pair]) -> str:
    from scipy.linalg import solve

    sources = [_grams(pair.source) for pair in pairs]
    targets = [sentence[1:-1] for sentence in model_symbols([pair.target for pair in pairs])]
    grams, words = _commonest(sources, _MOST_GRAMS, 2), _commonest(targets, _MOST_WORDS, 3)
    if len(pairs) < _FEWEST_PAIRS or not grams or not words:
        return ""
    given, wanted = _counts(sources, grams), _counts(targets, words)
    together = (given.T @ given).toarray() + _RIDGE * np.eye(len(grams))
    weights = 100 * solve(together, (given.T @ wanted).toarray(), assume_a="pos")
    calls: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for gram, word in np.argwhere(np.abs(weights) >= _SMALLEST).tolist():
        calls[grams[gram]][words[word]] = round(weights[gram, word])
    watched = (fact("watched_word", word, name) for word in words)
    return "".join([*watched, *(fact("calls_for", g, name, calls[g]) for g in sorted(calls))])


def _grams(sentence: Tokens) -> list[str]:
    symbols = [
        word if not is_verbatim(word) else "<number>" if is_number(word) else "<placeholder>"
        for word in keys(sentence)
    ]
    return symbols + [f"{left} {right}" for left, right in pairwise([START, *symbols, END])]


def _commonest(rows: Sequence[Sequence[str]], most: int, least: int) -> list[str]:
    counts = Counter(item for row in rows for item in dict.fromkeys(row))
    return sorted(item for item, count in counts.most_common(most) if count >= least)


def _counts(rows: Sequence[Sequence[str]], items: Sequence[str]) -> Any:
    from scipy.sparse import csr_array

    numbers = {item: number for number, item in enumerate(items)}
    cells = [(at, numbers[item]) for at, row in enumerate(rows) for item in row if item in numbers]
    return csr_array((np.ones(len(cells)), np.array(cells).T), shape=(len(rows), len(items)))
