"""A light index of rules, by which a hundred thousand can be searched and sorted at once."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pyfocl.formats.prolog import atom
from pyfocl.formats.text import clean, decode
from pyfocl.model.tokens import MARKS
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.grammars import grammars
from pyfocl.rulebook.transfer_rules import ATOM, scan

_CLAUSE = re.compile(rf"^[ \t]*transfer\(\s*({ATOM})\s*,(.*?)\)\.[ \t]*(?:%.*?)?$", re.M | re.S)
_SEEN = re.compile(r"seen\((\d+), ?(\d+)\)")
_SYNTAX = re.compile(
    r"(?:\w+|'[\w-]+')-\[|\b(?:word|span|head|guard)\(|(?:from|cost|seen|widest)\(.*?\)"
)
_UNSPACED = re.compile("(?<=[\u0e00-\u0eff\u3000-\u9fff]) (?=[\u0e00-\u0eff\u3000-\u9fff])")
_DECIDED = re.compile(r"^(?:% )?(accepted|edited)\.(.+)", re.M)


@dataclass
class Entry:
    """What lists need to know of a rule. `name` is its id in the engine."""

    id: str
    name: str
    kind: str
    status: str
    examples: int
    right: int
    file: str
    line: int
    text: str  # what a search looks in: for a transfer rule, its clause or its wording

    @property
    def doubt(self) -> float:
        return doubt(self.examples, self.right)

    @cached_property
    def words(self) -> str:
        """Worked out at the first search, since a plain listing has no use for them."""
        text = self.text
        if self.kind == "transfer" and self.file:
            text = _SYNTAX.sub("", text).replace("'", "").replace(", ", " ")
            text = text.replace(MARKS[0], "").replace(MARKS[1], "")
        return searchable(f"{self.name} {text}")


def doubt(examples: int, right: int) -> float:
    """The variance of a rule's successes: great if it is much used and often goes either way.

    >>> doubt(100, 60) > doubt(10, 6) > doubt(100, 100) > doubt(1, 1)
    True
    """
    share = (right + 1) / (examples + 2)
    return examples * share * (1 - share)


def searchable(text: str) -> str:
    """Without capitals, and without the spaces that tokens put into Japanese or Thai."""
    return text.lower() if text.isascii() else _UNSPACED.sub("", clean(text).casefold())


def search_words(text: str) -> list[str]:
    """Split also where tokens part what was typed as one word.

    >>> search_words("The dog's"), search_words("?")
    (['the', 'dog', 's'], ['?'])
    """
    return re.findall(r"[^\s'’,.:;!?。、-]+", searchable(text)) or text.split()


def decided_name(text: str) -> tuple[str, str] | None:
    """The status and the learned rule's id, in a name such as `accepted.r0123456789abcd`."""
    found = _DECIDED.search(text)
    return (found[1], found[2]) if found else None


def transfer_entries(contents: Contents) -> Iterator[Entry]:
    """The user's rules first. Scanning the text is far quicker than listing them from Prolog."""
    for name in contents.names("*.pl"):
        for entry in _file_entries(name, contents.files[name]):
            if contents.engine().ask(f"transfer({atom(entry.name)}, _, _)"):  # not in a comment
                yield entry
    for grammar in grammars(contents):
        entries = _file_entries(grammar.file, grammar.clauses.encode())
        yield from (replace(entry, line=grammar.lines[entry.name]) for entry in entries)
    for name in contents.names("learned/translation*.pl"):
        if b"transfer(" in contents.files[name]:
            yield from _learned_entries(name, contents.files[name])


def _file_entries(file: str, data: bytes) -> Iterable[Entry]:
    for name, line, match in scan(_CLAUSE, decode(data, file)):
        body = match[2]
        status, id = (
            ("learned", name) if "cost(" in body else decided_name(name) or ("written", name)
        )
        counts = _SEEN.search(body)
        seen, right = (int(counts[1]), int(counts[2])) if counts else (0, 0)
        yield Entry(id, name, "transfer", status, seen, right, file, line, body)


@lru_cache(maxsize=8)
def _learned_entries(file: str, data: bytes) -> list[Entry]:
    return list(_file_entries(file, data))
