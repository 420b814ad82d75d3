"""`report`."""

from pathlib import Path

import click

from concombre.cli.options import FILE
from concombre.system.project import Project


@click.command("report")
@click.option(
    "--out",
    type=FILE,
    metavar="FILE",
    help="Where to write (default: build/rapport.html).",
)
@click.pass_obj
def report_command(project: Project, out: Path | None) -> None:
    """Write the designer's report.

    It shows the cards, the answers, the balance and the game lengths.

    \b
    Examples:
      concombre report
      concombre report --out noel.html
    """
    from concombre.deck.inputs import load_design
    from concombre.deck.update import kept_deck, next_deck
    from concombre.opening import open_referee
    from concombre.press.report import write_report
    from concombre.proof.audit import audit
    from concombre.proof.audit_text import warn_unproved

    design = load_design(project, open_referee(project))
    result = audit(design)
    path = out or project.build / "rapport.html"
    write_report(path, project, next_deck(kept_deck(project), design), result)
    warn_unproved(result)
    click.echo(path)
