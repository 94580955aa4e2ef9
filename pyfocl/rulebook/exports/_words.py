"""Categories spelled out as words, for formats that have no hierarchy."""

from collections import defaultdict
from collections.abc import Iterable

from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge


class Members:
    """The known words that `one_isa/2` finds below each category."""

    def __init__(self, knowledge: Knowledge, words: Iterable[str]) -> None:
        hierarchy = Hierarchy(knowledge)
        self._classes = knowledge.categories()
        self._below: defaultdict[tuple[str, bool], set[str]] = defaultdict(set)
        for word in {*words, *hierarchy.senses, *(hierarchy.parents.keys() - self._classes)}:
            senses = hierarchy.word_senses(word)
            for first_sense in (False, True):
                for category in hierarchy.ancestors(*senses[: 2 if first_sense else None]):
                    self._below[category, first_sense].add(word)

    def of(self, categories: Iterable[str], first_sense: bool = False) -> frozenset[str]:
        names = set(categories)
        below = (self._below.get((name, first_sense), ()) for name in names)
        return frozenset(names - self._classes).union(*below)
