import json
from collections import Counter
from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.evaluate import evaluate
from pyfocl.evaluate.artificial import generate
from pyfocl.evaluate.selection import paired_t_test


def test_a_test_table_is_scored_by_head_beside_the_majority(verb_book, run_cli):
    Path("t.tsv").write_text("head\tobject\ttarget\nnomu\tpill\ttake\nnomu\t<b>\ttake\n")
    figures = json.loads(run_cli("evaluate", "book", "t.tsv", "--json", "--html", "r.html").stdout)
    assert figures["heads"] == {"nomu": {"examples": 2, "accuracy": 50, "majority": 0}}
    assert [(e["line"], e["expected"], e["given"]) for e in figures["errors"]] == [
        (3, "take", "drink")
    ]
    assert "object &lt;b&gt;" in Path("r.html").read_text()


def test_cross_validation_compares_conditions(grouped_rows):
    book = Rulebook()
    book.learn(grouped_rows(900), hierarchy=grouped_rows.hierarchy, method="focl")
    report = evaluate(book, folds=3, conditions=["table2"], plots=True)
    accuracy = {name: each["accuracy"] for name, each in report.figures["conditions"].items()}
    assert list(accuracy) == ["none", "given", "learned", "incomplete", "repaired"]
    assert accuracy["given"] > 99 > accuracy["incomplete"]
    test = report.figures["t_tests"][0]
    assert (test["first"], test["second"], test["df"]) == ("none", "given", 5)
    assert test["p"] < 0.01
    page = report.html()
    assert page.count("<svg") == 2
    assert "<summary>g0</summary>" in page
    assert " src=" not in page


def test_nothing_leaks_from_the_held_out_rows(grouped_rows):
    book = Rulebook()
    book.learn(grouped_rows(600, noise=1.0))
    figures = evaluate(book, folds=3, conditions=["learned"]).figures
    assert figures["conditions"]["learned"]["accuracy"] < 42
    assert figures == evaluate(book, folds=3, conditions=["learned"]).figures
    with pytest.raises(InputError, match="given needs a hierarchy"):
        evaluate(book, conditions=["table3"])


def test_the_t_test_is_paired_and_two_sided():
    test = paired_t_test([10, 20, 30], [11, 22, 33])
    assert (test["t"], test["p"]) == pytest.approx((12**0.5, 0.0742), abs=1e-4)
    assert paired_t_test([1, 2], [1, 2])["t"] is None


def test_generated_examples_follow_the_rules(verb_book, run_cli):
    made = generate(verb_book, 30, seed=1)
    assert set(Counter((row["head"], row["target"]) for row in made.rows).values()) == {30}
    assert verb_book.select(made.rows) == [row["target"] for row in made.rows]
    assert made == generate(verb_book, 30, seed=1) != generate(verb_book, 30, seed=2)
    run_cli("generate", "book", "--per-rule", "5", "-o", "made.csv", "--incomplete", "less.tsv")
    assert Rulebook().learn("made.csv", hierarchy="less.tsv").details["selection"]["examples"] == 55
