from pyfocl.rulebook.book import Book


class Selecting(Book):
    pass
