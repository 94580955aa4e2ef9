from click.testing import CliRunner

from pyfocl import Rulebook
from pyfocl.cli import cli

WORDS = """
sense(kjol, garment, any, sv). sense(hatt, garment, any, sv). sense(sko, garment, any, sv).
sense(ull, fibre, any, sv).
dictionary(kjol, sv, hame, fi). dictionary(hatt, sv, hattu, fi). dictionary(ull, sv, villa, fi).
word_form(hameen, hame, 'NOUN', ['Case=Gen'], fi).
selects(ha, Frame, pitaa) :- role(Frame, object, O), one_isa(O, [garmnet]).
selects(ha, _, olla).
selects(ha, _, omistaa).
"""
PRICE = "[price [sv priset på (A){garment}] [fi (A){gen} hinta]]\n"


def book(folder, rules):
    (folder / "words.pl").write_text(WORDS, "utf-8")
    (folder / "rules.ale").write_text(rules, "utf-8")
    return Rulebook(folder)


def test_the_linter_finds_dead_rules_unknown_categories_and_missing_words(tmp_path):
    rules = PRICE + (
        "[again from=sv [sv Priset på (B){garment}] [fi (B){gen} arvo]]\n"
        "[none [sv av (A){garment fibre}] [fi (A){garment fibre} -]]\n"
        "[slip [sv av (A){fiber}] [fi (A) on]]\n"
        "[synonym [sv kostnad för (A){garment}] [fi (A){gen} hinta]]\n"
    )
    found = [(f.file[-3:], f.line, f.kind) for f in book(tmp_path, rules).check()]
    assert found == [
        *(("ale", 1, "missing-form"), ("ale", 1, "missing-translation")),
        *(("ale", 2, "never-fires"), ("ale", 3, "never-fires"), ("ale", 4, "unknown-category")),
        *(("ale", 5, "missing-form"), ("ale", 5, "missing-translation")),
        *((".pl", 6, "unknown-category"), (".pl", 8, "never-fires")),
    ]


def test_uncovered_text_is_listed_commonest_first(tmp_path):
    lines = ["Priset på kjol.", "priset på hatt", "", "Ny kjol", "ny"]
    assert [tuple(item) for item in book(tmp_path, PRICE).check(lines, "sv")] == [
        ("ny", "word", [4, 5], ""),
        ("hatt", "form", [2], "hattu Case=Gen"),
        ("ny kjol", "phrase", [4], ""),
    ]


def test_the_exit_status_says_whether_a_text_is_covered(tmp_path):
    arguments = ["check", str(book(tmp_path, PRICE).path), "-", "--from", "sv"]
    assert CliRunner().invoke(cli, arguments, "priset på kjol\n").exit_code == 0
    result = CliRunner().invoke(cli, arguments, "priset på kjol\nny\n")
    assert (result.exit_code, result.stdout) == (1, "1\tword\tny\tline 2\n")


def test_a_default_hides_only_a_later_default(tmp_path):
    (tmp_path / "mine.pl").write_text(
        "selects(nomu, _, drink) :- by_default.\n"
        "selects(nomu, F, take) :- role(F, object, O), one_isa(O, [pill]).\n"
        "selects(nomu, _, sip) :- by_default.\n"
    )
    rulebook = Rulebook()
    rulebook.import_(tmp_path / "mine.pl")
    assert rulebook.select([{"head": "nomu", "object": "pill"}]) == ["take"]
    assert [(found.line, found.kind) for found in rulebook.check()] == [(3, "never-fires")]
