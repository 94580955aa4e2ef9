"""Telling parsed sentences and the conceptual language from plain text."""

import re
from pathlib import PurePath

BY_SUFFIX = {".conllu": "conllu", ".penman": "penman", ".pl": "prolog"}
_COMMENTS = r"\s*+(?:[#%].*\n\s*+)*+"
_OPENINGS = {
    "conllu": re.compile(_COMMENTS + r"[01](?:[-.]\d+)?(?:\t[^\t\n]*){9}"),
    "penman": re.compile(rf"\s*+# ::id |{_COMMENTS}\(\w+ / [^\s()]+\s+:\w"),
    "prolog": re.compile(_COMMENTS + r"(?::- encoding\(utf8\)\.|meaning\(.*concept\()"),
}


def notation(name: str, text: str = "") -> str | None:
    """By the file's name, or else by how its text begins.

    >>> notation("<stdin>", "(e / eat :tense past)"), notation("<stdin>", "(and / or) both")
    ('penman', None)
    """
    opened = (kind for kind, opening in _OPENINGS.items() if opening.match(text))
    return BY_SUFFIX.get(PurePath(name).suffix.lower()) or next(opened, None)
