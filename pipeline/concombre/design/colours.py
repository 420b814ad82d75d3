"""Colours as a designer writes them, and how far apart players see them."""

import math
import re

from concombre.design.setting_values import BadValueError
from concombre.readers.tables import plain_name
from concombre.system.errors import did_you_mean
from concombre.system.translation import gettext, translatable

Triple = tuple[float, float, float]
_Matrix = tuple[Triple, Triple, Triple]

_USUAL_SIGHT: _Matrix = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
_SIGHTS: dict[str, _Matrix] = {
    translatable("any player"): _USUAL_SIGHT,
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

# The web's own names (orange, violet, beige, turquoise…) are not here: they keep the web's meaning.
_FRENCH = {
    "abricot": "#fbb982", "anthracite": "#3a3f44", "argent": "#c0c0c0", "argenté": "#c0c0c0",
    "blanc": "#ffffff", "blanc cassé": "#f8f4e6", "bleu": "#3d7be0", "bleu canard": "#048b9a",
    "bleu ciel": "#87ceeb", "bleu marine": "#1b2a63", "bleu nuit": "#141c4d", "bleu roi": "#2350d8",
    "bleu turquoise": "#40e0d0", "bordeaux": "#7b1230", "brique": "#b5452f", "brun": "#7a4a26",
    "caramel": "#c47a35", "chocolat": "#5c3a21", "corail": "#ff7f50", "crème": "#fdf1c9",
    "doré": "#e6b833", "émeraude": "#1fa971", "gris": "#9a9a9a",
    "gris perle": "#d4d4d4", "ivoire": "#fffff0", "jaune": "#ffde3b", "jaune citron": "#f7f73c",
    "jaune d’or": "#f5c211", "kaki": "#8f8a4e", "lavande": "#b4a7e8", "lilas": "#c8a2d8",
    "marron": "#80492a", "mauve": "#c58ad6", "menthe": "#98e8c1", "moutarde": "#d4a819",
    "noir": "#000000", "ocre": "#d9a22e", "or": "#e6b833", "pêche": "#ffcba4", "pourpre": "#9e0e40",
    "prune": "#7d2a5d", "rose": "#ff9dbd", "rose bonbon": "#f9629f", "rose poudré": "#f4cfd3",
    "rouge": "#e5322d", "sable": "#e6d2a8", "saumon": "#fa9a85", "taupe": "#8b7d72",
    "terracotta": "#c8664a", "vert": "#46b04a", "vert d’eau": "#b0f2d0", "vert olive": "#808000",
    "vert pomme": "#8dd63f", "vert sapin": "#0f5132", "vert sauge": "#a3b899", "vieux rose": "#cf8f96",
}  # fmt: skip
_FRENCH_BY_PLAIN_NAME = {plain_name(name): colour for name, colour in _FRENCH.items()}
_SHADES = {
    "clair": ("#ffffff", 0.45),
    "pale": ("#ffffff", 0.65),
    "pastel": ("#ffffff", 0.55),
    "fonce": ("#000000", 0.35),
}


def read_colour(value: object) -> str:
    """
    >>> read_colour("F4C7A1"), read_colour("#0af"), read_colour("Tomato")
    ('#f4c7a1', '#00aaff', '#ff6347')
    >>> read_colour("rose"), read_colour("Bleu-ciel"), read_colour("vert foncé")
    ('#ff9dbd', '#87ceeb', '#2e7230')
    """
    typed = str(value).strip().lower()
    if found := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", typed):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    if colour := _named(typed):
        return colour
    shaded = re.fullmatch(f"([a-z]+)({'|'.join(_SHADES)})e?", plain_name(typed))
    if shaded and (colour := _named(shaded[1])):
        return mixed(colour, *_SHADES[shaded[2]])
    advice = gettext(
        'write a colour by its name or as on the web: "rose", "bleu ciel", "skyblue" or "#f4c7a1".'
    )
    raise BadValueError(advice + did_you_mean(typed[:80], _FRENCH))


def _named(typed: str) -> str | None:
    if colour := _FRENCH_BY_PLAIN_NAME.get(plain_name(typed)):
        return colour
    from PIL import ImageColor

    try:
        return _written([min(255, level) for level in ImageColor.getrgb(typed)[:3]])
    except ValueError:
        return None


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
    return _lab(colour, _USUAL_SIGHT)[0]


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
