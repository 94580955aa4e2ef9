import click

from pyfocl.cli import _shared as shared
from pyfocl.cli._tables import write_rows
from pyfocl.model.wording import counted
from pyfocl.rulebook.corpora import word_forms


@click.command("forms")
@click.argument("analyser", type=shared.FILE)
@click.argument("text", type=shared.FILE)
@click.option("--language", metavar="L", required=True, help="The language of the text.")
@shared.output_option
@shared.encoding_option
@shared.json_option
def command(
    analyser: str, text: str, language: str, output: str | None, encoding: str | None, as_json: bool
) -> None:
    """List the word forms in TEXT with an Apertium ANALYSER, as a table for `import`.

    \b
    Example:
      pyfocl forms swe-dan.automorf.bin catalogue.txt --language sv -o forms.tsv
    """
    shared.refuse_overwriting([analyser, text], [output])
    rows = word_forms(analyser, text, language, encoding=encoding)
    write_rows(rows, output, as_json)
    shared.print_notes([counted(len(rows), "word form")])
