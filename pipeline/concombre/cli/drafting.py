"""`draft`."""

import sys
from collections.abc import Sequence

import click

from concombre.answers.answer_files import DRAFT_MARK, answers_path
from concombre.answers.draft_files import deleted_guesses, waiting_guesses, write_draft
from concombre.answers.guessing import Guesser
from concombre.answers.listed import Answer, Doubt, load_answers
from concombre.answers.theme_seeds import ThemeSeeds
from concombre.cli.verdicts import typed
from concombre.design.settings import Settings, load_settings
from concombre.design.theme_choice import choose_theme
from concombre.design.themes import Theme, load_themes
from concombre.library.banned import why_banned
from concombre.opening import open_referee
from concombre.proof.audit import prove
from concombre.proof.draft import draft, run_out
from concombre.referee.engine import Referee
from concombre.system.errors import ConcombreError
from concombre.system.progress import counted, tell, warn
from concombre.system.project import Project


@click.command("draft")
@click.argument("names", metavar="[THEME]...", nargs=-1)
@click.option(
    "--seed",
    "seeds",
    type=typed,
    multiple=True,
    metavar="WORD",
    help="A good answer, to steer by. Repeat it.",
)
@click.option("--sense", type=click.IntRange(min=1), metavar="N", help="Which sense of the label is meant.")
@click.pass_obj
def draft_command(
    project: Project, names: tuple[str, ...], seeds: tuple[str, ...], sense: int | None
) -> None:
    """Guess answers for a theme, for you to prune.

    With no THEME, for every unproved one. The guesses are added to cards/answers/THEME.txt below a [draft]
    line, and count for nothing until you delete that line. They follow the theme's label, its answers and
    the seeds. If the label gives too little to go on, you are asked for three seeds. A guess that you delete
    is not proposed again.

    \b
    Examples:
      concombre draft
      concombre draft cupcake
      concombre draft pile --seed batterie --seed courant
    """
    project.require("draft answers")
    if (seeds or sense) and not names:
        raise click.UsageError(f"Name the theme that {'--sense' if sense else '--seed'} is for.")
    if sense and names[1:]:
        raise click.UsageError(
            f"--sense is for one theme at a time, and you named {len(names)}. "
            "Draft each on its own, or put quotes around a label of several words."
        )
    settings, all_themes = load_settings(project), load_themes(project)
    themes = list(dict.fromkeys(choose_theme(name, all_themes) for name in names))
    if letters := [theme.id for theme in themes if theme.kind == "letter"]:
        raise ConcombreError(f"'{letters[0]}' is a letter: its answers come from the lexicon, with no draft.")
    themes = themes or [theme for theme in all_themes if theme.kind != "letter"]
    referee = open_referee(project)
    answers, seeded = load_answers(project, themes, referee), _checked_seeds(seeds, referee)
    if not names:
        pairs = referee.ruled.pairs
        themes = [theme for theme in themes if prove(theme, answers[theme.id], settings, pairs).shortfalls]
    if not themes:
        click.echo("No theme lacks answers. To enrich one all the same, name it.")
        return
    guesser = Guesser(project, referee)
    for theme in themes:
        if not (theme.library or seeded or answers[theme.id]) and (banned := why_banned(theme.label)):
            warn(f"'{theme.id}' gets no draft. {banned} If you mean something else, show it with --seed.")
            continue
        theme_seeds = _chosen_seeds(guesser, theme, answers[theme.id], seeded, sense)
        _write(project, guesser, theme, answers[theme.id], theme_seeds, settings, bool(seeded))


def _checked_seeds(seeds: Sequence[str], referee: Referee) -> list[str]:
    words = [word.strip() for seed in seeds for word in seed.split(",") if word.strip()]
    for word in words:
        if (verdict := referee.check(word)).source == "none":
            hint = f" Did you mean '{verdict.suggestions[0]}'?" if verdict.suggestions else ""
            raise ConcombreError(f"The seed '{word}' is not in the dictionaries.{hint}")
    return words


def _chosen_seeds(
    guesser: Guesser, theme: Theme, known: Sequence[Answer], seeds: Sequence[str], sense: int | None
) -> ThemeSeeds:
    """Where nothing tells the label's senses apart, the designer is asked. A script is never kept waiting."""
    theme_seeds = guesser.theme_seeds(theme, known, seeds)
    subject = f"'{theme.label}'"
    if theme_seeds.is_from_art and theme_seeds.words:
        subject = f"'{' '.join(theme_seeds.named)}'"
        tell(f"'{theme.label}' is not a known word, so the draft follows its picture: {subject}.")
    choices = "".join(f"\n  {number}. {one.text}" for number, one in enumerate(theme_seeds.senses, 1))
    if sense and sense > max(len(theme_seeds.senses), 1):
        has = f"these senses:{choices}" if choices else "no choice of senses. Steer it with --seed."
        raise ConcombreError(f"There is no sense {sense}: {subject} has {has}")
    if not (sense or theme_seeds.is_decided):
        tell(f"{subject} has several senses. Which is meant?{choices}")
        if sys.stdin.isatty() and sys.stderr.isatty():
            sense = click.prompt(
                "Sense", default=1, type=click.IntRange(1, len(theme_seeds.senses)), err=True
            )
        else:
            tell(f"The draft follows the first. For another, run `concombre draft {theme.id} --sense 2`.")
    elif theme_seeds.senses and not (sense or any(answer.is_offered for answer in known)):
        followed = theme_seeds.senses[theme_seeds.sense].text
        tell(f"{subject} is taken as: {followed} (--sense chooses another.)")
    return guesser.theme_seeds(theme, known, seeds, sense - 1) if sense else theme_seeds


def _write(
    project: Project,
    guesser: Guesser,
    theme: Theme,
    known: Sequence[Answer],
    theme_seeds: ThemeSeeds,
    settings: Settings,
    is_seeded: bool,
) -> None:
    guesses = guesser.guesses(theme, known, theme_seeds)
    waiting = waiting_guesses(project, theme, known)
    # Seeds say that the draft was off the subject. But once she has begun to prune it, what is left is hers.
    starts_again = is_seeded and not deleted_guesses(project, theme, known)
    withdrawn = (
        waiting if starts_again or guesser.follows_another_sense(theme_seeds, sorted(waiting)) else set()
    )
    known = [answer for answer in known if answer.word not in withdrawn]
    words, path = draft(theme, known, guesses, settings), answers_path(project, theme.id)
    if total := sum(map(len, words.values())):
        write_draft(project, theme, words, withdrawn)
        done = "in place of the earlier ones" if withdrawn else "added"
        noun = "guess" if total == 1 else "guesses"
        click.echo(f"{path}: {total} {noun} {done}. Delete the poor ones, then the {DRAFT_MARK} line.")
    elif any(answer.doubt is Doubt.DRAFTED for answer in known):
        click.echo(f"{path}: its draft already holds the best guesses. Try other --seed words.")
    elif guesses or known:
        click.echo(f"{path}: no good guess is left. Add words of your own, or try other --seed words.")
    else:
        warn(
            f"too little is known of '{theme.label}' to guess its answers. Give three words that go with it: "
            f"`concombre draft {theme.id} --seed WORD --seed WORD --seed WORD`."
        )
        return
    if lacks := run_out(theme, known, guesses, settings):
        wanted = ", ".join(f"{lack} of {counted(count, 'syllable')}" for count, lack in lacks.items())
        tell(f"Good guesses ran out: '{theme.id}' needs words of your own, at least {wanted}.")
