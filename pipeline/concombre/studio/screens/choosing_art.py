"""Choosing the picture of a theme or a category: a drawing found in French, or a file of her own."""

import hashlib
from pathlib import PureWindowsPath

from flask import Response, abort, request, url_for

from concombre.art.finding import find_art
from concombre.art.search import Drawing, drawings_called, every_drawing, search_drawings
from concombre.deck.theme_edits import add_themes, change_theme
from concombre.design.categories import Category
from concombre.design.settings_edits import change_category_art
from concombre.design.themes import Theme, slug
from concombre.studio.screens.game import edit, game_routes, screen, theme_named, workspace
from concombre.studio.screens.pictures import fitted_file
from concombre.studio.screens.replies import Reply, done, typed
from concombre.system.atomic import write_bytes
from concombre.system.errors import ConcombreError

_EVERYTHING = "*"
_MOST_FOUND, _MOST_RELATED = 120, 27
_FRAME_LIMITS = {"x": (0, 1), "y": (0, 1), "side": (0.05, 4)}

routes = game_routes("art")


@routes.get("/image")
def image() -> Response:
    return fitted_file(find_art(request.args["art"], workspace().project.cards))


@routes.get("/images")
def choices() -> str:
    """For the `theme` or the `category` that the address names, or else for a new theme with this `label`."""
    owner = _owner()
    asked = request.args.get("q", "" if isinstance(owner, Category) else owner.label).strip()[:100]
    found = every_drawing() if asked == _EVERYTHING else search_drawings(asked)[:_MOST_FOUND]
    found_arts = {drawing.art for drawing in found}
    return screen(
        "pictures.html",
        owner=owner,
        target={name: request.args[name] for name in ("theme", "category", "label") if name in request.args},
        asked=asked,
        taken={one.art for one in workspace().themes} | {one.art for one in workspace().settings.categories},
        found=found,
        related=[one for one in _related(asked) if one.art not in found_arts],
    )


def _related(asked: str) -> list[Drawing]:
    """No drawing is called « témoin », but its guesses lead to a ring and to scales."""
    if asked in ("", _EVERYTHING) or workspace().vocabulary()[1]:
        return []
    guesser, theme = workspace().guesser, Theme("", "text", asked)
    senses = range(len(guesser.theme_seeds(theme).senses) or 1)
    guesses = (
        guesser.guesses(theme, (), guesser.theme_seeds(theme, sense=sense), one_by_one=True)
        for sense in senses
    )
    words = ([guess.entry.word for guess in of_a_sense] for of_a_sense in guesses)
    found = (drawings_called(some)[: _MOST_RELATED // len(senses)] for some in words)
    return list(dict.fromkeys(drawing for some in found for drawing in some))


def _owner() -> Theme | Category:
    if "category" in request.values:
        categories = dict(enumerate(workspace().settings.categories))
        return categories.get(request.values.get("category", -1, int)) or abort(404)
    if "theme" in request.values:
        return theme_named(request.values["theme"])
    label = typed("label").replace("'", "’") or abort(404)
    return Theme(slug(label), "text", label)


@routes.post("/images")
def choose() -> Reply:
    owner, project = _owner(), workspace().project
    is_new = "label" in request.values
    with edit(f"l’ajout de « {owner.label} »" if is_new else f"l’image de « {owner.label} »"):
        art = _saved_upload(owner) if request.files.get("file") else typed("art")
        if isinstance(owner, Category):
            change_category_art(project, int(request.values["category"]), art)
            return done("Image changée. Vérifiez son nom : les règles l’emploient.", url_for("settings.form"))
        theme = owner._replace(art=art, kind="drawing" if art else "text")
        if is_new:
            [theme] = add_themes(project, [theme])
        else:
            change_theme(project, theme)
    return done(go=url_for("words.proof", name=theme.id))


def _saved_upload(owner: Theme | Category) -> str:
    """The file is named after its content, so it never replaces another picture."""
    from concombre.art.framing import Frame, framed  # Its libraries would slow the first screen.

    upload, frame = request.files["file"], None
    if typed("side"):
        given = {name: request.form.get(name, 0.5, float) for name in _FRAME_LIMITS}
        frame = Frame(*(max(low, min(high, given[name])) for name, (low, high) in _FRAME_LIMITS.items()))
    try:
        content, suffix = framed(upload.read(), frame)
    except ValueError as error:
        name = PureWindowsPath(upload.filename or "").name
        raise ConcombreError(f"L’image « {name} » ne peut pas servir : {error}.") from error
    art = f"art/{slug(owner.id)[:40] or 'image'}-{hashlib.sha256(content).hexdigest()[:8]}{suffix}"
    if not (path := workspace().project.cards / art).exists():
        write_bytes(path, content)
    return art
