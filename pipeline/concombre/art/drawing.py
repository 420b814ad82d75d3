"""Drawing art on a PDF canvas, evenly sized: each picture is fitted by its smallest enclosing circle."""

import io
import math
import random
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from reportlab.graphics.renderPDF import _PDFRenderer
from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from concombre.art.picture import Art
from concombre.art.reading import for_print, read_drawing
from concombre.files.errors import ConcombreError

_MEASURED_PIXELS = 200
_MEASURED_PIXELS_OF_A_FILE = 1000  # A designer's drawing may be small on a large page.
_INKED = [int(level < 245) for level in range(256)]
_ROUND = 1

Point = tuple[float, float]


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Survey(NamedTuple):
    """What a trial drawing tells of a picture."""

    circle: Circle
    """The smallest around what shows on white, in the drawing's own units."""
    operators: str | None
    """Its PDF instructions, if any other document can take them as they are."""


class _Painter(_PDFRenderer):  # type: ignore[misc]
    """reportlab's renderer, less the unembedded font that it names and the transparency that it drops."""

    def applyStateChanges(self, delta: dict[str, Any], state: dict[str, Any]) -> None:
        super().applyStateChanges({key: delta[key] for key in delta if not key.startswith("font")}, state)

    def drawImage(self, image: Any) -> None:
        pixels = for_print(image.path)
        self._canvas.drawImage(pixels, image.x, image.y, image.width, image.height, mask="auto")


class _HaloPainter(_Painter):
    """Paints every shape white, and `spread` wider on all sides."""

    def __init__(self, spread: float) -> None:
        super().__init__()
        self.spread = spread

    def applyStateChanges(self, delta: dict[str, Any], state: dict[str, Any]) -> None:
        current = self._tracker.getState()
        a, b, c, d = current["ctm"][:4]
        own = current["strokeWidth"] if current["strokeColor"] is not None else 0
        width = own + 2 * self.spread / (math.sqrt(abs(a * d - b * c)) or 1)
        pen = {"strokeColor": white, "strokeWidth": width, "strokeLineCap": _ROUND, "strokeLineJoin": _ROUND}
        fill = {"fillColor": None if current["fillColor"] is None else white}
        super().applyStateChanges(delta | pen | fill, state)

    def drawImage(self, image: Any) -> None:
        """An image has no outline to widen."""


def draw_art(canvas: Canvas, art: Art, diameter: float, halo: float = 0) -> None:
    """Draw the art in a circle around the origin, with a white edge `halo` wide."""
    circle, operators = survey(art)
    scale = diameter / 2 / circle.radius
    canvas.saveState()
    # A scan's white corners would otherwise cover the card's ground.
    edge = canvas.beginPath()
    edge.circle(0, 0, diameter * 0.52 + halo)
    canvas.clipPath(edge, stroke=0)
    canvas.scale(scale, scale)
    canvas.translate(-circle.x, -circle.y)
    if halo:
        _HaloPainter(halo / scale).draw(_drawing(art), canvas, 0, 0)
    if operators:
        canvas.addLiteral(operators)
    else:
        _Painter().draw(_drawing(art), canvas, 0, 0)
    canvas.restoreState()


def to_pixels(art: Art, side: int) -> Image.Image:
    """The art as the cards show it, on a transparent square."""
    canvas = Canvas(io.BytesIO(), pagesize=(side, side))
    canvas.translate(side / 2, side / 2)
    draw_art(canvas, art, side)
    return _rendered(canvas, fill_color=(0, 0, 0, 0))


@lru_cache(maxsize=1024)
def survey(art: Art) -> Survey:
    try:
        drawing = _drawing(art)
        side = _MEASURED_PIXELS_OF_A_FILE if art.origin == "file" else _MEASURED_PIXELS
        scale = side / max(drawing.width, drawing.height)
        canvas = Canvas(io.BytesIO(), pagesize=(side, side), pageCompression=0)
        canvas.scale(scale, scale)
        start = len(canvas.getCurrentPageContent())
        _Painter().draw(drawing, canvas, 0, 0)
        operators = canvas.getCurrentPageContent()[start:]
        points = _outline(_rendered(canvas))
    except Exception as error:  # The SVG and image libraries fail in many ways on a damaged file.
        raise ConcombreError(f"art '{art.name}' cannot be drawn: {error}.") from error
    if not points:
        raise ConcombreError(f"art '{art.name}' cannot be drawn: nothing of it shows on white.")
    x, y, radius = _smallest_circle(points)
    # A slash names an image, a gradient or a transparency, which belongs to the trial's document.
    return Survey(
        Circle(x / scale, y / scale, (radius + 0.5) / scale), None if "/" in operators else operators
    )


@lru_cache(maxsize=1024)
def _drawing(art: Art) -> Any:
    return read_drawing(art.content, trusted=art.origin != "file")


def _rendered(canvas: Canvas, **options: Any) -> Image.Image:
    with pypdfium2.PdfDocument(canvas.getpdfdata()) as document:
        image: Image.Image = document[0].render(**options).to_pil()
        return image.copy()


def _outline(image: Image.Image) -> list[Point]:
    """The first and last inked pixel of each row."""
    inked = image.convert("L").point(_INKED).tobytes()
    rows = (inked[start : start + image.width] for start in range(0, len(inked), image.width))
    return [
        (x + 0.5, image.height - y - 0.5)
        for y, row in enumerate(rows)
        if 1 in row
        for x in (row.index(1), row.rindex(1))
    ]


def _smallest_circle(points: list[Point]) -> Circle:
    """Welzl's algorithm, unrolled.

    >>> _smallest_circle([(0, 0), (6, 0), (3, 1), (0, 8)])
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
