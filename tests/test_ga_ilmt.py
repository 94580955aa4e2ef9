import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.ale_writer import pattern_text
from pyfocl.formats.prolog import fact
from pyfocl.learn.transfer.ga_ilmt import learn
from pyfocl.learn.transfer.ga_ilmt.alphabet import Alphabet
from pyfocl.learn.transfer.ga_ilmt.fitness import Evidence, Fitness
from pyfocl.learn.transfer.ga_ilmt.frequencies import frequency
from pyfocl.learn.transfer.ga_ilmt.genetics import crossover, mutations
from pyfocl.learn.transfer.ga_ilmt.induction import induce
from pyfocl.learn.transfer.ga_ilmt.population import Population
from pyfocl.learn.transfer.task import Task
from pyfocl.model.settings import Settings
from pyfocl.model.transfer import Pair, Span, learned_rule

PRIMER = Path(__file__).parents[1] / "examples" / "primer-en-ja"
ALPHABET = Alphabet("en", "ja")
TENNIS = "he likes tennis . ; kare wa tenisu ga suki desu ."
TEA = "he likes tea . ; kare wa ocha ga suki desu ."
HER_TENNIS = "she likes tennis . ; kanojyo wa tenisu ga suki desu ."
HER_TEA = "she likes tea . ; kanojyo wa ocha ga suki desu ."


def pair(text):
    return Pair(*(tuple(side.split()) for side in text.split(" ; ")))


def rule(text, **properties):
    source, target = ([Span(int(w[1])) if w[0] == "@" else w for w in s] for s in pair(text))
    return learned_rule("en", source, "ja", target, **properties)


def template(text):
    return ALPHABET.template(rule(text))._replace(whole=text[-1] in ".?")


def written(stored):
    return " ; ".join(pattern_text(pattern) for _, pattern in stored.patterns)


def texts(templates):
    return {written(ALPHABET.rule(found, Fitness(1, 1))) for found in templates}


def learned(*examples, **options):
    task = Task("en", "ja", list(map(pair, examples)), settings=Settings(options=options))
    return task, learn(task)


def primer(path=None, **settings):
    book = Rulebook(path)
    book.learn(PRIMER / "train.tsv", method="ga-ilmt", **settings)
    return book


def test_figure_2_one_difference_gives_a_sentence_rule_and_two_part_rules():
    assert texts(induce(template(TENNIS), template(TEA))) == {
        "he likes @0 . ; kare wa @0 ga suki desu .",
        "tennis ; tenisu",
        "tea ; ocha",
    }


def test_figure_3_rules_come_from_rules():
    _, result = learned(TENNIS, TEA, HER_TENNIS, HER_TEA, genetic=False)
    assert set(map(written, result.rules)) >= {
        "he likes @0 . ; kare wa @0 ga suki desu .",
        "she likes @0 . ; kanojyo wa @0 ga suki desu .",
        "@0 likes tennis . ; @0 wa tenisu ga suki desu .",
        "@0 likes tea . ; @0 wa ocha ga suki desu .",
        "@0 likes @1 . ; @0 wa @1 ga suki desu .",
    }


def test_a_known_rule_resolves_two_differences_in_another_order():
    one = template("today he reads books . ; hon o kyou yomimasu yo .")
    other = template("now he reads letters . ; tegami o ima yomimasu yo .")
    assert "books ; hon" not in texts(induce(one, other))
    assert texts(induce(one, other, {template("today ; kyou")})) >= {
        "books ; hon",
        "letters ; tegami",
        "@0 he reads @1 . ; @1 o @0 yomimasu yo .",
    }


def test_differences_on_characters_cut_inside_a_compound():
    examples = (
        "item cards . ; Itemkarten .",
        "trainer cards . ; Trainerkarten .",
        "a fox ; ein Fuchs",
    )
    more = "a hat ; ein Ring", "a cup ; ein Pokal"
    task, result = learned(*examples, *more, characters=True, genetic=False)
    assert "@0 cards . ; @0 ‿karten ." in {written(r).replace('"', "") for r in result.rules}
    (found,) = task.trial(result.rules, result.facts).translate([("hat", "cards", ".")])
    assert found.text == "Ringkarten."


def test_crossover_swaps_tails_in_both_languages():
    assert texts(crossover(template(TENNIS), template(HER_TEA))) == {TEA}


def test_mutation_puts_in_another_known_part():
    children = mutations(template(TENNIS), [(2, 3, 2, 3)], [template("tea ; ocha")], 5, Random(0))
    assert texts(children) == {TEA}


def test_offspring_give_marked_rules_and_are_no_evidence():
    _, plain = learned(TENNIS, HER_TEA, genetic=False)
    _, bred = learned(TENNIS, HER_TEA)
    gained = [r for r in bred.rules if r.id not in {old.id for old in plain.rules}]
    assert "tennis ; tenisu" in set(map(written, gained))
    assert any(r.synthetic for r in gained)
    assert not any(r.synthetic for r in plain.rules)
    assert {r.count for r in bred.rules if written(r) == "tennis ; tenisu"} == {1}
    assert max(r.count for r in bred.rules) <= 2
    assert learned(TENNIS, HER_TEA, offspring=0)[1].rules == plain.rules


def test_selection_removes_a_rule_that_keeps_failing():
    examples = [template(f"mike likes n{n} . ; Maiku wa m{n} ga suki .") for n in range(6)]
    population = Population(Evidence([*examples, template("that is mike . ; are wa Maiku desu .")]))
    population.admit([template("mike ; Maiku"), template("mike ; Maiku desu")])
    assert texts(population.rules) == {"mike ; Maiku"}
    assert population.judged[template("mike ; Maiku desu")].is_erroneous


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        ("@0 is mike . ; @0 wa Maiku desu .", (1, 0)),  # q4
        ("that is @0 . ; are wa @0 desu .", (1, 0)),  # q2
        ("@0 is @1 . ; @0 wa @1 desu .", (1, 0)),  # q0
        ("that is @0 . ; are wa @0 .", (0, 1)),  # q3
        ("@0 is @1 . ; @0 wa @1 .", (0, 1)),  # q1
        ("that is @0 . ; sore wa @0 desu .", (0, 0)),  # not in this network
        ("@0 mike . ; @0 Maiku desu .", (0, 0)),  # its arc is undecided
    ],
)
def test_figure_5_that_is_mike(node, expected):
    parts = {"that ; are": (9, 9), "mike ; Maiku": (9, 9), "mike ; Maiku desu": (9, 1)}
    judged = {template(text): Fitness(*counts) for text, counts in parts.items()}
    example = template("that is mike . ; are wa Maiku desu .")
    assert frequency(template(node), [example], judged) == expected


def camera(weights=(2.0, 1.0, 5.0), extra=()):
    """The rules of Figure 6 that the text names, with frequencies that give its total of 52."""
    nodes = {
        "is this your @0 ? ; kore wa @0 desu ka ?": (1, 2),
        "is this your @0 ? ; kore wa anata no @0 desu ka ?": (3, 0),
        "is this @0 ? ; kore wa @0 desu ka ?": (6, 1),
        "is @0 @1 ? ; @0 wa @1 desu ka ?": (10, 0),
    }
    parts = "this ; kore", "camera ; kamera", "your @0 ; anata no @0"
    facts = "".join(fact("node_frequency", rule(text).id, *n) for text, n in nodes.items())
    facts += fact("network_weights", "en", "ja", *weights) if weights else ""
    translator = Task("en", "ja", []).trial([*map(rule, [*nodes, *parts]), *extra], facts)
    return translator.translate([("is", "this", "your", "camera", "?")], explain=True)[0]


def test_figure_6_the_network_changes_the_answer():
    assert camera(weights=None).text == "kore wa kamera desu ka?"
    found = camera()
    assert found.text == "kore wa anata no kamera desu ka?"
    network = found.notes["network"]
    assert [network["nodes"][n]["text"] for n in network["path"]] == [
        "(is @0 @1 ? ; @0 wa @1 desu ka ?)",
        "(is this @0 ? ; kore wa @0 desu ka ?)",
        "(is this your @0 ? ; kore wa anata no @0 desu ka ?)",
    ]
    assert found.notes["lines"][0].endswith("correctness 52.0")


def test_the_weights_of_the_score_can_be_set():
    assert camera(weights=(1, 0, 0)).notes["lines"][0].endswith("correctness 19.0")
    book = primer(options={"alpha": "3", "gamma": "0.5"})
    assert book.translator().engine.ask("network_weights(en, ja, A, B, C), Result = [A, B, C]") == [
        3, 1, 0.5,
    ]  # fmt: skip


def test_a_users_rule_outranks_the_network(tmp_path):
    (tmp_path / "mine.ale").write_text("[mine [en likes tea] [ja wa ocha ga daisuki desu]]\n")
    assert "daisuki" in primer(tmp_path).translate("She likes tea.", "en").text


def test_new_sentences_and_one_unknown_word():
    found = primer().translate(["Is this your camera?", "She is 9 years old.", "He likes golf."])
    assert [translation.marked for translation in found] == [
        "Kore wa anata no kamera desu ka?",
        "Kanojo wa 9 sai desu.",
        "Kare wa *golf ga suki desu.",
    ]


def test_dot_keeps_text_as_text():
    found = camera(extra=[rule('is this your @0 ? ; " \\N &lt; @0 ?')])
    assert '\\" \\\\N &amp;lt; @0' in found.notes["dot"]
    assert found.notes["dot"].count("penwidth=3") == 5  # three nodes and two arcs


@pytest.mark.parametrize("setting", [{"alpha": "nan"}, {"offspring": "-1"}, {"genetic": "maybe"}])
def test_bad_settings_are_refused(setting):
    with pytest.raises(InputError, match=f"--set {next(iter(setting))}"):
        primer(options=setting)


def test_the_cap_keeps_the_rules_that_are_right_most_often():
    _, everything = learned(TENNIS, TEA, HER_TENNIS, HER_TEA)
    _, few = learned(TENNIS, TEA, HER_TENNIS, HER_TEA, rules=2)
    assert [r.right for r in few.rules] == sorted(r.right for r in everything.rules)[:-3:-1]


def test_the_same_seed_gives_the_same_bytes(tmp_path, monkeypatch):
    for name in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", name)
        command = [sys.executable, "-m", "pyfocl"]
        options = ["--method", "ga-ilmt", "--seed", "7"]
        subprocess.run(
            [*command, "learn", tmp_path / name, PRIMER / "train.tsv", *options], check=True
        )
        subprocess.run([*command, "correct", tmp_path / name, PRIMER / "test.tsv"], check=True)
    one, other = ([f.read_bytes() for f in sorted((tmp_path / n).glob("learned/*"))] for n in "12")
    assert len(one) == 3
    assert one == other
