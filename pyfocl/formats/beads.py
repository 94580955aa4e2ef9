"""Aligned sentences as tables and as JSON."""

import json
from collections.abc import Iterable, Sequence

from pyfocl.formats.table import table_text
from pyfocl.model.beads import Bead


def pairs_text(beads: Iterable[Bead], source: str, target: str, name: str = ".tsv") -> str:
    """The sentence pairs, as `learn` reads them from a file of this name."""
    pairs = ((bead.source_text, bead.target_text) for bead in beads)
    if name.lower().endswith(".tmx"):
        from pyfocl.formats.tmx import tmx_text

        return tmx_text(pairs, source, target)
    return _text([source, target], pairs, name)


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
    return _text(
        [source, target, "score", "document", "source number", "target number"], rows, name
    )


def beads_json(beads: Iterable[Bead]) -> str:
    return "".join(json.dumps(bead._asdict(), ensure_ascii=False) + "\n" for bead in beads)


def _text(header: Sequence[str], rows: Iterable[Sequence[str]], name: str) -> str:
    if name.lower().endswith((".csv", ".txt")):
        return table_text(header, rows)
    return "".join("\t".join(row) + "\n" for row in (header, *rows))
