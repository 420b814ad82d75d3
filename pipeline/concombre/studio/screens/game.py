"""What every screen of a game shares: its address, its workspace, and the frame around it."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple, cast

from flask import Blueprint, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from concombre.design.themes import Theme
from concombre.readers.text import decode
from concombre.studio.editing import Consent, editing
from concombre.studio.screens.replies import games, unchanged, waiting_for
from concombre.studio.workspace import Workspace
from concombre.system.errors import Problem

_MOST_FAULTS = 30


class Fault(NamedTuple):
    text: str
    line: str
    """The line at fault, as the file has it."""


def game_routes(name: str) -> Blueprint:
    """Routes under `/jeu/<game>`. They find the game in `workspace()`, and their links stay within it."""
    blueprint = Blueprint(name, __name__, url_prefix="/jeu/<game>")
    blueprint.url_value_preprocessor(lambda _, values: setattr(g, "game", (values or {}).pop("game")))
    blueprint.url_defaults(lambda _, values: values.update(game=values.get("game") or g.game))
    blueprint.before_request(_open_game)
    return blueprint


def _open_game() -> ResponseReturnValue | None:
    opened = g.workspace = games().workspace(g.game) or abort(404)
    opened.sources.look()
    if current := unchanged(opened.sources.version):
        return current
    g.preparation = games().preparation(opened.project, opened.sources.lists)
    if waiting := waiting_for(g.preparation):
        return waiting
    g.held.enter_context(opened.opened())
    return None


def workspace() -> Workspace:
    found: Workspace = g.workspace
    return found


def theme_named(name: str) -> Theme:
    reading = workspace().reading
    return next((one for one in reading.design.themes + reading.retired if one.id == name), None) or abort(
        404
    )


def edit(label: str) -> AbstractContextManager[None]:
    """`label` names the change on the button that undoes it."""
    consent = cast(Consent, request.form.get("consent", ""))
    return editing(workspace(), label, request.form.get("seen", ""), consent)


def screen(template: str, **values: Any) -> str:
    opened = workspace()
    standings = opened.standings(opened.themes)
    # A browser keeps a picture by its address, which must change if the file does.
    design = opened.reading.design
    g.art_versions = {theme.art: design.fingerprints.get(theme.id) for theme in design.themes}
    g.art_versions |= {category.art: category.fingerprint for category in design.settings.categories}
    faults = list(map(_fault, opened.problems(standings)[:_MOST_FAULTS]))
    return render_template(
        template,
        version=opened.sources.version,
        history=opened.history,
        reading=opened.reading,
        settings=opened.settings,
        standings=standings,
        unproved=[standing.proof.theme for standing in standings if standing.proof.shortfalls],
        faults=faults + [Fault(g.preparation.fault, "")] * bool(g.preparation.fault),
        folder=opened.project.root.resolve(),
        **values,
    )


def _fault(problem: Problem) -> Fault:
    path, root = Path(problem.path), workspace().project.root
    lines = decode(workspace().sources.texts.get(path, b""))[0].splitlines()
    line = "".join(lines[problem.line - 1 : problem.line])[:200] if problem.line else ""
    return Fault(str(problem._replace(path=path.relative_to(root) if root in path.parents else path)), line)
