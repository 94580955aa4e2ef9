"""Errors that say where, what and how to repair."""

import importlib
from types import ModuleType

_EXCERPT = 100  # characters of a long line that are shown on each side of a fault


class PyfoclError(Exception):
    """Base of every error that a user can cause and mend."""


class InputError(PyfoclError):
    """A fault in a file or value that the user supplied.

    >>> print(InputError("unbound variable", "a.ale", 2, column=5, excerpt="[fi (C)]"))
    a.ale:2:5: unbound variable
    [fi (C)]
        ^
    """

    def __init__(
        self,
        cause: str,
        file: object = None,
        line: int | None = None,
        *,
        column: int | None = None,
        excerpt: str | None = None,
        hint: str | None = None,
    ) -> None:
        place = ":".join(str(part) for part in (file, line, column) if part is not None)
        caret = None
        if column and excerpt:
            start = max(0, column - _EXCERPT)
            excerpt, caret = excerpt[start : column + _EXCERPT], " " * (column - 1 - start) + "^"
        lines = (f"{place}: {cause}" if place else cause, excerpt, caret, hint)
        super().__init__("\n".join(filter(None, lines)))
        self.cause, self.file, self.line, self.column = cause, file, line, column


class SetupError(PyfoclError):
    """Something that must be installed is not."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional library, or say which extra installs it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        advice = f"pip install 'pyfocl[{extra}]'"
        raise SetupError(f"this needs the package {error.name}; install it: {advice}") from error
