"""Redraw the README's picture from the default deck. Run: python benchmarks/card_picture.py"""

from pathlib import Path

import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from concombre.deck.deck_file import load_deck
from concombre.files.project import Project
from concombre.press.document import CENTRE, Document
from concombre.press.faces import Faces, on_the_table
from concombre.press.lettering import BODY
from concombre.sources.manifest import credits

ROOT = Path(__file__).parent.parent
WIDTH, HEIGHT, PIXELS = 364, 190, 1400


def main() -> None:
    project = Project.find(ROOT)
    deck = load_deck(project.cards / "deck.json")
    page = Document("cartes", WIDTH, HEIGHT)
    faces = Faces(page, deck, project.cards)
    backs = sorted({card.back for card in deck.cards})
    shown = [("framboise", (2,)), ("kiwi", (1, 2, 3)), ("myrtille", (3,)), ("orange", (1,))]
    with page.page():
        page.box(0, 0, WIDTH, HEIGHT, "#3a3453")
        for place, turn in enumerate((3, -2, 2, -3, -2, 3, -3, 2)):
            row, column = divmod(place, 4)
            with on_the_table(page, 50 + 88 * column, HEIGHT - 48 - 88 * row, 80, turn):
                if (row + column) % 2:
                    faces.back(backs[backs.index(shown[place // 2])])
                else:
                    faces.front(deck.cards[place // 2])
        notice = " ".join(f"{credit.text}, {credit.licence}" for credit in credits("art"))
        page.text(WIDTH / 2, 3.5, notice, 3.6, BODY, "#c9c5dc", CENTRE)
    image = pypdfium2.PdfDocument(page.finish())[0].render(scale=(PIXELS - 0.01) / (WIDTH * mm)).to_pil()
    palette = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    palette.save(ROOT / "docs" / "images" / "cartes.png", optimize=True)


if __name__ == "__main__":
    main()
