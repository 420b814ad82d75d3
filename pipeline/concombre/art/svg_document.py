"""A designer's SVG as a tree: reading it, and finding what it shows and what it links to."""

import base64
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from lxml import etree

from concombre.system.translation import gettext

SVG = "http://www.w3.org/2000/svg"
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
MAX_ELEMENTS = 50_000
"""Each copy that a `<use>` makes is counted."""
_SHOWN_ONLY_IF_CALLED = {"defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter", "metadata"}
_REFERENCE = re.compile(r"^#(.+)|url\(#([^)]+)\)")


def parse_svg(svg: bytes) -> Any:
    # A large embedded photo needs `huge_tree`; an entity from outside the file stays an error.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, huge_tree=b"<!ENTITY" not in svg
    )
    try:
        root = etree.fromstring(svg.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(gettext("it is not a well-formed SVG file ({detail})", detail=error.msg)) from error
    if tag_of(root) != "svg":
        raise ValueError(gettext("it is not an SVG file"))
    if etree.QName(root).namespace is None:  # As copied from a web page.
        root.set("xmlns", SVG)
        root = etree.fromstring(etree.tostring(root), parser)
    if _count_with_copies(root) > MAX_ELEMENTS:
        raise ValueError(
            gettext("it has more than {most:,} elements. Simplify it, or export it as PNG", most=MAX_ELEMENTS)
        )
    return root


def undrawn(what: str) -> ValueError:
    return ValueError(
        gettext("it uses '{what}', which only a browser can draw. Export it as PNG", what=what[:80])
    )


def tag_of(element: Any) -> str:
    return str(etree.QName(element).localname)


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode('ascii')}"


def links(root: Any) -> Iterator[tuple[Any, str, str]]:
    """Each element that draws something from outside the document, with the attribute and its address."""
    for element in root.iter("{*}image", "{*}feImage", "{*}use"):
        for name, address in element.items():
            if name.rpartition("}")[2] == "href" and address.strip()[:1] not in ("", "#"):
                yield element, name, address.strip()


def elements_by_id(root: Any) -> dict[str, Any]:
    return {element.get("id"): element for element in reversed(root.findall(".//*[@id]"))}


def copied_by(element: Any, by_id: dict[str, Any]) -> Any:
    """The element that a `<use>` copies. None for any other, or for a copy of itself, which draws nothing."""
    if tag_of(element) != "use":
        return None
    address = next(filter(None, map(element.get, HREFS)), "")
    target = by_id.get(unquote(address).strip().removeprefix("#"))
    return None if target is element or target in element.iterancestors() else target


def shown_elements(root: Any) -> set[Any]:
    """Those that are neither on a hidden layer nor unused. The styles must already be attributes."""
    by_id = elements_by_id(root)
    shown: set[Any] = set()
    visited = set()
    # Each comes with the invisible elements that hold it. Those count only if it is visible itself.
    waiting: list[tuple[Any, tuple[Any, ...]]] = [(root, ())]
    while waiting:
        element, invisible = waiting.pop()
        visit = element, bool(invisible)
        if visit in visited or element.get("display") == "none" or element.get("opacity") == "0":
            continue
        visited.add(visit)
        visibility = element.get("visibility")
        if visibility in ("hidden", "collapse") or (invisible and visibility != "visible"):
            invisible += (element,)
        else:
            shown.update(invisible, [element])
            invisible = ()
        names = ("".join(found) for value in element.values() for found in _REFERENCE.findall(value))
        passed_on = invisible if tag_of(element) == "use" else ()  # A mask or a pattern inherits nothing.
        waiting += [(by_id[name], passed_on) for name in names if name in by_id]
        waiting += [(child, invisible) for child in _drawn_children(element)]
    return shown


def _drawn_children(element: Any) -> list[Any]:
    children = list(element.iterchildren(f"{{{SVG}}}*"))
    if tag_of(element) == "switch":  # Its other children stand in for an embedded web page.
        children = [child for child in children if tag_of(child) != "foreignObject"] or children
    return [child for child in children if tag_of(child) not in _SHOWN_ONLY_IF_CALLED]


def _count_with_copies(root: Any) -> int:
    by_id = elements_by_id(root)
    count, waiting = 0, [root]
    while waiting and count <= MAX_ELEMENTS:
        for element in waiting.pop().iter(etree.Element):
            count += 1
            if (target := copied_by(element, by_id)) is not None:
                waiting.append(target)
    return count
