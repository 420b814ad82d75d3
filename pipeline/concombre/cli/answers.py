"""`words` and `draft`."""

import json
from collections.abc import Sequence

import click

from concombre.answers.answer_files import DRAFT_MARK, answers_path, append_draft
from concombre.answers.listed import Answer, Doubt, best_answers, letter_answers, load_answers, with_final_e
from concombre.cli.options import json_option
from concombre.cli.verdicts import typed
from concombre.design.theme_choice import choose_theme
from concombre.design.themes import Theme, load_themes
from concombre.files.errors import ConcombreError
from concombre.files.progress import tell, warn
from concombre.files.project import Project
from concombre.french.spelling import initial
from concombre.referee.judge import Judge
from concombre.stages.lookup import open_judge
from concombre.store.entry import Entry

_USUAL_LIMIT = 10
_ENOUGH_WITHOUT_GUESSES = 5
# Past either of these, nearly all guesses are off the topic.
_LONGEST_GUESS = 4
_MOST_GUESSES = 50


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
    judge = open_judge(project)
    if theme:
        known = load_answers(project, [theme], judge)[theme.id]
    else:
        known = letter_answers(project, judge).get(initial(letter or ""), [])
    known = with_final_e(known, judge.house_rules)
    listed = [answer.entry for answer in best_answers(known, syllables, limit or _USUAL_LIMIT)]
    guessed: list[Entry] = []
    is_thin = len(listed) < (limit or _ENOUGH_WITHOUT_GUESSES)
    if theme and theme.kind != "letter" and is_thin and syllables <= _LONGEST_GUESS:
        guessed = _guesses(project, judge, theme, known, syllables, (limit or _USUAL_LIMIT) - len(listed))
    for entry in listed + guessed:
        click.echo(_line(entry, entry in guessed, as_json))
    if not listed + guessed:
        tell("No answer is known with that many syllables.")


def _guesses(
    project: Project, judge: Judge, theme: Theme, known: Sequence[Answer], syllables: int, wanted: int
) -> list[Entry]:
    """Those of a draft if it has enough, since they cost nothing."""
    found = [
        answer.entry for answer in known if answer.doubt is Doubt.DRAFTED and answer.syllables == syllables
    ]
    if len(found) < wanted:
        from concombre.answers.ranking import Ranker  # Slow, and the list is usually enough.

        ranked = Ranker(project, judge).guesses(theme.label, (), known)
        found += [entry for entry in ranked if entry.syllables == syllables][:_MOST_GUESSES]
    return list(dict.fromkeys(found))[:wanted]


def _line(entry: Entry, automatic: bool, as_json: bool) -> str:
    if not as_json:
        return entry.word + " (suggestion automatique)" * automatic
    split = entry.split.split("/") if entry.split else []
    fields = {"word": entry.word, "syllables": entry.syllables, "split": split, "automatic": automatic}
    return json.dumps(fields, ensure_ascii=False)


@click.command("draft")
@click.argument("names", metavar="THEME...", nargs=-1, required=True)
@click.option(
    "--seed",
    "seeds",
    type=typed,
    multiple=True,
    metavar="WORD",
    help="A good answer, to steer by. Repeat it.",
)
@click.pass_obj
def draft_command(project: Project, names: tuple[str, ...], seeds: tuple[str, ...]) -> None:
    """Guess answers for a theme, for you to prune.

    The guesses are added to cards/answers/THEME.txt below a [draft] line, and count for nothing until you
    delete that line. They follow the theme's label, the answers that it already has, and the seeds:
    about eight of these make a much better draft.

    \b
    Examples:
      concombre draft cupcake
      concombre draft pile --seed batterie --seed courant --seed recharger
    """
    from concombre.answers.ranking import Ranker
    from concombre.design.settings import load_settings
    from concombre.proof.draft import draft

    project.require("draft answers")
    settings, all_themes = load_settings(project), load_themes(project)
    themes = list(dict.fromkeys(choose_theme(name, all_themes) for name in names))
    if letters := [theme.id for theme in themes if theme.kind == "letter"]:
        raise ConcombreError(f"'{letters[0]}' is a letter: its answers come from the lexicon, with no draft.")
    judge = open_judge(project)
    answers = load_answers(project, themes, judge)
    leads = [word.strip() for seed in seeds for word in seed.split(",") if word.strip()]
    for word in leads:
        if (verdict := judge.check(word)).source == "none":
            hint = f" Did you mean '{verdict.suggestions[0]}'?" if verdict.suggestions else ""
            raise ConcombreError(f"The seed '{word}' is not in the dictionaries.{hint}")
    ranker = Ranker(project, judge)
    for theme in themes:
        known, path = answers[theme.id], answers_path(project, theme.id)
        guesses = ranker.guesses(theme.label, leads, known)
        words = draft(theme, known, guesses, settings)
        if not guesses:
            warn(f"the label '{theme.label}' gives no lead. Steer the draft with a few --seed words.")
        elif total := sum(map(len, words.values())):
            append_draft(project, theme, words)
            click.echo(f"{path}: {total} guesses added. Delete the poor ones, then the {DRAFT_MARK} line.")
        else:
            click.echo(f"{path}: its draft already holds the best guesses. Try other --seed words.")
    if not leads and not any(answer.is_offered for known in answers.values() for answer in known):
        tell("A label alone is a weak lead. If a draft strays, delete it and give about eight --seed words.")
