"""The installed page's icon: a slice of cucumber."""

import io
from math import cos, sin, tau

from PIL import Image, ImageDraw

_GROUND, _INK = "#ffec80", "#231f3a"
# Radii as shares of the side. A phone may mask all that is outside 0.4.
_RINGS = ((0.39, "#ffffff"), (0.36, _INK), (0.338, "#2f8a3c"), (0.295, "#a5dc6b"), (0.262, "#e9f7c8"))
_SEEDS = 9
_DRAWN_AT = 1024


def icon_png(side: int) -> bytes:
    image = Image.new("RGB", (_DRAWN_AT, _DRAWN_AT), _GROUND)
    pen = ImageDraw.Draw(image)

    def disc(radius: float, colour: str, distance: float = 0, turn: float = 0) -> None:
        centre = (0.5 + distance * sin(turn * tau), 0.5 - distance * cos(turn * tau))
        pen.circle([_DRAWN_AT * value for value in centre], _DRAWN_AT * radius, fill=colour)

    for radius, colour in _RINGS:
        disc(radius, colour)
    for seed in range(_SEEDS):
        for step in range(20):  # A drop, as a row of growing discs.
            disc(0.006 + step * 0.0011, "#5fae3e", 0.085 + step * 0.0045, seed / _SEEDS)
    png = io.BytesIO()
    image.resize((side, side), Image.Resampling.BOX).quantize(64).save(png, "PNG")
    return png.getvalue()
