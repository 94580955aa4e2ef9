"""A rulebook of format 1 with every kind of knowledge, all model-labelled. Never regenerate it."""

import shutil
from pathlib import Path

import pytest

from pyfocl import Rulebook

HERE = Path(__file__).parent
HEAVY = {"head": "weigh", **{f"r{role}": "w6" for role in range(5)}}
ROWS = [
    ({"head": "nomu", "object": "pill"}, "take"),
    ({"head": "taberu", "object": "cake"}, "nibble"),
    ({"head": "tsukau", "subject": "clerk", "object": "yen"}, "spend"),
    (HEAVY, "high"),
]


@pytest.fixture
def book(tmp_path):
    return Rulebook(shutil.copytree(HERE / "book", tmp_path / "book"))


def test_selection_rules_votes_and_decisions_hold(book):
    assert book.select([row for row, _ in ROWS]) == [target for _, target in ROWS]
    assert book.query("head_votes(weigh, _)")
    assert "bake" not in {stored.rule.target for stored in book.selection_rules()}
    book.undo()
    assert "bake" in {stored.rule.target for stored in book.selection_rules()}


@pytest.mark.parametrize(
    ("source", "target", "text", "wanted"),
    [
        ("sv", "fi", "Väska i form av ett hjärta.", "Sydämen muotoinen laukku."),
        ("en", "ja", "She likes golf.", "Kanojo wa gorufu ga suki desu."),
        ("en", "de", "Delete 12 pages?", "12 Seiten löschen?"),
    ],
)
def test_written_learned_and_corrected_translations_hold(book, source, target, text, wanted):
    assert book.translate(text, source, target).text == wanted


def test_the_example_base_holds(book):
    said = [answer.text for answer in book.generate(HERE / "new.ja.conllu", target="en")]
    assert said == (HERE / "expected.en.txt").read_text("utf-8").splitlines()


def test_its_examples_can_be_learned_again(book):
    assert set(book.learn().details) == {"selection", "translation", "interlingua"}
    assert book.translate("He likes golf.", "en", "ja").text == "Kare wa gorufu ga suki desu."
    assert book.translate("Delete 12 pages?", "en", "de").text == "12 Seiten löschen?"
