"""Fill one gettext catalogue from others, beside translate-toolkit's `pretranslate`.

    python benchmarks/pretranslate.py /usr/share/locale/fi/LC_MESSAGES findutils grep sed tar

The first catalogue is emptied and filled again from the rest. Needs gettext and translate-toolkit.
"""

import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import polib


def cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def texts(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def emptied(reference: Path, output: Path) -> None:
    """An MO file has lost its flags, so a message with a common directive gets `c-format` back."""
    catalogue = polib.pofile(reference)
    for entry in catalogue:
        entry.msgstr, entry.msgstr_plural = "", dict.fromkeys(entry.msgstr_plural, "")
        if "%" in entry.msgid and "%" not in re.sub(r"%[\d.*l]*[sduc]", "", entry.msgid):
            entry.flags = ["c-format"]
    catalogue.save(str(output))


def report(name: str, seconds: float, filled: Path, reference: Path) -> None:
    pairs = list(zip(polib.pofile(filled), polib.pofile(reference), strict=True))
    written = sum(any(texts(new)) for new, _ in pairs)
    exact = sum(texts(new) == texts(old) for new, old in pairs)
    check = ["msgfmt", "-c", "--use-fuzzy", "-o", str(filled.with_suffix(".mo")), str(filled)]
    faults = re.search(
        r"found (\d+) fatal", subprocess.run(check, capture_output=True).stderr.decode()
    )
    print(f"{name}: {written} of {len(pairs)} filled, {exact} exact, ", end="")
    print(f"{faults[1] if faults else 0} refused by msgfmt, {seconds:.1f} s")


def main(folder: str, held_out: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name in (held_out, *names):
            cpu_seconds("msgunfmt", Path(folder, f"{name}.mo"), "-o", work / f"{name}.po")
        reference, *memory = (work / f"{name}.po" for name in (held_out, *names))
        new, ours, theirs, joined = (work / f"_{n}.po" for n in ("new", "ours", "theirs", "all"))
        emptied(reference, new)
        print(f"pyfocl learn: {cpu_seconds('pyfocl', 'learn', work / 'book', *memory):.1f} s")
        seconds = cpu_seconds("pyfocl", "translate", work / "book", new, "-o", ours)
        report("pyfocl", seconds, ours, reference)
        cpu_seconds("msgcat", "--use-first", *memory, "-o", joined)
        seconds = cpu_seconds("pretranslate", f"--tm={joined}", "-t", new, new, theirs)
        report("pretranslate", seconds, theirs, reference)


if __name__ == "__main__":
    main(*sys.argv[1:])
