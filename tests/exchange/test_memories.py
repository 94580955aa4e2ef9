# ruff: noqa: E501
import sys
from pathlib import Path

import openpyxl
import pytest

from pyfocl import InputError, Rulebook, SetupError
from pyfocl.formats.tmx import tmx_text
from pyfocl.rulebook.inputs import Reading, join_parallel, open_input, open_inputs

PO = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=ISO-8859-1\n"
"Language: fi_FI\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

msgctxt "verb"
msgid "Open"
msgstr "Avaa"

msgid "%d day"
msgid_plural "%d days"
msgstr[0] "%d päivä"
msgstr[1] "%d päivää"

#, fuzzy
msgid "Close"
msgstr "Lähellä"

msgid "Quit"
msgstr ""

#~ msgid "Old"
#~ msgstr "Vanha"
"""
PO_ROWS = [
    ("Open", "Avaa", "verb", ""),
    ("%d day", "%d päivä", "", "0"),
    ("%d days", "%d päivää", "", "1"),
]
TMX = """<?xml version="1.0" encoding="UTF-16"?>
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="SV-se"/><body>
<tu><tuv xml:lang="fi-FI"><seg><ph x="2"/> on <bpt i="1" x="1">&lt;b></bpt>sydän<ept i="1"/></seg></tuv>
    <tuv xml:lang="SV-se"><seg><bpt i="1" x="1">&lt;b></bpt>hjärta<ept i="1"/> är <ph x="2"/></seg></tuv>
    <tuv xml:lang="de"><seg>Herz</seg></tuv></tu>
<tu><tuv xml:lang="sv"><seg>kjol</seg></tuv><tuv xml:lang="fi"><seg>hame</seg></tuv></tu>
<tu><tuv xml:lang="sv"><seg>väska</seg></tuv><tuv xml:lang="fi"><seg/></tuv></tu>
</body></tmx>"""


def read(name, source=None, target=None):
    item = open_input(name, Reading(source=source, target=target))
    return item.table.header, list(item.table.cells()), item.notes


def test_a_catalogue_keeps_plurals_and_contexts_and_counts_the_rest(write):
    header, rows, notes = read(write("x.po", PO, "latin-1"))
    assert (header, rows) == (["en", "fi", "context", "plural form"], PO_ROWS)
    assert notes == ["x.po: 3 pairs, en to fi; skipped 1 empty, 1 fuzzy, 1 obsolete"]


def test_a_compiled_catalogue_reads_the_same(write, engine):
    engine("msgfmt", write("x.po", PO, "latin-1"), "-o", "x.mo")
    assert sorted(read("x.mo")[1]) == sorted(PO_ROWS)


def test_the_options_name_a_catalogues_source_language_or_turn_it_round(write):
    write("x.po", PO, "latin-1")
    assert read("x.po", "sv")[0][:2] == ["sv", "fi"]
    assert read("x.po", "fin", "en")[1][0][:2] == ("Avaa", "Open")
    with pytest.raises(InputError, match=r"languages found are: fi$"):
        read("x.po", "en", "de")


def test_a_line_separator_inside_a_message_is_text(write):
    assert read(write("fi.po", 'msgid "a\u2028b"\nmsgstr "c\fd"'))[1] == [("a\u2028b", "c\fd")]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "utf-8-sig"])
def test_tmx_matches_codes_loosely_and_numbers_tags_alike_on_both_sides(write, encoding):
    header, rows, notes = read(write("x.tmx", TMX, encoding), "swe", "fi")
    assert header == ["sv", "fi"]
    assert rows == [("<1>hjärta</1> är <2/>", "<2/> on <1>sydän</1>"), ("kjol", "hame")]
    assert "skipped 1 empty" in notes[0]


@pytest.mark.parametrize("asked", [(None, None), ("sv", None), ("sv", "ja")])
def test_unclear_languages_are_listed(write, asked):
    with pytest.raises(InputError, match="languages found are: sv, fi, de"):
        read(write("x.tmx", TMX), *asked)


def test_written_tmx_reads_back(write):
    pairs = [("a < b & </seg>", '"c" ]]>')]
    assert read(write("x.tmx", tmx_text(pairs, "sv", "fi")))[:2] == (["sv", "fi"], pairs)


def test_align_writes_tmx(write, pyfocl):
    files = write("a.txt", "Kjol 38. Väska 12 l."), write("b.txt", "Hame 38. Laukku 12 l.")
    pyfocl("align", *files, "--from", "sv", "--to", "fi", "-o", "x.tmx")
    assert read("x.tmx")[1] == [("Kjol 38.", "Hame 38."), ("Väska 12 l.", "Laukku 12 l.")]


def test_both_versions_of_xliff(write):
    old = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
      <file source-language="sv" target-language="fi"><body>
      <trans-unit id="1"><source>en <g id="b">kjol</g></source><target><g id="b">hame</g></target></trans-unit>
      <trans-unit id="2"><source>a</source><target state="needs-review-translation">b</target></trans-unit>
      <trans-unit id="3"><source>c</source></trans-unit></body></file></xliff>"""
    new = """<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="sv" trgLang="fi">
      <file id="f"><unit id="1">
      <segment><source>en <pc id="b">kjol</pc></source><target><pc id="b">hame</pc></target></segment>
      <segment state="initial"><source>a</source><target>b</target></segment>
      <segment><source>c</source></segment></unit></file></xliff>"""
    for text in (old, new):
        _, rows, notes = read(write("x.xlf", text))
        assert rows == [("en <1>kjol</1>", "<1>hame</1>")]
        assert notes[0].endswith("1 pair, sv to fi; skipped 1 empty, 1 fuzzy")


def test_a_workbook_with_a_title_and_regional_codes():
    book = openpyxl.Workbook()
    for row in (["Spring catalogue"], ["sv_SE", "FI-fi"], ["kjol", "hame"], [38, 38]):
        book.active.append(row)
    book.save("x.xlsx")
    assert read("x.xlsx", "sv", "fi")[:2] == (["sv", "fi"], [("kjol", "hame"), ("38", "38")])


@pytest.mark.parametrize(
    ("names", "asked"),
    [(("c.en", "c.pl"), ()), (("c.en.txt", "c.pl.txt"), ()), (("a.txt", "b.txt"), ("en", "pl"))],
)
def test_two_line_aligned_files(write, names, asked):
    files = write(names[0], "yes, but\n\nno\n"), write(names[1], "tak, ale\nco\nnie")
    (item,) = join_parallel(open_inputs(files, Reading(None, {}, None, *asked)))
    assert item.table.header == ["en", "pl"]
    assert list(item.table.cells()) == [("yes, but", "tak, ale"), ("no", "nie")]


def test_learn_takes_them_and_refuses_files_of_different_lengths(write):
    book = Rulebook()
    summary = book.learn(write("c.sv", "kjol\nväska\n"), write("c.fi", "hame\nlaukku\n"))
    assert "c.sv and c.fi: 2 pairs, sv to fi" in summary.lines
    assert book.translate("väska").text == "laukku"
    with pytest.raises(InputError, match=r"2 lines, but c\.fi has 1"):
        book.learn("c.sv", write("c.fi", "hame\n"))


def test_an_external_entity_is_never_read(write):
    doctype = f'<!DOCTYPE tmx [<!ENTITY e SYSTEM "{Path(write("own.txt", "kept")).resolve()}">]>'
    text = TMX.replace('<!DOCTYPE tmx SYSTEM "tmx14.dtd">', doctype).replace("kjol", "&e;")
    with pytest.raises(InputError, match="entity &e; is not read"):
        read(write("x.tmx", text), "sv", "fi")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("x.tmx", "<tmx>\n<body></tmx>", "x.tmx:2: this is not well-formed XML"),
        ("x.xlf", "<html/>", "expected <xliff>"),
        ("x.po", 'msgid "a"\nnonsense\n', "x.po:2: this is not PO syntax"),
        ("x.po", 'msgid "a"\nmsgstr "b"\n', "does not name its language"),
        ("x.po", "", "no translations"),
        ("x.mo", b"\xde\x12\x04\x95\0\0", "damaged"),
        ("x.xlsx", "sv,fi", "not an XLSX workbook"),
    ],
)
def test_faults_are_named(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read(write(name, content))


def test_a_missing_extra_gives_its_install_command(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "polib", None)
    with pytest.raises(SetupError, match=r"pip install 'pyfocl\[exchange\]'"):
        read(write("x.po", PO, "latin-1"))
