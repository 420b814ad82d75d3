"""`studio` and `preview`."""

import logging
import os
import secrets
import socket
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

import click

from concombre.system.progress import tell
from concombre.system.project import Project

if TYPE_CHECKING:
    from flask import Flask

_port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one."
)
_no_browser_option = click.option("--no-browser", is_flag=True, help="Only print the address.")


@click.command("studio")
@_port_option
@_no_browser_option
@click.pass_obj
def studio_command(project: Project, port: int, no_browser: bool) -> None:
    """Make a deck in the browser, in French.

    It opens the project or, outside one, offers to start one in a new folder here. It is served to this
    computer alone, until Ctrl-C. The first line of output is its address, with the key that opens it.

    \b
    Examples:
      concombre studio
      concombre --project noel studio --port 8000 --no-browser
    """
    from concombre.studio.app import studio_app
    from concombre.studio.guard import KEY_PARAMETER
    from concombre.studio.server import listen

    listener, key = listen(port), secrets.token_urlsafe(18)
    app = studio_app(project, listener.getsockname()[1], key)
    # This is the one line of the terminal that a designer must understand.
    note = "Le studio est ouvert. Gardez cette fenêtre pendant que vous travaillez ; Ctrl-C le ferme."
    _serve(app, listener, f"?{KEY_PARAMETER}={key}", no_browser, note)


@click.command("preview")
@_port_option
@_no_browser_option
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
    from concombre.opening import open_lexicon
    from concombre.studio.app import preview_app
    from concombre.studio.server import listen

    listener = listen(port)
    open_lexicon(project).close()  # A first build shows its progress here, in the terminal.
    note = f"Following the files in {project.cards}. Ctrl-C stops the preview."
    if not project.exists:
        note = "This is the default deck. To edit one, start a project with `concombre init FOLDER`."
    _serve(preview_app(project, listener.getsockname()[1]), listener, "", no_browser, note)


def _serve(app: "Flask", listener: socket.socket, query: str, no_browser: bool, note: str) -> None:
    from concombre.studio.server import server_for

    logging.getLogger("waitress.queue").disabled = True  # A grid of pictures always makes a queue.
    address = "http://{}:{}/{}".format(*listener.getsockname(), query)
    with suppress(KeyboardInterrupt):
        server = server_for(app, listener)
        click.echo(address)
        tell(note)
        if not no_browser:  # Some browsers hold their caller until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
    os._exit(0)  # Python would wait for a first build to end. Every write is atomic, so nothing is lost.
