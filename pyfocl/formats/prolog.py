"""Writing Python values as Prolog text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge

MAX_NESTING = 1000  # far deeper terms overflow the C stack of Prolog's reader

_OPERATORS = (
    "as|discontiguous|div|divmod|dynamic|initialization|is|meta_predicate|mod|module_transparent"
    "|multifile|public|rdiv|rem|table|tdiv|thread_initialization|thread_local|tnot|volatile|xor"
)
_PLAIN = re.compile(rf"(?!({_OPERATORS})$)[a-z][a-zA-Z0-9_]*")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_QUOTED = r"[^'\\]*+(?:\\(?:x[0-9a-fA-F]+\\|[0-7]+\\|.)[^'\\]*+)*+'"  # after the opening quote
# What holds no brackets of its own. A quotation or comment that never ends takes the rest.
_INERT = re.compile(
    rf"""\b0'(?:\\.|''|.)|\b\d+'\w|'(?:{_QUOTED}|.*)|"(?:[^"\\]|\\.)*+"?|`(?:[^`\\]|\\.)*+`?"""
    r"""|%[^\n]*|(?<![-+*/\\^<>=~:.?@#$&])/\*.*?(?:\*/|(?P<unended>\Z))""",
    re.DOTALL,
)
_DEPTH = {**dict.fromkeys(b"([{", 1), **dict.fromkeys(b")]}", -1)}
_NOT_BRACKETS = bytes(set(range(256)) - set(_DEPTH))


@dataclass(frozen=True)
class Code:
    """Prolog text that `term` passes on as it is. Never put a user's text in one."""

    text: str


def _quote(text: str, mark: str) -> str:
    if _SURROGATE.search(text):
        raise InputError(f"{text[:40]!a} is not valid Unicode text")
    escaped = text.replace("\\", "\\\\").replace(mark, "\\" + mark).replace("\n", "\\n")
    return mark + _CONTROL.sub(lambda match: f"\\x{ord(match[0]):x}\\", escaped) + mark


@lru_cache(maxsize=1 << 16)
def atom(text: str) -> str:
    r"""Write any text as an atom, in a way that ISO Prologs read too.

    >>> print(atom("time"), atom("don't"), atom("X"), atom("3"), atom("使う"))
    time 'don\'t' 'X' '3' '使う'
    """
    return text if _PLAIN.fullmatch(text) else _quote(text, "'")


def string(text: str) -> Code:
    """A Prolog string: unlike an atom, it costs nothing once it has been used."""
    return Code(_quote(text, '"'))


def term(value: object) -> str:
    """Write text as an atom, a sequence as a list, and a mapping as a list of pairs.

    >>> print(term(["a", 1, {"object": "Time"}, compound("f", 0.5, True)]))
    [a, 1, [object-'Time'], f(0.5, true)]
    """
    match value:
        case str():
            return atom(value)
        case list() | tuple():
            return f"[{', '.join(map(term, value))}]"
        case Code():
            return value.text
        case bool():
            return str(value).lower()
        case int():
            return str(value)
        case float():
            return re.sub(r"^(-?\d+)e", r"\1.0e", repr(float(value)))
        case Mapping():
            return f"[{', '.join(map(pair, value, value.values()))}]"
    raise TypeError(f"no Prolog term for {type(value).__name__}")


def pair(key: object, value: object) -> str:
    text = term(value)
    operand = f"({text})" if text[0] == "-" or text[:2] in _QUOTED_SYMBOLS else text
    return f"{term(key)}-{operand}"


# A quoted operator, such as '-', is still an operator to some Prologs.
_QUOTED_SYMBOLS = frozenset("'" + symbol for symbol in "+-*/\\^<>=~:.?@#$&,;|")


def compound(name: str, *arguments: object) -> Code:
    return Code(f"{atom(name)}({', '.join(map(term, arguments))})")


def fact(name: str, *arguments: object) -> str:
    """One fact on a line of its own."""
    return compound(name, *arguments).text + ".\n"


def facts(name: str, rows: Iterable[Iterable[object]]) -> str:
    return "".join([f"{name}({', '.join(map(term, row))}).\n" for row in rows])


def knowledge_facts(knowledge: Knowledge) -> str:
    return "".join(facts(name, rows) for name, rows in vars(knowledge).items())


def comment(text: str) -> str:
    """Text as comment lines, whatever it holds."""
    return "".join(f"% {_CONTROL.sub(' ', line)}".rstrip() + "\n" for line in text.splitlines())


def check_nesting(text: str, name: str) -> None:
    """Refuse brackets nested past the limit, before Prolog's reader meets them."""
    if _shallow_code().fullmatch(text):
        return

    def blank(match: re.Match[str]) -> str:
        if match["unended"] is not None:  # Prolog's reader would not say where it began
            line = text.count("\n", 0, match.start()) + 1
            raise InputError("syntax error: this comment is never closed with */", name, line)
        return "\n" * match[0].count("\n")

    depth, code = 0, _INERT.sub(blank, text)
    for number, line in enumerate(code.split("\n"), 1):
        if depth + _deepest(line) > MAX_NESTING:
            raise InputError(f"brackets nest deeper than the limit of {MAX_NESTING}", name, number)
        depth += sum(_steps(line))


@cache
def _shallow_code() -> re.Pattern[str]:
    """Clauses as we write them, a few brackets deep. One match is quicker than counting."""
    bare, code = r"""[^'"`%/()\[\]{}]*+""", ""
    for _ in range(6):
        code = rf"{bare}(?:(?>'(?<!\d'){_QUOTED}|[(\[]{code}[)\]]|%[^\n]*){bare})*+"
    return re.compile(code)


def _steps(code: str) -> Iterable[int]:
    return map(_DEPTH.__getitem__, code.encode(errors="replace").translate(None, _NOT_BRACKETS))


def _deepest(code: str) -> int:
    return max(accumulate(_steps(code), initial=0))
