"""`rule`."""

import click

from concombre.cli.verdicts import typed
from concombre.files.errors import ConcombreError
from concombre.files.locks import locked
from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.referee.ruling_file import save_ruling
from concombre.referee.rulings import Ruling, parse_ruling, read_rulings


@click.command("rule")
@click.argument("word", type=typed)
@click.option("--verdict", metavar="valid|invalid|debatable", help="Whether the word is allowed.")
@click.option("--syllables", "-n", metavar="N", help="Its number of syllables.")
@click.option(
    "--root", type=typed, metavar="WORD", help="A word whose roots it takes; the word itself sets it apart."
)
@click.option("--note", type=typed, metavar="TEXT", help="Why, shown with the verdict.")
@click.option("--remove", is_flag=True, help="Forget the ruling on this word.")
@click.pass_obj
def rule_command(project: Project, /, word: str, remove: bool, **given: str | None) -> None:
    """Record a house ruling in raw/rulings.csv.

    It wins over the lexicon from the next look-up, and `concombre build` carries it into the page. What
    an earlier ruling on the word said is kept, unless given again.

    \b
    Examples:
      concombre rule kleenex --verdict valid --note "Voté à Noël"
      concombre rule lion --syllables 2
      concombre rule salade --root salade
      concombre rule kleenex --remove
    """
    project.require("record a ruling")
    changes = {name: value for name, value in given.items() if value is not None}
    if remove == bool(changes):
        raise click.UsageError("Give --verdict, --syllables, --root or --note; or else --remove alone.")
    path = project.rulings
    assert path
    with locked(project.work / "rulings.lock", "ruling"):
        earlier = next((old for old in read_rulings(path) if normalise(old.word) == normalise(word)), None)
        if remove and not earlier:
            raise ConcombreError(f"{path} has no ruling on '{word}'.")
        cells = {name: str(value or "") for name, value in (earlier or Ruling(word))._asdict().items()}
        try:
            ruling = None if remove else parse_ruling(cells | changes)
        except ValueError as error:
            raise ConcombreError(f"Cannot record this ruling: {error}") from error
        save_ruling(path, word, ruling)
    click.echo(f"{'Removed' if remove else 'Recorded'} the ruling on '{word}' in {path}.")
