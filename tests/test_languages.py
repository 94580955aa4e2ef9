from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.languages import choose_direction

KNOWN = [("en", "fi"), ("en-gb", "de"), ("en", "pt-br"), ("en", "pt-pt"), ("en", "zh")]


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (("EN_us", "fin"), ("en", "fi")),
        (("en-AU", "fi"), ("en", "fi")),
        (("en", "de"), ("en-gb", "de")),
        (("en_GB", None), ("en-gb", "de")),
        ((None, "pt_BR"), ("en", "pt-br")),
    ],
)
def test_the_nearest_direction_is_chosen(wanted, chosen):
    assert choose_direction(KNOWN, wanted, "book") == chosen


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (("en", "pt"), "name the direction\n.*: --from en --to pt-br, --from en --to pt-pt.$"),
        (("en", "zh-TW"), "nothing translates from en to zh-TW"),
    ],
)
def test_no_direction_is_guessed(wanted, message):
    with pytest.raises(InputError, match=message):
        choose_direction(KNOWN, wanted, "book")


def test_every_spelling_joins_one_direction(tmp_path):
    rule = Path(tmp_path, "a.ale")
    rule.write_text("[a from=SV-se [sv_SE en (A){garment}] [fin (A)]]")
    book = Rulebook()
    book.learn([{"sv_SE": "kjol", "FI-fi": "hame"}], method="ga-ilmt")
    book.learn([{"sv": "väst", "fi": "liivi"}], source="swe", method="ga-ilmt")
    senses = [{"word": "hatt", "category": "garment", "language": "sv-SE"}]
    book.import_(rule, senses, dictionary=[{"swe": "hatt", "fi_FI": "hattu"}])
    book.correct("sko", "kenkä", "sv_SE", "fi_FI")
    assert book.directions() == [("fi", "sv"), ("sv", "fi")]
    found = book.translate(["kjol", "väst", "en hatt", "sko"], "sv-SE", "FI")
    assert [translation.text for translation in found] == ["hame", "liivi", "hattu", "kenkä"]


def test_a_learned_direction_has_the_short_codes():
    book = Rulebook()
    book.learn([{"pt_BR": "saia", "en-US": "skirt"}], method="ga-ilmt")
    assert book.query("translate('pt-br', en, [saia], T)") == [{"T": ["skirt"]}]


def test_a_correction_for_a_variant_does_not_hide_the_rest():
    book = Rulebook()
    book.correct("skirt", "hame", "en", "fi")
    assert "en-gb to fi is stored as en to fi" in str(book.correct("vest", "liivi", "en-GB", "fi"))
    assert [t.text for t in book.translate(["skirt", "vest"], "en-GB", "fi")] == ["hame", "liivi"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"en": "a", "en_US": "b", "fi": "c"}, "en and en_us name the same language"),
        ({"word": "a", "category": "b", "language": "Swedish"}, "rows:1: Swedish is not a lang"),
    ],
)
def test_unclear_languages_are_refused(row, message):
    with pytest.raises(InputError, match=message):
        Rulebook().learn([row])
