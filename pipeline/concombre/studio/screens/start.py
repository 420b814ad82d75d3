"""The first screen: her games, and a new one from a collection, from nothing or from a word list."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from concombre.art.groups import group_members
from concombre.deck.dealing import deal
from concombre.deck.inputs import Design
from concombre.deck.starters import named_starter
from concombre.design.settings import AUTO, DECK_READERS, Settings, read_settings, settings_path
from concombre.design.themes import load_themes
from concombre.library.subjects import collections
from concombre.press.faces import Faces
from concombre.studio.games import HERE
from concombre.studio.guard import KEY_PARAMETER
from concombre.studio.screens.pictures import card_file
from concombre.studio.screens.replies import Reply, done, games, typed, waiting_for

_TITLES = {
    "default": "Concombre",
    "children": "Concombre des enfants",
    **{collection.id: collection.title for collection in collections()},
}
_THEMES_SHOWN = 8

routes = Blueprint("start", __name__)


@routes.get("/")
def home() -> ResponseReturnValue:
    if list(games().projects()) == [HERE]:
        return redirect(url_for("themes.grid", game=HERE, cle=request.args.get(KEY_PARAMETER)))
    return choices()


@routes.get("/jeux")
def choices() -> str:
    defaults = games().defaults
    titles = {name: read_settings(settings_path(one))[0].title for name, one in games().projects().items()}
    return waiting_for(games().preparation(defaults)) or render_template(
        "start.html", games=titles, starters=_TITLES, folder=defaults.root.resolve()
    )


@routes.post("/jeux")
def start() -> Reply:
    name = typed("from")
    title = DECK_READERS["title"](typed("title") or _TITLES.get(name, "Mon jeu"))
    if starter := named_starter(name):
        table = {"players": DECK_READERS["players"](typed("players"))} if typed("players") else {}
        starter = starter._replace(settings={**starter.settings, **table, "title": title, "cards": AUTO})
    return done(go=url_for("themes.grid", game=games().start(title, starter)))


@routes.get("/collections/<name>/<int(max=1):number>.svg")
def sample(name: str, number: int) -> Response:
    if name not in _TITLES:
        abort(404)
    starter = named_starter(name)
    themes = starter.themes if starter else load_themes(games().defaults)
    drawings = [theme for theme in themes if theme.kind == "drawing" and not group_members(theme.art)]
    shown = drawings[:: max(1, len(drawings) // _THEMES_SHOWN)][number::2][: _THEMES_SHOWN // 2]
    settings = Settings(cards=6, upright=True, captions=bool(starter and starter.settings.get("captions")))
    deck = deal(settings, Design(settings, shown, {}).to_deal)
    faces = Faces.on_screen(settings, games().defaults.cards, deck)
    return card_file(faces, faces.front(deck.cards[number]))
