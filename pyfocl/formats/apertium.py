"""Apertium's stream format and tags, and its analysers through `lt-proc`."""

import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence

from pyfocl.formats.text import read_bytes
from pyfocl.model.errors import InputError, SetupError
from pyfocl.model.knowledge import Form

# Where several tags mean the same, the first is the one that we write.
PARTS_OF_SPEECH = {
    "n": "NOUN", "np": "PROPN", "vblex": "VERB", "v": "VERB", "vaux": "AUX", "vbser": "AUX",
    "vbhaver": "AUX", "vbmod": "AUX", "adj": "ADJ", "adv": "ADV", "preadv": "ADV", "pr": "ADP",
    "post": "ADP", "det": "DET", "prn": "PRON", "num": "NUM", "cnjcoo": "CCONJ",
    "cnjsub": "SCONJ", "cnjadv": "SCONJ", "ij": "INTJ", "part": "PART", "sent": "PUNCT",
    "cm": "PUNCT",
}  # fmt: skip
_CASES = "nom gen acc dat ins loc voc abl par ine ela ill ade all ess tra abe com erg"
FEATURES = {
    **{case: f"Case={case.title()}" for case in _CASES.split()},
    "sg": "Number=Sing", "pl": "Number=Plur", "du": "Number=Dual",
    "def": "Definite=Def", "ind": "Definite=Ind",
    "m": "Gender=Masc", "f": "Gender=Fem", "nt": "Gender=Neut", "ut": "Gender=Com",
    "pst": "Degree=Pos", "comp": "Degree=Cmp", "sup": "Degree=Sup",
    "pres": "Tense=Pres", "pri": "Tense=Pres", "past": "Tense=Past", "fut": "Tense=Fut",
    "inf": "VerbForm=Inf", "pp": "VerbForm=Part", "ger": "VerbForm=Ger", "supn": "VerbForm=Sup",
    "imp": "Mood=Imp", "actv": "Voice=Act", "pasv": "Voice=Pass",
    "p1": "Person=1", "p2": "Person=2", "p3": "Person=3",
}  # fmt: skip
# Tags that leave a value open, or name a paradigm.
_SILENT = {"sp", "un", "mf", "mfn", "fn", "sint", "GD", "ND", "clb"}
_UNIT = re.compile(r"\\.|\^((?:\\.|[^$\\])*)\$")


def escape(text: str) -> str:
    return re.sub(r"([\\^$/<>@\[\]{}*])", r"\\\1", text)


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)


def run_analyser(analyser: str, text: str) -> str:
    """The stream that an analyser makes of plain text."""
    if not read_bytes(analyser).startswith(b"LTTB"):  # lt-proc can run for ever on anything else
        hint = "An analyser is a file such as swe-dan.automorf.bin."
        raise InputError("this is not a transducer of lttoolbox 3.5 or later", analyser, hint=hint)
    if not (program := shutil.which("lt-proc")):
        raise SetupError("this needs lt-proc; install it: sudo apt-get install lttoolbox")
    command = [program, "--dictionary-case", "--", analyser]
    done = subprocess.run(command, input=escape(text).encode() + b"\n", capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise InputError(f"lt-proc cannot use this as an analyser: {said}", analyser)
    return done.stdout.decode(errors="replace")


def stream_forms(stream: str, language: str) -> tuple[list[Form], list[str]]:
    """Each reading of each word in an analysed stream, and the unknown words."""
    forms, unknown = list[Form](), list[str]()
    for unit in dict.fromkeys(filter(None, _UNIT.findall(stream))):
        surface, *readings = re.findall(r"(?:\\.|[^/\\])+", unit)
        if readings and readings[0].startswith("*"):
            unknown.append(_unescape(surface))
        else:
            forms += _forms(_unescape(surface), readings, language)
    return list(dict.fromkeys(forms)), unknown


def _forms(surface: str, readings: Iterable[str], language: str) -> Iterator[Form]:
    for reading in readings:
        parts = re.fullmatch(r"((?:\\.|[^<\\])+)((?:<[^<>]+>)+)(#[^<>]*)?", reading)
        if parts:  # not several words in one, as can't is
            pos, *tags = (t for t in parts[2][1:-1].split("><") if t != "compound-R")
            lemma = _unescape(parts[1] + (parts[3] or "")).replace("#", "")
            if any(map(str.isalnum, surface)) and not {"cmp", "cmp-split"} & set(tags):
                form = surface.lower() if lemma.islower() else surface
                yield Form(form, lemma, PARTS_OF_SPEECH.get(pos, pos), _features(tags), language)


def _features(tags: Sequence[str]) -> tuple[str, ...]:
    """A tag with no equal in Universal Dependencies stays as it is."""
    return tuple(sorted({FEATURES.get(tag, tag) for tag in tags if tag not in _SILENT}))


def tags_of(label: str) -> list[str]:
    """The tags for a part of speech or feature, the usual one first.

    >>> tags_of("noun"), tags_of("VERB"), tags_of("Number=Plur"), tags_of("Case=Lat")
    (['n'], ['vblex', 'v'], ['pl'], ['lat'])
    """
    known = [
        tag for tag, own in (PARTS_OF_SPEECH | FEATURES).items() if own.lower() == label.lower()
    ]
    return known or [label.rpartition("=")[2].lower()]


def tag_of(label: str) -> str:
    return tags_of(label)[0]
