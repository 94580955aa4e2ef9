"""CoNLL-U, with `Concept=` and `Role=` in the MISC column."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_dict_value, parse_id_value

from pyfocl.formats.languages import short_code
from pyfocl.model.errors import InputError
from pyfocl.model.trees import MAX_DEPTH, MAX_WORDS, Sentence, Word

_COLUMNS = 10
_TAGS = ("Concept=", "Role=")
_PARSE_HINT = "pyfocl reads parsed text; a parser such as UDPipe, Stanza or spaCy writes it."
_short_code = lru_cache(short_code)
_Lines = Sequence[tuple[int, str]]


def parse_conllu(text: str, name: str) -> list[Sentence]:
    """Read and check each tree. Multiword ranges and empty nodes stay only in its `lines`."""
    return [_sentence(block, name) for block in _blocks(text)]


def write_conllu(sentences: Iterable[Sentence], *, languages: bool = False) -> str:
    """The sentences' own lines, changed only where a word's concept or role has."""
    if languages:
        sentences = (with_comments(s, "language", [s.language]) for s in sentences)
    return "".join("\n".join(_retagged_lines(sentence)) + "\n\n" for sentence in sentences)


def with_comments(sentence: Sentence, name: str, values: Iterable[str]) -> Sentence:
    """Replace the comments of one name; the new ones go last."""
    start, lines = f"# {name} = ", sentence.lines
    kept = (line for line in lines if line.startswith("#") and not line.startswith(start))
    words = (line for line in lines if not line.startswith("#"))
    return replace(sentence, lines=(*kept, *(start + value for value in values), *words))


def _blocks(text: str) -> Iterator[_Lines]:
    """Comments that stand alone join the next sentence."""
    block: list[tuple[int, str]] = []
    rows = text.replace("\n\ufeff", "\n").split("\n")  # joined files keep their byte-order marks
    for filled, lines in groupby(enumerate(rows, 1), lambda row: bool(row[1].strip())):
        if filled:
            block += lines
            if any(not line.startswith("#") for _, line in block):
                yield block
                block = []


def _sentence(block: _Lines, name: str) -> Sentence:
    notes: dict[str, str | None] = {}
    words: list[Word] = []
    numbers = []
    for number, line in block:
        if line.startswith("#"):
            notes.update(parse_comment_line(line))
        elif word := _word(line, len(words) + 1, name, number):
            words.append(word)
            numbers.append(number)
    _check_tree(words, name, numbers or [block[0][0]])
    return Sentence(
        tuple(words),
        notes.get("sent_id") or "",
        notes.get("text") or " ".join(word.form for word in words),
        _short_code(notes.get("language") or ""),
        block[0][0],
        tuple(line for _, line in block),
    )


def _word(line: str, expected: int, name: str, number: int) -> Word | None:
    cells = [sys.intern(cell.strip()) for cell in line.rstrip().split("\t")]
    if len(cells) != _COLUMNS:
        cause = f"a CoNLL-U line has {_COLUMNS} columns with tabs between them, not {len(cells)}"
        raise InputError(cause, name, number)
    label, form, lemma, pos, _, features, head, relation, _, misc = cells
    if label != str(expected):
        if _is_range_or_empty_node(label):
            return None
        hint = "An empty line ends each sentence." if label == "1" else None
        raise InputError(f"expected word {expected}, not {label!r}", name, number, hint=hint)
    if not (head.isascii() and head.isdigit() and len(head) < 10):
        raise InputError(f"the head is {head!r}, not a number", name, number, hint=_PARSE_HINT)
    lemma = form if lemma in ("_", "") else lemma
    return Word(expected, form, lemma, pos, _features(features), int(head), relation, *_tags(misc))


def _is_range_or_empty_node(label: str) -> bool:
    try:
        return isinstance(parse_id_value(label), tuple)
    except (ParseException, ValueError):
        return False


@lru_cache(maxsize=1 << 12)
def _features(cell: str) -> tuple[str, ...]:
    pairs = (parse_dict_value(cell) or {}).items()
    return tuple(sorted(f"{name}={value}" for name, value in pairs if value))


@lru_cache(maxsize=1 << 14)
def _tags(misc: str) -> tuple[str, str]:
    # Not the library's parser, which cuts a value at a second "=".
    tags = dict(item.partition("=")[::2] for item in misc.split("|"))
    concept, role = (tags.get(name, "") for name in ("Concept", "Role"))
    return ("" if concept == "_" else concept.replace(r"\p", "|")), ("" if role == "_" else role)


def _check_tree(words: Sequence[Word], name: str, numbers: Sequence[int]) -> None:
    if len(words) > MAX_WORDS:
        raise InputError(f"a sentence may have at most {MAX_WORDS} words", name, numbers[0])
    for word, number in zip(words, numbers, strict=False):
        if word.head > len(words):
            raise InputError(f"the head {word.head} is no word of this sentence", name, number)
    roots = sum(word.head == 0 for word in words)
    if roots != 1:
        raise InputError(f"a sentence has one word with head 0, not {roots}", name, numbers[0])
    for word, number in zip(words, numbers, strict=True):
        head, depth = word.head, 1
        while head and depth <= len(words):
            head, depth = words[head - 1].head, depth + 1
        if head:
            raise InputError("the heads of this word run in a circle", name, number)
        if depth > MAX_DEPTH:
            raise InputError(f"a tree may be at most {MAX_DEPTH} words deep", name, number)


def _retagged_lines(sentence: Sentence) -> Iterator[str]:
    words = {str(word.position): word for word in sentence.words}
    for line in sentence.lines:
        word = words.get(line.partition("\t")[0].strip())
        start, _, misc = line.rstrip().rpartition("\t")
        if word is None or _tags(misc.strip()) == (word.concept, word.role):
            yield line
            continue
        values = (word.concept.replace("|", r"\p"), word.role)
        tags = [tag + value for tag, value in zip(_TAGS, values, strict=True) if value]
        others = [item for item in misc.split("|") if item != "_" and not item.startswith(_TAGS)]
        yield f"{start}\t{'|'.join(tags + others) or '_'}"
