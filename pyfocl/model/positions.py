"""Selection rules for engines that know positions in a sentence, but no roles."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pyfocl.model.selection import Frame

HEAD = "head"


class Place(NamedTuple):
    """One of `words`, after between `fewest` and `most` other words."""

    role: str
    words: frozenset[str]
    name: str = ""  # of the set
    fewest: int = 0
    most: int = 0


class PositionalRule(NamedTuple):
    head: str
    places: tuple[Place, ...]  # from left to right, the head among them
    target: str
    label: str = ""

    @property
    def endings(self) -> int:
        """In how many places a match for one head can end."""
        after = self.places[[place.role for place in self.places].index(HEAD) + 1 :]
        return 1 + sum(place.most - place.fewest for place in after)


@dataclass(frozen=True)
class WordOrder:
    """The roles from left to right, each with the tag that marks it, if one does."""

    tags: Mapping[str, str]
    gap: int = 0  # other words that may stand between two neighbours

    def placed(self, wanted: Mapping[str, Place], certain: Collection[str]) -> tuple[Place, ...]:
        """Space out the places of some roles. Those not `certain` may be absent between them."""
        places: list[Place] = []
        fewest = most = 0
        for role in self.tags:
            if role in wanted:
                places.append(wanted[role]._replace(fewest=fewest, most=most))
                fewest, most = 0, self.gap
            elif places:
                fewest, most = fewest + (role in certain), most + 1 + self.gap
        return tuple(places)

    def choose(self, rules: Sequence[PositionalRule], head: str, frame: Frame) -> str | None:
        """The answer for a frame's words written in this order, with nothing between them."""
        words = {**frame, HEAD: head}
        sentence = [(role, words[role]) for role in self.tags if role in words]
        return next((rule.target for rule in rules if self._matches(rule, sentence)), None)

    def _matches(self, rule: PositionalRule, sentence: Sequence[tuple[str, str]]) -> bool:
        starts = set(range(len(sentence)))
        for place in rule.places:
            reach = {start + n for start in starts for n in range(place.fewest, place.most + 1)}
            starts = {
                at + 1 for at in reach if at < len(sentence) and self._fits(place, *sentence[at])
            }
        return bool(starts)

    def _fits(self, place: Place, role: str, word: str) -> bool:
        if place.role == HEAD:
            return role == HEAD
        listed = word in place.words or word.lower() in place.words
        return listed and self.tags[place.role] in ("", self.tags[role])
