"""`preview`."""

import webbrowser
from contextlib import suppress
from threading import Thread

import click

from concombre.system.progress import tell
from concombre.system.project import Project


@click.command("preview")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.pass_obj
def preview_command(project: Project, port: int, no_browser: bool) -> None:
    """Show the report, and refresh it at each save.

    It is served to this computer alone, until Ctrl-C. A fault in the files shows on the page. Nothing is
    written under cards/: run `concombre build` once you like what you see.

    \b
    Examples:
      concombre preview
      concombre preview --port 8000 --no-browser
    """
    from concombre.studio.live_report import LiveReport
    from concombre.studio.server import PreviewServer

    with PreviewServer(LiveReport(project), port) as server, suppress(KeyboardInterrupt):
        click.echo(server.address)
        if project.exists:
            tell(f"Following the files in {project.cards}. Ctrl-C stops the preview.")
        else:
            tell("This is the default deck. To edit one, start a project with `concombre init FOLDER`.")
        server.page()
        if not no_browser:  # Some browsers hold their caller until they are closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
