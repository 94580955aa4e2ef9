"""Gettext catalogues. polib reads them; filling one rewrites only the lines of its blanks."""

import gettext
import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

import webencodings

from pyfocl.formats.languages import language_in_path, short_code
from pyfocl.formats.original import Original
from pyfocl.model.errors import InputError, require
from pyfocl.model.memory import SOURCE, TARGET, Filling, Memory, Message, Unit

_STRINGS = r'(?:\s*"(?:[^"\\\n]|\\.)*")+[ \t]*(?:\r?\n|\Z)'
_COMMENT = r"(?:^[ \t]*\#(?!~).*\n(?:[ \t\r]*\n)*)"
_ENTRY = re.compile(
    rf"(?P<comments>{_COMMENT}*+)"
    rf"(?P<source>(?:^[ \t]*msg(?:ctxt|id|id_plural){_STRINGS}(?:[ \t\r]*\n)*)+)"
    rf"(?P<target>(?:\s*msgstr(?:\[\d+\])?{_STRINGS})+)"
    rf"|{_COMMENT}++",  # comments with no entry are passed over at once
    re.MULTILINE,
)
_IS_HEADER = re.compile(r'\s*msgid(\s*"")+\s*').fullmatch
_CHARSET = re.compile(rb"Content-Type:[^\r\n]*?charset=([\w:.-]+)")
_PLURALS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;]+)")
_OPEN_PLURALS = "nplurals=INTEGER; plural=EXPRESSION;"
_ESCAPE = re.compile(r"\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9a-fA-F]+)|.)")
_NOTE = "# pyfocl: "
_MO_MAGIC = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")


class _Lines(str):
    """polib would also break lines at form feeds and Unicode's separators, even in a string."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return re.split("\r\n|\r|\n", self)


def _charset(data: bytes, encoding: str | None) -> str | None:
    named = found[1].decode() if (found := _CHARSET.search(data)) else ""
    if named.lower() in ("ascii", "us-ascii") or not webencodings.lookup(named):
        return encoding
    return encoding or named


def _known_escape(found: re.Match[str]) -> str:
    """polib takes C's rarer escapes, such as \\a and \\033, for a backslash and text."""
    digits = found["octal"] or found["hex"]
    code = int(digits, 8 if found["octal"] else 16) if digits else 7 * (found[0] == "\\a")
    return require("polib", "exchange").escape(chr(code)) if 0 < code < 128 else found[0]


def _parse_po(text: str, name: str) -> Any:
    text = _ESCAPE.sub(_known_escape, text)
    try:
        return require("polib", "exchange").pofile(_Lines(text + "\n"), encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        cause = "this is not PO syntax" + "".join(str(error).partition("):")[1:])[1:]
        raise InputError(cause, name, line and int(line[1])) from None


def _parse_mo(data: bytes, name: str, encoding: str | None) -> Any:
    polib = require("polib", "exchange")
    try:
        if data.startswith(_MO_MAGIC):
            return polib.mofile(data, encoding=_charset(data, encoding) or "utf-8")
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise InputError(f"this MO file is damaged: {error}", name) from None
    raise InputError("this is not an MO file", name)


def _languages(catalogue: Any, name: str) -> tuple[str | None, str | None]:
    header = catalogue.metadata
    return header.get("X-Source-Language") or None, header.get("Language") or language_in_path(name)


@cache
def _numbers(plural_forms: str) -> list[list[int]]:
    """For each plural form, the small numbers that take it. Empty if the rule is unreadable."""
    if not (rule := _PLURALS.search(plural_forms)):
        return []
    try:
        form = gettext.c2py(rule[2].strip())
        return [[n for n in range(200) if form(n) == k] for k in range(int(rule[1]))]
    except (ValueError, ArithmeticError):
        return []


def _messages(entry: Any, numbers: Sequence[Sequence[int]]) -> list[Message]:
    """The source text of each of an entry's msgstr."""
    context = entry.msgctxt or ""
    formats = (flag for flag in getattr(entry, "flags", ()) if flag.endswith("-format"))
    syntax = tuple(flag.removesuffix("-format") for flag in formats if flag[:3] != "no-")
    if not entry.msgid_plural:
        return [Message(entry.msgid, context, "", syntax)]
    # "One file" will not do for a form that 21 takes too.
    counts = all(entry.msgid.count(sign) == entry.msgid_plural.count(sign) for sign in "%{")
    singular = [1 in own and 2 not in own and (counts or len(own) < 3) for own in numbers]
    return [
        Message(entry.msgid if one else entry.msgid_plural, context, str(form), syntax)
        for form, one in enumerate(singular)
    ]


def _translations(entry: Any) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _usual_numbers(forms: int) -> list[list[int]]:
    return [[1], *[[2]] * (forms - 1)] if forms > 1 else [[1, 2]]


def read_catalogue(data: bytes, name: str, encoding: str | None) -> Memory:
    """A PO or MO file. Each form of a plural is a unit of its own."""
    if name.lower().endswith("mo"):
        catalogue = _parse_mo(data, name, encoding)
    else:
        catalogue = _parse_po(Original.of(data, name, _charset(data, encoding)).text, name)
    source, target = _languages(catalogue, name)
    numbers = _numbers(catalogue.metadata.get("Plural-Forms", ""))
    memory = Memory(source=source or SOURCE)
    for position, entry in enumerate(catalogue, 1):
        texts = _translations(entry)
        if entry.obsolete or not any(texts) or "fuzzy" in getattr(entry, "flags", ()):
            memory.skipped[
                "obsolete" if entry.obsolete else "fuzzy" if any(texts) else "empty"
            ] += 1
            continue
        line = getattr(entry, "linenum", None) or position
        messages = _messages(entry, numbers or _usual_numbers(len(texts)))
        for message, text in zip(messages, texts, strict=False):
            sides = {source or SOURCE: message.text, target or TARGET: text}
            memory.units.append(Unit(sides, line, message.context, message.form))
    return memory


class Catalogue:
    """A PO file or template to fill."""

    def __init__(self, data: bytes, name: str, encoding: str | None, target: str | None) -> None:
        self._original = Original.of(data, name, _charset(data, encoding))
        # Our patterns need a line feed, which the files of old Macs lack.
        self._bare_returns = "\n" not in self._original.text and self._original.newline == "\r"
        if self._bare_returns:
            self._original = replace(self._original, text=self._original.text.replace("\r", "\n"))
        catalogue = _parse_po(self._original.text, name)
        self.source, self.target = _languages(catalogue, name)
        found = [match for match in _ENTRY.finditer(self._original.text) if match["target"]]
        self._header = next((match for match in found if _IS_HEADER(match["source"])), None)
        places = [match for match in found if match is not self._header]
        entries = [entry for entry in catalogue if not entry.obsolete]
        if len(places) != len(entries):
            hint = "`msgfmt -c` finds the fault, and `msgcat` tidies the layout."
            raise InputError("an entry is incomplete or oddly laid out", name, hint=hint)
        self._plurals = catalogue.metadata.get("Plural-Forms", "")
        if not _numbers(self._plurals) and any(entry.msgid_plural for entry in entries):
            self._plurals = _plural_forms(self.target or target, name)
        empty = [(p, e) for p, e in zip(places, entries, strict=True) if not any(_translations(e))]
        self._places = [place for place, _ in empty]
        self.blanks = [_messages(entry, _numbers(self._plurals)) for _, entry in empty]

    def can_hold(self, text: str) -> bool:
        return self._original.can_hold(text)

    def filled(self, fillings: Sequence[Filling], target: str) -> bytes:
        text, newline = self._original.text, self._original.newline
        changes = [
            (place.span(), _entry(place, messages, filling, newline))
            for place, messages, filling in zip(self._places, self.blanks, fillings, strict=True)
        ]
        if self._header:
            is_ascii = all(new.isascii() for _, new in changes)
            changes.append((self._header.span("target"), self._completed_header(target, is_ascii)))
        pieces, at = [], 0
        for (start, end), new in sorted(changes):
            pieces += [text[at:start], new]
            at = end
        text = "".join([*pieces, text[at:]])
        text = text.replace("\n", "\r") if self._bare_returns else text
        return self._original.encode(text, "replace")

    def _completed_header(self, target: str, is_ascii: bool) -> str:
        """A template's header leaves open what gettext needs to read the translations."""
        assert self._header
        header, newline = self._header["target"], self._original.newline
        language, _, region = short_code(target).partition("-")
        code = f"{language}_{region.upper()}" if len(region) == 2 else target
        unfit = "CHARSET" if is_ascii else "CHARSET|(?:US-)?ASCII"
        charset = self._original.codec.name.upper().replace("ISO8859", "ISO-8859")
        header = re.sub(rf"(?i)(?<=charset=)(?:{unfit})", charset, header)
        header = re.sub(r'"Language: *\\n', lambda _: f'"Language: {code}\\n', header)
        if _OPEN_PLURALS in header:
            with suppress(InputError):  # no entry needs the rule, or opening would have failed
                header = header.replace(_OPEN_PLURALS, _plural_forms(target, ""))
        if self._plurals and "Plural-Forms:" not in header:
            header += f'"Plural-Forms: {self._plurals}\\n"{newline}'
        return header


def _plural_forms(language: str | None, name: str) -> str:
    babel = require("babel", "exchange")
    try:
        locale = babel.Locale.parse(short_code(language or ""), sep="-")
    except (ValueError, babel.UnknownLocaleError):
        hint = "Name the language with --to, or run `msginit`."
        raise InputError("the header has no Plural-Forms", name, hint=hint) from None
    return str(require("babel.messages.plurals", "exchange").get_plural(locale).plural_forms)


def _entry(place: re.Match[str], messages: Sequence[Message], filling: Filling, end: str) -> str:
    old = re.findall(".*\n", place["comments"])
    comments = [line for line in old if not line.startswith(_NOTE)]
    # Translators' comments come first, then references, flags and earlier sources.
    own = sum(not line.lstrip().startswith(("#.", "#:", "#,", "#|")) for line in comments)
    comments.insert(own, _NOTE + " ".join(filling.note.split()) + end)
    if not filling.texts:
        return "".join(comments) + place["source"] + place["target"]
    keywords = (f"msgstr[{m.form}]" if m.form else "msgstr" for m in messages)
    lines = (line for pair in zip(keywords, filling.texts, strict=True) for line in _field(*pair))
    return "".join(_fuzzy(comments, end)) + place["source"] + end.join(lines) + end


def _fuzzy(comments: Sequence[str], end: str) -> list[str]:
    lines = list(comments)
    flags = [number for number, line in enumerate(lines) if line.lstrip().startswith("#,")]
    if not flags:
        lines.insert(sum(not line.startswith("#|") for line in lines), "#, fuzzy" + end)
    elif "fuzzy" not in lines[flags[-1]]:
        lines[flags[-1]] = lines[flags[-1]].replace("#,", "#, fuzzy,", 1)
    return lines


def _field(keyword: str, text: str) -> Iterator[str]:
    escape = require("polib", "exchange").escape
    lines = [f'"{escape(line)}"' for line in re.findall("[^\n]*\n|[^\n]+", text)]
    lines = [re.sub("[\x01-\x1f]", lambda sign: f"\\{ord(sign[0]):03o}", line) for line in lines]
    yield f"{keyword} {lines[0]}" if len(lines) == 1 else f'{keyword} ""'
    yield from lines if len(lines) > 1 else ()
