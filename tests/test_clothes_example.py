from pathlib import Path

import pytest

from pyfocl import Rulebook

FOLDER = Path(__file__).parent.parent / "examples" / "clothes-sv-fi"
ROWS = [line.split("\t") for line in (FOLDER / "expected.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.fixture(scope="module")
def book():
    book = Rulebook()
    files = (FOLDER / name for name in ("rules.ale", "hierarchy.tsv", "senses.tsv", "forms.tsv"))
    book.import_(*files, dictionary=FOLDER / "dictionary.tsv")
    return book


@pytest.mark.parametrize(("swedish", "finnish"), ROWS)
def test_the_catalogue_translates_both_ways(book, swedish, finnish):
    assert book.translate(swedish, "sv", "fi").marked == finnish
    assert book.translate(finnish, "fi", "sv").marked == swedish


def test_the_rules_have_no_faults(book):
    assert book.check() == []
