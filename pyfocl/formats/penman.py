"""The conceptual language in PENMAN notation: constants are attributes, and nodes fill roles."""

import itertools
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote

import penman

from pyfocl.model.errors import InputError
from pyfocl.model.trees import MAX_DEPTH, Concept, Meaning

_SYMBOL = re.compile(r'[^\s"()/:~#]+')
_VARIABLE = re.compile(r"c\d+")
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*+(?:"|(?P<unclosed>))|#.*')
_ESCAPED = re.compile(r'[\s"()/:~#%]')

# The library logs the faults that we report ourselves.
logging.getLogger("penman").addHandler(logging.NullHandler())


def write_penman(meanings: Iterable[Meaning]) -> str:
    trees = (
        penman.Tree(_node(graph, itertools.count(1)), {"id": name}) for name, graph in meanings
    )
    return "".join(f"{penman.format(tree)}\n\n" for tree in trees)


def _node(graph: Concept, numbers: Iterator[int]) -> tuple[str, list[Any]]:
    variable = f"c{next(numbers)}"
    branches: list[Any] = [("/", _constant(graph.name))]
    branches += [(_role(name), _constant(value)) for name, value in graph.attributes]
    branches += [(_role(role), _node(filler, numbers)) for role, filler in graph.roles]
    return variable, branches


def _constant(text: str) -> str:
    if _SYMBOL.fullmatch(text) and not _VARIABLE.fullmatch(text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _role(name: str) -> str:
    """A role cannot be quoted, so `nmod:poss` is written with a percent escape."""
    return ":" + _ESCAPED.sub(lambda match: "".join(f"%{b:02X}" for b in match[0].encode()), name)


def parse_penman(text: str, name: str) -> list[Meaning]:
    """A variable that is used again stands for its concept and attributes, without its roles."""
    _check_brackets(text, name)
    try:
        # Given a string, the library would also end a line at U+2028 inside a word.
        trees = list(penman.iterparse(text.split("\n")))
        return [
            Meaning(tree.metadata.get("id", str(n)), _graph(tree.node, dict(tree.nodes()), name))
            for n, tree in enumerate(trees, 1)
        ]
    except penman.DecodeError as error:
        raise InputError(str(error.message), name, error.lineno) from None


def _check_brackets(text: str, name: str) -> None:
    """The library stops silently at text between graphs, and recurses without a limit."""
    depth = 0
    for number, line in enumerate(text.split("\n"), 1):
        if any(found["unclosed"] is not None for found in _STRING_OR_COMMENT.finditer(line)):
            raise InputError("a quotation is not closed on its line", name, number)
        for mark in re.findall(r"[()]|[^\s()]+", _STRING_OR_COMMENT.sub("", line)):
            if depth == 0 and mark != "(":
                raise InputError(f"expected ( to start a graph, not {mark[:40]}", name, number)
            depth += (mark == "(") - (mark == ")")
            if depth > MAX_DEPTH:
                raise InputError(f"a graph may be at most {MAX_DEPTH} nodes deep", name, number)


def _graph(node: Any, nodes: Mapping[str, Any], name: str) -> Concept:
    variable, branches = node
    concept, attributes, roles = "", [], []
    for role, target in branches:
        label = unquote(role[1:])
        if target is None:
            raise InputError(f"{role} of the node {variable} has no value", name)
        if role == "/":
            concept = _text(target)
        elif isinstance(target, tuple):
            roles.append((label, _graph(target, nodes, name)))
        elif target in nodes:
            own = [(r, t) for r, t in nodes[target] if isinstance(t, str) and t not in nodes]
            head = [(r, t) for r, t in nodes[target] if r == "/"]
            roles.append((label, _graph((target, head + own), {}, name)))
        else:
            attributes.append((label, _text(target)))
    if not concept:
        raise InputError(f"the node {variable or '()'} has no concept", name)
    return Concept(concept, tuple(attributes), tuple(roles))


def _text(symbol: str) -> str:
    return re.sub(r"\\(.)", r"\1", symbol[1:-1]) if symbol.startswith('"') else symbol
