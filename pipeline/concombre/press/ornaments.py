"""The pieces that the rules, the reminders, the guide and the box share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from concombre.art.lettering import BODY, CAPITAL_HEIGHT, DISPLAY, printable, text_width
from concombre.art.picture import Art
from concombre.design.categories import Category
from concombre.play.game import pile_size
from concombre.press import wording
from concombre.press.card_format import CardFormat
from concombre.press.document import CENTRE, Document
from concombre.press.faces import HALO, ground, image
from concombre.press.shapes import GREY, INK, WHITE, Group, Shape

GREEN = "#2f7d32"
HAND = "270B"
LEAF_WIDTH, LEAF_HEIGHT = 186, 259
COLUMN, SECOND_COLUMN = 89, 97
_QUIET_MODULES = 4
_LEAST_SIZE = 1.42  # Millimetres, which make 4 points.


@contextmanager
def leaf(page: Document) -> Iterator[None]:
    """A page of text. Its origin is the bottom left of an area that fits both A4 and Letter."""
    with page.page(), page.at((page.width - LEAF_WIDTH) / 2, (page.height - LEAF_HEIGHT) / 2):
        yield


def sticker(page: Document, art: Art, x: float, y: float, diameter: float, turn: float = 0) -> None:
    page.draw(Group((image(art, 0, 0, diameter, HALO),), x, y, turn))


def on_the_table(
    page: Document, card: CardFormat, face: Shape, x: float, y: float, size: float, turn: float = 0
) -> None:
    """Show a face as a card lying there, with round corners and an outline. `size` is its longer side."""
    width, height = card.design
    outline = (-width / 2, -height / 2, width, height)
    with page.at(x, y, turn, size / max(width, height)):
        page.box(*outline, WHITE, 5)
        with page.at(0, 0):
            page.clip(*outline, 5)
            page.draw(face)
        page.box(*outline, None, 5, INK, 0.5)


def title(page: Document, x: float, y: float, text: str, size: float, room: float) -> None:
    """Large letters with a white edge, like the stickers."""
    fitting = min(size, room / text_width(text, DISPLAY, 1))
    y, size = y + (size - fitting) * CAPITAL_HEIGHT / 2, fitting
    with page.at(x - text_width(text, DISPLAY, size) / 2, y):
        page.canvas.setFont(DISPLAY, size)
        page.canvas.setStrokeColor(WHITE)
        page.canvas.setLineWidth(size * 0.2)
        page.canvas.setLineJoin(1)
        with page.at(0, 0):
            page.canvas.drawString(0, 0, printable(text, DISPLAY), mode=1)
        page.text(0, 0, text, size)


def panel(
    page: Document, x: float, y: float, width: float, height: float, motif: Category, radius: float = 0
) -> None:
    """A rectangle of a category's rays."""
    with page.at(x + width / 2, y + height / 2):
        page.clip(-width / 2, -height / 2, width, height, radius)
        page.draw(ground(motif))


def banner(page: Document, heading: str, subtitle: str) -> float:
    """The head of a page. Returns its bottom."""
    edition, top, width, height = page.edition, LEAF_HEIGHT, LEAF_WIDTH, 27
    if edition.settings.print.low_ink:
        page.box(0, top - height, width, height, None, 5, INK)
    else:
        panel(page, 0, top - height, width, height, edition.motif(1), 5)
    title(page, width / 2, top - 13.8, heading, 12.5, width - 66)
    page.text(width / 2, top - 21.3, subtitle, 4.4, align=CENTRE, room=width - 66)
    sticker(page, edition.mascot, 17, top - height / 2, 22)
    sticker(
        page,
        edition.art_of(edition.motif(0 if edition.is_original else 2)),
        width - 17,
        top - height / 2,
        21,
        -15,
    )
    return top - height


def facts(page: Document, x: float, y: float, texts: Sequence[str], size: float) -> None:
    """A row of dark pills, centred on the point."""
    widths = [text_width(text, DISPLAY, size) + 1.6 * size for text in texts]
    x -= (sum(widths) + 0.4 * size * (len(texts) - 1)) / 2
    for text, width in zip(texts, widths, strict=True):
        page.pill(x + width / 2, y, width, 1.7 * size, INK)
        page.text(x + width / 2, y - 0.33 * size, text, size, colour=WHITE, align=CENTRE)
        x += width + 0.4 * size


def small_print(page: Document, width: float, size: float, with_words: bool = False) -> None:
    """The credits, which grow upwards from the origin."""
    markup, size = _credits(page, size, with_words)
    page.paragraph(0, page.height_of(width, markup, size), width, markup, size, GREY)


@contextmanager
def above_credits(page: Document, top: float, foot: float, bottom: float, colour: str) -> Iterator[None]:
    """Credits on `bottom` of a card or the box. What is drawn from `top` to `foot` shrinks to clear them."""
    markup, size = _credits(page, 2)
    if size * page.scale < _LEAST_SIZE:
        markup, size = wording.as_markup(page.edition.short_credits), _LEAST_SIZE / page.scale
    taken = bottom + page.height_of(70, markup, size)
    page.paragraph(-35, taken, 70, markup, size, colour, centred=True)
    scale = min(1, (top - taken) / (top - foot))
    with page.at(0, top * (1 - scale), scale=scale):
        yield


def _credits(page: Document, size: float, with_words: bool = False) -> tuple[str, float]:
    """Their markup and their size, which is smaller if the designer's are long."""
    credits = page.edition.printed_credits(with_words)
    return wording.as_markup(credits), size * (
        1 - len(" ".join(page.edition.own_credits)) / len(credits)
    ) ** 0.5


def heading(page: Document, x: float, top: float, text: str, room: float = LEAF_WIDTH) -> float:
    """A section's title, after a category's picture. Returns the top of what follows."""
    sticker(page, page.edition.art_of(next(page.motifs)), x + 3.4, top - 3.4, 6.8)
    page.text(x + 8.6, top - 5.3, text, 5.4, room=room - 8.6)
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


def bullets_height(page: Document, width: float, texts: Sequence[str], size: float) -> float:
    return sum(page.height_of(width - size, text, size) + size * 0.25 for text in texts)


def bullets_within(
    page: Document, x: float, top: float, width: float, bottom: float, texts: Sequence[str], size: float
) -> None:
    """As `bullets`, in smaller letters if need be."""
    while bullets_height(page, width, texts, size) > top - bottom:
        size *= 0.97
    bullets(page, x, top, width, texts, size)


def word_in_three(page: Document, x: float, y: float, size: float) -> None:
    """The rules' example, a syllable to a tile, centred on the point."""
    width, height = size * 2.6, size * 1.5
    for place, part in enumerate(page.edition.example_word):
        middle = x + (place - 1) * (width + size * 0.12)
        page.box(
            middle - width / 2, y - height / 2, width, height, page.edition.motif(place).colour, size * 0.35
        )
        page.text(middle, y - size * 0.3, part, size, align=CENTRE)
        page.text(middle, y - height / 2 - size * 0.62, str(place + 1), size * 0.6, align=CENTRE)


def game_lengths(page: Document, middle: float, top: float, cards: int) -> float:
    """The size of the pile for each length of game. Returns the bottom."""
    low_ink = page.edition.settings.print.low_ink
    for place, (length, name) in enumerate(wording.LENGTH_NAMES.items()):
        x, fill = middle + (place - 1) * 24, page.edition.motif(place).rays
        page.box(x - 11, top - 13, 22, 13, WHITE if low_ink else fill, 2.5, INK if low_ink else None)
        page.text(x, top - 5.5, name, 4, align=CENTRE)
        page.text(x, top - 10.4, f"{pile_size(length, cards)} cartes", 3.4, BODY, align=CENTRE)
    return top - 13


def qr_code(page: Document, x: float, y: float, side: float, address: str) -> None:
    """The code on its white square, centred on the point, with the address as its caption."""
    from reportlab.graphics.barcode import qrencoder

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
