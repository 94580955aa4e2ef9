"""Phrases that summaries share."""

from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "rule"), counted(1200, "category", "categories")
    ('1 rule', '1,200 categories')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 5) -> str:
    """
    >>> listed(["a", "b", "c"], 2)
    'a, b and 1 more'
    """
    rest = len(items) - most
    return ", ".join(items[:most]) + (f" and {rest:,} more" if rest > 0 else "")
