"""Trying a deck, printing it, and taking in the decisions of a phone."""

import io
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

from flask import Response, abort, render_template, send_file

from concombre.deck.update import card_list, current_deck, mark_deck
from concombre.design.settings import load_settings
from concombre.design.themes import slug
from concombre.referee.decisions import merge_export
from concombre.studio.screens.game import edit, game_routes, screen, workspace
from concombre.studio.screens.replies import Reply, count_of, done, typed, uploaded
from concombre.system.locks import locked

_DOCUMENTS = ("rules", "leaflet", "box", "answers", "guide")
_SHEET_WIDTH = 420
_MOST_NAMED = 12

routes = game_routes("printing")


@routes.get("/imprimer")
def form() -> str:
    from concombre.press.cards import every_piece, onto_sheets
    from concombre.press.sheets import home_sheets, plan_sheet

    options, deck = workspace().settings.print, workspace().reading.deck
    sheets = [*home_sheets(options).values(), plan_sheet(replace(options, layout="shop"))]
    return screen(
        "printing.html",
        sheets=[(sheet, len(onto_sheets(every_piece(deck), sheet))) for sheet in sheets] if deck else [],
        changed=card_list(deck.changed_cards).replace(",", ", ") if deck else "",
        rulings=len(workspace().referee.rulings),
    )


@routes.get("/feuille/<any(duplex, fold, compact, shop):layout>/<int(max=1):page>.png")
def sheet(layout: str, page: int) -> Response:
    """The first sheet of a layout, or its other side."""
    import pypdfium2

    from concombre.press.cards import cards_pdf, every_piece, onto_sheets
    from concombre.press.sheets import plan_sheet

    opened, picture = workspace(), io.BytesIO()
    deck = opened.reading.deck or abort(404)
    settings = replace(opened.settings, print=replace(opened.settings.print, layout=layout))  # type: ignore[arg-type]
    pieces = onto_sheets(every_piece(deck), plan_sheet(settings.print))[0]
    with closing(pypdfium2.PdfDocument(cards_pdf(opened.project, settings, deck, pieces))) as document:
        shown = document[min(page, len(document) - 1)]
        shown.render(_SHEET_WIDTH / shown.get_width()).to_pil().save(picture, "PNG", compress_level=1)
    return Response(
        picture.getvalue(), mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"}
    )


@routes.post("/telecharger")
def download() -> Response:
    """As for `print`, the deal is saved first. Cards are taken to be on paper from their first download."""
    from concombre.outputs.print_jobs import Files, Job

    what, project = typed("what"), workspace().project
    job = Job(project, settings := load_settings(project), settings.print, None)
    with_cards: dict[str, Callable[[], Files]] = {
        "cards": job.cards,
        "changed": lambda: job.cards(changed=True),
        "fronts": lambda: islice(job.cards(split=True), 1),
        "backs": lambda: job.cards(split=True),
        "backs reversed": lambda: job.cards(split=True, reverse=True),
        "kit": lambda: job.kit(_page().encode()),
    }
    makers = with_cards | {name: partial(job.document, name) for name in _DOCUMENTS}
    makers["calibration"] = job.calibration
    make = makers.get(what) or abort(404)
    with edit("la mémoire des cartes téléchargées"):
        if current_deck(project).never_printed and what in with_cards:
            mark_deck(project, is_printed=True)
        *_, (path, content) = list(make()) or abort(404)  # Of a pair of files, the backs come last.
    name = f"{slug(settings.title) or path.stem}.zip" if what == "kit" else path.name
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


@routes.post("/imprime")
def mark() -> Reply:
    is_printed, project = typed("value") == "yes", workspace().project
    with edit("l’état de l’impression"):
        current_deck(project)
        mark_deck(project, is_printed)
    return done("C’est noté.")


@routes.get("/jouer")
def play() -> str:
    """Shown while the page is made, which the first time takes several seconds."""
    return render_template("playing.html")


@routes.get("/arbitre.html")
def game_page() -> str:
    return _page()


def _page() -> str:
    from concombre.outputs.making import Maker

    with closing(Maker(workspace().project)) as maker:
        return maker.page_html()


@routes.post("/decisions")
def merge() -> Reply:
    project = workspace().project
    assert project.rulings
    with locked(project.work / "rulings.lock"), edit("l’import des décisions"), uploaded("file") as path:
        changes = merge_export(project.rulings, workspace().referee, path)
    if not changes:
        return done("Ce fichier n’apporte aucune décision nouvelle.")
    named = [" et ".join(filter(None, (new.word, new.other))) for _, new in changes]
    listing = ", ".join(named[:_MOST_NAMED]) + ("…" if named[_MOST_NAMED:] else ".")
    return done(f"{count_of(len(changes), 'décision reprise', 'décisions reprises')} : {listing}")
