"""A fold-up box, sized to the deck: one piece, one glued tab, a lid that tucks in at each end."""

import math
from typing import NamedTuple

from concombre.art.lettering import BODY, BOLD, french_number
from concombre.deck.deck_file import Deck
from concombre.design.categories import Category
from concombre.design.settings import PrintSettings, Settings
from concombre.press import ornaments, wording
from concombre.press.card_format import DESIGN_SIZE
from concombre.press.document import CENTRE, Document
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.press.marks import EDGE, draw_legend
from concombre.press.reminders import REMINDERS
from concombre.press.shapes import GREY, INK, WHITE, Point
from concombre.press.sheets import PAPERS, plan_sheet
from concombre.system.project import Project

_SLACK = 2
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
    height: float
    depth: float
    boxes: int
    """A deck too thick for one sheet is shared among several boxes."""
    thickness: float


def plan_box(options: PrintSettings, cards: int) -> Box:
    """
    >>> plan_box(PrintSettings(paper_thickness=0.25), 78)
    Box(side=82, height=82, depth=21.5, boxes=1, thickness=0.25)
    """
    width, height = PAPERS[options.paper]
    side, tall = (length + _SLACK for length in plan_sheet(options).size)
    thickness = max(options.paper_thickness, _FOLDED_THICKNESS if options.layout == "fold" else 0)
    deepest = min(
        (height - 2 * (EDGE + _NOTES) - _TAB) / 2 - side,
        (width - 2 * EDGE - tall) / 2 - _TONGUE,
    )
    boxes = math.ceil(cards / math.floor((deepest - _SLACK) / thickness))
    return Box(side, tall, max(_SHALLOWEST, math.ceil(cards / boxes) * thickness + _SLACK), boxes, thickness)


def box_pdf(project: Project, settings: Settings, deck: Deck) -> bytes:
    options, cards = settings.print, len(deck.cards) + len(REMINDERS)
    box = plan_box(options, cards)
    edition, card = Edition(settings, project.cards, deck), plan_sheet(options).card
    page = Document(edition, "boîte", *PAPERS[options.paper])
    net = _Net(page, Faces(edition, deck, card), box)
    for number in range(1, box.boxes + 1):
        with page.page():
            page.paragraph(15, page.height - EDGE, page.width - 30, _HOW, 3.1, centred=True)
            with (
                page.at(page.width / 2, page.height / 2, 90),
                page.at(_TAB / 2 - net.length / 2, -box.height / 2),
            ):
                page.stamp("net", net.draw)
            held = f"{math.ceil(cards / box.boxes)} cartes de {card.in_french()}"
            caption = f"boîte {number}/{box.boxes} · {held}, épaisses de {french_number(box.thickness)} mm"
            with page.at(15, EDGE):
                draw_legend(page, page.width - 30, caption)
    return page.finish()


class _Net:
    """From the left: the tab, the back, a side, the front, a side. The origin is the back's bottom left."""

    def __init__(self, page: Document, faces: Faces, box: Box) -> None:
        self.page, self.faces, self.edition = page, faces, page.edition
        self.side, self.height, self.depth = box.side, box.height, box.depth
        self.front = box.side + box.depth
        self.length = 2 * self.front
        self.scale = min(box.side, box.height) / DESIGN_SIZE
        self.extra = (box.height / self.scale - DESIGN_SIZE) / 2
        """How much higher than a square's the two large faces reach, each way, in their own units."""

    def draw(self) -> None:
        page, side, height, depth, front = self.page, self.side, self.height, self.depth, self.front
        bands = [(side + depth / 2, height / 2, 90), (front + side + depth / 2, height / 2, 270)]
        bands += [(side / 2, height + depth / 2, 180), (front + side / 2, -depth / 2, 0)]
        for (x, y, turn), motif in zip(bands, (0, 2, 3, 4), strict=True):
            with page.at(x, y, turn):
                self._band(height if turn % 180 else side, self.edition.motif(motif))
        for left, draw in ((0, self._back), (front, self._front)):
            with page.at(left + side / 2, height / 2, scale=self.scale):
                draw()
        with page.at(-_TAB / 2 + 1, height / 2, 90):
            page.text(0, 0, "colle", 3.5, BODY, GREY, CENTRE)
        self._folds()
        page.polygon(self._outline(), None, INK, 0.3)

    def _ground(self, width: float, height: float, motif: Category) -> None:
        if not self.faces.low_ink:
            ornaments.panel(self.page, -width / 2, -height / 2, width, height, motif)

    def _band(self, length: float, motif: Category) -> None:
        self._ground(length, self.depth, motif)
        size = min(self.depth * 0.6, length * 0.14)
        ornaments.title(self.page, 0, -size * 0.35, self.edition.title, size, length - 8)

    def _front(self) -> None:
        page, edition, extra = self.page, self.edition, self.extra
        self._ground(self.side / self.scale, self.height / self.scale, edition.motif(1))
        page.disc(0, -1, 34, WHITE)
        ornaments.sticker(page, edition.mascot, 0, -1, 29)
        ornaments.title(page, 0, 22.5 + 0.55 * extra, edition.title, 12.5, 72)
        if edition.author:
            page.text(0, 17.6 + 0.5 * extra, edition.author, 3.3, BOLD, align=CENTRE, room=70)
        around = edition.categories[0 if edition.is_original else 1 :]
        for place, category in enumerate(around):
            angle = math.radians(175 + 190 * place / (len(around) - 1))
            x, y = 27 * math.cos(angle), (25 + 0.2 * extra) * math.sin(angle) - 1
            ornaments.sticker(page, edition.art_of(category), x, y, 12.5 + 0.15 * min(extra, 16))
        page.text(0, -37 - 0.7 * extra, wording.TAGLINE, 3.1, align=CENTRE, room=73)

    def _back(self) -> None:
        page, faces, deck, extra = self.page, self.faces, self.faces.deck, self.extra
        if not faces.low_ink:
            width, height = self.side / self.scale, self.height / self.scale
            page.box(-width / 2, -height / 2, width, height, self.edition.motif(1).rays)
        size = 29 + (min(extra, 18) if faces.card.height > faces.card.width else 0)
        pitch = (
            f"Un {deck.category_noun}, un thème, un nombre de syllabes : tous cherchent un mot en même "
            "temps. <b>Le dernier ramasse la carte !</b>"
        )
        with ornaments.above_credits(page, 37 + extra, -25.5 - 0.6 * extra, -37 - extra, INK):
            for x, face, turn in (
                (-15, faces.back(deck.cards[1].back), 8),
                (15, faces.front(deck.cards[0]), -7),
            ):
                ornaments.on_the_table(page, faces.card, face, x, 19 + 0.35 * extra, size, turn)
            page.paragraph(-35, 1 - 0.4 * extra, 70, pitch, 3.6, centred=True)
            page.text(0, -17.3 - 0.5 * extra, f"{len(deck.cards)} cartes", 3.4, align=CENTRE)
            ornaments.facts(page, 0, -22 - 0.6 * extra, wording.at_a_glance(self.edition.settings, deck), 2.9)

    def _folds(self) -> None:
        side, top, depth, front = self.side, self.height, self.depth, self.front
        folds: list[tuple[Point, Point]] = [((x, 0), (x, top)) for x in (0, side, front, front + side)]
        folds += [((0, top), (front, top)), ((front + side, top), (self.length, top))]
        folds += [((side, 0), (self.length, 0))]
        folds += [((0, top + depth), (side, top + depth)), ((front, -depth), (front + side, -depth))]
        for start, end in folds:
            self.page.line(start, end, 0.15, GREY, dash=1.2)

    def _outline(self) -> list[Point]:
        """Clockwise from the tab. The bottom edge is the top one's lid and flaps, moved and turned over."""
        side, height, front = self.side, self.height, self.front
        radius = side / 14
        notch = [
            (front + side / 2 - radius * math.cos(angle), height - radius * math.sin(angle))
            for angle in (math.pi * step / 24 for step in range(25))
        ]
        top = [*self._lid(0), *self._flap(side)]
        bottom = [*self._flap(side), *self._lid(front), *self._flap(front + side)]
        return [
            (0, 0),
            (-_TAB, 4),
            (-_TAB, height - 4),
            *((x, height + y) for x, y in top),
            *notch,
            *((x, height + y) for x, y in self._flap(front + side)),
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
