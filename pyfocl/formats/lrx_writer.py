"""Writing Apertium's lexical selection rules."""

from collections import Counter
from collections.abc import Sequence

from pyfocl.formats.apertium import PARTS_OF_SPEECH
from pyfocl.formats.markup import Element, as_xml_text, etree, is_xml_text, xml_text
from pyfocl.model.errors import InputError
from pyfocl.model.positions import HEAD, Place, PositionalRule, WordOrder

ROLE_NOTE = "role: "
_FILLER = "within-sentence"
_HEAVIEST = 10**300
# A bare wildcard would let a gap run on into the next sentence.
_FILLER_TAGS = [tag for tag in PARTS_OF_SPEECH if tag != "sent"] + [
    *("vbdo", "predet", "rel", "gen", "abbr", "apos", "guio", "lpar", "rpar", "lquot", "rquot")
]


def is_writable(word: str) -> bool:
    """`*` is a wildcard there, and lrx-proc never matches <, a backslash or past U+FFFF."""
    plain = word not in ("", "*") and not {"<", "\\"} & set(word)
    return plain and max(word) <= "\uffff" and is_xml_text(word)


def weights(rules: Sequence[PositionalRule]) -> list[int]:
    """Weights under which the first of a head's rules that matches wins.

    Order counts for nothing in LRX: each match adds its weight to its target. So a rule must
    outweigh all that later rules can gather for any one rival.
    """
    totals, found = Counter[str](), []
    for rule in reversed(rules):
        rival = max((total for target, total in totals.items() if target != rule.target), default=0)
        found.append(rival + rival // 1000 + 1)  # the margin outlasts rounding to floats
        totals[rule.target] += found[-1] * rule.endings
    if max(found) > _HEAVIEST:
        raise InputError(f"{rules[0].head} has too many rules for LRX's weights; lower the gap")
    return found[::-1]


def lrx_text(rules_by_head: Sequence[Sequence[PositionalRule]], order: WordOrder) -> str:
    add, root = etree().SubElement, etree().Element("lrx", glob="star")
    sequences, listing = add(root, "def-seqs"), add(root, "rules")
    fillers = add(add(sequences, "def-seq", n=_FILLER), "or")
    for tag in _FILLER_TAGS:
        add(fillers, "match", tags=f"{tag}.*")
    names: dict[tuple[frozenset[str], str], str] = {}
    for rules in rules_by_head:
        for rule, weight in zip(rules, weights(rules), strict=True):
            element = add(listing, "rule", weight=str(weight), c=as_xml_text(rule.label))
            for place in rule.places:
                _add_gap(element, place)
                tags = _tags(order.tags[place.role])
                if place.role == HEAD:
                    add(add(element, "match", tags, lemma=rule.head), "select", lemma=rule.target)
                    continue
                key = place.words, order.tags[place.role]
                if key not in names:
                    names[key] = as_xml_text(f"{len(names) + 1}: {place.name}")
                    choice = add(add(sequences, "def-seq", n=names[key]), "or")
                    for word in sorted(place.words):
                        add(choice, "match", tags, lemma=word)
                add(element, "seq", n=names[key], c=as_xml_text(ROLE_NOTE + place.role))
    return xml_text(root)


def _tags(tag: str) -> dict[str, str]:
    return {"tags": tag if "*" in tag else f"*.{tag}.*"} if tag else {}


def _add_gap(rule: Element, place: Place) -> None:
    add = etree().SubElement
    if place.most:
        bounds = {"from": str(place.fewest), "upto": str(place.most)}
        add(add(rule, "repeat", bounds), "seq", n=_FILLER)
