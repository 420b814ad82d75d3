"""Cards as pixels, rendered from the PDF that the printer gets."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from concombre.deck.deck_file import Back, Deck
from concombre.design.settings import Settings
from concombre.files.project import Project
from concombre.press.cards import Piece, Reminder, cards_pdf
from concombre.press.document import printed_credits
from concombre.press.sheets import plan_sheet

SHOP_DPI = 300
_INCH = 25.4


def card_pictures(
    project: Project, deck: Deck, side: int = 240
) -> dict[int, tuple[Image.Image, Image.Image]]:
    """Each card's front and back as cut, `side` pixels wide, by number. Equal backs are one object."""
    settings = _for_shop(Settings())
    sheet = plan_sheet(settings.print)
    border = round(side * sheet.bleed / sheet.size)
    backs: dict[Back, Image.Image] = {}
    pictures = {}
    with pypdfium2.PdfDocument(cards_pdf(project, settings, deck, deck.cards)) as document:

        def cut(page: int) -> Image.Image:
            return _render(document[page], side + 2 * border).crop(
                (border, border, side + border, side + border)
            )

        for position, card in enumerate(deck.cards):
            if card.back not in backs:
                backs[card.back] = cut(2 * position + 1)
            pictures[card.id] = cut(2 * position), backs[card.back]
    return pictures


def shop_pngs(
    project: Project, settings: Settings, deck: Deck, pieces: Sequence[Piece]
) -> Iterator[tuple[str, bytes]]:
    """A file name and a PNG for each face, bleed included."""
    settings = _for_shop(settings)
    side = round(plan_sheet(settings.print).pitch / _INCH * SHOP_DPI)
    notices = PngInfo()
    notices.add_itxt("Copyright", printed_credits())
    digits = len(str(len(deck.cards)))
    with pypdfium2.PdfDocument(cards_pdf(project, settings, deck, pieces)) as document:
        for position, piece in enumerate(pieces):
            is_reminder = isinstance(piece, Reminder)
            name = f"memo-{piece[0] + 1}" if is_reminder else f"carte-{piece[0]:0{digits}}"
            for page, face in enumerate(("face", "dos"), 2 * position):
                png = io.BytesIO()
                _render(document[page], side).save(png, "PNG", dpi=(SHOP_DPI, SHOP_DPI), pnginfo=notices)
                yield f"{name}-{face}.png", png.getvalue()


def _for_shop(settings: Settings) -> Settings:
    return replace(settings, print=replace(settings.print, layout="shop"))


def _render(page: pypdfium2.PdfPage, side: int) -> Image.Image:
    # pdfium rounds the size up, so the scale aims just under it.
    image: Image.Image = page.render(scale=(side - 0.01) / page.get_width()).to_pil().convert("RGB")
    return image
