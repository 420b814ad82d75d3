"""A PDF drawn in millimetres, with embedded fonts and the same bytes every time."""

import io
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import chain, count

from reportlab import rl_config
from reportlab.lib.colors import toColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from concombre.art.lettering import BODY, BOLD, DISPLAY, loaded, printable, text_width
from concombre.art.picture import Picture
from concombre.art.pixels import lightened
from concombre.press.edition import Edition
from concombre.press.shapes import INK, Box, Disc, Group, Image, Outline, Point, Polygons, Shape, Text
from concombre.sources.manifest import credits

LEFT, CENTRE, RIGHT = 0, 0.5, 1

_FORM_REACH = 400  # A form clips to its box, and nothing drawn here is larger than a sheet.
_FORM_SIDE = 20
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}

_parsed_colour = cache(toColor)
_wants_light_pictures = ContextVar("wants_light_pictures", default=False)


@contextmanager
def light_pictures() -> Iterator[None]:
    """Until the block ends, documents give up some of their photos' quality for size, except a shop's."""
    before = _wants_light_pictures.set(True)
    try:
        yield
    finally:
        _wants_light_pictures.reset(before)


class _Canvas(Canvas):  # type: ignore[misc]
    def endForm(self) -> None:
        """reportlab leaves transparency out of a form's resources."""
        resources = PDFResourceDictionary(ExtGState=self._extgstate.getState() or {})
        resources.basicFonts()
        if self._formsinuse:
            resources.XObject = self._doc.xobjDict(self._formsinuse)
        super().endForm(Resources=resources)


class Document:
    def __init__(
        self, edition: Edition, name: str, width: float, height: float, flip: str | None = None
    ) -> None:
        """`flip` is the edge on which a two-sided document turns."""
        for font in (DISPLAY, BODY, BOLD):
            loaded(font)
        pdfmetrics.registerFontFamily(BODY, normal=BODY, bold=BOLD)
        rl_config.useA85 = 0  # ASCII streams are a quarter larger.
        self.edition, self.width, self.height = edition, width, height
        self.motifs = map(edition.motif, count())
        """The categories in turn, for the headings."""
        self.canvas = _Canvas(
            io.BytesIO(), (width * mm, height * mm), invariant=1, initialFontName=DISPLAY, lang="fr"
        )
        self.canvas.setTitle(f"{edition.title} : {name}")
        self.canvas.setAuthor(edition.author or edition.title)
        self.canvas.setCreator(edition.title)
        self.canvas.setSubject(" ; ".join(map(str, [*edition.own_credits, *credits("art", "font")])))
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self._forms: dict[Hashable, str] = {}
        self.scale = 1 / mm
        """Millimetres to a unit of what is being drawn."""

    def finish(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    @contextmanager
    def page(self) -> Iterator[None]:
        """A page whose origin is its bottom left corner."""
        with self.at(0, 0, scale=mm):
            yield
        self.canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Move the origin, and turn anticlockwise, until the block ends."""
        self.canvas.saveState()
        if x or y:
            self.canvas.translate(x, y)
        if turn:
            self.canvas.rotate(turn)
        if scale != 1:
            self.canvas.scale(scale, scale)
        outer, self.scale = self.scale, self.scale * scale
        yield
        self.scale = outer
        self.canvas.restoreState()

    def clip(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        """Confine drawing to a rectangle until the enclosing `at` ends."""
        path = self.canvas.beginPath()
        if radius:
            path.roundRect(x, y, width, height, radius)
        else:
            path.rect(x, y, width, height)
        self.canvas.clipPath(path, stroke=0)

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw at the origin something that the file stores once, however often it shows."""
        if key not in self._forms:
            self._forms[key] = f"F{len(self._forms)}"
            self.canvas.beginForm(self._forms[key], -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(self._forms[key])

    def draw(self, shape: Shape) -> None:
        match shape:
            case Box(x, y, width, height, fill, radius, stroke, pen):
                self.box(x - width / 2, y - height / 2, width, height, fill, radius, stroke, pen)
            case Disc(x, y, diameter, fill, stroke, pen):
                self.disc(x, y, diameter, fill, stroke, pen)
            case Polygons(outlines, fill):
                for outline in outlines:
                    self.polygon(outline, fill)
            case Outline(contours, fill):
                path = self.canvas.beginPath()
                for (start,), *steps in contours:
                    path.moveTo(*start)
                    for step in steps:
                        (path.lineTo if len(step) == 1 else path.curveTo)(*chain(*step))
                self.canvas.drawPath(path, **self._paints(fill, None, 0))
            case Text(x, y, text, size, fill):
                self.text(x, y, text, size, colour=fill, align=CENTRE)
            case Image(x, y, side, picture):
                millimetres = max(1, round(side * self.scale)) if picture.pixels else 0
                with self.at(x, y, scale=side / _FORM_SIDE):
                    self.stamp((picture, millimetres), lambda: self._picture(picture, millimetres))
            case Group(shapes, x, y, turn, scale, recurs):
                with self.at(x, y, turn, scale):
                    if recurs:
                        self.stamp((shapes, round(self.scale, 1)), lambda: self.draw(Group(shapes)))
                    else:
                        for part in shapes:
                            self.draw(part)

    def _picture(self, picture: Picture, millimetres: int) -> None:
        canvas = self.canvas
        canvas.scale(_FORM_SIDE, _FORM_SIDE)
        if picture.pixels:
            edge = canvas.beginPath()
            edge.circle(0, 0, 0.5)
            canvas.clipPath(edge, stroke=0)
            is_light = _wants_light_pictures.get() and self.edition.settings.print.layout != "shop"
            pixels = lightened(picture, millimetres) if is_light else picture.pixels
            canvas.drawImage(ImageReader(io.BytesIO(pixels)), -0.5, -0.5, 1, 1, mask="auto")
            return
        self.clip(-0.5, -0.5, 1, 1)
        for part in picture.operators.split("%"):
            if part.startswith(("ca ", "CA ")):
                setting, _, part = part.partition("\n")
                key, opacity = setting.split()
                canvas._extgstate._d[key] = None  # reportlab cannot know the opacity that is in force.
                canvas._extgstate.set(canvas, key, float(opacity))
            canvas.addLiteral(part)

    def _paints(self, fill: str | None, stroke: str | None, pen: float) -> dict[str, int]:
        if fill:
            self.canvas.setFillColor(_parsed_colour(fill))
        if stroke:
            self.canvas.setStrokeColor(_parsed_colour(stroke))
            self.canvas.setLineWidth(pen)
        return {"fill": int(bool(fill)), "stroke": int(bool(stroke))}

    def disc(
        self,
        x: float,
        y: float,
        diameter: float,
        fill: str | None,
        stroke: str | None = None,
        pen: float = 0.3,
    ) -> None:
        self.canvas.circle(x, y, diameter / 2, **self._paints(fill, stroke, pen))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str | None,
        radius: float = 0,
        stroke: str | None = None,
        pen: float = 0.3,
    ) -> None:
        if radius:
            self.canvas.roundRect(x, y, width, height, radius, **self._paints(fill, stroke, pen))
        else:
            self.canvas.rect(x, y, width, height, **self._paints(fill, stroke, pen))

    def pill(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        """A box with round ends, centred on the point."""
        self.box(x - width / 2, y - height / 2, width, height, fill, height / 2)

    def polygon(
        self, points: Sequence[Point], fill: str | None, stroke: str | None = None, pen: float = 0.3
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        self.canvas.drawPath(path, **self._paints(fill, stroke, pen))

    def line(self, start: Point, end: Point, pen: float = 0.2, colour: str = INK, dash: float = 0) -> None:
        self._paints(None, colour, pen)
        if dash:
            self.canvas.setDash([dash, dash])
        self.canvas.line(*start, *end)
        if dash:
            self.canvas.setDash()

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = DISPLAY,
        colour: str = INK,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line on the baseline `y`, shrunk if it is wider than `room`. Returns its width."""
        width = text_width(text, font, size)
        if room is not None and width > room:
            size, width = size * room / width, room
        self.canvas.setFillColor(_parsed_colour(colour))
        self.canvas.setFont(font, size)
        self.canvas.drawString(x - align * width, y, printable(text, font))
        return width

    def runs(self, x: float, y: float, runs: Iterable[tuple[str, str]], size: float) -> None:
        """One line of body text on the baseline `y`, given as printable texts, each with its colour."""
        line = self.canvas.beginText(x, y)
        line.setFont(BODY, size)
        for text, colour in runs:
            line.setFillColor(_parsed_colour(colour))
            line.textOut(text)
        self.canvas.drawText(line)

    def paragraph(
        self,
        x: float,
        top: float,
        width: float,
        markup: str,
        size: float = 3.6,
        colour: str = INK,
        centred: bool = False,
    ) -> float:
        """Wrapped text in which `<b>` is bold, so a user's text must be escaped. Returns its bottom."""
        paragraph, height = _wrapped(markup, width, size, colour, centred)
        paragraph.drawOn(self.canvas, x, top - height)
        return top - height

    def height_of(self, width: float, markup: str, size: float) -> float:
        """What `paragraph` would take."""
        return _wrapped(markup, width, size)[1]


def _wrapped(
    markup: str, width: float, size: float, colour: str = INK, centred: bool = False
) -> tuple[Paragraph, float]:
    style = ParagraphStyle(
        "", fontName=BODY, fontSize=size, leading=size * 1.25, textColor=colour, alignment=int(centred)
    )
    paragraph = Paragraph(printable(markup, BODY), style)
    return paragraph, paragraph.wrap(width, _FORM_REACH)[1]
