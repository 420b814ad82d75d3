"""`page`."""

from functools import partial
from pathlib import Path

import click

from concombre.cli.options import FILE, lexicon_option, notes_option
from concombre.system.atomic import write_text
from concombre.system.progress import tell
from concombre.system.project import Project


@click.command("page")
@lexicon_option
@click.option("--out", type=FILE, help="Write the single file here, and no site.")
@notes_option
@click.pass_obj
def page_command(project: Project, lexicon_path: Path | None, out: Path | None, notes: bool) -> None:
    """Write the offline referee.

    That is build/arbitre.html, and build/site/ to install on phones. The page carries the project's rulings,
    house rules and themes. The notes on the rulings stay out, unless --notes or publish_notes asks for them.

    \b
    Examples:
      concombre page
      concombre page --lexicon scrabble.sqlite --out scrabble.html
    """
    from concombre.deck.inputs import load_design
    from concombre.opening import open_referee
    from concombre.page.assemble import page_html, write_site
    from concombre.page.packed_words import page_words
    from concombre.page.packing.words import packed_words
    from concombre.page.themes import with_known_answers
    from concombre.press.edition import Edition

    referee = open_referee(project, lexicon_path)
    tell("Writing the page. The first time, packing a whole lexicon can take half a minute…")
    if lexicon_path:
        design = with_known_answers(load_design(project, None), project, referee)
        words = partial(packed_words, referee.lexicon)
    else:
        design = load_design(project, referee)
        words = partial(page_words, project)
    html = page_html(words, project, design.with_notes_published() if notes else design, referee)
    path = out or project.build / "arbitre.html"
    write_text(path, html)
    click.echo(path)
    if not out:
        write_site(project.build / "site", html, Edition(design.settings, project.cards))
        click.echo(project.build / "site")
