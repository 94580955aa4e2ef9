import random
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyfocl import Rulebook
from pyfocl.cli import cli

ROOT = Path(__file__).parent.parent


@pytest.fixture
def verbs(tmp_path, monkeypatch):
    """The working folder, holding a copy of the example verbs."""
    shutil.copytree(ROOT / "examples/verbs-ja-en", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def verb_book(verbs):
    book = Rulebook("book")
    book.learn("train.tsv", hierarchy="hierarchy.tsv", lexicon="lexicon.tsv")
    return book


@pytest.fixture
def run_cli():
    def run(*words, status=0):
        result = CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run


@pytest.fixture
def run_swipl():
    def run(goal, *files):
        strict = ["--on-error=status", "--on-warning=status", "-p", f"library={ROOT / 'prolog'}"]
        start = "set_stream(user_output, encoding(utf8))"
        command = ["swipl", *strict, "-g", start, "-g", goal, "-t", "halt", *map(str, files)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def folder_bytes():
    def read(folder):
        paths = (p for p in Path(folder).rglob("*") if p.is_file() and ".pyfocl" not in p.parts)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    return read


@pytest.fixture
def grouped_rows():
    """Rows whose target depends on hidden groups: word gNwM belongs to group gN."""

    def make(count, seed=0, noise=0.0, words=20):
        generator, rows = random.Random(seed), []
        for _ in range(count):
            head, first, second = (generator.randrange(n) for n in (6, 6, 6))
            target = "a" if second == head else "b" if first == (head + 1) % 6 else "c"
            if generator.random() < noise:
                target = generator.choice("abc")
            subject, object = (f"g{g}w{generator.randrange(words)}" for g in (first, second))
            rows.append(
                {"head": f"v{head}", "subject": subject, "object": object, "target": target}
            )
        return rows

    make.hierarchy = [
        {"category": f"g{g}w{w}", "parent": f"g{g}"} for g in range(6) for w in range(20)
    ]
    return make
