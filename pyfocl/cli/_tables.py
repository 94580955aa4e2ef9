"""Writing the rows that a command has made."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pyfocl import InputError
from pyfocl.cli import _shared as shared
from pyfocl.formats.text import write_atomically


def write_rows(
    rows: Sequence[Mapping[str, str]], output: str | None, as_json: bool, inputs: Iterable[str]
) -> None:
    from pyfocl.formats.sheets import table_file

    if as_json:
        shared.print_json(rows)
    if not rows:
        return
    text = table_file(list(rows[0]), (row.values() for row in rows), output or "")
    if output and output != "-":
        if Path(output).resolve() in (Path(name).resolve() for name in inputs):
            raise InputError("this is an input; name another file to write to", output)
        write_atomically(output, text)
    elif not as_json:
        sys.stdout.write(text)
