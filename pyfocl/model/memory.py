"""Translation memories, and the entries of a file that wait for a translation."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

# Stand-ins for the language of a side that its file does not name.
SOURCE, TARGET = "<source>", "<target>"


class Unit(NamedTuple):
    """One text in several languages, under the codes that its file uses."""

    texts: Mapping[str, str]
    line: int
    context: str = ""
    form: str = ""  # the number of a plural form


@dataclass
class Memory:
    """The usable entries of a file, and a count of the others by reason."""

    units: list[Unit] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    source: str | None = None  # the language that the file says it was translated from


class Message(NamedTuple):
    """A text to translate. `syntax` names its kinds of format string, such as `c`."""

    text: str
    context: str = ""
    form: str = ""
    syntax: tuple[str, ...] = ()


class Filling(NamedTuple):
    """What to write in an entry: a text for each of its messages, or none; and a note."""

    texts: Sequence[str]
    note: str


class Document(Protocol):
    """A file with empty entries. Each of `blanks` is filled whole or not at all."""

    blanks: list[list[Message]]

    def can_hold(self, text: str) -> bool: ...

    def filled(self, fillings: Sequence[Filling], target: str) -> bytes: ...
