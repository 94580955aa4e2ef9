"""Reading Apertium's lexical selection rules, as far as selection rules can say the same."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pyfocl.formats.lrx_writer import ROLE_NOTE
from pyfocl.formats.markup import Element, Markup, tag
from pyfocl.formats.text import clean
from pyfocl.model.selection import Condition, SelectionRule

# A part of speech, with the tags that a word has in all its forms.
_INHERENT = "m|f|mf|nt|ut|un|sint|ant|top|cog|org|al|loc|acr|tv|iv|pers|itg|dem|qnt"
_ONLY_POS = re.compile(rf"(?:\*\.)?[^.]*(?:\.(?:{_INHERENT}))*(?:\.\*)?").fullmatch


class Unmapped(NamedTuple):
    line: int
    reason: str


class _Weighted(NamedTuple):
    rule: SelectionRule
    weight: float
    pos: str
    line: int


class _Unmappable(Exception):
    pass


def read_lrx(
    data: bytes, name: str, encoding: str | None
) -> tuple[list[SelectionRule], list[Unmapped]]:
    """Rules over the roles `left1`, `left2`, `right1`... and the rules that have no such form."""
    root = Markup(data, name, encoding, "lrx", "rules").root
    sequences = {element.get("n"): element for element in root.iter("def-seq")}
    by_head, unmapped = defaultdict(list), []
    for element in root.iter("rule"):
        try:
            for weighted in _rules(element, sequences):
                by_head[weighted.rule.head].append(weighted)
        except _Unmappable as reason:
            unmapped.append(Unmapped(element.sourceline, str(reason)))
    rules = [rule for own in by_head.values() for rule in _decision_list(own, unmapped)]
    return rules, sorted(set(unmapped))


def _places(
    parent: Element, sequences: Mapping[str, Element], role: str = "", depth: int = 0
) -> Iterator[tuple[list[Element], str]]:
    """The alternative matches at each position, with its role if our own export has named it."""
    for child in filter(tag, parent):
        note = child.get("c", "")
        if tag(child) == "match":
            yield [child], role
        elif tag(child) == "or" and {tag(option) for option in child} - {""} == {"match"}:
            yield child.findall("match"), role
        elif tag(child) == "seq" and child.get("n") in sequences and depth < 3:
            named = note.removeprefix(ROLE_NOTE) if note.startswith(ROLE_NOTE) else role
            yield from _places(sequences[child.get("n")], sequences, named, depth + 1)
        elif tag(child) != "repeat" or parent.find("seq[@c]") is None:
            raise _Unmappable(f"uses <{tag(child)}> in a way that has no equal here")


def _rules(element: Element, sequences: Mapping[str, Element]) -> list[_Weighted]:
    if element.find(".//remove") is not None:
        raise _Unmappable("removes a translation")
    places = list(_places(element, sequences))
    selecting = [n for n, (own, _) in enumerate(places) if any(m.findall("select") for m in own)]
    if len(selecting) != 1:
        raise _Unmappable("selects for no word, or for several")
    conditions = []
    for number, (matches, role) in enumerate(places):
        offset = number - selecting[0]
        if offset and not all(set(match.attrib) <= {"c"} for match in matches):
            role = role or (f"left{-offset}" if offset < 0 else f"right{offset}")
            conditions.append(Condition(role, tuple(dict.fromkeys(map(_lemma, matches)))))
    return [
        _Weighted(
            SelectionRule(_lemma(match), tuple(conditions), _target(match)),
            _weight(element),
            match.get("tags", "").strip("*.").partition(".")[0],
            element.sourceline,
        )
        for match in places[selecting[0]][0]
    ]


def _lemma(match: Element) -> str:
    if others := sorted(set(match.attrib) - {"lemma", "tags", "c"}):
        raise _Unmappable(f"tests {others[0]}")
    if match.get("lemma", "*") in ("", "*"):
        raise _Unmappable("tests a word by its tags alone")
    if not _ONLY_POS(match.get("tags", "")):
        raise _Unmappable("tests inflection")
    return clean(match.get("lemma"))


def _target(match: Element) -> str:
    lemmas = {select.get("lemma", "*") for select in match.findall("select")}
    if len(lemmas) != 1 or lemmas <= {"", "*"}:
        raise _Unmappable("selects by tags, or several lemmas")
    return clean(lemmas.pop())


def _weight(element: Element) -> float:
    try:
        weight = float(element.get("weight", 1))
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        raise _Unmappable("has a weight that is no positive number")
    return weight


def _decision_list(rules: Sequence[_Weighted], unmapped: list[Unmapped]) -> list[SelectionRule]:
    """Heaviest first and, of equals, the more specific."""
    usual = next((pos for pos, _ in Counter(r.pos for r in rules).most_common() if pos), "")
    kin = [rule for rule in rules if rule.pos in ("", usual)]
    homograph = "is for the same lemma in another part of speech"
    unmapped += [Unmapped(rule.line, homograph) for rule in rules if rule.pos not in ("", usual)]
    ordered = sorted(kin, key=lambda r: (-r.weight, -len(r.rule.conditions)))
    defaults = [number for number, r in enumerate(ordered) if not r.rule.conditions]
    if defaults:
        default, lighter = ordered[defaults[0]], ordered[defaults[0] + 1 :]
        outweighed = "is outweighed by a rule that always holds"
        unmapped += [
            Unmapped(r.line, outweighed) for r in lighter if r.rule.target != default.rule.target
        ]
        del ordered[defaults[0] + 1 :]
    return list(dict.fromkeys(weighted.rule for weighted in ordered))
