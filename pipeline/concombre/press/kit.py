"""Everything to print, in one zip, for someone who has no Python. Its names say what to open."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from concombre.deck.deck_file import Deck
from concombre.deck.design import Design
from concombre.design.settings import Settings
from concombre.files.progress import progress
from concombre.files.project import Project
from concombre.press.box import box_pdf
from concombre.press.calibration import calibration_pdf
from concombre.press.cards import Sides, cards_pdf, every_piece
from concombre.press.guide import guide_pdf
from concombre.press.rules import rules_pdf
from concombre.sources.manifest import credits

# Names are ASCII, which every unzipping program shows unharmed.
_CARDS: dict[str, tuple[dict[str, Any], Sides]] = {
    "recto-verso": ({}, "both"),
    "pliage": ({"layout": "fold"}, "both"),
    "compact": ({"layout": "compact"}, "both"),
    "eco/recto-verso-eco": ({"low_ink": True}, "both"),
    "eco/pliage-eco": ({"layout": "fold", "low_ink": True}, "both"),
    "eco/compact-eco": ({"layout": "compact", "low_ink": True}, "both"),
    "bord-court/recto-verso-bord-court": ({"flip": "short"}, "both"),
    "bord-court/compact-bord-court": ({"layout": "compact", "flip": "short"}, "both"),
    "sans-recto-verso/1-faces": ({}, "fronts"),
    "sans-recto-verso/2-dos-dans-l-ordre": ({}, "backs"),
    "sans-recto-verso/2-dos-en-ordre-inverse": ({}, "backs reversed"),
    "imprimeur/une-face-par-page": ({"layout": "shop"}, "both"),
}
_BOXES = {"recto-verso": "duplex", "pliage": "fold", "compact": "compact"}
_OLDEST_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE_FILE = 3, 0o100644


def kit_zip(project: Project, design: Design, deck: Deck, checker: bytes) -> bytes:
    """`checker` is the content of the offline checker's page."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in _files(project, design, deck, checker):
            entry = zipfile.ZipInfo(f"concombre/{name}", _OLDEST_DATE)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(entry, file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _files(project: Project, design: Design, deck: Deck, checker: bytes) -> Iterator[tuple[str, bytes]]:
    def varied(**changes: Any) -> Settings:
        plain: dict[str, Any] = {"layout": "duplex", "flip": "long", "offset": (0, 0), "low_ink": False}
        return replace(design.settings, print=replace(design.settings.print, **plain | changes))

    yield "1-guide-a-lire-en-premier.pdf", guide_pdf(varied().print, deck)
    yield "2-test-de-calage.pdf", calibration_pdf(varied().print)
    for name, (changes, sides) in progress(_CARDS.items(), "Laying out the cards"):
        yield (
            f"3-cartes-au-choix/{name}.pdf",
            cards_pdf(project, varied(**changes), deck, every_piece(deck), sides),
        )
    yield (
        "3-cartes-au-choix/bord-court/test-de-calage-bord-court.pdf",
        calibration_pdf(varied(flip="short").print),
    )
    yield "4-regles.pdf", rules_pdf(project, varied(), deck, design.answers)
    for name, layout in _BOXES.items():
        yield f"5-boite-au-choix/boite-pour-{name}.pdf", box_pdf(project, varied(layout=layout), deck)
    yield "arbitre.html", checker
    yield "credits.txt", _credits_text()


def _credits_text() -> bytes:
    lines = [
        "Concombre : crédits",
        "",
        "Les cartes, les règles et la boîte contiennent des dessins d’OpenMoji, redimensionnés et tournés.",
        "Vous pouvez les copier et les modifier, en gardant ces crédits et la licence CC BY-SA 4.0.",
        "",
        "Dessins et polices",
        *(f"- {credit}" for credit in credits("art", "font")),
        "",
        "Mots de l’arbitre",
        *(f"- {credit}" for credit in credits("words")),
        "",
    ]
    return "\r\n".join(lines).encode("utf-8-sig")  # As Notepad reads it best.
