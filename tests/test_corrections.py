import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyfocl import InputError, Rulebook
from pyfocl.cli import cli
from pyfocl.evaluate import evaluate
from pyfocl.rulebook.transfer_topic import TRANSFER

PRIMER = Path(__file__).parents[1] / "examples" / "primer-en-ja"
SENTENCES = [line.split("\t")[0] for line in (PRIMER / "test.tsv").read_text().splitlines()[1:]]


@pytest.fixture(scope="module", params=["default", *TRANSFER.methods])
def learned(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("learned")
    Rulebook(folder).learn(PRIMER / "train.tsv", method=request.param)
    return folder


@pytest.fixture
def book(learned, tmp_path):
    return Rulebook(shutil.copytree(learned, tmp_path / "book"))


def texts(book, *sentences):
    return [translation.text for translation in book.translate(sentences)]


def correct(*arguments, typed=None):
    return CliRunner().invoke(cli, ["correct", *map(str, arguments)], input=typed)


def test_a_correction_wins_now_on_reopening_and_after_relearning(book):
    book.correct("He likes tea.", "Kare wa koucha ga daisuki desu.")
    assert texts(book, "He likes tea.") == ["Kare wa koucha ga daisuki desu."]
    assert texts(Rulebook(book.path), "He likes tea.") == ["Kare wa koucha ga daisuki desu."]
    summary = book.learn()
    assert "edited" not in str(summary)
    assert texts(book, "He likes tea.") == ["Kare wa koucha ga daisuki desu."]


def test_a_new_word_reaches_other_sentences(book):
    book.correct("He likes golf.", "Kare wa gorufu ga suki desu.")
    assert texts(book, "She likes golf.") == ["Kanojo wa gorufu ga suki desu."]


def test_an_edit_teaches_a_word_though_no_stored_pair_is_like_the_sentence(tmp_path):
    rules = "[a [en put @0 on the table] [de leg @0 auf den Tisch]] [b [en take @0] [de nimm @0]]"
    (tmp_path / "rules.ale").write_text(rules)
    book = Rulebook(tmp_path)
    book.correct("put salt on the table", "leg Salz auf den Tisch", "en", "de")
    assert book.translate("take salt", "en", "de").text == "nimm Salz"


def test_new_wording_holds_for_other_numbers_and_known_words(book):
    book.correct("He is 7 years old.", "Kare wa 7 sai ni narimashita.")
    assert texts(book, "He is 8 years old.", "She is 5 years old.") == [
        "Kare wa 8 sai ni narimashita.",
        "Kanojo wa 5 sai ni narimashita.",
    ]


def test_a_correction_wins_inside_a_longer_line(book):
    book.correct("He likes tea.", "Koucha ga daisuki da.")
    (line,) = texts(book, "He likes tea. She likes tennis.")
    assert line.lower().startswith("koucha ga daisuki da. ")


def test_wording_beside_a_part_is_not_forced_on_other_parts(book):
    book.correct("He likes tea.", "Kare mo ocha ga suki desu.")
    trusted = [s.rule for s in book.transfer_rules() if (s.rule.cost or 0) < -2000]
    assert trusted
    assert all("he" in map(str.lower, map(str, rule.pattern("en"))) for rule in trusted)


def test_a_correction_wins_in_the_export(book, tmp_path, run_swipl):
    book.correct("He likes tea.", "Koucha da.")
    book.export("prolog", tmp_path / "rules.pl")
    goal = "translate(en, ja, ['He', likes, tea, '.'], Tokens), write(Tokens)"
    assert "[Koucha,da,.]" in run_swipl(goal, tmp_path / "rules.pl")


def test_a_later_correction_mends_what_an_earlier_one_taught(book):
    book.correct("He likes golf.", "Kare wa goruf ga suki desu.")
    book.correct("He likes golf.", "Kare wa gorufu ga suki desu.")
    assert texts(book, "He likes golf.", "She likes golf.") == [
        "Kare wa gorufu ga suki desu.",
        "Kanojo wa gorufu ga suki desu.",
    ]
    assert "gorufu" in book.translate("He plays golf.").tokens


def test_the_open_engine_agrees_with_the_files(book):
    book.correct_file(PRIMER / "test.tsv")
    book.correct("Mike teaches tea.", "Maiku wa sadou o oshiemasu.")
    new = [text.replace("He ", "Mike ").replace("She ", "Hideo ") for text in SENTENCES]
    again = Rulebook(book.path)
    assert book.translate(new) == again.translate(new)
    assert [stored.rule for stored in book.transfer_rules()] == [
        stored.rule for stored in again.transfer_rules()
    ]


def test_a_repeated_correction_is_no_new_evidence(book):
    book.correct("He likes golf.", "Kare wa gorufu ga suki desu.")
    again = book.correct("He likes golf.", "Kare wa gorufu ga suki desu.")
    assert again.details == {"corrections": 1, "added": 0, "revised": 0, "removed": 0}


def test_a_rule_that_keeps_failing_is_removed():
    book = Rulebook()
    book.correct_all([("I see it", "ich sehe es"), ("I see him", "ich sehe ihn")], "en", "de")
    (wrong,) = [s.rule for s in book.transfer_rules() if s.rule.pattern("en") == ("it",)]
    for number in range(6):
        book.correct(f"v{number} it now", f"w{number} das jetzt")
    assert wrong.id not in {stored.rule.id for stored in book.transfer_rules()}


def test_a_rejected_rule_does_not_come_back(tmp_path):
    pairs = [("I see it", "ich sehe es"), ("I see him", "ich sehe ihn")]
    first = Rulebook()
    first.correct_all(pairs, "en", "de")
    ids = [stored.rule.id for stored in first.transfer_rules()]
    (tmp_path / "rejected.pl").write_text("".join(f"rejected_rule({name}).\n" for name in ids))
    second = Rulebook(tmp_path)
    second.correct_all(pairs, "en", "de")
    assert ids
    assert second.transfer_rules() == []


@pytest.mark.parametrize(
    "text",
    ['it\'s "x"\t\\ ). :- halt.', "a\nb", "=1+1 %s <b>", "日本語 です", "x " * 300 + "y", "."],
)
def test_awkward_text_stays_text(tmp_path, text):
    Rulebook(tmp_path).correct_all([(text, f"{text} !"), (f"{text} z", f"{text} y")], "en", "de")
    assert Rulebook(tmp_path).translate(text).text == f"{text} !"


@pytest.mark.parametrize(
    "arguments",
    [
        ("a", " ", "en", "de"),
        ("", "b", "en", "de"),
        ("a", "b", "en", "en"),
        ("a", "b", "../x", "de"),
        ("a", None, "en", "de"),
        ("a", "b"),
        ("a\ud800", "b", "en", "de"),
        ("a\0", "b", "en", "de"),
    ],
)
def test_a_bad_correction_leaves_nothing_behind(tmp_path, arguments):
    with pytest.raises(InputError):
        Rulebook(tmp_path / "new").correct(*arguments)
    assert not (tmp_path / "new").exists()


def test_the_command_takes_a_pair_a_file_and_another_books_corrections(tmp_path):
    first = correct(tmp_path / "a", "Hello.", "Konnichiwa.", "--from", "EN", "--to", "ja", "--json")
    assert json.loads(first.stdout)["corrections"] == 1
    assert "23 corrections stored" in correct(tmp_path / "a", PRIMER / "train.tsv").stderr
    assert correct(tmp_path / "b", tmp_path / "a" / "corrections.tsv").exit_code == 0
    assert texts(Rulebook(tmp_path / "b"), "Hello.", "She likes tea.") == [
        "Konnichiwa.",
        "Kanojo wa ocha ga suki desu.",
    ]
    assert correct(tmp_path / "a", "one", "two", "three").exit_code == 2


def test_the_loop_learns_from_an_empty_start(tmp_path):
    rows = (PRIMER / "train.tsv").read_text().splitlines()[1:4]
    typed = "\n".join(rows).replace("\t", "\n") + "\nShe likes tea.\n\n"
    result = correct(tmp_path, "--from", "en", "--to", "ja", typed=typed)
    assert result.exit_code == 0
    assert "Kanojo wa ocha ga suki desu." in result.stderr
    assert len(TRANSFER.corrections(Rulebook(tmp_path).contents())) == 3


@pytest.mark.parametrize(
    "text",
    [
        "source\ttarget\tfrom\tto\nu\tv\ten\tde\n",
        "from\tto\tsource\ttarget\tnote\nen\tde\tu\tv\tmine\n",
        "from,to,source,target\nen,de,u,v\n",
    ],
)
def test_a_rearranged_corrections_file_is_not_spoilt(tmp_path, text):
    (tmp_path / "corrections.tsv").write_text(text)
    with pytest.raises(InputError, match="header"):
        Rulebook(tmp_path).correct("dog", "Hund")
    assert Rulebook(tmp_path).translate("u").text == "v"


def test_a_mistyped_language_is_noticed():
    book = Rulebook()
    book.correct("a", "b", "en", "ja")
    assert "is new" not in str(book.correct("c", "d", "en", "ja").lines)
    assert "en to jp is new to this rulebook" in book.correct("c", "d", "en", "jp").lines


def test_the_loop_decodes_its_input_as_files_are_decoded(tmp_path):
    start = tmp_path, "--from", "en", "--to", "de"
    typed = "a\nb\ndoor\nTür\n".encode("cp1252")
    refused = correct(*start, typed=typed)
    assert refused.exit_code == 1
    assert "<stdin>:4: this is not utf-8" in refused.stderr
    assert correct(*start, "--encoding", "windows-1252", typed=typed).exit_code == 0
    assert correct(*start, typed="\ufeffdog\r\nHund\r\n".encode()).exit_code == 0
    stored = TRANSFER.corrections(Rulebook(tmp_path).contents())
    assert [row[2:4] for row in stored[-2:]] == [("door", "Tür"), ("dog", "Hund")]


def test_the_loop_stops_before_it_stores_the_wrong_lines(tmp_path):
    Rulebook(tmp_path).correct("a", "b", "en", "de")
    assert correct(tmp_path, typed="x" * 100_001 + "\ny\ndog\nHund\n").exit_code == 1
    assert correct(tmp_path, "-i", PRIMER / "train.tsv", typed="x\n").exit_code == 1
    assert correct(tmp_path, "--from", "en", "--to", "en", typed="").exit_code == 1
    assert len(TRANSFER.corrections(Rulebook(tmp_path).contents())) == 1


def test_online_evaluation_learns_on_a_copy():
    book = Rulebook()
    book.learn(PRIMER / "train.tsv", method="ga-ilmt")
    before = book.contents().files
    report = evaluate(book, PRIMER / "test.tsv", online=True)
    frozen, online = report.figures["frozen"], report.figures["online"]
    assert online["exact"] > frozen["exact"]
    assert frozen["one_unknown_word"] >= 20
    assert report.figures["learning_curve"]["online"][-1] == online["exact"]
    assert "Learning curve" in report.html()
    assert book.contents().files == before
    from_nothing = evaluate(book, online=True).figures
    assert from_nothing["learning_curve"]["online"][0] == 0 < from_nothing["exact"]
