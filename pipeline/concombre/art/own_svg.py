"""A designer's SVG, drawn by resvg as a browser would draw it. Nothing outside its bytes is loaded."""

import base64
import io
import json
import math
import re
import subprocess
import sys
from collections.abc import Callable
from copy import deepcopy
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree
from PIL import Image

from concombre.art.css_values import PIXELS_IN
from concombre.art.lettering import BODY, DISPLAY, font_file
from concombre.art.own_files import is_markup, not_a_picture
from concombre.art.photos import MAX_PIXELS, as_shown, open_photo
from concombre.art.svg_checks import check_element
from concombre.art.svg_document import SVG, data_uri, links, parse_svg, shown_elements, tag_of, undrawn
from concombre.art.svg_styles import apply_styles
from concombre.system.translation import gettext

MAX_SECONDS = 10
_FIRST_LOOK = 1200
_WINDOWS = (_FIRST_LOOK, 8 * _FIRST_LOOK, 64 * _FIRST_LOOK)
_DRAWN = ("path", "text", "circle", "ellipse", "line", "polygon", "polyline")  # A wrapper may have a <rect>.
_FONTS = (DISPLAY, BODY, "SourceSansPro-Bold", "SourceSansPro-It", "SourceSansPro-BoldIt")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# A browser too skips a link to nothing, and a value with no figure, such as the `null` of some editors.
_SKIPPED = re.compile(r"Failed to parse (\S+) value: '(?!url\(#)(.*[\d(].*)'")
# In a process of its own, a drawing that never ends can be stopped.
_RESVG = (
    "import json, sys, resvg_py\n"
    "try: sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))\n"
    "except ValueError as error: sys.exit(str(error))"
)


class Drawing(NamedTuple):
    image: Image.Image
    wrapped_size: tuple[int, int]
    """If the SVG only wraps a picture made of pixels, the size of that. Otherwise 0 by 0."""


def with_linked_images(svg: bytes, read: Callable[[str], bytes]) -> bytes:
    """The SVG holding the images that it links to, which `read` fetches by their address."""
    root = parse_svg(svg)
    missing: dict[str, ValueError] = {}
    has_changed = False
    for element, name, address in links(root):
        if tag_of(element) != "use" and not address.startswith("data:"):
            try:
                element.set(name, data_uri("application/octet-stream", read(unquote(address))))
                has_changed = True
            except ValueError as error:
                missing[address] = error
    if missing:  # A sketch that was traced over is often left on a hidden layer, long after its file is gone.
        shown = apply_styles(styled := deepcopy(root))
        for element, _, address in links(styled):
            if element in shown and address in missing:
                raise missing[address]
    return bytes(etree.tostring(root)) if has_changed else svg


def draw_svg(svg: bytes, enough: int) -> Drawing:
    """Its page, or the part that shows something, which is then at least `enough` pixels long."""
    if not is_markup(svg):
        raise not_a_picture()
    bitmaps: list[tuple[int, int]] = []
    root = _checked(svg, bitmaps)
    is_wrapper = len(bitmaps) == 1 and not any(tag_of(part) in _DRAWN for part in shown_elements(root))
    return Drawing(_close_up(root, enough), bitmaps[0] if is_wrapper else (0, 0))


def _close_up(root: Any, enough: int) -> Image.Image:
    image = _render(root) if _fill_the_first_look(root) else _in_a_window(root)
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    if image.getchannel("A").getextrema()[0] == 255:  # A white page behind the drawing.
        ink = image.convert("L").point(lambda level: level < 245)
        left, top, right, bottom = ink.getbbox() or (0, 0, image.width, 1)
    if (reach := max(right - left, bottom - top)) >= enough:
        return image
    closer = etree.Element(f"{{{SVG}}}svg", nsmap={None: SVG})
    x, y = (left + right - reach) / 2 - 1, (top + bottom - reach) / 2 - 1
    closer.set("viewBox", f"{x} {y} {reach + 2} {reach + 2}")
    closer.append(root)
    _fill_the_first_look(closer)
    return _render(closer)


def _checked(svg: bytes, seen: list[tuple[int, int]]) -> Any:
    """`seen` gathers the size of each image, whose pixels share one limit."""
    root = parse_svg(svg)
    shown = apply_styles(root)
    for element, name, address in list(links(root)):
        if element not in shown:
            del element.attrib[name]
        elif not address.startswith("data:") or tag_of(element) == "use":
            raise ValueError(
                gettext(
                    "it refers to '{address}', outside the file. Embed that, or remove it",
                    address=address[:80],
                )
            )
        else:
            element.set(name, _checked_image(address, {"width", "height"} <= set(element.keys()), seen))
    for element in filter(shown.__contains__, root.iter(etree.Element)):
        check_element(element)
    etree.strip_attributes(root, "requiredFeatures")  # Browsers no longer read it.
    return root


def _checked_image(address: str, has_size: bool, seen: list[tuple[int, int]]) -> str:
    """resvg reads no colour profile, and skips a damaged image in silence."""
    head, _, data = address.partition(",")
    content = base64.b64decode(unquote(data) + "==") if head.endswith("base64") else unquote_to_bytes(data)
    if is_markup(content):
        return data_uri("image/svg+xml", etree.tostring(_checked(content, seen)))
    opened, png = open_photo(content, MAX_PIXELS - sum(map(math.prod, seen))), io.BytesIO()
    seen.append(opened.size)
    as_shown(opened, may_shrink=has_size).save(png, "PNG", compress_level=1)
    return data_uri("image/png", png.getvalue())


def _fill_the_first_look(root: Any) -> bool:
    """Give the page a size in pixels that suits us, whatever its own. False if it has none."""
    size = [_length(root.get(name, "")) for name in ("width", "height")]
    box = [_length(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    if len(box) != 4 or min(box[2:]) <= 0:
        root.set("viewBox", f"0 0 {size[0]} {size[1]}")
    elif min(size) <= 0:
        size = box[2:]
    if min(size) <= 0:
        return False
    width, height = (max(1, round(_FIRST_LOOK * length / max(size))) for length in size)
    root.attrib.update({"width": str(width), "height": str(height), "x": "0", "y": "0"})
    return True


def _in_a_window(root: Any) -> Image.Image:
    """A drawing with no page, in the smallest window that holds it, or the first if it fills them all."""
    root.attrib.update({"width": str(_FIRST_LOOK), "height": str(_FIRST_LOOK), "x": "0", "y": "0"})
    for side in (*_WINDOWS, _WINDOWS[0]):
        root.set("viewBox", f"0 0 {side} {side}")
        image = _render(root)
        if (drawn := image.getbbox()) and max(drawn) < _FIRST_LOOK:
            break
    return image


def _length(text: str) -> float:
    """In pixels; 0 if it depends on a window."""
    found = re.fullmatch(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?)\s*([a-z]*)\s*", text)
    return float(found[1]) * (PIXELS_IN | {"": 1, "em": 16}).get(found[2], 0) if found else 0


def _render(root: Any) -> Image.Image:
    """With our fonts and no others, so that every machine gives the same bytes."""
    options = {
        "svg_string": etree.tostring(root, encoding="unicode"),
        "log_information": True,
        "dpi": 96,
        "languages": ["fr", "en"],
        "skip_system_fonts": True,
        "font_files": [str(font_file(font)) for font in _FONTS],
        **{f"{family}_family": "Source Sans Pro" for family in _FAMILIES},
    }
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _RESVG],
            input=json.dumps(options).encode(),
            capture_output=True,
            timeout=MAX_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise ValueError(
            gettext("it takes more than {most} seconds. Export it as PNG", most=MAX_SECONDS)
        ) from error
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ValueError(gettext("resvg gave up ({detail}). Export it as PNG", detail=cause[:200]))
    log, signature, png = done.stdout.partition(b"\x89PNG")
    if skipped := _SKIPPED.search(log.decode(errors="replace")):
        raise undrawn(f"{skipped[1]}: {skipped[2]}")
    return Image.open(io.BytesIO(signature + png)).convert("RGBA")
