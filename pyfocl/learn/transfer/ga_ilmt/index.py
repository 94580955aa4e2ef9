"""Finding the examples that are like a template, or that hold its words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Indel

from pyfocl.learn.transfer.ga_ilmt.templates import SPAN

_START, _END = "\U0010fffe", "\U0010ffff"
_LEAST_ALIKE = 0.3
_CANDIDATES = 200  # compared with one text, however many are stored


class Index:
    """Texts by the symbols and pairs of symbols in them."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self.texts: list[str] = []
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        number, holders = len(self.texts), self._holders
        self.texts.append(text)
        for feature in {*text, *_bigrams(_START + text + _END)}:
            holders[feature].append(number)

    def similar(self, text: str, most: int) -> list[int]:
        """The texts with the longest common subsequences, of those that share rare features."""
        features = dict.fromkeys(_bigrams(_START + text + _END))
        found: dict[int, None] = {}
        for holders in sorted((self._holders.get(feature, ()) for feature in features), key=len):
            found.update(dict.fromkeys(holders[-_CANDIDATES // 2 :]))
            if len(found) >= _CANDIDATES:
                break
        numbers = list(found)
        best = process.extract(
            text,
            [self.texts[number] for number in numbers],
            scorer=Indel.normalized_similarity,
            limit=most,
            score_cutoff=_LEAST_ALIKE,
        )
        return [numbers[at] for _, _, at in best]

    def candidates(self, pattern: str, whole: bool) -> Sequence[int]:
        """Texts among which are all that the pattern fits."""
        pieces = (_START + pattern + _END if whole else pattern).split(SPAN)
        features = [feature for piece in pieces for feature in _bigrams(piece) or piece]
        lists = [self._holders.get(f, ()) for f in features if f not in (_START, _END)]
        return min(lists, key=len, default=())


def _bigrams(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(len(text) - 1)]
