"""The one-sheet test of a printer's drift. Its grids are placed by the same code as the cards' backs."""

from dataclasses import replace

from concombre.art.lettering import BODY, BOLD, french_number
from concombre.design.settings import PrintSettings
from concombre.press import ornaments
from concombre.press.document import CENTRE, RIGHT, Document
from concombre.press.edition import Edition
from concombre.press.marks import EDGE, EDGE_NAMES, draw_legend
from concombre.press.shapes import GREY, RED
from concombre.press.sheets import Placement, Sheet, plan_sheet

REACH = 5
_FROM_CORNER = 30
_ARM = 12
_BLACK = "#000000"
_TEXT_WIDTH = 160


def crosses(sheet: Sheet) -> dict[str, Placement]:
    return {
        "A": Placement(_FROM_CORNER, sheet.height - _FROM_CORNER),
        "du centre": Placement(sheet.width / 2, sheet.height / 2),
        "B": Placement(sheet.width - _FROM_CORNER, _FROM_CORNER),
    }


def calibration_pdf(edition: Edition) -> bytes:
    """With no offset it measures the printer; with one, it checks that offset."""
    options = edition.settings.print
    sheet = plan_sheet(replace(options, layout="duplex"))
    page = Document(edition, "test de calage", sheet.width, sheet.height, sheet.flip)
    with page.page():
        for name, cross in crosses(sheet).items():
            with page.at(cross.x, cross.y):
                _cross(page, name)
        _instructions(page, options)
        _example(page)
        with page.at(15, EDGE):
            draw_legend(page, sheet.width - 30, f"test de calage · recto verso, {EDGE_NAMES[options.flip]}")
    with page.page():
        for name, cross in crosses(sheet).items():
            # Grids stay upright on either edge, because an offset is in the back page's own axes.
            with page.at(*sheet.behind(cross)[:2]):
                _grid(page)
                page.text(0, -_ARM - 5, f"grille {name}", 3.6, align=CENTRE)
        _back_notes(page)
    return page.finish()


def _cross(page: Document, name: str) -> None:
    page.line((-_ARM, 0), (_ARM, 0), 0.25, _BLACK)
    page.line((0, -_ARM), (0, _ARM), 0.25, _BLACK)
    if len(name) == 1:
        page.text(_ARM + 2, _ARM - 4, name, 8, align=CENTRE)


def _grid(page: Document) -> None:
    for half in range(-2 * REACH, 2 * REACH + 1):
        at = half / 2
        pen, colour = (0.05, "#9a9a9a") if half % 2 else (0.16 if half == 0 else 0.08, _BLACK)
        end = REACH + (1 if half % 4 == 0 else 0)
        page.line((at, -end), (at, end), pen, colour)
        page.line((-end, at), (end, at), pen, colour)
        if half % 4 == 0:
            page.text(at, -REACH - 2.9, french_number(at), 1.6, BOLD, _BLACK, CENTRE)
            page.text(-REACH - 1.4, at - 0.6, french_number(at), 1.6, BOLD, _BLACK, RIGHT)
    page.text(REACH + 2, -REACH - 2.9, "dx", 2.8, BOLD)
    page.text(-REACH - 1.4, REACH + 1.5, "dy", 2.8, BOLD, align=RIGHT)


def _example(page: Document) -> None:
    with page.at(page.width - 48, page.height / 2 + 12, scale=2.6):
        _grid(page)
        page.line((1.5, -REACH - 1), (1.5, REACH + 1), 0.25, RED)
        page.line((-REACH - 1, -2), (REACH + 1, -2), 0.25, RED)
    page.text(
        page.width - 48,
        page.height / 2 - 15,
        "Exemple agrandi : dx = 1,5 et dy = −2",
        3.2,
        BODY,
        RED,
        CENTRE,
    )


def _instructions(page: Document, options: PrintSettings) -> None:
    middle, left = page.width / 2, (page.width - _TEXT_WIDTH) / 2
    page.text(middle, page.height - 30, "Test de calage", 11, align=CENTRE)
    page.text(middle, page.height - 38, "Une feuille pour que les dos tombent juste", 4.2, BODY, align=CENTRE)
    reading = [
        f"Imprimez ces deux pages <b>en recto verso, {EDGE_NAMES[options.flip]}, à 100 %</b>, sur le papier "
        "des cartes s’il laisse passer la lumière. La règle, en bas, doit mesurer 50 mm.",
        "Tenez la feuille devant une lampe, <b>les grilles vers vous</b>, la flèche vers le haut.",
        "Lisez où la croix du centre tombe sur sa grille : <b>dx</b> sur l’échelle du bas, <b>dy</b> sur "
        "celle de gauche. Un petit carreau vaut 0,5 mm. Gardez les signes tels quels.",
    ]
    if any(options.offset):
        applied = " ; ".join(map(french_number, options.offset))
        reading.append(
            f"Cette feuille est <b>déjà corrigée de {applied}</b>. Si la croix tombe sur 0, c’est réglé. "
            "Sinon, ajoutez votre lecture à ces deux nombres."
        )
    else:
        reading.append(
            "Jusqu’à 1 mm, imprimez les cartes sans rien changer. Au-delà, donnez les deux nombres au "
            'logiciel, par exemple avec <b>calibrate --save "1,5;-2"</b>, et refaites les cartes. '
            "Sans le logiciel, prenez les cartes en version <b>pliage</b>."
        )
    top = ornaments.heading(page, left, page.height - 48, "Lire le décalage")
    ornaments.steps(page, left, top, _TEXT_WIDTH, reading, 3.8)
    other = EDGE_NAMES["short" if options.flip == "long" else "long"]
    troubles = [
        "<b>La croix A tombe sur la grille B :</b> la feuille a tourné sur le mauvais bord. Changez ce "
        f"réglage de l’imprimante, ou prenez les fichiers « {other} ».",
        "<b>Les grilles A et B diffèrent de plus de 1 mm :</b> la feuille part de travers, et aucun décalage "
        "n’y peut rien. Prenez la version <b>pliage</b>.",
    ]
    top = ornaments.heading(page, left, page.height / 2 - 22, "Si ça ne va pas")
    top = ornaments.bullets(page, left, top, _TEXT_WIDTH, troubles, 3.6)
    by_hand = [
        "Imprimez la page 1, remettez la feuille dans le bac, imprimez la page 2. Quand la croix A tombe "
        "sur la grille A, <b>retenez votre geste</b> : ce sera le même pour toute la pile.",
        "Le côté qui était dessus à la sortie est resté dessus dans le bac ? Imprimez les dos <b>en ordre "
        "inverse</b>. Il est passé dessous ? Imprimez-les <b>dans l’ordre</b>.",
    ]
    top = ornaments.heading(page, left, top - 3, "Sans recto verso automatique")
    ornaments.bullets(page, left, top, _TEXT_WIDTH, by_hand, 3.6)


def _back_notes(page: Document) -> None:
    middle, top = page.width / 2, page.height - 10
    page.polygon([(middle, top), (middle - 4, top - 5), (middle + 4, top - 5)], _BLACK)
    page.text(middle, top - 10, "haut", 4.5, align=CENTRE)
    for row, axis in enumerate(("dx", "dy")):
        y = page.height / 2 + 3 - 10 * row
        page.text(middle + 25, y, f"{axis} =", 4.5)
        page.line((middle + 36, y), (middle + 56, y), 0.2, GREY, dash=0.5)
        page.text(middle + 58, y, "mm", 3.6, BODY)
