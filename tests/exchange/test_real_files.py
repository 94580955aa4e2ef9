"""Files in the shapes that gettext, translation tools and spreadsheets give them."""

# ruff: noqa: E501
import zipfile

import openpyxl
import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.placeholders import fault
from pyfocl.model.memory import Message
from pyfocl.rulebook.inputs import Reading, open_input

RULES = """
[open [en open] [fi avaa]]
[file [en file] [fi tiedosto]]
[price [en price] [fi hinta €]]
"""
PO = r"""msgid ""
msgstr ""
"Language: fi\n"
"Content-Type: text/plain; charset=%s\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

msgid "%s"
msgstr ""
"""
XLIFF = """<?xml version="1.0" encoding="ISO-8859-1"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">
<file source-language="en" target-language="fi"><body><trans-unit id="u">%s</trans-unit></body></file></xliff>"""


@pytest.fixture
def book(write):
    book = Rulebook()
    book.import_(write("rules.ale", RULES))
    return book


def marks(*texts):
    return " ".join(f'<mrk mtype="seg" mid="{n}">{text}</mrk>' for n, text in enumerate(texts, 1))


def segmented(*texts):
    return (
        f'<source>{" ".join(texts)}</source><seg-source><g id="p">{marks(*texts)}</g></seg-source>'
    )


def pairs(name):
    return list(open_input(name, Reading()).table.cells())


def test_an_ascii_catalogue_without_plurals_gets_a_header_that_gettext_takes(book, write, engine):
    text = book.fill(write("x.po", PO % ("ASCII", "price")), "out.po").data.decode()
    assert "charset=UTF-8" in text
    assert "nplurals=2" in text
    engine("msgfmt", "--check-format", "--use-fuzzy", "out.po")
    assert b"charset=ASCII" in book.fill(write("y.po", PO % ("ASCII", "open"))).data


def test_latin_1_is_not_written_as_windows_1252(book, write):
    assert (
        "cannot hold"
        in book.fill(write("x.po", PO % ("ISO-8859-1", "price"))).entries[0][0].problem
    )
    text = book.fill(write("x.xlf", XLIFF % "<source>price</source><note>&#8364;</note>")).data
    assert text.count(b"&#8364;<") == 2


def test_rare_escapes_keep_their_meaning(book, write):
    filled = book.fill(write("x.po", PO % ("UTF-8", r"open \a \033 \\a file")))
    assert rb'msgstr "avaa \007 \033 \\a tiedosto"' in filled.data


def test_each_marked_sentence_is_filled_and_read_back(book, write):
    filled = book.fill(write("x.xlf", XLIFF % segmented("open", "file")), "out.xlf")
    assert [answer.source for (answer,) in filled.entries] == ["open", "file"]
    text = filled.data.decode()
    assert f'<g id="p">{marks("avaa", "tiedosto")}</g></target>' in text
    assert text.index("segment 1: needs review") < text.index("segment 2: needs review")
    assert book.fill("out.xlf").data == filled.data
    write("done.xlf", text.replace("needs-review-translation", "final"))
    assert pairs("done.xlf") == [("open", "avaa"), ("file", "tiedosto")]


def test_a_half_translated_trados_unit(book, write):
    statuses = '<sdl:seg id="1" conf="Translated"/><sdl:seg id="2"/><sdl:seg id="3" locked="true"/>'
    unit = segmented("open", "file", "price") + f"<target>{marks('auki', '', '')}</target>"
    unit += f"<sdl:seg-defs>{statuses}</sdl:seg-defs>"
    text = book.fill(write("x.sdlxliff", XLIFF % unit), "out.sdlxliff").data.decode()
    assert marks("auki", "tiedosto") + ' <mrk mtype="seg" mid="3"/>' in text
    assert statuses.replace('"2"', '"2" conf="Draft" origin="mt"') in text
    assert pairs("out.sdlxliff") == [("open", "auki")]


@pytest.mark.parametrize(
    ("state", "text", "result"),
    [("new", "open", "avaa"), ("new", "auki", "auki"), ("final", "open", "open")],
)
def test_a_copy_of_the_source_is_no_translation(book, write, state, text, result):
    unit = f'<source>open</source><target state="{state}">{text}</target>'
    assert f">{result}</target>" in book.fill(write("x.xlf", XLIFF % unit)).data.decode()


@pytest.mark.parametrize("attribute", ['mtype="protected"', 'translate="no"'])
def test_a_protected_span_and_a_comment_come_through(book, write, attribute):
    unit = f"<source>open <mrk {attribute}>file</mrk></source><target><!--ask--></target>"
    text = book.fill(write("x.xlf", XLIFF % unit)).data.decode()
    assert f"<!--ask-->avaa <mrk {attribute}>file</mrk></target>" in text


def test_an_empty_source_is_no_entry(book, write):
    assert book.fill(write("x.xlf", XLIFF % "<source/>")).entries == []


def test_the_keywords_of_an_icu_message_must_stay():
    message = Message("{n, plural, one {# old file} other {# old files}}")
    assert not fault(message, "{n, plural, one {# vanha tiedosto} other {# vanhaa tiedostoa}}")
    assert "ICU" in fault(
        message, "{n, plural, yksi {# vanha tiedosto} other {# vanhaa tiedostoa}}"
    )
    assert "ICU" in fault(message, "{n, plural, one {# vanha tiedosto} muu {# vanhaa tiedostoa}}")


@pytest.mark.parametrize(
    ("title", "cell", "source"),
    [("id", "17", "en"), ("id", "menu.open", "en"), ("key", "open", "en"), ("id", "buka", "id")],
)
def test_a_key_column_is_no_language(write, title, cell, source):
    table = open_input(write("x.csv", f"{title},en,fi\n{cell},open,avaa\n"), Reading()).table
    assert table.header[0] == source


def test_a_table_with_keys_and_guarded_cells_is_filled(book, write):
    text = book.fill(write("x.csv", "id,en,fi\n1,'=file,\n")).data.decode()
    assert "1,'=file,'=tiedosto," in text


def workbook_with(part, change):
    workbook = openpyxl.Workbook()
    for row in (["en", "fi"], ["open"]):
        workbook.active.append(row)
    workbook.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("x.xlsx", "w") as new:
        parts = {name: plain.read(name).decode() for name in plain.namelist()}
        for name, text in (parts | {part: change(parts.get(part))}).items():
            new.writestr(name, text)
    return "x.xlsx"


def test_the_empty_drawing_of_google_sheets_is_no_obstacle(book):
    name = workbook_with("xl/drawings/drawing1.xml", lambda _: '<xdr:wsDr xmlns:xdr="x"/>')
    assert book.fill(name).entries[0][0].text == "avaa"


def test_a_workbook_that_would_lose_a_drop_down_list_is_refused(book):
    extension = '<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}" xmlns:x14="x"><x14:dataValidations/></ext></extLst></worksheet>'
    name = workbook_with(
        "xl/worksheets/sheet1.xml", lambda text: text.replace("</worksheet>", extension)
    )
    with pytest.raises(InputError, match="drop-down list"):
        book.fill(name)


def test_a_cover_sheet_errors_and_carriage_returns(book):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Please translate the next sheet."])
    sheet = workbook.create_sheet("texts")
    for row in (["en", "fi"], ["a_x000D_\nb", "c"], ["file", "#N/A"], ["open"]):
        sheet.append(row)
    workbook.save("x.xlsx")
    assert pairs("x.xlsx") == [("a\nb", "c"), ("file", ""), ("open", "")]
    book.fill("x.xlsx", "out.xlsx")
    targets = openpyxl.load_workbook("out.xlsx")["texts"]["B"]
    assert [cell.value for cell in targets] == ["fi", "c", "#N/A", "avaa"]


def test_a_tsv_with_semicolons_is_filled_as_it_is_read(book, write):
    assert book.fill(write("x.tsv", "en;fi\nopen;\n")).data.startswith(b"en;fi;review\nopen;avaa;")


def test_words_control_characters_do_not_spoil_a_tmx(write):
    unit = '<tuv xml:lang="en"><seg>e&#x1E;mail\x0bad&#31;dress&#10;&#33;</seg></tuv><tuv xml:lang="fi"><seg>a</seg></tuv>'
    assert pairs(write("x.tmx", f"<tmx><body><tu>{unit}</tu></body></tmx>")) == [
        ("e-mail address\n!", "a")
    ]


def test_the_hierarchy_as_csv_has_no_formula_and_comes_back(write):
    book, again = Rulebook(), Rulebook()
    book.import_([{"category": "-a,b", "parent": "@top"}])
    assert book.export("hierarchy", "h.csv").text == "category,parent\n\"'-a,b\",'@top\n"
    again.import_("h.csv")
    assert again.contents().knowledge.is_a == [("-a,b", "@top")]
    with pytest.raises(InputError, match=r"write a \.tsv or \.csv"):
        book.export("hierarchy", "h.xlsx")


def test_a_rule_adds_no_line_break_at_either_end(write):
    book = Rulebook()
    book.import_(write("rules.pl", r"transfer(open, [en-[open], fi-['\n', avaa, '\n']], [])."))
    assert book.fill(write("x.po", PO % ("UTF-8", "open"))).entries[0][0].text == "avaa"
