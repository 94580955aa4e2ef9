"""Fill one gettext catalogue from others, beside translate-toolkit's `pretranslate`.

    python benchmarks/pretranslate.py /usr/share/locale/fi/LC_MESSAGES findutils grep sed tar

The first catalogue is emptied and filled again from the rest. Needs gettext and translate-toolkit.
"""

import re
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import polib
from timing import cost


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
    source = Path(folder).resolve()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in (held_out, *names):
            cost("msgunfmt", source / f"{name}.mo", "-o", f"{name}.po")
        reference, *memory = (Path(f"{name}.po") for name in (held_out, *names))
        new, ours, theirs, joined = (Path(f"_{n}.po") for n in ("new", "ours", "theirs", "all"))
        emptied(reference, new)
        print(f"pyfocl learn: {cost('pyfocl', 'learn', 'book', *memory).seconds:.1f} s")
        seconds = cost("pyfocl", "translate", "book", new, "-o", ours).seconds
        report("pyfocl", seconds, ours, reference)
        cost("msgcat", "--use-first", *memory, "-o", joined)
        seconds = cost("pretranslate", f"--tm={joined}", "-t", new, new, theirs).seconds
        report("pretranslate", seconds, theirs, reference)


if __name__ == "__main__":
    main(*sys.argv[1:])
