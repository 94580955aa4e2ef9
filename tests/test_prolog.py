import shutil
from pathlib import Path

import pytest

from pyfocl import Rulebook
from pyfocl.formats.program import link

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/prolog/*.plt")), ids=lambda p: p.stem)
def test_plunit(file, run_swipl):
    assert run_swipl(f"load_files('{file}', []), run_tests, write(passed)").endswith("passed")


def test_each_module_imports_what_it_calls_in_any_locale(run_swipl, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert run_swipl("use_module(library(pyfocl)), list_undefined, write(ok)") == "ok"


def test_the_linked_library_has_no_clashing_names(tmp_path, run_swipl):
    program = link(module for topic in Rulebook.topics for module in topic.modules + topic.tools)
    header = f":- {program.header('linked')}.\n:- use_module(library(pyfocl/loader)).\n"
    (tmp_path / "linked.pl").write_text(
        ":- encoding(utf8).\n" + header + program.declarations + program.source, "utf-8"
    )
    assert run_swipl("list_undefined, write(ok)", tmp_path / "linked.pl") == "ok"


def test_the_project_installs_as_a_pack(verb_book, run_swipl, monkeypatch):
    shutil.copytree(ROOT / "prolog", "source/pyfocl/prolog")
    shutil.copy(ROOT / "pack.pl", "source/pyfocl")
    Path("packs/swi-prolog/pack").mkdir(parents=True)
    packs, source = Path("packs").resolve(), Path("source/pyfocl").resolve().as_uri()
    monkeypatch.setenv("XDG_DATA_HOME", str(packs))  # the option for this differs by version
    options = "interactive(false), silent(true), inquiry(false), register(false)"  # offline
    goal = (
        f"retract(user:file_search_path(library, '{ROOT / 'prolog'}')),"
        f"pack_install('{source}', [{options}]),"
        "use_module(library(pyfocl)), load_rulebook(book), select_target(nomu, [object-pill], T),"
        "module_property(pyfocl, file(F)), write(T), write(F)"
    )
    assert run_swipl(goal).startswith(f"take{packs}")


def test_plain_prolog_refuses_a_half_saved_rulebook(verb_book, run_swipl):
    Path("book/.pyfocl/committed").mkdir()
    load = "catch(load_rulebook(book), rule_error(_, _, Cause), write(Cause))"
    assert "interrupted" in run_swipl(f"use_module(library(pyfocl)), {load}")
