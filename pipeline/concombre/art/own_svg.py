"""A designer's SVG, drawn by resvg as a browser would draw it. Nothing outside its bytes is loaded."""

import base64
import io
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree
from PIL import Image

from concombre.art.lettering import BODY, DISPLAY, font_file, missing_glyphs
from concombre.art.photos import MAX_PIXELS, as_shown, open_photo

MAX_ELEMENTS = 50_000
"""Each copy that a `<use>` makes is counted."""
MAX_SECONDS = 10
_FIRST_LOOK = 1200
_SVG = "http://www.w3.org/2000/svg"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_FONTS = (DISPLAY, BODY, "SourceSansPro-Bold", "SourceSansPro-It", "SourceSansPro-BoldIt")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# In a process of its own, a drawing that never ends can be stopped.
_RESVG = (
    "import json, sys, resvg_py\n"
    "try: sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))\n"
    "except ValueError as error: sys.exit(str(error))"
)


def with_linked_images(svg: bytes, read: Callable[[str], bytes]) -> bytes:
    """The SVG holding the images that it links to, which `read` fetches by their address."""
    root = _parse(svg)
    links = [link for link in _links(root) if _tag(link[0]) != "use" and not link[2].startswith("data:")]
    for element, name, address in links:
        element.set(name, _data_uri("application/octet-stream", read(unquote(address))))
    return bytes(etree.tostring(root)) if links else svg


def draw_svg(svg: bytes, enough: int) -> Image.Image:
    """Its page, or the part that shows something, which is then at least `enough` pixels long."""
    root = _checked(svg, [])
    width, height = _fill_the_first_look(root)
    image = _render(root)
    left, top, right, bottom = image.getbbox() or (0, 0, width, height)
    if image.getchannel("A").getextrema()[0] == 255:  # A white page behind the drawing.
        left, top, right, bottom = image.convert("L").point(lambda v: v < 245).getbbox() or (0, 0, width, 1)
    if (reach := max(right - left, bottom - top)) >= enough:
        return image
    closer = etree.Element(f"{{{_SVG}}}svg", nsmap={None: _SVG})
    x, y = (left + right - reach) / 2 - 1, (top + bottom - reach) / 2 - 1
    closer.set("viewBox", f"{x} {y} {reach + 2} {reach + 2}")
    closer.append(root)
    _fill_the_first_look(closer)
    return _render(closer)


def _parse(svg: bytes) -> Any:
    # A large embedded photo needs `huge_tree`; an entity from outside the file stays an error.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, huge_tree=b"<!ENTITY" not in svg
    )
    try:
        root = etree.fromstring(svg.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"it is not a well-formed SVG, PNG or JPEG file ({error.msg})") from error
    if _tag(root) != "svg":
        raise ValueError("it is not an SVG file")
    if etree.QName(root).namespace is None:  # As copied from a web page.
        root.set("xmlns", _SVG)
        return etree.fromstring(etree.tostring(root), parser)
    return root


def _tag(element: Any) -> str:
    return str(etree.QName(element).localname)


def _links(root: Any) -> Iterator[tuple[Any, str, str]]:
    """Each element that draws something from outside the document, with the attribute and its address."""
    for element in root.iter("{*}image", "{*}feImage", "{*}use"):
        for name, address in element.items():
            if name.rpartition("}")[2] == "href" and address.strip()[:1] not in ("", "#"):
                yield element, name, address.strip()


def _checked(svg: bytes, seen: list[int]) -> Any:
    """`seen` gathers the pixels of each image, which share one limit."""
    root = _parse(svg)
    if _drawn_elements(root) > MAX_ELEMENTS:
        raise ValueError(f"it has more than {MAX_ELEMENTS:,} elements. Simplify it, or export it as PNG")
    for element, name, address in list(_links(root)):
        if not address.startswith("data:") or _tag(element) == "use":
            raise ValueError(f"it refers to '{address[:80]}', outside the file. Embed that, or remove it")
        element.set(name, _checked_image(address, {"width", "height"} <= set(element.keys()), seen))
    words = "".join("".join("".join(text.itertext()).split()) for text in root.iter("{*}text"))
    if missing := missing_glyphs(words, BODY):
        raise ValueError(f"the cards' fonts have no '{missing[0]}'. Convert its text to outlines")
    return root


def _drawn_elements(root: Any) -> int:
    by_id = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}
    count, waiting = 0, [root]
    seen_in_loop: set[Any] = set()
    while waiting and count <= MAX_ELEMENTS:
        for element in waiting.pop().iter(etree.Element):
            count += 1
            if element.tag.endswith("}use") and element not in seen_in_loop:
                targets = [by_id[value] for value in element.values() if value in by_id]
                if any(target is element or target in element.iterancestors() for target in targets):
                    seen_in_loop.add(element)  # A copy of itself draws nothing.
                else:
                    waiting += targets
    return count


def _checked_image(address: str, has_size: bool, seen: list[int]) -> str:
    """resvg reads no colour profile, and skips a damaged image in silence."""
    head, _, data = address.partition(",")
    content = base64.b64decode(unquote(data) + "==") if head.endswith("base64") else unquote_to_bytes(data)
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return _data_uri("image/svg+xml", etree.tostring(_checked(content, seen)))
    opened, png = open_photo(content, MAX_PIXELS - sum(seen)), io.BytesIO()
    seen.append(opened.width * opened.height)
    as_shown(opened, may_shrink=has_size).save(png, "PNG", compress_level=1)
    return _data_uri("image/png", png.getvalue())


def _data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode('ascii')}"


def _fill_the_first_look(root: Any) -> tuple[int, int]:
    """Give the page a size in pixels that suits us, whatever its own, and return that size."""
    size = [_length(root.get(name, "")) for name in ("width", "height")]
    box = [_length(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    if len(box) != 4 or min(box[2:]) <= 0:
        root.set("viewBox", f"0 0 {size[0]} {size[1]}")
    elif min(size) <= 0:
        size = box[2:]
    if min(size) <= 0:
        raise ValueError("it has no size. Give its <svg> a viewBox")
    width, height = (max(1, round(_FIRST_LOOK * length / max(size))) for length in size)
    root.attrib.update({"width": str(width), "height": str(height), "x": "0", "y": "0"})
    return width, height


def _length(text: str) -> float:
    """In pixels; 0 if it depends on a window."""
    found = re.fullmatch(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?)\s*([a-z]*)\s*", text)
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0


def _render(root: Any) -> Image.Image:
    """With our fonts and no others, so that every machine gives the same bytes."""
    options = {
        "svg_string": etree.tostring(root, encoding="unicode"),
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
        raise ValueError(f"it takes more than {MAX_SECONDS} seconds. Export it as PNG") from error
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ValueError(f"resvg gave up ({cause[:200]}). Export it as PNG")
    return Image.open(io.BytesIO(done.stdout)).convert("RGBA")
