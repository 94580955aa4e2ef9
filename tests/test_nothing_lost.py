"""Each kind of change, killed, starved of disk and raced; each -o; and Ctrl-C."""

import errno
import itertools
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared, cli
from pyfocl.rulebook import folder

EXAMPLES = Path(__file__).parent.parent / "examples"
PYFOCL = [sys.executable, "-m", "pyfocl"]
CHANGES = {
    "correct": lambda book: book.correct("He likes rum.", "Kare wa ramu ga suki desu."),
    "accept": lambda book: book.accept(book.rules("nomu", status="learned").rules[0].id),
    "reject": lambda book: book.reject(book.rules("nomu", status="learned").rules[0].id),
    "undo": lambda book: book.undo(),  # deletes files
}


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    place = tmp_path_factory.mktemp("learned")
    book, verbs = Rulebook(place / "book"), EXAMPLES / "verbs-ja-en"
    book.learn(
        verbs / "train.tsv", hierarchy=verbs / "hierarchy.tsv", lexicon=verbs / "lexicon.tsv"
    )
    book.correct("He likes tea.", "Kare wa ocha ga suki desu.", "en", "ja")
    book.add_rule("kiru -> wear if object is shirt")
    (place / "new.txt").write_text("He likes tea.\n")
    return place


@pytest.fixture
def book(learned, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(learned, tmp_path, dirs_exist_ok=True))
    return Rulebook("book")


def before_each_write(monkeypatch, act):
    """Call `act` ahead of every step by which a save changes the disk."""
    busy = []

    def watched(step):
        def call(*arguments, **options):
            if not busy:
                busy.append(step)
                try:
                    act(step.__name__)
                finally:
                    busy.clear()
            return step(*arguments, **options)

        return call

    for name in ("mkdir", "fsync", "rename", "replace", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_killed_at_any_step_leaves_the_old_or_the_new_rulebook(book, change, monkeypatch):
    # A killed process leaves the disk as it is, so a copy before each step shows every outcome.
    old, left = book.contents().files, []
    with monkeypatch.context() as patch:
        before_each_write(patch, lambda _: left.append(shutil.copytree("book", f"b{len(left)}")))
        CHANGES[change](book)
    new, states = book.contents().files, [Rulebook(name).contents().files for name in left]
    assert old != new
    assert states == [old] * states.count(old) + [new] * states.count(new)
    assert min(states.count(old), states.count(new)) > 2
    again = Rulebook(left[states.count(old) - 1])
    CHANGES[change](again)
    assert again.contents().files == new


@pytest.mark.parametrize("change", ["correct", "accept"])
def test_a_disk_that_fills_at_any_step_changes_nothing(book, change, monkeypatch):
    def answers():
        return book.contents().files, book.translate("He likes rum.").text, book.decisions()

    def spend(step):
        if step in ("mkdir", "fsync", "rename") and next(room) >= 0:
            raise OSError(errno.ENOSPC, "No space left on device")

    old = answers()
    for steps in itertools.count():
        room = itertools.count(-steps)
        try:
            with monkeypatch.context() as patch:
                before_each_write(patch, spend)
                CHANGES[change](book)
            break
        except InputError as error:
            assert "No space left" in str(error)
            assert answers() == old
    assert steps > 2
    assert Rulebook("book").contents().files == book.contents().files != old[0]


def test_a_writer_that_is_really_killed_frees_the_rulebook(book):
    script = "from pyfocl import *\nwith Rulebook('book').editing(): print(flush=True); input()"
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as writer:
        writer.stdout.readline()
        assert book.translate("He likes tea.").confidence == 1  # readers do not wait
        writer.kill()
    assert CHANGES["correct"](book).details["corrections"] == 1


def test_corrections_and_decisions_at_once_are_all_kept(book):
    rule = book.rules("nomu", status="learned").rules[0]
    jobs = [["correct", "book", "One.", "Ichi."], ["correct", "book", "Two.", "Ni."]]
    jobs += [
        ["review", "book", "--reject", rule.id],
        ["review", "book", "--add", "a -> b if o is c"],
    ]
    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(lambda job: subprocess.run([*PYFOCL, *job], check=True), jobs))
    assert [found.text for found in book.translate(["One.", "Two."])] == ["Ichi.", "Ni."]
    assert sorted(made.action for made in book.decisions()) == ["add", "add", "reject"]
    assert not Path("book/edited").exists()


def test_writers_that_wait_on_a_failing_first_write_still_take_turns(tmp_path, monkeypatch):
    place, waiting, lock_file = tmp_path / "new", threading.Event(), folder.locket.lock_file

    def second():
        with folder.Folder(place).writing():
            probe = "import locket, sys; locket.lock_file(sys.argv[1], timeout=0).acquire()"
            third = [sys.executable, "-c", probe, place / ".pyfocl/writer.lock"]
            return subprocess.run(third, capture_output=True, text=True).stderr

    with ThreadPoolExecutor(1) as pool:
        with folder.Folder(place).writing():  # saves nothing, so it removes the folder
            monkeypatch.setattr(folder.locket, "lock_file", lambda p: waiting.set() or lock_file(p))
            refusal = pool.submit(second)
            waiting.wait()
        assert "LockError" in refusal.result()
    assert not place.exists()


@pytest.mark.parametrize(
    "link", [".pyfocl/files.lock", ".pyfocl/writer.lock", ".pyfocl/.gitignore", "out", "examples"]
)
def test_no_link_in_a_rulebook_leads_a_write_outside(book, link, folder_bytes):
    Path("home").mkdir()
    Path("home/mine").write_text("precious")
    shutil.rmtree("book/.pyfocl")
    shutil.rmtree("book/examples")
    Path("book/.pyfocl").mkdir()
    Path("book", link).symlink_to(Path("home/mine" if "/" in link else "home").absolute())
    if link == "out":  # an unfinished save, which opening would finish
        folder.write_durably(Path("book/.pyfocl/committed/new/out/mine"), b"theirs")
    before = folder_bytes("home")
    with pytest.raises(InputError, match=r"cannot be links|outside the rulebook"):
        book.learn(EXAMPLES / "verbs-ja-en/train.tsv")
    assert folder_bytes("home") == before


@pytest.mark.parametrize("pause", [0, 1], ids=["starting", "one busy and one idle"])
def test_ctrl_c_ends_workers_quietly(pause):
    script = f"""
import os, signal, time
from pyfocl.rulebook.learning import start_workers
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with start_workers(2) as workers:
        results = [workers.start(time.sleep, seconds) for seconds in (600, 0)]
        results[1]() if {pause} else time.sleep(0.03)
        os.killpg(0, signal.SIGINT)
        results[0]()
except KeyboardInterrupt:
    print("stopped")
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, capture_output=True, start_new_session=True, timeout=60)
    assert (done.stdout, done.stderr) == (b"stopped\n", b"")


def test_a_reader_of_a_fresh_checkout_sees_one_state(book, monkeypatch):
    shutil.rmtree("book/.pyfocl")
    read_bytes, reads = folder.read_bytes, itertools.count()

    def overtaken(path):
        if next(reads) == 3:
            CHANGES["correct"](Rulebook("book"))
        return read_bytes(path)

    monkeypatch.setattr(folder, "read_bytes", overtaken)
    assert Rulebook("book").contents().files == Rulebook("book").contents().files


@pytest.mark.parametrize(
    "command",
    [
        "translate book new.txt -o",
        "translate book new.txt --dot",
        "translate book {}/primer-en-ja/test.tsv -o",
        "export book -o",
        "generate book --per-rule 1 -o",
        "align new.txt new.txt --from en --to ja -o",
        "extract {0}/corpus-en-de/corpus.en.conllu {0}/corpus-en-de/corpus.de.conllu -o",
    ],
)
def test_an_output_is_whole_or_untouched(book, command, run_cli, folder_bytes, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    words = [word.format(EXAMPLES) for word in command.split()]
    Path("out.tsv").write_text("earlier")
    before = folder_bytes(".")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in run_cli(*words, "out.tsv", status=1).stderr
    assert folder_bytes(".") == before
    run_cli(*words, "out.tsv")
    assert Path("out.tsv").read_text("utf-8") not in ("", "earlier")


@pytest.mark.parametrize("words", ["translate -o", "translate --dot", "analyse --json -o"])
def test_an_output_never_replaces_the_text_that_it_is_made_from(book, words, run_cli):
    command, *options = words.split()
    refused = run_cli(command, "book", "new.txt", *options, "./new.txt", status=1)
    assert "already in use" in refused.stderr
    assert Path("new.txt").read_text() == "He likes tea.\n"


def test_a_forgotten_rulebook_is_named_as_the_fault(book, run_cli):
    assert "name the rulebook's folder first" in run_cli("translate", "new.txt", status=2).stderr


def test_an_export_takes_its_format_from_its_name(book, run_cli):
    run_cli("export", "book", "-o", "rules.JSON")
    assert Path("rules.JSON").read_text("utf-8") == book.export("json").text


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's full device")
def test_standard_output_on_a_full_disk_is_an_error(book):
    with Path("/dev/full").open("w") as full:
        command = [*PYFOCL, "translate", "book", "new.txt"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "No space left on device\n")


@pytest.mark.parametrize("change", ["correct book a b", "review book --undo", "learn book"])
def test_ctrl_c_during_a_save_changes_nothing(book, change, run_cli, folder_bytes, monkeypatch):
    before = folder_bytes("book")
    monkeypatch.setattr(os, "fsync", lambda _: signal.default_int_handler(signal.SIGINT, None))
    assert "Aborted" in run_cli(*change.split(), status=130).stderr
    assert folder_bytes("book") == before


@pytest.mark.parametrize(
    "command",
    [
        *("learn book", "import book new.txt", "translate book new.txt", "check book"),
        *("correct book a b", "review book --list", "review book --undo", "query book true"),
        *("export book", "evaluate book", "generate book", "classify book"),
        *("select book new.txt", "analyse book new.txt"),
    ],
)
def test_a_newer_format_is_refused_and_left_alone(book, command, run_cli, folder_bytes):
    Path("book/pyfocl.toml").write_text("format = 2\n")
    before = folder_bytes("book")
    assert "Upgrade pyfocl" in run_cli(*command.split(), status=1).stderr
    assert folder_bytes("book") == before


def test_a_harmful_decision_is_shown_first_and_can_be_declined(book, monkeypatch):
    words = ["review", "book", "--add", "nomu -> gulp by default"]
    monkeypatch.setattr(_shared, "at_terminal", lambda: True)
    asked = CliRunner().invoke(cli, words, input="n\n").stderr
    assert asked.index("breaks") < asked.index("-> gulp") < asked.index("Save it anyway?")
    assert len(book.decisions()) == 1
    CliRunner().invoke(cli, words, input="y\n")
    assert len(book.decisions()) == 2


def test_dot_without_a_network_still_translates(book, run_cli):
    done = run_cli("translate", "book", "new.txt", "--dot", "a.dot")
    assert (done.stdout, Path("a.dot").read_text()) == (
        "Kare wa ocha ga suki desu.\n",
        "digraph {}\n",
    )
    assert "empty graph" in done.stderr


def test_each_help_has_an_example(run_cli):
    for name in cli.list_commands(None):
        assert f"  pyfocl {name} " in run_cli(name, "--help").stdout.partition("Example")[2]
