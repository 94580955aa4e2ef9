"""Transfer rules for apertium-recursive.

Each word becomes a chunk `W`, and each word or rule a chunk `XP`. A chunk has a flag for each
set of restrictions that some slot tests, taken from its head, and the features that an outer
rule asks of it, which it hands down to its heads.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pyfocl.formats.apertium import FEATURES, PARTS_OF_SPEECH, tag_of, tags_of
from pyfocl.model.errors import InputError
from pyfocl.model.tokens import bare, key
from pyfocl.model.transfer import (
    NUMBER,
    PLACEHOLDER,
    Element,
    Head,
    Rule,
    Span,
    Word,
    literals,
    slots,
)
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import loaded_knowledge
from pyfocl.rulebook.exports import Export, Request, _transfer
from pyfocl.rulebook.exports._answers import left_out
from pyfocl.rulebook.exports._lexicon import Lexicon, Needs, attribute_values
from pyfocl.rulebook.translation import transfer_engine

_TAG_ORDER = "degree verbform tense mood voice person gender number definite case"
_MOST_LEARNED = 300  # rtx-comp takes minutes over thousands
_UNLISTED = "x"  # the tag of a target word that the lexicon does not list


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine, (direction, rules) = transfer_engine(contents), _transfer.rules_for(request)
    knowledge, kept = loaded_knowledge(engine), list[Rule]()
    lost: defaultdict[str, list[Rule]] = defaultdict(list)
    source, target = (Lexicon(engine, knowledge, language) for language in direction)
    for rule in rules:
        if direction in rule.directions():
            reason = _obstacle(rule, source)
            (lost[reason] if reason else kept).append(rule)
    learned = sorted((r for r in kept if r.cost is not None), key=lambda rule: -rule.right)
    if rare := learned[max(0, request.settings.option("learned", _MOST_LEARNED)) :]:
        lost["that few examples attest (see --set learned=N)"] = rare
        dropped = {rule.id for rule in rare}
        kept = [rule for rule in kept if rule.id not in dropped]
    if not kept:
        raise InputError("no transfer rule can be written as .rtx", contents.place)
    order = request.settings.option("tags", _TAG_ORDER).lower().replace(",", " ").split()
    grammar = _Grammar(kept, source, target, order)
    losses = _transfer.beside_rules(engine)
    for reason, own in lost.items():
        losses.append(f"{counted(len(own), 'rule')} {reason}: {listed([r.id for r in own])}")
    text = grammar.text()
    if grammar.unlisted:
        words = listed(sorted(grammar.unlisted))
        losses.append(f"the tags of words without listed forms, written as <{_UNLISTED}>: {words}")
    losses += [
        "the dictionary, word forms and selection rules: Apertium's own take their place",
        "the inflection of literal words, which match by lemma",
        "a span that no one word or rule covers",
    ]
    notes = [f"{counted(len(kept), 'rule')} from {' to '.join(direction)}."]
    notes += left_out(".rtx", losses)
    changes = _transfer.rules_alone(contents, kept, [direction])
    return Export(text, notes + changes)


def _obstacle(rule: Rule, source: Lexicon) -> str | None:
    pattern = rule.pattern(source.language)
    if rule.guards:
        return "with guards"
    if any(PLACEHOLDER in slot.restrictions for slot in slots(pattern)):
        return "with placeholders"
    if len(pattern) == 1 and isinstance(pattern[0], Span):
        return "of nothing but a span"
    words = (bare(word) for _, own in rule.patterns for word in literals(own))
    return (
        "with signs that Apertium reserves"
        if set("".join(words)) & set("\\^$/<>@[]{}*#\n\t")
        else None
    )


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _any_of(tests: Iterable[str], operator: str = "or") -> str:
    first, *others = tests
    return f"({f' {operator} '.join([first, *others])})" if others else first


def _tags(features: Iterable[str]) -> list[tuple[str, str]]:
    """Each feature as the name of an attribute and a tag."""
    pairs = attribute_values(features)
    names = (("".join(filter(str.isalnum, name.lower())), name, value) for name, value in pairs)
    return [
        (own, tag_of(f"{name}={value}")) if value else (f"is{own}", name)
        for own, name, value in names
    ]


class _Grammar:
    def __init__(
        self, rules: Sequence[Rule], source: Lexicon, target: Lexicon, order: Sequence[str]
    ) -> None:
        self._rules, self._source, self._target = rules, source, target
        self._order = {name: number for number, name in enumerate(order)}
        tested = (source.needs(slot.restrictions) for slot in self._slots(source))
        self._flags = {n: f"test{i}" for i, n in enumerate(dict.fromkeys(filter(any, tested)), 1)}
        asked = (self._wanted(slot) for slot in self._slots(target))
        self._asked = self._ordered(name for features in asked for name in features)
        categories = (names for needs in self._flags for names in needs.categories)
        self._lists = {names: f"class{i}" for i, names in enumerate(dict.fromkeys(categories), 1)}
        listed = (tag_of(form.pos) for form in source.forms + target.forms)
        self._parts = [tag for tag in dict.fromkeys([*PARTS_OF_SPEECH, *listed]) if tag.isalpha()]
        self.unlisted: set[str] = set()

    def _slots(self, lexicon: Lexicon) -> Iterator[Word | Span]:
        return (slot for rule in self._rules for slot in slots(rule.pattern(lexicon.language)))

    def _ordered(self, names: Iterable[str]) -> list[str]:
        return sorted(set(names), key=lambda name: (self._order.get(name, len(self._order)), name))

    def _wanted(self, slot: Word | Span) -> dict[str, str]:
        return dict(_tags(own[0] for own in self._target.needs(slot.restrictions).features))

    def text(self) -> str:
        words = [self._word_rule(tag) for tag in self._parts if tag not in ("sent", "cm")]
        phrases = [self._word_phrase(), *map(self._rule, self._rules)]
        sections = [
            ["! Transfer rules exported by pyfocl.", "SIDE_SOURCES = tl ;"],
            self._attributes(),
            self._tag_orders(),
            ["W -> " + "\n   | ".join(words) + " ;"],
            ["XP -> " + "\n    | ".join(phrases) + " ;"],
        ]
        return "\n\n".join("\n".join(section) for section in sections) + "\n"

    def _attributes(self) -> Iterator[str]:
        values = defaultdict(list)
        forms = self._source.forms + self._target.forms
        for tag, feature in FEATURES.items():
            values[_tags([feature])[0][0]].append(tag)
        for name, tag in _tags(dict.fromkeys(f for form in forms for f in form.features)):
            values[name].append(tag)
        for name, tags in values.items():
            yield f"{name} = {' '.join(map(_quoted, dict.fromkeys(tags)))} ;"
        yield f"anypos = {' '.join(self._parts)} ;"
        yield from (f"{flag} = {flag}yes {flag}no ;" for flag in self._flags.values())
        for names, name in self._lists.items():
            lemmas = " ".join(map(_quoted, self._source.members(names) or names))
            yield f"{name} = {lemmas} ; ! {' '.join(' or '.join(names).split())}"

    def _own_attributes(self, tag: str) -> list[str]:
        """Those that the target's lexicon gives this part of speech."""
        forms = (form for form in self._target.forms if tag in tags_of(form.pos))
        return self._ordered(
            name for name, _ in _tags({f for form in forms for f in form.features})
        )

    def _tag_orders(self) -> Iterator[str]:
        for tag in self._parts:
            own = self._own_attributes(tag)
            yield f"{tag}: {'.'.join(['_', *own]) if own else '%'};"
        for chunk in ("W", "XP"):
            yield f"{chunk}:: {'.'.join(['_', *self._flags.values(), *self._asked])};"

    def _word_rule(self, tag: str) -> str:
        flags = {flag: self._word_flag(needs, flag, tag) for needs, flag in self._flags.items()}
        asked = [name for name in self._asked if name in self._own_attributes(tag)]
        output = _set("1", {name: _inherited(name, f"1.{name}") for name in asked})
        return f"{tag} {self._chunk_values(flags)}{{ {output} }}"

    def _chunk_values(self, flags: dict[str, str]) -> str:
        values = flags | dict.fromkeys(self._asked, '""')
        lines = ",\n       ".join(f"${name}={value}" for name, value in values.items())
        return f"[{lines}]\n      " * bool(values)

    def _word_flag(self, needs: Needs, flag: str, tag: str) -> str:
        if not all(any(tag in tags_of(pos) for pos in parts) for parts in needs.parts):
            return f"{flag}no"
        categories = [names for names in needs.categories if NUMBER not in names or tag != "num"]
        tests = [f"(1.lem/sl incl {self._lists[names]})" for names in categories]
        for pairs in map(_tags, needs.features):
            tests.append(_any_of(f"(1.{name}/sl = {_quoted(value)})" for name, value in pairs))
        return f"(if {_any_of(tests, 'and')} {flag}yes else {flag}no)" if tests else f"{flag}yes"

    def _word_phrase(self) -> str:
        flags = {flag: f"1.{flag}" for flag in self._flags.values()}
        return f"W {self._chunk_values(flags)}{{ {_set('1', {n: f'${n}' for n in self._asked})} }}"

    def _rule(self, rule: Rule) -> str:
        pattern, flags = rule.pattern(self._source.language), dict[str, str]()
        places = {e.name: n for n, e in enumerate(pattern, 1) if isinstance(e, Word | Span)}
        tests = [
            f"({places[slot.name]}.{flag} = {flag}yes)"
            for slot in slots(pattern)
            if (flag := self._flags.get(self._source.needs(slot.restrictions)))
        ]
        head = next((places[slot.name] for slot in slots(pattern) if slot.head), None)
        for needs, flag in self._flags.items():
            flags[flag] = f"{head}.{flag}" if head else flag + self._literal_flag(pattern, needs)
        weight = 1000 if rule.cost is None else max(1, 500 - rule.cost // 10)
        start = f"{_quoted(rule.id)} {weight}: {' '.join(map(self._matcher, pattern))}"
        condition = f"?{_any_of(tests, 'and')}\n      " if tests else ""
        outputs = (self._output(e, places) for e in rule.pattern(self._target.language))
        return f"{start}\n      {condition}{self._chunk_values(flags)}{{ {' _ '.join(outputs)} }}"

    def _literal_flag(self, pattern: Iterable[Element], needs: Needs) -> str:
        heads = {self._lemma(element.token) for element in pattern if isinstance(element, Head)}
        members = (heads & set(self._source.members(names)) for names in needs.categories)
        return "yes" if heads and all(members) else "no"

    def _lemma(self, token: str) -> str:
        reading = self._source.reading(bare(token))
        return reading.lemma if reading else bare(key(token))

    def _matcher(self, element: Element) -> str:
        if isinstance(element, Word | Span):
            return "W" if isinstance(element, Word) else "XP"
        # A pattern must start with a tag, so any part of speech is asked for as a list.
        return f'{_quoted(self._lemma(literals([element])[0]))}@"[anypos]"'

    def _output(self, element: Element, places: dict[str | int, int]) -> str:
        if isinstance(element, Word | Span):
            values = {name: _quoted(tag) for name, tag in self._wanted(element).items()}
            if element.head:
                values = {name: _inherited(name, values.get(name, '""')) for name in self._asked}
            return _set(str(places[element.name]), values)
        word = bare(literals([element])[0])
        if not (reading := self._target.reading(word)):
            if not any(map(str.isalnum, word)):
                return f"{_quoted(word)}@{'cm' if word == ',' else 'sent'}"
            self.unlisted.add(word)
            return f"{_quoted(word)}@{_UNLISTED}"
        own = dict(reversed(_tags(reading.features)))
        tags = [tag_of(reading.pos), *(own[name] for name in self._ordered(own))]
        return f"{_quoted(reading.lemma)}@{'.'.join(map(_quoted, tags))}"


def _inherited(name: str, otherwise: str) -> str:
    """What an outer rule asks of the chunk, if it asks anything."""
    return f'(if (${name} = "") {otherwise} else ${name})'


def _set(position: str, values: dict[str, str]) -> str:
    return position + f"[{', '.join(f'{n}={v}' for n, v in values.items())}]" * bool(values)
