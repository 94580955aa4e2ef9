"""Asking a rulebook in Prolog."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from pyfocl.engine import INSTALL_ADVICE
from pyfocl.formats.prolog import check_nesting, string
from pyfocl.formats.text import clean
from pyfocl.model.errors import InputError, SetupError
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.exports.prolog import program_text


class Solution(dict[str, Any]):
    """Values by variable: atoms as text, numbers, lists, and other terms as Prolog text."""

    def __init__(self, bindings: list[tuple[str, Any, str]]) -> None:
        super().__init__((name, value) for name, value, _ in bindings)
        self._text = ", ".join(f"{name} = {written}" for name, _, written in bindings)

    def __str__(self) -> str:
        return self._text or "true"


class Querying(Book):
    def query(self, goal: str, *, limit: int | None = None) -> list[Solution]:
        """Return a goal's solutions. The goal is the caller's own code, and may do anything."""
        if not goal.strip():
            raise InputError("the goal is empty")
        check_nesting(goal, "goal")
        engine = self.contents().engine(*self.topics)
        most = "infinite" if limit is None else int(limit)
        call = f"goal_solutions({engine.module}, {string(clean(goal)).text}, {most}, Result)"
        try:
            return [Solution(bindings) for bindings in engine.ask(call)]
        except InputError as error:
            raise InputError(str(error).replace(f"{engine.module}:", "")) from None

    def top_level(self) -> int:
        """Run SWI-Prolog's interactive top level on the rulebook, and return its exit status."""
        text, swipl = program_text(self.contents(), "rulebook", whole=True), shutil.which("swipl")
        if swipl is None:
            raise SetupError(INSTALL_ADVICE)
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "rulebook.pl")
            program.write_text(text, "utf-8")
            with subprocess.Popen([swipl, "--quiet", str(program)]) as prolog:
                while True:
                    try:
                        return prolog.wait()
                    except KeyboardInterrupt:  # it was meant for Prolog, which got it too
                        continue
