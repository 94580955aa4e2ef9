"""Which target words a source sentence calls for: a ridge regression of each word's count."""

from typing import Any

import numpy as np

from pyfocl.formats.prolog import atom, fact
from pyfocl.learn.transfer.default.arrays import Integers, distinct, places_in
from pyfocl.learn.transfer.default.fluency import END, START, Text, model_symbols, word_class
from pyfocl.model.tokens import key

_MOST_WORDS, _MOST_GRAMS = 800, 2500  # rarer ones are the business of the rules
_FEWEST_PAIRS = 100
_RIDGE = 2.5
_SMALLEST = 3  # hundredths of a word


def expectation_facts(name: str, sources: Text, targets: Text) -> str:
    if len(sources.rows) < _FEWEST_PAIRS:
        return ""
    sources = sources.marked([word_class(key(word)) for word in sources.words])
    targets = model_symbols(targets)
    grams, given = _commonest(*_grams(sources), _MOST_GRAMS, 2, len(sources.rows))
    words, wanted = _commonest(*_words(targets), _MOST_WORDS, 3, len(sources.rows))
    if not grams or not words:
        return ""
    weights = 100 * _regression(given, wanted)
    written = [atom(targets.words[word]) for word in words]
    lines = [fact("watched_word", targets.words[word], name) for word in words]
    for gram, row in zip(grams, weights, strict=True):
        called = np.flatnonzero(np.abs(row) >= _SMALLEST)
        amounts = zip(called.tolist(), np.rint(row[called]).astype(int).tolist(), strict=True)
        calls = ", ".join([f"{written[w]}-{n if n > 0 else f'({n})'}" for w, n in amounts])
        if calls:
            first, last = divmod(gram, len(sources.words))
            text = f"{sources.words[first - 1]} " * (first > 0) + sources.words[last]
            lines.append(f"calls_for({atom(text)}, {atom(name)}, [{calls}]).\n")
    return "".join(lines)


def _regression(given: Any, wanted: Any) -> Any:
    from scipy.linalg import cho_factor, cho_solve

    together = (given.T @ given).toarray()
    together[np.diag_indices_from(together)] += _RIDGE
    factor = cho_factor(together, overwrite_a=True, check_finite=False)
    return cho_solve(factor, (given.T @ wanted).toarray(), check_finite=False)


def _words(text: Text) -> tuple[Integers, Integers]:
    """Each word, and its sentence."""
    inner = ~np.isin(text.rows.items, [text.words.index(mark) for mark in (START, END)])
    return text.rows.items[inner], text.rows.owners[inner]


def _grams(text: Text) -> tuple[Integers, Integers]:
    """Likewise, and each word pair, numbered after the words."""
    (words, owners), rows = _words(text), text.rows
    inner = rows.owners[1:] == rows.owners[:-1]
    pairs = ((rows.items[:-1] + 1) * len(text.words) + rows.items[1:])[inner]
    return np.concatenate([words, pairs]), np.concatenate([owners, rows.owners[1:][inner]])


def _commonest(
    items: Integers, owners: Integers, most: int, least: int, sentences: int
) -> tuple[list[int], Any]:
    """The items that the most sentences have, and their counts: [sentence, item]."""
    from scipy.sparse import csr_array

    found, counts = np.unique(distinct(items * sentences + owners) // sentences, return_counts=True)
    best = np.argsort(-counts, kind="stable")[:most]
    chosen = np.sort(found[best[counts[best] >= least]])
    columns = places_in(chosen, items)
    cells = owners[columns >= 0], columns[columns >= 0]
    return chosen.tolist(), csr_array((np.ones(len(cells[0])), cells), (sentences, len(chosen)))
