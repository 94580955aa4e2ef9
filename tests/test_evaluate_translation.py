import pytest

from pyfocl import InputError, Rulebook
from pyfocl.evaluate import evaluate
from pyfocl.evaluate.translation import precision_curve
from pyfocl.evaluate.verdicts import FAULTY, INFLECTION, ONE_UNKNOWN, RIGHT, Judge, Judged
from pyfocl.model.knowledge import Form, Knowledge
from pyfocl.model.tokens import tokenise
from pyfocl.model.translation import Translation

FORMS = [
    Form("sydän", "sydän"),
    Form("sydämen", "sydän"),
    Form("kukka", "kukka"),
    Form("kukko", "kukko"),
]


@pytest.mark.parametrize(
    ("given", "gaps", "reference", "verdict"),
    [
        ("Punainen hame.", (), "Punainen hame.", RIGHT),
        ("sydän muotoinen", (), "sydämen muotoinen", INFLECTION),
        ("punainen hame", (), "punainen hameen", INFLECTION),
        ("Boston'dan uçuş", (), "Boston'a uçuş", INFLECTION),
        ("kukka", (), "kukko", FAULTY),
        ("koko 1000", (), "koko 1001", FAULTY),
        ("punainen kjol.", (1,), "punainen hame.", ONE_UNKNOWN),
        ("punainen kjol", (1,), "punainen", FAULTY),
        ("punainen kjol", (1,), "sininen hame", FAULTY),
        ("röd kjol", (0, 1), "punainen hame", FAULTY),
    ],
)
def test_verdicts(given, gaps, reference, verdict):
    translation = Translation((), tokenise(given), 0.5, gaps)
    assert Judge(Knowledge(word_form=FORMS), "fi").verdict(translation, reference) == verdict


def test_sentences_of_equal_confidence_share_a_point():
    outcomes = [(0.9, RIGHT), (0.5, RIGHT), (0.5, FAULTY), (0.1, FAULTY)]
    curve = precision_curve([Judged("", "", Translation((), (), c), v, False) for c, v in outcomes])
    assert [(p["coverage"], round(p["precision"])) for p in curve] == [
        (25, 100),
        (75, 67),
        (100, 50),
    ]


@pytest.fixture
def book(tmp_path):
    (tmp_path / "rules.ale").write_text("[size [sv storlek (A){number}] [fi koko (A)]]", "utf-8")
    book = Rulebook()
    book.import_(tmp_path / "rules.ale")
    return book


ROWS = [
    {"sv": "storlek 38", "fi": "koko 38"},
    {"sv": "storlek 40 <b>kjol", "fi": "koko 40 <b>hame"},
]


def test_figures_and_page(book):
    report = evaluate(book, ROWS, plots=True)
    figures = report.figures
    assert (figures["exact"], figures["coverage"], figures["seen"]) == (50, 50, None)
    assert figures["classes"] == {RIGHT: 1, INFLECTION: 0, ONE_UNKNOWN: 1, FAULTY: 0}
    assert figures["thresholds"]["95"]["coverage"] == 50
    assert "<svg" in report.html() and "<b>" not in report.html()


def test_the_direction_can_be_named(book):
    assert evaluate(book, ROWS, source="fi").title.startswith("fi to sv")
    with pytest.raises(InputError, match="does not translate"):
        evaluate(book, [{"en": "a", "de": "b"}])


def test_the_learned_direction_is_the_default(book):
    book.learn(ROWS, method="webtran")
    assert evaluate(book, folds=2).title.startswith("sv to fi")
    assert evaluate(book, [{"fi": "koko 1", "sv": "storlek 1"}]).title.startswith("sv to fi")


def test_a_direction_or_online_picks_the_pairs_beside_selection_examples(verb_book):
    pairs = [{"en": f"{word} hat", "fi": f"{word} hattu"} for word in ("red", "old", "new", "big")]
    verb_book.learn(pairs, method="ga-ilmt")
    assert evaluate(verb_book, folds=2, source="en").figures["sentences"] == 4
    assert evaluate(verb_book, online=True).figures["sentences"] == 4
    assert "heads" in evaluate(verb_book, folds=2).figures


@pytest.mark.parametrize("asked", [{"method": "focl"}, {"options": {"p": 1}}, {"folds": 0}])
def test_settings_that_cannot_apply_are_refused(verb_book, asked):
    with pytest.raises(InputError, match=r"do not apply|at least 2"):
        evaluate(verb_book, "test.tsv", **asked)


def test_a_regional_test_file_scores_the_language():
    book = Rulebook()
    book.learn([{"en": "red hat", "fi": "punainen hattu"}], method="ga-ilmt")
    assert evaluate(book, [{"fi_FI": "punainen hattu", "en-GB": "red hat"}]).figures["exact"] == 100
