"""Listing a rulebook's transfer rules, and finding where each one is written."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyfocl.engine import Engine
from pyfocl.formats.prolog import term
from pyfocl.formats.transfer_clauses import rule_from_json
from pyfocl.model.transfer import Rule
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.grammars import grammars

ATOM = r"\w+|'(?:[^'\\]|\\.)*'"
_NAMED = re.compile(rf"^[ \t]*(?:transfer\(|memory\((?:(?:{ATOM}), ){{3}})\s*({ATOM})", re.M)


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class StoredRule(NamedTuple):
    """A transfer rule, and where it is written."""

    rule: Rule
    place: Place
    learned: bool  # whether it stands in learned/, which `learn` rewrites


def stored_rules(
    contents: Contents, engine: Engine, ids: Iterable[str] | None = None
) -> list[StoredRule]:
    """The engine's rules, or only those with these ids."""
    where = {name: iter(found) for name, found in places(contents).items()}
    unsaved = "", 0  # added to the open engine since the files were read
    listed = []
    for rule in loaded_rules(engine, ids):
        file, line = next(where.get(rule.id, iter(())), unsaved)
        place = Place(contents.label(file), line)
        listed.append(StoredRule(rule, place, not file or file.startswith("learned/")))
    return listed


def loaded_rules(engine: Engine, ids: Iterable[str] | None = None) -> list[Rule]:
    chosen = "true" if ids is None else f"member(Id, {term(list(dict.fromkeys(ids)))})"
    goal = f"{chosen}, transfer(Id, _P, _Q), transfer_json([Id, _P, _Q], Row)"
    return [rule_from_json(*row) for row in engine.findall("Row", goal)]


def user_rules(contents: Contents, engine: Engine) -> list[Rule]:
    """Load the ALE files into an engine that holds nothing learned, and list its rules."""
    for grammar in grammars(contents):
        engine.load(grammar.clauses, contents.label(grammar.file))
    return loaded_rules(engine)


def places(contents: Contents) -> dict[str, list[tuple[str, int]]]:
    """The file and line of each rule and remembered sentence, in the order that they load."""
    found: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for file, lines in _lines_by_file(contents):
        for name, line in lines:
            found[name].append((file, line))
    return found


def _lines_by_file(contents: Contents) -> Iterator[tuple[str, Iterable[tuple[str, int]]]]:
    yield from ((name, _clause_lines(contents, name)) for name in contents.names("*.pl"))
    yield from ((grammar.file, grammar.lines.items()) for grammar in grammars(contents))
    learned = contents.names("learned/translation*.pl")
    yield from ((name, _clause_lines(contents, name)) for name in learned)


def _clause_lines(contents: Contents, name: str) -> list[tuple[str, int]]:
    if name not in contents.parsed:
        contents.parsed[name] = [clause[:2] for clause in scan(_NAMED, contents.text(name))]
    lines: list[tuple[str, int]] = contents.parsed[name]
    return lines


def scan(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, int, re.Match[str]]]:
    """Each clause's name, which is the pattern's first group, with its line and the match."""
    line, at = 1, 0
    for match in pattern.finditer(text):
        line, at = line + text.count("\n", at, match.start()), match.start()
        name = match[1]
        yield re.sub(r"\\(.)", r"\1", name[1:-1]) if name[0] == "'" else name, line, match
