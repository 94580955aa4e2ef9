"""Writing the rows that a command has made."""

from collections.abc import Mapping, Sequence

from pyfocl.cli import _shared as shared


def write_rows(
    rows: Sequence[Mapping[str, str]], output: str | None, as_json: bool = False
) -> None:
    from pyfocl.formats.sheets import table_file

    if as_json:
        shared.print_json(rows)
    if rows and not (as_json and output in (None, "-")):
        text = table_file(list(rows[0]), (row.values() for row in rows), output or "")
        shared.write_result(text, output)
