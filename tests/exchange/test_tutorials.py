import re
import shlex
import shutil
from pathlib import Path

import polib
import pytest


@pytest.fixture
def follow(examples, pyfocl, engine, monkeypatch):
    """Runs a tutorial's commands, and returns what the last one printed."""

    def follow(name):
        shutil.copytree(examples, "examples")
        guide = (examples.parent / "docs" / "tutorials" / name).read_text("utf-8")
        guide = guide.partition("## Correct it")[0]  # the rest needs a shell
        for line in "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)).splitlines():
            command, _, given = line.partition(" < ")
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(arguments[0])
            elif program == "pyfocl":
                output = pyfocl(*arguments).output
            else:
                output = engine(program, *arguments, text=given and Path(given).read_text("utf-8"))
        return output

    return follow


def test_pretranslating_a_catalogue(follow):
    follow("translator.md")
    found = {entry.msgid: entry.msgstr for entry in polib.pofile("filled.fi.po")}
    assert found["Cannot copy folder %s"] == "Kansiota %s ei voi kopioida"
    assert (found["Open"], found["Photos"], found["Slideshow"]) == ("Avoinna", "Valokuvat", "")


def test_from_a_corpus_to_lrx(follow):
    chosen = re.findall(r"<pres>/([^$]*)<vblex><pres>\$", follow("corpus-to-lrx.md"))
    assert chosen == ["kennen", "wissen", "beobachten", "ansehen"]
