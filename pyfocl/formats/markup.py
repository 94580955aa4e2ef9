"""Reading and writing XML, with no external entities and no network."""

import re
from typing import Any

from pyfocl.formats.original import Original
from pyfocl.model.errors import InputError, require

Element = Any  # lxml's, which is an extra
XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_DECLARED = re.compile(rb"<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_PROLOGUE = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?:[^\[>]|\[.*?\](?=\s*>))*>)*", re.S)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CONTROL = re.compile(r"&#x0*(1?[0-9a-fA-F]);|&#0*([12]?\d|3[01]);|[\x01-\x08\v\f\x0e-\x1f]")
_WORD_HYPHENS = {0x1E: "-", 0x1F: ""}  # Word's non-breaking and optional ones


def etree() -> Any:
    return require("lxml.etree", "exchange")


def is_xml_text(text: str) -> bool:
    return not _FORBIDDEN.search(text)


def as_xml_text(text: str) -> str:
    """With a space for each control character that XML cannot hold."""
    return _FORBIDDEN.sub(" ", text)


def _legal(control: re.Match[str]) -> str:
    in_hex, decimal = control.groups()
    code = int(in_hex, 16) if in_hex else int(decimal) if decimal else ord(control[0])
    return control[0] if is_xml_text(chr(code)) else _WORD_HYPHENS.get(code, " ")


def tag(element: Element) -> str:
    """The name without its namespace; empty for a comment."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _encoding(data: bytes) -> str | None:
    declared = found[1].decode() if (found := _DECLARED.match(data)) else ""
    # Editors re-save a UTF-16 export as UTF-8, and leave its declaration.
    return None if declared.lower().startswith("utf") else declared or None


class Markup:
    """An XML file whose root must be one of the elements `expected`.

    `lenient` reads past control characters, and is for files that are never written back.
    """

    def __init__(
        self, data: bytes, name: str, encoding: str | None, *expected: str, lenient: bool = False
    ) -> None:
        self._original = Original.of(data, name, encoding or _encoding(data))
        text = _CONTROL.sub(_legal, self._original.text) if lenient else self._original.text
        parser = etree().XMLParser(
            encoding="utf-8", resolve_entities=False, no_network=True, strip_cdata=False
        )
        try:
            self.root = etree().fromstring(text.encode(), parser)
        except SyntaxError as error:
            cause = re.sub(r", line \d+, column \d+.*", "", error.msg)
            raise InputError(f"this is not well-formed XML: {cause}", name, error.lineno) from None
        for entity in self.root.iter(etree().Entity):
            cause = f"the entity {entity.text} is not read; write its text in its place"
            raise InputError(cause, name, entity.getparent().sourceline)
        if tag(self.root) not in expected:
            raise InputError(f"expected <{expected[0]}>, not <{tag(self.root)}>", name, 1)

    def data(self) -> bytes:
        """The file with `root` as it is now, in its own encoding and line ends."""
        text = self._original.text
        prologue = _PROLOGUE.match(text)
        closing = list(re.finditer(rf"</(?:[\w.-]+:)?{tag(self.root)}\s*>", text))
        if not prologue or not closing:
            return self._original.encode(text)  # an empty root
        body = etree().tostring(self.root, encoding="unicode")
        body = body.replace("\n", self._original.newline)
        whole = prologue[0] + body + text[closing[-1].end() :]
        return self._original.encode(whole, "xmlcharrefreplace")


def xml_text(root: Element) -> str:
    """A new file, indented."""
    return f"{XML_DECLARATION}\n{etree().tostring(root, encoding='unicode', pretty_print=True)}"


def _indent(element: Element) -> str | None:
    previous = element.getprevious()
    before = element.getparent().text if previous is None else previous.tail
    return before if before and before.isspace() else None


def insert_after(element: Element, new: Element) -> None:
    """Add a sibling, indented like the element."""
    tail, element.tail = element.tail, _indent(element)
    element.addnext(new)
    new.tail = tail


def insert_before(element: Element, new: Element) -> None:
    indent = _indent(element)
    element.addprevious(new)
    new.tail = indent


def add_text(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text
