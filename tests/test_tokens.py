import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyfocl.model.tokens import detokenise, is_spaced, is_verbatim, key, keys, tokenise

AWKWARD = st.text("ab É1.,'\"-/()%s{}<>=&;$‿␣\\u\u00a0\t\n私は。😀\u0301", max_size=25)


@settings(max_examples=300, deadline=None)
@given(AWKWARD | st.text(max_size=20), st.booleans())
def test_joining_gives_the_text_back(text, spaced):
    tokens = tokenise(text, spaced=spaced)
    assert detokenise(tokens, spaced=spaced) == unicodedata.normalize("NFC", text).strip()
    assert not any(" " in token for token in tokens)


@pytest.mark.parametrize(
    "slot",
    [
        *("12", "1,5", "10:30", "%s", "%1$s", "%(name)s", "%-5.2f", "%1", "%PRODUCTNAME"),
        *("%name", "%file_name"),
        *("{0}", "{}", "{name:>3}", "{{ user }}", "${HOME}", "$(ARG1)", "$name$", "&amp;"),
        *("<b>", "</b>", "<br/>", '<a href="x y">', "https://example.org/a?b=1", "me@example.org"),
    ],
)
def test_a_number_placeholder_tag_or_address_is_one_verbatim_token(slot):
    tokens = tokenise(f"see {slot}, then")
    assert [is_verbatim(token) for token in tokens] == [False, True, False, False]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boston'dan", "boston 'dan"),
        ("l'homme qu'il voit", "l' homme qu' il voit"),
        ("it 's 50%off", "it 's 50 % off"),
        ("a < b and c > d", "a < b and c > d"),
        ("私はテニスが好きです。", "私 は テニス が 好き です 。"),
        ("会 い ま しょ う 。", "会 い ま しょ う 。"),
        ("ภาษาไทยง่าย", "ภาษา ไทย ง่าย"),
        ("A\u0308gg", "ägg"),
    ],
)
def test_words(text, expected):
    assert " ".join(keys(tokenise(text))) == expected


def test_tokenised_text_needs_no_marks():
    text = "今朝 は よ い 。"
    assert is_spaced([text])
    assert tokenise(text, spaced=True) == tuple(text.split())


def test_keys_agree_with_unicode_wherever_they_fold():
    for letter in map(chr, range(0x2000)):
        assert (
            key(letter) in (letter, letter.lower()[0]) or not letter.isalpha() or letter == "\u03a2"
        )
