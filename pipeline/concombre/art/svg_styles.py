"""An SVG's styles, turned into plain attributes. resvg knows little CSS, and skips the rest in silence."""

import re
from copy import deepcopy
from typing import Any
from urllib.parse import unquote

from lxml import etree

from concombre.art import css_values
from concombre.art.css_values import InvalidValueError, UndrawnValueError
from concombre.art.style_sheets import Declaration, declared_styles
from concombre.art.svg_document import HREFS, SVG, copied_by, elements_by_id, shown_elements, tag_of, undrawn

_PAINT = re.compile(r"fill|stroke|((stop|flood|lighting)-)?color")
_STYLED = re.compile(
    rf"{_PAINT.pattern}|"
    r"(fill|stroke|stop|flood|marker|font|color-interpolation)-[a-z-]+|\w+-rendering|\w+-baseline|baseline-shift"
    r"|clip-(path|rule)|mask(-type)?|filter|opacity|display|visibility|overflow|paint-order|transform-origin"
    r"|text-(anchor|decoration)|(letter|word)-spacing|writing-mode|direction|unicode-bidi|vector-effect"
)
_GEOMETRY = re.compile(r"c?[xy]|r[xy]?|width|height|d")
_SHAPES = ("circle", "ellipse", "rect", "image", "use", "path")
_ONLY_IN_A_STYLE = ("font", "font-kerning", "mix-blend-mode", "isolation")
_MOVES = ("translate", "rotate", "scale", "transform")  # In the order in which they apply.
_ALIASES = {
    "background": ("background-color",),
    "mask-image": ("mask",),
    "marker": ("marker-start", "marker-mid", "marker-end"),
}
_INITIAL = {"fill": "black", "color": "black", "stroke": "none", "stroke-width": "1", "visibility": "visible"}
_KEYWORDS = ("inherit", "initial", "unset", "revert", "revert-layer")
# What changes a browser's drawing and not resvg's. An animation counts only if its end lasts.
_BROWSER_ONLY = ("text-transform", "text-shadow", "offset-path", "perspective", "background-image", "all")
_ANIMATION = ("animation", "animation-fill-mode")
_UNDRAWN = re.compile(
    rf"({'|'.join(_BROWSER_ONLY)}): (?!none).*|({'|'.join(_ANIMATION)}): .*\b(forwards|both)\b.*"
    r"|(clip-path|mask): (?!url)[\w-]+\(.*|mix-blend-mode: plus.*",
    re.DOTALL,
)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)", re.IGNORECASE)
_DEPENDS_ON_ITS_PLACE = re.compile(r"var\(|color-mix\(|non-scaling-stroke", re.IGNORECASE)


def apply_styles(root: Any) -> set[Any]:
    """Returns the elements that show. A ValueError names what one of them has that would be drawn wrong."""
    etree.strip_attributes(root, "transform-box")  # A browser reads it only in CSS.
    styles = {element: _take_attributes(element) + css for element, css in declared_styles(root).items()}
    if any(_DEPENDS_ON_ITS_PLACE.search(one.value) for said in styles.values() for one in said):
        _give_each_use_its_copy(root, styles)
    faults: dict[Any, list[str]] = {}
    # Variables and `color` are all that we pass on to the children: resvg does the rest.
    variables: dict[Any, dict[str, str]] = {None: {}}
    colours: dict[Any, str] = {None: "black"}
    for element in root.iter(etree.Element):
        said, parent = [one for one in styles[element] if _bears_on(element, one.name)], element.getparent()
        variables[element] = _variables(said, variables[parent])
        values, faults[element] = _plain_values(said, variables[element], colours[parent])
        colours[element] = values.get("color") or colours[parent]
        _set_attributes(element, values)
    etree.strip_elements(root, "{*}style", with_tail=False)
    _drop_missing_filters(root)
    shown = shown_elements(root)
    if named := [fault for element in faults if element in shown for fault in faults[element]]:
        raise undrawn(named[0])
    return shown


def _take_attributes(element: Any) -> list[Declaration]:
    """Remove those that CSS can override, and give them as its weakest declarations."""
    if tag_of(element).startswith(("animate", "set")):  # There, `fill` is no paint.
        return []
    names = filter(_STYLED.fullmatch, element.keys())
    return [Declaration(name, element.attrib.pop(name).strip()) for name in names]


def _give_each_use_its_copy(root: Any, styles: dict[Any, list[Declaration]]) -> None:
    """What a `<use>` copies inherits from there, so one original cannot serve them all."""
    by_id = elements_by_id(root)
    copies, waiting = {}, [(use, use) for use in root.iter("{*}use")]
    for element, original in waiting:  # It grows, as a copy may hold a `<use>` too.
        if (target := copied_by(original, by_id)) is not None:
            copy = copies[element] = deepcopy(target)
            for part, source in zip(copy.iter(etree.Element), target.iter(etree.Element), strict=True):
                styles[part] = styles[source]
                part.attrib.pop("id", None)
                waiting.append((part, source))
    for number, (use, copy) in enumerate(copies.items()):
        copy.set("id", f"concombre-copy-{number}")
        use.attrib.update(dict.fromkeys(HREFS, f"#{copy.get('id')}"))
        holder = etree.SubElement(use, f"{{{SVG}}}defs")
        holder.append(copy)
        styles[holder] = []


def _bears_on(element: Any, name: str) -> bool:
    if name in ("background", "background-color", "background-image"):
        return element.getparent() is None
    if _GEOMETRY.fullmatch(name):
        return tag_of(element) in _SHAPES
    others = (*_ALIASES, *_ONLY_IN_A_STYLE, *_MOVES, *_BROWSER_ONLY, *_ANIMATION, "transform-box")
    return name.startswith("--") or name in others or bool(_STYLED.fullmatch(name))


def _variables(said: list[Declaration], inherited: dict[str, str]) -> dict[str, str]:
    """A variable takes its value where it is declared. One that holds itself or a missing one has none."""
    own = {one.name: one.value for one in said if one.name.startswith("--")}
    if not own:
        return inherited
    waiting = {name: value for name, value in own.items() if value.lower() not in _KEYWORDS}
    variables = {
        name: value
        for name, value in inherited.items()
        if name not in waiting and own.get(name, "").lower() != "initial"
    }
    while ready := [name for name in waiting if waiting.keys().isdisjoint(_VARIABLE.findall(waiting[name]))]:
        for name in ready:
            try:
                variables[name] = css_values.with_variables(waiting.pop(name), variables)
            except InvalidValueError:
                continue
            except UndrawnValueError as error:
                raise undrawn(f"{name}: {own[name]}") from error
    return variables


def _plain_values(
    said: list[Declaration], variables: dict[str, str], inherited_colour: str
) -> tuple[dict[str, str], list[str]]:
    """Each property's strongest value, and the names of those that would be drawn wrong."""
    values: dict[str, str] = {}
    faults: dict[str, str] = {}
    for one in sorted(said, key=lambda one: one.name != "color"):  # The others may refer to the colour.
        name, *_ = names = _ALIASES.get(one.name, (one.name,))
        colour = (name != "color" and values.get("color")) or inherited_colour
        try:
            value, faults[name] = _plain(name, one.value, variables, colour), one.doubt
        except InvalidValueError:
            if "var(" not in one.value.lower():
                continue
            value, faults[name] = "", one.doubt  # Unlike another mistake, this cancels the weaker values too.
        except UndrawnValueError:
            value, faults[name] = "", f"{one.name}: {one.value}"
        # A value that we cannot tell must not hide the element, or its fault would go unseen.
        values |= dict.fromkeys(names, _INITIAL.get(name, "") if faults[name] else value)
    return values, list(filter(None, faults.values()))


def _plain(name: str, written: str, variables: dict[str, str], colour: str) -> str:
    """The value as resvg reads it, or nothing if the property is left to its default."""
    if name.startswith("--"):
        return ""
    value = css_values.with_variables(written, variables) if "var(" in written.lower() else written
    lower = value.lower()
    if _UNDRAWN.fullmatch(f"{name}: {lower}"):
        raise UndrawnValueError
    keeps_its_parents_colour = name == "color" and lower in ("currentcolor", "inherit", "none")
    if keeps_its_parents_colour or name in _BROWSER_ONLY + _ANIMATION:
        return ""
    if lower == "inherit" and _STYLED.fullmatch(name):
        return lower
    if lower in _KEYWORDS:
        return _INITIAL.get(name, "") if lower == "initial" else ""
    if name == "background-color":
        return css_values.background_colour(value, colour)
    if _PAINT.fullmatch(name):
        return css_values.plain_paint(value, colour)
    if name in _MOVES:
        is_function = name == "transform" or lower == "none"
        return css_values.plain_transform(value if is_function else f"{name}({value})")
    if name == "d" and (path := re.fullmatch(r"""path\(\s*["'](.*)["']\s*\)""", value, re.DOTALL)):
        return path[1]
    return value if name in ("font-family", "font") else css_values.plain_value(value, colour)


def _set_attributes(element: Any, values: dict[str, str]) -> None:
    attributes = {name: value for name, value in values.items() if name not in _MOVES + _ONLY_IN_A_STYLE}
    moves = {"transform": element.get("transform", "")} | values
    attributes["transform"] = " ".join(moves.get(name, "") for name in _MOVES).strip()
    attributes["style"] = ";".join(f"{name}:{values[name]}" for name in _ONLY_IN_A_STYLE if values.get(name))
    for name in HREFS:
        if (address := element.get(name, "")).startswith("#"):
            attributes[name] = unquote(address)
    for name, value in attributes.items():
        if value:
            element.set(name, value)
        elif name in element.attrib:
            del element.attrib[name]


def _drop_missing_filters(root: Any) -> None:
    """A browser draws such an element unfiltered, and resvg not at all."""
    present = {f"url(#{element.get('id')})" for element in root.iter("{*}filter")}
    for element in root.iterfind(".//*[@filter]"):
        if re.fullmatch(r"url\([^)]*\)", value := element.get("filter")) and value not in present:
            del element.attrib["filter"]
