"""The speed benchmark keeps working. No time is asserted."""

import shutil
import subprocess
import sys
from pathlib import Path

SPEED = Path(__file__).parent.parent / "benchmarks" / "speed.py"


def table(*arguments):
    command = [sys.executable, SPEED, "--scale", "0.03", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    header, _, *rows = ([c.strip() for c in line.split("|")] for line in done.stdout.splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_each_door_selects_what_the_hidden_rules_do():
    rows = table("lrx")
    peers = ["`lrx-proc`"] if shutil.which("lrx-proc") else []
    assert [row["Through"] for row in rows] == ["command", "API", "Prolog export", *peers]
    assert all(row["Growth"] for row in rows)
    assert {row["Right"] for row in rows if row["Through"] != "API"} == {"100.0%"}


def test_the_generated_sentences_are_learned_and_used():
    jobs = {row["Job"].split(":")[0] for row in table("translation", "interlingua", "--small")}
    assert {"`translate`", "`analyse`"} <= jobs
