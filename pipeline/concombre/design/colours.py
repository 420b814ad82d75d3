"""Colours as a designer writes them, and how far apart players see them."""

import math
import re

from concombre.design.setting_values import BadValueError
from concombre.system.translation import gettext, translatable

Triple = tuple[float, float, float]
_Matrix = tuple[Triple, Triple, Triple]

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
_SIGHTS: dict[str, _Matrix] = {
    translatable("any player"): ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    translatable("a red-green colour-blind player (deuteranopia)"): (
        (0.367, 0.861, -0.228),
        (0.280, 0.673, 0.047),
        (-0.012, 0.043, 0.969),
    ),
    translatable("a red-green colour-blind player (protanopia)"): (
        (0.152, 1.053, -0.205),
        (0.115, 0.786, 0.099),
        (-0.004, -0.048, 1.052),
    ),
    translatable("a blue-yellow colour-blind player (tritanopia)"): (
        (1.256, -0.077, -0.179),
        (-0.078, 0.931, 0.148),
        (0.005, 0.691, 0.304),
    ),
}
# To CIE XYZ, as shares of daylight's white.
_TO_XYZ: _Matrix = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
_TOO_NEAR = 10
"""In CIELAB, where 2 is just noticeable side by side. Players must tell them apart at a glance."""


def read_colour(value: object) -> str:
    """
    >>> read_colour("F4C7A1"), read_colour("#0af"), read_colour("Tomato")
    ('#f4c7a1', '#00aaff', '#ff6347')
    """
    typed = str(value).strip().lower()
    if found := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", typed):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    from PIL import ImageColor

    try:
        return _written([min(255, level) for level in ImageColor.getrgb(typed)[:3]])
    except ValueError:
        cause = gettext('write a colour as on the web, such as "#f4c7a1" or "skyblue".')
        raise BadValueError(cause) from None


def _levels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _written(levels: list[int]) -> str:
    return f"#{bytes(levels).hex()}"


def mixed(colour: str, other: str, share: float) -> str:
    """
    >>> mixed("#000000", "#ff8000", 0.5)
    '#804000'
    """
    return _written(
        [round(a + (b - a) * share) for a, b in zip(_levels(colour), _levels(other), strict=True)]
    )


def lightness(colour: str) -> float:
    """From 0 to 100."""
    return _lab(colour, _SIGHTS[translatable("any player")])[0]


def paler(colour: str) -> str:
    """A tone that shows softly on the colour: lighter, unless that is nearly white."""
    if (light := lightness(colour)) > 95:
        return mixed(colour, "#231f3a", 0.06)
    return mixed(colour, "#ffffff", 0.32 if light > 55 else 0.16)


def confused_by(one: str, other: str) -> str | None:
    """Who could take one colour for the other, if anybody.

    >>> confused_by("#c86432", "#78961e"), confused_by("#ffec80", "#8fc1ff")
    ('a red-green colour-blind player (deuteranopia)', None)
    """
    near = (
        gettext(who)
        for who, sight in _SIGHTS.items()
        if math.dist(_lab(one, sight), _lab(other, sight)) < _TOO_NEAR
    )
    return next(near, None)


def _lab(colour: str, sight: _Matrix) -> Triple:
    shares = [level / 255 for level in _levels(colour)]
    light = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    for matrix in (sight, _TO_XYZ):
        light = [min(1, max(0, sum(a * b for a, b in zip(row, light, strict=True)))) for row in matrix]
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in light)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
