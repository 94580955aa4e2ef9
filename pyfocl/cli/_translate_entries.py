"""`translate` for files of entries: PO, XLIFF and tables."""

import sys
from typing import Any

from pyfocl import InputError, Rulebook
from pyfocl.cli import _shared as shared
from pyfocl.rulebook.filling import FILLABLE

SUFFIXES = FILLABLE


def translate_file(book: Rulebook, file: str, **options: Any) -> None:
    if options["explain"] or options["dot"] or options["best"] > 1:
        raise InputError("--explain, --dot and --best are for lines of text, not for this", file)
    output = None if options["output"] == "-" else options["output"]
    if output is None and not options["as_json"] and file.lower().endswith(".xlsx"):
        raise InputError("name the workbook to write with -o", file)
    passed = {name: options[name] for name in ("source", "target", "min_confidence", "encoding")}
    filled = book.fill(file, output, **passed)
    if options["as_json"]:
        shared.print_json(vars(answer) for entry in filled.entries for answer in entry)
    elif output is None:
        sys.stdout.buffer.write(filled.data)
    shared.print_notes([filled])
