"""OpenMoji and the built-in art, which stay vector: plain paths, which svglib reads faithfully."""

import io
import math
import re
from copy import deepcopy
from typing import Any
from urllib.parse import quote

import pypdfium2
from lxml import etree
from reportlab import rl_config
from reportlab.graphics.renderPDF import _PDFRenderer
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import SvgRenderer

from concombre.art.circle import circle_around, inked
from concombre.art.picture import Picture

_MEASURED_PIXELS = 200
_IN_A_URL = " !\"$&'()*+,/:;<=>?@[\\]^`{|}"
_NUMBER = r"-?[\d.]+(?:e[-+]?\d+)?"


class _Painter(_PDFRenderer):  # type: ignore[misc]
    """reportlab's renderer, less the unembedded font that it names."""

    def applyStateChanges(self, delta: dict[str, Any], state: dict[str, Any]) -> None:
        super().applyStateChanges({key: delta[key] for key in delta if not key.startswith("font")}, state)


class _Trial(Canvas):  # type: ignore[misc]
    """Notes each opacity in a comment, since its PDF name would mean nothing in another document."""

    def setFillAlpha(self, alpha: float) -> None:
        self.addLiteral(f"%ca {alpha}")

    def setStrokeAlpha(self, alpha: float) -> None:
        self.addLiteral(f"%CA {alpha}")


def fit_vector(svg: bytes, halo: float) -> Picture:
    root = etree.fromstring(svg, etree.XMLParser(remove_comments=True, remove_blank_text=True))
    left, top, width, height = map(float, root.get("viewBox").split())
    scale = _MEASURED_PIXELS / max(width, height)
    operators, trial = _drawn(root)
    with pypdfium2.PdfDocument(trial.getpdfdata()) as document:
        x, y, radius = circle_around(inked(document[0].render().to_pil()))
    y = _MEASURED_PIXELS - y
    side = 2 * radius * (1 + 2 * halo)
    if halo:
        edges = [deepcopy(part) for part in root]
        for edge in edges:
            _whiten(edge, 4 * radius * halo / scale, dict(root.attrib))
        root[:0] = edges
        operators, _ = _drawn(root)
    corner = (left + (x - side / 2) / scale, top + height - (y + side / 2) / scale)
    root.set("viewBox", " ".join(f"{value:.2f}" for value in (*corner, side / scale, side / scale)))
    placed = f"{1 / side:.8f} 0 0 {1 / side:.8f} {-x / side:.6f} {-y / side:.6f} cm"
    return Picture(f"data:image/svg+xml,{quote(_minified(root), _IN_A_URL)}", f"{placed}\n{operators}")


def _drawn(root: Any) -> tuple[str, Canvas]:
    """The instructions that draw the art on a trial page, and that page."""
    rl_config.shapeChecking = 0  # Checking each attribute is slow.
    drawing = SvgRenderer(io.BytesIO()).render(deepcopy(root))
    canvas = _Trial(io.BytesIO(), pagesize=(_MEASURED_PIXELS, _MEASURED_PIXELS), pageCompression=0)
    start = len(canvas.getCurrentPageContent())
    canvas.scale(*[_MEASURED_PIXELS / max(drawing.width, drawing.height)] * 2)
    _Painter().draw(drawing, canvas, 0, 0)
    operators: str = canvas.getCurrentPageContent()[start:]
    if not re.search(r"%(ca|CA) 0", operators):
        operators = re.sub(r"%(ca|CA) .*\n", "", operators)
    return operators, canvas


def _whiten(element: Any, wider: float, inherited: dict[str, str]) -> None:
    """Paint every shape white, with a pen that much wider."""
    paint = inherited | dict(element.attrib)
    for name, numbers in re.findall(r"(matrix|scale)\(([^)]*)", element.get("transform", "")):
        n = [float(number) for number in re.findall(_NUMBER, numbers)]
        wider /= math.sqrt(abs(n[0] * n[3] - n[1] * n[2] if name == "matrix" else n[0] * n[-1])) or 1
    for child in element:
        _whiten(child, wider, paint)
    if len(element) == 0:
        has_pen = paint.get("stroke", "none") != "none"
        pen = float(paint.get("stroke-width", "1").removesuffix("px")) if has_pen else 0
        element.attrib.update(
            {
                "fill": "none" if paint.get("fill") == "none" else "#fff",
                "stroke": "#fff",
                "stroke-width": f"{pen + wider:.2f}",
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
            }
        )


def _minified(root: Any) -> str:
    svg = re.sub(r'<g id="[\w-]+"/>| stroke-miterlimit="10"', "", etree.tostring(root, encoding="unicode"))
    if "url(" not in svg:
        svg = re.sub(r' id="[^"]*"', "", svg)
    shapes = re.compile(r' (?:d|points)="[^"]*"')
    return re.sub(r"\s+", " ", shapes.sub(lambda shape: _rounded(shape[0]), svg))


def _rounded(path: str) -> str:
    """To two decimals. What precedes a point stays as it is: it may hold an arc's flags."""
    return re.sub(r"\.\d{3,}(?![\de])", lambda found: f"{min(float(found[0]), 0.99):.2f}"[1:], path)
