"""The settings, beside a card that follows them."""

from flask import abort, request

from concombre.deck.balance import picture_warnings
from concombre.deck.inputs import load_design
from concombre.deck.update import update_deck
from concombre.design.categories import MAX_CATEGORIES, MIN_CATEGORIES, likeness_warnings
from concombre.design.settings import AUTO, CARD_SIZES
from concombre.design.settings_edits import (
    add_category,
    backs_with,
    change_category,
    remove_category,
    save_settings,
)
from concombre.press.faces import Faces
from concombre.studio.screens.game import edit, game_routes, screen, workspace
from concombre.studio.screens.pictures import card_svg
from concombre.studio.screens.replies import Reply, done, typed

_CHANGES = {
    "title": "le titre",
    "author": "l’auteur",
    "art_credit": "le crédit des images",
    "age": "l’âge",
    "players": "le nombre de joueurs",
    "backs": "les dos",
    "cards": "le nombre de cartes",
    "card_size": "la taille des cartes",
    "themes_per_front": "le nombre de thèmes par carte",
    "captions": "les légendes",
    "upright": "le sens des thèmes",
    **dict.fromkeys(("final_e", "written_syllables", "phrases", "sequence_restarts"), "une règle maison"),
    **dict.fromkeys(("layout", "paper", "flip", "low_ink", "offset"), "un réglage d’impression"),
}
"""The settings that a form may send, each with its name on the button that undoes it."""

routes = game_routes("settings")


@routes.get("/reglages")
def form() -> str:
    opened, card = workspace(), None
    if deck := opened.reading.deck:
        faces = Faces.on_screen(opened.settings, opened.project.cards, deck)
        shown = deck.cards[(request.args.get("card", 1, int) - 1) % len(deck.cards)]
        card = {
            "number": shown.id,
            "labels": [deck.themes[place.theme].label for place in shown.front],
            "front": card_svg(faces, faces.front(shown), "front-"),
            "back": card_svg(faces, faces.back(shown.back), "back-"),
        }
    return screen(
        "settings.html",
        card=card,
        size_names=[name for name, size in CARD_SIZES.items() if size == opened.settings.print.card],
        category_limits=(MIN_CATEGORIES, MAX_CATEGORIES),
        alike=picture_warnings(deck) if deck else likeness_warnings(opened.settings.categories),
    )


@routes.post("/reglages/<name>")
def save(name: str) -> Reply:
    with edit(_CHANGES.get(name) or abort(404)):
        save_settings(workspace().project, {name: _value(name)})
    return done("Enregistré.")


def _value(name: str) -> object:
    """A form sends the field `value`, once or several times. A box that is not ticked sends nothing."""
    values = request.form.getlist("value")
    match name:
        case "backs":
            return backs_with(values, workspace().settings)
        case "cards":
            return typed("value") or AUTO
        case "offset" | "card_size" if values[1:]:
            return [
                float(value) if value.lstrip("-").replace(".", "", 1).isdecimal() else value
                for value in values
            ]
    return values[0] if values else False


@routes.post("/categories")
def add() -> Reply:
    with edit("l’ajout d’une catégorie"):
        add_category(workspace().project)
    return done(f"Catégorie ajoutée. {_structure()}")


@routes.post("/categories/<int:position>")
def change(position: int) -> Reply:
    category = dict(enumerate(workspace().settings.categories)).get(position) or abort(404)
    if "remove" in request.form:
        with edit(f"le retrait de « {category.label} »"):
            remove_category(workspace().project, position)
        return done(f"Catégorie retirée : « {category.label} ». {_structure()}")
    values = {name: typed(name) for name in ("label", "colour") if typed(name)}
    with edit(f"la modification de « {category.label} »"):
        change_category(workspace().project, position, values)
    return done("Enregistré.")


def _structure() -> str:
    """Both may have changed with the categories, since a front must lack one."""
    settings = workspace().settings
    return f"Le jeu a {settings.cards} cartes, de {settings.themes_per_front} thèmes chacune."


@routes.post("/redistribuer")
def deal_afresh() -> Reply:
    project = workspace().project
    with edit("la nouvelle distribution"):
        update_deck(project, load_design(project, None), afresh=True)
    return done("Les cartes sont redistribuées.")
