"""`print`, `calibrate` and `kit`. The PDF libraries load only once a command runs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from concombre.cli.options import notes_option
from concombre.design.settings import Settings, load_settings, settings_path
from concombre.system.atomic import write_bytes
from concombre.system.errors import ConcombreError
from concombre.system.progress import tell
from concombre.system.project import Project


def _offset(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[float, float] | None:
    if typed is None:
        return None
    from concombre.press.offsets import offset_in_words, parse_offset

    try:
        offset = parse_offset(typed)
    except ConcombreError as error:
        raise click.BadParameter(str(error)) from error
    tell(offset_in_words(offset))
    return offset


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


_paper_option = click.option("--paper", type=_choice("a4", "letter"), help="The size of the sheets.")
_flip_option = click.option(
    "--flip", type=_choice("long", "short"), help="The edge on which the sheet turns."
)
_out_option = click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE", help="Write here rather than in build/."
)


def _offset_option(purpose: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--offset", metavar="DX,DY", callback=_offset, help=purpose)


def _with_flags(settings: Settings, **flags: Any) -> Settings:
    given = {name: value for name, value in flags.items() if value is not None}
    return replace(settings, print=replace(settings.print, **given))


def _write(files: Iterable[tuple[Path, bytes]]) -> None:
    for path, content in files:
        write_bytes(path, content)
        click.echo(path)


@click.command("print")
@click.argument(
    "what", type=_choice("cards", "reminders", "rules", "leaflet", "box", "guide", "answers"), default="cards"
)
@click.option(
    "--layout",
    type=_choice("duplex", "fold", "compact", "shop"),
    help="Both sides; fold and glue; smaller cards; or a face a page, for a print shop.",
)
@_paper_option
@_flip_option
@_offset_option('Move the backs right and up, in mm, as `calibrate` measures: 1.5,-2 or "1,5;-2".')
@click.option("--low-ink/--full-ink", default=None, help="Leave out the coloured grounds, or keep them.")
@click.option("--only", metavar="3,7-9", help="Just these cards, by the number on their front.")
@click.option("--changed", is_flag=True, help="Just the cards that changed since `concombre printed`.")
@click.option(
    "--split", is_flag=True, help="Fronts and backs as two files, for a shop or a printer without duplex."
)
@click.option("--reverse-backs", is_flag=True, help="As --split, with the last sheet's backs first.")
@click.option(
    "--png",
    is_flag=True,
    help="For a shop, even one that demands PDF/X: a folder with a 300 dpi PNG of each face. "
    "Images of an earlier print are removed from it.",
)
@_out_option
@click.pass_obj
def print_command(
    project: Project,
    /,
    what: str,
    only: str | None,
    changed: bool,
    split: bool,
    reverse_backs: bool,
    png: bool,
    out: Path | None,
    **flags: Any,
) -> None:
    """Write a PDF: the cards, the rules, the box and more.

    An option left out takes its value from the [print] table of cards/deck.toml. Each variant has a
    name of its own under build/. The leaflet is the rules, folded to fit the box.

    \b
    Examples:
      concombre print
      concombre print --layout fold --low-ink
      concombre print --offset 1.5,-2 --only 3,7-9
      concombre print --split --reverse-backs
      concombre print --layout shop --png
      concombre print --layout shop --split
      concombre print box
      concombre print answers
    """
    from concombre.outputs.print_jobs import Job

    split = split or reverse_backs
    if only is not None and changed:
        raise click.UsageError("--only and --changed both choose the cards. Give one of them.")
    if what != "cards" and (only is not None or changed):
        raise click.UsageError(f"--only and --changed choose cards, so they do not apply to the {what}.")
    if what not in ("cards", "reminders") and (split or png):
        raise click.UsageError(f"--split and --png are for cards, not for the {what}.")
    if png and flags["layout"] not in (None, "shop"):
        raise click.UsageError("--png is for the shop layout only.")
    usual = load_settings(project)
    settings = _with_flags(usual, **flags | ({"layout": "shop"} if png else {}))
    if split and png:
        raise click.UsageError("--png already gives each face a file of its own. Leave out --split.")
    if split and settings.print.layout == "fold":
        raise click.UsageError(
            "--split parts fronts from backs: use it with --layout duplex or compact, or shop."
        )
    job = Job(project, settings, usual.print, out)
    if what in ("cards", "reminders"):
        files = job.cards(
            reminders=what == "reminders",
            only=only,
            changed=changed,
            split=split,
            reverse=reverse_backs,
            png=png,
        )
    else:
        files = job.document(what)
    _write(files)


@click.command("calibrate")
@_paper_option
@_flip_option
@_offset_option("Print the test already corrected, to check an offset: the crosses should fall on 0.")
@click.option(
    "--save",
    metavar="DX,DY",
    callback=_offset,
    help="Keep your two readings in cards/deck.toml, with --paper and --flip if given.",
)
@_out_option
@click.pass_obj
def calibrate_command(
    project: Project, /, save: tuple[float, float] | None, out: Path | None, **flags: Any
) -> None:
    """Measure how far your printer moves the backs.

    Print the test sheet on both sides, hold it to a light with the grids towards you, and read where the
    centre cross falls. Those two numbers go as they are into --save, or into `print --offset`.

    \b
    Examples:
      concombre calibrate
      concombre calibrate --save "1,5;-2"
      concombre calibrate --offset 1.5,-2
    """
    from concombre.design.settings_edits import save_settings
    from concombre.outputs.print_jobs import Job

    usual = load_settings(project)
    if save is None:
        _write(
            Job(project, _with_flags(usual, **flags), usual.print, out).calibration(flags["offset"] or (0, 0))
        )
        return
    if out or flags["offset"]:
        raise click.UsageError("--save writes no sheet, so it takes neither --out nor --offset.")
    project.require("save an offset")
    given = {name: value for name, value in flags.items() if value}
    save_settings(project, given | {"offset": list(save)})
    click.echo(f"Saved in {settings_path(project)}. `concombre print` now applies it.")


@click.command("kit")
@_paper_option
@notes_option
@_out_option
@click.pass_obj
def kit_command(project: Project, paper: str | None, notes: bool, out: Path | None) -> None:
    """Build the game and zip it for someone who has no Python.

    The zip holds the printing guide, the calibration sheet, the cards, the rules, the box and its
    leaflet, the offline checker and the credits, and the other layouts in a folder. Your own printer's
    offset is left out, and so are the notes on your rulings.

    \b
    Examples:
      concombre kit
      concombre kit --paper letter --out pour-mamie.zip
    """
    from concombre.outputs.making import Maker
    from concombre.outputs.print_jobs import Job
    from concombre.outputs.update import build

    build(project)
    if notes:  # In the kit alone: build/site/ may be hosted.
        checker = Maker(project).page_html(with_notes=True).encode()
    else:
        checker = (project.build / "arbitre.html").read_bytes()
    usual = load_settings(project)
    _write(Job(project, _with_flags(usual, paper=paper), usual.print, out).kit(checker))
