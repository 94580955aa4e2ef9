"""Linking the Prolog library's modules into one program.

The engine and the Prolog export run the same linked text, so they cannot disagree.
"""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pyfocl.formats.prolog import atom
from pyfocl.formats.resources import PROLOG

_MODULE = re.compile(r"^:- module\(\w+,\s*\[(.*?)\]\s*\)\.\n", re.DOTALL | re.MULTILINE)
_SIBLING = re.compile(r"^:- use_module\((\w+)\)\.\n", re.MULTILINE)
# The engine's own modules see the loader without importing it.
_NEEDLESS = re.compile(r"^:- (encoding\(utf8|use_module\(loader, .*)\)\.\n", re.MULTILINE)
_DYNAMIC = re.compile(r"^:- dynamic\b[^.]*\.\n", re.MULTILINE)
_INDICATOR = re.compile(r"\w+//?\d+")


@dataclass(frozen=True)
class Program:
    """Source text without module boundaries, and the predicates that it makes public."""

    exports: tuple[str, ...]
    declarations: str  # they must come before any clause, stored ones included
    source: str

    def header(self, module: str) -> str:
        listed = textwrap.fill(", ".join(self.exports), 80, subsequent_indent=" " * 6)
        return f"module({atom(module)},\n    [ {listed}\n    ])"


@cache
def _source(module: str) -> str:
    return (PROLOG / "pyfocl" / f"{module}.pl").read_text("utf-8")


def _with_imports(modules: Iterable[str], seen: set[str]) -> Iterable[str]:
    for module in modules:
        if module not in seen:
            seen.add(module)
            yield from _with_imports(_SIBLING.findall(_source(module)), seen)
            yield module


def link(modules: Iterable[str]) -> Program:
    """Join the named files of prolog/pyfocl/ and those that they import."""
    sources = [_source(module) for module in _with_imports(modules, set())]
    headers = "".join(_MODULE.findall(source)[0] + "\n" for source in sources)
    exports = _INDICATOR.findall(re.sub("%.*", "", headers))
    bodies = (_NEEDLESS.sub("", _SIBLING.sub("", _MODULE.sub("", source))) for source in sources)
    source = "".join(bodies)
    declarations = "".join(_DYNAMIC.findall(source))
    return Program(tuple(dict.fromkeys(exports)), declarations, _DYNAMIC.sub("", source))
