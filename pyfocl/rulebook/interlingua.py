"""Analysing into concepts, and generating from them."""

from pyfocl.rulebook.book import Book


class Analysing(Book):
    pass
