"""Learning from corrected translations."""

from pyfocl.rulebook.book import Book


class Correcting(Book):
    pass
