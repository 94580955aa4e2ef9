"""Wordnets: Princeton's database files, and WN-LMF."""

import gzip
import lzma
import re
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pyfocl.formats.languages import short_code
from pyfocl.formats.markup import XML_DECLARATION
from pyfocl.formats.text import clean, decode, read_text
from pyfocl.model.errors import InputError, require
from pyfocl.model.hierarchy import find_cycle
from pyfocl.model.knowledge import ANY, Knowledge, Link, Sense

_FILES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_HYPERNYMS = ("hypernym", "instance_hypernym")
_UNPACKERS: dict[str, Any] = {".gz": gzip.decompress, ".xz": lzma.decompress}
_DAMAGE = (lzma.LZMAError, zlib.error, OSError, EOFError)


def read_database(folder: Path, language: str) -> Knowledge:
    """Synsets are named as NLTK names them: `dog.n.01`."""
    knowledge = Knowledge()
    if not (folder / "data.noun").is_file():
        raise InputError("a folder must hold WordNet's files, such as data.noun", folder)
    for part, letter in _FILES.items():
        if (folder / f"data.{part}").is_file():
            try:
                knowledge += _part_of_speech(folder, part, _POS[letter], language)
            except (ValueError, LookupError):
                cause = f"this does not agree with index.{part}, or is not WordNet's format"
                raise InputError(cause, folder / f"data.{part}") from None
    return knowledge


def _records(path: Path) -> Iterator[list[str]]:
    lines = read_text(path).split("\n")
    return (line.partition("|")[0].split() for line in lines if line[:1].strip())


def _part_of_speech(folder: Path, part: str, pos: str, language: str) -> Knowledge:
    index = {cells[0]: cells[-int(cells[2]) :] for cells in _records(folder / f"index.{part}")}
    names, members, links = {}, {}, []
    for offset, _, letter, size, *rest in _records(folder / f"data.{part}"):
        count = 2 * int(size, 16)
        words = members[offset] = [re.sub(r"\((a|p|ip)\)$", "", w) for w in rest[:count:2]]
        first = words[0].lower()
        names[offset] = f"{first}.{letter}.{index[first].index(offset) + 1:02}"
        pointers = range(count + 1, count + 1 + 4 * int(rest[count]), 4)
        links += [(offset, rest[at + 1]) for at in pointers if rest[at] in ("@", "@i")]
    senses = [
        Sense(word.replace("_", " "), names[offset], pos, language)
        for lemma, offsets in index.items()
        for offset in offsets
        for word in members[offset]
        if word.lower() == lemma
    ]
    return Knowledge(_acyclic([Link(names[a], names[b]) for a, b in links]), senses)


def _acyclic(links: list[Link]) -> list[Link]:
    """WordNet 3.0 makes restrain and inhibit kinds of each other; one link of a cycle must go."""
    links = list(dict.fromkeys(links))
    while cycle := find_cycle(links):
        links.remove(Link(*cycle[-2:]))
    return links


def read_lmf(data: bytes, name: str, encoding: str | None) -> Knowledge:
    """Every lexicon of a WN-LMF file, which may be compressed."""
    lmf = require("wn.lmf", "wordnet")
    try:
        unpacked = _UNPACKERS.get(Path(name).suffix.lower(), bytes)(data)
        with tempfile.TemporaryDirectory() as folder:  # the library reads only files, in UTF-8
            path = Path(folder, "wordnet.xml")
            text = re.sub(r"\A<\?xml.*?\?>", XML_DECLARATION, decode(unpacked, name, encoding))
            path.write_text(text, "utf-8")
            lexicons = lmf.load(path, progress_handler=None)["lexicons"]
        knowledge = sum(map(_lexicon, lexicons), Knowledge())
    except (lmf.LMFError, KeyError, AssertionError, *_DAMAGE) as error:
        line = getattr(error.__cause__, "lineno", None)
        raise InputError(f"this is not WN-LMF: {error}", name, line) from None
    return Knowledge(_acyclic(knowledge.is_a), list(dict.fromkeys(knowledge.sense)))


def _lexicon(lexicon: Mapping[str, Any]) -> Knowledge:
    language = short_code(lexicon["language"])
    senses = [
        Sense(clean(lemma["writtenForm"]), sense["synset"], lemma["partOfSpeech"], language)
        for entry in lexicon.get("entries", ())
        if (lemma := entry.get("lemma"))
        for sense in entry.get("senses", ())
        if "synset" in sense
    ]
    synsets = lexicon.get("synsets", ())
    links = [
        (synset["id"], relation["target"])
        for synset in synsets
        for relation in synset.get("relations", ())
        if relation["relType"] in _HYPERNYMS
    ]
    shared = {s["id"]: s["ili"] for s in synsets if s.get("ili", "in") not in ("", "in")}
    names = _synset_names(senses, language)
    # A wordnet with no hierarchy of its own borrows another's through the interlingual index.
    if links:
        links += [(ili, synset) for synset, ili in shared.items()]
    else:
        names |= shared
    return Knowledge(
        [Link(names.get(child, child), names.get(parent, parent)) for child, parent in links],
        [s._replace(category=names[s.category], pos=_POS.get(s.pos, ANY)) for s in senses],
    )


def _synset_names(senses: list[Sense], language: str) -> dict[str, str]:
    """After a member and its sense number; a language other than English is added."""
    counts: defaultdict[tuple[str, str], int] = defaultdict(int)
    names: dict[str, str] = {}
    ending = "" if language == "en" else f".{language}"
    for word, synset, letter, _ in senses:
        stem = word.lower().replace(" ", "_"), letter
        counts[stem] += 1
        names.setdefault(synset, f"{stem[0]}.{letter}.{counts[stem]:02}{ending}")
    return names
