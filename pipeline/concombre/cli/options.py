"""Options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)

lexicon_option = click.option(
    "--lexicon", "lexicon_path", type=FILE, help="Use this lexicon instead of the project's."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
