"""Where cards go on paper: arithmetic only, in millimetres from a page's bottom left corner."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from concombre.design.settings import PrintSettings
from concombre.press.card_format import CardFormat

HomeLayout = Literal["duplex", "fold", "compact"]
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
UNPRINTABLE = 6.35
"""Home printers cannot reach the paper's edge."""
LEGEND_HEIGHT = 4.0
_COMPACT_SIZE, _LEAST_BLEED = 63.0, 1.0
_TOLERANCE = 1e-6  # Without it, rounding takes a column from an exact fit.


class Placement(NamedTuple):
    """A face's centre, and its turn in degrees."""

    x: float
    y: float
    turn: int = 0


@dataclass(frozen=True)
class Sheet:
    """A grid of cards, centred on the page."""

    options: PrintSettings
    width: float
    height: float
    card: CardFormat
    bleed: float
    columns: int = 1
    rows: int = 1

    @property
    def turn(self) -> int:
        """A wide card stands on its side, as more then fit a sheet."""
        return 90 if self.card.width > self.card.height and self.options.layout != "shop" else 0

    @property
    def size(self) -> tuple[float, float]:
        """Of a card, across and down the page."""
        return (self.card.height, self.card.width) if self.turn else self.card

    @property
    def shares_cuts(self) -> bool:
        """Whether neighbours touch, so that one cut parts them. Their backs must fall true, or be white."""
        layout = self.options.layout
        return layout in ("fold", "compact") or (layout == "duplex" and self.options.low_ink)

    @property
    def gap(self) -> float:
        """Between two neighbours."""
        return 0 if self.shares_cuts else 2 * self.bleed

    @property
    def grid(self) -> tuple[float, float]:
        """The width and height of all the cards, with the bleed around them."""
        wide, high = (side + self.gap for side in self.size)
        around = 2 * self.bleed - self.gap
        # The fold is trimmed off too, or one edge of a card would differ from the others.
        at_fold = 2 * self.bleed if self.options.layout == "fold" else 0
        return self.columns * wide + around + at_fold, self.rows * high + around

    @property
    def margins(self) -> tuple[float, float]:
        """Beside and below the grid."""
        return (self.width - self.grid[0]) / 2, (self.height - self.grid[1]) / 2

    @property
    def flip(self) -> str | None:
        """The edge on which the sheet turns, if its backs are printed behind its fronts."""
        return self.options.flip if self.options.layout in ("duplex", "compact") else None

    @property
    def slots(self) -> list[Placement]:
        """The places of the fronts, in reading order. They never depend on how many are filled."""
        (side, above), (wide, high) = self.margins, self.size
        x, y = side + self.bleed + wide / 2, self.height - above - self.bleed - high / 2
        columns = self.columns // 2 if self.options.layout == "fold" else self.columns
        return [
            Placement(x + column * (wide + self.gap), y - row * (high + self.gap), self.turn)
            for row in range(self.rows)
            for column in range(columns)
        ]

    def bleeds(self, slot: Placement, filled: Sequence[Placement]) -> list[float]:
        """How far a face may run past its left, bottom, right and top cuts: never onto a neighbour."""
        wide, high = self.size
        beside = ((-wide, 0), (0, -high), (wide, 0), (0, high))
        steps = [(other.x - slot.x, other.y - slot.y) for other in filled]
        return [
            0 if any(math.dist(side, step) < _TOLERANCE for step in steps) else self.bleed for side in beside
        ]

    def behind(self, front: Placement) -> Placement:
        """Where a back must be to end up behind `front`. The offset is in the back page's own axes."""
        if self.flip is None:
            return Placement(self.width - front.x, front.y, -front.turn)
        right, up = self.options.offset
        if self.flip == "long":
            return Placement(self.width - front.x + right, front.y + up, -front.turn)
        return Placement(front.x + right, self.height - front.y + up, 180 - front.turn)


def plan_sheet(options: PrintSettings) -> Sheet:
    """
    >>> sheet, poker = plan_sheet(PrintSettings()), plan_sheet(PrintSettings(card_size=(63, 88)))
    >>> sheet.columns, sheet.rows, sheet.margins
    (2, 3, (19.0, 19.5))
    >>> poker.columns, poker.rows, poker.bleed
    (3, 3, 1.25)
    """
    card, bleed = CardFormat(*options.card), options.bleed
    if options.layout == "shop":
        return Sheet(options, card.width + 2 * bleed, card.height + 2 * bleed, card, bleed)
    if options.layout == "compact":
        shrink = min(1, _COMPACT_SIZE / min(card))
        card, bleed = CardFormat(*(round(side * shrink, 2) for side in card)), _LEAST_BLEED
    width, height = PAPERS[options.paper]
    # The largest cards give up some bleed to fit two abreast.
    bleed = min(max(bleed, _LEAST_BLEED), (width / 2 - UNPRINTABLE - min(card)) / 2)
    bleeds = [bleed]
    if card.width != card.height:  # A rectangle does so whenever more cards then fit.
        bleeds += [step / 4 for step in range(math.floor(4 * bleed), math.floor(4 * _LEAST_BLEED) - 1, -1)]
    sheets = (_filled(Sheet(options, width, height, card, bleed)) for bleed in bleeds)
    return max(sheets, key=lambda sheet: sheet.columns * sheet.rows)


def _filled(sheet: Sheet) -> Sheet:
    across, down = (side - 2 * UNPRINTABLE + _TOLERANCE for side in (sheet.width, sheet.height))
    while (wider := replace(sheet, columns=sheet.columns + 1)).grid[0] <= across:
        sheet = wider
    while (taller := replace(sheet, rows=sheet.rows + 1)).grid[1] <= down:
        sheet = taller
    if sheet.options.layout == "fold":
        sheet = replace(sheet, columns=sheet.columns - sheet.columns % 2)
    has_room_for_legend = max(sheet.margins) >= UNPRINTABLE + LEGEND_HEIGHT
    return sheet if has_room_for_legend else replace(sheet, rows=sheet.rows - 1)


def home_sheets(options: PrintSettings) -> dict[HomeLayout, Sheet]:
    """The layouts worth offering: `compact` is one only where it saves paper."""
    layouts: tuple[HomeLayout, ...] = ("duplex", "fold", "compact")
    sheets = {layout: plan_sheet(replace(options, layout=layout)) for layout in layouts}
    if len(sheets["compact"].slots) <= len(sheets["duplex"].slots):
        del sheets["compact"]
    return sheets
