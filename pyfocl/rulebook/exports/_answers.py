"""Saying how an export's answers differ from the rulebook's."""

from collections.abc import Sequence

from pyfocl.model.wording import counted


def changed_answers(ours: Sequence[object], theirs: Sequence[object], noun: str) -> str:
    """
    >>> changed_answers(["a", "b"], ["a", None], "training example")
    'This changes the answer on 1 of 2 training examples.'
    """
    if not ours:
        return "There are no training examples to compare its answers on."
    changed = sum(one != other for one, other in zip(ours, theirs, strict=True))
    return f"This changes the answer on {changed:,} of {counted(len(ours), noun)}."


def left_out(format: str, items: Sequence[str]) -> list[str]:
    return [f"{format} cannot carry:", *(f"  {item}" for item in items)] if items else []
