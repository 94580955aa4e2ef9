"""Suggested word classes."""

from pyfocl.rulebook.book import Book


class Classifying(Book):
    pass
