"""The text of one rule: finding it in a user's file, and reading it on its own."""

import re
from functools import lru_cache

from pyfocl.model.errors import InputError
from pyfocl.model.transfer import content_id
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.grammars import grammars
from pyfocl.rulebook.selection_rules import StoredSelection, stored_rules

# Enough of grammars/ale.lark to tell a bracket from one in a quotation or a comment.
_ALE_PIECE = re.compile(
    r""""(?:[^"\\\n]|\\.)*"|`(?:[^`\\\n]|\\.)+`|#[^\n]*|[^\s\[\](){}^"`#][^\s\[\](){}^"`]*|[\[\]]"""
)


def ale_source(contents: Contents, file: str, name: str) -> str:
    """A rule as it was written, with the comments inside it."""
    grammar = next(grammar for grammar in grammars(contents) if grammar.file == file)
    return _ale_texts(contents.text(file))[list(grammar.lines).index(name)]


@lru_cache(maxsize=8)
def _ale_texts(text: str) -> list[str]:
    found, depth, start = [], 0, 0
    for piece in _ALE_PIECE.finditer(text):
        if piece[0] == "[":
            start, depth = start if depth else piece.start(), depth + 1
        elif piece[0] == "]":
            depth -= 1
            if not depth:
                found.append(text[start : piece.end()])
    return found


def written_id(stored: StoredSelection) -> str:
    """Clauses that say more than their conditions do are told apart by their text."""
    return stored.rule.id if stored.plain else content_id("s", stored.text.strip())[:11]


def has_wording(stored: StoredSelection) -> bool:
    """Whether plain words say all that it does. A bare fact is no default: it always wins."""
    return stored.plain and (stored.default or bool(stored.rule.conditions))


def parse_clause(text: str, contents: Contents) -> StoredSelection:
    """One clause of `selects/3`. It may call helpers, which are checked when it is saved."""
    engine = contents.changed(dict.fromkeys(contents.files)).new_engine()
    engine.load(text, "rule", traced=True)
    found = stored_rules(engine)
    if len(found) != 1 or not all(line[0] == "%" for line in lines_around(found[0], text)):
        raise InputError("write exactly one rule here")
    return found[0]


def lines_around(stored: StoredSelection, text: str) -> list[str]:
    """What else a text holds, before and after its clause."""
    before, _, after = text.rpartition(stored.text.strip())
    return [line.strip() for line in f"{before}\n{after}".split("\n") if line.strip()]
