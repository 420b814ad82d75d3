"""Where each theme goes on a front: arithmetic only, in the design's units."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from concombre.press.card_format import SAFE, CardFormat
from concombre.press.shapes import Point

ART_SHARE = 0.8
"""Of its disc, the width that a drawing takes."""
_STICKER_SHARE = 0.47  # Of a disc. A larger sticker would pass for one more theme.
CAPTION_HEIGHT = 5.8
_CLEARANCE, _EDGE = 1.0, 0.9
_OVERLAP = 1.2  # Of a sticker and a drawing, were the drawing in the middle of its disc.
_OVER_THE_RIM = 2.0  # With no coloured ground, this overlap alone ties a sticker to its disc.
_UNDER_THE_DISC = 4.4  # What a caption adds to its disc's height.
_CAPTION_OVER_THE_DISC = CAPTION_HEIGHT - 4

Cell = tuple[float, float, float, float]
"""The left, bottom, right and top of a theme's ground."""


class ThemePosition(NamedTuple):
    """One theme's share of a front."""

    cell: Cell
    theme: Point
    disc: float
    turn: int
    sticker: Point
    """Where its category's picture goes."""
    sticker_size: float
    caption_room: float
    is_captioned: bool

    def clear_circle(self, diameter: float) -> tuple[float, float, float]:
        """The x, y and diameter, in the disc's own axes, of a picture that the sticker must not touch.

        It moves away from the sticker as far as the disc allows, and only then shrinks.
        """
        apart = math.dist(self.theme, self.sticker)
        towards_sticker = apart - self.sticker_size / 2
        away = self.disc / 2 - (_CAPTION_OVER_THE_DISC if self.is_captioned else _CLEARANCE)
        diameter = min(diameter, towards_sticker + away)
        step = max(0, diameter / 2 - towards_sticker) / apart * (-1 if self.turn else 1)
        return step * (self.theme[0] - self.sticker[0]), step * (self.theme[1] - self.sticker[1]), diameter


@cache
def theme_positions(
    card: CardFormat, themes: int, captions: bool, upright: bool
) -> tuple[ThemePosition, ...]:
    """The top half faces the far side of the table, as on a playing card, unless all is `upright`.

    The race is to find one theme among the others, so all have the same disc and the same sticker.
    """
    cells = _cells(card, themes)
    disc = min(_largest_disc(cell, captions) for cell in cells)
    return tuple(_position(cell, disc, captions, upright) for cell in cells)


def meeting_point(card: CardFormat, themes: int) -> Point:
    """Where the last ground meets the others, which no disc covers."""
    *_, right, top = _cells(card, themes)[-1]
    return (right, 0) if card.width > card.height else (0, top)


def _cells(card: CardFormat, themes: int) -> list[Cell]:
    """Clockwise round the card."""
    across, up = (length / 2 - SAFE for length in card.design)
    if themes == 4:
        return [(-across, 0, 0, up), (0, 0, across, up), (0, -up, across, 0), (-across, -up, 0, 0)]
    across, up = sorted((across, up))
    # Of three themes, two stand side by side. The third needs this depth for the same disc and a caption.
    depth = min(up, across + _UNDER_THE_DISC)
    if themes == 2:
        cells = [(-across, 0, across, up), (-across, -up, across, 0)]
    elif 2 * up / 3 > depth:  # A card this long has larger discs in three bands.
        cells = [(-across, low, across, high) for high, low in pairwise((up, up / 3, -up / 3, -up))]
    else:
        parting = depth - up
        cells = [(-across, parting, 0, up), (0, parting, across, up), (-across, -up, across, parting)]
    if card.width > card.height:
        return [(bottom, -right, top, -left) for left, bottom, right, top in cells]
    return cells


def _room(cell: Cell) -> tuple[float, float]:
    """A cell that spans the card has the card's edge on both sides."""
    left, bottom, right, top = cell
    return right - left - 2 * _EDGE * (left == -right), top - bottom - 2 * _EDGE * (bottom == -top)


def _largest_disc(cell: Cell, captions: bool) -> float:
    width, height = _room(cell)
    disc = min(width, height - _UNDER_THE_DISC * captions) - 2 * _CLEARANCE - 1.5
    while math.hypot(*_apart(cell, disc, captions)) < (ART_SHARE + _STICKER_SHARE) * disc / 2 - _OVERLAP:
        disc -= 0.25
    return disc


def _play(cell: Cell, disc: float, captions: bool) -> Point:
    """How far a disc, with its caption, can move from the middle of its cell."""
    width, height = _room(cell)
    return (width - disc) / 2 - _CLEARANCE, (height - _UNDER_THE_DISC * captions - disc) / 2 - _CLEARANCE


def _apart(cell: Cell, disc: float, captions: bool) -> Point:
    """From the disc's centre to the sticker's, when they are in opposite corners."""
    width, height = _room(cell)
    taken = (1 + _STICKER_SHARE) * disc / 2 + _CLEARANCE + _EDGE
    return width - taken, height - _UNDER_THE_DISC * captions - taken


def _position(cell: Cell, disc: float, captions: bool, upright: bool) -> ThemePosition:
    """The sticker is on the rim, towards an outer corner. The disc leaves the middle only to make it room."""
    left, bottom, right, top = cell
    x, y = (left + right) / 2, (bottom + top) / 2
    is_far = (y, x) > (0, 0)
    turn = 180 if is_far and not upright else 0
    skyward = -1 if turn else 1
    outward_x = math.copysign(1, x) if x else -skyward
    # A caption takes the foot of its theme, so the sticker goes to the head.
    outward_y = skyward if captions else (1 if is_far else -1)
    (most_x, most_y), (play_x, play_y) = _apart(cell, disc, captions), _play(cell, disc, captions)
    touching = (1 + _STICKER_SHARE) * disc / 2 - _OVER_THE_RIM

    def across_and_along(most_across: float, play: float, most_along: float) -> Point:
        across = min(most_across, max(most_across - play, math.sqrt(max(0, touching**2 - most_along**2))))
        return across, min(most_along, math.sqrt(touching**2 - across**2))

    if most_x < most_y:
        dx, dy = across_and_along(most_x, play_x, most_y)
    else:
        dy, dx = across_and_along(most_y, play_y, most_x)
    theme_x = x - outward_x * max(0, dx - most_x + play_x)
    theme_y = y - outward_y * (max(0, dy - most_y + play_y) - _UNDER_THE_DISC * captions / 2)
    at = (theme_x + outward_x * dx, theme_y + outward_y * dy)
    room = 2 * (min(theme_x - left, right - theme_x) - 2.2)
    return ThemePosition(cell, (theme_x, theme_y), disc, turn, at, _STICKER_SHARE * disc, room, captions)
