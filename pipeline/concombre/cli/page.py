"""`page`."""

from pathlib import Path

import click

from concombre.cli.options import FILE, lexicon_option
from concombre.system.progress import tell
from concombre.system.project import Project


@click.command("page")
@lexicon_option
@click.option("--out", type=FILE, help="Write the single file here, and no site.")
@click.pass_obj
def page_command(project: Project, lexicon_path: Path | None, out: Path | None) -> None:
    """Write the offline referee.

    That is build/arbitre.html, and build/site/ to install on phones. The page carries the project's rulings,
    house rules and themes.

    \b
    Examples:
      concombre page
      concombre page --lexicon scrabble.sqlite --out scrabble.html
    """
    from concombre.deck.inputs import load_design
    from concombre.opening import open_referee
    from concombre.page.assemble import page_html, write_page, write_site
    from concombre.page.packed_words import page_words
    from concombre.page.packing.words import packed_words
    from concombre.page.themes import with_known_answers
    from concombre.press.edition import Edition

    referee = open_referee(project, lexicon_path)
    tell("Writing the page. The first time, packing a whole lexicon can take half a minute…")
    if lexicon_path:
        design = with_known_answers(load_design(project, None), project, referee)
        words = packed_words(referee.lexicon)
    else:
        design = load_design(project, referee)
        words = page_words(project)
    html = page_html(words, project, design, referee)
    path = out or project.build / "arbitre.html"
    write_page(path, html)
    click.echo(path)
    if not out:
        write_site(project.build / "site", html, Edition(design.settings, project.cards))
        click.echo(project.build / "site")
