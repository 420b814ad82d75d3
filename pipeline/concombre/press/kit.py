"""Everything to print, in one zip, for someone who has no Python. What a parent needs is at its top."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from concombre.deck.deck_file import Deck
from concombre.deck.inputs import Design
from concombre.design.settings import Settings
from concombre.design.themes import slug
from concombre.press.answer_sheet import answer_sheet_pdf
from concombre.press.box import box_pdf
from concombre.press.calibration import calibration_pdf
from concombre.press.cards import Sides, cards_pdf, every_piece
from concombre.press.document import light_pictures
from concombre.press.edition import Edition
from concombre.press.guide import guide_pdf
from concombre.press.leaflet import leaflet_pdf
from concombre.press.rules import rules_pdf
from concombre.press.sheets import home_sheets
from concombre.sources.manifest import credits
from concombre.system.progress import progress
from concombre.system.project import Project
from concombre.system.translation import gettext

# Names are ASCII, which every unzipping program shows unharmed.
_VARIANTS: dict[str, tuple[dict[str, Any], Sides]] = {
    "pliage/cartes": ({"layout": "fold"}, "both"),
    "pliage/cartes-eco": ({"layout": "fold", "low_ink": True}, "both"),
    "compact/cartes": ({"layout": "compact"}, "both"),
    "compact/cartes-eco": ({"layout": "compact", "low_ink": True}, "both"),
    "compact/cartes-bord-court": ({"layout": "compact", "flip": "short"}, "both"),
    "eco/cartes": ({"low_ink": True}, "both"),
    "bord-court/cartes": ({"flip": "short"}, "both"),
    "sans-recto-verso/1-faces": ({}, "fronts"),
    "sans-recto-verso/2-dos-dans-l-ordre": ({}, "backs"),
    "sans-recto-verso/2-dos-en-ordre-inverse": ({}, "backs reversed"),
    "imprimeur/une-face-par-page": ({"layout": "shop"}, "both"),
}
_BOXES = {"pliage": "fold", "compact": "compact"}
_OLDEST_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE_FILE = 3, 0o100644


def kit_zip(project: Project, design: Design, deck: Deck, checker: bytes) -> bytes:
    """`checker` is the content of the offline checker's page."""
    content, folder = io.BytesIO(), slug(design.settings.title) or "jeu"
    with zipfile.ZipFile(content, "w") as archive, light_pictures():
        for name, file in _files(project, design, deck, checker):
            entry = zipfile.ZipInfo(f"{folder}/{name}", _OLDEST_DATE)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(entry, file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _files(project: Project, design: Design, deck: Deck, checker: bytes) -> Iterator[tuple[str, bytes]]:
    def varied(**changes: Any) -> Settings:
        plain: dict[str, Any] = {"layout": "duplex", "flip": "long", "offset": (0, 0), "low_ink": False}
        return replace(design.settings, print=replace(design.settings.print, **plain | changes))

    def edition(**changes: Any) -> Edition:
        return Edition(varied(**changes), project.cards, deck)

    layouts = {*home_sheets(design.settings.print), "shop"}
    yield "1-guide-a-lire-en-premier.pdf", guide_pdf(edition(), deck)
    yield "2-test-de-calage.pdf", calibration_pdf(edition())
    yield "3-cartes.pdf", cards_pdf(project, varied(), deck, every_piece(deck))
    yield "4-regles.pdf", rules_pdf(project, varied(), deck, design.answers)
    yield "5-boite.pdf", box_pdf(project, varied(), deck)
    yield "5-depliant-pour-la-boite.pdf", leaflet_pdf(edition(), deck, design.answers)
    if design.settings.vocabulary:
        yield "6-reponses.pdf", answer_sheet_pdf(edition(), deck, design.answers)
    yield "arbitre.html", checker
    yield "credits.txt", _credits_text(edition())
    for name, (changes, sides) in progress(_VARIANTS.items(), gettext("Laying out the cards")):
        if (settings := varied(**changes)).print.layout in layouts:
            yield f"variantes/{name}.pdf", cards_pdf(project, settings, deck, every_piece(deck), sides)
    yield "variantes/bord-court/test-de-calage.pdf", calibration_pdf(edition(flip="short"))
    for name, layout in _BOXES.items():
        if layout in layouts:
            yield f"variantes/{name}/boite.pdf", box_pdf(project, varied(layout=layout), deck)
    if "compact" in layouts:
        yield "variantes/compact/depliant.pdf", leaflet_pdf(edition(layout="compact"), deck, design.answers)


def _credits_text(edition: Edition) -> bytes:
    lines = [
        f"{edition.title} : crédits",
        "",
        *edition.own_credits,
        "Les cartes, les règles, la boîte et l’arbitre contiennent des dessins d’OpenMoji, que nous avons",
        "modifiés : redimensionnés, tournés, et parfois groupés, détourés ou retouchés.",
        "Vous pouvez copier et modifier ces dessins, en gardant ces crédits et la licence CC BY-SA 4.0.",
        "",
        "Dessins et polices",
        *(f"- {credit}" for credit in credits("art", "font")),
        "",
        "Mots de l’arbitre",
        *(f"- {credit}" for credit in credits("words")),
        "",
    ]
    return "\r\n".join(lines).encode("utf-8-sig")  # As Notepad reads it best.
