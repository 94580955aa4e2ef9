"""Seeded fuzzing: a reader answers, or names the fault. FUZZ_EXAMPLES=5000 searches further."""

import os
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pyfocl import InputError, Rulebook
from pyfocl.engine import Engine
from pyfocl.formats.ale import parse_ale, read_ale
from pyfocl.formats.ale_writer import write_ale
from pyfocl.formats.prolog import check_nesting, facts
from pyfocl.formats.selection_clauses import clause_text
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.formats.verb_clauses import as_selects
from pyfocl.model.selection import Condition, SelectionRule
from pyfocl.model.tokens import detokenise, tokenise
from pyfocl.rulebook.transfer_rules import loaded_rules

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)), derandomize=True, deadline=None
)
CHARACTERS = st.characters(codec="utf-8", exclude_characters="\0")
WORDS = st.text(CHARACTERS, min_size=1, max_size=4) | st.sampled_from(["is", "[]", "'", "%", "3"])
ALE = '[a from=sv cost=3 [sv ^(A){x y|z} "i form" @0] [fi @0 `,` ^(A){gen}] if first @0 {x}]'
ALE_PIECES = [
    *'[](){}^@"`\\#|,= \n‿␣私',
    "(A)",
    "@1",
    "if",
    "from=",
    "\\u0301",
    "[de x]",
    "widest=0",
]
PROLOG = (
    "is_a(tea, 'hot drink'). % a fact\n"
    "selects(nomu, F, drink) :- role(F, object, O), one_isa(O, ['hot drink']), \\+ h(O).\n"
    "h([]).\ntaberu(S, O, E) :- one-isa(O, {rice}), E = eat.\n"
)
PROLOG_PIECES = [*"()[]{}'\"`\\%.,|;_ \n", ":-", "/*", "*/", "0'", "16'a", "X", "f()", "user:"]
TEXT_PIECES = [
    *" \u00a0\n.,'’\"-/()%{}<>=&;$@‿␣私は。\u0301\u200d",
    "%s",
    "<a b=c>",
    "l'",
    "1,5",
    "a",
]


@st.composite
def damaged(draw, text, pieces):
    for _ in range(draw(st.integers(1, 3))):
        start, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 4))
        new = draw(st.just("") | st.sampled_from(pieces) | CHARACTERS)
        text = text[:start] + new + text[start + cut :]
    return text


@pytest.fixture(scope="module")
def rule_file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "rules.pl"


@fuzz
@given(damaged(ALE, ALE_PIECES))
def test_damaged_ale_is_refused_at_a_place_or_survives_both_notations(text):
    try:
        rules = [placed.rule for placed in read_ale(text, "a.ale")]
    except InputError as error:
        assert (error.file, bool(error.line and error.column)) == ("a.ale", True)
        return
    assert parse_ale(write_ale(rules)) == rules
    engine = Engine(["translate"])
    engine.load("".join(map(rule_clause, rules)), "a.pl")
    assert [rule.patterns for rule in loaded_rules(engine)] == [rule.patterns for rule in rules]


@fuzz
@given(damaged(PROLOG, PROLOG_PIECES))
@example(text="a.\n/* b.")
def test_damaged_prolog_is_refused_at_a_line_or_can_be_listed(rule_file, text):
    rule_file.write_text(text, "utf-8")
    book = Rulebook()
    try:
        book.import_(rule_file)
    except InputError as error:
        assert (error.file, bool(error.line)) == (str(rule_file), True)
        return
    assert len(book.selection_rules()) == len(book.query("clause(selects(_, _, _), _)"))


@fuzz
@given(WORDS, st.lists(WORDS, min_size=1, max_size=3, unique=True), WORDS)
def test_a_written_selection_rule_reads_back_equal(head, categories, target):
    text = clause_text(SelectionRule(head, (Condition("object", tuple(categories)),), target))
    assert as_selects(text) == (text, 0)
    engine = Engine(["selection"])
    engine.load(text, "a.pl", traced=True)
    parts = "clause(selects(_H, _, _T), (_, one_isa(_, _C))), Result = [_H, _C, _T]"
    assert engine.ask(parts) == [head, categories, target]


@fuzz
@given(st.lists(st.sampled_from(TEXT_PIECES) | CHARACTERS, max_size=12), st.booleans())
@example([".", "\u200d", "␣"], False)
def test_tokens_join_to_their_text(pieces, spaced):
    text = unicodedata.normalize("NFC", "".join(pieces)).strip()
    tokens = tokenise(text, spaced=spaced)
    assert detokenise(tokens, spaced=spaced) == text
    assert all(token and " " not in token for token in tokens)


@pytest.mark.parametrize("before", ["", "16'a, ", "0'', ", "+/*, ", "'\\'', ", '"\'", ', "/* ' */"])
def test_deep_brackets_are_found_behind_whatever_looks_like_a_quotation(before):
    deep = "[" * 1000 + "]" * 1000
    with pytest.raises(InputError, match=r"a\.pl:2: brackets nest deeper"):
        check_nesting(f"a.\nf({before}{deep}, 'a', */).", "a.pl")
    check_nesting(facts("f", [[deep]]) + f"/* {deep} */ a(b). % ({deep})", "a.pl")


@pytest.mark.parametrize("piece", ["a", "'", "\\'", '\\"', "/* "])
def test_a_long_line_with_no_end_is_refused_without_a_search(rule_file, piece):
    # A reader that tried again at each mark would take hours over this.
    rule_file.write_text("f(A, E) :- E = " + piece * 300_001 + " (")
    with pytest.raises(InputError, match=r"rules\.pl:1: syntax error"):
        Rulebook().import_(rule_file)


def test_a_fault_in_a_long_line_shows_only_its_surroundings():
    with pytest.raises(InputError, match=r"a a \) b b[ b]*\n {99}\^\n") as caught:
        read_ale("[a [en " + "a " * 1000 + ")" + " b" * 1000, "a.ale")
    assert len(str(caught.value)) < 500
