"""Art's bytes as a reportlab drawing. Nothing outside those bytes is ever loaded."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

from lxml import etree
from PIL import Image, ImageOps
from reportlab import rl_config
from reportlab.graphics import shapes
from reportlab.lib.utils import ImageReader
from svglib.svglib import SvgRenderer

MAX_ELEMENTS = 5000
MAX_PIXELS = 50_000_000
_KEPT_PIXELS = 420  # The largest theme on the largest card then prints above 300 dpi.
_INSIDE = re.compile(r"#|data:image/(png|jpe?g);base64")
_LINK = re.compile(r"""url\(\s*['"]?\s*([^'")\s]*)|(@import)""", re.IGNORECASE)
_EFFECT = re.compile(r"\b(mask|filter)\s*[:=]\s*url")
_UNPRINTABLE = {
    "text": "it holds text. Convert the text to outlines (in Inkscape: Path > Object to Path)",
    "flowRoot": "it holds text. Convert the text to outlines (in Inkscape: Path > Object to Path)",
    "pattern": "it uses a pattern. Export it as PNG",
}


def read_drawing(content: bytes, trusted: bool) -> Any:
    """The drawing; a ValueError says what stands in the way."""
    if content.startswith((b"\x89PNG", b"\xff\xd8")):
        return _from_pixels(content)
    rl_config.shapeChecking = 0  # Checking each attribute is slow, and a trial drawing finds any fault.
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"it is not a well-formed SVG, PNG or JPEG file ({error.msg})") from error
    if not trusted:
        _check(root)
    with _complaints() as complaints:
        # Without a path for its source, svglib itself cannot open a neighbouring file either.
        drawing = SvgRenderer(io.BytesIO()).render(root)
    # svglib leaves out what it cannot read, and only logs it.
    lost = [record.getMessage() for record in complaints if "Inkscape" not in record.getMessage()]
    if lost and not trusted:
        raise ValueError(f"part of it would be lost ({lost[0]})")
    if min(drawing.width, drawing.height) <= 0:
        raise ValueError("it has no size. Give its <svg> a viewBox")
    return drawing


def _check(root: Any) -> None:
    if etree.QName(root).localname != "svg":
        raise ValueError("it is not an SVG file")
    elements = list(root.iter(etree.Element))
    if len(elements) > MAX_ELEMENTS:
        raise ValueError(f"it has more than {MAX_ELEMENTS:,} elements. Simplify it, or export it as PNG")
    for element in elements:
        tag = etree.QName(element).localname
        values = {etree.QName(name).localname: value for name, value in element.attrib.items()}
        styles = " ".join(f"{name}={value}" for name, value in values.items() if name != "href")
        styles += element.text or "" if tag == "style" else ""
        links = [url or rule for url, rule in _LINK.findall(styles)]
        links += [values["href"].strip()] if "href" in values and tag != "a" else []
        for link in links:
            if not _INSIDE.match(link):
                raise ValueError(f"it refers to '{link[:80]}', outside the file. Embed that, or remove it")
        if effect := _EFFECT.search(styles):
            raise ValueError(f"it uses a {effect[1]}. Export it as PNG")
        if tag in _UNPRINTABLE and (tag == "pattern" or "".join(element.itertext()).strip()):
            raise ValueError(_UNPRINTABLE[tag])


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    logger, handler = logging.getLogger("svglib"), BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _from_pixels(content: bytes) -> Any:
    opened = Image.open(io.BytesIO(content), formats=["PNG", "JPEG"])
    if opened.width * opened.height > MAX_PIXELS:
        raise ValueError(f"it has more than {MAX_PIXELS // 10**6} million pixels")
    image = _rgba(ImageOps.exif_transpose(opened))
    # Blank borders go first, so that the pixels kept are spent on the subject.
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    image = _reduced(image.crop(ImageOps.invert(on_white.convert("L")).getbbox()))
    drawing = shapes.Drawing(image.width, image.height)
    drawing.add(shapes.Image(0, 0, image.width, image.height, image))
    return drawing


def for_print(image: Image.Image) -> ImageReader:
    """The image with no more bytes than a card can show, which keeps the PDF small."""
    image = _reduced(_rgba(image))
    if image.getchannel("A").getextrema() != (255, 255) or image.getcolors():
        return ImageReader(image)
    photograph = io.BytesIO()
    image.convert("RGB").save(photograph, "JPEG", quality=90)
    return ImageReader(photograph)


def _rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey clips it to white.
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA")


def _reduced(image: Image.Image) -> Image.Image:
    image.thumbnail((_KEPT_PIXELS, _KEPT_PIXELS))
    return image
