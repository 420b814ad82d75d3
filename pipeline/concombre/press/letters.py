"""A letter theme, which must read the same from every seat."""

import math

from concombre.press import labels
from concombre.press.shapes import GREY, Box, Group, Polygons, Shape

TURN_INTO_OTHERS = "CEHMNPUWZ"
"""Seen from another side, C is U, E is M or W, H is I, N is Z, P is d and U is n.

The others stay single and large. Four L or F round a point would also draw a hooked cross.
"""
_DISC = 31
"""The diameter for which the lengths below are given."""
_INSIDE_THE_RIM = _DISC / 2 - 0.25
_ARC_STEPS = 16
_GROUND = "#948eb2"  # Any brighter colour would pass for a category, or for the ring round a called theme.


def letter(capital: str, disc: float) -> Group:
    """It stands on a grey ground, which shows its foot from afar.

    One that turns into another is there four times, like a back's digit: each player reads the nearest.
    """
    shapes: list[Shape]
    if capital in TURN_INTO_OTHERS:
        copy = (_ground(-13), labels.line(0, -12.2, capital, 11, 9.2), Group((_parting(),), turn=45))
        shapes = [Group(copy, turn=turn) for turn in range(0, 360, 90)]
    else:
        shapes = [_ground(-8.2), labels.line(0, -5.6 if capital == "Q" else -7, capital, 24, 19)]
    return Group(tuple(shapes), scale=disc / _DISC)


def _ground(level: float) -> Polygons:
    """The part of the disc that lies below a level."""
    reach = math.acos(-level / _INSIDE_THE_RIM)
    angles = (reach * (2 * step / _ARC_STEPS - 1) for step in range(_ARC_STEPS + 1))
    arc = tuple((_INSIDE_THE_RIM * math.sin(angle), -_INSIDE_THE_RIM * math.cos(angle)) for angle in angles)
    return Polygons((arc,), _GROUND)


def _parting() -> Box:
    return Box(0, -_INSIDE_THE_RIM / 2, 0.3, _INSIDE_THE_RIM, GREY)
