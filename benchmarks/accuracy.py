"""Score the referee on a folder of evaluation tables: python benchmarks/accuracy.py FOLDER

docs/measurements.md describes the tables. Exits with 1 if a target is missed.
"""

import sys
from pathlib import Path

import bans
import click
import drafts
import meanings
import play
import roots
import rounds
import syllables

from concombre.cli.guard import guarded
from concombre.cli.options import lexicon_option
from concombre.opening import open_lexicon
from concombre.referee.engine import Referee
from concombre.system.project import Project


@click.command(help=__doc__)
@click.argument("tables", type=click.Path(exists=True, file_okay=False, path_type=Path))
@lexicon_option
def main(tables: Path, lexicon_path: Path | None) -> None:
    with guarded():
        project = Project.find(Path(__file__).parent.parent)
        referee = Referee(open_lexicon(project, lexicon_path))
        met = []
        for part in (syllables, bans, roots, rounds, drafts):
            met.append(part.report(tables, referee))
            print()
        met.append(play.report(tables, referee, project))
        print()
        met.append(meanings.report(tables, referee, project))
        print("Every target is met." if all(met) else "A target is missed.")
        sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
