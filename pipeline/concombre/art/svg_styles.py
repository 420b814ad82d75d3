"""An SVG's styles, turned into plain attributes. resvg knows little CSS, and skips the rest in silence."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

from lxml import etree

from concombre.art import css_values
from concombre.art.css_values import InvalidValueError, UndrawnValueError
from concombre.art.style_sheets import Declarations, declared_styles, undrawn
from concombre.art.svg_document import SVG, copied_by, elements_by_id, shown_elements, tag_of

_PAINT = re.compile(r"fill|stroke|((stop|flood|lighting|background)-)?color")
_ATTRIBUTE = re.compile(
    r"(fill|stroke|stop|flood|marker|font|color-interpolation)-[a-z-]+|\w+-rendering|\w+-baseline|baseline-shift"
    r"|clip-(path|rule)|mask(-type)?|filter|opacity|display|visibility|overflow|paint-order|transform-origin"
    r"|text-(anchor|decoration)|(letter|word)-spacing|writing-mode|direction|unicode-bidi"
)
_STYLED = re.compile(f"{_PAINT.pattern}|{_ATTRIBUTE.pattern}|vector-effect")
_GEOMETRY = re.compile(r"c?[xy]|r[xy]?|width|height")
_SHAPES = ("circle", "ellipse", "rect", "image", "use")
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
_UNDRAWN = re.compile(
    r"(text-transform|text-shadow|offset-path|perspective|background-image): (?!none).*"
    r"|(clip-path|mask|mask-image): (?!url)[\w-]+\(.*|animation(-fill-mode)?: .*\b(forwards|both)\b.*"
    r"|mix-blend-mode: plus.*",
    re.DOTALL,
)


def apply_styles(root: Any) -> set[Any]:
    """Returns the elements that show. A ValueError names what one of them has that would be drawn wrong."""
    styles = declared_styles(root)
    if any("var(" in value for element in styles for _, value in _said_of(element, styles)):
        _give_each_use_its_copy(root, styles)
    faults: dict[Any, str] = {}
    computed: dict[Any, dict[str, str]] = {None: {"color": "black"}}
    for element in root.iter(etree.Element):
        said = _said_of(element, styles)
        # Variables and `color` are all that we inherit here: resvg does the rest.
        own = {name: value for name, value in said if name.startswith("--")}
        inherited = computed[element.getparent()]
        variables = inherited | _substituted(own, inherited | own) if own else inherited
        for fault in _set_attributes(element, said, len(styles[element]), variables):
            faults.setdefault(element, fault)
        colour = element.get("color", "currentColor")
        computed[element] = variables if colour in ("currentColor", "none") else variables | {"color": colour}
    etree.strip_elements(root, "{*}style", with_tail=False)
    _drop_missing_filters(root)
    shown = shown_elements(root)
    for element in filter(shown.__contains__, faults):
        raise undrawn(faults[element])
    return shown


def _drop_missing_filters(root: Any) -> None:
    """A browser draws such an element unfiltered, and resvg not at all."""
    present = {f"url(#{element.get('id')})" for element in root.iter("{*}filter")}
    for element in root.iterfind(".//*[@filter]"):
        if re.fullmatch(r"url\([^)]*\)", value := element.get("filter")) and value not in present:
            del element.attrib["filter"]


def _said_of(element: Any, styles: dict[Any, Declarations]) -> Declarations:
    """Its attributes that CSS can override, then its CSS."""
    is_animation = tag_of(element).startswith(("animate", "set"))  # There, `fill` is no paint.
    attributes = [(name, value.strip()) for name, value in element.items() if _STYLED.fullmatch(name)]
    return [] if is_animation else [*attributes, *styles[element]]


def _substituted(own: dict[str, str], variables: dict[str, str]) -> dict[str, str]:
    """A variable takes its value where it is declared, whatever the children then declare."""
    values = {}
    for name, value in own.items():
        with suppress(InvalidValueError, UndrawnValueError):  # Left as it is, it fails where it is used.
            value = css_values.with_variables(css_values.tokens_of(value), variables)
        values[name] = value
    return values


def _give_each_use_its_copy(root: Any, styles: dict[Any, Declarations]) -> None:
    """What a `<use>` copies takes its variables from there, so one original cannot serve them all."""
    by_id = elements_by_id(root)
    waiting = [(use, target) for use in root.iter("{*}use") if (target := copied_by(use, by_id)) is not None]
    originals = {target: deepcopy(target) for _, target in waiting}
    sources = {target: list(target.iter(etree.Element)) for target in originals}
    targets = dict(waiting)
    for number, (use, target) in enumerate(waiting):  # It grows, as a copy may hold a `<use>` too.
        copy = deepcopy(originals[target])
        for source, part in zip(sources[target], copy.iter(etree.Element), strict=True):
            styles[part] = styles[source]
            part.attrib.pop("id", None)
            waiting += [(part, targets[source])] if source in targets else []
        copy.set("id", f"concombre-copy-{number}")
        use.attrib.pop("{http://www.w3.org/1999/xlink}href", None)
        use.set("href", f"#{copy.get('id')}")
        holder = etree.SubElement(use, f"{{{SVG}}}defs")
        holder.append(copy)
        styles[holder] = []


def _set_attributes(
    element: Any, said: Declarations, from_css: int, variables: dict[str, str]
) -> Iterator[str]:
    """The last `from_css` of `said` are not its attributes. Yields each that would be drawn wrong."""
    for name, _ in said[: len(said) - from_css]:
        del element.attrib[name]
    values: dict[str, str] = {}
    faults: dict[str, str] = {}
    for name, written in sorted(said, key=lambda declaration: declaration[0] not in ("color", "font")):
        names = _ALIASES.get(name, (name,))
        colour = variables["color"] if name == "color" else values.get("color", variables["color"])
        faults.pop(name, None)
        try:
            value = _plain(element, names[0], written, variables, colour)
        except InvalidValueError:
            if "var(" not in written:
                continue
            value = ""  # Unlike another mistake, a missing variable cancels the weaker values too.
        except UndrawnValueError:
            faults[name] = f"{name}: {written}"
            continue
        values |= dict.fromkeys(names, value)
    yield from faults.values()
    if any(name in values for name in _MOVES):
        values.setdefault("transform", element.get("transform", ""))
        values["transform"] = " ".join(values.pop(name, "") for name in _MOVES).strip()
    box, effect = values.pop("transform-box", ""), values.pop("vector-effect", "")
    style = ";".join(f"{name}:{values.pop(name)}" for name in _ONLY_IN_A_STYLE if values.get(name))
    for name, value in {**values, "style": style}.items():
        if value:
            element.set(name, value)
        else:
            element.attrib.pop(name, None)
    if (
        box.endswith("-box")
        and box != "view-box"
        and re.search("rot|sca|ske|mat", element.get("transform", ""))
    ):
        yield f"transform-box: {box}"
    if effect == "non-scaling-stroke" and _is_scaled(element):
        yield f"vector-effect: {effect}"


def _plain(element: Any, name: str, written: str, variables: dict[str, str], colour: str) -> str:
    """The value as resvg reads it, or nothing if the property is left to its default."""
    if name.startswith("--") or (name == "background-color" and element.getparent() is not None):
        raise InvalidValueError
    has_variables = "var(" in written.lower()
    value = css_values.with_variables(css_values.tokens_of(written), variables) if has_variables else written
    if _UNDRAWN.fullmatch(f"{name}: {value}"):
        raise UndrawnValueError
    if value.lower() in _KEYWORDS:
        if name not in element.attrib and not _STYLED.fullmatch(name):
            raise InvalidValueError
        inherits = value.lower() == "inherit" and name != "color"
        return "inherit" if inherits else _INITIAL.get(name, "") if value.lower() == "initial" else ""
    if _PAINT.fullmatch(name):
        return css_values.plain_paint(value, colour)
    if name in _MOVES:
        is_function = name == "transform" or value == "none"
        return css_values.plain_transform(value if is_function else f"{name}({value})")
    if name == "d" and (path := re.fullmatch(r"""path\(\s*["'](.*)["']\s*\)""", value, re.DOTALL)):
        return path[1]
    if name in ("font-family", "font", "transform-box", "vector-effect"):
        return value
    is_geometry = _GEOMETRY.fullmatch(name) and tag_of(element) in _SHAPES
    if is_geometry or _ATTRIBUTE.fullmatch(name) or name in _ONLY_IN_A_STYLE:
        return css_values.plain_value(value, colour)
    raise InvalidValueError  # It means nothing to a drawing.


def _is_scaled(element: Any) -> bool:
    """Whether a transform makes its strokes plainly thicker or thinner."""
    area = 1.0
    for holder in (element, *element.iterancestors()):
        for name, numbers in re.findall(r"(matrix|scale)\s*\(([^)]*)", holder.get("transform", "")):
            n = [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e[-+]?\d+)?", numbers)] or [1]
            area *= abs(n[0] * n[3] - n[1] * n[2] if len(n) == 6 and name == "matrix" else n[0] * n[-1])
    return not 0.64 < area < 1.56
