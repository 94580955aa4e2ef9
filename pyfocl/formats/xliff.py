"""XLIFF 1.2 and 2."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pyfocl.formats.inline_tags import InlineTags
from pyfocl.formats.markup import Element, Markup, insert_after, insert_before, is_xml_text, tag
from pyfocl.model.errors import InputError
from pyfocl.model.memory import SOURCE, TARGET, Filling, Memory, Message, Unit

_UNTRANSLATED = ("new", "initial", "needs-translation")
_UNFINISHED = (*_UNTRANSLATED, "needs-", "Draft", "Rejected")  # the last two are Trados's
_SUBSTATE = "pyfocl:needs-review"
_CONTEXTS = ("x-gettext-msgctxt", "x-context")


@dataclass(frozen=True)
class _Segment:
    """A `segment` of version 2; in version 1, a `trans-unit` or a sentence marked within one."""

    element: Element
    file: Element  # the element that names its languages
    mark: Element = None  # the sentence in `seg-source`

    @property
    def is_modern(self) -> bool:
        return tag(self.element) == "segment"

    @property
    def languages(self) -> list[str | None]:
        names = ("srcLang", "trgLang") if self.is_modern else ("source-language", "target-language")
        return [self.file.get(name) or None for name in names]

    @property
    def source(self) -> Element:
        return self.element.find("{*}source") if self.mark is None else self.mark

    @property
    def whole_target(self) -> Element:
        return self.element.find("{*}target")

    @property
    def target(self) -> Element:
        if self.mark is None:
            return self.whole_target
        return _marks(self.whole_target).get(self.mark.get("mid"))

    @property
    def trados(self) -> Element:
        """Where Trados Studio keeps a sentence's status, if it wrote this file."""
        name = None if self.mark is None else self.mark.get("mid", "").replace("_x0020_", " ")
        statuses = self.element.iterfind("{*}seg-defs/{*}seg")
        return next((status for status in statuses if status.get("id") == name), None)

    @property
    def state(self) -> str:
        owners = (self.trados, "conf"), (self.element, "state"), (self.whole_target, "state")
        return next(filter(None, (own.get(name) for own, name in owners if own is not None)), "")

    @property
    def is_blank(self) -> bool:
        """Does it wait for a translation? Many tools keep a copy of the source until then."""
        if _is_empty(self.source) or not self._is_translatable:
            return False
        if self.target is None:
            return _is_empty(self.whole_target)
        if _is_empty(self.target):
            return True
        if self.state not in _UNTRANSLATED or self.element.get("subState") == _SUBSTATE:
            return False
        tags = InlineTags(self.source)
        return tags.source == tags.text(self.target)

    @property
    def _is_translatable(self) -> bool:
        if self.trados is not None and self.trados.get("locked") == "true":
            return False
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


def _is_empty(element: Element) -> bool:
    if element is None:
        return True
    marks_only = all(tag(inner) in ("mrk", "") for inner in element.iterdescendants())
    return marks_only and not "".join(element.itertext()).strip()


def _marks(side: Element) -> dict[str, Element]:
    marks = () if side is None else side.iterfind(".//{*}mrk[@mtype='seg']")
    return {mark.get("mid"): mark for mark in marks}


def _segments(root: Element) -> Iterator[_Segment]:
    for file in root.iter("{*}file"):
        for element in file.iter("{*}trans-unit", "{*}segment"):
            whole = _Segment(element, root if tag(element) == "segment" else file)
            if whole.source is None or element.get("restype") == "x-gettext-domain-header":
                continue
            marks = _marks(element.find("{*}seg-source"))
            if marks and (_marks(whole.target) or _is_empty(whole.target)):
                yield from (replace(whole, mark=mark) for mark in marks.values())
            else:
                yield whole


def read_xliff(data: bytes, name: str, encoding: str | None) -> Memory:
    memory = Memory()
    for segment in _segments(Markup(data, name, encoding, "xliff").root):
        if _is_empty(segment.target) or segment.state.startswith(_UNFINISHED):
            memory.skipped["empty" if _is_empty(segment.target) else "fuzzy"] += 1
            continue
        first, second = segment.languages
        memory.source = memory.source or first or SOURCE
        tags = InlineTags(segment.source)
        texts = {first or SOURCE: tags.source, second or TARGET: tags.text(segment.target)}
        _, context, form, _ = segment.message(tags.source)
        memory.units.append(Unit(texts, segment.element.sourceline, context, form))
    return memory


class Xliff:
    """An XLIFF file to fill."""

    def __init__(self, data: bytes, name: str, encoding: str | None) -> None:
        self._markup = Markup(data, name, encoding, "xliff")
        segments = list(_segments(self._markup.root))
        self._empty = [segment for segment in segments if segment.is_blank]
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
            if segment.is_modern:
                _modern_note(segment.element).text = filling.note
            else:
                _write_note(segment, filling.note)
        return self._markup.data()


def _element(name: str, beside: Element, attributes: dict[str, str] | None = None) -> Element:
    return beside.makeelement(beside.tag.removesuffix(tag(beside)) + name, attributes)


def _flagged_target(segment: _Segment, language: str) -> Element:
    if segment.target is None:
        _add_target(segment)
    if not segment.languages[1]:
        segment.file.set("trgLang" if segment.is_modern else "target-language", language)
    if segment.is_modern:
        segment.element.attrib.update({"state": "initial", "subState": _SUBSTATE})
    else:
        flags = {"state": "needs-review-translation", "state-qualifier": "mt-suggestion"}
        segment.whole_target.attrib.update(flags)
        if segment.trados is not None:
            segment.trados.attrib.update({"conf": "Draft", "origin": "mt"})
        if segment.element.get("approved"):
            segment.element.set("approved", "no")
    return segment.target


def _last(unit: Element, *names: str) -> Element:
    return [child for child in unit if tag(child) in names][-1]


def _add_target(segment: _Segment) -> None:
    """A segmented target mirrors `seg-source`, with each sentence still empty."""
    unit = segment.element
    if segment.whole_target is None:
        insert_after(_last(unit, "source", "seg-source"), _element("target", unit))
    if segment.mark is not None:
        outline = copy.deepcopy(unit.find("{*}seg-source"))
        for mark in _marks(outline).values():
            mark.text, mark[:] = None, []
        segment.whole_target.text, segment.whole_target[:] = outline.text, list(outline)


def _write_note(segment: _Segment, text: str) -> None:
    """Our note in a unit of version 1, which a second run writes over."""
    unit = segment.element
    start = "" if segment.mark is None else f"segment {segment.mark.get('mid')}: "
    ours = unit.findall("{*}note[@from='pyfocl']")
    note = next((note for note in ours if (note.text or "").startswith(start)), None)
    if note is None:
        note = _element("note", unit, {"from": "pyfocl"})
        insert_after(ours[-1] if ours else _last(unit, "source", "seg-source", "target"), note)
    note.text = start + text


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
