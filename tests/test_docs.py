"""The manual's ```sh and ```python blocks run, a page at a time, and its links hold.

Each line of a block marked `output` must be printed by the page's commands.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pyfocl.cli import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.DOTALL | re.MULTILINE)
OUTPUT = re.compile(r"^```\w+ output\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=name)
def test_the_commands_run(page, tmp_path):
    for folder in ("examples", "prolog"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    script = "".join(
        code if language == "sh" else f"python - <<'END_OF_BLOCK'\n{code}END_OF_BLOCK\n"
        for language, code in BLOCK.findall(page.read_text("utf-8"))
    )
    for program in ("apertium", "lrx-comp", "lt-proc", "msgfmt", "gprolog"):
        if program in script and not shutil.which(program) and not os.environ.get("CI"):
            pytest.skip(f"needs {program}")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-exc", script],
        cwd=tmp_path,
        env=os.environ | path,
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    promised = "".join(OUTPUT.findall(page.read_text("utf-8"))).splitlines()
    printed = (done.stdout + done.stderr).splitlines()
    assert [line for line in promised if line and line not in printed] == []


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_links_hold(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_index_lists_every_page():
    index = (ROOT / "docs/README.md").read_text("utf-8")
    pages = [*ROOT.glob("docs/*.md"), *ROOT.glob("docs/tutorials/*.md")]
    paths = {page.relative_to(ROOT / "docs").as_posix() for page in pages} - {"README.md"}
    assert {path for path in paths if f"]({path})" not in index} == set()


@pytest.mark.parametrize("command", cli.list_commands(None))
def test_each_command_has_an_example(command, run_cli):
    assert re.search(rf"Example.*\n.*pyfocl {command}", run_cli(command, "--help").stdout)
