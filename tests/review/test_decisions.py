import json

import pytest
from click.testing import CliRunner

from pyfocl import InputError, Rulebook
from pyfocl.cli import cli
from pyfocl.model.selection import Condition, SelectionRule
from pyfocl.rulebook.rule_wording import parse_selection, selection_sentence

GREEN = "one green hat"
ASPIRIN = [{"head": "nomu", "subject": "clerk", "object": "aspirin"}]


def files(book):
    return dict(Rulebook(book.path).contents().files)


def find(book, source, target):
    return next(r for r in book.rules(source) if [t for _, t in r.sides] == [source, target])


def run(book, *options):
    return CliRunner().invoke(cli, ["review", str(book.path), *options])


def test_uncertain_and_much_used_rules_come_first(tmp_path):
    counts = {"sure": (90, 90), "rare": (2, 1), "doubtful": (80, 45), "junk": (90, 1)}
    rule = "[{0} from=en cost=9 count={1} right={2} [en {0}] [fi x]]\n"
    (tmp_path / "a.ale").write_text("".join(rule.format(n, *c) for n, c in counts.items()))
    book = Rulebook(tmp_path)
    assert [rule.id for rule in book.rules()] == ["doubtful", "junk", "sure", "rare"]
    assert [rule.id for rule in book.rules(order="errors", offset=1, limit=1)] == ["doubtful"]
    assert book.rules(kind="selection").total == 0


def test_search_finds_text_as_it_is_typed(tmp_path):
    rules = "[a [en The dog's bone] [ja 犬 の 骨]]\n[b [en span of @0] [fi Äiti @0]]\n"
    rules += "[c [en a @0] [fi b @0]]"
    (tmp_path / "a.ale").write_text(rules, "utf-8")
    book = Rulebook(tmp_path)
    for search, found in {"犬の骨": "a", "DOG'S": "a", "a\u0308iti": "b", "span": "b"}.items():
        assert [rule.id for rule in book.rules(search)] == [found]


def test_an_edit_changes_the_translation_and_survives_relearning(phrases):
    rule, before = find(phrases, "green", "vihreä"), files(phrases)
    text = rule.editable.replace("vihreä", "vehreä")
    effect = phrases.preview("edit", rule.id, text)
    assert (len(effect.broken), effect.mended) == (12, [])
    assert effect.broken[0].after == effect.broken[0].target.replace("vihreä", "vehreä")
    assert phrases.translate(GREEN).text == "yksi vihreä hattu"
    assert files(phrases) == before

    phrases.edit(rule.id, text)
    assert phrases.translate(GREEN).text == "yksi vehreä hattu"
    assert len(phrases.evidence(rule.id).opposing) == 12
    assert len(phrases.preview("reject", rule.id).mended) == 12
    phrases.learn()
    assert Rulebook(phrases.path).translate(GREEN).text == "yksi vehreä hattu"
    assert phrases.rule(rule.id).status == "edited"


def test_a_rejected_rule_stays_gone_until_that_is_undone(phrases):
    rule = find(phrases, "green", "vihreä")
    phrases.reject(rule.id)
    phrases.learn()
    assert rule.id not in {stored.rule.id for stored in phrases.transfer_rules()}
    assert rule.id not in {listed.id for listed in phrases.rules()}
    assert [listed.wording for listed in phrases.rules(status="rejected")] == [rule.wording]
    phrases.undo(rule.id)
    phrases.learn()
    assert phrases.rule(rule.id).status == "learned"


@pytest.mark.parametrize("name", ["phrases", "verbs"])
def test_undoing_every_decision_restores_every_byte(name, request):
    book = request.getfixturevalue(name)
    before, (first, second, third) = files(book), book.rules(status="learned", limit=3)
    book.accept(first.id)
    book.edit(first.id, first.editable)
    book.reject(second.id)
    book.accept(third.id)
    book.reject(third.id)
    fresh = Rulebook(book.path)
    statuses = [fresh.rule(rule.id).status for rule in (first, second, third)]
    assert statuses == ["edited", "rejected", "rejected"]
    assert fresh.undo(second.id).action == "reject"
    while book.decisions():
        book.undo()
    assert files(book) == before


def test_the_open_engine_answers_as_a_fresh_one_would(phrases):
    sentences = [GREEN, "the green hat is new", "a hat"]
    hat, green = find(phrases, "hat", "hattu"), find(phrases, "green", "vihreä")
    steps = [
        lambda: phrases.reject(hat.id),
        lambda: phrases.accept(green.id),
        lambda: phrases.add_rule("[mine [en hat] [fi lakki]]"),
        lambda: phrases.add_rule("[other [en hat] [fi pipo]]"),
        lambda: phrases.edit("mine", "[mine [en hat] [fi myssy]]"),
        *[phrases.undo] * 5,
    ]
    for step in steps:
        step()
        fresh = Rulebook(phrases.path)
        assert phrases.translate(sentences, "en") == fresh.translate(sentences, "en")


def test_an_accepted_rule_outlives_its_examples(verbs):
    rule = find(verbs, "nomu", "take")
    verbs.accept(rule.id)
    stored = verbs.path / "examples/selection/train.csv"
    stored.write_text(stored.read_text().replace(",take", ",drink"))
    verbs.learn()
    assert verbs.select(ASPIRIN) == ["take"]
    assert verbs.rule(rule.id).status == "accepted"


def test_a_selection_rule_is_edited_as_a_sentence(verbs):
    rule = find(verbs, "nomu", "take")
    assert rule.editable == "nomu -> take\nif object is medicine"
    assert len(verbs.evidence(rule.id).supporting) == rule.right
    text = "nomu -> swallow if object is medicine or medcine"
    effect = verbs.preview("edit", rule.id, text)
    assert len(effect.broken) == rule.right
    assert effect.warnings == ["medcine is no known word or category."]
    verbs.edit(rule.id, text)
    assert verbs.select(ASPIRIN) == ["swallow"]


@pytest.mark.parametrize("name", ["or", "two words", 'a"b', "[x", "selects(", "犬", "a\\b", "%"])
def test_any_name_survives_the_sentence(name):
    rule = SelectionRule(name, (Condition(name, (name, "b"), True), Condition("r", ("c",))), name)
    assert parse_selection(selection_sentence(rule)) == rule


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected the head"),
        ("nomu -> take if object medicine", "expected is"),
        ("selects(a, _, b) :- shell(ls).", "only pure predicates"),
        ("selects(a, _, b) :- missing.", "unknown predicate"),
        ("selects(a, _, b). is_a(a, b).", "exactly one rule"),
        ("[a [en (A){nosuch}] [fi (A)]]", "unknown restriction"),
        ("[a [en x] [fi y]] [b [en x] [fi y]]", "exactly one rule"),
        ("x" * 20_001, "at most"),
    ],
    ids=range(8),
)
def test_a_bad_rule_is_refused_and_nothing_is_saved(verbs, text, cause):
    before = files(verbs)
    with pytest.raises(InputError, match=cause):
        verbs.add_rule(text)
    assert files(verbs) == before


def test_a_written_rule_is_changed_in_place_keeping_the_rest_of_its_file(tmp_path):
    text = '\ufeff# [mine]\r\n[a [en "]" x] # ] note\r\n [fi y]] [b [en c#] [fi w]]\r\n'
    file = tmp_path / "own.ale"
    file.write_bytes(text.encode())
    book = Rulebook(tmp_path)
    book.edit("b", "[b [en z] [fi v]]")
    assert file.read_bytes() == text.replace("[en c#] [fi w]", "[en z] [fi v]").encode()
    book.reject("a")
    assert [rule.id for rule in Rulebook(tmp_path).rules()] == ["b"]
    book.undo(), book.undo()
    assert file.read_bytes() == text.encode()


def test_a_rule_that_changed_on_disk_is_not_overwritten(clothes):
    rule, file = clothes.rule("shape.neuter"), clothes.path / "rules.ale"
    theirs = file.read_text("utf-8").replace("muotoinen", "mallinen")
    file.write_text(theirs, "utf-8")
    with pytest.raises(InputError, match="changed meanwhile"):
        clothes.edit(rule.id, rule.text.replace("muotoinen", "näköinen"), was=rule.text)
    assert file.read_text("utf-8") == theirs

    clothes.edit(rule.id, rule.text.replace("muotoinen", "näköinen"))
    file.write_text(theirs, "utf-8")
    with pytest.raises(InputError, match="has changed"):
        clothes.undo()


def test_a_journal_cannot_reach_outside_the_rulebook(clothes):
    (clothes.path / "decisions.tsv").write_text("1\tedit\tx\tx\t\t../out.pl\t0\ttext\t\n")
    with pytest.raises(InputError, match="cannot change"):
        clothes.undo()
    assert not (clothes.path.parent / "out.pl").exists()


def test_renaming_reaches_accepted_rules_and_keeps_rejections(clustered):
    (old,) = clustered.categories().parents("rice")
    first, second, *_ = clustered.rules(category=old)
    clustered.accept(first.id)
    clustered.reject(second.id)
    clustered.rename_category(old, "Food & drink")
    clustered.learn()
    assert "rice" in clustered.categories()["Food & drink"].members
    using = {rule.id: rule for rule in clustered.rules(category="Food & drink")}
    assert using[first.id].status == "accepted"
    assert second.sides not in [rule.sides for rule in using.values()]
    clustered.undo(first.id)
    clustered.undo()
    assert clustered.categories().parents("rice") == [old]


def test_the_command_line_makes_the_same_decisions(verbs):
    rule = find(verbs, "nomu", "take")
    assert f"{rule.id}\tlearned\t5/5\t“nomu” becomes “take”" in run(verbs, "--list").stdout
    assert run(verbs, "--reject", rule.id, "--dry-run").stdout.count("broken\t") == 5
    assert run(verbs, "--reject", rule.id, "--reject", "nosuch").exit_code == 1
    assert verbs.decisions() == []
    assert "breaks 5" in run(verbs, "--reject", rule.id).stderr
    assert rule.id not in run(verbs, "--list").stdout
    assert run(verbs, "--undo").exit_code == run(verbs, "--accept", rule.id).exit_code == 0
    listed = json.loads(run(verbs, "--list", "--status", "accepted", "--json").stdout)
    assert (listed["id"], listed["file"]) == (rule.id, "accepted.pl")
    assert run(verbs, "--show", rule.id).stdout.count("for\tnomu") == 5


def test_the_command_line_renames(clustered):
    (old,) = clustered.categories().parents("rice")
    assert run(clustered, "--rename", old, "food").stderr == f"Renamed: {old} to food\n"
    assert "not an invented category" in run(clustered, "--rename", old, "x").stderr


def test_only_pairs_that_meet_a_rules_restrictions_count_as_its_examples(clothes):
    pairs = {
        "väska i form av ett hjärta": "sydämen muotoinen laukku",
        "kjol i form av ett hjärta": "hertan muotoinen hame",
        "väska i form av ett skämt": "vitsilaukku",
    }
    clothes.learn([{"sv": sv, "fi": fi} for sv, fi in pairs.items()])
    evidence = clothes.evidence("shape.neuter")
    assert [example.source for example in evidence.supporting + evidence.opposing] == [*pairs][:2]
    assert len(evidence.opposing) == 1


def test_clauses_that_say_more_than_conditions_are_told_apart(verbs):
    clause = "selects(nomu, F, sip) :- \\+ memberchk({}-_, F)."
    first, second = (verbs.add_rule(clause.format(role)) for role in ("object", "subject"))
    assert verbs.rule(second.subject).text == clause.format("subject")
    edited = verbs.edit(first.subject, "nomu -> sip if object is tea")
    assert verbs.rule(edited.subject).wording == "“nomu” becomes “sip” if the object is tea"


def test_a_rule_that_a_correction_taught_can_be_rejected(phrases):
    known = {rule.id for rule in phrases.rules()}
    phrases.correct(GREEN, "yksi vihreä lakki")
    taught = {rule.id for rule in phrases.rules()} - known
    for id in taught:
        phrases.reject(id)
    phrases.learn()
    assert {rule.id for rule in phrases.rules(status="rejected")} == taught != set()


def test_rejecting_your_own_rule_also_stops_its_copies_and_its_learned_twin(verbs):
    twin = find(verbs, "nomu", "take")
    verbs.add_rule(twin.editable)
    verbs.add_rule(twin.editable)
    before = files(verbs)
    verbs.reject(twin.id)
    assert verbs.rule(twin.id).status == "rejected"
    verbs.undo()
    assert files(verbs) == before
    verbs.reject(twin.id)
    verbs.learn()
    assert twin.wording not in [rule.wording for rule in verbs.rules()]


@pytest.mark.parametrize(
    ("file", "mark", "first", "second"),
    [
        ("accepted.pl", "% ", "nomu -> sip", "yaku -> toast"),
        ("accepted.ale", "# ", "[a [en a] [fi b]]", "[c [en c] [fi d]]"),
    ],
)
def test_undoing_a_rule_that_is_now_a_comment_spares_the_next(verbs, file, mark, first, second):
    made = verbs.add_rule(first)
    verbs.add_rule(second)
    (verbs.path / file).write_text(mark + (verbs.path / file).read_text())
    before = files(verbs)
    with pytest.raises(InputError, match="has changed"):
        verbs.undo(made.subject)
    assert files(verbs) == before


def test_text_that_could_not_be_read_back_is_never_saved(clustered):
    before, old = files(clustered), min(clustered.categories().invented)
    for decide in [
        lambda: clustered.add_rule(r'toru -> "\u0000"'),
        lambda: clustered.rename_category(old, "a\0b"),
        lambda: clustered.rename_category(old, "two\nlines"),
        lambda: clustered.correct_frame({"head": "toru", "object": "a\0b"}, "x"),
    ]:
        with pytest.raises(InputError):
            decide()
        assert files(clustered) == before


def test_comments_typed_around_a_clause_are_kept(verbs):
    rule = find(verbs, "nomu", "take")
    verbs.edit(rule.id, f"% house style\n\n{rule.text.replace('take', 'swallow')} % since May")
    assert "% house style\n% since May\nselects(" in (verbs.path / "accepted.pl").read_text()
    assert (verbs.rule(rule.id).status, verbs.select(ASPIRIN)) == ("edited", ["swallow"])


def test_a_bare_fact_is_not_called_a_default_nor_edited_into_one(verbs):
    made = verbs.add_rule("selects(nomu, _, sip).")
    assert "default" not in made.summary
    verbs.edit(made.subject, verbs.rule(made.subject).editable)
    assert verbs.select(ASPIRIN) == ["sip"]


def test_the_command_saves_nothing_if_a_later_decision_is_faulty(verbs):
    learned, (own,) = find(verbs, "nomu", "take"), verbs.rules(status="written")
    for faulty in (["--accept", own.id], ["--edit", own.id, ""]):
        assert run(verbs, "--accept", learned.id, *faulty).exit_code != 0
        assert verbs.decisions() == []


@pytest.mark.parametrize("option", [("--limit", "0"), ("--sort", "uses"), ("--search", "")])
def test_any_filter_lists_instead_of_serving(verbs, option, monkeypatch):
    monkeypatch.delattr("pyfocl.review.Server")
    assert f"{verbs.rules().total} rules" in run(verbs, *option).stderr


def test_a_dry_run_can_answer_in_json(verbs):
    result = run(verbs, "--reject", find(verbs, "nomu", "take").id, "--dry-run", "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert {(row["effect"], row["before"]) for row in rows} == {("broken", "take")}
