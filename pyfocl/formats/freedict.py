"""FreeDict dictionaries in dictd's format: an .index beside a .dict or .dict.dz."""

import gzip
import re
import string
import zlib
from collections.abc import Iterator
from pathlib import Path

from pyfocl.formats.languages import is_language, short_code
from pyfocl.formats.text import clean, read_bytes, read_text
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Entry, Knowledge

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_REMARKS = re.compile(r"<[^<>]*>|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<= )/[^/]+/|\s\d+\.\s*$")


def read_freedict(path: Path) -> Knowledge:
    """The languages are in the file's name, as in freedict-swe-fin.index."""
    stem, ending = re.split(r"(?i)\.(index|dict\.dz|dict)$", path.name)[:2]
    index = path if ending.lower() == "index" else path.with_name(f"{stem}.index")
    codes = stem.split("-")[-2:]
    if len(codes) < 2 or not all(map(is_language, codes)):
        raise InputError("the name must end in two languages, as swe-fin does", path)
    source, target = map(short_code, codes)
    entries = (
        Entry(word, source, translation, target)
        for head, *lines in _articles(index)
        for word in _words(head)
        for line in _translation_lines(lines)
        for translation in _words(line)
    )
    return Knowledge(dictionary=list(dict.fromkeys(entries)))


def _articles(index: Path) -> Iterator[list[str]]:
    rows = enumerate(read_text(index).split("\n"), 1)
    plain = index.with_suffix(".dict")
    packed = index.with_suffix(".dict.dz")
    try:
        data = read_bytes(plain) if plain.exists() else gzip.decompress(read_bytes(packed))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"cannot be unpacked: {error}", packed) from None
    for line, row in ((line, row.rstrip()) for line, row in rows if row.strip()):
        try:
            word, start, size = row.split("\t")[:3]
            article = data[_number(start) : _number(start) + _number(size)].decode()
        except ValueError:
            raise InputError("this is not a dictd index of UTF-8 text", index, line) from None
        if not word.startswith(("00database", "00-database")):
            yield clean(article).split("\n")


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) * 64**power for power, digit in enumerate(reversed(digits)))


def _translation_lines(lines: list[str]) -> Iterator[str]:
    """The first line, or the first under each number; the others are definitions."""
    filled = [line for line in lines if line.strip()]
    if not filled or not filled[0].startswith("1."):
        yield from filled[:1]
        return
    number = 1
    for line in filled:
        if line.startswith(f"{number}."):
            yield line.partition(".")[2]
            number += 1


def _words(line: str) -> list[str]:
    pieces = re.split("[,;] ", _REMARKS.sub("", line))
    return [word for piece in pieces if (word := " ".join(piece.split()).strip(",;"))]
