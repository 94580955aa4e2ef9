"""The inline elements of TMX and XLIFF as the placeholders `<1>`, `</1>` and `<2/>`."""

import copy
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from pyfocl.formats.markup import Element, add_text, tag

_CONTAINERS = ("g", "pc", "mrk", "hi")
_OPENERS, _CLOSERS = ("bpt", "bx", "sc", "sm"), ("ept", "ex", "ec", "em")
_PLACEHOLDER = re.compile(r"(</?\d+/?>)")


class InlineTags:
    """Numbers the tags of one unit, so that a tag has the same number on both sides."""

    def __init__(self, source: Element) -> None:
        # Text that looks like a placeholder stays text.
        taken = {found.strip("</>") for found in _PLACEHOLDER.findall("".join(source.itertext()))}
        self._free = (name for name in map(str, itertools.count(1)) if name not in taken)
        self._numbers: dict[tuple[str, str, int], str] = {}
        self._elements: dict[str, Element] = {}
        self.source = self.text(source)

    def text(self, segment: Element) -> str:
        return "".join(self._pieces(segment, Counter(), {}))

    def _pieces(
        self, parent: Element, seen: Counter[tuple[str, str]], opened: dict[str, str]
    ) -> Iterator[str]:
        yield parent.text or ""
        for child in parent:
            name, partner = tag(child), _partner(child)
            if name in _CLOSERS and partner in opened:
                yield self._remembered(f"</{opened.pop(partner)}>", child)
            elif _holds_text(child):
                number = self._number(child, seen)
                yield self._remembered(f"<{number}>", child)
                yield from self._pieces(child, seen, opened)
                yield self._remembered(f"</{number}>", child)
            elif name in _OPENERS and _is_closed(child):
                opened[partner] = self._number(child, seen)
                yield self._remembered(f"<{opened[partner]}>", child)
            elif name:
                yield self._remembered(f"<{self._number(child, seen)}/>", child)
            yield child.tail or ""

    def _number(self, element: Element, seen: Counter[tuple[str, str]]) -> str:
        kind = tag(element), element.get("id") or element.get("x") or element.get("mid") or ""
        seen[kind] += 1
        if (*kind, seen[kind]) not in self._numbers:
            self._numbers[*kind, seen[kind]] = next(self._free)
        return self._numbers[*kind, seen[kind]]

    def _remembered(self, placeholder: str, element: Element) -> str:
        self._elements.setdefault(placeholder, element)
        return placeholder

    def fill(self, target: Element, text: str) -> None:
        """Replace the content of `target`. The text has the source's placeholders, well nested."""
        target.text, target[:] = None, [child for child in target if not tag(child)]
        for comment in target:
            comment.tail = None
        stack = [target]
        for piece in filter(None, _PLACEHOLDER.split(text)):
            element = self._elements.get(piece)
            if element is None:
                add_text(stack[-1], piece)
            elif not _holds_text(element):
                stack[-1].append(copy.deepcopy(element))
                stack[-1][-1].tail = None
            elif piece.startswith("</"):
                stack.pop()
            else:
                stack[-1].append(element.makeelement(element.tag, element.attrib, element.nsmap))
                stack.append(stack[-1][-1])


def _holds_text(element: Element) -> bool:
    """Text to translate, that is; a protected span comes through whole."""
    protected = element.get("mtype") == "protected" or element.get("translate") == "no"
    return tag(element) in _CONTAINERS and not protected


def _partner(element: Element) -> str:
    return next(filter(None, map(element.get, ("rid", "i", "startRef", "id"))), "")


def _is_closed(opener: Element) -> bool:
    later = opener.itersiblings()
    return any(tag(other) in _CLOSERS and _partner(other) == _partner(opener) for other in later)
