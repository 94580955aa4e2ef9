"""Translation Memory eXchange."""

from collections.abc import Iterable
from importlib.metadata import version

from pyfocl.formats.inline_tags import InlineTags
from pyfocl.formats.markup import XML_LANG, Element, Markup, as_xml_text, etree, xml_text
from pyfocl.model.memory import Memory, Unit


def read_tmx(data: bytes, name: str, encoding: str | None) -> Memory:
    root = Markup(data, name, encoding, "tmx", lenient=True).root
    header = root.find("{*}header")
    source = None if header is None else header.get("srclang")
    memory = Memory(source=None if source == "*all*" else source)
    for unit in root.iter("{*}tu"):
        segments = {
            variant.get(XML_LANG) or variant.get("lang") or "": segment
            for variant in unit.iterfind("{*}tuv")
            for segment in variant.iterfind("{*}seg")
        }
        if not segments:
            memory.skipped["empty"] += 1
            continue
        tags = InlineTags(segments.get(source, next(iter(segments.values()))))
        texts = {code: tags.text(segment) for code, segment in segments.items() if code}
        memory.units.append(Unit(texts, unit.sourceline, _context(unit)))
    return memory


def _context(unit: Element) -> str:
    properties = {item.get("type", "").lower(): item.text for item in unit.iter("{*}prop")}
    return properties.get("x-context") or properties.get("id") or ""


def tmx_text(pairs: Iterable[tuple[str, str]], source: str, target: str) -> str:
    """Sentence pairs as TMX 1.4."""
    add, root = etree().SubElement, etree().Element("tmx", version="1.4")
    header = {"creationtool": "pyfocl", "creationtoolversion": version("pyfocl"), "o-tmf": "pyfocl"}
    header |= {"segtype": "sentence", "adminlang": "en", "srclang": source, "datatype": "plaintext"}
    add(root, "header", header)
    body = add(root, "body")
    for pair in pairs:
        unit = add(body, "tu")
        for language, text in zip((source, target), pair, strict=True):
            add(add(unit, "tuv", {XML_LANG: language}), "seg").text = as_xml_text(text)
    return xml_text(root)
