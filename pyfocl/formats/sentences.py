"""Running text as sentences in paragraphs."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from pyfocl.model.beads import Sentence

WIDEST_WRAP = 120  # lines longer than this were not wrapped by an editor
_LINE_END = re.compile(r"\r\n|[\n\r\f\u2028\u2029]")
_LIST_ITEM = re.compile(r"(?:[-*•–]|\d{1,3}[.)])\s")


def split_lines(text: str) -> list[Sentence]:
    """Take each line as a sentence, numbered as in the file; a blank line ends a paragraph."""
    lines = [_tidy(line) for line in re.split(r"\r\n?|\n", text)]
    return [
        Sentence(number, line, number == 0 or not lines[number - 1])
        for number, line in enumerate(lines)
        if line
    ]


def split_sentences(text: str, language: str, abbreviations: Iterable[str] = ()) -> list[Sentence]:
    """Find the sentences of running text. None ends at one of the given abbreviations.

    >>> [s.text for s in split_sentences("Kjol i ull. Stl. 38-44.", "sv", ["Stl."])]
    ['Kjol i ull.', 'Stl. 38-44.']
    """
    known = tuple(
        _tidy(word).casefold().rstrip(".") + "." for word in abbreviations if word.strip()
    )
    sentences: list[Sentence] = []
    for paragraph in _paragraphs([_tidy(line) for line in _LINE_END.split(text)]):
        found = (each for line in paragraph for each in _segment(line, language, known))
        first = len(sentences)
        sentences += [Sentence(n, each, n == first) for n, each in enumerate(found, first)]
    return sentences


def _tidy(line: str) -> str:
    """Compose accents, and leave no character that would break a row of a table."""
    return re.sub(
        r"[ \t\v\f\x1c-\x1e\x85\u2028\u2029]+", " ", unicodedata.normalize("NFC", line)
    ).strip()


def _paragraphs(lines: list[str]) -> list[list[str]]:
    """Join wrapped lines. Blank lines part paragraphs; if there are none, line ends do."""
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    neighbours = [pair for pair in pairwise(lines) if all(pair)]
    # A text is wrapped if sentences visibly run on from one line to the next.
    wrapped = width <= WIDEST_WRAP and 4 * sum(_runs_on(*pair) for pair in neighbours) > len(
        neighbours
    )
    paragraphs: list[list[list[str]]] = []
    for before, line in pairwise(["", *lines]):
        if not line:
            continue
        if not before:
            paragraphs.append([[line]])
        elif wrapped and (_runs_on(before, line) or _is_full(before, line, width)):
            paragraphs[-1][-1].append(line)
        else:
            paragraphs[-1].append([line])
    joined = [[" ".join(parts) for parts in paragraph] for paragraph in paragraphs]
    return joined if len(joined) != 1 else [[line] for line in joined[0]]


def _runs_on(line: str, following: str) -> bool:
    return len(line) > 30 and line[-1] not in ".!?" and following[0].islower()


def _is_full(line: str, following: str, width: int) -> bool:
    return len(line) + len(following.split(" ", 1)[0]) >= 0.9 * width and not _LIST_ITEM.match(
        following
    )


def _segment(line: str, language: str, abbreviations: tuple[str, ...]) -> Iterator[str]:
    from sentencex import segment

    pending = ""
    for piece in segment(re.split("[-_]", language)[0].lower(), line):
        pending += piece
        if pending.strip() and not _ends_with(pending.rstrip().casefold(), abbreviations):
            yield pending.strip()
            pending = ""
    if pending.strip():
        yield pending.strip()


def _ends_with(text: str, words: tuple[str, ...]) -> bool:
    return any(text.endswith(word) and not text[: -len(word)][-1:].isalnum() for word in words)
