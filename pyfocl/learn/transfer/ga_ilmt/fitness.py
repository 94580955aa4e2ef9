"""How often a rule is right where it is used (§2.1). Only real examples are evidence."""

from collections.abc import Callable
from itertools import islice
from math import log
from typing import NamedTuple

from pyfocl.learn.transfer.ga_ilmt.index import Index
from pyfocl.learn.transfer.ga_ilmt.partners import Partners
from pyfocl.learn.transfer.ga_ilmt.templates import SPAN, Template, fit

# These bound the work for one rule, so that learning grows with the number of pairs.
_MOST_USES, _MOST_TRIED = 60, 600
_SOUND, _TORN = 0.5, 1.0  # how far a correct rule, and any rule, may part what goes together
_RULE_COST = 150  # so that a few large rules beat many small ones
_PARTING_COST = 300


class Fitness(NamedTuple):
    uses: int  # examples whose source the rule fits
    right: int  # those of them whose translation it fits too
    converse: float = 1.0  # of the examples whose translation it fits, the share with its source
    parted: float = 0.0  # see `Partners.parted`

    @property
    def is_correct(self) -> bool:
        """It is "often used to produce correct translation results" (§4)."""
        often = self.right > 0 and 2 * self.right >= self.uses and self.converse >= 0.25
        return often and self.parted < _SOUND

    @property
    def is_erroneous(self) -> bool:
        """It often produces erroneous ones. A rule may be neither."""
        return self.parted > _TORN or (self.uses >= 3 and 3 * self.right <= self.uses)

    @property
    def keeps_failing(self) -> bool:
        """Selection removes such a rule."""
        return self.parted > _TORN or (self.uses >= 5 and 5 * self.right < self.uses)

    @property
    def cost(self) -> int:
        chance = (self.right + 0.1) / (self.uses + 1) * max(self.converse, 0.01)
        return round(_RULE_COST + _PARTING_COST * self.parted - 100 * log(chance))


class Evidence:
    """The real examples, on which rules are tried."""

    def __init__(self, examples: list[Template], partners: bool = True) -> None:
        self.examples = examples
        self.sources = Index(example.source for example in examples)
        self.targets = Index(example.target for example in examples)
        self._partners = Partners(examples) if partners else None
        self._fitted: dict[tuple[str, bool, Index], list[int]] = {}

    def fitness(self, rule: Template) -> Fitness:
        """A rule that leaves words out is right wherever it is used, so it is tried both ways."""
        used = self._holders(rule.source, rule.whole, self.sources)
        right = _fitting(rule.target, rule.whole, self.targets, used)
        if not right:
            return Fitness(len(used), 0)
        fitness = Fitness(len(used), len(right), parted=self._parted(rule, right[:3]))
        if fitness.keeps_failing:
            return fitness
        written = self._holders(rule.target, rule.whole, self.targets)
        converse = _fitting(rule.source, rule.whole, self.sources, written)
        return fitness._replace(converse=len(converse) / max(1, len(written)))

    def uses(self, rule: Template) -> list[Template]:
        """The latest examples whose source the rule fits."""
        return [self.examples[n] for n in self._holders(rule.source, rule.whole, self.sources)]

    def _parted(self, rule: Template, numbers: list[int]) -> float:
        if self._partners is None:
            return 0.0
        return sum(self._partners.parted(rule, self.examples[n]) for n in numbers) / len(numbers)

    def _holders(self, pattern: str, whole: bool, index: Index) -> list[int]:
        name = pattern, whole, index
        if name not in self._fitted:
            fits, texts = _fitter(pattern, whole), index.texts
            tried = islice(reversed(index.candidates(pattern, whole)), _MOST_TRIED)
            self._fitted[name] = list(islice((n for n in tried if fits(texts[n])), _MOST_USES))
        return self._fitted[name]


def _fitting(pattern: str, whole: bool, index: Index, numbers: list[int]) -> list[int]:
    fits, texts = _fitter(pattern, whole), index.texts
    return [number for number in numbers if fits(texts[number])]


def _fitter(pattern: str, whole: bool) -> Callable[[str], bool]:
    if SPAN not in pattern:
        return pattern.__eq__ if whole else lambda text: pattern in text
    longest = max(pattern.split(SPAN), key=len)
    return lambda text: longest in text and fit(pattern, text, whole) is not None
