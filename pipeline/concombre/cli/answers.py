"""`words`."""

import json
from collections.abc import Sequence

import click

from concombre.answers.listed import Answer, Doubt, best_answers, letter_answers, load_answers, with_final_e
from concombre.cli.options import json_option
from concombre.design.theme_choice import choose_theme
from concombre.design.themes import Theme, load_themes
from concombre.french.spelling import initial
from concombre.opening import open_referee
from concombre.referee.engine import Referee
from concombre.store.entry import Entry
from concombre.system.progress import tell
from concombre.system.project import Project

_USUAL_LIMIT = 10
_ENOUGH_WITHOUT_GUESSES = 5
_LONGEST_GUESS = 4
"""Longer ones are too often off the topic to be shown to players."""


@click.command("words")
@click.option("--theme", "name", metavar="ID", help="A theme of cards/themes.csv.")
@click.option("--letter", metavar="L", help="Any letter from A to Z.")
@click.option("--syllables", type=click.IntRange(min=1), required=True, metavar="N", help="The words' count.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="K",
    help=f"Give up to K words, guessing if the list runs out (default: {_USUAL_LIMIT}).",
)
@json_option
@click.pass_obj
def words_command(
    project: Project, name: str | None, letter: str | None, syllables: int, limit: int | None, as_json: bool
) -> None:
    """Show answers that one could have given, best first.

    The theme's own list comes first. Guesses that follow it are marked, and stop at 4 syllables.

    \b
    Examples:
      concombre words --theme cupcake --syllables 3
      concombre words --letter B --syllables 4 --limit 5 --json
    """
    if (name is None) == (letter is None):
        raise click.UsageError("Give either --theme or --letter.")
    if letter is not None and not (len(letter.strip()) == 1 and "A" <= initial(letter) <= "Z"):
        raise click.BadParameter("give one letter from A to Z.", param_hint="--letter")
    theme = None if name is None else choose_theme(name, load_themes(project))
    referee = open_referee(project)
    if theme:
        known = load_answers(project, [theme], referee)[theme.id]
    else:
        known = letter_answers(project, referee).get(initial(letter or ""), [])
    known = with_final_e(known, referee.house_rules)
    listed = [answer.entry for answer in best_answers(known, syllables, limit or _USUAL_LIMIT)]
    guessed: list[Entry] = []
    is_thin = len(listed) < (limit or _ENOUGH_WITHOUT_GUESSES)
    if theme and theme.kind != "letter" and is_thin and syllables <= _LONGEST_GUESS:
        guessed = _guesses(project, referee, theme, known, syllables, (limit or _USUAL_LIMIT) - len(listed))
    for entry in listed + guessed:
        click.echo(_line(entry, entry in guessed, as_json))
    if not listed + guessed:
        tell("No answer is known with that many syllables.")


def _guesses(
    project: Project, referee: Referee, theme: Theme, known: Sequence[Answer], syllables: int, wanted: int
) -> list[Entry]:
    """Those of a draft if it has enough, since they cost nothing."""
    found = [
        answer.entry for answer in known if answer.doubt is Doubt.DRAFTED and answer.syllables == syllables
    ]
    if len(found) < wanted:
        from concombre.answers.guessing import Guesser  # Slow, and the list is usually enough.

        guesses = Guesser(project, referee).guesses(theme, known)
        found += [guess.entry for guess in guesses if guess.entry.syllables == syllables]
    return list(dict.fromkeys(found))[:wanted]


def _line(entry: Entry, automatic: bool, as_json: bool) -> str:
    if not as_json:
        return entry.word + " (suggestion automatique)" * automatic
    split = entry.split.split("/") if entry.split else []
    fields = {"word": entry.word, "syllables": entry.syllables, "split": split, "automatic": automatic}
    return json.dumps(fields, ensure_ascii=False)
