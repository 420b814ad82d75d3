"""A letter theme, which must read the same from every seat."""

import math
from functools import cache
from string import ascii_uppercase
from typing import Any

from concombre.press.shapes import INK, Box, Group, Outline, Point, Polygons
from concombre.sources.manifest import package_file
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

_DISC = 31
"""The diameter for which the lengths below are given."""
_HEIGHT, _FOOT_LEVEL, _GROUND_LEVEL = 18.5, -7.2, -7.8
_REACH = 14  # From the centre. A sticker may cover what lies further out.
_ARC_STEPS = 16
_GROUND = "#948eb2"  # Any brighter colour would pass for a category, or for the ring round a called theme.
_FOOT_OF_P = Box(195, 42, 520, 84, INK)
"""In the font's units. With the font's own small foot, a P upside down could still pass for a d."""


@cache
def letter(capital: str, disc: float) -> Group:
    """One capital on a grey ground, which shows its foot from afar.

    Serifs and thick and thin strokes keep it from turning into another, as a plain N turns into Z.
    """
    glyph = _glyph(capital)
    corners = [step[-1] for contour in glyph.contours for step in contour]
    across, up = zip(*corners, strict=True)
    middle = (min(across) + max(across)) / 2
    foot = 0 if capital == "Q" else min(up)  # Its bowl stands, and its tail lies on the ground.
    scale = _HEIGHT / (max(up) - foot)
    while any(
        math.hypot((x - middle) * scale, (y - foot) * scale + _FOOT_LEVEL) > _REACH for x, y in corners
    ):
        scale *= 0.99
    shapes = (glyph, _FOOT_OF_P) if capital == "P" else (glyph,)
    standing = Group(shapes, -middle * scale, _FOOT_LEVEL - foot * scale, scale=scale)
    return Group((_ground(), standing), scale=disc / _DISC, recurs=True)


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(package_file("source-serif", "font_source_serif_pro/files/SourceSerifPro-Black.otf"))


def _glyph(capital: str) -> Outline:
    """As a shape, so that no output has to carry the font."""
    from fontTools.pens.recordingPen import RecordingPen

    if capital not in set(ascii_uppercase):
        raise ConcombreError(
            gettext("a letter's label is one letter, A to Z, not '{label}'.{hint}", label=capital, hint="")
        )
    _font().getGlyphSet()[_font().getBestCmap()[ord(capital)]].draw(pen := RecordingPen())
    contours: list[list[tuple[Point, ...]]] = []
    for operator, points in pen.value:
        if operator == "moveTo":
            contours.append([])
        if points:
            contours[-1].append(points)
    return Outline(tuple(map(tuple, contours)), INK)


def _ground() -> Polygons:
    """The part of the disc that lies below the letter."""
    radius = _DISC / 2
    reach = math.acos(-_GROUND_LEVEL / radius)
    angles = (reach * (2 * step / _ARC_STEPS - 1) for step in range(_ARC_STEPS + 1))
    return Polygons(
        (tuple((radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles),), _GROUND
    )
