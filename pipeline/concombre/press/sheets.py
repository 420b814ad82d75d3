"""Where cards go on paper: arithmetic only, in millimetres from a page's bottom left corner."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from concombre.design.settings import PrintSettings

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
UNPRINTABLE = 6.35
"""Home printers cannot reach the paper's edge."""
BLEED = 3.0
LEGEND_HEIGHT = 4.0
_COMPACT_SIZE, _COMPACT_BLEED = 63.0, 1.0
_TOLERANCE = 1e-6  # Without it, rounding takes a column from an exact fit.


class Placement(NamedTuple):
    """A face's centre, and its turn in degrees."""

    x: float
    y: float
    turn: int = 0


@dataclass(frozen=True)
class Sheet:
    """A grid of cards, centred on a portrait page."""

    options: PrintSettings
    width: float
    height: float
    size: float
    bleed: float
    columns: int
    rows: int

    @property
    def pitch(self) -> float:
        return self.size + 2 * self.bleed

    @property
    def margins(self) -> tuple[float, float]:
        """Beside and below the grid."""
        return (self.width - self.columns * self.pitch) / 2, (self.height - self.rows * self.pitch) / 2

    @property
    def flip(self) -> str | None:
        """The edge on which the sheet turns, if its backs are printed behind its fronts."""
        return self.options.flip if self.options.layout in ("duplex", "compact") else None

    @property
    def slots(self) -> list[Placement]:
        """The places of the fronts, in reading order. They never depend on how many are filled."""
        left, bottom = self.margins
        columns = self.columns // 2 if self.options.layout == "fold" else self.columns
        return [
            Placement(left + (column + 0.5) * self.pitch, self.height - bottom - (row + 0.5) * self.pitch)
            for row in range(self.rows)
            for column in range(columns)
        ]

    def behind(self, front: Placement) -> Placement:
        """Where a back must be to end up behind `front`. The offset is in the back page's own axes."""
        if self.flip is None:
            return Placement(self.width - front.x, front.y)
        right, up = self.options.offset
        if self.flip == "long":
            return Placement(self.width - front.x + right, front.y + up)
        return Placement(front.x + right, self.height - front.y + up, 180)


def plan_sheet(options: PrintSettings) -> Sheet:
    """
    >>> sheet = plan_sheet(PrintSettings())
    >>> sheet.columns, sheet.rows, sheet.margins
    (2, 3, (19.0, 19.5))
    """
    size, bleed = options.card_size, BLEED
    if options.layout == "shop":
        return Sheet(options, size + 2 * bleed, size + 2 * bleed, size, bleed, 1, 1)
    if options.layout == "compact":
        size, bleed = min(size, _COMPACT_SIZE), _COMPACT_BLEED
    width, height = PAPERS[options.paper]
    across, down = width - 2 * UNPRINTABLE, height - 2 * UNPRINTABLE
    bleed = min(bleed, (across / 2 - size) / 2)  # The largest cards give up some bleed to fit two abreast.
    pitch = size + 2 * bleed
    columns, rows = (math.floor(room / pitch + _TOLERANCE) for room in (across, down))
    if options.layout == "fold":
        columns -= columns % 2
    if max(across - columns * pitch, down - rows * pitch) < 2 * LEGEND_HEIGHT:
        rows -= 1
    return Sheet(options, width, height, size, bleed, columns, rows)
