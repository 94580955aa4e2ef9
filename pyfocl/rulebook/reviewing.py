"""A person's decisions about rules and categories."""

from pyfocl.rulebook.book import Book


class Reviewing(Book):
    pass
