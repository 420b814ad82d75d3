"""Two or three drawings joined by `+`, drawn as one picture: `🍎+🍌+🍇` says fruit, and not apple."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from concombre.art.picture import Picture

MEMBER_HALO = 0.03
"""The white edge that parts a drawing from the one behind it, as a share of its width."""
# The x, y (downwards) and radius of each drawing, in a circle of radius 100. Few drawings fill their
# own circle, so the circles overlap. They keep away from the corners, where a card has its fruit.
_PLACES = {
    2: ((-43, -6, 58), (43, 6, 58)),
    3: ((0, -47, 55), (-43, 25, 55), (43, 25, 55)),
}
LARGEST_GROUP = max(_PLACES)
_BOLDER = 1.25  # A drawing at half its size would have too thin an outline beside a single one.
# A +, but not that of U+1F34E, nor that of a spreadsheet's 2.6E+10.
_JOINER = re.compile(r"(?<!\b[Uu])(?<!\d[Ee])\+|(?<=[0-9A-Fa-f]{3}[Ee])\+")


def group_members(art: str) -> list[str]:
    """The drawings that an `art` cell joins, or none if it names a single picture.

    >>> group_members("🍎 + banana"), group_members("U+E344+U+1F34E+1F34C")
    (['🍎', 'banana'], ['U+E344', 'U+1F34E', '1F34C'])
    >>> [group_members(art) for art in ("U+E344", "2.6E+10", ":+1:", "art/a+b.svg")]
    [[], [], [], []]
    """
    members = [member.strip(" :") for member in _JOINER.split(art)]
    is_file = re.search(r"\.[a-zA-Z]{2,4}$", members[-1])
    return members if len(members) > 1 and all(members) and not is_file else []


def group_svg(pictures: Sequence[Picture]) -> bytes:
    """One SVG of vector pictures that are already fitted. The first one is in front."""
    placed = [
        _placed(picture, *place) for picture, place in zip(pictures, _PLACES[len(pictures)], strict=True)
    ]
    drawings = "".join(reversed(placed))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-110 -110 220 220">{drawings}</svg>'.encode()


def _placed(picture: Picture, x: float, y: float, radius: float) -> str:
    from lxml import etree

    root = etree.fromstring(unquote(picture.uri.partition(",")[2]))
    left, top, side, _ = map(float, root.attrib.pop("viewBox").split())
    scale = 2 * radius / side
    shift = f"{x - radius - left * scale:.2f} {y - radius - top * scale:.2f}"
    root.tag = root.tag.replace("}svg", "}g")
    root.set("transform", f"translate({shift}) scale({scale:.4f})")
    for part in root.iter():
        if part.get("stroke-width") == "2" and part.get("stroke") != "#fff":
            part.set("stroke-width", f"{2 * _BOLDER}")
    return str(etree.tostring(root, encoding="unicode"))
