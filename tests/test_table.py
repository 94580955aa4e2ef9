import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyfocl import InputError
from pyfocl.formats.table import parse_table, table_from_rows, table_text
from pyfocl.formats.text import decode

CLEAN = "head\tobject\ttarget\nnomu\tcafé\tdrink\nnomu\t\ttake\n"
COLUMNS = {"head": ["nomu", "nomu"], "object": ["café", ""], "target": ["drink", "take"]}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.tsv", CLEAN.encode()),
        ("a.tsv", CLEAN.encode("utf-8-sig")),
        ("a.txt", CLEAN.replace("\n", "\r\n").encode("utf-16")),
        ("a.tsv", CLEAN.replace("\n", "\r").encode()),
        ("a.tsv", CLEAN.rstrip().encode()),
        ("a.tsv", unicodedata.normalize("NFD", CLEAN).encode()),
        ("a.csv", CLEAN.replace("\t", ";").encode()),
        ("a.csv", CLEAN.replace("\t", ", ").encode()),
        ("a.csv", ("sep=;\n" + CLEAN.replace("\t", ";")).encode()),
        ("a.csv", ("Verbs, 2024\n,,\n" + CLEAN.replace("\t", ",") + ",,\n\n").encode()),
        ("a.tsv", CLEAN.replace("head\tobject", " Head \tOBJECT").encode()),
        ("a.tsv", CLEAN.replace("\n", "\t\n").encode()),
        ("a.tsv", b'"head"\t"object"\t"target"\n"nomu"\t"caf\xc3\xa9"\tdrink\nnomu\t""\ttake\n'),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(name, data):
    assert parse_table(decode(data, name), name).columns == COLUMNS


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "Title\n\n" + CLEAN + "x\ty\n", "a.tsv:6: this row has 2 cells"),
        ("a.tsv", CLEAN + "x\ty\tz\tw\n", "a.tsv:4: this row has 4 cells"),
        ("a.csv", 'head,target\na,"b\nc,d\n', "a.csv:2: unexpected end"),
        ("a.csv", "head,Head,target\n", "a.csv:1: two columns are named head"),
        ("a.csv", "head,,target\na,b,c\n", "a.csv:1: column 2 has cells but no name"),
        ("a.csv", "\n", "the file is empty"),
        ("a.tsv", CLEAN + "object\thead\ttarget\n", "a.tsv:4: a second header"),
        ("a.tsv", CLEAN + "a\t" + "b" * 200_000 + "\tc\n", "a.tsv:4: field larger than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_reported_with_its_line(name, text, message):
    with pytest.raises(InputError, match=message):
        parse_table(text, name)


@pytest.mark.parametrize("header", ["head,object,target", '\ufeff"Head", OBJECT ,Target'])
def test_two_tables_that_were_joined_read_as_one(header):
    text = f"head,object,target\nnomu,café,drink\n{header}\nnomu,,take\n"
    table = parse_table(decode(text.encode(), "a.csv"), "a.csv", {"object": "thing"})
    assert (list(table.columns.values()), table.lines) == (list(COLUMNS.values()), [2, 4])


def test_other_encodings_need_the_option():
    with pytest.raises(InputError, match=r"(?s)a.tsv:2: .*--encoding"):
        decode(CLEAN.encode("cp1252"), "a.tsv")
    assert decode(CLEAN.encode("cp1252"), "a.tsv", "windows-1252") == CLEAN


def test_a_tsv_has_no_quoting():
    assert parse_table('sv\tfi\n"a\tb"\n', "a.tsv").columns == {"sv": ['"a'], "fi": ['b"']}


def test_short_words_under_an_unknown_header_are_not_taken_for_language_codes():
    assert parse_table("Swedish,Finnish\nja,nej\nx,y\n", "a.csv").kind is None


def test_a_row_that_holds_a_columns_name_is_not_taken_for_the_header():
    assert len(parse_table("verb,noun,en\nnomu,tea,drink\nmiru,head,see\n", "a.csv")) == 2


def test_rows_in_memory_may_lack_cells():
    rows = [{"Head": "a", "object": 3}, {"Head": "b", "object": float("nan")}, {"Head": "c"}]
    assert table_from_rows(rows).columns == {"head": ["a", "b", "c"], "object": ["3", "", ""]}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(st.characters(codec="utf-8")), min_size=1))
def test_a_stored_table_reads_back_equal(cells):
    table = table_from_rows({"head": "h", "target": cell} for cell in cells if "\0" not in cell)
    text = table_text(["head", "target"], table.cells())
    stored = parse_table(decode(text.encode(), "a.csv"), "a.csv")
    assert stored.column("target") == table.optional("target")
