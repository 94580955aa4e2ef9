import gzip
import string

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.model.knowledge import Form, Link, Sense
from pyfocl.rulebook.corpora import extract, word_forms

LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="x" label="x" language="{}" email="x" license="x" version="1">
{}</Lexicon></LexicalResource>"""
ENTRY = """<LexicalEntry id="{0}"><Lemma writtenForm="{0}" partOfSpeech="n"/>
<Sense id="{0}-1" synset="{1}"/></LexicalEntry>"""


def knowledge(*files, **options):
    book = Rulebook()
    book.import_(*files, **options)
    return book.contents().knowledge


def conllu(*sentences):
    """Each sentence is a subject, a verb and an object."""
    shapes = [("PRON", 2, "nsubj"), ("VERB", 0, "root"), ("NOUN", 2, "obj")]
    return "".join(
        "".join(
            f"{n}\t{word}\t{word}\t{pos}\t_\t_\t{head}\t{relation}\t_\t_\n"
            for n, (word, (pos, head, relation)) in enumerate(
                zip(s.split(), shapes, strict=True), 1
            )
        )
        + "\n"
        for s in sentences
    )


def test_princetons_files_with_a_cycle(write):
    write("wn/data.noun", """  1 licence text
01 03 n 01 animal 0 001 @ 02 n 0000 | a gloss
02 05 n 02 dog 0 Canis_familiaris 0 001 @ 01 n 0000 | a gloss
03 05 n 01 dog 1 001 @i 02 n 0000 | a gloss
""")  # fmt: skip
    index = "animal n 1 0 1 0 01\ncanis_familiaris n 1 1 @ 1 0 02\ndog n 2 1 @ 2 0 03 02\n"
    write("wn/index.noun", index)
    found = knowledge("wn")
    assert [s.category for s in found.sense if s.word == "dog"] == ["dog.n.01", "dog.n.02"]
    assert Sense("Canis familiaris", "dog.n.02", "NOUN", "en") in found.sense
    assert Link("dog.n.01", "dog.n.02") in found.is_a
    assert len(found.is_a) == 2


def test_a_wordnet_without_a_hierarchy_borrows_anothers(write):
    english = ENTRY.format("dog", "s1") + ENTRY.format("animal", "s2")
    english += '<Synset id="s1" ili="i1"><SynsetRelation relType="hypernym" target="s2"/></Synset>'
    english += '<Synset id="s2" ili="i2"/>'
    swedish = ENTRY.format("hund", "t1") + '<Synset id="t1" ili="i1"/>'
    rule = "selects(mata, F, feed) :- role(F, object, O), one_isa(O, ['animal.n.01'])."
    book = Rulebook()
    book.import_(
        write("en.xml.gz", gzip.compress(LMF.format("en", english).encode())),
        write("sv.xml", LMF.format("sv", swedish)),
        write("rule.pl", rule),
    )
    rows = [{"head": "mata", "object": word} for word in ("hund", "dog", "sten")]
    assert book.select(rows) == ["feed", "feed", None]


def test_other_xml_is_no_wordnet(write):
    with pytest.raises(InputError, match="not WN-LMF"):
        knowledge(write("x.xml", "<a/>"))


def test_a_treebank_gives_forms_and_senses(write):
    line = "1\tKjolar\tkjol\tNOUN\t_\tNumber=Plur\t0\troot\t_\tConcept=skirt\n"
    found = knowledge(write("x.conllu", line), language="sv")
    assert found.word_form == [Form("kjolar", "kjol", "NOUN", ("Number=Plur",), "sv")]
    assert found.sense == [Sense("kjol", "skirt", "NOUN", "sv")]


def test_freedict_gives_translations_without_definitions(write):
    articles = [
        "ange /anje/ <v>\n1. ilmoittaa\n1. berätta\n2. ilmiantaa (joku)\n",
        "kjol <n, ut>\nhame, helma\nett plagg\n",
    ]
    digits, sizes = string.ascii_uppercase + string.ascii_lowercase + string.digits, []
    for article in articles:
        size = len(article.encode())
        sizes.append(digits[size // 64] + digits[size % 64])
    write("freedict-swe-fin.index", f"ange\tA\t{sizes[0]}\nkjol\t{sizes[0]}\t{sizes[1]}\n")
    file = write("freedict-swe-fin.dict.dz", gzip.compress("".join(articles).encode()))
    book = Rulebook()
    book.import_(dictionary=file)
    entries = [" ".join(entry) for entry in book.contents().knowledge.dictionary]
    assert entries == [
        "ange sv ilmoittaa fi",
        "ange sv ilmiantaa fi",
        "kjol sv hame fi",
        "kjol sv helma fi",
    ]
    book.learn([{"sv": "kjol", "fi": "minihame"}, {"sv": "ange", "fi": "kertoa"}])
    assert book.translate("ange", "sv", "fi").text == "kertoa"


def test_an_apertium_analyser_gives_forms(write, engine, pyfocl):
    tags = "".join(f'<s n="{tag}"/>' for tag in ("n", "ut", "pl"))
    definitions = tags.replace("<s ", "<sdef ")
    write("x.dix", f"""<dictionary><alphabet>abcdefghijklmnopqrstuvwxyzK</alphabet>
        <sdefs>{definitions}</sdefs><section id="main" type="standard">
        <e><p><l>kjolar</l><r>kjol{tags}</r></p></e></section></dictionary>""")  # fmt: skip
    engine("lt-comp", "lr", "x.dix", "x.bin")
    text = write("x.txt", "Kjolar [ ^ \\ hatt")
    assert "hatt" in pyfocl("forms", "x.bin", text, "--language", "sv", "-o", "forms.tsv").stderr
    expected = Form("kjolar", "kjol", "NOUN", ("Gender=Com", "Number=Plur"), "sv")
    assert knowledge("forms.tsv").word_form == [expected]
    with pytest.raises(InputError, match="not a transducer"):
        word_forms("x.dix", ["kjolar"], "sv")


def test_examples_come_from_words_with_several_translations(write):
    objects = [("Anna", "kennen"), ("Bo", "kennen"), ("that", "wissen"), ("it", "wissen")]
    subjects = [("I", "ich"), ("we", "wir"), ("they", "sie")]
    pairs = [(f"{a} know {o}", f"{b} {verb} {o}") for a, b in subjects for o, verb in objects]
    pairs += [(f"{a} see {o}", f"{b} sehen {o}") for a, b in subjects for o, _ in objects]
    english, german = (conllu(*side) for side in zip(*pairs, strict=True))
    rows = extract(write("en.conllu", english), write("de.conllu", german))
    assert rows[0] == {"head": "know", "nsubj": "I", "obj": "Anna", "target": "kennen"}
    assert [row["target"] for row in rows] == [verb for _, verb in objects] * 3
    with pytest.raises(InputError, match=r"24 sentences, but de\.conllu has 1"):
        extract("en.conllu", write("de.conllu", conllu("a b c")))
