import json
import subprocess
import sys

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.model.tokens import is_verbatim, keys
from pyfocl.model.transfer import Pair, Span, learned_rule

SHAPE = """[women.cloth.shape.7
  [se ^(B){product} i form av ett (A){shape}]
  [fi (A){gen} muotoinen ^(B){nom}]
]
"""
FACTS = """
is_a(skirt, product).
sense(kjol, skirt, any, se).      sense('väska', product, any, se).
sense('hjärta', shape, any, se).  sense('ägg', shape, any, se).  sense('år', time, any, se).
sense('klot', shape, any, se).    sense('t-shirt', product, any, se).
dictionary(kjol, se, hame, fi).   dictionary('väska', se, laukku, fi).
dictionary('ägg', se, muna, fi).  dictionary('hjärta', se, 'sydän', fi).
dictionary('år', se, vuosi, fi).  dictionary(klot, se, pallo, fi).
dictionary('röd', se, punainen, fi). dictionary('t-shirt', se, 'T-paita', fi).
word_form(kjol, kjol, 'NOUN', ['Number=Sing'], se).
word_form(kjolar, kjol, 'NOUN', ['Number=Plur'], se).
word_form('väskor', 'väska', 'NOUN', ['Number=Plur'], se).
word_form('röd', 'röd', 'ADJ', ['Number=Sing'], se).
"""
FINNISH = {
    ("hame", "NOUN"): "hame hameen hameet",
    ("laukku", "NOUN"): "laukku laukun",
    ("sydän", "NOUN"): "sydän sydämen",
    ("muna", "NOUN"): "muna munan",
    ("pallo", "NOUN"): "pallo",
    ("punainen", "ADJ"): "punainen punaisen",
}
FEATURES = ["'Case=Nom', 'Number=Sing'", "'Case=Gen', 'Number=Sing'", "'Case=Nom', 'Number=Plur'"]
LEXICON = FACTS + "".join(
    f"word_form('{form}', '{lemma}', '{pos}', [{features}], fi).\n"
    for (lemma, pos), forms in FINNISH.items()
    for form, features in zip(forms.split(), FEATURES, strict=False)
)


@pytest.fixture
def make(tmp_path):
    def book(rules, facts=LEXICON, **files):
        folder = tmp_path / "book"
        for name, text in {"rules.ale": rules, "words.pl": facts, **files}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        return Rulebook(folder)

    return book


def texts(book, *sentences, source="se", target="fi"):
    return [found.marked for found in book.translate(sentences, source, target)]


def pyfocl(*arguments, text=""):
    command = [sys.executable, "-m", "pyfocl", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8")


def test_figure_1_in_both_directions(make):
    book = make(SHAPE)
    assert texts(book, "väska i form av ett hjärta", "Kjol i form av ett ägg.") == [
        "sydämen muotoinen laukku",
        "Munan muotoinen hame.",
    ]
    assert book.translate("munan muotoinen laukku", "fi").text == "väska i form av ett ägg"
    assert book.translate("väska i form av ett år", "se").gaps == ["i", "form", "av", "ett"]


def test_number_carries_over_and_a_missing_form_is_a_gap(make):
    sentences = ["kjolar i form av ett ägg", "väskor i form av ett ägg", "kjol i form av ett klot"]
    assert texts(make(SHAPE), *sentences) == [
        "munan muotoinen hameet",
        "munan muotoinen *väskor",
        "*klot muotoinen hame",
    ]


def test_a_word_of_several_tokens_fills_a_word_slot(make):
    assert texts(make(SHAPE), "T-shirt i form av ett ägg") == ["Munan muotoinen T-paita"]


def test_a_phrase_has_its_heads_class_and_passes_inflection_to_its_heads(make):
    rules = """[colour [se (A){adj} ^(B){noun}] [fi ^(A) ^(B)]]
               [fixed [se fin ^kjol] [fi juhla ^hame]] [headless [se en sak] [fi yksi asia]]
               [price [se priset på @0{product}] [fi @0{gen} hinta]]
               [colour.of [se färgen på @0] [fi @0{gen} väri]]"""
    book = make(rules)
    assert texts(book, "priset på röd kjol", "priset på väska", "priset på fin kjol") == [
        "punaisen hameen hinta",
        "laukun hinta",
        "juhla hameen hinta",
    ]
    assert "priset" in book.translate("priset på röd ägg", "se").gaps
    assert texts(book, "färgen på en sak") == ["*en *sak väri"]


def test_selection_rules_choose_with_the_other_variables_as_roles(make):
    facts = """dictionary(tsukau, ja, use, en). dictionary(tsukau, ja, spend, en).
        dictionary(okane, ja, money, en). dictionary(pen, ja, pen, en). sense(okane, funds).
        selects(tsukau, F, spend) :- role(F, object, O), one_isa(O, [funds]).
        selects(tsukau, _, use)."""
    book = make("[verb [ja (Object) wo (V)] [en (V) (Object)]]", facts)
    found = texts(book, "okane wo tsukau", "pen wo tsukau", source="ja", target="en")
    assert found == ["spend money", "use pen"]


def test_the_more_specific_rule_wins_and_the_other_is_an_alternative(make):
    rules = "[any [se en (A)] [fi joku (A)]] [product [se en (A){product}] [fi yksi (A)]]"
    found = make(rules).translate("en kjol", "se", best=3)
    assert [t.text for t in (found, *found.alternatives)] == ["yksi hame", "joku hame"]


def test_numbers_placeholders_spacing_and_capitals_come_through(make):
    book = make("[open [en open @0 in @1] [de öffne in @1 @0]] [a [en a file] [de 1 Datei]]", "")
    sentences = [
        "  Open %1$s in <b>{name}</b>. Open a file in 3,5!",
        "OPEN %s IN http://a.example/Bc",
        "open a file in 2 .",
    ]
    one, two, three = texts(book, *sentences, source="en", target="de")
    assert one.startswith("  Öffne in") and all(
        one.count(part) == 1 for part in ("%1$s", "<b>{name}</b>", "1 Datei", "3,5")
    )
    assert two == "ÖFFNE IN http://a.example/Bc %s"
    assert three == "öffne in 2 1 Datei ."


def test_japanese_needs_no_spaces(make):
    book = make("[like [en I like @0.] [ja 私は @0 が好きです。]] [t [en tennis] [ja テニス]]", "")
    assert book.translate("私はテニスが好きです。", "ja").text == "I like tennis."
    assert book.translate("I like tennis.", "en").text == "私はテニスが好きです。"
    assert book.translate("Tennis, tennis!", "en").text == "テニス、テニス！"
    assert book.translate("テニス。", "ja").text == "tennis."


def test_long_and_ambiguous_sentences_end_with_every_word(make):
    rules = """[two [en @0 @1] [de @1 @0]] [and [en @0 a @1 a @2 a @3 z] [de @3 @2 @1 @0 z]]
               [a [en a] [de b]] [aa [en a a] [de b b]]"""
    for length in (200, 600):
        assert make(rules, "").translate("a " * length, "en").tokens == ("b",) * length


def test_precedence(make):
    learned = {
        "learned/translation.en.de.rules.pl": """
            transfer(r1, [en-[big, cat], de-[grosse, katze]], [from(en), cost(1)]).
            transfer(r2, [en-[big], de-[gross]], [from(en), cost(9)]).
            transfer(r3, [en-[big, dog], de-[grosser, koeter]], [from(en), cost(1)]).
            transfer(r4, [en-[big, cow], de-[grosse, kuh]], [from(en), cost(1)]).
            memory('big cow', en, de, m1, 'big cow', 'dicke kuh', []).
            memory('a cat', en, de, m2, 'a cat', 'ein kater', []).
            memory('the cat', en, de, m3, 'the cat', 'die katze', []).
            memory('the dog', en, de, m4, 'the dog', 'der koeter', []).""",
        "corrections.tsv": "from\tto\tsource\ttarget\nen\tde\tcat\talt\nen\tde\tcat\tmieze\n",
    }
    book = make("[cat [en cat] [de kater]]", "dictionary(dog, en, hund, de).", **learned)
    sentences = ["cat", "big cat", "big dog", "big cow", "a cat", "the cat", "the dog"]
    assert texts(book, *sentences, source="en", target="de") == [
        *("mieze", "gross kater", "gross hund", "dicke kuh", "ein kater"),
        *("*the kater", "*the hund"),
    ]


def test_an_open_engine_takes_rules_and_corrections(make):
    translator = make("[cat [en cat] [de Katze]]", "").translator("en", "de")

    def translate():
        return translator.translate([("no", "cat")])[0].text

    rule = learned_rule("en", ["no", Span(0)], "de", ["keine", Span(0)])
    assert translate() == "no Katze"
    translator.add([rule])
    assert translate() == "keine Katze"
    translator.remove([rule.id])
    assert translate() == "no Katze"
    translator.correct(Pair(("No", "cat"), ("Kein", "Kater")))
    assert translate() == "Kein Kater"


def test_rules_are_listed_with_their_place_and_export_as_ale(make, tmp_path):
    book = make("# shapes\n" + SHAPE)
    ((rule, place, learned),) = book.transfer_rules()
    assert (rule.id, place.line, learned) == ("women.cloth.shape.7", 2, False)
    assert book.export("ale").text == SHAPE


def test_mistakes_are_named(make):
    with pytest.raises(InputError, match=r"rules.ale:2:12: unknown restriction prodct"):
        make(SHAPE.replace("product", "prodct")).translate("kjol", "se", "fi")
    with pytest.raises(InputError, match="--from se --to fi"):
        make(SHAPE).translate("kjol", "sv", "fi")
    with pytest.raises(InputError, match=r"already used at more.ale:1"):
        make(SHAPE, **{"more.ale": SHAPE}).translate("kjol", "se", "fi")


def test_the_command_keeps_lines_and_the_export_agrees(make, tmp_path):
    book = make(SHAPE)
    lines = "Kjol i form av ett ägg.\n\nÄGG I FORM\nÄgg\n"
    direction = ["translate", book.path, "--from", "se", "--to", "fi"]
    assert pyfocl(*direction, text=lines).stdout == "Munan muotoinen hame.\n\nMUNA *I *FORM\nMuna\n"
    assert "rules.ale:1" in pyfocl(*direction, "--explain", text=lines).stdout
    rows = list(map(json.loads, pyfocl(*direction, "--json", text=lines).stdout.splitlines()))
    book.export("prolog", tmp_path / "rules.pl")
    goals = "".join(f"translate(se, fi, {row['source_tokens']}, {row['tokens']}), " for row in rows)
    (tmp_path / "ask.pl").write_text(f":- encoding(utf8).\nask :- {goals} true.\n", "utf-8")
    swipl = ["swipl", "--on-error=status", "--on-warning=status", "-g", "ask", "-t", "halt"]
    command = ["env", "LC_ALL=C", *swipl, "rules.pl", "ask.pl"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_prolog_and_python_agree_on_keys_and_kinds(make):
    letters = [f"␣{chr(code)}x" for code in range(0x41, 0x2000) if chr(code).isalpha()]
    tokens = [*letters, "%S", "{A}", "<B>", "&", "12", "www.A", "A@b.c", "６", '"‿']
    engine = make(SHAPE).translator("se", "fi").engine
    assert engine.map("token_key", tokens) == list(keys(tokens))
    kinds = engine.map("token_kind", keys(tokens))
    assert [kind in ("number", "placeholder") for kind in kinds] == list(map(is_verbatim, tokens))


def test_learned_rules_keep_tags_in_order(make):
    rules = """[swap from=en cost=1 [en (A){placeholder} x (B){placeholder}] [de (B) y (A)]]
               [x from=en cost=500 [en x] [de y]]"""
    found = texts(make(rules, ""), "<b>x</b>", "%1 x %2", source="en", target="de")
    assert found == ["<b>y</b>", "%2 y %1"]


def test_an_unknown_restriction_is_refused_on_import(tmp_path):
    (tmp_path / "rules.ale").write_text(SHAPE.replace("shape}", "shap}"), "utf-8")
    (tmp_path / "words.pl").write_text(LEXICON, "utf-8")
    with pytest.raises(InputError, match="Did you mean shape"):
        Rulebook().import_(tmp_path / "rules.ale", tmp_path / "words.pl")


def test_a_large_grammar_is_parsed_once(make, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    book = make(SHAPE + "#" * 300_000)
    first = texts(book, "kjol i form av ett ägg")
    monkeypatch.setattr("pyfocl.formats.ale.read_ale", None)
    assert texts(Rulebook(book.path), "kjol i form av ett ägg") == first


def test_output_never_replaces_the_rules(make, run_cli):
    book = make(SHAPE)
    rules = book.path / "rules.ale"
    run_cli("translate", book.path, rules, "--from", "se", "-o", rules, status=1)
    assert rules.read_text("utf-8") == SHAPE


def test_capitals_follow_the_source_after_a_colon_or_an_ellipsis(make):
    found = texts(make(SHAPE), "Kjol: Väska… Ägg", "Kjol: väska")
    assert found == ["Hame: Laukku… Muna", "Hame: laukku"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Take 10 MW", "Nimm 10 MW"),
        ("Take 7 MW", "Nimm 7 MW"),
        ("Take 2025-03-09", "Nimm 2025-03-09"),
        ("Take 0x2A", "Nimm 0x2A"),
        ("Time: %h:%S", "Zeit: %h:%S"),
    ],
)
def test_an_old_unit_date_or_code_never_replaces_the_new_one(text, wanted):
    pairs = [
        ("Take 10 mW", "Nimm 10 mW"),
        ("Take 2", "Nimm 2"),
        ("Time: %H:%M", "Zeit: %H:%M"),
        ("check-in", "am Schalter"),
    ]
    book = Rulebook()
    book.learn([{"en": source, "de": target} for source, target in pairs])
    assert book.translate(text).text == wanted


def test_the_confidences_of_alternatives_add_up_to_one_at_most():
    book = Rulebook()
    book.import_(dictionary=[{"sv": "väst", "fi": word} for word in ("liivi", "länsi", "vesti")])
    best = book.translate("väst", "sv", "fi", best=3)
    assert best.alternatives
    assert sum(found.confidence for found in (best, *best.alternatives)) <= 1
