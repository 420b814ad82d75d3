"""Redraw the README's picture from the default deck. Run: python benchmarks/card_picture.py"""

from pathlib import Path

import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from concombre.art.lettering import BODY
from concombre.deck.deck_file import Back, load_deck
from concombre.design.settings import load_settings
from concombre.press.document import CENTRE, Document
from concombre.press.faces import Faces
from concombre.press.ornaments import on_the_table
from concombre.sources.manifest import credits
from concombre.system.project import Project

ROOT = Path(__file__).parent.parent
WIDTH, HEIGHT, PIXELS = 364, 190, 1400
FRONTS = (22, 27, 63, 16)


def main() -> None:
    project = Project.find(ROOT)
    deck = load_deck(project.cards / "deck.json")
    faces = Faces.on_screen(load_settings(project), project.cards, deck)
    page = Document(faces.edition, "cartes", WIDTH, HEIGHT)
    shown = [("framboise", (2,)), ("kiwi", (1, 2, 3)), ("myrtille", (3,)), ("orange", (1,))]
    with page.page():
        page.box(0, 0, WIDTH, HEIGHT, "#3a3453")
        for place, turn in enumerate((3, -2, 2, -3, -2, 3, -3, 2)):
            row, column = divmod(place, 4)
            is_back = (row + column) % 2
            face = (
                faces.back(Back(*shown[place // 2]))
                if is_back
                else faces.front(deck.cards[FRONTS[place // 2] - 1])
            )
            on_the_table(page, faces.card, face, 50 + 88 * column, HEIGHT - 48 - 88 * row, 80, turn)
        notice = " ".join(f"{credit.text}, {credit.licence}" for credit in credits("art"))
        page.text(WIDTH / 2, 3.5, notice, 3.6, BODY, "#c9c5dc", CENTRE)
    image = pypdfium2.PdfDocument(page.finish())[0].render(scale=(PIXELS - 0.01) / (WIDTH * mm)).to_pil()
    palette = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    palette.save(ROOT / "docs" / "images" / "cartes.png", optimize=True)


if __name__ == "__main__":
    main()
