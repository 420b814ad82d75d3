"""What surrounds the fronts on a sheet: the waste, cut marks, the fold line, the ruler and the legend."""

from collections.abc import Sequence

from concombre.art.lettering import BODY, BOLD
from concombre.press.document import Document
from concombre.press.shapes import GREY, INK, Box
from concombre.press.sheets import LEGEND_HEIGHT, UNPRINTABLE, Placement, Sheet
from concombre.sources.manifest import credits

EDGE_NAMES = {"long": "bord long", "short": "bord court"}
RULER_LENGTH = 50
_PEN = 0.15
WASTE = "#d5d2e2"
_THIN_BAND = 1.0
_TICK, _TICK_GAP = 5.0, 0.5
EDGE = UNPRINTABLE + 0.25
_TWO_LINES = 7.0


def draw_marks(page: Document, sheet: Sheet, filled: Sequence[Placement], caption: str) -> None:
    side, below = sheet.margins
    is_below = below >= side
    legend = _TWO_LINES if max(side, below) >= EDGE + _TWO_LINES + _TICK else LEGEND_HEIGHT - 0.5
    for slot in filled:
        with page.at(slot.x, slot.y):
            _waste(page, sheet)
    left, bottom = (EDGE, EDGE + legend) if is_below else (EDGE + legend, EDGE)
    wide, high = sheet.size
    for x in sorted({slot.x + edge for slot in filled for edge in (-wide / 2, wide / 2)}):
        for start, end in _ticks(below, bottom, sheet.height):
            page.line((x, start), (x, end), _PEN)
    for y in sorted({slot.y + edge for slot in filled for edge in (-high / 2, high / 2)}):
        for start, end in _ticks(side, left, sheet.width):
            page.line((start, y), (end, y), _PEN)
    if sheet.options.layout == "fold":
        top = min(sheet.height - EDGE, sheet.height - below + _TICK)
        page.line((sheet.width / 2, top), (sheet.width / 2, max(bottom, below - _TICK)), 0.25, dash=1.5)
    length = (sheet.width - 2 * side) if is_below else (sheet.height - 2 * below)
    with page.at(side, EDGE) if is_below else page.at(EDGE, sheet.height - below, -90):
        draw_legend(page, length, caption, two_lines=legend == _TWO_LINES)


def _waste(page: Document, sheet: Sheet) -> None:
    """A pale band round a white card. Scissors follow its edge, and a sliver of it hardly shows."""
    bleed = min(sheet.bleed, _THIN_BAND) if sheet.options.low_ink else sheet.bleed
    page.draw(Box(0, 0, sheet.size[0] + bleed, sheet.size[1] + bleed, None, 0, WASTE, bleed))


def _ticks(margin: float, near_limit: float, extent: float) -> list[tuple[float, float]]:
    """The spans of a cut line's two ticks, as long as the margins allow."""
    start = margin - _TICK_GAP
    near, far = max(start - _TICK, near_limit), max(start - _TICK, EDGE)
    spans = [(near, start), (extent - start, extent - far)]
    return [(low, high) for low, high in spans if high > low]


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
