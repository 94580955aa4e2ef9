import pytest

from pyfocl import Rulebook

NOUNS = {
    **{"text": "teksti", "bild": "kuva", "tabell": "taulukko", "kolumn": "sarake"},
    **{"fält": "kenttä", "färg": "väri", "namn": "nimi", "format": "muoto", "bredd": "leveys"},
}
DEFINITE = ["text", "bild", "tabell", "kolumn"]
COMPOUNDS = [("text", "färg"), ("bild", "format"), ("tabell", "namn"), ("kolumn", "bredd")]
NAMES = ["Anna", "Oslo", "Berit"]


def pairs():
    words = NOUNS | {word + "en": NOUNS[word] for word in DEFINITE}
    words |= {left + right: NOUNS[left] + NOUNS[right] for left, right in COMPOUNDS}
    verbs = {"Visa": "Näytä", "Dölj": "Piilota"}
    rows = [(f"{v} {w}", f"{verbs[v]} {words[w]}") for v in verbs for w in words]
    return [{"sv": sv, "fi": fi} for sv, fi in rows + [(f"Visa {n}", f"Näytä {n}") for n in NAMES]]


@pytest.fixture(scope="module")
def book():
    book = Rulebook()
    book.learn(pairs(), options={"held_out": 0})
    return book


@pytest.mark.parametrize(
    ("source", "target", "known"),
    [
        ("Visa färgen", "Näytä väri", "färg"),
        ("Dölj fältnamn", "Piilota kenttänimi", "fält + namn"),
        ("Visa bildbredden", "Näytä kuvaleveys", "bild + bredd"),
        ("Textformat", "Tekstimuoto", "text + format"),
    ],
)
def test_an_unknown_word_is_guessed_doubted_and_reported(book, source, target, known):
    found = book.translate(source, explain=True)
    assert (found.text, found.gaps) == (target, [])
    assert [step.name for step in found.walk() if step.kind == "guess"] == [known]
    assert found.confidence <= 0.25
    assert [item.text for item in book.check(source)] == [source.split()[-1].lower()]


@pytest.mark.parametrize("word", ["Färgen", "FÄLTNAMN", "färgade", "fältzon"])
def test_names_and_words_with_unknown_parts_are_left(book, word):
    assert book.translate(f"Visa {word}").gaps == [word]


def test_the_dictionary_comes_before_a_guess():
    book = Rulebook()
    book.learn(pairs(), dictionary=[{"sv": "fältnamn", "fi": "tunnus"}], options={"held_out": 0})
    assert book.translate("Visa fältnamn", "sv").text == "Näytä tunnus"


def test_guesses_can_be_turned_off():
    book = Rulebook()
    book.learn(pairs(), options={"held_out": 0, "guesses": False})
    assert book.translate("Visa färgen").gaps == ["färgen"]


def test_a_guess_follows_the_users_rule_for_the_known_word(book):
    copy = book.copy()
    with copy.editing() as draft:
        draft.write("mine.pl", "transfer(mine, [sv-[färg], fi-[sävy]], [from(sv)]).\n")
    assert copy.translate("Visa färgen").text == "Näytä sävy"


def test_a_guess_does_not_break_a_term():
    book = Rulebook()
    book.learn(pairs(), dictionary=[{"sv": "färg", "fi": "sävy"}], options={"held_out": 0})
    assert book.translate("Visa färgen", "sv").gaps == ["färgen"]
