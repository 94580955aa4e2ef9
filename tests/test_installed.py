import os
import re
import subprocess
import sys
import tomllib
import zipfile
from itertools import chain
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_a_wheel_built_from_the_sdist_runs_the_main_job(verbs):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", str(ROOT)]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
        assert {"pyfocl/py.typed", "pyfocl/grammars/ale.lark"} <= set(wheel.namelist())
    script = (
        "import pyfocl; from pyfocl.formats.resources import PROLOG; book = pyfocl.Rulebook();"
        "book.learn('train.tsv', lexicon='lexicon.tsv'); print(book.select('test.tsv')[0], PROLOG)"
    )
    site = os.environ | {"PYTHONPATH": str(verbs / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], env=site, text=True)
    assert printed == f"spend {verbs.resolve() / 'site/pyfocl/prolog'}\n"


def test_the_shell_completes_commands():
    asking = {"_PYFOCL_COMPLETE": "bash_complete", "COMP_WORDS": "pyfocl sel", "COMP_CWORD": "1"}
    command = [sys.executable, "-m", "pyfocl"]
    assert "select" in subprocess.check_output(command, env=os.environ | asking, text=True)


def test_everything_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = (own for name, own in project["optional-dependencies"].items() if name != "dev")
    wanted = chain(project["dependencies"], *extras)
    declared = {re.split(r"[\[>]", name)[0].replace("-", "_") for name in wanted}
    code = "\n".join(path.read_text("utf-8") for path in (ROOT / "pyfocl").rglob("*.py"))
    names = re.findall(r'(?m)^ *(?:import |from (?=\S+ import ))(\w+)|require\("(\w+)', code)
    assert set(map("".join, names)) - sys.stdlib_module_names == declared


def test_a_report_without_its_extra_is_refused_before_the_work(verb_book, run_cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    refused = run_cli("evaluate", "book", "--html", "report.html", status=1)
    assert (refused.stdout, "pyfocl[evaluate]" in refused.stderr) == ("", True)
