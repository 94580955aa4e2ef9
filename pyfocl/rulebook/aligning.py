"""From parallel documents to sentence pairs."""

import os
from collections.abc import Iterable, Sequence

from pyfocl.formats.languages import matching, short_code
from pyfocl.formats.table import language_columns
from pyfocl.formats.text import StrPath, read_text
from pyfocl.model.beads import Bead, Sentence
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.inputs import Reading, open_inputs
from pyfocl.rulebook.learning import Sources

Text = StrPath | Sequence[str]
"""A file's path, or a list of lines."""


def align(
    *documents: Text,
    source: str,
    target: str,
    presplit: bool = False,
    abbreviations: Iterable[str] = (),
    dictionary: Sources = None,
    book: Book | None = None,
    method: str | None = None,
    encoding: str | None = None,
) -> list[Bead]:
    """Find the sentences that translate each other in documents given as source, target, ...

    Every sentence is in exactly one bead; `Bead.is_sure()` tells the pairs to learn from.
    A dictionary helps, and so do a rulebook's dictionary, word forms and classes.

    >>> beads = align(["Kjol 38. Väska 12 l."], ["Hame 38. Laukku 12 l."], source="sv", target="fi")
    >>> [(bead.source_text, bead.target_text) for bead in beads]
    [('Kjol 38.', 'Hame 38.'), ('Väska 12 l.', 'Laukku 12 l.')]
    """
    from pyfocl.learn.alignment.sentences import align_sentences

    if not documents or len(documents) % 2:
        raise InputError("documents come in pairs: each source, then its translation")
    languages = short_code(source), short_code(target)
    for code in languages:
        if not language_columns([code]):
            raise InputError(f"{code} is not a language code, such as sv or pt-BR")
    if languages[0] == languages[1]:
        raise InputError(f"the source and the target language are both {source}")
    known = [abbreviations] if isinstance(abbreviations, str) else list(abbreviations)
    texts = [
        _sentences(document, languages[number % 2], presplit, known, encoding)
        for number, document in enumerate(documents)
    ]
    knowledge = _dictionaries(dictionary, languages, encoding)
    if book is not None:
        knowledge += book.contents().knowledge
    pairs = list(zip(texts[::2], texts[1::2], strict=True))
    languages = _as_known(languages, knowledge)
    return align_sentences(pairs, languages, knowledge, None if method == "default" else method)


def _sentences(
    document: Text, language: str, presplit: bool, abbreviations: list[str], encoding: str | None
) -> list[Sentence]:
    from pyfocl.formats.sentences import split_lines, split_sentences

    if isinstance(document, str | os.PathLike):
        text = read_text(document, encoding)
    else:
        text = "\n".join(" ".join(line.splitlines()) for line in document)
    return split_lines(text) if presplit else split_sentences(text, language, abbreviations)


def _dictionaries(sources: Sources, languages: tuple[str, str], encoding: str | None) -> Knowledge:
    from pyfocl.learn.alignment.known import word_pairs

    knowledge = Knowledge()
    for item in open_inputs(sources, Reading(encoding), ("dictionary",)):
        if not word_pairs(item.knowledge, *_as_known(languages, item.knowledge)):
            raise InputError("no entries between {} and {}".format(*languages), item.name)
        knowledge += item.knowledge
    return knowledge


def _as_known(languages: tuple[str, str], knowledge: Knowledge) -> tuple[str, str]:
    """The lexicon's own codes for the languages, so that its `sv` serves a text in `sv-SE`."""
    codes = {code for _, first, _, second in knowledge.dictionary for code in (first, second)}
    codes |= {sense.language for sense in knowledge.sense}
    codes |= {form.language for form in knowledge.word_form}
    source, target = (
        code if code in codes or not codes else min(matching(code, codes - {ANY}), default=code)
        for code in languages
    )
    return (source, target) if source != target else languages
