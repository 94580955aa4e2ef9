"""Aligned sentences as tables and as JSON."""

import json
from collections.abc import Iterable, Sequence

from pyfocl.formats.memories import MEMORIES
from pyfocl.formats.sheets import table_file
from pyfocl.model.beads import Bead
from pyfocl.model.errors import InputError


def pairs_text(beads: Iterable[Bead], source: str, target: str, name: str = ".tsv") -> str:
    """The sentence pairs, as `learn` reads them from a file of this name."""
    pairs = ((bead.source_text, bead.target_text) for bead in beads)
    if name.lower().endswith(".tmx"):
        from pyfocl.formats.tmx import tmx_text

        return tmx_text(pairs, source, target)
    return _table([source, target], pairs, name)


def doubtful_text(beads: Iterable[Bead], source: str, target: str, name: str = ".tsv") -> str:
    """The same with each bead's score and place, counted from 1. Once mended, `learn` reads it."""
    rows = (
        (
            bead.source_text,
            bead.target_text,
            f"{bead.score:.2f}",
            str(bead.document + 1),
            *(" ".join(str(number + 1) for number in side) for side in (bead.source, bead.target)),
        )
        for bead in beads
    )
    return _table(
        [source, target, "score", "document", "source number", "target number"], rows, name
    )


def beads_json(beads: Iterable[Bead]) -> str:
    return "".join(json.dumps(bead._asdict(), ensure_ascii=False) + "\n" for bead in beads)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], name: str) -> str:
    if name.lower().endswith(MEMORIES):  # `learn` would not take it for a table
        raise InputError("write a .tsv or .csv file", name)
    return table_file(header, rows, name)
