"""Choosing a head's translation by its selection rules."""

import difflib
import warnings
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from pyfocl.engine import Engine
from pyfocl.formats.selection_clauses import table_examples
from pyfocl.formats.table import Table
from pyfocl.model.errors import InputError
from pyfocl.model.selection import Examples
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Source, open_input
from pyfocl.rulebook.selection_rules import (
    Explanation,
    StoredSelection,
    explanations,
    row_answers,
    stored_rules,
)
from pyfocl.rulebook.selection_topic import SELECTION

if TYPE_CHECKING:
    from pyfocl.rulebook.selection_theory import Proposal

Columns = Mapping[str, str] | None


class Selecting(Book, topic=SELECTION):
    def select(
        self, rows: Source, *, columns: Columns = None, encoding: str | None = None
    ) -> list[str | None]:
        """Return each row's target, or None where no rule answers."""
        engine, examples = self._asked(rows, columns, encoding)
        return row_answers(engine, "row_target", examples)

    def explain(
        self, rows: Source, *, columns: Columns = None, encoding: str | None = None
    ) -> list[Explanation]:
        """Return each row's target with the rule, senses and is-a paths that gave it."""
        return explanations(*self._asked(rows, columns, encoding))

    def _asked(
        self, rows: Source, columns: Columns, encoding: str | None
    ) -> tuple[Engine, Examples]:
        contents = self.contents()
        if not SELECTION.present(contents):
            hint = "Learn some from a table with the columns head and target."
            raise InputError("this rulebook has no selection rules", self.path, hint=hint)
        source = open_input(rows, self.reading(encoding, columns))
        if not len(source.table) and source.path is None:
            return contents.engine(SELECTION), Examples([], {}, [])
        examples = table_examples(source.table, labelled=False)
        _check_roles(source.table, contents, in_file=bool(source.path))
        return contents.engine(SELECTION), examples

    def selection_rules(self) -> list[StoredSelection]:
        """Every selection rule in order of precedence, with its file and line."""
        return stored_rules(self.contents().engine(SELECTION))

    def proposals(self) -> list["Proposal"]:
        """Narrower or wider clauses for hand-written rules that the examples contradict."""
        from pyfocl.learn.selection.coverage import Rows
        from pyfocl.rulebook.selection_theory import Theory

        examples = SELECTION.examples(self.contents())
        return Theory(self.contents(), examples).proposals(Rows.of(examples))

    def invented_categories(self) -> dict[str, list[str]]:
        """The members of each category that was learned."""
        from pyfocl.learn.categories.naming import members_of
        from pyfocl.rulebook.selection_theory import invented_links

        return members_of(invented_links(self.contents()))


@lru_cache(maxsize=1)
def _tested_roles(contents: Contents) -> dict[str, set[str]]:
    """The heads whose rules or votes test each role."""
    engine, heads = contents.engine(SELECTION), defaultdict(set)
    rules = (stored.rule for stored in stored_rules(engine))
    tested = [(rule.head, test.role) for rule in rules for test in rule.conditions]
    for head, role in tested + engine.findall("[H, R]", "role_votes(H, R, _)"):
        heads[role].add(head)
    return heads


def _check_roles(table: Table, contents: Contents, *, in_file: bool) -> None:
    """A misspelt column would silently make its role absent from every row."""
    tested, heads = _tested_roles(contents), set(table.column("head"))
    missing = sorted(r for r in tested if r not in table.columns and tested[r] & heads)
    unknown = set(table.header) - {*tested, "head", "target"}
    for role in missing:
        for close in difflib.get_close_matches(role, unknown, 1, cutoff=0.8):
            if close not in SELECTION.examples(contents).roles:
                cause = f"the rules test the role {role}, but the column is named {close}"
                hint = f"Rename it, or give --column {close}={role} (or {close}= to ignore it)."
                raise InputError(cause, table.name, table.header_line, hint=hint)
    if missing and in_file:
        absent = ", ".join(missing)
        warnings.warn(f"{table.name} has no column for {absent}: taken as absent.", stacklevel=4)
