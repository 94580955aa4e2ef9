from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook, align

ALIGN = "align", "sv.txt", "fi.txt", "--from", "sv", "--to", "fi", "--presplit"
WORDS = [{"sv": "kjol", "fi": "hame"}]


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sv.txt").write_text("=Kjol 38.\nVäska 12 l.\n", "utf-8")
    Path("fi.txt").write_text("=Hame 38.\nLaukku 12 l.\n", "utf-8")


@pytest.mark.parametrize("name", ["pairs.tsv", "pairs.csv", "pairs.tmx"])
def test_learn_reads_the_output(run_cli, name):
    run_cli(*ALIGN, "-o", name, "--min-score", 0)
    assert "\n=" not in Path(name).read_text("utf-8")
    book = Rulebook()
    book.learn(name, method="webtran")
    assert book.translate("=Kjol 38.").text == "=Hame 38."


@pytest.mark.parametrize("output", ["-o p.xlsx", "-o p.po", "-o p.tsv --doubtful d.tmx"])
def test_no_table_is_written_under_another_formats_name(run_cli, output):
    assert ".tsv or .csv" in run_cli(*ALIGN, *output.split(), status=1).stderr
    assert not list(Path().glob("[pd].*"))


@pytest.mark.parametrize("name", ["pairs.tsv", "pairs"])
def test_mended_doubtful_pairs_are_kept(run_cli, name):
    Path("fi.txt").write_text("")
    run_cli(*ALIGN, "-o", name)
    Path("pairs.doubtful.tsv").write_text("mended")
    for _ in range(2):
        run_cli(*ALIGN, "-o", name)
    assert [path.read_text() for path in Path().glob("*.bak")] == ["mended"]


def test_the_output_stays_out_of_the_rulebook(run_cli):
    Rulebook("book").import_(dictionary=WORDS)
    assert "Hame" in run_cli(*ALIGN, "--book", "book", "--min-score", 0).stdout
    refused = run_cli(*ALIGN, "-o", "book/mine.pl", "--book", "book", status=1)
    assert "part of the rulebook" in refused.stderr


def test_a_languages_name_is_refused():
    with pytest.raises(InputError, match="swedish is not a language code"):
        align("sv.txt", "fi.txt", source="Swedish", target="fi")


def test_a_dictionary_serves_regional_codes():
    plain = align("sv.txt", "fi.txt", source="sv", target="fi", dictionary=WORDS)
    assert align("sv.txt", "fi.txt", source="sv-SE", target="fi_FI", dictionary=WORDS) == plain


@pytest.mark.parametrize("pairs", ["pairs.tsv", "pairs.csv", "pairs.tmx"])
def test_review_finds_what_was_set_aside(pairs, run_cli, tmp_path):
    for name, text in {"a": "Kjol 38. Väska 12 l.", "b": "Hame 38. Laukku 12 l.", "c": ""}.items():
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "d").write_text("Uusi takki.")
    run_cli("align", "a", "b", "c", "d", "--from", "sv", "--to", "fi", "-o", pairs)
    book = Rulebook("book")
    book.learn(pairs, method="ga-ilmt")
    assert [pair.target for pair in book.doubtful_pairs()] == ["Uusi takki."]
