"""Every format, saved as Windows, macOS and spreadsheets save it, reads as the clean file does."""

import codecs
import shutil
import unicodedata
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.conllu import parse_conllu
from pyfocl.formats.penman import parse_penman
from pyfocl.formats.table import parse_table
from pyfocl.formats.text import read_text
from pyfocl.rulebook.inputs import Reading, join_parallel, open_input

WAYS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "unended": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: f"{text}\n \n".encode(),
}
XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
PO = 'msgid ""\nmsgstr "Language: fi\\nX-Source-Language: sv\\n"\n\nmsgid "väst"\nmsgstr "{}"\n'
XLIFF = f"""{XML}<xliff version="1.2"><file source-language="sv-SE" target-language="fi"><body>
<trans-unit id="1"><source>väst</source><target>{{}}</target></trans-unit></body></file></xliff>
"""
TMX = f"""{XML}<tmx><header srclang="sv"/><body><tu><tuv xml:lang="sv"><seg>väst</seg></tuv>
<tuv xml:lang="fi"><seg>liivi</seg></tuv></tu></body></tmx>
"""
LRX = f"""{XML}<rules><rule><match lemma="bära"><select lemma="pitää"/></match>
<match lemma="väst"/></rule></rules>
"""
LMF = f"""{XML}<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="x" label="x" language="sv" email="x" license="x" version="1">
<LexicalEntry id="a"><Lemma writtenForm="väst" partOfSpeech="n"/><Sense id="b" synset="c"/>
</LexicalEntry><Synset id="c" ili=""/></Lexicon></LexicalResource>
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def glossary():
    book = Rulebook()
    book.import_(dictionary=[{"sv": "väst", "fi": "liivi"}])
    return book


def opened(name, *expected):
    return open_input(name, Reading(), expected)


def rows(name):
    return list(opened(name).table.rows())


def knowledge(name):
    return opened(name).knowledge


def rules(name):
    book = Rulebook()
    book.import_(name)
    return [stored.rule for stored in (*book.selection_rules(), *book.transfer_rules())]


def parallel(name):
    Path("a.fi").write_text("liivi\n")
    return list(join_parallel([opened(name), opened("a.fi")])[0].table.rows())


def freedict(name):
    Path(name).with_suffix(".dict").write_text("väst\nliivi\n", "utf-8")
    return knowledge(name)


SAMPLES = {
    "pairs.tsv": (rows, "sv\tfi\nväst\tliivi\n"),
    "pairs.txt": (rows, "sv\tfi\nväst\tliivi\n"),
    "examples.csv": (rows, "head,object,target\nbära,väst,pitää\n"),
    "hierarchy.csv": (knowledge, "category,parent\nväst,plagg\n"),
    "senses.csv": (knowledge, "word,category,language\nväst,plagg,sv\n"),
    "forms.csv": (knowledge, "form,lemma,features\nvästar,väst,Number=Plur\n"),
    "a.po": (rows, PO.format("liivi")),
    "a.xlf": (rows, XLIFF.format("liivi")),
    "a.tmx": (rows, TMX),
    "a.sv": (parallel, "väst\n"),
    "a.ale": (rules, "# A vest\n[a\n  [sv väst]\n  [fi liivi]\n]\n"),
    "a.pl": (rules, "% A vest\nselects(bära, F, a) :-\n role(F, o, O), one_isa(O, [väst]).\n"),
    "a.lrx": (rules, LRX),
    "a.xml": (knowledge, LMF),
    "swe-fin.index": (freedict, "väst\tA\tM\n"),
    "a.conllu": (
        lambda name: parse_conllu(read_text(name), name),
        "# language = sv\n1\tväst\tväst\tNOUN\t_\t_\t0\troot\t_\tConcept=vest\n",
    ),
    "a.penman": (lambda name: parse_penman(read_text(name), name), "(c1 / väst\n :n sg)\n"),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_saved_file_reads_as_the_clean_one(name):
    read, text = SAMPLES[name]
    Path(name).write_text(text, "utf-8")
    clean = read(name)
    assert "väst" in repr(clean)
    for way, save in WAYS.items():
        Path(name).write_bytes(save(text))
        assert read(name) == clean, way
    Path(name).write_bytes(text.encode("cp1252"))
    with pytest.raises(InputError, match=r"(?s)not utf-8 text.*--encoding"):
        read(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.po", PO.format("")),
        ("a.xlf", XLIFF.format("")),
        ("a.csv", "Spring;\n\nFI ;sv_SE\n;väst\n"),
        ("a.txt", "sv\tfi\nväst\t\n"),
        ("a.csv", "sv,id\nväst,1\nSV,id\n"),
    ],
    ids=["po", "xliff", "csv", "txt", "joined"],
)
def test_a_saved_file_is_filled_as_the_clean_one(glossary, name, text):
    for way, save in WAYS.items():
        Path(name).write_bytes(save(text))
        assert [a.text for (a,) in glossary.fill(name, name).entries] == ["liivi"], way
        assert "liivi" in read_text(name), way
        assert not glossary.fill(name).entries, way
        assert (b"\n" in Path(name).read_bytes()) == (way != "old mac"), way


def test_translate_tells_a_spreadsheets_text_from_lines(run_cli):
    Rulebook("book").import_(dictionary=[{"sv": "väst", "fi": "liivi"}])
    Path("table.txt").write_bytes(WAYS["utf-16"]("sv\tfi\nväst\t\n"))
    run_cli("translate", "book", "table.txt", "-o", "table.txt")
    assert read_text("table.txt").startswith("sv\tfi\treview\nväst\tliivi\t")
    Path("lines.txt").write_bytes(WAYS["utf-16"]("väst\tväst\nväst\n"))
    assert run_cli("translate", "book", "lines.txt", "--from", "sv").stdout.endswith("\nliivi\n")


def test_a_table_is_filled_from_its_fullest_column(glossary):
    Path("a.csv").write_text("fi,sv\n,väst\nhame,kjol\n", "utf-8")
    assert [answer.text for (answer,) in glossary.fill("a.csv").entries] == ["liivi"]


def test_a_workbooks_cells_read_as_they_are_shown():
    shown = [(38, "General"), (7, "000"), (0.125, "0.0%"), (True, "General")]
    book = openpyxl.Workbook()
    book.active.append(["head", "target"])
    for row, (value, form) in enumerate([*shown, (datetime(2024, 1, 31), "d/m/yy")], 2):
        book.active.cell(row, 1, value).number_format = form
    book.save("a.xlsx")
    assert [row["head"] for row in rows("a.xlsx")] == ["38", "007", "12.5%", "TRUE", "2024-01-31"]


def test_a_tsv_that_excel_has_quoted_gets_a_warning():
    with pytest.warns(UserWarning, match=r"a.tsv:3: .*name it .txt"):
        parse_table('en\tde\n"Yes"\t""\n"Say ""no"""\tnein\n', "a.tsv")


def test_parallel_files_must_still_agree_in_their_text():
    Path("a.sv").write_text("väst\n\nkjol\n", "utf-8")
    with pytest.raises(InputError, match=r"3 lines, but a\.fi has 1"):
        parallel("a.sv")


def test_a_rulebook_saved_on_windows_is_the_same_rulebook():
    frozen = Path(__file__).parent / "format1"
    books = [Rulebook(shutil.copytree(frozen / "book", name)) for name in ("unix", "windows")]
    for path in Path("windows").rglob("*.*"):
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))

    def use(book):
        said = [str(book.undo()), str(book.correct("He likes rum.", "Ramu.", "en", "ja"))]
        said += [str(book.learn([{"head": "kiru", "target": "wear"}])).replace(str(book.path), "")]
        said += [book.translate("Väska i form av ett hjärta.", "sv", "fi").text]
        said += [book.translate("She likes golf.", "en", "ja").text]
        said += [answer.text for answer in book.generate(frozen / "new.ja.conllu", target="en")]
        return said, book.export("prolog").text, sorted(book.contents().files)

    assert use(books[1]) == use(books[0])
    assert not Path("windows/edited").exists()


def test_a_title_in_the_journal_is_no_decision(verb_book):
    verb_book.add_rule("kiru -> wear if object is shirt")
    journal, made = verb_book.path / "decisions.tsv", verb_book.decisions()
    header, rows = journal.read_text("utf-8").split("\n", 1)
    journal.write_text("Spring" + "\t" * 8 + f"\n{header.upper()}\n{rows}", "utf-8")
    assert verb_book.decisions() == made
    journal.write_text(f"{header}\n{rows}A note" + "\t" * 8, "utf-8")
    with pytest.raises(InputError, match="damaged"):
        verb_book.decisions()


def test_a_penman_quotation_that_never_ends_is_refused_at_once():
    with pytest.raises(InputError, match=r"a.penman:2: a quotation is not closed"):
        parse_penman('(a / b\n :c "' + '\\"' * 200_000 + ")", "a.penman")
