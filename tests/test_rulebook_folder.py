import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pyfocl import InputError, Rulebook
from pyfocl.formats.text import write_atomically

MORE = "head\tobject\ttarget\nkiru\tshirt\twear\n"


def examples(summary):
    return summary.details["selection"]["examples"]


def test_a_file_given_again_replaces_its_copy_and_a_namesake_does_not(verb_book):
    assert examples(verb_book.learn("train.tsv")) == 69
    Path("train.tsv").write_text(MORE)
    assert examples(verb_book.learn("./train.tsv")) == 1
    Path("other").mkdir()
    Path("other/train.tsv").write_text(MORE)
    assert examples(verb_book.learn("other/train.tsv")) == 2
    shutil.move("other", "moved")
    assert examples(verb_book.learn("moved/train.tsv")) == 2


def test_rows_in_memory_accumulate_but_do_not_double():
    book, row = Rulebook(), {"head": "a", "target": "b"}
    assert [examples(book.learn(rows)) for rows in ([row, row], [row, row], [row])] == [2, 2, 3]


def test_the_same_inputs_give_the_same_bytes(tmp_path, grouped_rows, folder_bytes):
    rows = grouped_rows(900, noise=0.1)
    lines = [rows[0].keys(), *(row.values() for row in rows)]
    (tmp_path / "rows.tsv").write_text("".join("\t".join(line) + "\n" for line in lines))
    for jobs in "12":
        command = [sys.executable, "-m", "pyfocl", "learn", jobs, "rows.tsv", "--jobs", jobs]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": jobs}, check=True)
    first = folder_bytes(tmp_path / "1")
    assert first == folder_bytes(tmp_path / "2")
    Rulebook(tmp_path / "1").learn()
    assert folder_bytes(tmp_path / "1") == first


def test_relearning_keeps_the_last_settings(verbs):
    book = Rulebook("book")
    book.learn("train.tsv", method="focl", cluster=True, options={"p": 0.2})
    book.learn()
    stored = book.contents().manifest["learn"]["selection"]
    assert stored == {"method": "focl", "cluster": True, "seed": 0, "options": {"p": 0.2}}


def test_an_edit_to_a_learned_file_applies_and_is_not_lost(verb_book):
    learned = Path("book/learned/selection.pl")
    edited = learned.read_text().replace("drink", "sip")
    learned.write_text(edited)
    assert verb_book.select([{"head": "nomu"}]) == ["sip"]
    assert "had been edited" in str(verb_book.learn())
    assert [path.read_text() for path in Path("book/edited").iterdir()] == [edited]
    learned.write_bytes(learned.read_bytes().replace(b"\n", b"\r\n"))
    assert "had been edited" not in str(verb_book.learn())


def test_a_newer_format_is_refused(verb_book):
    Path("book/pyfocl.toml").write_text("format = 2\n")
    with pytest.raises(InputError, match="format 2 is not known"):
        verb_book.select("test.tsv")


@pytest.mark.parametrize("line", ["columns = 3", "files = 3", "learn.selection.seed = 'x'", "a b"])
def test_damaged_settings_are_named(verb_book, line):
    Path("book/pyfocl.toml").write_text(f"format = 1\n{line}\n")
    with pytest.raises(InputError, match=r"^book/pyfocl.toml"):
        verb_book.learn()


DIE_AT = """
import os, sys
from pyfocl import Rulebook
left = int(sys.argv[1])
def count(event, _):
    global left
    if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir"):
        left -= 1
        if left < 0:
            os._exit(9)
book = Rulebook("copy")
import pyfocl.learn.selection.learner, pyfocl.rulebook.selection_summary
sys.addaudithook(count)
book.learn("more.tsv")
"""


def test_a_writer_killed_at_any_step_leaves_the_old_or_the_new_rulebook(verbs):
    Rulebook("book").learn("train.tsv")
    Path("more.tsv").write_text(MORE)
    states, step = [], 0
    while True:
        shutil.rmtree("copy", ignore_errors=True)
        shutil.copytree("book", "copy")
        status = subprocess.run([sys.executable, "-c", DIE_AT, str(step)]).returncode
        states.append(Rulebook("copy").contents().files)
        if status == 0:
            break
        assert status == 9
        step += 2
    old, new = Rulebook("book").contents().files, states[-1]
    assert old != new
    assert all(state in (old, new) for state in states)
    assert min(states.count(old), states.count(new)) > 1


def test_a_full_disk_changes_nothing(verb_book, folder_bytes, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("more.tsv").write_text(MORE)
    before = folder_bytes(".")
    monkeypatch.setattr(os, "fsync", full)
    for change in (lambda: verb_book.learn("more.tsv"), lambda: write_atomically("test.tsv", "x")):
        with pytest.raises(InputError, match="No space left"):
            change()
    assert folder_bytes(".") == before
    assert verb_book.select([{"head": "kiru"}]) == [None]


def test_writers_at_once_lose_nothing(verbs):
    def learn(number):
        Path(f"{number}.tsv").write_text(f"head\ttarget\nh{number}\tt{number}\n")
        subprocess.run(
            [sys.executable, "-m", "pyfocl", "learn", "book", f"{number}.tsv"], check=True
        )

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(learn, range(3)))
    assert Rulebook("book").select([{"head": f"h{n}"} for n in range(3)]) == ["t0", "t1", "t2"]


def test_a_file_changed_meanwhile_is_not_overwritten(verb_book):
    with pytest.raises(InputError, match="changed while"), verb_book.editing() as draft:
        draft.write("mine.pl", "is_a(a, b).\n")
        Path("book/mine.pl").write_text("is_a(c, d).\n")
    assert verb_book.query("is_a(c, X)") == [{"X": "d"}]
