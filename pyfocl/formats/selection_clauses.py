"""Selection examples as tables, and selection rules as Prolog."""

import re
from collections.abc import Iterable, Sequence

from pyfocl.formats.prolog import atom, fact, term
from pyfocl.formats.table import Table
from pyfocl.model.selection import Condition, Examples, SelectionRule, Vote

_WIDTH = 100
_COUNTS = re.compile(r"% (\d+) examples?, (\d+) right(?: \[(\w+)\])?$")


def table_examples(table: Table, *, labelled: bool = True) -> Examples:
    roles = {name: cells for name, cells in table.columns.items() if name not in ("head", "target")}
    targets = table.column("target", filled=True) if labelled else [""] * len(table)
    return Examples(table.column("head", filled=labelled), roles, targets)


def clause_text(rule: SelectionRule) -> str:
    """
    >>> print(clause_text(SelectionRule("nomu", (Condition("object", ("drug",)),), "take")))
    selects(nomu, Frame, take) :-
        role(Frame, object, Object), one_isa(Object, [drug]).
    """
    if not rule.conditions:
        return f"selects({atom(rule.head)}, _, {atom(rule.target)}) :- by_default."
    variables = {"Frame"}
    goals = [_condition_text(test, _variable(test.role, variables)) for test in rule.conditions]
    return f"selects({atom(rule.head)}, Frame, {atom(rule.target)}) :-\n" + ",\n".join(goals) + "."


def _variable(role: str, taken: set[str]) -> str:
    stem = "".join(word.capitalize() for word in re.findall("[a-z0-9]+", role))
    name = stem = stem if stem[:1].isalpha() else f"Role{stem}"
    while name in taken:
        name = f"{stem}{len(taken)}" if name == stem else name + "x"
    taken.add(name)
    return name


def _condition_text(test: Condition, variable: str) -> str:
    lookup = "first_sense" if test.first_sense else "role"
    start = f"    {lookup}(Frame, {atom(test.role)}, {variable}), one_isa({variable}, "
    text = f"{start}{term(test.categories)})"
    return text if len(text) < _WIDTH else f"{start.rstrip()}\n{list_text(test.categories, 8)})"


def list_text(words: Iterable[str], indent: int) -> str:
    """A list of atoms, broken into lines."""
    lines = [" " * indent + "["]
    for word in map(atom, words):
        if len(lines[-1]) + len(word) > _WIDTH - 4 and len(lines[-1]) > indent + 1:
            lines[-1:] = [lines[-1].rstrip(), " " * (indent + 1)]
        lines[-1] += f"{word}, "
    return "\n".join(lines).removesuffix(", ") + "]"


def rules_text(rules: Sequence[SelectionRule]) -> str:
    """Each clause under its counts and id."""
    return "\n".join(
        f"% {rule.examples} example{'s' * (rule.examples != 1)}, {rule.right} right [{rule.id}]\n"
        f"{clause_text(rule)}\n"
        for rule in rules
    )


def read_counts(comment: str) -> tuple[int, int, str]:
    """The examples, right answers and id in a rule's comment, where it has them."""
    found = _COUNTS.search(comment)
    return (int(found[1]), int(found[2]), found[3] or "") if found else (0, 0, "")


def votes_text(votes: Sequence[Vote]) -> str:
    heads = (fact("head_votes", v.head, v.weights) for v in votes if not v.role)
    roles = (
        fact("role_votes", v.head, v.role, v.weights) for v in votes if v.role and not v.category
    )
    rest = (
        fact("category_votes", v.category, v.head, v.role, v.weights) for v in votes if v.category
    )
    return "".join([*heads, *roles, *rest])
