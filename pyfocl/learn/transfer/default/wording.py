"""The features of a rule that its words decide."""

from collections.abc import Mapping, Sequence

import numpy as np

from pyfocl.learn.transfer.default.arrays import Floats, Rows, places_in, ranges
from pyfocl.learn.transfer.default.bitext import FIRST_WORD, SPANS
from pyfocl.model.tokens import key

WORDED = (
    *("words_forward", "words_backward", "rule", "written", "spans"),
    *("swap", "dropped", "added", "edge", "letters"),
)
_UNSUPPORTED = 0.002
_CHUNK = 50_000  # rules


class Wording:
    """`chances` are each word pair's probabilities: of the target word, and of the source word."""

    def __init__(
        self, words: Sequence[str], chances: Sequence[Mapping[tuple[str, str], float]]
    ) -> None:
        numbers: dict[str, int] = {}
        self._keys = np.array([numbers.setdefault(key(word), len(numbers)) for word in words])
        self._letters = np.array([len(key(word)) for word in words])
        self._tables = []
        for table in chances:
            known = [pair for pair in table if pair[0] in numbers and pair[1] in numbers]
            pairs = np.array([numbers[s] * len(words) + numbers[t] for s, t in known], np.int64)
            order = np.argsort(pairs)
            # The last value is that of a word pair that the table lacks.
            values = np.append(np.array([table[pair] for pair in known])[order], 0)
            self._tables.append((pairs[order], values))

    def features(self, sources: Rows, targets: Rows) -> Floats:
        """[rule, feature], in the order of `WORDED`."""
        chunks = np.array_split(np.arange(len(sources)), 1 + len(sources) // _CHUNK)
        return np.concatenate([self._features(sources.take(n), targets.take(n)) for n in chunks])

    def _features(self, matched: Rows, written: Rows) -> Floats:
        source, target = (side.where(side.items >= FIRST_WORD) for side in (matched, written))
        forward, backward = self._supports(source, target)
        spans = written.where(written.items < SPANS)
        edges = matched.items[matched.starts[:-1]], matched.items[matched.starts[1:] - 1]
        columns = [
            target.sums(-np.log(forward)),
            source.sums(-np.log(backward)),
            np.ones(len(source)),
            target.lengths,
            spans.lengths,
            (spans.lengths > 0) & (np.append(spans.items, 0)[spans.starts[:-1]] == 1),
            source.sums(backward == _UNSUPPORTED),
            target.sums(forward == _UNSUPPORTED),
            (np.array(edges) < SPANS).sum(0),
            target.sums(self._letters[target.items]) / 5,
        ]
        return np.column_stack(columns)

    def _supports(self, source: Rows, target: Rows) -> list[Floats]:
        """For each target word, and then each source word, its probability as the translation
        of the word on the other side that suits it best."""
        partners = target.lengths[source.owners]
        left = np.repeat(np.arange(len(source.items)), partners)
        right = ranges(target.starts[source.owners], partners)
        sought = self._keys[source.items[left]] * len(self._keys) + self._keys[target.items[right]]
        supports = [np.full(len(side.items), _UNSUPPORTED) for side in (target, source)]
        for best, places, (pairs, values) in zip(
            supports, (right, left), self._tables, strict=True
        ):
            np.maximum.at(best, places, values[places_in(pairs, sought)])
        return supports
