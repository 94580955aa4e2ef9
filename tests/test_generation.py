"""Order, inflection and function words, from a corpus small enough to show each cause."""

import pytest

from pyfocl import Rulebook
from pyfocl.formats.conllu import parse_conllu
from pyfocl.formats.penman import parse_penman

FEATURES = {
    "past": "Tense=Past|VerbForm=Fin",
    "inf": "VerbForm=Inf",
    "participle": "Tense=Past|VerbForm=Part",
    "sg": "Number=Sing",
    "a": "Definite=Ind|PronType=Art",
    "ind": "PronType=Ind",
    "int": "PronType=Int",
    "_": "_",
}
TOM = "Tom Tom PROPN _ {} nsubj man agent"
PAST = {"walk": "walked", "talk": "talked", "kick": "kicked", "look": "looked", "play": "played"}
PAST |= {"try": "tried", "eat": "ate", "go": "went", "see": "saw"}


def sentence(language, *words):
    """Each word is `form lemma pos features head relation [concept [role]]`."""
    lines = [f"# language = {language}"]
    for number, word in enumerate(words, 1):
        form, lemma, pos, features, head, relation, *tags = word.split()
        misc = "|".join(f"{n}={tag}" for n, tag in zip(("Concept", "Role"), tags, strict=False))
        cells = [number, form, lemma, pos, "_", FEATURES[features], head, relation, "_"]
        lines.append("\t".join(map(str, [*cells, misc or "_"])))
    return "\n".join(lines) + "\n\n"


def corpus():
    for lemma, form in PAST.items():
        yield sentence("en", TOM.format(2), f"{form} {lemma} VERB past 0 root {lemma}")
    for article, noun in [("a", "pear"), ("a", "pie"), ("an", "apple")]:
        verb, thing = "ate eat VERB past 0 root eat", f"{noun} {noun} NOUN sg 2 obj {noun} object"
        yield sentence("en", TOM.format(2), verb, f"{article} {article} DET a 4 det", thing)
    yield sentence(
        "en", "Someone someone PRON ind 2 nsubj person agent", "went go VERB past 0 root go"
    )
    yield sentence(
        *("en", "Did do AUX past 3 aux", TOM.format(3)),
        *("walk walk VERB inf 0 root walk", "? ? PUNCT _ 3 punct"),
    )
    yield sentence(
        *("en", "What what PRON int 4 obj thing object", "did do AUX past 4 aux", TOM.format(4)),
        *("see see VERB inf 0 root see", "? ? PUNCT _ 4 punct"),
    )
    yield asking("Can")
    yield sentence("xx", TOM.format(2), "gick gå VERB past 0 root go")


def asking(modal):
    return sentence(
        *("en", f"{modal} {modal.lower()} AUX _ 3 aux", TOM.format(3)),
        *("go go VERB inf 0 root go", "? ? PUNCT _ 3 punct"),
    )


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    path = tmp_path_factory.mktemp("generation") / "corpus.conllu"
    path.write_text("".join(corpus()), "utf-8")
    words = {"buy": "VERB", "pick": "VERB", "apricot": "NOUN", "plum": "NOUN"}
    rows = [{"word": w, "category": w, "pos": pos, "language": "en"} for w, pos in words.items()]
    book = Rulebook()
    book.learn(path, rows, method="eb-mmt")
    return book


def say(book, verb, more=""):
    graph = f"(v / {verb} :tense past :agent (m / man :name Tom) {more})"
    return book.generate(parse_penman(graph, "test"), target="en")[0]


def doubts(answer):
    return [(choice.answer, choice.basis) for choice in answer.choices if choice.kind == "form"]


def test_a_known_form_is_in_no_doubt(book):
    answer = say(book, "go")
    assert (answer.text, doubts(answer)) == ("Tom went", [])


def test_analogy_needs_lemmas_that_agree(book):
    regular, unclear = say(book, "pick"), say(book, "buy")
    assert (regular.text, doubts(regular)) == ("Tom picked", [("picked", "analogy")])
    assert (unclear.text, doubts(unclear)) == ("Tom buy", [("buy", "uninflected")])
    assert unclear.confidence < regular.confidence < say(book, "go").confidence


def test_a_table_of_forms_supplies_the_rest(book):
    wiser = book.copy()
    wiser.import_([{"form": "bought", "lemma": "buy", "pos": "VERB", "features": FEATURES["past"]}])
    assert say(wiser, "buy").text == "Tom bought"


@pytest.mark.parametrize("phrase", ["an apricot", "a plum"])
def test_the_article_suits_the_next_word_though_its_forms_are_two_lemmas(book, phrase):
    thing = f":object (t / {phrase.split()[1]} :definite ind)"
    assert say(book, "eat", thing).text == f"Tom ate {phrase}"


@pytest.mark.parametrize(
    ("more", "text"),
    [
        (":object (p / pear :definite ind)", "Did Tom eat a pear?"),
        (":object (t / thing :pronoun int)", "What did Tom eat?"),
    ],
)
def test_question_order(book, more, text):
    assert say(book, "eat", f":mood question {more}").text == text


def test_an_indefinite_pronoun_is_translated_or_a_gap_and_never_guessed(book):
    words = "Ingen ingen PRON ind 2 nsubj person agent", "gick gå VERB past 0 root go"
    given = parse_conllu(sentence("xx", *words), "test")
    assert book.generate(given, target="en")[0].gaps == ["ingen"]
    wiser = book.copy()
    wiser.import_(dictionary=[{"xx": "ingen", "en": "nobody"}])
    assert wiser.generate(given, target="en")[0].text == "Nobody went"


def test_a_modal_seen_only_in_questions_is_kept(book):
    (found,) = book.analyse(parse_conllu(asking("Can"), "test"))
    assert ("modal", "can") in found.meaning.graph.attributes


def small_book(tmp_path, sentences, words=(), **settings):
    (tmp_path / "corpus.conllu").write_text("".join(sentences), "utf-8")
    rows = [{"word": w, "category": w, "pos": "VERB", "language": "en"} for w in words]
    book = Rulebook()
    book.learn(tmp_path / "corpus.conllu", *([rows] if rows else []), **settings)
    return book


def past(lemma, form, features="past"):
    return sentence("en", TOM.format(2), f"{form} {lemma} VERB {features} 0 root {lemma}")


def test_one_exception_in_four_forbids_an_analogy(tmp_path):
    forms = {"blink": "blinked", "wink": "winked", "link": "linked", "drink": "drank"}
    book = small_book(tmp_path, map(past, forms, forms.values()), ["sink"], method="eb-mmt")
    assert doubts(say(book, "sink")) == [("sink", "uninflected")]


def test_a_verb_with_an_irregular_form_gets_no_regular_one(tmp_path):
    stems = [f"{a}{b}ck" for a in "bcdfghjklm" for b in "aeiou"] + ["pick", "tick"]
    regular = [past(stem, f"{stem}ed") + past(stem, f"{stem}en", "participle") for stem in stems]
    odd = past("stick", "stuck", "participle")
    book = small_book(tmp_path, [*regular, odd], ["click"])
    assert (say(book, "click").text, say(book, "stick").text) == ("Tom clicked", "Tom stick")


def placed(language, verb, marker, noun):
    return sentence(
        *(language, TOM.format(2), f"{verb} {verb} VERB past 0 root {verb}"),
        *(f"{marker} {marker} ADP _ 4 case", f"{noun} {noun} NOUN sg 2 obl {noun} place"),
    )


def test_adpositions_match_through_what_they_are_used_for(tmp_path):
    uses = [("sit", "on", "auf", "bench"), ("hide", "under", "unter", "bed")]
    uses += [("stand", "on", "auf", "roof"), ("lie", "under", "unter", "tree")]
    both = [placed(*row) for v, en, de, n in uses for row in [("en", v, en, n), ("de", v, de, n)]]
    book = small_book(tmp_path, [*both, past("wait", "wait"), placed("en", "go", "to", "box")])
    given = parse_conllu(
        placed("de", "wait", "auf", "box") + placed("de", "wait", "unter", "box"), ""
    )
    found = book.generate(given, target="en")
    assert [answer.tokens[2] for answer in found] == ["on", "under"]


def test_a_form_left_as_a_lemma_is_mended(tmp_path):
    verbs = [past(lemma, lemma) for lemma in ("lachen", "singen", "warten")]
    book = small_book(tmp_path, verbs, ["umarmen"])
    (found,) = book.analyse(parse_conllu(past("umarmt", "umarmt"), "test"), retag=True)
    assert (found.choices[0].answer, found.choices[0].basis) == ("umarmen", "stem")


def test_a_large_corpus_loses_nothing_rare(tmp_path):
    """The first sentence is in no even sample of the language or of the verb."""
    rare = [placed("en", "walk", "amid", "snow").replace("walk\twalk", "walked\twalk")]
    usual = [past("walk", "walk", "inf")] * 11_000
    book = small_book(tmp_path, rare + usual, method="eb-mmt", options={"delete": "off"})
    (found,) = book.analyse(parse_conllu(rare[0], "test"), retag=True)
    assert found.sentence.words[3].role == "place"
    assert book.generate([found.meaning], target="en")[0].text == "Tom walked amid snow"


def test_the_export_leaves_out_languages_without_examples(book, tmp_path):
    wider = book.copy()
    forms = [{"form": "kissat", "lemma": "kissa", "pos": "NOUN", "features": "Number=Plur"}]
    wider.import_(forms, dictionary=[{"fi": "kissa", "sv": "katt"}], language="fi")
    wider.import_(dictionary=[{"fi": "koira", "en": "dog"}])
    wider.export("prolog", tmp_path / "rules.pl")
    text = (tmp_path / "rules.pl").read_text("utf-8")
    assert "koira" in text and "kissa" not in text
