import csv
import json
import random
import re
from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.apertium import escape
from pyfocl.formats.prolog import atom, facts, term
from pyfocl.formats.selection_clauses import clause_text
from pyfocl.model.selection import Condition, SelectionRule


@pytest.fixture(scope="module")
def verbs(examples):
    folder, book = examples / "verbs-ja-en", Rulebook()
    knowledge = {"hierarchy": folder / "hierarchy.tsv", "lexicon": folder / "lexicon.tsv"}
    book.learn(folder / "train.tsv", **knowledge)
    with (folder / "test.tsv").open(encoding="utf-8") as file:
        return book, list(csv.DictReader(file, delimiter="\t"))


def unit(word, tag, targets=None):
    readings = [f"{escape(lemma)}<{tag}>" for lemma in (word, *(targets or ["x"]))]
    return f"^{'/'.join(readings)}$"


def apertium_choices(engine, sentences):
    engine("lrx-comp", "rules.lrx", "rules.bin")
    text = "".join(" ".join(units) + "^.<sent>/.<sent>$\n" for units in sentences)
    lines = engine("lrx-proc", "-m", "rules.bin", text=text).splitlines()
    return [re.search(r"<vblex>/([^$]*)<vblex>\$", line)[1] for line in lines]


@pytest.mark.parametrize("gap", [0, 2])
def test_lrx_follows_a_long_decision_list(write, engine, gap):
    chance, words = random.Random(gap), [f"w{n}" for n in range(30)] + ["a & b>", "a/b"]
    targets, roles = ["one", "two", "three"], ["subject", "object"]
    rules = [
        SelectionRule(
            "verb",
            tuple(Condition(r, (f"c{chance.randrange(12)}",)) for r in chance.sample(roles, size)),
            chance.choice(targets),
        )
        for size in [2] * 30 + [1] * 6 + [0]
    ]
    links = facts("is_a", [(word, f"c{n}") for n in range(12) for word in chance.sample(words, 6)])
    book = Rulebook()
    book.import_(write("rules.pl", "\n".join([*map(clause_text, rules), links])))
    book.export("lrx", "rules.lrx", options={"order": "subject head object", "gap": gap})
    rows = [{"head": "verb", "subject": s, "object": o} for s in words for o in words]

    def fillers():
        return [unit("the", "det")] * chance.randint(0, gap)

    verb = unit("verb", "vblex", targets)
    sentences = [
        [
            unit(row["subject"], "n"),
            *fillers(),
            verb,
            *fillers(),
            *[unit(row["object"], "n")] * (1 + gap),
        ]
        for row in rows
    ]
    assert apertium_choices(engine, sentences) == book.select(rows)
    again = Rulebook()
    again.import_("rules.lrx")
    assert again.select(rows) == book.select(rows)


def test_tags_tell_roles_apart_and_gaps_end_with_the_sentence(write, engine):
    book = Rulebook()
    book.import_(
        write("r.pl", "eat(S, O, E) :- one_isa(O, [hay]), E = fressen.\neat(_, _, essen).")
    )
    book.export("lrx", "rules.lrx", options={"order": "head:vblex o:@obj", "gap": 2})
    verb, stop = unit("eat", "vblex", ["essen", "fressen"]), unit(".", "sent")
    sentences = [[verb, unit("Hay", "n><sg><@obj")], [verb, unit("hay", "n><@subj")]]
    sentences.append([verb, stop, unit("hay", "n><@obj")])
    assert apertium_choices(engine, sentences) == ["fressen", "essen", "essen"]


def test_lrx_counts_the_answers_that_it_changes(write, engine):
    frames = [("cow", "hay", "fressen"), ("cow", "", "essen"), ("hay", "", "essen")] * 8
    frames += [("hay", "cow", "essen"), ("man", "hay", "fressen")] * 8
    rows = [{"head": "eat", "s": s, "o": o, "target": target} for s, o, target in frames]
    book = Rulebook()
    book.import_(write("own.pl", "eat(S, O, E) :- one_isa(O, [hay]), E = fressen."))
    book.learn(rows, cluster=False, options={"backoff": False})
    notes = book.export("lrx", "rules.lrx", options={"order": "s o head"}).notes
    verb = unit("eat", "vblex", ["essen", "fressen"])
    sentences = [[*(unit(word, "n") for word in frame[:2] if word), verb] for frame in frames]
    theirs = apertium_choices(engine, sentences)
    changed = sum(a != b for a, b in zip(theirs, book.select(rows), strict=True))
    assert changed == 8
    assert notes[-1] == "This changes the answer on 8 of 40 training examples."


def test_lrx_asks_for_the_word_order(verbs):
    with pytest.raises(InputError, match="needs the word order"):
        verbs[0].export("lrx")


def test_lrx_comes_in_with_a_list_of_what_does_not_map(write):
    rules = """<rules>
    <rule><match lemma="bat" tags="n.*"><select lemma="ratpenat"/></match></rule>
    <rule weight="2"><or><match lemma="baseball"/><match lemma="cricket"/></or><match/>
      <match lemma="bat" tags="n.*"><select lemma="bat"/></match></rule>
    <rule><match tags="det.*"/><match lemma="bat"><select lemma="x"/></match></rule>
    <rule><match lemma="bat"><remove lemma="x"/></match></rule>
    <rule><match lemma="bat" tags="n.pl"><select lemma="x"/></match></rule>
    </rules>"""
    book = Rulebook()
    summary = str(book.import_(write("x.lrx", rules)))
    rows = [{"head": "bat", "left2": word} for word in ("cricket", "cave")]
    assert book.select(rows) == ["bat", "ratpenat"]
    for note in ("tags alone: line 5", "removes a translation: line 6", "inflection: line 7"):
        assert note in summary


def test_the_papers_clauses_come_in(write):
    text = """% Figure 4. nomu(A, B) :- B = no.
nomu(Subject, Object, Everb):-
one-isa(Object, {h294}), Everb = take.
nomu(Subject, Object, Everb):- Everb =
drink.
taku(Subject, Object, Everb):-
one-isa(Object, {h107, liquid fuel}), one_isa(Subject, ['it''s.n.01']),
Everb = burn.
is_a(oil, 'liquid fuel'). is_a(pill, h294). is_a(he, 'it''s.n.01').
"""
    book = Rulebook()
    book.import_(write("paper.pl", text))
    frames = [("nomu", "pill"), ("nomu", "oil"), ("taku", "oil"), ("taku", "pill")]
    rows = [{"head": head, "subject": "he", "object": word} for head, word in frames]
    assert book.select(rows) == ["take", "drink", "burn", None]
    assert [stored.line for stored in book.selection_rules()] == [2, 4, 6]


def test_a_helper_that_looks_like_a_verb_stays(write):
    text = "kind(S, K) :- one_isa(S, [a]), K = b.\nselects(v, F, T) :- role(F, o, S), kind(S, T).\n"
    book = Rulebook()
    book.import_(write("own.pl", text))
    assert book.select([{"head": "v", "o": "a"}]) == ["b"]


@pytest.mark.parametrize("prolog", ["swipl", "gprolog"])
def test_the_prolog_export_runs_alone(verbs, write, engine, prolog):
    book, rows = verbs
    book.export("prolog", "rules.pl")
    frames = [{r: w for r, w in row.items() if w and r not in ("head", "target")} for row in rows]
    pairs = (f"{atom(row['head'])}-{term(frame)}" for row, frame in zip(rows, frames, strict=True))
    write("rows.pl", f"rows([{', '.join(pairs)}]).\n")
    goal = "rows(R), forall(member(H-F, R), (select_target(H, F, T), write(answer:T), nl)), halt"
    if prolog == "swipl":
        output = engine("swipl", "-g", goal, "rules.pl", "rows.pl")
    else:
        output = engine("gprolog", "--init-goal", f"consult([rules, rows]), {goal}")
    assert re.findall("answer:(.*)", output) == book.select(rows)


def test_the_prolog_export_comes_back_with_the_same_answers(verbs):
    book, rows = verbs
    book.export("prolog", "rules.pl")
    again = Rulebook()
    again.import_("rules.pl")
    assert again.select(rows) == book.select(rows)


def test_json_holds_every_rule(verbs):
    found = json.loads(verbs[0].export("json").text)["selection"]
    assert [rule["id"] for rule in found] == [s.rule.id for s in verbs[0].selection_rules()]
    assert set(found[0]["conditions"][0]) == {"role", "categories", "first_sense"}


def test_the_hierarchy_keeps_its_names_as_text(write, engine):
    names = ["=1+1", 'a "b" -> c', "back\\", "&lt;"]
    book = Rulebook()
    book.import_([{"category": name, "parent": "top"} for name in names])
    book.export("hierarchy", "h.tsv")
    assert "\n'=1+1\ttop\n" in Path("h.tsv").read_text()
    again = Rulebook()
    again.import_("h.tsv")
    assert again.contents().knowledge.is_a == book.contents().knowledge.is_a
    drawing = json.loads(engine("dot", "-Tjson", text=book.export("dot").text))
    labels = [
        step["text"] for node in drawing["objects"] for step in node["_ldraw_"] if "text" in step
    ]
    assert sorted(labels) == sorted([*names, "top"])
