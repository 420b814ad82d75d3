"""The two applications: the studio, and the preview, which shows only the report."""

from collections.abc import Iterator
from contextlib import ExitStack
from threading import Lock

from flask import Flask, current_app, g, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from werkzeug.exceptions import HTTPException

from concombre.art.finding import is_own_file
from concombre.art.groups import group_members
from concombre.art.lettering import french_spacing
from concombre.design.setting_values import BadValueError
from concombre.studio.editing import WouldReprintError
from concombre.studio.french import in_french
from concombre.studio.games import Games
from concombre.studio.guard import guard
from concombre.studio.history import StaleError
from concombre.studio.live_report import LiveReport
from concombre.studio.screens import (
    choosing_art,
    lists,
    pictures,
    printing,
    report,
    settings,
    start,
    themes,
    undo,
    words,
)
from concombre.studio.screens.replies import MOST_UPLOADED_MB, count_of, unchanged
from concombre.studio.workspace import Workspace
from concombre.system.errors import ConcombreError, os_cause
from concombre.system.fingerprints import fingerprint, sizes_and_dates
from concombre.system.progress import listening
from concombre.system.project import Project

_HTTP_FAULTS = {
    403: "Ouvrez le studio avec l’adresse entière, que la commande « concombre studio » a affichée.",
    404: "Cette page n’existe pas, ou n’existe plus.",
    413: f"Ce fichier est trop lourd : la limite est de {MOST_UPLOADED_MB} Mo.",
    500: "Le studio a rencontré une erreur. Vos fichiers sont intacts, et le terminal donne le détail.",
}


def preview_app(project: Project, port: int) -> Flask:
    app, workspace, turn = Flask(__name__, static_folder=None), Workspace(project), Lock()
    live = LiveReport(workspace)
    guard(app, port, key=None)

    @app.get("/")
    def page() -> ResponseReturnValue:
        with turn:
            workspace.sources.look()
            version = fingerprint([], workspace.sources.version, sizes_and_dates([project.lexicon]))
            return unchanged(version) or (live.page(version), {"ETag": f'"{version}"'})

    return app


def studio_app(project: Project, port: int, key: str) -> Flask:
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=MOST_UPLOADED_MB * 2**20,
        MAX_FORM_MEMORY_SIZE=2**22,
        SEND_FILE_MAX_AGE_DEFAULT=300,  # Or each screen's scripts would queue behind its pictures.
    )
    app.jinja_options = {
        "extensions": [_FrenchSpacing],
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.globals.update(count_of=count_of, zip=zip, most_uploaded=MOST_UPLOADED_MB)
    app.jinja_env.tests.update(own_file=is_own_file, group=group_members)
    guard(app, port, key)
    _take_turns(app, Games(project))
    app.register_error_handler(Exception, _refusal)
    for screen in (start, lists, pictures, themes, choosing_art, words, settings, printing, report, undo):
        app.register_blueprint(screen.routes)
    app.register_blueprint(lists.adding_routes)
    return app


def _take_turns(app: Flask, games: Games) -> None:
    """One request at a time: an edit then sees the files that it checked, and the PDF libraries are safe."""
    turn = Lock()

    @app.before_request
    def begin() -> None:
        g.games, g.held = games, ExitStack()
        g.held.enter_context(in_french())
        g.held.enter_context(listening())
        if request.endpoint not in ("static", "pictures.drawing"):
            g.held.enter_context(turn)

    @app.teardown_request
    def end(_: BaseException | None) -> None:
        g.pop("held", ExitStack()).close()


def _refusal(error: Exception) -> ResponseReturnValue:
    """An action is answered in JSON, for the page to show; a visit gets a page."""
    if isinstance(error, WouldReprintError):
        return {"reprint": f"{count_of(error.cards, 'carte')} sur {error.out_of}"}, 409
    if isinstance(error, ConcombreError):
        message, status = str(error), 409 if isinstance(error, StaleError) else 422
    elif isinstance(error, BadValueError):
        message, status = " ".join(error.args), 422
    elif isinstance(error, OSError):
        message, status = f"{error.filename or 'Fichier'} : {os_cause(error)}.", 422
    else:
        status = (error.code or 500) if isinstance(error, HTTPException) else 500
        message = _HTTP_FAULTS.get(status, "Le studio n’a pas compris cette demande. Rechargez la page.")
        if status == 500:
            current_app.logger.error("The studio failed.", exc_info=error)
    message = french_spacing(message)
    if request.method == "POST":
        return {"refusal": message}, status
    return render_template("refusal.html", message=message), status


class _FrenchSpacing(Extension):
    """Makes the spaces by French punctuation unbreakable, in the templates' own text."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=french_spacing(token.value)) if token.type == "data" else token
