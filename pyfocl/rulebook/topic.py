"""What the rulebook needs to know about each kind of thing that it learns."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pyfocl.engine import Engine
from pyfocl.learn.workers import Workers
from pyfocl.model.knowledge import Knowledge
from pyfocl.model.settings import Settings
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Input

Examples = TypeVar("Examples")


@dataclass
class Summary:
    """What a change did: `lines` for people, and `details` as plain values for programs."""

    lines: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return "\n".join(self.lines)


@dataclass
class Learned:
    """A learner's result. Each file's name starts with the topic's, and goes in learned/."""

    files: dict[str, str]
    summary: Summary


def rejected_ids(engine: Engine) -> set[str]:
    """The rules, remembered sentences and suggestions that the user has turned off."""
    return set(engine.findall("Id", "rejected_rule(Id)"))


class Topic(ABC, Generic[Examples]):
    """One kind of examples, with its learners and its part of the Prolog library."""

    name: str
    kind: str  # the `Input.kind` that it learns from
    methods: tuple[str, ...]  # beside the default
    modules: tuple[str, ...]  # files of prolog/pyfocl/ that answer from its rules
    tools: tuple[str, ...] = ()  # files that only Python needs, so that exports go without
    suffix = ".csv"  # of its stored examples

    @abstractmethod
    def parse(self, source: Input, settings: Settings) -> Examples:
        """Read and check a user's file."""

    @abstractmethod
    def dump(self, examples: Examples) -> str:
        """The clean copy that is kept in examples/."""

    def restore(self, stored: Input) -> Examples:
        """Read what `dump` wrote."""
        return self.parse(stored, Settings())

    @abstractmethod
    def learn(self, contents: Contents, settings: Settings, workers: Workers) -> Learned:
        """Learn from `contents.examples(self)`. The contents still hold the last result."""

    def has_examples(self, contents: Contents) -> bool:
        return bool(contents.names(f"examples/{self.name}/*"))

    def learned_names(self, contents: Contents) -> list[str]:
        return contents.names(f"learned/{self.name}*")

    def load(self, contents: Contents, engine: Engine) -> None:
        """Add the topic's rules to an engine that holds the user's Prolog and knowledge."""
        for name in contents.names(f"learned/{self.name}*.pl"):
            engine.load(contents.text(name), contents.label(name))

    def check_imported(self, contents: Contents, engine: Engine) -> None:
        """Refuse rules that load, but cannot be what the user meant."""

    def present(self, contents: Contents) -> bool:
        """Whether the rulebook holds rules of this topic."""
        return bool(self.learned_names(contents))

    def export(self, contents: Contents) -> str:
        """The clauses that `load` adds untraced; the export finds traced ones by itself."""
        return "".join(map(contents.text, contents.names(f"learned/{self.name}*.pl")))

    def needs(self, contents: Contents, knowledge: Knowledge) -> Knowledge:
        """The part of the knowledge that its rules can reach."""
        return knowledge

    def exports_examples(self, contents: Contents) -> bool:
        """Whether an export carries stored examples, which the user may not want to share."""
        return False
