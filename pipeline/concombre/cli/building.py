"""`build`."""

import click

from concombre.outputs.update import build
from concombre.system.project import Project


@click.command("build")
@click.option("--force", is_flag=True, help="Rebuild from the sources even what is up to date.")
@click.pass_obj
def build_command(project: Project, force: bool) -> None:
    """Build everything that is out of date.

    That is the lexicon, the deck, its cards and rules, the report and the offline referee. Outside a project
    the default deck is built in ./build/.

    \b
    Examples:
      concombre build
      concombre --project noel build
    """
    outputs = build(project, force)
    width = max(len(str(output.path)) for output in outputs)
    click.echo("Built:" if any(output.is_new for output in outputs) else "Everything is up to date:")
    for path, is_new, description in outputs:
        state = click.style("new ", fg="green") if is_new else click.style("kept", dim=True)
        click.echo(f"  {state}  {path!s:<{width}}  {description}")
