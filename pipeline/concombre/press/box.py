"""A fold-up box, sized to the deck: one piece, one glued tab, a lid that tucks in at each end."""

import math
from typing import NamedTuple

from concombre.deck.deck_file import Deck
from concombre.design.settings import PrintSettings, Settings
from concombre.files.project import Project
from concombre.press import ornaments
from concombre.press.document import CENTRE, GREY, INK, WHITE, Document, Point, printed_credits
from concombre.press.faces import DESIGN_SIZE, FRUITS, Faces, fruit_art, on_the_table
from concombre.press.lettering import BODY, french_number
from concombre.press.marks import EDGE, draw_legend
from concombre.press.reminders import REMINDERS
from concombre.press.sheets import PAPERS, plan_sheet

_SLACK = 2.0
_TAB, _TONGUE = 9.0, 11.0
_SHALLOWEST = 8.0
_NOTES = 9.0  # The strips kept for the instructions, above, and the legend, below.
_FOLDED_THICKNESS = 0.45  # Two layers of 160 g paper and their glue.
_HOW = (
    "<b>Découpez</b> sur le trait plein. <b>Marquez les pointillés</b> avec une règle et un stylo vide, "
    "puis pliez, dessin à l’extérieur. <b>Collez</b> la languette sous la tranche opposée. "
    "Rentrez les petits rabats, puis les couvercles."
)


class Box(NamedTuple):
    side: float
    depth: float
    boxes: int
    """A deck too thick for one sheet is shared among several boxes."""
    thickness: float


def plan_box(options: PrintSettings, cards: int) -> Box:
    """
    >>> plan_box(PrintSettings(paper_thickness=0.25), 78)
    Box(side=82.0, depth=21.5, boxes=1, thickness=0.25)
    """
    width, height = PAPERS[options.paper]
    side = plan_sheet(options).size + _SLACK
    thickness = max(options.paper_thickness, _FOLDED_THICKNESS if options.layout == "fold" else 0)
    deepest = min(
        (height - 2 * (EDGE + _NOTES) - _TAB) / 2 - side,
        (width - 2 * EDGE - side) / 2 - _TONGUE,
    )
    boxes = math.ceil(cards / math.floor((deepest - _SLACK) / thickness))
    return Box(side, max(_SHALLOWEST, math.ceil(cards / boxes) * thickness + _SLACK), boxes, thickness)


def box_pdf(project: Project, settings: Settings, deck: Deck) -> bytes:
    options, cards = settings.print, len(deck.cards) + len(REMINDERS)
    box = plan_box(options, cards)
    page = Document("boîte", *PAPERS[options.paper])
    net = _Net(Faces(page, deck, project.cards, options.low_ink), box, settings.players)
    for number in range(1, box.boxes + 1):
        with page.page():
            page.paragraph(15, page.height - EDGE, page.width - 30, _HOW, 3.1, centred=True)
            with (
                page.at(page.width / 2, page.height / 2, 90),
                page.at(_TAB / 2 - net.length / 2, -box.side / 2),
            ):
                page.stamp("net", net.draw)
            held = f"{math.ceil(cards / box.boxes)} cartes de {french_number(box.side - _SLACK)} mm"
            caption = f"boîte {number}/{box.boxes} · {held}, épaisses de {french_number(box.thickness)} mm"
            with page.at(15, EDGE):
                draw_legend(page, page.width - 30, caption)
    return page.finish()


class _Net:
    """From the left: the tab, the back, a side, the front, a side. The origin is the back's bottom left."""

    def __init__(self, faces: Faces, box: Box, players: int) -> None:
        self.faces, self.page, self.deck, self.players = faces, faces.page, faces.deck, players
        self.side, self.depth = box.side, box.depth
        self.front = box.side + box.depth
        self.length = 2 * self.front

    def draw(self) -> None:
        page, side, depth, front = self.page, self.side, self.depth, self.front
        bands = [(side + depth / 2, side / 2, 90), (front + side + depth / 2, side / 2, 270)]
        bands += [(side / 2, side + depth / 2, 180), (front + side / 2, -depth / 2, 0)]
        for (x, y, turn), fruit in zip(bands, ("framboise", "orange", "banane", "myrtille"), strict=True):
            with page.at(x, y, turn):
                self._band(fruit)
        for left, draw in ((0, self._back), (front, self._front)):
            with page.at(left + side / 2, side / 2, scale=side / DESIGN_SIZE):
                draw()
        with page.at(-_TAB / 2 + 1, side / 2, 90):
            page.text(0, 0, "colle", 3.5, BODY, GREY, CENTRE)
        self._folds()
        page.polygon(self._outline(), None, INK, 0.3)

    def _ground(self, width: float, height: float, fruit: str) -> None:
        if not self.faces.low_ink:
            ornaments.panel(self.page, -width / 2, -height / 2, width, height, fruit)

    def _band(self, fruit: str) -> None:
        self._ground(self.side, self.depth, fruit)
        size = min(self.depth * 0.6, self.side * 0.14)
        ornaments.title(self.page, 0, -size * 0.35, "Concombre", size)

    def _front(self) -> None:
        page, fruits = self.page, self.deck.fruits
        self._ground(DESIGN_SIZE, DESIGN_SIZE, "kiwi")
        page.disc(0, -1, 34, WHITE)
        ornaments.icon(page, ornaments.CUCUMBER, 0, -1, 30)
        ornaments.title(page, 0, 20, "Concombre", 12.5)
        for place, fruit in enumerate(fruits):
            angle = math.radians(175 + 190 * place / (len(fruits) - 1))
            page.art(fruit_art(fruit), 27 * math.cos(angle), 25 * math.sin(angle) - 1, 12.5, halo=0.04)
        page.text(0, -37, ornaments.TAGLINE, 3.1, align=CENTRE, room=73)

    def _back(self) -> None:
        page, cards = self.page, self.deck.cards
        if not self.faces.low_ink:
            page.box(-40, -40, DESIGN_SIZE, DESIGN_SIZE, FRUITS["kiwi"].rays)
        with on_the_table(page, -15, 19, 29, 8):
            self.faces.back(cards[1].back)
        with on_the_table(page, 15, 19, 29, -7):
            self.faces.front(cards[0])
        pitch = (
            "Un fruit, un thème, un nombre de syllabes : tout le monde cherche un mot en même temps. "
            "<b>Le dernier ramasse la carte !</b>"
        )
        page.paragraph(-35, -0.5, 70, pitch, 3.8, centred=True)
        players = f"2 à {self.players} joueurs" if self.players > 2 else "2 joueurs"
        page.pill(0, -21.5, 58, 7.5, WHITE)
        page.text(0, -22.9, f"{players} · {len(cards)} cartes", 4, align=CENTRE, room=53)
        page.paragraph(-36, -29, 72, printed_credits(), 1.9, centred=True)

    def _folds(self) -> None:
        side, depth, front = self.side, self.depth, self.front
        folds: list[tuple[Point, Point]] = [((x, 0), (x, side)) for x in (0, side, front, front + side)]
        folds += [((0, side), (front, side)), ((front + side, side), (self.length, side))]
        folds += [((side, 0), (self.length, 0))]
        folds += [((0, side + depth), (side, side + depth)), ((front, -depth), (front + side, -depth))]
        for start, end in folds:
            self.page.line(start, end, 0.15, GREY, dash=1.2)

    def _outline(self) -> list[Point]:
        """Clockwise from the tab. The bottom edge is the top one's lid and flaps, moved and turned over."""
        side, front = self.side, self.front
        radius = side / 11
        notch = [
            (front + side / 2 - radius * math.cos(angle), side - radius * math.sin(angle))
            for angle in (math.pi * step / 24 for step in range(25))
        ]
        top = [*self._lid(0), *self._flap(side)]
        bottom = [*self._flap(side), *self._lid(front), *self._flap(front + side)]
        return [
            (0, 0),
            (-_TAB, 4),
            (-_TAB, side - 4),
            *((x, side + y) for x, y in top),
            *notch,
            *((x, side + y) for x, y in self._flap(front + side)),
            *((x, -y) for x, y in reversed(bottom)),
        ]

    def _flap(self, left: float) -> list[Point]:
        height, right = min(self.depth, self.side / 4), left + self.depth
        return [(left, 0), (left + 2, height), (right - 2, height), (right, 0)]

    def _lid(self, left: float) -> list[Point]:
        radius, tip = 8, self.depth + _TONGUE
        quarter = (math.pi / 2 * step / 10 for step in range(11))
        half = [(0, 0), (0, self.depth), (0.6, self.depth)]
        half += [
            (0.6 + radius * (1 - math.cos(angle)), tip - radius * (1 - math.sin(angle))) for angle in quarter
        ]
        return [(left + x, y) for x, y in half] + [(left + self.side - x, y) for x, y in reversed(half)]
