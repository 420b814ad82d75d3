"""The grid of a game's themes, and the search of the library."""

from string import ascii_uppercase

from flask import request, url_for

from concombre.deck.balance import picture_warnings
from concombre.deck.starters import from_library, usual_letters
from concombre.deck.theme_edits import add_themes, change_theme, remove_theme
from concombre.design.themes import slug
from concombre.library.banned import why_banned
from concombre.library.catalogue import LibraryTheme, library_themes
from concombre.library.players import player_limits
from concombre.library.subjects import collections, find_collection, themes_for
from concombre.press.card_format import CardFormat
from concombre.press.theme_positions import theme_positions
from concombre.proof.list_additions import has_own_vocabulary
from concombre.proof.list_plan import letter_theme
from concombre.readers.tables import whole_number
from concombre.studio.screens.game import edit, game_routes, screen, theme_named, workspace
from concombre.studio.screens.replies import Reply, count_of, done, typed
from concombre.system.errors import ConcombreError
from concombre.system.project import defaults_folder

_MOST_REMARKS = 10

routes = game_routes("themes")


@routes.get("/")
def grid() -> str:
    opened, asked = workspace(), typed("q")[:100]
    settings, rows = opened.settings, opened.themes + opened.reading.retired
    card, deck = CardFormat(*settings.print.card), opened.reading.deck
    position = theme_positions(card, settings.themes_per_front, settings.captions, settings.upright)[0]
    letters = {theme.label for theme in rows if theme.kind == "letter"}
    return screen(
        "themes.html",
        asked=asked,
        found=(found := themes_for(asked)),
        taken={known.id for known in found if _is_in_the_game(known)},
        remarks=[*opened.reading.warnings, *(picture_warnings(deck) if deck else [])][:_MOST_REMARKS],
        is_collection=bool(find_collection(asked)),
        banned=why_banned(asked),
        limits=player_limits(),
        collections=collections(),
        letters=[letter for letter in ascii_uppercase if letter not in letters],
        disc_size=round(position.disc * card.scale, 1),
        retired=opened.standings(opened.reading.retired),
        takes_lists=has_own_vocabulary(opened.project),
        is_original=opened.project.root.samefile(defaults_folder()),
    )


def _is_in_the_game(known: LibraryTheme) -> bool:
    rows = workspace().themes + workspace().reading.retired
    return any(
        theme.label == known.label and (theme.art == known.art or theme.id == known.id) for theme in rows
    )


@routes.post("/themes")
def add() -> Reply:
    """A theme of the `library`, by its id and one of its labels; `all` that a search finds; or letters."""
    name, _, label = typed("library").partition("/")
    chosen = [known for known in themes_for(label) if known.id == name] + themes_for(typed("all"))
    chosen = chosen or [known for known in library_themes() if known.id == name]
    themes = [
        from_library(known)._replace(id=slug(known.label)) for known in chosen if not _is_in_the_game(known)
    ]
    had = {theme.label for theme in workspace().themes if theme.kind == "letter"}
    letters = [theme.label for theme in usual_letters()] if typed("letter") == "usual" else typed("letter")
    themes += [letter_theme(letter) for letter in letters if letter not in had]
    if not themes:
        return done("C’est déjà dans le jeu.")
    what = f"« {themes[0].label} »" if len(themes) == 1 else count_of(len(themes), "thème")
    with edit(f"l’ajout de {what}"):
        add_themes(workspace().project, themes)
    return done(f"Ajouté au jeu : {what}.")


@routes.post("/retirer")
def remove() -> Reply:
    theme = theme_named(typed("remove"))
    with edit(f"le retrait de « {theme.label} »"):
        remove_theme(workspace().project, theme)
    return done(f"Retiré du jeu : « {theme.label} ».", url_for(".grid") if "leaves" in request.form else "")


@routes.post("/themes/<name>")
def change(name: str) -> Reply:
    theme = theme_named(name)
    changed = theme._replace(label=typed("label") or theme.label)
    if "copies" in request.form:
        changed = changed._replace(copies=whole_number(copies := typed("copies")))
        if copies and changed.copies is None:
            raise ConcombreError(f"« {copies} » n’est pas un nombre de cartes.")
    with edit(f"la modification de « {theme.label} »"):
        change_theme(workspace().project, changed)
    return done("Enregistré.")
