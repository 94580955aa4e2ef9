"""What a user may say about how to learn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pyfocl.model.errors import InputError

DEFAULT_METHOD = "default"
Value = TypeVar("Value", bool, int, float, str)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Settings:
    """One run's settings. None leaves the choice to the learner."""

    method: str = DEFAULT_METHOD
    cluster: bool | None = None
    seed: int = 0
    source: str | None = None
    target: str | None = None
    language: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.seed, int) or self.seed < 0:
            raise InputError(f"the seed must be a whole number from 0 up, not {self.seed!r}")

    def option(self, name: str, default: Value) -> Value:
        """A method's own setting (`--set NAME=VALUE`), of the same type as its default.

        An option that no learner asks for is reported to the user as a mistake.
        """
        self.asked.add(name)
        value = self.options.get(name, default)
        try:
            if isinstance(default, bool):
                return _TRUTHS[str(value).lower()]
            return type(default)(value)
        except (KeyError, ValueError):
            raise InputError(
                f"--set {name}: expected a value like {default}, not {value}"
            ) from None

    def stated(self) -> dict[str, Any]:
        """The settings as plain values, without those left open."""
        values = vars(self) | {"options": dict(self.options) or None, "asked": None}
        return {name: value for name, value in values.items() if value is not None}


def refuse_unused(options: Iterable[str], used: Iterable[Settings], owner: str) -> None:
    """A `--set` name that `owner`, a method or a format, never asked for is a slip."""
    known = {name for settings in used for name in settings.asked}
    for name in options:
        if name not in known:
            hint = f"Its settings: {', '.join(sorted(known)) or 'none'}."
            raise InputError(f"--set {name}: {owner} has no such setting", hint=hint)
