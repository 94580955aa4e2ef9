"""Translating sentences with transfer rules."""

from pyfocl.rulebook.book import Book


class Translating(Book):
    pass
