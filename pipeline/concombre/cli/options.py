"""Options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)

lexicon_option = click.option(
    "--lexicon", "lexicon_path", type=FILE, help="Use this lexicon instead of the project's."
)
notes_option = click.option(
    "--notes",
    is_flag=True,
    help="Put the notes of raw/rulings.csv in the page, for anyone who has it to read.",
)
written_option = click.option(
    "--written-syllables",
    is_flag=True,
    help="House rule: count as at school (ba/na/ne, sa/me/di, but pluie).",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
