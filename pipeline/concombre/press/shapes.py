"""What a face is made of: plain data, which `document.py` draws in a PDF and `svg.py` for a browser.

As on paper, y goes up and a turn is anticlockwise, in degrees. Each shape is placed by its centre.
"""

from dataclasses import dataclass

from concombre.art.picture import Picture

INK, WHITE, GREY, PALE, RED = "#231f3a", "#ffffff", "#66627a", "#f3f1f8", "#d81b52"
Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str | None
    radius: float = 0
    stroke: str | None = None
    pen: float = 0.3


@dataclass(frozen=True)
class Disc:
    x: float
    y: float
    diameter: float
    fill: str | None
    stroke: str | None = None
    pen: float = 0.3


@dataclass(frozen=True)
class Polygons:
    outlines: tuple[tuple[Point, ...], ...]
    fill: str


@dataclass(frozen=True)
class Outline:
    """A contour starts at a point, and each step is a line's end or a Bézier curve's three points."""

    contours: tuple[tuple[tuple[Point, ...], ...], ...]
    fill: str


@dataclass(frozen=True)
class Text:
    """One line of the display font, on the baseline `y`."""

    x: float
    y: float
    text: str
    size: float
    fill: str = INK


@dataclass(frozen=True)
class Image:
    x: float
    y: float
    side: float
    picture: Picture


@dataclass(frozen=True)
class Group:
    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    recurs: bool = False
    """Whether many cards have these shapes, which a PDF then stores once."""


Shape = Box | Disc | Polygons | Outline | Text | Image | Group
