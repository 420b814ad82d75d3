"""What resvg would draw wrong in an element that shows. Its styles must already be attributes."""

import re
from typing import Any

from concombre.art.lettering import BODY, missing_glyphs
from concombre.art.svg_document import tag_of, undrawn
from concombre.system.translation import gettext

_NUMBER = re.compile(r"-?\d*\.?\d+(?:e[-+]?\d+)?")


def check_element(element: Any) -> None:
    tag, words = tag_of(element), ""
    if tag in ("text", "foreignObject"):
        words = "".join("".join(element.itertext()).split())
    if tag == "foreignObject" and (words or len(element)) and not element.get("requiredExtensions"):
        raise ValueError(
            gettext(
                "part of it is a web page (foreignObject), which only a browser can draw. "
                "Convert its text to outlines, or export it as PNG"
            )
        )
    if tag == "text" and (missing := missing_glyphs(words, BODY)):
        raise ValueError(
            gettext("the cards' fonts have no '{letter}'. Convert its text to outlines", letter=missing[0])
        )
    if _is_lasting_animation(element):
        raise undrawn(f"<{tag}>")
    box = element.get("transform-box", "view-box")
    if box != "view-box" and re.search("rotate|scale|skew|matrix", element.get("transform", "")):
        raise undrawn(f"transform-box: {box}")
    if element.get("vector-effect") == "non-scaling-stroke" and _has_stroke(element) and _is_scaled(element):
        raise undrawn("vector-effect: non-scaling-stroke")


def _is_lasting_animation(element: Any) -> bool:
    starts_by_itself = re.fullmatch(r"[\d.ms]*", element.get("begin", ""))
    return bool(starts_by_itself) and (tag_of(element) == "set" or element.get("fill") == "freeze")


def _has_stroke(element: Any) -> bool:
    said = (holder.get("stroke", "inherit") for holder in (element, *element.iterancestors()))
    stroke = next((paint for paint in said if paint != "inherit"), "none")
    return stroke != "none" and tag_of(element) not in ("g", "svg")


def _is_scaled(element: Any) -> bool:
    """Whether a transform or an inner `viewBox` makes its strokes plainly thicker or thinner."""
    area = 1.0
    for holder in (element, *element.iterancestors()):
        if holder.getparent() is not None and (box := _numbers(holder.get("viewBox", ""))):
            size = _numbers(f"{holder.get('width')} {holder.get('height')}")
            if size != box[2:]:
                return True
        for name, arguments in re.findall(r"(matrix|scale)\s*\(([^)]*)", holder.get("transform", "")):
            n = _numbers(arguments) or [1]
            area *= abs(n[0] * n[3] - n[1] * n[2] if len(n) == 6 and name == "matrix" else n[0] * n[-1])
    return not 0.64 < area < 1.56


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
