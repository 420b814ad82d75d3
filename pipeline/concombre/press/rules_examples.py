"""An example round as the rules show it: two cards, what they call for, and the players' words."""

from concombre.art.lettering import BODY, DISPLAY, text_width
from concombre.press import ornaments
from concombre.press.document import CENTRE, Document
from concombre.press.examples import Example, told
from concombre.press.faces import Faces
from concombre.press.shapes import GREY, INK, PALE, WHITE, Group

HEIGHT = 44
_CARD = 34.5
_TEXT_LEFT = 82
_PILE, _REVEALED = 20.5, 59.5


def draw_example(page: Document, faces: Faces, example: Example, top: float, width: float) -> None:
    back, low_ink = example.pile.back, faces.low_ink
    page.box(0, top - HEIGHT, width, HEIGHT, None if low_ink else PALE, 4, GREY if low_ink else None)
    draw_pile_and_card(page, faces, example, (_PILE + _REVEALED) / 2, top - 3 - _CARD / 2, _CARD)
    for x, caption in ((_PILE, "la pioche"), (_REVEALED, "la carte retournée")):
        page.text(x, top - HEIGHT + 1.9, caption, 2.8, BODY, GREY, CENTRE)

    heading, story = told(example, faces.deck)
    room = width - _TEXT_LEFT - 4
    page.text(_TEXT_LEFT, top - 7.5, heading, 4.7, colour=ornaments.GREEN, room=room)
    page.paragraph(_TEXT_LEFT, top - 9.3, room, story, 3.65)
    baseline = top - HEIGHT + 9
    if example.theme is None:
        hand = page.edition.art(ornaments.HAND)
        for place, turn in enumerate((20, 0, -20)):
            ornaments.sticker(page, hand, _TEXT_LEFT + 7 + 13 * place, baseline, 12.5, turn)
    else:
        fill = WHITE if low_ink else page.edition.pale(faces.deck.category(back.category)).rays
        _bubbles(page, example, baseline, room, fill)


def draw_pile_and_card(
    page: Document, faces: Faces, example: Example, x: float, y: float, size: float
) -> None:
    """Side by side, centred on the point. `size` is a card's longer side."""
    back = example.pile.back
    with page.at(x, y, scale=size / _CARD):
        half = (_REVEALED - _PILE) / 2
        for depth, face in ((1.4, Group(())), (0.7, Group(())), (0, faces.back(back))):
            ornaments.on_the_table(page, faces.card, face, depth - half, -depth, _CARD)
        front = faces.front(example.revealed, ringed=back.category)
        ornaments.on_the_table(page, faces.card, front, half, 0, _CARD)


def _bubbles(page: Document, example: Example, baseline: float, room: float, fill: str) -> None:
    calls = [f"{entry.word.capitalize()} !" for entry in example.words]
    widths = [text_width(call, DISPLAY, 4) + 6 for call in calls]
    needed = sum(widths) + 2.5 * len(widths)
    with page.at(_TEXT_LEFT, baseline, scale=room / max(room, needed)):
        x = 0.0
        for entry, call, width in zip(example.words, calls, widths, strict=True):
            page.box(x, -2.3, width, 7.4, fill, 3.7, INK, 0.35)
            page.text(x + width / 2, 0.1, call, 4, align=CENTRE)
            page.text(x + width / 2, -5.8, entry.split, 3, BODY, GREY, CENTRE, room=width + 2)
            x += width + 2.5
