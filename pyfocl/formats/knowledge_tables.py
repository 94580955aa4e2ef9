"""Hierarchies, senses, word forms and dictionaries as tables."""

from itertools import combinations

from pyfocl.formats.table import Table, language_columns
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import ANY, Entry, Form, Knowledge, Link, Sense


def read_hierarchy(table: Table) -> Knowledge:
    """A row without a parent names a root, and adds no link."""
    links = map(Link, table.column("category", filled=True), table.column("parent"))
    return Knowledge(is_a=[link for link in dict.fromkeys(links) if link.parent])


def read_senses(table: Table, language: str | None) -> Knowledge:
    words, categories = table.column("word", filled=True), table.column("category", filled=True)
    languages = table.languages("language", language or ANY)
    senses = map(Sense, words, categories, table.optional("pos", ANY), languages)
    return Knowledge(sense=list(dict.fromkeys(senses)))


def read_forms(table: Table, language: str | None) -> Knowledge:
    forms = map(
        Form,
        table.column("form", filled=True),
        table.column("lemma", filled=True),
        table.optional("pos", ANY),
        map(_features, table.optional("features")),
        table.languages("language", language or ANY),
    )
    return Knowledge(word_form=list(dict.fromkeys(forms)))


def read_dictionary(table: Table) -> Knowledge:
    languages = language_columns(table.header)
    if len(languages) < 2:
        cause = "a dictionary's columns are named by language codes, such as sv and fi"
        raise InputError(cause, table.name, table.header_line)
    entries = (
        Entry(word, first, translation, second)
        for first, second in combinations(languages, 2)
        for word, translation in zip(table.column(first), table.column(second), strict=True)
        if word and translation
    )
    return Knowledge(dictionary=list(dict.fromkeys(entries)))


def _features(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|")))) if cell != "_" else ()
