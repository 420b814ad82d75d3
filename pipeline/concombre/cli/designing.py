"""`init`, `add`, `deck` and `printed`: starting a project and dealing its cards."""

from dataclasses import replace
from pathlib import Path

import click

from concombre.cli.options import FILE, written_option
from concombre.deck.balance import balance_warnings
from concombre.deck.inputs import Design, load_design, room_problems
from concombre.deck.starters import check_free, named_starter, start_project
from concombre.deck.update import (
    card_list,
    deck_path,
    kept_deck,
    mark_deck,
    next_deck,
    save_deck,
    update_deck,
)
from concombre.design.settings import MAX_CARDS, MAX_SEED, MIN_CARDS
from concombre.design.themes import themes_path
from concombre.design.vocabulary import read_deck_words
from concombre.opening import open_referee
from concombre.readers.list_layouts import LAYOUTS, Found
from concombre.readers.word_lists import ListReader
from concombre.system.errors import ConcombreError, InputError, Problem
from concombre.system.progress import each_warning_once, tell, warn
from concombre.system.project import Project

_groups_option = click.option(
    "--groups",
    "layout",
    type=click.Choice(list(LAYOUTS)),
    help="How the list is grouped, if the guess is wrong: one column names each word's group; each group has "
    "its column, its row, its sheet or its heading; or there is none.",
)


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "starter",
    metavar="NAME",
    help="default, blank, letters (with the shapes), children, or a collection that `concombre library` "
    "lists: noel, mer, animaux, cuisine, sport… English names work too.",
)
@click.option(
    "--words",
    type=FILE,
    help="Make the deck from this word list. Its groups and its initials become themes.",
)
@_groups_option
@click.option(
    "--strict", is_flag=True, help="Keep to the list's words: no children's word completes a theme."
)
@written_option
def init_command(
    folder: Path,
    starter: str | None,
    words: Path | None,
    layout: str | None,
    strict: bool,
    written_syllables: bool,
) -> None:
    """Start a project of your own in DIR. No existing file is changed.

    \b
    Examples:
      concombre init jeu
      concombre init noel --from christmas
      concombre init ecole --from children
      concombre init ce1 --words mots.xlsx
    """
    if starter is not None and words:
        raise click.UsageError("--from and --words both choose the deck. Give one of them.")
    if not words and (layout or strict):
        raise click.UsageError("--groups and --strict are about a word list. Give it with --words FILE.")
    check_free(folder)
    if words:
        _start_from_words(folder, words, layout, strict, written_syllables)
    else:
        start_project(folder, named_starter("default" if starter is None else starter), written_syllables)
    click.echo(f"Started a project in {folder}.")
    tell("In that folder, run `concombre studio`.")
    tell(
        "Or edit cards/themes.csv and cards/deck.toml, with `concombre preview`, then run `concombre build`."
    )


def _start_from_words(folder: Path, words: Path, layout: str | None, strict: bool, written: bool) -> None:
    from concombre.proof.list_plan import plan_deck, planned_starter, sort_words
    from concombre.proof.list_plan_text import plan_lines

    found = _read_and_report(words, layout)
    # The new project will have neither the word lists nor the rulings of the current one.
    referee = open_referee(Project(Path(), exists=False))
    referee.house_rules = referee.house_rules._replace(written_syllables=written)
    plan = plan_deck(sort_words(found, words, referee), words, referee, strict)
    start_project(folder, planned_starter(plan), written)
    click.echo("\n".join(plan_lines(plan, referee)))


def _read_and_report(words: Path, layout: str | None) -> list[Found]:
    """The words of a list, after saying how it was understood."""
    found = read_deck_words(reader := ListReader(words, layout))
    click.echo(reader.summary())
    if not layout:
        tell(f"If that is wrong, say how it is grouped: --groups {'|'.join(LAYOUTS)}.")
    return found


@click.command("add")
@click.argument("words", metavar="FILE", type=FILE)
@_groups_option
@click.option("--letters", is_flag=True, help="Add the letters that words in no theme start with.")
@click.option("--dry-run", is_flag=True, help="Only say how the list is understood.")
@click.pass_context
@each_warning_once()
def add_command(
    context: click.Context, words: Path, layout: str | None, letters: bool, dry_run: bool
) -> None:
    """Add a list's words to a deck made by `init --words`.

    Words for a theme that the deck has change no card. A new group becomes a theme, on as few cards as
    it needs, which `print --changed` prints.

    \b
    Example:
      concombre add semaine-2.xlsx
    """
    from concombre.proof.list_additions import add_words, own_vocabulary
    from concombre.proof.list_plan import sort_words
    from concombre.proof.list_plan_text import addition_lines, refused_lines

    project: Project = context.obj
    project.require("add words")
    vocabulary, referee = own_vocabulary(project), open_referee(project)
    listed = sort_words(_read_and_report(words, layout), words, referee)
    if not listed.words:
        raise InputError(Problem(words, None, "no playable word was found, so nothing was added."))
    if dry_run:
        click.echo("\n".join([*refused_lines(listed.refused), "Nothing was changed."]))
    else:
        click.echo(
            "\n".join(addition_lines(add_words(project, vocabulary, listed, referee, letters), listed))
        )
        context.invoke(deck_command)


@click.command("deck")
@click.option("--cards", type=click.IntRange(MIN_CARDS, MAX_CARDS), metavar="N", help="Try another size.")
@click.option("--seed", type=click.IntRange(0, MAX_SEED), metavar="S", help="Try another seed.")
@click.option(
    "--out",
    type=FILE,
    help="Write here, and leave cards/deck.json alone.",
)
@click.option("--afresh", is_flag=True, help="Deal every card anew, for the best balance.")
@click.pass_obj
def deck_command(
    project: Project, cards: int | None, seed: int | None, out: Path | None, afresh: bool
) -> None:
    """Deal the deck into cards/deck.json. An edit of the themes changes as few cards as it can.

    \b
    Examples:
      concombre deck
      concombre deck --afresh
      concombre deck --cards 50 --seed 7 --out trial.json
    """
    is_trial = cards is not None or seed is not None
    if out and out.resolve() == deck_path(project).resolve() and project.exists:
        out = None
    if is_trial and out is None:
        raise click.UsageError(
            "--cards and --seed are for trying, and need --out with another file than cards/deck.json. "
            "To change the deck itself, set cards or seed in cards/deck.toml."
        )
    design = _checked_design(project)
    if is_trial:
        design = _trial(project, design, cards, seed)
    if out:
        deck = next_deck(None if is_trial or afresh else kept_deck(project), design)
        save_deck(deck, out)
        for warning in balance_warnings(deck):
            warn(warning)
    else:
        deck = update_deck(project, design, afresh)
    summary = f"{len(deck.cards)} cards, {len(deck.themes)} themes, seed {deck.seed}"
    if deck.changed_cards:
        summary += f"; {'changed' if deck.never_printed else 'to reprint'}: {card_list(deck.changed_cards)}"
    click.echo(f"{out or deck_path(project)}: {summary}.")


def _checked_design(project: Project) -> Design:
    """Dealing does not wait for a lexicon to be built, but where there is one the answers are checked."""
    if not project.lexicon.exists():
        if project.exists:
            tell("There is no lexicon yet, so the answers are not checked: `concombre build` does that.")
        return load_design(project, None)
    try:
        referee = open_referee(project)
    except InputError:
        load_design(project, None)  # If the settings are at fault, report all the other faults too.
        raise
    return load_design(project, referee)


def _trial(project: Project, design: Design, cards: int | None, seed: int | None) -> Design:
    settings = design.settings
    settings = replace(settings, cards=cards or settings.cards, seed=settings.seed if seed is None else seed)
    if problems := room_problems(settings, design.themes, themes_path(project)):
        raise InputError(*problems)
    return replace(design, settings=settings)


@click.command("printed")
@click.pass_obj
def printed_command(project: Project) -> None:
    """Mark the deck as printed.

    `print --changed` then counts changes from here.

    \b
    Example:
      concombre print --changed
      concombre printed
    """
    project.require("mark a deck as printed")
    if (deck := kept_deck(project)) is None:
        raise ConcombreError(f"There is no {deck_path(project)} yet. Deal it with `concombre deck`.")
    mark_deck(project, is_printed=True)
    if deck.changed_cards and not deck.never_printed:
        click.echo(f"Marked as printed: {card_list(deck.changed_cards)}.")
    elif deck.never_printed:
        click.echo("Marked as printed: the whole deck.")
    else:
        click.echo("No card has changed since the deck was dealt or last marked as printed.")
