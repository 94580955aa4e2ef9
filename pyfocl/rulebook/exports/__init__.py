"""One module per export format, each with `export(request: Request) -> Export`."""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyfocl.formats.text import StrPath, write_atomically
from pyfocl.model.errors import InputError
from pyfocl.model.settings import Settings, refuse_unused
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.inputs import Reading


@dataclass(frozen=True)
class Request:
    book: Book
    name: str  # the output file's stem
    settings: Settings  # the direction, and the format's own options
    file: str = ""  # the output file, if there is one


@dataclass(frozen=True)
class Export:
    """The exported text, and notes on what it carries or cannot carry."""

    text: str
    notes: list[str] = field(default_factory=list)


def export_formats() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]


class Exporting(Book):
    def export(
        self,
        format: str | None = None,
        path: StrPath | None = None,
        *,
        source: str | None = None,
        target: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Export:
        """Return the rulebook in another format and, given a path, write it there.

        The format defaults to the one that the path ends in, or else to Prolog.
        """
        ending = Path(path or "").suffix.lower()[1:]
        format = format or (ending if ending in export_formats() else "prolog")
        if format not in export_formats():
            raise InputError(f"no format {format}; there are: {', '.join(export_formats())}")
        self.refuse_as_output(path)
        asked = Reading(source=source, target=target)
        settings = Settings(source=asked.source, target=asked.target, options=options or {})
        request = Request(self, Path(path or "rules").stem, settings, str(path or ""))
        result: Export = importlib.import_module(f"{__name__}.{format}").export(request)
        refuse_unused(settings.options, [settings], f"the format {format}")
        if path is not None:
            write_atomically(path, result.text)
        return result
