"""The user's ALE files, as clauses. A large one is parsed once and then kept in a cache."""

import hashlib
import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pyfocl.engine import Engine
from pyfocl.formats import ale, transfer_clauses
from pyfocl.formats.prolog import atom
from pyfocl.formats.text import write_atomically
from pyfocl.model import tokens
from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Rule, slots
from pyfocl.rulebook.contents import Contents

_WORTH_CACHING = 200_000  # characters; Lark reads about a megabyte in two seconds


class Grammar(NamedTuple):
    file: str  # within the rulebook
    clauses: str
    lines: dict[str, int]  # by rule id
    restrictions: list[str]  # those that its hand-written rules name


def grammars(contents: Contents) -> list[Grammar]:
    """Each ALE file of the rulebook. No two rules in them share a name."""
    found = [_grammar(contents, name) for name in contents.names("*.ale")]
    for number, later in enumerate(found):
        for earlier in found[:number]:
            for name in sorted(later.lines.keys() & earlier.lines.keys()):
                line = later.lines[name]
                excerpt = contents.text(later.file).split("\n")[line - 1]
                raise InputError(
                    f"the name {name} is already used at {earlier.file}:{earlier.lines[name]}",
                    contents.label(later.file),
                    line,
                    column=excerpt.find(name) + 1 or 1,
                    excerpt=excerpt,
                    hint="Give each rule a name of its own.",
                )
    return found


class KnownRestrictions(Collection[str]):
    """The names that the knowledge in an engine gives a meaning to."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def __contains__(self, name: object) -> bool:
        return bool(self._engine.ask(f"known_restriction({atom(str(name))})"))

    def __iter__(self) -> Iterator[str]:
        return iter(set(self._engine.findall("Name", "restriction_name(Name)")))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def check_restrictions(contents: Contents, engine: Engine) -> None:
    """Refuse a restriction that no word could meet: it is a slip, and its rule would be dead."""
    known = KnownRestrictions(engine)
    for grammar in grammars(contents):
        if not all(name in known for name in grammar.restrictions):
            ale.read_ale(contents.text(grammar.file), contents.label(grammar.file), known)


def restriction_names(rule: Rule) -> Iterator[str]:
    for _, pattern in rule.patterns:
        for restriction in (r for slot in slots(pattern) for r in slot.restrictions):
            yield from (restriction,) if isinstance(restriction, str) else restriction


def _grammar(contents: Contents, name: str) -> Grammar:
    if not isinstance(contents.parsed.get(name), Grammar):
        contents.parsed[name] = _cached(contents.text(name), name, contents.label(name))
    grammar: Grammar = contents.parsed[name]
    return grammar


def _cached(text: str, name: str, label: str) -> Grammar:
    if len(text) < _WORTH_CACHING:
        return _parsed(text, name, label)
    path = _cache_path(text)
    with suppress(OSError, ValueError, TypeError):
        return Grammar(name, *json.loads(path.read_bytes()))
    grammar = _parsed(text, name, label)
    with suppress(InputError):  # without a cache it is only slower
        write_atomically(path, json.dumps(grammar[1:], ensure_ascii=False))
    return grammar


def _cache_path(text: str) -> Path:
    from platformdirs import user_cache_path

    digest = hashlib.sha256(text.encode())
    for module in (ale, tokens, transfer_clauses):  # another version may read it otherwise
        digest.update(Path(str(module.__file__)).read_bytes())
    return user_cache_path("pyfocl") / f"{digest.hexdigest()[:32]}.json"


def _parsed(text: str, name: str, label: str) -> Grammar:
    placed = ale.read_ale(text, label)
    written = (rule for rule, _ in placed if rule.cost is None)
    return Grammar(
        name,
        "".join(transfer_clauses.rule_clause(rule) for rule, _ in placed),
        {rule.id: line for rule, line in placed},
        sorted({name for rule in written for name in restriction_names(rule)}),
    )
