"""The page, end to end in Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from pyfocl import Rulebook

WAIT = 60_000  # milliseconds; only a failure takes this long


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is missing")
    expect.set_options(timeout=WAIT)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(WAIT)
    return page


@pytest.fixture
def visit(tab, serve):
    """Opens a rulebook's page, and fails if that throws or asks for anything from elsewhere."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url),
    }

    def open_page(book, path=""):
        tab.goto(serve(book) + path)
        return tab

    for event, watcher in watchers.items():
        tab.on(event, watcher)
    yield open_page
    for event, watcher in watchers.items():
        tab.remove_listener(event, watcher)
    assert faults == []


def idle(page):
    page.wait_for_selector("main:not([aria-busy])")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    idle(page)


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()
    page.wait_for_load_state()
    idle(page)


def translation(page, sentence, way="sv to fi"):
    click(page, "Try it", "link")
    page.get_by_role("textbox", name="Sentence").fill(sentence)
    page.get_by_label("Direction").select_option(way)
    click(page, "Translate")
    return page.locator("#translation").inner_text()


def said(page):
    return page.locator("footer").inner_text()


def test_editing_a_rule_changes_the_translation(clothes, visit):
    page, sentence = visit(clothes), "Väska i form av ett hjärta."
    assert translation(page, sentence) == "Sydämen muotoinen laukku."
    page.locator("#steps").get_by_role("link", name="muotoinen").click()
    click(page, "Edit", "link")
    editor = page.get_by_role("textbox", name="Rule")
    text = editor.input_value()
    editor.fill(text.replace("{gen}", "{genn}"))
    expect(page.locator("#verdict")).to_contain_text("Did you mean gen?")
    expect(page.locator("#save")).to_be_disabled()
    editor.fill(text.replace("muotoinen", "mallinen"))
    click(page, "Save")
    assert translation(page, sentence) == "Sydämen mallinen laukku."
    assert "mallinen" in (clothes.path / "rules.ale").read_text("utf-8")


def test_an_edit_shows_what_it_would_break_and_spares_a_changed_file(verbs, visit):
    page = visit(verbs, "?status=written")
    press(page, "e")
    page.get_by_role("textbox", name="Rule").fill("tsukau -> waste if object is money")
    expect(page.locator(".effect")).to_contain_text("Would break")
    expect(page.locator(".effect ins").first).to_have_text("waste")
    file = verbs.path / "my-rules.pl"
    theirs = file.read_text().replace("Object", "Thing")
    file.write_text(theirs)
    press(page, "Control+Enter")
    assert "changed meanwhile" in said(page)
    assert file.read_text() == theirs
    expect(page.get_by_role("textbox", name="Rule")).to_have_value(re.compile("waste"))


def test_a_rejected_rule_is_still_gone_after_relearning(verbs, visit):
    page = visit(verbs)
    press(page, "/", *"medicine")
    expect(page.locator("#rules li")).to_have_count(1)
    press(page, "Escape", "r")
    assert said(page).startswith("Rejected: “nomu” becomes “take”")
    click(page, "Learn again")
    assert "Learned" in said(page)
    expect(page.locator("#rules li")).to_have_count(0)
    assert "medicine" not in (verbs.path / "learned/selection.pl").read_text()
    page.get_by_label("Status").select_option("Rejected")
    expect(page.locator("#rules li")).to_have_count(1)


def test_keys_pressed_in_a_hurry_each_decide_their_own_rule(phrases, visit):
    rules = phrases.rules(limit=4).rules
    page = visit(phrases)
    press(page, "j", "r", "r", "u")
    assert [made.subject for made in phrases.decisions()] == [rules[1].id]
    expect(page.locator(f"#rule-{rules[2].id}")).to_be_focused()
    press(page, "j", "/", *"run")  # letters that are meant for the search box
    assert [made.subject for made in phrases.decisions()] == [rules[1].id]


def test_accepting_asks_first_if_it_would_break_examples(phrases, visit):
    (phrases.path / "old.ale").write_text("[odd from=en cost=900 [en hat] [fi lakki]]")
    page = visit(phrases, "?id=odd")
    press(page, "a")
    assert said(page).startswith("Not accepted yet")
    assert phrases.decisions() == []
    press(page, "Enter")
    assert phrases.rule("odd").status == "accepted"


def test_renaming_a_category(clustered, visit):
    page = visit(clustered, "hierarchy")
    page.get_by_label("Search categories and words").fill("rice")
    expect(page.locator("#tree")).to_contain_text("match")
    click(page, "rice", "link")
    page.locator("#detail .chips a").first.click()
    page.get_by_label("New name").fill("food")
    click(page, "Rename")
    expect(page.locator("#detail h2")).to_have_text("food")
    expect(page.locator("#detail")).to_contain_text("if the object is food")
    clustered.learn()
    assert "rice" in clustered.invented_categories()["food"]


def test_markup_japanese_and_hebrew_are_shown_as_text(tmp_path, visit):
    attack = "<script>window.ran=1</script><img/src=x/onerror=window.ran=1>"
    book = Rulebook(tmp_path / "book")
    book.learn([{"ja": f"{attack} 猫", "he": "חתול <script>!"}])
    book.learn([{"head": attack, "object": attack, "target": "<script>"}])
    book.add_rule('[mine [ja "<script>" @0 猫] [he חתול @0 "<script>"]]')
    book.correct_frame({"head": attack, "object": attack}, "<script>")
    page = visit(book, "?id=mine")
    expect(page.locator("#detail-title")).to_contain_text("<script>")
    hebrew = page.locator(".examples [lang=he]").first
    expect(hebrew).to_have_text("חתול <script>!")
    expect(hebrew).to_have_css("direction", "rtl")
    expect(page.locator(".examples [lang=ja]").first).to_have_text(f"{attack} 猫")
    assert "<script>" in translation(page, f"{attack} 猫", "ja to he")
    for section in ("Try it", "Decisions", "Rules"):
        click(page, section, "link")
        assert page.locator("main script, main img").count() == 0
    expect(page.locator("#rules")).to_contain_text(attack)
    assert page.evaluate("window.ran") is None


def test_a_frame_is_tried_and_corrected(verbs, visit):
    page = visit(verbs, "try")
    page.get_by_label("Head").fill("nomu")
    page.get_by_label("Object").fill("aspirin")
    click(page, "Choose")
    expect(page.locator("#target")).to_have_text("take")
    page.get_by_label("The right word").fill("swallow")
    click(page, "Correct the word")
    expect(page.locator("#target")).to_have_text("swallow")


def test_a_doubtful_pair_is_mended_and_learned(tmp_path, visit):
    (tmp_path / "pairs.tsv").write_text("en\tfi\nred hat\tpunainen hattu\n")
    doubtful = "en\tfi\tscore\nnoise\t\t0.00\nold, coat\tvanha\t0.31\n"
    (tmp_path / "pairs.doubtful.tsv").write_text(doubtful)
    book = Rulebook(tmp_path / "book")
    book.learn(tmp_path / "pairs.tsv")
    page = visit(book, "queues/pairs")
    press(page, "r")
    page.get_by_role("textbox", name="fi").fill("vanha takki")
    click(page, "Accept")
    assert book.doubtful_pairs() == []
    click(page, "Learn again")
    assert book.translate("old, coat").text == "vanha takki"
    press(page, "u")
    assert [pair.target for pair in book.doubtful_pairs()] == ["vanha"]
    assert book.contents().names("examples/translation/reviewed*") == []


def test_a_proposed_change_is_accepted(verbs, visit):
    page = visit(verbs, "queues/changes")
    expect(page.locator(".item")).to_contain_text("Wider")
    press(page, "a")
    assert "time" in (verbs.path / "my-rules.pl").read_text()
    expect(page.locator(".item")).to_have_count(0)


def test_uncovered_text_leads_to_a_new_rule(clothes, visit):
    page = visit(clothes, "queues/uncovered")
    page.get_by_label("Text, one sentence a line").fill("Väska.\nParaply.")
    page.get_by_label("Direction").select_option("sv to fi")
    click(page, "Check the text")
    click(page, "Write a rule", "link")
    editor = page.get_by_role("textbox", name="Rule")
    editor.fill(editor.input_value().replace("[fi ]", "[fi sateenvarjo]"))
    click(page, "Save")
    assert clothes.check("Paraply.", "sv", "fi") == []


def test_the_network_is_drawn_and_a_correction_is_learned(tmp_path, visit):
    book = Rulebook(tmp_path / "book")
    liked = [(who, what) for who in ("Ann", "Bo", "Cy") for what in ("jazz", "golf", "judo")]
    rows = [{"en": f"{a} likes {b} .", "ja": f"{a} wa {b} ga suki desu ."} for a, b in liked]
    book.learn(rows[:-1], method="ga-ilmt")
    page = visit(book)
    assert translation(page, rows[-1]["en"], "en to ja") == rows[-1]["ja"]
    assert page.locator(".network circle").count() == page.locator(".network li").count() > 1
    assert page.locator(".network .arc.best").count() > 0
    translation(page, "Ann likes tea .", "en to ja")
    page.get_by_label("The right translation").fill("Ann wa ocha ga suki desu .")
    click(page, "Correct it")
    expect(page.locator("#steps")).to_contain_text("your correction")
    assert translation(page, "Bo likes tea .", "en to ja") == "Bo wa ocha ga suki desu ."


def test_a_suggested_class_is_accepted_and_undone(clothes, visit):
    page = visit(clothes, "queues/classes")
    page.get_by_label("Text, one sentence a line").fill("Väska i form av ett ankare.")
    page.get_by_label("Direction").select_option("sv to fi")
    click(page, "Check the text")
    item = page.locator(".item", has_text="ankare is shape")
    item.get_by_role("button", name="Accept").click()
    idle(page)
    assert "ankare" in clothes.categories()["shape"].members
    press(page, "u")
    expect(item).to_be_visible()
    assert not (clothes.path / "classes.pl").exists()
