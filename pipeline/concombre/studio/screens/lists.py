"""A word list: read, shown in groups that she can correct, then made into a game or added to one."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from flask import Blueprint, render_template, request, url_for

from concombre.design.settings import DECK_READERS
from concombre.design.vocabulary import read_deck_words
from concombre.opening import open_referee
from concombre.proof.list_additions import add_words, own_vocabulary
from concombre.proof.list_plan import Plan, SortedWords, lacks, plan_deck, planned_starter, sort_words
from concombre.readers.list_cells import words_in
from concombre.readers.list_layouts import LAYOUTS, Found
from concombre.readers.word_lists import ListReader
from concombre.referee.engine import Referee
from concombre.studio.screens.game import edit, game_routes, screen, workspace
from concombre.studio.screens.replies import (
    Reply,
    as_a_file,
    count_of,
    done,
    games,
    typed,
    uploaded,
    waiting_for,
)
from concombre.system.errors import ConcombreError, InputError

_HER_LIST = Path("Votre liste")
_TITLE = "Concombre de la classe"
_MOST_EXPLAINED = 30

routes = Blueprint("lists", __name__)
adding_routes = game_routes("additions")


@routes.get("/liste")
def empty() -> str:
    return waiting_for(games().preparation(games().defaults)) or review()["page"]


@routes.post("/liste")
def review() -> Reply:
    found, reader = _given()
    with closing((referee := _new_referee()).lexicon):
        listed = sort_words(found, _HER_LIST, referee)
        try:
            plan = _plan(listed, referee)
        except InputError:  # Too few words, as the page says.
            plan = None
        shown = _shown(found, reader, listed, referee)
    title = typed("title") or _TITLE
    page = render_template("new_from_list.html", plan=plan, lacks=lacks, title=title, **shown)
    return {"page": page, "go": url_for("lists.empty")}


@routes.post("/liste/jeu")
def start() -> Reply:
    title = DECK_READERS["title"](typed("title") or _TITLE)
    with closing((referee := _new_referee()).lexicon):
        starter = planned_starter(_plan(sort_words(_given()[0], _HER_LIST, referee), referee))
    starter = starter._replace(settings={**starter.settings, "title": title})
    name = games().start(title, starter, "written_syllables" in request.form)
    return done(go=url_for("themes.grid", game=name))


@adding_routes.get("/liste", endpoint="empty")
def empty_addition() -> str:
    return review_addition()["page"]


@adding_routes.post("/liste", endpoint="review")
def review_addition() -> Reply:
    (found, reader), referee = _given(), workspace().referee
    shown = _shown(found, reader, sort_words(found, _HER_LIST, referee), referee)
    return {"page": screen("add_list.html", **shown)}


@adding_routes.post("/liste/ajouter")
def add() -> Reply:
    project, referee = workspace().project, workspace().referee
    listed = sort_words(_given()[0], _HER_LIST, referee)
    with edit("l’ajout d’une liste"):
        added = add_words(project, own_vocabulary(project), listed, referee, "letters" in request.form)
    said = f"{count_of(len(added.words), 'mot nouveau', 'mots nouveaux')} sur {len(listed.words)}."
    for heading, labels in {
        "Sur les cartes désormais": [theme.label for theme in added.themes],
        "De côté, faute de mots": [proof.theme.label for proof in added.waiting],
        "Aucune carte n’appelle encore": added.unplayed[:_MOST_EXPLAINED],
    }.items():
        said += f" {heading} : {', '.join(labels)}." if labels else ""
    return done(said, url_for("themes.grid"))


def _new_referee() -> Referee:
    """A new project has neither word lists nor rulings."""
    referee = open_referee(games().defaults)
    referee.house_rules = referee.house_rules._replace(written_syllables="written_syllables" in request.form)
    return referee


def _plan(listed: SortedWords, referee: Referee) -> Plan:
    return plan_deck(listed, _HER_LIST, referee, "strict" in request.form)


def _given() -> tuple[list[Found], ListReader | None]:
    """The groups as she left them or, if the form asks to `read`, those of her file or pasted text."""
    if "read" not in request.form:
        return [(0, word, name.strip()) for name, text in _typed_groups() for word in _words_of(text)], None
    # The field always holds a layout, which is hers only if that field is what she changed.
    layout = typed("layout") if typed("read") == "layout" and typed("layout") in LAYOUTS else None
    if not (request.files.get("file") or typed("text")):
        raise ConcombreError("Choisissez un fichier, ou collez vos mots.")
    pasted = request.form.get("text", "").encode()
    with uploaded("file") if request.files.get("file") else as_a_file(pasted, str(_HER_LIST)) as path:
        return read_deck_words(reader := ListReader(path, layout)), reader


def _typed_groups() -> list[tuple[str, str]]:
    return list(zip(request.form.getlist("group"), request.form.getlist("words"), strict=False))


def _words_of(text: str) -> list[str]:
    return [word for line in text.splitlines() for word in words_in(line)]


def _shown(
    found: list[Found], reader: ListReader | None, listed: SortedWords, referee: Referee
) -> dict[str, Any]:
    """Groups that she has sent stay as she typed them and where they were, since she may still be typing."""
    read: dict[str, list[str]] = defaultdict(list)
    for _, word, name in found:
        read[name].append(word)
    groups = [(name, ", ".join(words)) for name, words in read.items()] if reader else _typed_groups()
    while groups and not any(groups[-1]):
        groups.pop()
    return {
        "groups": [(name, text, len(_words_of(text))) for name, text in groups],
        "playable": len(listed.words),
        "refused": [referee.check(word) for _, word, _ in listed.refused[:_MOST_EXPLAINED]],
        "more_refused": len(listed.refused[_MOST_EXPLAINED:]),
        "skipped": reader.skipped[:_MOST_EXPLAINED] if reader else [],
        "layout": next(iter(reader.layouts), "none") if reader else typed("layout"),
    }
