"""Transfer rules as the `transfer/3` clauses that Prolog applies, and back."""

from dataclasses import replace
from typing import Any

from pyfocl.formats.prolog import atom, term
from pyfocl.model.transfer import Element, Guard, Head, Restriction, Rule, Span, Word


def rule_clause(rule: Rule) -> str:
    """One clause on one line.

    >>> from pyfocl.model.transfer import learned_rule
    >>> rule = learned_rule("en", ["no", Span(0)], "de", ["kein", Span(0)], count=3)
    >>> print(rule_clause(replace(rule, name="no")), end="")
    transfer(no, [en-[no, span(0)], de-[kein, span(0)]], [from(en), cost(110), seen(3, 3)]).
    """
    patterns = ", ".join(
        f"{atom(language)}-[{', '.join(map(_element, pattern))}]"
        for language, pattern in rule.patterns
    )
    return f"transfer({atom(rule.id)}, [{patterns}], [{', '.join(_properties(rule))}]).\n"


def rule_from_json(name: str, patterns: list[Any], properties: list[Any]) -> Rule:
    """The rule that `transfer_json/2` describes: each compound is `{functor: arguments}`."""
    settings: dict[str, Any] = {"guards": ()}
    for item in properties:
        match item:
            case {"from": [language]}:
                settings["source"] = language
            case {"seen": [count, right]}:
                settings.update(count=count, right=right)
            case {"cost": [_]} | {"widest": [_]}:
                settings.update({field: value for field, (value,) in item.items()})
            case {"guard": [str(place), categories]}:
                settings["guards"] += (Guard(place, tuple(categories)),)
            case {"guard": [dict(where), categories]}:
                ((place, (slot,)),) = where.items()
                settings["guards"] += (Guard(place, tuple(categories), slot),)
            case "synthetic":
                settings["synthetic"] = True
    sides = (side["-"] for side in patterns)
    rule = Rule(tuple((name, tuple(map(_read, items))) for name, items in sides), **settings)
    return rule if rule.id == name else replace(rule, name=name)


def _element(element: Element) -> str:
    if isinstance(element, str):
        return atom(element)
    if isinstance(element, Head):
        return f"head({atom(element.token)})"
    restrictions = f", {term(element.restrictions)}" if element.restrictions else ""
    slot = f"{'word' if isinstance(element, Word) else 'span'}({term(element.name)}{restrictions})"
    return f"head({slot})" if element.head else slot


def _properties(rule: Rule) -> list[str]:
    found = []
    if rule.source is not None:
        found.append(f"from({atom(rule.source)})")
    if rule.cost is not None:
        found.append(f"cost({rule.cost})")
    if rule.count or rule.right:
        found.append(f"seen({rule.count}, {rule.right})")
    if rule.widest is not None:
        found.append(f"widest({rule.widest})")
    for place, categories, slot in rule.guards:
        where = place if slot is None else f"{place}({term(slot)})"
        found.append(f"guard({where}, {term(categories)})")
    return found + ["synthetic"] * rule.synthetic


def _read(item: Any, head: bool = False) -> Element:
    if isinstance(item, str):
        return Head(item) if head else item
    ((functor, (first, *rest)),) = item.items()
    if functor == "head":
        return _read(first, True)
    listed = rest[0] if rest else ()
    restrictions: tuple[Restriction, ...] = tuple(
        label if isinstance(label, str) else tuple(label) for label in listed
    )
    return Word(first, restrictions, head) if functor == "word" else Span(first, restrictions, head)
