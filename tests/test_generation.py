"""Order, inflection and function words, from a corpus small enough to show each cause."""

import pytest

from pyfocl import PyfoclError, Rulebook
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
    "third": "Number=Sing|Person=3|Tense=Past|VerbForm=Fin",
    "fin": "VerbForm=Fin",
    "ing": "Tense=Pres|VerbForm=Part",
    "i": "Number=Sing|Person=1|PronType=Prs",
    "you": "Person=2|PronType=Prs",
    "he": "Number=Sing|Person=3|PronType=Prs",
    "they": "Number=Plur|Person=3|PronType=Prs",
    "mine": "Number=Plur|Number[psor]=Sing|Person[psor]=1|Poss=Yes|PronType=Prs",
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


def translated(book, *words, source="xx", target="en"):
    return book.generate(parse_conllu(sentence(source, *words), "test"), target=target)[0]


def helped(subject, auxiliary, verb):
    return sentence("en", subject, f"{auxiliary} 3 aux", "{} 0 root {}".format(*verb))


WALKING, EATING = ("walking walk VERB ing", "walk"), ("eating eat VERB ing", "eat")
GO = ("go go VERB inf", "go")


@pytest.fixture(scope="module", params=["default", "eb-mmt"])
def noisy(request, tmp_path_factory):
    """A corpus with the faults that parsers make."""
    tom = TOM.format(3)
    sentences = [
        *corpus(),
        helped("I I PRON i 3 nsubj person agent", "was be AUX third", WALKING),
        helped("You you PRON you 3 nsubj person agent", "were be AUX past", WALKING),
        helped(tom, "was be AUX third", EATING),
        helped(tom, "being be AUX _", ("seeing see VERB ing", "see")),
        helped(tom, "can can AUX fin", GO) * 2,
        helped(tom, "can can AUX fin", ("kicked kick VERB past", "kick")),
        sentence(
            *("en", "Let let AUX _ 3 aux", "us us PRON _ 3 nsubj person agent"),
            "try try VERB inf 0 root try",
        ),
        sentence("en", TOM.format(2), "jumped jump VERB past 0 root jump", "! ! PUNCT _ 2 punct"),
        sentence("en", "Go go VERB inf 0 root go"),
        sentence(
            *("en", "Who who PRON int 2 nsubj person agent"),
            *("went go VERB past 0 root go", "? ? PUNCT _ 2 punct"),
        ),
        *(
            sentence("en", f"{subject} 2 nsubj {concept} agent", "went go VERB past 0 root go")
            for subject, concept in [("He he PRON he", "man")] * 3 + [("They they PRON they", "x")]
        ),
        *(
            sentence(
                *(code, TOM.format(2), "ate eat VERB past 0 root eat"),
                *(f"{word} {word} {kind}", "pies pie NOUN _ 2 obj pie object"),
            )
            for code, word, kind in [
                ("en", "10,000", "NUM _ 4 nummod"),
                ("en", "some", "DET _ 4 det"),
                ("en", "my", "PRON i 4 nmod:poss person"),
                ("xx", "2,5", "NUM _ 4 nummod"),
                ("xx", "hans", "PRON _ 4 nmod:poss man"),
                ("yy", "7", "NUM _ 4 nummod"),
            ]
        ),
    ]
    folder = tmp_path_factory.mktemp("noisy")
    book = small_book(folder, sentences, method=request.param, options={"delete": "off"})
    senses = [("3", "three", "en"), ("three", "three", "en"), ("tre", "three", "xx")]
    book.import_([dict(zip(("word", "category", "language"), s, strict=True)) for s in senses])
    return book


@pytest.mark.parametrize(
    ("verb", "more", "text"),
    [
        ("see", ":aspect progressive", "Tom was seeing"),
        ("try", ":aspect progressive", "Tom was trying"),
        ("jump", "", "Tom jumped"),
    ],
)
def test_one_odd_example_is_no_model(noisy, verb, more, text):
    noisy = noisy.copy()
    noisy.import_([{"form": "trying", "lemma": "try", "pos": "VERB", "features": FEATURES["ing"]}])
    assert say(noisy, verb, more).text == text


@pytest.mark.parametrize(
    ("graph", "text"),
    [
        ("kick :tense pres :modal can :agent (m / man :name Tom)", "Tom can kick"),
        ("eat :tense past :mood question :agent (p / person :pronoun int)", "Who ate?"),
        (
            "eat :tense past :aspect progressive"
            " :agent (p / person :pronoun prs :person 1 :number sing)",
            "I was eating",
        ),
        ("go :tense past :agent (p / man :pronoun prs :person 3 :number plur)", "They went"),
        ("eat :tense past :agent (m / man :name Tom) :object (n / 12)", "Tom ate 12"),
    ],
)
def test_grammar_from_a_noisy_corpus(noisy, graph, text):
    assert noisy.generate(parse_penman(f"(v / {graph})", "test"), target="en")[0].text == text


def test_a_quantifier_in_a_question_is_not_what_is_asked_for(noisy):
    answer = say(noisy, "eat", ":mood question :object (p / pear :quantifier some)")
    assert answer.text == "Did Tom eat some pear?"


def test_a_modal_does_not_lose_its_past_silently(noisy):
    assert say(noisy, "go", ":modal can").gaps == ["tense=past"]


def test_a_word_without_features_takes_its_usual_ones(noisy):
    words = TOM.format(3), "was be AUX _ 3 aux", "eating eat VERB _ 0 root eat"
    (found,) = noisy.analyse(parse_conllu(sentence("en", *words), "test"))
    assert dict(found.meaning.graph.attributes) == {"aspect": "progressive", "tense": "past"}


def test_an_infinitive_alone_is_a_command(noisy):
    assert translated(noisy, "gå gå VERB inf 0 root walk").text == "Walk"


def test_a_pronoun_without_a_person_is_not_guessed(noisy):
    words = "Du du PRON _ 2 nsubj person agent", "gick gå VERB past 0 root go"
    assert translated(noisy, *words).gaps == ["du"]


def eaten(book, *words, **direction):
    start = TOM.format(2), "ate eat VERB past 0 root eat", "pies pie NOUN _ 2 obj pie object"
    return translated(book, *start, *words, **direction)


def test_possessives(noisy):
    his = eaten(noisy, "his his PRON he 3 nmod:poss man", source="en", target="xx")
    assert ("hans", "PRON") in his.words
    for relation in ("det", "det:poss"):
        assert eaten(noisy, f"mina min DET mine 3 {relation}").text.startswith("Tom ate my pie")
    assert ("you", "uninflected") in doubts(eaten(noisy, "din din PRON you 3 nmod:poss person"))


@pytest.mark.parametrize(
    ("number", "direction", "written"),
    [
        ("2.000", "xx en", "2,000"),
        ("1.234,5", "xx en", "1,234.5"),
        ("2.5", "en xx", "2,5"),
        ("8.30", "xx en", "8.30"),
        ("1.2.2020", "xx en", "1.2.2020"),
        ("2:30", "xx yy", "2:30"),
        ("\uff13", "yy en", "\uff13"),
        ("3", "en xx", "3"),
        ("2,000", "en yy", "*2,000"),
        ("three", "en xx", "tre"),
        ("three", "en yy", "3"),
    ],
)
def test_numbers_keep_their_value(noisy, number, direction, written):
    source, target = direction.split()
    answer = eaten(noisy, f"{number} {number} NUM _ 3 nummod", source=source, target=target)
    assert f" {written} " in answer.marked


def test_no_part_of_a_number_is_dropped(noisy):
    assert "20 000" in eaten(noisy, "20 20 NUM _ 3 nummod", "000 000 NUM _ 4 flat").text


@pytest.mark.parametrize(
    ("verb", "particle", "listed"),
    [("gave give", "up", "give up"), ("gab geben", "auf", "aufgeben"), ("gab aufgeben", "auf", "")],
)
def test_a_particle_belongs_to_its_verb(book, verb, particle, listed):
    wiser = book.copy()
    senses = {verb.split()[1]: "give", listed or "aufgeben": "quit"}
    wiser.import_([{"word": word, "category": sense} for word, sense in senses.items()])
    words = f"{verb} VERB past 0 root", f"{particle} {particle} ADP _ 1 compound:prt"
    (found,) = wiser.analyse(parse_conllu(sentence("xx", *words), "test"))
    assert found.meaning.graph.name == "quit"


@pytest.mark.parametrize(
    "goal",
    [
        "analysis_concept_similarity(pear, C, S)",
        "analysis_word_similarity(pear, pie, S)",
        "generation_word_similarity(lexeme(pear, _, en), lexeme(pie, _, en), S)",
        "generation_concept_similarity(L, pear, pie, S)",
        "analysis_sentence_similarity(F, F, S)",
        "generation_sentence_similarity(a, b, S)",
        "generation_graph_similarity(en, G, G, S)",
        "generate_sentence(fi, concept(go, [], []), T)",
    ],
)
def test_an_open_or_wrong_argument_is_an_error_and_no_score(book, goal):
    with pytest.raises(PyfoclError, match=r"instantiated|Type error|does not exist"):
        list(book.query(goal))
