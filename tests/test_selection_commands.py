import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook

ANSWERS = ["spend", "employ", "use", "take", "accept", "drink", "burn", "bake", "grill"]


def test_select_gives_one_line_a_row(verb_book, run_cli):
    Path("new.csv").write_text("Object;HEAD;subject\npill;nomu;\npill;unknown;\n;nomu;\n")
    assert run_cli("select", "book", "new.csv").stdout == "take\n\ndrink\n"
    assert verb_book.select("test.tsv") == ANSWERS
    assert verb_book.select([]) == []


def test_explain_shows_the_rule_its_place_and_the_path(verb_book, run_cli):
    verb_book.import_("my-rules.pl")
    first = json.loads(
        run_cli("select", "book", "test.tsv", "--explain", "--json").stdout.split("\n")[0]
    )
    assert (first["rule"]["file"], first["rule"]["line"]) == ("book/my-rules.pl", 2)
    path = ["worker", "people", "agents"]
    assert first["reasons"][0] == {"role": "subject", "word": "secretary", "path": path}
    assert "secretary -> worker -> people -> agents" in str(verb_book.explain("test.tsv")[0])


def test_explain_names_the_right_rule_after_an_earlier_one_is_rejected(verb_book):
    verb_book.reject(verb_book.selection_rules()[0].rule.id)
    heads = [line.split("\t")[0] for line in Path("test.tsv").read_text().splitlines()[1:]]
    explained = verb_book.explain("test.tsv")
    named = [(found.rule.rule.head, found.rule.rule.target) for found in explained]
    assert named == list(zip(heads, verb_book.select("test.tsv"), strict=True))


def test_a_misspelt_role_is_refused_and_an_absent_one_noted(verb_book):
    Path("typo.tsv").write_text("head\tobjet\nnomu\tpill\n")
    with pytest.raises(InputError, match=r"typo.tsv:1: .* role object, .* named objet"):
        verb_book.select("typo.tsv")
    assert verb_book.select("typo.tsv", columns={"objet": "object"}) == ["take"]
    with pytest.raises(InputError, match="named objet"):
        verb_book.select([{"head": "nomu", "objet": "pill"}])
    Path("bare.tsv").write_text("head\nnomu\n")
    with pytest.warns(UserWarning, match="no column for object"):
        assert verb_book.select("bare.tsv") == ["drink"]


def test_other_column_names_are_remembered(verbs, run_cli):
    Path("own.csv").write_text("id,Verb,noun,English\n1,nomu,tea,drink\n2,nomu,pill,take\n")
    names = ["--column", "verb=head", "--column", "english=target", "--column", "id="]
    run_cli("learn", "book", "own.csv", *names)
    assert run_cli("select", "book", "own.csv").stdout == "drink\ntake\n"
    Path("odd.csv").write_text("head,target,right\nkiru,shirt,wear\n")
    run_cli("learn", "book", "odd.csv", "--column", "target=goal", "--column", "right=target")
    run_cli("learn", "book", "train.tsv", "odd.csv")
    assert Rulebook("book").select([{"head": "kiru"}, {"head": "taku"}]) == ["wear", "cook"]
    assert (
        "--column idd" in run_cli("learn", "book", "train.tsv", "--column", "idd=", status=1).stderr
    )


def test_queries_run_both_ways(verb_book, run_cli):
    found = verb_book.query("selecting_category(tsukau, spend, Role, Category)")
    assert found == [{"Role": "object", "Category": name} for name in ("money", "time")]
    assert {s["X"] for s in verb_book.query("kind_of(X, grain)")} == {"rice", "barley", "millet"}
    assert run_cli("query", "book", "kind_of(tea, fuel)").stdout == "false\n"
    assert run_cli("query", "book", "between(1, inf, N)", "--limit", "2").stdout == "N = 1\nN = 2\n"
    assert verb_book.query("X is inf") == [{"X": "1.0Inf"}]
    assert "unknown predicate nope/1" in run_cli("query", "book", "nope(X)", status=1).stderr


def test_without_a_goal_there_is_a_top_level(verb_book):
    command = [sys.executable, "-m", "pyfocl", "query", "book"]
    goal = "select_target(nomu, [object-pill], T).\n"
    assert "T = take" in subprocess.run(command, input=goal, capture_output=True, text=True).stdout


def test_the_export_runs_alone_and_carries_only_what_rules_reach(verb_book, run_swipl):
    text = verb_book.export("prolog", "lists.pl").text
    assert "% 8 examples, 8 right" in text
    assert "sense(pill, medicine, any, any)" in text
    assert "hammer" not in text
    assert run_swipl("select_target(nomu, [object-pill], T), write(T)", "lists.pl") == "take"
    with pytest.raises(InputError, match="part of the rulebook"):
        verb_book.export("prolog", "book/rules.pl")


def test_the_export_runs_in_gnu_prolog(verb_book):
    if not shutil.which("gprolog") and not os.environ.get("CI"):
        pytest.skip("needs gprolog")
    verb_book.export("prolog", "rules.pl")
    goal = "select_target(yaku, [object-eel], A), select_target(nomu, [object-pill], B)"
    goal += ", write(A/B), halt"
    command = ["gprolog", "--consult-file", "rules.pl", "--entry-goal", goal]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert "grill/take" in done.stdout
    assert "warning" not in done.stdout


def test_plain_prolog_opens_the_rulebook(verb_book, run_swipl):
    verb_book.import_("my-rules.pl")
    goal = "load_rulebook(book), select_target(yaku, [object-eel], T), write(T)"
    assert run_swipl(f"use_module(library(pyfocl)), {goal}") == "grill"


@pytest.mark.parametrize("name", ["corrections.tsv", "mine.ale"])
def test_plain_prolog_refuses_what_only_python_can_read(verb_book, run_swipl, name):
    Path("book", name).touch()
    goal = "use_module(library(pyfocl)), catch(load_rulebook(book), rule_error(F, _, _), write(F))"
    assert run_swipl(goal).endswith(name)


def test_written_rules_outrank_learned_ones_and_survive(verb_book):
    mine = "selects(nomu, _, swallow) :- by_default.\n"
    mine += 'selects(nomu, F, sip) :- hot(F).\nhot(F) :- role(F, object, S), one_isa(S, ["tea"]).\n'
    Path("book/mine.pl").write_text(mine)
    rows = [{"head": "nomu", "object": word} for word in ("tea", "pill", "rock")]
    assert verb_book.select(rows) == ["sip", "take", "swallow"]
    assert verb_book.learn().details["selection"]["written"] == {"decided": 2, "right": 0}
    assert verb_book.select(rows) == ["sip", "take", "swallow"]
    assert Path("book/mine.pl").read_text() == mine


def test_contradicted_rules_get_proposals_and_stay_as_written(verb_book):
    verb_book.import_("my-rules.pl")
    Path("book/wide.pl").write_text(
        "selects(yaku, F, bake) :- role(F, object, O), one_isa(O, [food]).\n"
    )
    proposed = {p.revision.kind: p.revision for p in verb_book.proposals()}
    assert proposed["wider"].new.categories == ["agents", "money", "time"]
    narrower = proposed["narrower"]
    assert narrower.new.categories == ["baked_goods"]
    assert [(r.examples, r.right) for r in (narrower.old, narrower.new)] == [(11, 4), (4, 4)]
    assert "A narrower one" in str(verb_book.learn())
    assert verb_book.select([{"head": "yaku", "object": "eel"}]) == ["bake"]
    learned = [s.rule for s in verb_book.selection_rules() if s.learned]
    assert [rule.categories for rule in learned if rule.target == "spend"] == [["time"]]


def test_a_rejected_rule_stays_gone(verb_book):
    (rule,) = [s.rule for s in verb_book.selection_rules() if s.rule.target == "take"]
    Path("book/no.pl").write_text(f"rejected_rule({rule.id}).\n")
    for _ in range(2):
        assert verb_book.select([{"head": "nomu", "object": "pill"}]) == ["drink"]
        verb_book.learn()


def test_the_summary_names_contradictions_and_unknown_words(verb_book):
    Path("more.tsv").write_text(
        "head\tsubject\tobject\ttarget\nnomu\tcat\tpill\tdrink\nnomu\tcat\tmilk\tdrink\n"
    )
    summary = verb_book.learn("more.tsv")
    assert summary.details["selection"]["unknown_words"] == ["milk"]
    assert "nomu [subject cat, object pill]: drink ×1 (more.tsv:2), take ×1" in str(summary)


def test_the_summary_names_heads_that_look_alike(verb_book):
    assert "Nomu. / nomu" in str(verb_book.learn([{"head": "Nomu.", "target": "drink"}]))


@pytest.mark.parametrize(
    ("name", "text", "option", "message"),
    [
        ("x.tsv", "head\ttarget\na\n", (), "x.tsv:2: this row has 1 cell"),
        ("x.tsv", "head\tobject\na\tb\n", (), "x.tsv:1: no column named target"),
        ("x.tsv", "head\ttarget\na\tb\nc\t\n", (), "x.tsv:3: the target is empty"),
        ("x.tsv", "head\ttarget\n", (), "x.tsv: there are no examples"),
        ("x.tsv", "verb\tenglish\na\tb\n", (), "x.tsv:1: cannot tell what"),
        ("x.tsv", "category\tup\na\tb\n", ("--hierarchy",), "x.tsv:1: no column named parent"),
        ("x.tsv", "category\tparent\nthing\tabstract\n", (), "x.tsv:2: the hierarchy has a cycle"),
        ("x.pl", "is_a(a, b).\nis_a(a b).\n", (), "x.pl:2: syntax error"),
        ("x.tsv", "head\ttarget\na\tb\n", ("--method", "webtran"), "method webtran does not"),
        ("x.tsv", "head\ttarget\na\tb\n", ("--set", "q=1"), "--set q: this method has no"),
    ],
)
def test_bad_input_leaves_the_rulebook_untouched(
    verb_book, run_cli, folder_bytes, name, text, option, message
):
    before = folder_bytes("book")
    Path(name).write_text(text)
    assert run_cli("learn", "book", *option, name, status=1).stderr.startswith(message)
    assert folder_bytes("book") == before


@pytest.mark.parametrize(
    "command", ["generate book -o", "evaluate book test.tsv --html", "export book -o"]
)
def test_output_never_replaces_a_rulebooks_file(verb_book, run_cli, command):
    refusal = run_cli(*command.split(), "book/examples/selection/train.csv", status=1)
    assert "part of the rulebook" in refusal.stderr


def test_a_missing_rulebook_is_named(verbs):
    with pytest.raises(InputError, match="nowhere: no rulebook here"):
        Rulebook("nowhere").select("test.tsv")


def test_help_loads_neither_numpy_nor_prolog():
    script = "import sys; from pyfocl.cli import cli; cli(['--help'], standalone_mode=False)"
    script += "; print({'numpy', 'pyswip', 'lark'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("set()\n")
