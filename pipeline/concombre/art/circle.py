"""The smallest circle around a picture. Fitting by it makes a wide picture and a round one look as large."""

import math
import random
from typing import NamedTuple

from PIL import Image

from concombre.system.translation import gettext

Point = tuple[float, float]
_INKED = [int(level < 245) for level in range(256)]


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


def inked(on_white: Image.Image) -> Image.Image:
    """1 where the picture shows, 0 elsewhere."""
    return on_white.convert("L").point(_INKED)


def circle_around(ink: Image.Image) -> Circle:
    """In pixels from the top left corner. A ValueError says that there is no ink."""
    marks = ink.tobytes()
    rows = (marks[start : start + ink.width] for start in range(0, len(marks), ink.width))
    ends = [
        (x + 0.5, y + 0.5) for y, row in enumerate(rows) if 1 in row for x in (row.index(1), row.rindex(1))
    ]
    if not ends:
        raise ValueError(gettext("nothing of it shows on white"))
    x, y, radius = smallest_circle(ends)
    return Circle(x, y, radius + 0.5)


def smallest_circle(points: list[Point]) -> Circle:
    """Welzl's algorithm, unrolled.

    >>> smallest_circle([(0, 0), (6, 0), (3, 1), (0, 8)])
    Circle(x=3.0, y=4.0, radius=5.0)
    """
    points = random.Random(0).sample(points, len(points))
    circle = Circle(*points[0], 0)

    def outside(point: Point) -> bool:
        return math.dist(point, circle[:2]) > circle.radius + 1e-6

    for i, first in enumerate(points):
        if outside(first):
            circle = Circle(*first, 0)
            for j, second in enumerate(points[:i]):
                if outside(second):
                    middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
                    circle = Circle(*middle, math.dist(first, middle))
                    for third in points[:j]:
                        if outside(third):
                            circle = _circle_through(first, second, third)
    return circle


def _circle_through(a: Point, b: Point, c: Point) -> Circle:
    origin = complex(*a)
    u, v = complex(*b) - origin, complex(*c) - origin
    centre = (u * abs(v) ** 2 - v * abs(u) ** 2) / (u * v.conjugate() - v * u.conjugate())
    return Circle((origin + centre).real, (origin + centre).imag, abs(centre))
