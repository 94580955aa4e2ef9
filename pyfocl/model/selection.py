"""Selection examples and rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

Frame = Mapping[str, str]
"""The word in each role."""


@dataclass(frozen=True)
class Examples:
    """Rows as columns. An empty word is an absent role."""

    heads: Sequence[str]
    roles: Mapping[str, Sequence[str]]
    targets: Sequence[str]

    def __len__(self) -> int:
        return len(self.heads)

    def frame(self, row: int) -> dict[str, str]:
        return {role: words[row] for role, words in self.roles.items() if words[row]}

    def take(self, rows: Sequence[int]) -> "Examples":
        def pick(column: Sequence[str]) -> list[str]:
            return [column[row] for row in rows]

        roles = {role: pick(words) for role, words in self.roles.items()}
        return Examples(pick(self.heads), roles, pick(self.targets))

    @staticmethod
    def join(parts: Sequence["Examples"]) -> "Examples":
        if len(parts) == 1:
            return parts[0]

        def joined(columns: Iterable[Sequence[str]]) -> list[str]:
            return list(chain.from_iterable(columns))

        names = dict.fromkeys(role for part in parts for role in part.roles)
        roles = {r: joined(part.roles.get(r, [""] * len(part)) for part in parts) for r in names}
        return Examples(joined(p.heads for p in parts), roles, joined(p.targets for p in parts))


@dataclass(frozen=True)
class Condition:
    """Some sense of the word in a role is one of the categories."""

    role: str
    categories: tuple[str, ...]
    first_sense: bool = False  # test only the word and its commonest sense


@dataclass(frozen=True)
class SelectionRule:
    """One clause of `selects/3`; without conditions, the head's default.

    It decides `examples` training rows, those that no earlier rule takes, `right` of them rightly.
    """

    head: str
    conditions: tuple[Condition, ...]
    target: str
    examples: int = 0
    right: int = 0
    id: str = ""

    def __post_init__(self) -> None:
        """The id is made from what the rule says, so that it survives relearning."""
        if not self.id:
            tests = sorted((c.role, sorted(c.categories), c.first_sense) for c in self.conditions)
            digest = sha256(ascii((self.head, tests, self.target)).encode()).hexdigest()
            object.__setattr__(self, "id", "s" + digest[:10])

    @property
    def categories(self) -> list[str]:
        return [name for condition in self.conditions for name in condition.categories]

    def renamed(self, names: Mapping[str, str]) -> "SelectionRule":
        """The same rule, with the same id, under other names for some categories."""
        conditions = tuple(
            replace(c, categories=tuple(sorted({names.get(name, name) for name in c.categories})))
            for c in self.conditions
        )
        return replace(self, conditions=conditions)

    def __str__(self) -> str:
        tests = " and ".join(f"{c.role} is {' or '.join(c.categories)}" for c in self.conditions)
        return f"{self.head} -> {self.target} " + (f"if {tests}" if tests else "by default")

    @property
    def terms(self) -> int:
        return len(self.categories)


class Vote(NamedTuple):
    """What examples say about frames with this category in this role.

    Without a category, it holds for any word in the role; without a role, for every frame.
    """

    head: str
    role: str
    category: str
    weights: Mapping[str, int]
