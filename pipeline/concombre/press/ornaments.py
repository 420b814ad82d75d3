"""The pieces that the rules, the reminders, the guide and the box share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reportlab.graphics.barcode import qrencoder

from concombre.art.finding import find_art
from concombre.play.game import LENGTHS, pile_size
from concombre.press.document import CENTRE, INK, WHITE, Document
from concombre.press.faces import FRUITS, draw_rays, fruit_art
from concombre.press.lettering import BODY, CAPITAL_HEIGHT, DISPLAY, printable, text_width

GREEN = "#2f7d32"
TAGLINE = "Le bon mot, le bon nombre de syllabes, et vite !"
CUCUMBER, HAND = "1F952", "270B"
LEAF_WIDTH, LEAF_HEIGHT = 186, 259
COLUMN, SECOND_COLUMN = 89, 97
_QUIET_MODULES = 4


@contextmanager
def leaf(page: Document) -> Iterator[None]:
    """A page of text. Its origin is the bottom left of an area that fits both A4 and Letter."""
    with page.page(), page.at((page.width - LEAF_WIDTH) / 2, (page.height - LEAF_HEIGHT) / 2):
        yield


def icon(page: Document, code: str, x: float, y: float, diameter: float, turn: float = 0) -> None:
    page.art(find_art(code, Path()), x, y, diameter, turn, halo=0.04)


def title(page: Document, x: float, y: float, text: str, size: float, align: float = CENTRE) -> None:
    """Large letters with a white edge, like the fruits."""
    with page.at(x - align * text_width(text, DISPLAY, size), y):
        page.canvas.setFont(DISPLAY, size)
        page.canvas.setStrokeColor(WHITE)
        page.canvas.setLineWidth(size * 0.2)
        page.canvas.setLineJoin(1)
        with page.at(0, 0):
            page.canvas.drawString(0, 0, printable(text, DISPLAY), mode=1)
        page.text(0, 0, text, size)


def panel(
    page: Document, x: float, y: float, width: float, height: float, fruit: str, radius: float = 0
) -> None:
    """A rectangle of a fruit's rays."""
    with page.at(x + width / 2, y + height / 2):
        page.clip(-width / 2, -height / 2, width, height, radius)
        page.stamp(("rays", fruit), lambda: draw_rays(page, fruit))


def banner(page: Document, heading: str, subtitle: str, low_ink: bool) -> float:
    """The head of a page. Returns its bottom."""
    top, width, height = LEAF_HEIGHT, LEAF_WIDTH, 27
    if low_ink:
        page.box(0, top - height, width, height, None, 5, INK)
    else:
        panel(page, 0, top - height, width, height, "kiwi", 5)
    title(page, width / 2, top - 14.5, heading, 14)
    page.text(width / 2, top - 22.5, subtitle, 4.4, align=CENTRE)
    icon(page, CUCUMBER, 17, top - height / 2, 23)
    page.art(fruit_art("framboise"), width - 17, top - height / 2, 21, -15, halo=0.04)
    return top - height


def heading(page: Document, x: float, top: float, text: str, fruit: str) -> float:
    """A section's title, after a fruit. Returns the top of what follows."""
    page.art(fruit_art(fruit), x + 3.4, top - 3.4, 6.8)
    page.text(x + 8.6, top - 5.3, text, 5.4)
    return top - 8


def badge(page: Document, x: float, y: float, text: str, diameter: float, fill: str = INK) -> None:
    page.disc(x, y, diameter, fill)
    size = diameter * 0.72
    colour = WHITE if fill == INK else INK
    page.text(x, y - size * CAPITAL_HEIGHT / 2, text, size, colour=colour, align=CENTRE)


def steps(
    page: Document, x: float, top: float, width: float, texts: Sequence[str], size: float = 3.6
) -> float:
    """Numbered paragraphs. Returns their bottom."""
    for number, text in enumerate(texts, 1):
        badge(page, x + size * 0.7, top - size * 0.68, str(number), size * 1.35)
        top = page.paragraph(x + size * 2, top, width - size * 2, text, size) - size * 0.4
    return top


def bullets(
    page: Document, x: float, top: float, width: float, texts: Sequence[str], size: float = 3.6
) -> float:
    for text in texts:
        page.disc(x + size * 0.3, top - size * 0.72, size * 0.38, GREEN)
        top = page.paragraph(x + size, top, width - size, text, size) - size * 0.25
    return top


def concombre_in_three(page: Document, x: float, y: float, size: float) -> None:
    """The game's own example, a syllable to a tile, centred on the point."""
    width, height = size * 2.6, size * 1.5
    for place, (part, fruit) in enumerate((("con", "framboise"), ("com", "kiwi"), ("bre", "orange"))):
        middle = x + (place - 1) * (width + size * 0.12)
        page.box(middle - width / 2, y - height / 2, width, height, FRUITS[fruit].ground, size * 0.35)
        page.text(middle, y - size * 0.3, part, size, align=CENTRE)
        page.text(middle, y - height / 2 - size * 0.62, str(place + 1), size * 0.6, align=CENTRE)


def game_lengths(page: Document, middle: float, top: float, cards: int, low_ink: bool) -> float:
    """The size of the pile for each length of game. Returns the bottom."""
    names = zip(LENGTHS, ("courte", "moyenne", "longue"), FRUITS.values(), strict=False)
    for place, (length, name, fruit) in enumerate(names):
        x = middle + (place - 1) * 24
        page.box(x - 11, top - 13, 22, 13, WHITE if low_ink else fruit.rays, 2.5, INK if low_ink else None)
        page.text(x, top - 5.5, name, 4, align=CENTRE)
        page.text(x, top - 10.4, f"{pile_size(length, cards)} cartes", 3.4, BODY, align=CENTRE)
    return top - 13


def qr_code(page: Document, x: float, y: float, side: float, address: str) -> None:
    """The code on its white square, centred on the point, with the address as its caption."""
    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    code.addData(qrencoder.QR8bitByte(address))
    code.make()
    count = code.getModuleCount()
    page.box(x - side / 2, y - side / 2, side, side, WHITE, side / 25)
    with page.at(x, y, scale=side / (count + 2 * _QUIET_MODULES)):
        path = page.canvas.beginPath()
        for row in range(count):
            for column in range(count):
                if code.isDark(row, column):
                    path.rect(column - count / 2, count / 2 - row - 1, 1, 1)
        page.canvas.setFillColor("#000000")
        page.canvas.drawPath(path, stroke=0, fill=1)
    page.text(x, y - side / 2 - 2.8, address, 2.6, BODY, align=CENTRE, room=side * 1.6)
