"""What surrounds the fronts on a sheet: the lines to cut, the fold line, the ruler and the legend."""

from collections.abc import Sequence

from concombre.art.lettering import BODY, BOLD
from concombre.press.document import Document
from concombre.press.shapes import GREY, INK
from concombre.press.sheets import LEGEND_HEIGHT, UNPRINTABLE, Placement, Sheet
from concombre.sources.manifest import credits

EDGE_NAMES = {"long": "bord long", "short": "bord court"}
RULER_LENGTH = 50
_PEN = 0.15
_CUT_PEN = 0.25
_TICK = 5.0
"""How far a line goes on past the grid, for a guillotine."""
EDGE = UNPRINTABLE + 0.25
_TWO_LINES = 7.0


def draw_marks(page: Document, sheet: Sheet, filled: Sequence[Placement], caption: str) -> None:
    side, below = sheet.margins
    is_below = below >= side
    legend = _TWO_LINES if max(side, below) >= EDGE + _TWO_LINES + _TICK else LEGEND_HEIGHT - 0.5
    left, bottom = (EDGE, EDGE + legend) if is_below else (EDGE + legend, EDGE)
    left, right = max(left, side - _TICK), sheet.width - max(EDGE, side - _TICK)
    bottom, top = max(bottom, below - _TICK), sheet.height - max(EDGE, below - _TICK)
    if sheet.options.layout == "fold":
        right = sheet.width / 2  # Once the sheet is folded, the same cuts go through the backs.
        page.line((right, top), (right, bottom), 0.2, GREY, dash=1.5)
    wide, high = sheet.size
    # Each line crosses the whole grid, so that it still guides once the margins are cut off.
    for x in sorted({round(slot.x + edge, 4) for slot in filled for edge in (-wide / 2, wide / 2)}):
        page.line((x, bottom), (x, top), _CUT_PEN)
    for y in sorted({round(slot.y + edge, 4) for slot in filled for edge in (-high / 2, high / 2)}):
        page.line((left, y), (right, y), _CUT_PEN)
    length = (sheet.width - 2 * side) if is_below else (sheet.height - 2 * below)
    with page.at(side, EDGE) if is_below else page.at(EDGE, sheet.height - below, -90):
        draw_legend(page, length, caption, two_lines=legend == _TWO_LINES)


def draw_legend(page: Document, length: float, caption: str, two_lines: bool = True) -> None:
    """The ruler, the caption and the credits, in a strip that starts at the origin."""
    baseline = 4 if two_lines else 0.6
    with page.at(0, baseline):
        page.stamp("ruler", lambda: _ruler(page))
    x = RULER_LENGTH + 1.5
    x += page.text(x, baseline, f"{RULER_LENGTH} mm · imprimer à 100 %", 2.6, BOLD)
    x += page.text(x, baseline, f" · {caption}", 2.6 if two_lines else 2.3, BODY, room=length - x)
    if two_lines:
        page.text(0, 0.6, page.edition.printed_credits(), 2.1, BODY, GREY, room=length)
    else:
        notices = [f"{credit.text}, {credit.licence}" for credit in credits("art")]
        rest = " · ".join(["", *notices, *page.edition.own_credits[-1:]])
        page.text(x, baseline, rest, 2.1, BODY, GREY, room=length - x)


def _ruler(page: Document) -> None:
    page.line((0, 0), (RULER_LENGTH, 0), _PEN, INK)
    for mark in range(RULER_LENGTH + 1):
        page.line((mark, 0), (mark, 2.4 if mark % 10 == 0 else 1.6 if mark % 5 == 0 else 0.9), _PEN)
