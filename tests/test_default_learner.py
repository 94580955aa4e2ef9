import itertools
import math
import random
import re
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pyfocl import InputError, Rulebook
from pyfocl.engine import Engine
from pyfocl.formats.prolog import term
from pyfocl.learn.transfer import sentences
from pyfocl.learn.transfer.default import aligned, calibration, fluency, folds, model, table
from pyfocl.learn.transfer.default.aligned import _with_rare_words
from pyfocl.learn.transfer.default.pair import Aligned
from pyfocl.learn.transfer.default.trial import Outcome, _gain
from pyfocl.model.transfer import Pair, literals

THINGS = {
    **{"file": "die Datei", "table": "die Tabelle", "page": "die Seite", "list": "die Liste"},
    **{"folder": "den Ordner", "text": "den Text", "frame": "den Rahmen", "filter": "den Filter"},
    **{"image": "das Bild", "window": "das Fenster", "field": "das Feld", "chart": "das Diagramm"},
}
FRAMES = {
    "Open the {}.": "Öffne {}.",
    "Delete the {} %s?": "Lösche {} %s?",
    "Please select the {} again.": "Bitte wähle {} erneut aus.",
    "Copy the {} {n} times.": "Kopiere {} {n} mal.",
    "You cannot rename the {}.": "Du kannst {} nicht umbenennen.",
    "Move the {} to line {n}.": "Verschiebe {} in Zeile {n}.",
    "Show the {} in <b>bold</b>.": "Zeige {} <b>fett</b> an.",
}


def software():
    pairs = itertools.product(FRAMES.items(), THINGS.items())
    rows = [
        {"en": left.format(word, n=n), "de": right.format(translation, n=n)}
        for n, ((left, right), (word, translation)) in enumerate(pairs, 2)
    ]
    random.Random(0).shuffle(rows)
    return rows


TRAIN, TEST = software()[12:], software()[:12]
NOISE = [
    {"en": "This was never translated.", "de": "This was never translated."},
    {"en": "Please select the page and the list.", "de": "Heute regnet es wohl überall sehr stark"},
    {"en": "Copy the list 700 times.", "de": "Kopiere die Liste 800 mal."},
    *[{"en": "Close", "de": target} for target in ("Zu", "Schließen", "Schließen")],
]


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    book = Rulebook(tmp_path_factory.mktemp("memory") / "book")
    return book, book.learn(TRAIN + NOISE)


def test_unseen_sentences_are_translated(learned):
    found = learned[0].translate([row["en"] for row in TEST])
    assert [translation.text for translation in found] == [row["de"] for row in TEST]


def test_the_memory_gives_the_commonest_translation(learned):
    assert learned[0].translate("Close").text == "Schließen"
    assert learned[0].translate("CLOSE").text == "SCHLIEßEN"


def test_bad_pairs_are_counted_and_teach_nothing(learned):
    book, summary = learned
    assert "1 misaligned pair and 1 untranslated" in str(summary)
    written = {word for stored in book.transfer_rules() for word in stored.rule.pattern("de")}
    assert "Datei" in written
    assert written.isdisjoint({"never", "regnet", "800"})


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Copy the page 700 times.", "Kopiere die Seite 700 mal."),
        ("Copy the list 1,5 times.", "Kopiere die Liste 1,5 mal."),
        ("Delete the text {name}?", "Lösche den Text {name}?"),
        ("Show the text in <i>bold</i>.", "Zeige den Text <i>fett</i> an."),
    ],
)
def test_no_old_number_placeholder_or_tag_is_carried_over(learned, source, target):
    assert learned[0].translate(source).text == target


def test_doubtful_sentences_are_withheld(learned):
    sure, doubtful = learned[0].translate(
        [TEST[0]["en"], "Zap the rename gizmo"], min_confidence=0.6
    )
    assert (sure.text, doubtful.text, doubtful.withheld) == (TEST[0]["de"], "", True)


def test_explain_traces_rules_to_their_lines_and_pairs(learned):
    book = learned[0]

    def steps(parts):
        return [inner for part in parts for inner in (part, *steps(part["parts"]))]

    def line(file, number):
        return (book.path.parent / file).read_text("utf-8").split("\n")[int(number) - 1]

    found = book.translate([row["en"] for row in TEST], explain=True)
    named = [step for t in found for step in steps(t.derivation) if step["kind"] != "copy"]
    assert {step["kind"] for step in named} == {"rule", "template"}
    for step in named:
        assert step["name"] in line(step["file"], step["line"])
        if step["kind"] == "rule" and not step["parts"]:
            assert step["source"].lower() in line(*step["pairs"][0].rsplit(":", 1)).lower()


def test_the_export_answers_as_the_api(learned, tmp_path, run_swipl):
    found = learned[0].translate([row["en"] for row in TEST] + ["Zap the list, 3 times"])
    assert "stored examples" in learned[0].export("prolog", tmp_path / "rules.pl").notes[0]
    goals = (f"translate(en, de, {term(t.source_tokens)}, {term(t.tokens)})" for t in found)
    (tmp_path / "ask.pl").write_text(f":- encoding(utf8).\nask :- {', '.join(goals)}.\n", "utf-8")
    assert run_swipl("ask, write(same)", tmp_path / "rules.pl", tmp_path / "ask.pl") == "same"


def test_learning_again_gives_the_same_bytes_but_no_rejected_rule(learned, folder_bytes):
    book = learned[0]
    before = folder_bytes(book.path)
    book.learn()
    assert folder_bytes(book.path) == before
    copy, rule = book.copy(), book.transfer_rules()[0].rule
    with copy.editing() as draft:
        draft.write("mine.pl", f"rejected_rule({rule.id}).\n")
    copy.learn(options={"tune": False})
    assert rule.id not in {stored.rule.id for stored in copy.transfer_rules()}


def test_directions_accumulate_and_tokenised_text_stays_so():
    rows = [
        {"en": f"i like {a} .", "ja": f"{b} が 好き 。"} for a, b in (("tea", "茶"), ("ink", "墨"))
    ]
    rows.append({"en": "tea is hot .", "ja": "茶 は 熱 い 。"})
    book = Rulebook()
    book.learn(rows)
    book.learn(rows, source="ja", target="en")
    assert book.directions() == [("en", "ja"), ("ja", "en")]
    assert book.translate("ink is hot .", "en").text == "墨 は 熱 い 。"


def test_a_guard_chooses_by_the_category_of_a_neighbour():
    funds, tools = "cash coins money pounds euros yen", "pens ink rope tape glue nails"
    verbs = {**dict.fromkeys(funds.split(), "tsuiyasu"), **dict.fromkeys(tools.split(), "tsukau")}
    rows = [
        {"en": f"{who} use {noun}", "xx": f"{who}x {verb} {noun}x"}
        for who in ("we", "you", "they")
        for noun, verb in verbs.items()
    ]
    rows += [{"en": word, "xx": word + "x"} for word in ("dollars", "wire")]
    classes = {"funds": f"{funds} dollars", "tools": f"{tools} wire"}
    senses = [{"word": w, "category": c} for c, words in classes.items() for w in words.split()]
    book = Rulebook()
    book.learn(rows, lexicon=senses, options={"tune": False, "templates": 0, "order": 0})
    found = book.translate(["we use dollars", "we use wire"])
    assert [t.text for t in found] == ["wex tsuiyasu dollarsx", "wex tsukau wirex"]
    assert any(f"if after {{{name}}}" in book.export("ale").text for name in classes)


def test_a_glossary_outranks_the_pairs():
    book = Rulebook()
    glossary = [{"en": "folder", "de": "Katalog"}]
    summary = book.learn(TRAIN, dictionary=glossary, options={"tune": False})
    assert "overrides the pairs for 1 term" in str(summary)
    assert "Katalog" in book.translate("Open the folder.", "en").text


@pytest.mark.parametrize("pair", [("a", "b"), ("same old text", "same old text"), ("1", "2")])
def test_one_pair_is_enough_for_a_memory(pair):
    book = Rulebook()
    book.learn([dict(zip(("en", "de"), pair, strict=True))])
    assert book.translate(pair[0]).text == pair[1]
    assert book.translate("new words").gaps == ["new", "words"]


def test_a_setting_out_of_range_is_refused():
    with pytest.raises(InputError, match="--set beam"):
        Rulebook().learn(TRAIN, options={"beam": 0})


@pytest.mark.parametrize("room", [1000, 60])
def test_the_fluency_model_is_a_distribution_in_every_context(room, monkeypatch):
    monkeypatch.setattr(fluency, "_MOST", room)
    engine = Engine(["translate"])
    text = fluency.Text.of([row["de"].split() for row in TRAIN])
    engine.load(fluency.fluency_facts("en", "de", text, 3), "model")
    costs = {(c, w): cost for c, w, cost in engine.findall("[C, W, N]", "ngram(C, W, N, _)")}
    backoffs = {c: rest for c, *rest in engine.findall("[C, N, S]", "backoff(C, N, S)")}

    def cost(context, word):
        if (context, word) in costs:
            return costs[context, word]
        return backoffs[context][0] + cost(backoffs[context][1], word)

    words = [word for context, word in costs if context == "en>de" and word != "<s>"]
    assert 10 < sum(context != "en>de" for context, _ in costs) <= room
    for context in ["en>de", *backoffs]:
        assert sum(math.exp(-cost(context, w) / 100) for w in words) == pytest.approx(1, abs=0.01)


def test_calibration_finds_the_true_rate():
    outcomes = [Outcome([], 1, defaultdict(float, bias=1), n % 5 == 0) for n in range(500)]
    assert 1 / (1 + np.exp(-calibration.fitted(outcomes)["bias"])) == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize("executor", [None, ThreadPoolExecutor(3)])
def test_workers_give_the_same_bytes(executor, tmp_path, folder_bytes, monkeypatch):
    sizes = [(aligned, "_SHARD_CELLS"), (table, "_CHUNK"), (folds, "_BATCH"), (sentences, "_CHUNK")]
    for (module, name), size in zip(sizes, (5000, 200, 30, 50), strict=True):
        monkeypatch.setattr(module, name, size)
    alone, shared = Rulebook(tmp_path / "alone"), Rulebook(tmp_path / "shared")
    alone.learn(TRAIN + NOISE)
    shared.learn(TRAIN + NOISE, jobs=2, executor=executor)
    assert folder_bytes(shared.path) == folder_bytes(alone.path)
    assert [t.text for t in shared.translate([r["en"] for r in TEST])] == [r["de"] for r in TEST]


def test_a_large_corpus_keeps_its_best_supported_rules_and_some_templates(monkeypatch):
    def sizes():
        book = Rulebook()
        book.learn(TRAIN, options={"held_out": 0})
        assert book.translate(TEST[0]["en"]).text == TEST[0]["de"]
        longer = sum(len(stored.rule.pattern("en")) > 1 for stored in book.transfer_rules())
        return longer, book.export("prolog").text.count("\naligned_pair(en")

    rules, templates = sizes()
    monkeypatch.setattr(table, "MOST_RULES", rules // 2)
    monkeypatch.setattr(model, "_TEMPLATE_WORDS", 200)
    fewer_rules, fewer_templates = sizes()
    assert 0 < fewer_rules <= rules // 2
    assert 20 < fewer_templates < templates / 2


def written_words(rows):
    book = Rulebook()
    summary = book.learn(TRAIN + rows, options={"held_out": 0})
    rules = [stored.rule for stored in book.transfer_rules()]
    return book, str(summary), {word.lower() for r in rules for word in literals(r.pattern("de"))}


def test_an_untranslated_label_teaches_nothing_but_a_name_does():
    same = [{"en": text, "de": text} for text in ("Open file", "Window", "Gizmo", "Linux")]
    rows = [{"en": "Open the list...", "de": "Open the list…"}, *same]
    rows.append({"en": "Open the Linux file.", "de": "Öffne die Linux Datei."})
    book, summary, written = written_words(rows)
    assert "4 untranslated" in summary
    assert written.isdisjoint({"open", "file", "window", "gizmo", "list"})
    assert book.translate("Window").text == "Window"


def test_a_pair_of_words_that_nothing_bears_out_teaches_nothing():
    rows = [
        {"en": "Zebras gallop quickly.", "de": "Heute regnet es."},
        {"en": "Bakers knead the sticky dough", "de": "Morgen fahren die Kinder weg"},
        {"en": "Spell checker", "de": "Rechtschreibprüfung"},
        {"en": "Import digital video", "de": "Digitales Video importieren"},
    ]
    _, summary, written = written_words(rows)
    assert "2 misaligned pairs" in summary
    assert written.isdisjoint({"heute", "regnet", "fahren", "kinder"})
    assert {"rechtschreibprüfung", "importieren"} <= written


def test_part_of_a_number_s_name_does_not_stand_for_the_number():
    days = {"twenty third": 23, "twenty fifth": 25, "second": 2}
    months = {"may": "Mai", "june": "Juni", "july": "Juli", "march": "März", "april": "April"}
    verbs = {"fly": "fliege", "leave": "gehe", "arrive": "komme"}
    rows = [
        {"en": f"{verb} on {month} {day}", "de": f"{verbs[verb]} am {number} {months[month]}"}
        for verb, month, (day, number) in itertools.product(verbs, months, days.items())
    ]
    rows.append({"en": "fly on may thirty first", "de": "fliege am 31 Mai"})
    book = Rulebook()
    book.learn(rows, options={"held_out": 0})
    wanted = {"third": [], "fifth": [], "twenty": [], "first": [], "thirty second": ["2"]}
    wanted |= {"twenty third now": ["23"], "second now": ["2"]}
    found = book.translate([f"fly on may {day}" for day in wanted])
    assert [re.findall(r"\d+", t.text) for t in found] == list(wanted.values())
    assert "thirty" in found[4].gaps


def test_a_number_s_name_leaves_out_a_neighbour_with_its_own_translation():
    nouns = {word: translation.split()[1] for word, translation in THINGS.items()}
    rows = [{"en": f"Add an extra {w}.", "de": f"Ergänze 1 weitere {t}."} for w, t in nouns.items()]
    rows += [{"en": f"No extra {w}", "de": f"Keine weitere {t}"} for w, t in nouns.items()]
    rows += [{"en": f"Add no {w}.", "de": f"Ergänze keine {t}."} for w, t in nouns.items()]
    book, _, _ = written_words(rows)
    assert book.translate("Open an image.").text == "Öffne 1 Bild."


def test_a_unit_is_not_converted_without_its_number():
    heats = [(140, 60)] * 4 + [(f, round((f - 32) / 1.8)) for f in range(200, 600, 50)]
    rows = [
        {"en": f"Heat the {word} to {f}°F.", "de": f"Erhitze {THINGS[word]} auf {c}°C."}
        for word, (f, c) in zip(THINGS, heats, strict=True)
    ]
    book, _, _ = written_words(rows)
    known, new = book.translate(["Heat the chart to 140°F.", "Heat the chart to 480°F."])
    assert known.text == "Erhitze das Diagramm auf 60°C."
    assert "480°F" in new.text


def test_a_wrapped_translation_adds_no_line(tmp_path, run_cli):
    book = Rulebook(tmp_path / "book")
    rows = [{**row, "de": row["de"].replace(" erneut", "\n  erneut")} for row in TRAIN]
    book.learn(rows, options={"held_out": 0})
    sources = [row["en"] for row in software() if "again" in row["en"]]
    assert not any(
        "\n" in t.text for t in book.translate([s.replace("again", "again,") for s in sources])
    )
    (tmp_path / "new.txt").write_text("\n".join(sources), "utf-8")
    result = run_cli("translate", book.path, tmp_path / "new.txt", "--from", "en_US")
    assert result.stdout.count("\n") == len(sources)


@pytest.mark.parametrize("threshold", [95, -0.1, math.nan])
def test_a_threshold_that_is_no_probability_is_refused(learned, threshold):
    with pytest.raises(InputError, match="from 0 to 1"):
        learned[0].translate("Close", min_confidence=threshold)


def test_a_rare_word_is_not_left_without_a_link():
    source, target = ("use", "cosmic", "burn", "now"), ("nutze", "phönix", "brand", "jetzt")
    pair = Aligned(Pair(source, target), source, target, ((0, 0), (2, 2), (3, 3)), {})
    seen = [Counter({side[0]: 90, side[1]: 1, side[2]: 2, side[3]: 90}) for side in pair.pair]
    assert _with_rare_words(pair, seen, 6).links == ((0, 0), (1, 1), (2, 2), (3, 3))
    seen[1]["phönix"] = seen[0]["cosmic"] = 90
    assert _with_rare_words(pair, seen, 6) == pair


def test_tuning_gains_nothing_from_repeated_words():
    reference = ("la", "la", "land")
    assert _gain(("la", "la", "la", "land"), reference) > _gain(("la",) * 6 + ("land",), reference)
