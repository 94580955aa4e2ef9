import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pyfocl import InputError, Rulebook
from pyfocl.engine import Engine
from pyfocl.formats.prolog import fact


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(st.characters(codec="utf-8"))))
@example(
    ["don't", "a.b", "X", "3", "[]", "使う", "😀", "true", "null", "is", "-", "\\", "\0", "%p"]
)
def test_any_text_survives_the_trip_to_prolog_and_back(texts):
    engine = Engine(["hierarchy"])
    assert engine.map("=", texts) == texts
    pairs = engine.map("[[K-V], [K, V]]>>true", [{text: text} for text in texts])
    assert pairs == [[text, text] for text in texts]
    engine.load("".join(fact("is_a", text, "top") for text in texts), "words.pl")
    assert engine.findall("Word", "is_a(Word, top)") == texts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (":- shell('touch ran').", "directives are not run"),
        (":- initialization(halt).", "directives are not run"),
        ("?- halt.", "cannot be defined"),
        ("term_expansion(_, []).", "cannot be defined"),
        ("user:portray(_).", "cannot be defined"),
        ("one_isa(_, _).", "cannot be defined"),
        ("cached_ancestors(a, [b]).", "cannot be defined"),
        ("selects(a, _, b) :- shell('touch ran').", "shell/1 is not"),
        ("selects(a, _, b) :- call(shell, 'touch ran').", "call/2 is not"),
        ("selects(a, _, b) :- system:shell('touch ran').", "is not one"),
        ("selects(a, _, b) :- \\+ findall(_, (true ; halt), _).", "halt/0 is not"),
        ("selects(a, _, b) :- G = halt, G.", "held in a variable"),
        ("selects(a, _, b) :- process_create(x, [], []).", "process_create/3 is not"),
        ("selects(a, _, b) :- load_clauses(user, x, y, z).", "load_clauses/4 is not"),
        ("selects(a, _, b) :- one_is_a(_, _).", "unknown predicate one_is_a/2"),
        ("selects(a, _, b) :- one_isa([x], [3]).", "put it in quotes"),
        ("selects(a, _, b) :- voted_target(a, [], _).", "voted_target/3 is not"),
        ("selects(a, _, b) :- _ = system{}.catch(halt), fail.", "dicts are not"),
        ("selects(a, _, b) :- _ = {|string(_)||abc|}.", "quasi quotations"),
        ("selects(a, _, b) :- 0 =:= random(2).", "the same answer"),
        ("selects(a, _, b) :- one_isa([x], drink).", "takes a list"),
        ("selects(a, [object-eel], b).", "test a frame with role/3"),
        ("selects(a, F, b) :- role(F, Object, O), one_isa(O, [x]).", "in lower case"),
        ("word_form(a, b, c, X, d).", "needs quotes"),
        ("is_a(Paris, city).", "needs quotes"),
        ("selects(a, _, b) :- call(call, shell, 'touch ran').", "call/3 is not"),
        (":- dynamic(system{}.catch(halt)).", "dicts are not"),
        ("selects(a, _, b) :- " + "\\+ " * 100_000 + "true.", "nest deeper"),
        ("is_a(a, b) :- is_a(a, b).", "is_a/2 takes only facts"),
        ("is_a(a b).", "syntax error"),
        ("is_a(" + "[" * 30_000 + "]" * 30_000 + ", b).", "nest deeper"),
    ],
    ids=lambda value: value[:40],
)
def test_a_rule_file_that_is_not_pure_is_refused(verbs, text, cause):
    (verbs / "bad.pl").write_text(f"is_a(x, y).\n{text}\n")
    with pytest.raises(InputError, match=f"^bad.pl:2: .*{cause}"):
        Rulebook("book").import_("bad.pl")
    assert not (verbs / "ran").exists()
    assert not (verbs / "book").exists()


def test_a_generated_file_cannot_smuggle_a_call_into_the_export(verb_book):
    votes = "head_votes(a, []).\nhead_votes(b, system{}.catch(halt)).\n"
    (verb_book.path / "learned/selection-votes.pl").write_text(votes)
    with pytest.raises(InputError, match="head_votes/2 holds a dict"):
        verb_book.export("prolog")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("h(a).\nh(system{}.catch(halt)).\n", "holds a dict"), ("end_of_file.\n", "cannot stand")],
)
def test_a_generated_file_cannot_change_how_the_export_is_read(verb_book, text, cause):
    (verb_book.path / "learned/translation.a.pl").write_text(text)
    with pytest.raises(InputError, match=cause):
        verb_book.export("prolog")


def test_files_that_an_export_joins_cannot_uncomment_each_other(verb_book, run_swipl):
    (verb_book.path / "learned/translation.a.pl").write_text("%")
    (verb_book.path / "learned/translation.b.pl").write_text("/*\n:- write(ran).\n%*/\n")
    verb_book.export("prolog", "rules.pl")
    assert run_swipl("true", "rules.pl") == ""


@pytest.mark.parametrize("loop", ["spin(X) :- spin(X).", "spin(X) :- spin([X]), fail."])
def test_a_rule_that_loops_is_stopped_and_named(loop):
    engine = Engine(["explanation"])
    engine.load(f"selects(a, F, b) :- spin(F).\n{loop}\n", "mine.pl", traced=True)
    with pytest.raises(InputError, match=r"mine.pl:2: this rule was stopped"):
        engine.map("row_target", [["a", {}]], limit=10_000)
    assert engine.ask("predicate_property(spin(_), number_of_clauses(Result))") == 1


@pytest.mark.parametrize(
    ("start", "step", "cause"),
    [
        ("a", "atomic_list_concat([A, A], B)", "builds a word"),
        ("a", "findall(C, atom_concat(A, A, C), [B])", "builds a word"),
        ("2", "B is A * A", "builds a word"),
        ("[]", "msort([a|A], B)", "does not end"),
    ],
)
@pytest.mark.parametrize("loop", ["grow({})", "selects(more, _, {})"])
def test_a_loop_whose_argument_grows_is_stopped_too(loop, start, step, cause):
    engine, head, again = Engine(["explanation"]), loop.format("A"), loop.format("B")
    rules = f"selects(a, _, b) :- A = {start}, {head}.\n{head} :- {step}, {again}."
    engine.load(rules, "a.pl", traced=True)
    with pytest.raises(InputError, match=f"a.pl:2: this rule was stopped: it {cause}"):
        engine.map("row_target", [["a", {}]], limit=4_000_000)


def test_a_rule_may_look_facts_up_with_variables():
    engine = Engine(["explanation"])
    rules = """sense(tea, drink). is_a(drink, liquid). dictionary(drink, en, juoda, fi).
        selects(a, F, T) :-
            role(F, o, O), is_a(Kind, _), one_isa(O, [Kind]), dictionary(Kind, en, T, _)."""
    engine.load(rules, "a.pl", traced=True)
    assert engine.map("row_target", [["a", {"o": "tea"}], ["a", {"o": "x"}]]) == ["juoda", None]


def test_a_helper_may_walk_a_large_lexicon_and_a_long_word():
    engine, words = Engine(["explanation"]), [f"w{n}" for n in range(30_000)]
    engine.load("".join(f"sense({word}, thing, any, any).\n" for word in words), "senses.pl")
    rules = """selects(a, F, b) :- role(F, o, [W|_]), findall(S, sense(S, _, _, _), L), no(L, W).
        no([], _).
        no([Other|Rest], Word) :- Other \\== Word, no(Rest, Word)."""
    engine.load(rules, "a.pl", traced=True)
    rows = [["a", {"o": word}] for word in ("w" * 10_000, words[-1])]
    assert engine.map("row_target", rows) == ["b", None]


def test_an_engine_that_is_taken_over_starts_empty():
    first = Engine(["hierarchy"])
    first.load("is_a(a, b).\nhelper(1).", "one.pl", traced=True)
    assert first.ask("ancestors(a, Result)") == ["a", "b"]
    module = first.module
    del first
    second = Engine(["hierarchy"])
    assert (second.module, second.ask("ancestors(a, Result)")) == (module, ["a"])
    second.load("other :- helper(_).", "two.pl")
    with pytest.raises(InputError, match="unknown predicate helper/1"):
        second.check()


def test_rulebooks_answer_apart_from_several_threads():
    def work(number):
        book = Rulebook()
        book.learn([{"head": "h", "object": "x", "target": f"t{number}"}])
        return {book.select([{"head": "h"}])[0] for _ in range(20)}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == [{f"t{number}"} for number in range(4)]


def test_a_missing_prolog_gives_install_advice(verb_book):
    hidden = {k: v for k, v in os.environ.items() if "SWI" not in k} | {"PATH": ""}
    block = "import sys; sys.modules['pyswip'] = None; from pyfocl.cli import main; main()"
    command = [sys.executable, "-c", block, "select", "book", "test.tsv"]
    done = subprocess.run(command, env=hidden, capture_output=True, text=True)
    assert done.returncode == 1
    assert "apt-get install swi-prolog-nox" in done.stderr
    assert "Traceback" not in done.stderr


def test_ctrl_c_ends_a_query_inside_prolog(verb_book):
    goal = "writeln(started), flush_output, repeat, fail"
    command = [sys.executable, "-m", "pyfocl", "query", "book", goal]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == b"started\n"
            process.send_signal(signal.SIGINT)
            assert b"Aborted" in process.communicate(timeout=30)[1]
        finally:
            process.kill()
