import json
import subprocess
import sys
from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.evaluate import evaluate
from pyfocl.formats.ale_writer import pattern_text
from pyfocl.learn.transfer.webtran.examples import Example
from pyfocl.learn.transfer.webtran.split import frames, parts
from pyfocl.learn.transfer.webtran.templates import template
from pyfocl.learn.transfer.webtran.terms import Terms
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.knowledge import Form, Knowledge, Link, Sense
from pyfocl.rulebook.aligning import align

EXAMPLES = Path(__file__).parent.parent / "examples"
CLOTHES, YEARS = EXAMPLES / "clothes-sv-fi", EXAMPLES / "two-catalogues-sv-fi"
DOCUMENTS = YEARS / "last-year.sv.txt", YEARS / "last-year.fi.txt"
KNOWLEDGE = {
    "hierarchy": CLOTHES / "hierarchy.tsv",
    "lexicon": [CLOTHES / "senses.tsv", CLOTHES / "forms.tsv"],
    "dictionary": CLOTHES / "dictionary.tsv",
}


def pyfocl(*words):
    command = [sys.executable, "-m", "pyfocl", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def learned(rows, book=None, **options):
    book = book or Rulebook()
    summary = book.learn(rows, method="webtran", **options)
    return book, str(summary)


def sources(book):
    return {pattern_text(each.rule.pattern("sv")) for each in book.transfer_rules() if each.learned}


@pytest.fixture(scope="module")
def pairs():
    beads = align(*DOCUMENTS, source="sv", target="fi", abbreviations=["Stl."])
    return [{"sv": b.source_text, "fi": b.target_text} for b in beads if b.is_sure()]


@pytest.fixture(scope="module")
def book(pairs):
    return learned(pairs, **KNOWLEDGE)[0]


def test_the_command_sets_the_untranslated_sentence_aside(tmp_path):
    options = "--from", "sv", "--to", "fi", "--abbreviation", "Stl."
    done = pyfocl("align", *DOCUMENTS, *options, "-o", tmp_path / "pairs.tsv")
    assert done.stderr.startswith("180 sentence pairs; 0 doubtful pairs and 1 untranslated")
    assert "lagret" in (tmp_path / "pairs.doubtful.tsv").read_text("utf-8")
    assert "from 180 pairs" in learned(tmp_path / "pairs.tsv")[1]


def test_the_command_overwrites_no_document(tmp_path):
    (text := tmp_path / "a.txt").write_text("Kjol.")
    done = pyfocl("align", text, DOCUMENTS[1], "--from", "sv", "--to", "fi", "-o", text)
    assert (done.returncode, text.read_text()) == (1, "Kjol.")


def test_documents_come_in_pairs():
    with pytest.raises(InputError, match="in pairs"):
        align(["a"], source="sv", target="fi")


def test_reordered_parts_are_matched_by_their_words():
    source, target = ["flights", "from", "oslo", "to", "rome"], ["roomaan", "oslosta", "lennot"]
    example = Example(tuple(source), tuple(target), ((0, 2), (2, 1), (4, 0)), ())
    found = parts(example, {"from", "to"})
    rules = {tuple(map(pattern_text, template(part)[:2])) for part in [*found, *frames(found)]}
    assert {("from oslo", "oslosta"), ("to rome", "roomaan")} <= rules
    assert ("flights from oslo @0", "@0 oslosta lennot") in rules


def test_the_tree_of_figure_3():
    form = Form("mjuk", "mjuk", "ADJ", ("Gender=Utr", "Number=Sing"))
    knowledge = Knowledge([Link("property", "thing")], [Sense("mjuk", "property")], [form])
    assert list(Words(knowledge, "sv").tree(("mjuk",))) == [
        ("property", "ADJ", "Number=Sing", "Gender=Utr"),
        ("property", "ADJ", "Number=Sing"),
        ("property", "ADJ"),
        ("property",),
        ("thing",),
        ("ADJ",),
        (),
    ]


def test_figure_1_is_learned_with_its_inflection(book):
    assert book.translate("Väska i form av ett äpple.", "sv").text == "Omenan muotoinen laukku."
    assert book.translate("Pris för strumpa: 9,90 €.", "sv").text == "Sukan hinta: 9,90 €."


def test_next_years_catalogue(book):
    figures = evaluate(book, YEARS / "this-year.tsv").figures
    assert figures["seen"]["exact"] == 100
    assert figures["unseen"]["exact"] > 85


def test_generalising_shrinks_the_rule_base(pairs, book):
    surface, _ = learned(pairs, options={"generalise": False}, **KNOWLEDGE)
    assert len(sources(book)) < 0.6 * len(sources(surface))
    unreachable, _ = learned(pairs, options={"word_threshold": 1000}, **KNOWLEDGE)
    assert not any("{material" in pattern for pattern in sources(unreachable))


def test_classes_are_clustered_without_a_lexicon(pairs):
    book, summary = learned(pairs)
    assert "clustered" in summary
    assert any("{like_" in pattern for pattern in sources(book))
    assert evaluate(book, YEARS / "this-year.tsv").figures["unseen"]["exact"] > 85
    assert "clustered" not in learned(pairs, cluster=False)[1]


THINGS = {"kjol": "hame", "väska": "laukku", "mössa": "pipo", "jacka": "takki", "tröja": "neule"}


def idiom_book(idiom, **options):
    rows = [{"sv": sv, "fi": fi} for sv, fi in THINGS.items()]
    rows += [{"sv": f"ny {sv}", "fi": f"uusi {THINGS[sv]}"} for sv in list(THINGS)[:3]]
    rows += [{"sv": "ny jacka", "fi": "uutuus takki" if idiom else "uusi takki"}]
    senses = [{"word": word, "category": "product"} for word in THINGS]
    return learned(rows, lexicon=senses, options=options)[0]


def test_a_step_that_breaks_a_pair_is_refused():
    general = "ny (A){product}"
    assert general in sources(idiom_book(idiom=False))
    assert general not in sources(idiom_book(idiom=True))
    assert general in sources(idiom_book(idiom=True, tolerance=1))


def test_learning_concentrates_on_what_the_users_rules_leave(pairs):
    book = Rulebook()
    book.import_(
        CLOTHES / "rules.ale",
        KNOWLEDGE["hierarchy"],
        *KNOWLEDGE["lexicon"],
        dictionary=KNOWLEDGE["dictionary"],
    )
    book, summary = learned(pairs, book)
    assert "your own rules already translate" in summary
    assert any("stl" in pattern for pattern in sources(book))
    assert not any("maskintvätt" in pattern for pattern in sources(book))


def test_split_words_can_be_set(pairs):
    options = {"generalise": False}
    assert "av bomull ." in sources(learned(pairs, options=options | {"split.sv": "av"})[0])
    assert "av bomull ." not in sources(learned(pairs, options=options | {"split.sv": "med"})[0])


@pytest.mark.parametrize("row", [("a", "b"), ("1", "1"), ("!", "?"), ("a " * 300, "b " * 300)])
def test_one_odd_pair_is_still_learned(row):
    book, _ = learned([dict(zip(("sv", "fi"), row, strict=True))])
    assert book.translate(row[0].strip()).text.lower() == row[1].strip()


def test_cross_validation(pairs):
    figures = evaluate(learned(pairs)[0], folds=2).figures
    assert figures["sentences"] == len(pairs)
    assert 50 < figures["unseen"]["exact"] < figures["seen"]["exact"]


def test_new_words_get_classes_with_evidence(book):
    found = {each.id: each for each in book.classify(YEARS / "new-words.sv.txt")}
    assert {"sv:sammet=material", "sv:brunt=colour", "sv:kappa=product"} <= set(found)
    assert "Kjol av sammet" in found["sv:sammet=material"].evidence[0].text


def test_hidden_classes_are_found_again(pairs):
    rows = [
        line.split("\t") for line in (CLOTHES / "senses.tsv").read_text("utf-8").splitlines()[1:]
    ]
    hidden = {word: category for _, word, category in rows[::4]}
    senses = [{"word": w, "category": c, "language": "sv"} for _, w, c in rows if w not in hidden]
    book, _ = learned(pairs, **KNOWLEDGE | {"lexicon": [senses, CLOTHES / "forms.tsv"]})
    knowledge = book.contents().knowledge
    words, whole = Words(knowledge, "sv"), [Sense(*each) for each in hidden.items()]
    truth = Words(knowledge + Knowledge(sense=whole), "sv")
    found = [each for each in book.classify() if each.category in words.categories]
    right = [truth.meets((each.word,), (each.category,)) for each in found]
    assert len(right) >= 8
    assert sum(right) > 2 / 3 * len(right)


def test_a_class_comes_from_the_aligned_language():
    rows = [{"sv": f"{n} {sv}", "fi": f"{n} {fi}"} for sv, fi in THINGS.items() for n in (1, 2)]
    book, _ = learned(
        rows, lexicon=[{"word": "hame", "category": "garment", "language": "fi"}], cluster=False
    )
    (found,) = book.classify()
    assert (found.id, found.evidence[0].text) == ("sv:kjol=garment", "fi: hame")


def test_decisions_from_the_command_line_survive_relearning(pairs, tmp_path):
    book, _ = learned(pairs, Rulebook(tmp_path / "book"), **KNOWLEDGE)
    decisions = "--accept", "sv:sammet=material", "--reject", "sv:brunt=colour"
    assert pyfocl("classify", book.path, *decisions).returncode == 0
    book.learn()
    listed = pyfocl("classify", book.path, YEARS / "new-words.sv.txt", "--json").stdout
    ids = {json.loads(line)["id"] for line in listed.splitlines()}
    assert "sv:kappa=product" in ids
    assert not ids & {"sv:sammet=material", "sv:brunt=colour"}
    assert Sense("sammet", "material", "any", "sv") in book.contents().knowledge.sense
    book.reject_class("sv:Sammet=material")
    assert all(sense.word != "sammet" for sense in book.contents().knowledge.sense)
    with pytest.raises(InputError, match="no class"):
        book.accept_class("sv:sammet=materail")


def test_hyphens_may_come_and_go():
    rows = [
        {"sv": "en t-shirt i lin", "fi": "pellavapaita"},
        {"sv": "en vit t shirt", "fi": "valkopaita"},
    ]
    book, _ = learned(rows, options={"min_match": 0})
    found = book.translate(["en t shirt i lin", "en vit t-shirt"])
    assert [each.text for each in found] == ["pellavapaita", "valkopaita"]


def test_commas_may_come_and_go():
    rows = [
        {"sv": "lätt, mjuk, varm jacka", "fi": "untuvatakki"},
        {"sv": "lätt mjuk mössa", "fi": "villapipo"},
    ]
    book, _ = learned(rows, options={"min_match": 0})
    found = book.translate(["lätt, mjuk varm jacka", "lätt, mjuk mössa"])
    assert [each.text for each in found] == ["untuvatakki", "villapipo"]


def test_words_that_become_one_are_a_term_even_if_one_splits():
    links = (0, 0), (1, 1), (2, 1), (3, 2)
    pair = Example(("motif", "created", "by", "anna"), ("Motiv", "von", "Anna"), links, ())
    terms = Terms([pair], {"by"}, Words(Knowledge(), "en"), Words(Knowledge(), "de"), {})
    assert terms.usual["created", "by"] == ("von",)


def test_a_unit_changes_only_with_its_number():
    degrees = [(104, 40), (140, 60), (158, 70), (194, 90), (212, 100)]
    book, _ = learned([{"en": f"Wash at {f}°F.", "de": f"Waschen bei {c}°C."} for f, c in degrees])
    assert book.translate("Wash at 140°F", "en", "de").text == "Waschen bei 60°C"
    assert "C" not in book.translate("Wash at 86°F.", "en", "de").text
