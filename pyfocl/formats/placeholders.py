"""Whether a translation still has its source's placeholders and tags."""

import re
from collections import Counter
from collections.abc import Sequence

from pyfocl.model.memory import Message
from pyfocl.model.tokens import bare, is_number, is_verbatim, tokenise

# In a declared format string every such sign starts a directive, even in "100% done".
_PERCENT = r"%(?:\d+\$|\([^)]*\))?[-+ #0'I_^:]*[\d*$.]*(?:<\w+>|(?:hh|ll|[hlLqjztZ])?.?)"
_BRACES = r"\{[^{}]*\}|[{}]"
_DIRECTIVES = {
    **dict.fromkeys(("python-brace", "perl-brace", "csharp", "c++", "rust"), _BRACES),
    **dict.fromkeys(("qt", "qt-plural", "kde", "kde-kuit", "ycp", "smalltalk"), r"%L?(?:\d+|n)"),
    **dict.fromkeys(("lisp", "scheme"), r"~[\d,:@#v]*.?"),
    "java": _BRACES + "|'",
    "sh": r"\$\{[^}]*\}?|\$\w*",
}
_BY_POSITION = re.compile(r"%(?!%|\d+\$|\(|L?\d+$|[A-Z][A-Z_0-9]+%?$)|\{(?:[:!].*)?\}|~").match
# The parts of an ICU message that look like words: `{n, plural,`, `one {`, `{0, number}`.
_ICU_ARGUMENT = r"\{\s*\w+\s*,\s*(?:plural|select|selectordinal|number|date|time|choice)\b"
_ICU = rf"{_ICU_ARGUMENT}[^{{}}]*|(?<=\}})\s*[\w=]+\s*\{{|[{{}}#]"
_TAG = re.compile(r"<(/?)([\w:.-]+)(?: [^<>]*)?(?<!/)>")


def fault(message: Message, translation: str) -> str | None:
    """Why this translation would break the program that shows it, if it would.

    >>> fault(Message("Copy %s to %d"), "Kopioi %d %s")
    'the placeholders would change order'
    >>> fault(Message("<b>%1$s</b> %2$d"), "%2$d <b>%1$s</b>")
    """
    if _is_nested(message.text) and not _is_nested(translation) and _TAG.search(message.text):
        return "the tags would not nest"
    if re.search(_ICU_ARGUMENT, message.text) and _outline(message.text) != _outline(translation):
        return "the ICU message's keywords or braces would change"
    for pattern in (None, *(_DIRECTIVES.get(name, _PERCENT) for name in message.syntax)):
        old, new = _placeholders(message.text, pattern), _placeholders(translation, pattern)
        if lost := Counter(old) - Counter(new):
            return f"it would lose {' '.join(lost)}"
        if added := Counter(new) - Counter(old):
            return f"it would add {' '.join(added)}"
        if _positional(old) != _positional(new):
            return "the placeholders would change order"
    return None


def _placeholders(text: str, pattern: str | None) -> list[str]:
    if pattern:
        return re.findall(pattern, text, re.DOTALL)
    tokens = tokenise(text, segment=False)
    return [bare(token) for token in tokens if is_verbatim(token) and not is_number(token)]


def _outline(text: str) -> Counter[str]:
    return Counter("".join(part.split()) for part in re.findall(_ICU, text))


def _positional(placeholders: Sequence[str]) -> list[str]:
    return [text for text in placeholders if _BY_POSITION(text)]


def _is_nested(text: str) -> bool:
    """Does each closing tag close the last open one? Tags that never close, as <br>, are free."""
    tags = _TAG.findall(text)
    paired, stack = {name for slash, name in tags if slash}, []
    for slash, name in tags:
        if name in paired and not slash:
            stack.append(name)
        elif slash and (not stack or stack.pop() != name):
            return False
    return True
