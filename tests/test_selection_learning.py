import random

import numpy as np
import pytest

from pyfocl import Rulebook
from pyfocl.engine import Engine
from pyfocl.formats.prolog import knowledge_facts, term
from pyfocl.formats.selection_clauses import votes_text
from pyfocl.learn.selection.coverage import Closure, Role, Rows
from pyfocl.learn.selection.focl import best_disjunction
from pyfocl.learn.selection.votes import Features, learn_votes
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link, Sense
from pyfocl.model.selection import Examples


def random_knowledge(generator):
    """A DAG, and words that are ambiguous, unknown, or categories themselves."""
    nodes = [f"c{n}" for n in range(40)]
    links = [
        Link(nodes[n], generator.choice(nodes[:n])) for n in range(1, 40) for _ in range(1 + n % 2)
    ]
    words = [f"w{n}" for n in range(25)] + nodes[-5:]
    senses = [Sense(w, c) for w in words for c in generator.sample(nodes, generator.randrange(4))]
    return Knowledge(links, senses), ["", *words]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("lookup", ["role", "first_sense"])
def test_coverage_in_numpy_equals_one_isa_in_prolog(seed, lookup):
    generator = random.Random(seed)
    knowledge, words = random_knowledge(generator)
    closure = Closure(words, Hierarchy(knowledge), lookup == "first_sense")
    column = np.array([generator.randrange(len(words)) for _ in range(60)])
    role, engine = Role(column, closure, 1), Engine(["selection"])
    engine.load(knowledge_facts(knowledge), "knowledge.pl")
    goal = f"[[F, Cs], 1]>>({lookup}(F, r, S), one_isa(S, Cs))"
    counts = role.propagate(role.weigh(np.arange(60)))
    for _ in range(20):
        terms = generator.sample(range(len(role)), generator.randint(1, 3))
        names = [closure.names[role.categories[term]] for term in terms]
        found = engine.map(goal, ([{"r": words[n]} if n else {}, names] for n in column))
        wanted = [answer == 1 for answer in found]
        assert role.covered_rows(terms).tolist() == wanted
        assert closure.one_isa(column, names).tolist() == wanted
        assert len(terms) > 1 or counts[terms[0]] == sum(wanted)


@pytest.mark.parametrize("seed", range(3))
def test_votes_in_prolog_equal_those_that_were_tuned(seed):
    generator = random.Random(seed)
    knowledge, words = random_knowledge(generator)
    roles = {role: generator.choices(words, k=200) for role in ("a", "b")}
    examples = Examples(["h"] * 200, roles, generator.choices("xyz", k=200))
    rows, hierarchy = Rows.of(examples), Hierarchy(knowledge)
    closures = [Closure(rows.word_names, hierarchy, first) for first in (False, True)]
    features = Features(rows.word_names, *closures)
    votes, engine = learn_votes(rows.take(np.arange(100)), features, 90), Engine(["votes"])
    engine.load(knowledge_facts(knowledge) + votes_text(votes.named(rows, features)), "votes.pl")
    wanted = [rows.target_names[n] for n in votes.choose(features.of(rows))]
    assert len(set(wanted)) == 3
    assert engine.map("voted_target(h)", map(examples.frame, range(200))) == wanted


def test_a_disjunction_grows_until_the_gain_stops_rising():
    words = ["", "beef", "lobster", "salmon", "shrimp", "swordfish"]
    links = [Link("salmon", "fish"), Link("swordfish", "fish"), Link("lobster", "seafood")]
    links += [Link("shrimp", "seafood"), *(Link(n, "food") for n in ("fish", "seafood", "beef"))]

    def terms(knowledge):
        closure = Closure(words, Hierarchy(knowledge))
        role = Role(np.arange(1, 6), closure, 1)
        _, found = best_disjunction(role, np.arange(1, 5), np.array([0]))
        return sorted(closure.names[role.categories[term]] for term in found)

    assert terms(Knowledge(links)) == ["fish", "seafood"]
    assert terms(Knowledge()) == words[2:]


@pytest.mark.parametrize("method", ["default", "focl"])
def test_the_papers_verbs_get_rules_that_generalise(verbs, method):
    book = Rulebook()
    book.learn("train.tsv", hierarchy="hierarchy.tsv", lexicon="lexicon.tsv", method=method)
    rows = [
        {"head": "nomu", "object": "antibiotic"},
        {"head": "nomu", "object": "coffee"},
        {"head": "taku", "object": "charcoal"},
        {"head": "tsukau", "subject": "union", "object": "weekend"},
    ]
    assert book.select(rows) == ["take", "drink", "burn", "spend"]
    assert len(book.selection_rules()) == 11


def test_wrong_labels_are_pruned_away(grouped_rows):
    rows, clean = grouped_rows(2400, noise=0.15), grouped_rows(500, seed=1)
    book, paper = Rulebook(), Rulebook()
    book.learn(rows, hierarchy=grouped_rows.hierarchy)
    paper.learn(rows, hierarchy=grouped_rows.hierarchy, method="focl")
    assert book.select(clean) == [row["target"] for row in clean]
    terms = [sum(s.rule.terms for s in b.selection_rules()) for b in (book, paper)]
    assert terms[0] == 12 < terms[1]


@pytest.mark.parametrize("count", [20, 600])
def test_roles_that_decide_only_together(count):
    hierarchy = [{"category": f"w{n}", "parent": f"c{n % 2}"} for n in range(10)]
    pairs = [(n % 10, n // 2 % 10 if count < 100 else n // 10 % 10) for n in range(count)]
    rows = [
        {"head": "h", "a": f"w{a}", "b": f"w{b}", "target": "xy"[(a + b) % 2]} for a, b in pairs
    ]
    book = Rulebook()
    book.learn(rows, hierarchy=hierarchy)
    assert book.select(rows) == [row["target"] for row in rows]


def test_later_senses_are_ignored_where_they_mislead(grouped_rows):
    generator = random.Random(0)
    lexicon = [
        {"word": link["category"], "category": category}
        for link in grouped_rows.hierarchy
        for category in (link["parent"], f"g{generator.randrange(6)}")
    ]
    book, test = Rulebook(), grouped_rows(300, seed=1)
    book.learn(grouped_rows(1200), lexicon=lexicon, cluster=False)
    assert all(c.first_sense for s in book.selection_rules() for c in s.rule.conditions)
    assert book.select(test) == [row["target"] for row in test]


def test_similar_examples_decide_where_evidence_only_adds_up(tmp_path, run_swipl):
    generator, rows = random.Random(0), []
    for _ in range(900):
        levels = [generator.randrange(12) for _ in range(5)]
        words = {f"r{role}": f"w{level}" for role, level in enumerate(levels)}
        rows.append({"head": "h", **words, "target": "high" if sum(levels) > 27 else "low"})
    book, plain, test = Rulebook(), Rulebook(), rows[600:]
    assert book.learn(rows[:600]).details["selection"]["back_off"]
    plain.learn(rows[:600], options={"backoff": "false"})
    right = [
        sum(a == r["target"] for a, r in zip(b.select(test), test, strict=True))
        for b in (book, plain)
    ]
    assert right[0] > right[1] + 10
    assert any("similar examples" in str(answer) for answer in book.explain(test))
    assert "stored examples" in book.export("prolog", tmp_path / "rules.pl").notes[0]
    frames = term([{f"r{n}": row[f"r{n}"] for n in range(5)} for row in test])
    goal = f"forall(member(F, {frames}), (select_target(h, F, T), writeln(T)))"
    assert run_swipl(goal, tmp_path / "rules.pl").split() == book.select(test)


@pytest.mark.parametrize("count", [1, 2, 9])
@pytest.mark.parametrize("method", ["default", "focl"])
def test_a_small_table_is_taken_at_its_word(count, method):
    words = ["don't", "a.b", "X", "3", "[]", "使う", "is", "true", "a\tb"][:count]
    rows = [{"head": "open", "odd role!": word, "target": word} for word in words]
    book = Rulebook()
    book.learn(rows, method=method)
    assert book.select(rows) == words


@pytest.mark.parametrize("method", ["default", "focl"])
@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize("roles", [{}, {"object": ""}, {"object": "same"}])
def test_rows_that_nothing_tells_apart_get_the_commonest_target(method, count, roles):
    rows = [{"head": "h", **roles, "target": "ab"[n % 3 > 0]} for n in range(count)]
    book = Rulebook()
    book.learn(rows, method=method, cluster=True)
    assert [str(stored.rule) for stored in book.selection_rules()] == ["h -> b by default"]
