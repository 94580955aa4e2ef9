import json
import re

import pytest

from pyfocl import Rulebook
from pyfocl.formats.prolog import term

FIGURE_1 = "[shape [sv ^(B){product} i form av ett (A){shape}] [fi (A){gen} muotoinen ^(B){nom}]]"
PHRASES = {
    "väska i form av ett hjärta": "sydämen muotoinen laukku",
    "vita skjortor med långa ärmar": "valkoiset paidat , joissa on pitkät hihat",
    "blå väst med 4 fickor": "sininen liivi , jossa on 4 taskua",
    "pris för grönt bälte": "vihreän vyön hinta",
}
COLOURS = {"red": "rot", "blue": "blau", "green": "grün", "old": "alt", "new": "neu"}
THINGS = {"car": "auto", "house": "haus", "boat": "boot", "book": "buch"}


def clothes(examples, rules=None):
    folder, book = examples / "clothes-sv-fi", Rulebook()
    files = (folder / name for name in ("hierarchy.tsv", "senses.tsv", "forms.tsv"))
    book.import_(rules or folder / "rules.ale", *files, dictionary=folder / "dictionary.tsv")
    return book


@pytest.fixture(scope="module")
def learned():
    book = Rulebook()
    pairs = [
        {"en": f"the {thing} is {colour} .", "de": f"das {ding} ist {farbe} ."}
        for thing, ding in THINGS.items()
        for colour, farbe in COLOURS.items()
    ]
    book.learn(pairs[1:])
    return book, [pair["en"] for pair in pairs]


def answers(engine, goals):
    goal = ", ".join(f"\\+ \\+ ({own}, atomic_list_concat(T, ' ', A), writeln(A))" for own in goals)
    return engine("swipl", "-g", goal, "-t", "halt", "rules.pl").splitlines()


def test_the_dcg_runs_both_ways(examples, engine):
    clothes(examples).export("dcg", "rules.pl")
    forward = [f"translate(sv, fi, {term(text.split())}, T)" for text in PHRASES]
    backward = [f"translate(fi, sv, {term(text.split())}, T)" for text in PHRASES.values()]
    assert answers(engine, forward + backward) == [*PHRASES.values(), *PHRASES]


def test_a_host_grammar_calls_the_dcg(examples, write, engine):
    clothes(examples, write("r.ale", FIGURE_1)).export("dcg", "grammar.pl")
    host = """:- include(grammar).
order(sv, X) --> [en], transfer_phrase(sv, X), [tack].
order(fi, X) --> transfer_phrase(fi, X), [kiitos].
"""
    write("rules.pl", host)
    words = term(["en", "väska", "i", "form", "av", "ett", "hjärta", "tack"])
    goal = f"phrase(order(sv, X), {words}), phrase(order(fi, X), T)"
    assert answers(engine, [goal]) == ["sydämen muotoinen laukku kiitos"]


def test_a_dcg_of_learned_rules_counts_the_answers_that_it_changes(learned, engine):
    book, sentences = learned
    notes = book.export("dcg", "rules.pl").notes
    theirs = answers(engine, [f"translate(en, de, {term(s.split())}, T)" for s in sentences[1:]])
    changed = sum(a != b.text for a, b in zip(theirs, book.translate(sentences[1:]), strict=True))
    assert "  the exact memory" in notes
    assert f"on {changed} of 19 " in notes[-1]


def apertium(engine, stream):
    engine("rtx-comp", "rules.rtx", "rules.bin")
    return " ".join(re.findall(r"\^(.*?)\$", engine("rtx-proc", "rules.bin", text=stream + "\n")))


def test_figure_1_runs_in_apertium(examples, write, engine):
    clothes(examples, write("r.ale", FIGURE_1)).export("rtx", "rules.rtx", source="sv")
    start = "^Väska<n><ut><sg>/laukku<n><sg>$ ^i<pr>/a<pr>$ ^form<n><sg>/b<n><sg>$ ^av<pr>/c<pr>$ "
    heart = start + "^ett<det>/d<det>$ ^hjärta<n><nt><sg>/sydän<n><sg>$"
    assert apertium(engine, heart) == "sydän<n><sg><gen> muotoinen<x> laukku<n><sg><nom>"
    year = start + "^ett<det>/d<det>$ ^år<n><nt><sg>/vuosi<n><sg>$"
    assert apertium(engine, year) == "laukku<n><sg> a<pr> b<n><sg> c<pr> d<det> vuosi<n><sg>"


def test_a_case_reaches_every_head_of_a_nested_phrase_in_apertium(examples, engine):
    clothes(examples).export("rtx", "rules.rtx")
    stream = (
        "^pris<n>/hinta<n>$ ^för<pr>/$ ^grön<adj><nt><sg>/vihreä<adj>$ ^bälte<n><nt><sg>/vyö<n>$"
    )
    assert apertium(engine, stream) == "vihreä<adj><sg><gen> vyö<n><sg><gen> hinta<x>"


def test_learned_rules_compile_in_apertium(learned, engine):
    learned[0].export("rtx", "rules.rtx")
    assert apertium(engine, "^car<n>/wagen<n>$") in ("auto<x>", "wagen<n>")


def test_rtx_names_the_rules_that_it_leaves_out(examples, write):
    rules = FIGURE_1 + "[guarded [sv a] [fi b] if before {product}]"
    assert (
        "  1 rule with guards: guarded"
        in clothes(examples, write("r.ale", rules)).export("rtx").notes
    )


def test_the_prolog_export_comes_back_with_the_same_answers(examples, learned):
    for (book, sentences), source in (((clothes(examples), [*PHRASES]), "sv"), (learned, "en")):
        book.export("prolog", "rules.pl")
        again = Rulebook()
        again.import_("rules.pl")
        theirs, ours = (b.translate(sentences, source) for b in (again, book))
        assert [(t.text, t.confidence) for t in theirs] == [(t.text, t.confidence) for t in ours]


def test_the_ale_export_comes_back_with_the_same_answers(examples):
    clothes(examples).export("ale", "all.ale")
    theirs, ours = (
        clothes(examples, rules).translate(PHRASES, "sv") for rules in ("all.ale", None)
    )
    assert [t.text for t in theirs] == [t.text for t in ours]


def test_the_ale_export_counts_the_answers_that_it_changes(learned):
    notes = learned[0].export("ale").notes
    assert "  the exact memory" in notes
    assert "of 19 sampled training sentences" in notes[-1]


def test_json_spells_out_slots(examples, write, learned):
    (rule,) = json.loads(clothes(examples, write("r.ale", FIGURE_1)).export("json").text)[
        "transfer"
    ]
    slot = {"slot": "word", "name": "A", "restrictions": ["gen"], "head": False}
    assert rule["patterns"]["fi"][:2] == [slot, "muotoinen"]
    assert "of 19 sampled training sentences" in learned[0].export("json").notes[-1]
