import json
import random
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyfocl import InputError, Rulebook
from pyfocl.cli import cli
from pyfocl.evaluate import evaluate
from pyfocl.formats.conllu import parse_conllu, write_conllu
from pyfocl.formats.penman import parse_penman, write_penman
from pyfocl.formats.prolog import atom
from pyfocl.formats.tree_terms import tree_term, write_meanings
from pyfocl.model.trees import Concept, Meaning

EXAMPLE = Path(__file__).parents[1] / "examples" / "concepts-ja-en"
NEW, ENGLISH = EXAMPLE / "new.ja.conllu", EXAMPLE / "train.en.conllu"
EXPECTED = (EXAMPLE / "expected.en.txt").read_text("utf-8").splitlines()


def learned(path=None, *more, **settings):
    book = Rulebook(path)
    summary = book.learn(
        *(EXAMPLE / name for name in ("train.ja.conllu", "train.en.conllu", "transfer.pl")),
        *more,
        hierarchy=EXAMPLE / "hierarchy.tsv",
        lexicon=[EXAMPLE / "lexicon.tsv", EXAMPLE / "forms.tsv"],
        dictionary=EXAMPLE / "dictionary.tsv",
        **settings,
    )
    return book, summary


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return learned(tmp_path_factory.mktemp("interlingua") / "book")[0]


@pytest.fixture(scope="module")
def paper():
    return learned(method="eb-mmt")[0]


def conllu(*words):
    """Each word is `form lemma pos features head relation [misc]`."""
    rows = ([*word.split(), "_"][:7] for word in words)
    lines = ("\t".join([str(n), *r[:3], "_", *r[3:6], "_", r[6]]) for n, r in enumerate(rows, 1))
    return "\n".join(lines) + "\n\n"


def parsed(*words):
    return parse_conllu(conllu(*words), "test")


def tags(analysis):
    return {w.form: (w.concept, w.role) for w in analysis.sentence.words if w.concept or w.role}


def say(book, penman, language="en"):
    return book.generate(parse_penman(penman, "test"), target=language)[0]


def run(*arguments, **options):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == 0, result.output
    return result


@pytest.mark.parametrize("method", ["book", "paper"])
def test_the_example_translates_as_expected(method, request):
    found = request.getfixturevalue(method).generate(NEW, target="en")
    assert [answer.text for answer in found] == EXPECTED
    assert all(0 < answer.confidence <= 1 and not answer.gaps for answer in found)


def test_the_same_book_serves_the_other_direction(book):
    found = book.generate(ENGLISH, target="ja")
    assert [found[n].text for n in (2, 5)] == [
        "先生は公園でサッカーをした。",
        "犬はパンを食べない。",
    ]


@pytest.mark.parametrize("method", ["book", "paper"])
def test_context_chooses_senses_and_roles(method, request):
    found = list(map(tags, request.getfixturevalue(method).analyse(NEW)))
    assert (found[0]["公園"], found[1]["はし"]) == (("park", "place"), ("chopsticks", "implement"))
    assert (found[2]["かけ"], found[3]["かける"]) == (("hang", ""), ("wear", ""))


@pytest.mark.parametrize("method", ["book", "paper"])
def test_omitted_cases_are_tolerated(method, request):
    sentence = parsed("絵 絵 NOUN _ 3 obj", "を を ADP _ 1 case", "かける かける VERB _ 0 root")
    (found,) = request.getfixturevalue(method).analyse(sentence, "ja")
    assert tags(found) == {"絵": ("picture", "object"), "かける": ("hang", "")}


def test_a_long_sentence_is_analysed_clause_by_clause(book):
    sentence = parsed(
        *("眼鏡 眼鏡 NOUN _ 3 obj", "を を ADP _ 1 case", "かけ かける VERB _ 7 advcl"),
        *("て て SCONJ _ 3 mark", "絵 絵 NOUN _ 7 obj", "を を ADP _ 5 case"),
        "かける かける VERB _ 0 root",
    )
    found = tags(book.analyse(sentence, "ja")[0])
    assert (found["かけ"][0], found["かける"][0], found["眼鏡"][1]) == ("wear", "hang", "object")


def test_an_unseen_verb_borrows_from_another_language(tmp_path):
    german = tmp_path / "de.conllu"
    german.write_text(
        conllu(
            "Hund Hund NOUN _ 2 nsubj Concept=dog|Role=agent",
            "isst essen VERB _ 0 root Concept=eat",
        )
    )
    book, _ = learned(None, german, [{"word": "lesen", "category": "read"}], language="de")
    sentence = parsed("Hund Hund NOUN _ 2 nsubj", "liest lesen VERB _ 0 root", "X X NOUN _ 2 obj")
    (found,) = book.analyse(sentence, "de", explain=True)
    (choice,) = (c for c in found.choices if (c.subject, c.kind) == ("X", "role"))
    assert choice.answer == "object"
    assert {example.language for example in choice.examples} <= {"en", "ja"} and choice.examples


def test_the_papers_method_can_abstain_on_an_unseen_verb(paper):
    sentence = parsed("犬 犬 NOUN _ 3 nsubj", "は は ADP _ 1 case", "言う 言う VERB _ 0 root")
    assert {choice.basis for choice in paper.analyse(sentence, "ja")[0].choices} == {"frequency"}
    strict, _ = learned(method="eb-mmt", options={"unseen": "abstain"})
    assert tags(strict.analyse(sentence, "ja")[0]) == {}


def test_given_tags_stay_unless_retagged(book):
    sentence = parsed(
        "眼鏡 眼鏡 NOUN _ 2 obj Role=mine", "かける かける VERB _ 0 root Concept=hang"
    )
    assert tags(book.analyse(sentence, "ja")[0])["かける"] == ("hang", "")
    assert tags(book.analyse(sentence, "ja", retag=True)[0])["眼鏡"] == ("glasses", "object")


@pytest.mark.parametrize(
    ("graph", "text"),
    [
        ("(e / eat :tense past :object (b / bread) :agent (d / dog))", "The dog ate bread."),
        ("(r / read :tense pres :agent (d / book :number plur :definite def))", "The books read."),
        ("(r / cross :tense past :agent (d / dog))", "The dog crossed."),
        ("(r / play :tense pres :polarity neg :agent (d / dog))", "The dog does not play."),
        (
            "(e / eat :tense pres :agent (p / person :pronoun prs :person 3 :number plur)"
            " :object (a / apple :definite ind))",
            "They eat an apple.",
        ),
        ("(e / write :tense past :agent (m / man :name Ken))", "Ken wrote."),
    ],
)
def test_order_and_inflection(book, graph, text):
    assert say(book, graph).text == text


@pytest.mark.parametrize(
    ("graph", "text"),
    [
        ("(s / stroll :tense past :agent (d / dog))", "The dog took a walk."),
        ("(p / practise :tense past :agent (d / dog) :object (s / swimming))", "The dog swam."),
    ],
)
def test_phrases_are_transferred_from_the_conceptual_language(book, graph, text):
    answer = say(book, graph)
    assert (answer.text, answer.choices[0].basis) == (text, "dictionary")


def test_a_phrase_does_not_swallow_what_its_entry_lacks(book):
    answer = say(book, "(p / play :tense past :object (s / swimming :definite neg))")
    assert "swam" not in answer.text.lower()


def test_a_phrase_is_found_with_its_article(book):
    wiser = book.copy()
    wiser.import_(dictionary=[{"en": "read the newspaper", "ja": "購読する"}])
    graph = "(r / read :tense pres :agent (d / dog) :object (n / newspaper))"
    assert ("購読する", "VERB") in say(wiser, graph, "ja").words


def test_what_cannot_be_said_is_a_gap(book):
    answer = say(
        book, "(e / eat :tense past :mood question :agent (d / dog) :object (u / umeboshi))"
    )
    assert sorted(answer.gaps) == ["mood=question", "umeboshi"]
    assert "*umeboshi" in answer.marked and "*" not in answer.text and answer.confidence == 0


@pytest.mark.parametrize("lost", ["tense=fut", "tense=Past", "agent=dog", "phrase=x"])
def test_an_attribute_is_never_dropped_silently(book, lost):
    assert say(book, f"(e / eat :{lost.replace('=', ' ')})").gaps == [lost]


def test_the_past_stands_in_for_an_imperfect(book):
    answer = say(book, "(e / eat :tense imp :agent (d / dog))")
    assert (answer.text, answer.gaps) == ("The dog ate.", [])


def test_joined_files_may_each_have_a_byte_order_mark():
    text = conllu("a a NOUN _ 0 root")
    assert parse_conllu(f"{text}\ufeff{text}", "test") == parse_conllu(text * 2, "test")


def test_a_concept_without_a_word_takes_a_broader_one(book):
    answer = say(book, "(w / wear :tense pres :agent (b / elder_brother))")
    assert (answer.text, answer.choices[1].basis) == ("The brother wears.", "transfer")
    plain = book.copy()
    plain.import_([{"category": "puppy", "parent": "dog"}])
    answer = say(plain, "(w / swim :tense pres :agent (b / puppy))")
    assert (answer.text, answer.choices[1].basis) == ("The dog swims.", "broader")


def test_a_dropped_subject_comes_back_as_a_pronoun(book):
    sentence = parsed("読む 読む VERB Number=Sing|Person=1|Tense=Pres 0 root")
    assert book.generate(sentence, "ja", "en")[0].text == "I read."


def test_a_conjunction_is_translated_or_a_gap_and_never_guessed(book):
    sentence = parsed(
        *("犬 犬 NOUN _ 5 nsubj", "か か CCONJ _ 3 cc", "子供 子供 NOUN _ 1 conj"),
        *("は は ADP _ 1 case", "泳いだ 泳ぐ VERB Tense=Past 0 root"),
    )
    assert book.generate(sentence, "ja", "en")[0].gaps == ["か"]
    wiser = book.copy()
    wiser.import_(dictionary=[{"ja": "か", "en": "or"}])
    assert wiser.generate(sentence, "ja", "en")[0].text == "The dog or the child swam."


AWKWARD = Concept(
    'it\'s (a) "x"',
    (("name", "c1"), ("word", "a\\b. :- halt"), ("person", "1")),
    (("nmod:poss", Concept("猫\u2028犬")), ("-", Concept("X"))),
)


def test_any_text_survives_both_notations(book, tmp_path):
    meanings = [Meaning("s 1", AWKWARD)]
    assert parse_penman(write_penman(meanings), "test") == meanings
    (tmp_path / "m.pl").write_text(write_meanings(meanings), "utf-8")
    assert book.generate(tmp_path / "m.pl", target="en") == book.generate(meanings, target="en")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("m.penman", "(a / dog)\noops\n(b / dog)", "m.penman:2: expected"),
        ("m.penman", "(a / dog\n :agent (b / dog)", "m.penman:2:"),
        ("m.penman", "(a :agent (b / dog))", "has no concept"),
        ("m.penman", "(a / dog :agent " * 200, "at most 100"),
        ("m.pl", "meaning(1, concept(dog, [], [])).\n:- halt.", "m.pl:2: expected meaning"),
        ("m.pl", "meaning(1, concept(Dog, [], [])).", "m.pl:1: expected meaning"),
        ("m.pl", "\nmeaning(1, ", "m.pl:2: syntax error"),
        ("m.conllu", conllu("a a NOUN _ 0 root"), "m.conllu:1: the language is not known"),
    ],
)
def test_bad_input_names_its_place(book, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        book.generate(tmp_path / name, target="en")


def test_refusals(book):
    with pytest.raises(InputError, match=r"(?s)no tagged sentences in fi.*en, ja"):
        book.generate(NEW, target="fi")
    with pytest.raises(InputError, match="no word has a concept"):
        Rulebook().learn(NEW)
    with pytest.raises(InputError, match="may not be above"):
        learned(options={"register": "0.9", "delete": "0.8"})


def test_upkeep_reports_what_it_leaves_out(tmp_path):
    sentences = parse_conllu(ENGLISH.read_text("utf-8"), "test")
    (tmp_path / "more.conllu").write_text(write_conllu(sentences[:1]).replace("en-1", "again"))
    _, summary = learned(None, tmp_path / "more.conllu", method="eb-mmt")
    (item,) = summary.details["interlingua"]["left_out"]
    assert ({item["id"], item["witness"]}, item["criterion"]) == ({"en-1", "again"}, "registration")
    assert "1 left out by the registration criterion" in str(summary)


def test_deletion_keeps_each_witness():
    book, summary = learned(options={"delete": "0.6"})
    gone = summary.details["interlingua"]["left_out"]
    kept = {solution["Id"] for solution in book.query("tagged_sentence(_, Id, _)")}
    assert gone and all(item["witness"] in kept and item["id"] not in kept for item in gone)


def test_learning_is_repeatable(book):
    again = book.copy()
    again.learn()
    for name in book.contents().names("learned/*"):
        assert again.contents().files[name] == book.contents().files[name]


def test_the_export_answers_as_the_command_does(book, tmp_path):
    result = run("export", book.path, "--format", "prolog", "-o", tmp_path / "rules.pl")
    assert "stored examples" in result.stderr
    trees = (tree_term(s).text for s in parse_conllu(NEW.read_text("utf-8"), "test"))
    program = ":- encoding(utf8).\n" + "".join(f"input({tree}).\n" for tree in trees)
    program += "write_words(Words) :- atomic_list_concat(Words, ' ', Line), write(Line).\n"
    (tmp_path / "input.pl").write_text(program, "utf-8")
    goal = "forall((input(T), translate_tree(ja, en, T, W)), (write_words(W), nl))"
    command = ["swipl", "--on-error=status", "--on-warning=status", "-g", goal, "-t", "halt"]
    done = subprocess.run(
        [*command, "rules.pl", "input.pl"],
        cwd=tmp_path,
        capture_output=True,
        check=True,
        timeout=60,
    )
    assert done.stdout.decode().replace(" .", ".").splitlines() == EXPECTED


def test_plain_prolog_opens_a_concept_rulebook(book, run_swipl, tmp_path):
    trees = (tree_term(s).text for s in parse_conllu(NEW.read_text("utf-8"), "test"))
    program = ":- encoding(utf8).\n" + "".join(f"input({tree}).\n" for tree in trees)
    (tmp_path / "input.pl").write_text(program, "utf-8")
    goal = (
        f"use_module(library(pyfocl)), load_rulebook({atom(str(book.path))}),"
        "forall((input(T), translate_tree(ja, en, T, W)), (atomic_list_concat(W, ' ', L), "
        "writeln(L)))"
    )
    assert run_swipl(goal, tmp_path / "input.pl").replace(" .", ".").splitlines() == EXPECTED


@pytest.mark.parametrize("command", [["analyse"], ["translate", "--to", "en"]])
def test_output_may_not_go_into_the_rulebook(book, command):
    inside = Path(book.path, "meanings.pl")
    result = CliRunner().invoke(cli, [*command, str(book.path), str(NEW), "-o", str(inside)])
    assert result.exit_code and not inside.exists()


def test_commands(book, tmp_path):
    plain = run(
        "analyse", book.path, input=b"\xef\xbb\xbf" + NEW.read_bytes().replace(b"\n", b"\r\n")
    )
    assert "Concept=park|Role=place|SpaceAfter=No" in plain.stdout
    explained = run("analyse", book.path, NEW, "--explain").stdout
    assert "ja ja-1: 私は公園でテニスをする。" in explained
    assert [replace(s, lines=(), line=1) for s in parse_conllu(explained, "a")] == [
        replace(s, lines=(), line=1) for s in parse_conllu(plain.stdout, "b")
    ]
    for name in ("m.penman", "m.pl", "upper.PENMAN"):
        run("analyse", book.path, NEW, "-o", tmp_path / name)
        lines = run("translate", book.path, tmp_path / name, "--to", "en").stdout.splitlines()
        assert lines == EXPECTED
        piped = run("translate", book.path, "--to", "en", input=(tmp_path / name).read_bytes())
        assert piped.stdout.splitlines() == EXPECTED
    piped = run("translate", book.path, "--from", "ja_JP", "--to", "EN", input=NEW.read_bytes())
    assert piped.stdout.splitlines() == EXPECTED
    first = run("translate", book.path, NEW, "--to", "en", "--json", "--explain").stdout.split(
        "\n"
    )[0]
    assert {"lemma": "in", "pos": "ADP"} in json.loads(first)["words"]
    example = json.loads(first)["choices"][0]["examples"][0]
    line = Path(example["file"]).read_text("utf-8").split("\n")[example["line"] - 1]
    assert line.startswith(f"tagged_sentence(ja, '{example['id']}'")


def test_evaluation(book):
    figures = evaluate(book, ENGLISH).figures["languages"]["en"]
    assert (figures["sentences"], figures["concepts"], figures["roles"]) == (18, 100, 100)
    assert figures["chrf"] > 90


def random_sentence(chance, size):
    lemmas = ["eat", "dog", "かける", "", "I", "it's", "3", "a b", "-", "[]", "the", "with", "?"]
    tags = ["NOUN", "VERB", "PRON", "PROPN", "ADJ", "NUM"]
    tags += ["ADP", "AUX", "DET", "PART", "PUNCT", "_"]
    relations = ["nsubj", "obj", "obl", "case", "det", "aux", "aux:pass", "cop", "conj", "cc"]
    relations += ["advmod", "amod", "flat", "punct", "xcomp", "nmod:poss", "root", "_", "odd:one"]
    features = ["_", "Number=Plur", "Person=1|Tense=Past", "VerbForm=Inf", "Polarity=Neg", "A=b=c"]
    misc = ["_", "_", "_", "Concept=eat", "Role=agent", "Concept=new|Role=New role"]
    rows = []
    for n in range(1, size + 1):
        lemma, pos, held, relation, own = map(
            chance.choice, (lemmas, tags, features, relations, misc)
        )
        rows.append(
            [n, lemma, lemma, pos, "_", held, n - 1 and chance.randrange(1, n), relation, "_", own]
        )
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


@pytest.mark.parametrize("method", ["default", "eb-mmt"])
def test_every_tree_gets_an_answer(method, tmp_path):
    chance = random.Random(0)
    for name in ("train", "test"):
        text = "".join(random_sentence(chance, chance.randrange(1, 12)) for _ in range(150))
        (tmp_path / f"{name}.conllu").write_text(text, "utf-8")
    book, _ = learned(None, tmp_path / "train.conllu", language="xx", method=method)
    meanings = [analysis.meaning for analysis in book.analyse(tmp_path / "test.conllu", "xx")]
    assert parse_penman(write_penman(meanings), "test") == meanings
    for target in ("en", "xx"):
        found = book.generate(tmp_path / "test.conllu", "xx", target, explain=True)
        found += book.generate(meanings, target=target)
        assert len(found) == 300 and all(0 <= answer.confidence <= 1 for answer in found)
