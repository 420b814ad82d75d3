"""`lexicon` and `export`."""

from pathlib import Path

import click

from concombre.cli.options import FILE, lexicon_option
from concombre.lexicon.update import update_lexicon, write_lexicon
from concombre.opening import open_lexicon
from concombre.referee.export import export_csv
from concombre.system.cache import empty_cache
from concombre.system.progress import tell
from concombre.system.project import Project


@click.command("lexicon")
@click.option(
    "--words", "lists", type=FILE, multiple=True, help="Make a lexicon of just these words. May be repeated."
)
@click.option("--out", type=FILE, help="Write the lexicon here instead of in the project.")
@click.option("--force", is_flag=True, help="Build from the sources even if nothing has changed.")
@click.pass_obj
def lexicon_command(project: Project, lists: tuple[Path, ...], out: Path | None, force: bool) -> None:
    """Build the lexicon.

    It holds all of French and the word lists in raw/words/. A list may be plain text, CSV, TSV, JSON, a
    spreadsheet (xlsx, xls, ods) or a Hunspell .dic, gzipped or not.

    \b
    Examples:
      concombre lexicon
      concombre lexicon --words scrabble.txt --out scrabble.sqlite
    """
    if lists and not out:
        raise click.UsageError(
            "--words needs --out. To extend the project's lexicon, put the list in raw/words/."
        )
    if force:
        empty_cache()
    if out:
        write_lexicon(project, out, only=lists)
        click.echo(f"{out}: built.")
    else:
        is_new = update_lexicon(project, force, verify=True)
        click.echo(f"{project.lexicon}: {'built' if is_new else 'up to date'}.")


@click.command("export")
@lexicon_option
@click.option("--out", type=FILE, required=True, help="The CSV file to write.")
@click.option("--excel", is_flag=True, help="Part cells with semicolons, as a French Excel expects.")
@click.pass_obj
def export_command(project: Project, lexicon_path: Path | None, out: Path, excel: bool) -> None:
    """Write the lexicon as a CSV table.

    \b
    Examples:
      concombre export --out lexique.csv
      concombre export --excel --lexicon scrabble.sqlite --out scrabble.csv
    """
    lexicon = open_lexicon(project, lexicon_path)
    export_csv(lexicon, out, ";" if excel else ",")
    click.echo(f"{out}: written.")
    if not excel:
        tell("To open it with a double click in a French Excel, export with --excel.")
