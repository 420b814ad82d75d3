"""Where each theme goes on a front: arithmetic only, in the design's units."""

import math
from functools import cache
from typing import NamedTuple

from concombre.press.card_format import SAFE, CardFormat
from concombre.press.shapes import Point

ART_SHARE = 0.8
"""Of its disc, the width that a drawing takes."""
CAPTION_HEIGHT = 5.8
_CLEARANCE, _FRAME = 1.0, 0.9
_OVERLAP = 1.2  # Of two circles that their pictures seldom fill.
_UNDER_THE_DISC = 4.4  # What a caption adds to its disc's height.

# Left, bottom, right and top, from -1 to 1, clockwise round a portrait card.
_CELLS = {
    4: ((-1, 0, 0, 1), (0, 0, 1, 1), (0, -1, 1, 0), (-1, -1, 0, 0)),
    3: ((-1, 0, 0, 1), (0, 0, 1, 1), (-1, -1, 1, 0)),
    2: ((-1, 0, 1, 1), (-1, -1, 1, 0)),
}


class ThemePosition(NamedTuple):
    """One theme's share of a front."""

    cell: tuple[float, float, float, float]
    """The left, bottom, right and top of its ground."""
    theme: Point
    disc: float
    turn: int
    sticker: Point
    """Where its category's picture goes."""
    sticker_size: float
    caption_room: float


@cache
def theme_positions(
    card: CardFormat, themes: int, captions: bool, upright: bool
) -> tuple[ThemePosition, ...]:
    """The top half faces the far side of the table, as on a playing card, unless all is `upright`."""
    across, up = (length / 2 - SAFE for length in card.design)
    cells = _CELLS[themes]
    if card.width > card.height and themes < 4:
        cells = tuple((bottom, -right, top, -left) for left, bottom, right, top in cells)
    positions = []
    for left, bottom, right, top in cells:
        is_far = (bottom + top, left + right) > (0, 0)
        cell = (left * across, bottom * up, right * across, top * up)
        positions.append(_position(cell, is_far, 180 if is_far and not upright else 0, captions))
    return tuple(positions)


def _position(
    cell: tuple[float, float, float, float], is_far: bool, turn: int, captions: bool
) -> ThemePosition:
    """The sticker takes an outer corner, and the disc the opposite one, as large as clears the sticker."""
    left, bottom, right, top = cell
    x, y = (left + right) / 2, (bottom + top) / 2
    # A cell that spans the card has the frame on both sides.
    width, height = right - left - (0 if x else 2 * _FRAME), top - bottom - (0 if y else 2 * _FRAME)
    skyward = -1 if turn else 1
    outward_x = math.copysign(1, x) if x else -skyward
    # A caption takes the foot of its theme, so the sticker goes to the head.
    outward_y = skyward if captions else (1 if is_far else -1)
    short, long = sorted((width, height))
    sticker = min(0.39 * short + 0.4 * (long - short), 0.62 * short)
    foot = _UNDER_THE_DISC if captions else 0
    disc = min(width, height - foot) - 2 * _CLEARANCE - 1.5

    def apart(disc: float) -> Point:
        taken = (disc + sticker) / 2 + _CLEARANCE + _FRAME
        return width - taken, height - foot - taken

    while math.hypot(*apart(disc)) < (ART_SHARE * disc + sticker) / 2 - _OVERLAP:
        disc -= 0.25
    # In a long cell the two would drift apart, so they meet in its middle.
    dx, dy = apart(disc)
    touching = (disc + 0.75 * sticker) / 2
    slack_x = max(0, dx - math.sqrt(max(0, touching**2 - dy**2))) / 2 if width > height else 0
    slack_y = max(0, dy - math.sqrt(max(0, touching**2 - dx**2))) / 2 if height > width else 0
    theme_x = x - outward_x * (width / 2 - _CLEARANCE - disc / 2 - slack_x)
    theme_y = y - outward_y * (height / 2 - _CLEARANCE - foot - disc / 2 - slack_y)
    at = (theme_x + outward_x * (dx - 2 * slack_x), theme_y + outward_y * (dy - 2 * slack_y))
    room = 2 * (min(theme_x - left, right - theme_x) - 2.2)
    return ThemePosition(cell, (theme_x, theme_y), disc, turn, at, sticker, room)
