# ruff: noqa: E501
import csv
from pathlib import Path

import openpyxl
import polib
import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.placeholders import fault
from pyfocl.model.memory import Message

RULES = """
[open [en open] [fi avaa]]
[file [en file] [fi tiedosto]]
[files [en files] [fi tiedostoa]]
[of [en (A){placeholder} of (B){placeholder}] [fi (B) / (A)]]
[sum [en sum] [fi "=SUM(A1)"]]
[quote [en quote] [fi "\\"a\\" & <b"]]
[price [en price] [fi hinta €]]
"""
HEADER = r"""# A comment of the team's.
msgid ""
msgstr ""
"Project-Id-Version: x 1\n"
"PO-Revision-Date: 2020-01-01 00:00+0000\n"
"Last-Translator: Team <team@example.org>\n"
"Language-Team: Team <team@example.org>\n"
"Language: fi\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

"""
KEPT = '#: a.c:1   b.c:2\nmsgid   "Sav" "e"\nmsgstr ""\n  "Ta\u0308llenna"\n\n'.replace(
    '" "', '"\n"'
)
OBSOLETE = '#~ msgid "Old"\n#~ msgstr ""\n'
BLANKS = r"""# Mind the tone.
#: a.c:3
#, c-format
msgid "Open %s\n"
msgstr ""

#, c-format
msgid "%d file"
msgid_plural "%d files"
msgstr[0] ""
msgstr[1] ""

msgid "quote"
msgstr ""

msgid "Zebra"
msgstr ""

"""


@pytest.fixture
def book(write):
    book = Rulebook("book")
    book.import_(write("rules.ale", RULES))
    return book


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_catalogue_changes_only_in_its_empty_entries(book, write, engine, newline):
    write("new.po", (HEADER + KEPT + BLANKS + OBSOLETE).replace("\n", newline))
    filled = book.fill("new.po", "out.po", "en")
    text = filled.data.decode()
    assert text.startswith((HEADER + KEPT + "# Mind the tone.\n").replace("\n", newline))
    assert text.endswith(OBSOLETE.replace("\n", newline))
    assert text.count("\n") == text.count(newline)
    _, opening, plural, quote, unknown, _ = polib.pofile("out.po")
    assert (opening.msgstr, opening.flags) == ("Avaa %s\n", ["fuzzy", "c-format"])
    assert "needs review, confidence" in opening.tcomment
    assert plural.msgstr_plural == {0: "%d tiedosto", 1: "%d tiedostoa"}
    assert quote.msgstr == '"a" & <b'
    assert (unknown.msgstr, unknown.tcomment) == ("", "pyfocl: left empty: no rule translates it")
    assert str(filled).startswith("Filled 3 of 4 empty entries")
    engine("msgfmt", "-c", "--use-fuzzy", "out.po")
    assert book.fill("out.po").data == filled.data


def test_a_translation_that_would_swap_arguments_is_not_written(book, write):
    entries = '#, c-format\nmsgid "%d of %s"\nmsgstr ""\n\nmsgid "%1$d of %2$s"\nmsgstr ""\n'
    (plain,), (numbered,) = book.fill(write("x.po", HEADER + entries)).entries
    assert plain.text in ("", "%d of %s")
    assert numbered.text == "%2$s/%1$d"


@pytest.mark.parametrize(
    ("source", "syntax", "translation", "cause"),
    [
        ("%s of %d", (), "%s", "lose %d"),
        ("100%% done", ("c",), "100 % valmis", "lose %%"),
        ("%H h", ("c",), "%M h", "lose %H"),
        ("{} to {name}", ("python-brace",), "{} {nimi}", "lose {name}"),
        ("no sign", ("c",), "5% d", "add"),
        ("<b>a</b>", (), "</b>a<b>", "nest"),
    ],
)
def test_broken_placeholders_are_found(source, syntax, translation, cause):
    assert cause in fault(Message(source, syntax=syntax), translation)


def test_a_template_gets_the_header_that_gettext_needs(book, write, engine):
    header = HEADER.replace("UTF-8", "CHARSET").replace("Language: fi", "Language: ")
    header = header.replace("nplurals=2; plural=n != 1;", "nplurals=INTEGER; plural=EXPRESSION;")
    book.fill(write("x.pot", header + BLANKS), "fi.po", "en", "fi")
    assert polib.pofile("fi.po").metadata["Language"] == "fi"
    engine("msgfmt", "-c", "--use-fuzzy", "fi.po")


def test_what_the_charset_cannot_hold_stays_empty(book, write):
    text = HEADER.replace("UTF-8", "ISO-8859-2") + 'msgid "price"\nmsgstr ""\n'
    assert "cannot hold" in book.fill(write("x.po", text)).entries[0][0].problem


def test_contexts_and_three_plural_forms_come_back_from_the_memory(write):
    rule = "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;"
    header = HEADER.replace("nplurals=2; plural=n != 1;", rule).replace(": fi", ": pl")
    entries = """msgctxt "verb"\nmsgid "Open"\nmsgstr "{}"\n
msgctxt "state"\nmsgid "Open"\nmsgstr "{}"\n
msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] "{}"\nmsgstr[1] "{}"\nmsgstr[2] "{}"\n"""
    texts = ["Otwórz", "Otwarty", "%d plik", "%d pliki", "%d plików"]
    Rulebook("pl").learn(write("old.po", header + entries.format(*texts)))
    filled = Rulebook("pl").fill(write("new.po", header + entries.format(*[""] * 5)))
    assert [answer.text for entry in filled.entries for answer in entry] == texts


def test_another_languages_file_is_refused(book, write):
    with pytest.raises(InputError, match="nothing translates from any language to de"):
        book.fill(write("x.po", HEADER.replace(": fi", ": de") + BLANKS))


def test_xliff_1_keeps_tags_and_everything_else(book, write):
    start = """<?xml version='1.0' encoding='UTF-16'?>\r\n<!-- ours -->\r
<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">\r
<file source-language="en-US" target-language="fi-FI"><body>\r
<trans-unit id="0"><source>open</source><target state="final"><![CDATA[<auki>]]></target></trans-unit>\r
<group translate="no"><trans-unit id="1"><source>file</source></trans-unit></group>\r
<trans-unit id="2"><source>Open <g id="b" ctype="bold">file</g> <ph id="p">%s</ph></source>"""
    end = "</trans-unit></body></file></xliff>\r\n"
    text = book.fill(write("x.xlf", start + end, "utf-16")).data.decode("utf-16")
    assert text.startswith(start + '<target state="needs-review-translation"')
    assert '>Avaa <g id="b" ctype="bold">tiedosto</g> <ph id="p">%s</ph></target>' in text
    assert '<note from="pyfocl">needs review, confidence' in text
    assert text.endswith(end)


def test_xliff_2_notes_stand_before_the_segments(book, write):
    text = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en">
<file id="f"><unit id="u"><segment><source><pc id="1">quote</pc></source></segment></unit></file></xliff>"""
    filled = book.fill(write("x.xlf", text)).data.decode()
    assert 'trgLang="fi"' in filled
    assert '</notes><segment state="initial" subState="pyfocl:needs-review">' in filled
    assert '<target><pc id="1">"a" &amp; &lt;b</pc></target>' in filled


def test_a_csv_keeps_its_cells_and_gets_no_formula(book, write):
    rows = '\ufeffid;en_US;fi\r\n"007";open;"au""ki"\r\n8;sum;\r\n9;"open\nfile";\r\n'
    book.fill(write("x.csv", rows), "out.csv", "en", "fi")
    assert (
        Path("out.csv")
        .read_bytes()
        .decode()
        .startswith(
            '\ufeffid;en_US;fi;review\r\n"007";open;"au""ki";\r\n8;sum;\'=SUM(A1);pyfocl: needs review'
        )
    )
    with Path("out.csv").open(newline="") as file:
        assert list(csv.reader(file, delimiter=";"))[3][:3] == ["9", "open\nfile", "avaa\ntiedosto"]


def test_a_table_of_one_column_gains_the_target(book, write, pyfocl):
    lines = pyfocl("translate", "book", write("x.tsv", "en\nopen\n")).stdout.split("\n")
    assert lines[0] == "en\tfi\treview"
    assert lines[1].startswith("open\tavaa\tpyfocl: needs review")


def test_a_workbook_keeps_its_formulas_and_gets_none(book):
    workbook = openpyxl.Workbook()
    for row in (["en", "fi"], ["sum"], ["open", "=A2"]):
        workbook.active.append(row)
    workbook.create_sheet("prices").append([1.5])
    workbook.save("x.xlsx")
    book.fill("x.xlsx", "out.xlsx")
    sheet, prices = openpyxl.load_workbook("out.xlsx").worksheets
    assert (sheet["B2"].value, sheet["B2"].data_type) == ("=SUM(A1)", "s")
    assert (sheet["B3"].value, sheet["B3"].data_type, prices["A1"].value) == ("=A2", "f", 1.5)


def test_a_workbook_that_would_lose_a_chart_is_refused(book):
    workbook = openpyxl.Workbook()
    workbook.active.append(["en", "fi"])
    workbook.active.add_chart(openpyxl.chart.BarChart())
    workbook.save("x.xlsx")
    with pytest.raises(InputError, match="would lose its pictures, charts"):
        book.fill("x.xlsx", "out.xlsx")


def test_a_filled_table_with_nothing_approved_says_how_to_approve(book, write):
    filled = book.fill(write("x.csv", "en,fi\nopen,\nzzz,\n")).data.decode()
    with pytest.raises(InputError, match="clear a row's note to approve it"):
        Rulebook().learn(write("unchecked.csv", filled))


def test_only_approved_rows_of_a_filled_table_are_learned(book, write):
    lines = book.fill(write("x.csv", "en,fi\nsum,\nopen,\n")).data.decode().split("\n")
    lines[1] = lines[1].partition('"pyfocl')[0]
    again = Rulebook()
    summary = again.learn(write("checked.csv", "\n".join(lines)))
    assert "skipped 1 row flagged for review" in str(summary)
    assert [t.marked for t in again.translate(["sum", "open"])] == ["=SUM(A1)", "*open"]


def test_the_rulebooks_own_files_are_not_overwritten(book, write):
    with pytest.raises(InputError, match="part of the rulebook"):
        book.fill(write("x.tsv", "en\nopen\n"), "book/corrections.tsv")
