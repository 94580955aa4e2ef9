"""Selection rules as the FOCL paper writes them, with one predicate for each verb.

>>> print(as_selects("nomu(S, Object, E) :- one-isa(Object, {drug, cough syrup}),\\n E = take.")[0])
selects(nomu, Frame, take) :-
    role(Frame, object, Object), one_isa(Object, [drug, 'cough syrup']).
"""

import re

from pyfocl.formats.selection_clauses import clause_text
from pyfocl.model.selection import Condition, SelectionRule

_OPENED = r"'(?:[^'\\\n]|\\.|'')*+"
_QUOTED = rf"{_OPENED}'"
_WORD = rf"(?:{_QUOTED}|[^\W_A-Z]\w*)"
_VARIABLE = r"[A-Z_]\w*"
# In a scan, a quotation or comment that never ends is skipped once, and not tried at each mark.
_SKIPPED = rf"{_OPENED}'?"
_COMMENT = r"%[^\n]*|/\*.*?(?:\*/|\Z)"
_CLAUSE = re.compile(
    rf"(?:{_COMMENT})|(?P<clause>(?=\S)(?:{_SKIPPED}|{_COMMENT}|[^.]|\.(?![\s%]|\Z))*+\.?)", re.S
)
_SHAPE = re.compile(
    rf"(?P<verb>{_WORD})\((?P<roles>(?:\s*{_VARIABLE}\s*,)+)\s*(?P<answer>{_VARIABLE}|{_WORD})\s*\)"
    r"\s*(?::-(?P<body>.*))?\.",
    re.DOTALL,
)
_GOAL = re.compile(
    rf"""\s*(?: one[-_]isa\(\s*(?P<role>{_VARIABLE})\s*,\s*
                (?:[\[{{](?P<set>(?:{_QUOTED}|[^\]}}'|])+)[\]}}]|(?P<one>{_WORD}))\s*\)
              | (?P<variable>{_VARIABLE})\s*=\s*(?P<target>{_QUOTED}|[^\W_A-Z][\w -]*+)
              | ! | true )\s*(?:,|\Z)""",
    re.VERBOSE,
)


def as_selects(text: str) -> tuple[str, int]:
    """The text with such clauses rewritten on the same lines, and their number.

    A predicate stays as it is if any of its clauses says more, or if another clause calls it.
    """
    clauses = [(found, _rule(found[0])) for found in _CLAUSE.finditer(text) if found["clause"]]
    others = "".join(_bare(found[0]) for found, rule in clauses if not rule)
    used = {_word(name) for name, call in re.findall(rf"({_SKIPPED}|\w+)(\(?)", others) if call}
    verbs = {rule.head for found, rule in clauses if rule and ":-" in found[0]} - used - {"selects"}
    pieces, at = list[str](), 0
    for found, rule in clauses:
        if rule and rule.head in verbs:
            pieces += [text[at : found.start()], _on_lines(clause_text(rule), found[0].count("\n"))]
            at = found.end()
    return "".join([*pieces, text[at:]]), len(pieces) // 2


def _on_lines(clause: str, breaks: int) -> str:
    extra = clause.count("\n") - breaks
    return re.sub(r"\n\s*", " ", clause, count=extra) if extra > 0 else clause + "\n" * -extra


def _bare(clause: str) -> str:
    return re.sub(rf"(?s)({_SKIPPED})|{_COMMENT}", lambda found: found[1] or "", clause)


def _word(text: str) -> str:
    if text.startswith("'"):
        return re.sub(r"\\(.)|'(')", lambda found: found[1] or found[2], text[1:-1])
    return " ".join(text.split())


def _rule(clause: str) -> SelectionRule | None:
    if not (shape := _SHAPE.fullmatch(_bare(clause))):
        return None
    roles, body = re.findall(_VARIABLE, shape["roles"]), (shape["body"] or "").strip()
    targets = [] if re.fullmatch(_VARIABLE, shape["answer"]) else [shape["answer"]]
    conditions, at = [], 0
    while at < len(body):
        if not (goal := _GOAL.match(body, at)):
            return None
        if goal["role"] in roles:
            names = re.findall(rf"\s*({_QUOTED}|[^,]+)", goal["set"] or goal["one"])
            conditions.append(Condition(goal["role"].lower(), tuple(map(_word, names))))
        elif goal["variable"] == shape["answer"]:
            targets.append(goal["target"])
        elif goal["role"] or goal["variable"]:
            return None
        at = goal.end()
    if len(targets) != 1:
        return None
    return SelectionRule(_word(shape["verb"]), tuple(conditions), _word(targets[0]))
