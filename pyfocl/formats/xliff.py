"""XLIFF 1.2 and 2."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pyfocl.formats.inline_tags import InlineTags
from pyfocl.formats.markup import Element, Markup, insert_after, insert_before, is_xml_text, tag
from pyfocl.model.errors import InputError
from pyfocl.model.memory import SOURCE, TARGET, Filling, Memory, Message, Unit

_UNFINISHED = ("new", "initial", "needs-")
_CONTEXTS = ("x-gettext-msgctxt", "x-context")


@dataclass(frozen=True)
class _Segment:
    """A `trans-unit` of version 1, or a `segment` of version 2."""

    element: Element
    file: Element  # the element that names its languages

    @property
    def is_modern(self) -> bool:
        return tag(self.element) == "segment"

    @property
    def languages(self) -> list[str | None]:
        names = ("srcLang", "trgLang") if self.is_modern else ("source-language", "target-language")
        return [self.file.get(name) or None for name in names]

    @property
    def source(self) -> Element:
        # A target mirrors the segmented source, where there is one.
        segmented = self.element.find("{*}seg-source")
        return self.element.find("{*}source") if segmented is None else segmented

    @property
    def target(self) -> Element:
        return self.element.find("{*}target")

    @property
    def is_empty(self) -> bool:
        target = self.target
        if target is None:
            return True
        marks_only = all(tag(inner) in ("mrk", "") for inner in target.iterdescendants())
        return marks_only and not "".join(target.itertext()).strip()

    @property
    def is_unfinished(self) -> bool:
        state: str = (self.element if self.is_modern else self.target).get("state", "")
        return state.startswith(_UNFINISHED)

    @property
    def is_translatable(self) -> bool:
        stated = (owner.get("translate") for owner in (self.element, *self.element.iterancestors()))
        return next(filter(None, stated), "yes") != "no"

    def message(self, text: str) -> Message:
        group, form = self.element.getparent(), ""
        if group.get("restype") == "x-gettext-plurals":
            form = str(group.findall("{*}trans-unit").index(self.element))
        named = (
            c.text for c in self.element.iter("{*}context") if c.get("context-type") in _CONTEXTS
        )
        resource = group.get("name") if self.is_modern else self.element.get("resname")
        return Message(text, next(named, resource) or "", form)


def _segments(root: Element) -> Iterator[_Segment]:
    for file in root.iter("{*}file"):
        for element in file.iter("{*}trans-unit", "{*}segment"):
            segment = _Segment(element, root if tag(element) == "segment" else file)
            if segment.source is not None and element.get("restype") != "x-gettext-domain-header":
                yield segment


def _marked_parts(segment: _Segment) -> list[tuple[Element, Element]]:
    """Source and target, or each sentence that version 1 marks within them."""
    sources, targets = (
        {mark.get("mid"): mark for mark in side.iterfind(".//{*}mrk[@mtype='seg']")}
        for side in (segment.source, segment.target)
    )
    marked = [(mark, targets[number]) for number, mark in sources.items() if number in targets]
    plain = segment.element.find("{*}source")
    return marked or [(segment.source if plain is None else plain, segment.target)]


def read_xliff(data: bytes, name: str, encoding: str | None) -> Memory:
    memory = Memory()
    for segment in _segments(Markup(data, name, encoding, "xliff").root):
        if segment.is_empty or segment.is_unfinished:
            memory.skipped["empty" if segment.is_empty else "fuzzy"] += 1
            continue
        first, second = segment.languages
        memory.source = memory.source or first or SOURCE
        for source, target in _marked_parts(segment):
            tags = InlineTags(source)
            texts = {first or SOURCE: tags.source, second or TARGET: tags.text(target)}
            _, context, form, _ = segment.message(tags.source)
            memory.units.append(Unit(texts, segment.element.sourceline, context, form))
    return memory


class Xliff:
    """An XLIFF file to fill."""

    def __init__(self, data: bytes, name: str, encoding: str | None) -> None:
        self._markup = Markup(data, name, encoding, "xliff")
        segments = list(_segments(self._markup.root))
        self._empty = [s for s in segments if s.is_empty and s.is_translatable]
        directions = list(dict.fromkeys(tuple(s.languages) for s in self._empty or segments[:1]))
        if len(directions) > 1:
            found = ", ".join(f"{source} to {target}" for source, target in directions)
            raise InputError(f"this holds several directions: {found}", name)
        self.source, self.target = directions[0] if directions else (None, None)
        self._tags = [InlineTags(segment.source) for segment in self._empty]
        self.blanks = [[s.message(t.source)] for s, t in zip(self._empty, self._tags, strict=True)]

    def can_hold(self, text: str) -> bool:
        return is_xml_text(text)

    def filled(self, fillings: Sequence[Filling], target: str) -> bytes:
        for segment, tags, filling in zip(self._empty, self._tags, fillings, strict=True):
            if filling.texts:
                tags.fill(_flagged_target(segment, target), filling.texts[0])
            note = _modern_note(segment.element) if segment.is_modern else _note(segment.element)
            note.text = filling.note
        return self._markup.data()


def _element(name: str, beside: Element, attributes: dict[str, str] | None = None) -> Element:
    return beside.makeelement(beside.tag.removesuffix(tag(beside)) + name, attributes)


def _flagged_target(segment: _Segment, language: str) -> Element:
    if segment.target is None:
        insert_after(segment.source, _element("target", segment.element))
    if not segment.languages[1]:
        segment.file.set("trgLang" if segment.is_modern else "target-language", language)
    if segment.is_modern:
        segment.element.attrib.update({"state": "initial", "subState": "pyfocl:needs-review"})
    else:
        flags = {"state": "needs-review-translation", "state-qualifier": "mt-suggestion"}
        segment.target.attrib.update(flags)
        if segment.element.get("approved"):
            segment.element.set("approved", "no")
    return segment.target


def _note(unit: Element) -> Element:
    """Our note in a unit of version 1, which a second run writes over."""
    note = unit.find("{*}note[@from='pyfocl']")
    if note is None:
        note = _element("note", unit, {"from": "pyfocl"})
        insert_after([c for c in unit if tag(c) in ("source", "seg-source", "target")][-1], note)
    return note


def _modern_note(segment: Element) -> Element:
    """Version 2 keeps notes on the unit, so the id says which segment one is about."""
    unit = segment.getparent()
    name = f"pyfocl-{unit.findall('{*}segment').index(segment) + 1}"
    notes = unit.find("{*}notes")
    if notes is None:
        notes = _element("notes", unit)
        core = (child for child in unit if tag(child) in ("originalData", "segment", "ignorable"))
        insert_before(next(core), notes)
    if notes.find(f"{{*}}note[@id='{name}']") is None:
        notes.append(_element("note", unit, {"id": name, "category": "pyfocl"}))
    return notes.find(f"{{*}}note[@id='{name}']")
