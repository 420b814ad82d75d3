"""Shapes as SVG, for the report and the page. A shape that several faces have is written once."""

from html import escape

from concombre.art.picture import Picture
from concombre.press.card_format import CardFormat
from concombre.press.shapes import Box, Disc, Group, Image, Outline, Point, Polygons, Shape, Text

Node = tuple[str, dict[str, str | int], str | list[int]]
"""A tag, its attributes, and its text or the numbers of its children. An `href` is a picture's number."""

TEXT_STYLE = (
    "font-family:'Fredoka One';font-weight:400;font-style:normal;font-kerning:none;letter-spacing:0;"
    "font-variant-ligatures:none;text-rendering:geometricPrecision;text-anchor:middle"
)
"""For the `<svg>` around a face: letters are then spaced as in the PDF."""


def view_box(card: CardFormat) -> str:
    """The card as it is cut."""
    width, height = card.cut
    return " ".join(map(_number, (-width / 2, -height / 2, width, height)))


class Nodes:
    """A table of SVG elements."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.pictures: dict[Picture, int] = {}
        self._numbers: dict[Shape, int] = {}

    def add(self, shape: Shape) -> int:
        if (number := self._numbers.get(shape)) is None:
            node = self._node(shape)
            number = self._numbers[shape] = len(self.nodes)
            self.nodes.append(node)
        return number

    def picture(self, picture: Picture) -> int:
        return self.pictures.setdefault(picture, len(self.pictures))

    def definitions(self) -> str:
        """Markup in which each group is `#n` and its number, and each picture, 1 wide, is `#p` and its."""
        pictures = (
            f'<image id="p{number}" width="1" height="1" href="{escape(picture.uri)}"/>'
            for picture, number in self.pictures.items()
        )
        groups = (
            f'<g id="n{number}"{_markup(attributes)}>{"".join(map(self._shown, children))}</g>'
            for number, (tag, attributes, children) in enumerate(self.nodes)
            if tag == "g" and isinstance(children, list)
        )
        return "\n".join([*pictures, *groups])

    def _shown(self, number: int) -> str:
        tag, given, content = self.nodes[number]
        if tag == "g":
            return f'<use href="#n{number}"/>'
        if tag == "image":
            place = f"translate({given['x']} {given['y']}) scale({given['width']})"
            return f'<use href="#p{given["href"]}" transform="{place}"/>'
        return f"<{tag}{_markup(given)}>{escape(str(content))}</{tag}>"

    def _node(self, shape: Shape) -> Node:
        match shape:
            case Box(x, y, width, height, _, radius):
                place = _numbers(x=x - width / 2, y=-y - height / 2, width=width, height=height, rx=radius)
                return "rect", place | _paint(shape), ""
            case Disc(x, y, diameter):
                return "circle", _numbers(cx=x, cy=-y, r=diameter / 2) | _paint(shape), ""
            case Polygons(outlines, fill):
                return "path", {"d": "".join(f"M{_points(line)}Z" for line in outlines), "fill": fill}, ""
            case Outline(contours, fill):
                steps = (
                    ("M" if at == 0 else "L" if len(step) == 1 else "C") + _points(step)
                    for contour in contours
                    for at, step in enumerate(contour)
                )
                return "path", {"d": "".join(steps), "fill": fill}, ""
            case Text(x, y, text, size, fill):
                return "text", _numbers(x=x, y=-y) | {"font-size": _number(size), "fill": fill}, text
            case Image(x, y, side, picture):
                place = _numbers(x=x - side / 2, y=-y - side / 2, width=side, height=side)
                return "image", place | {"href": self.picture(picture)}, ""
            case Group(shapes, x, y, turn, scale):
                moves = [f"translate({_number(x)} {_number(-y)})"] if x or y else []
                moves += [f"rotate({_number(-turn)})"] if turn else []
                moves += [f"scale({scale:.4f})"] if scale != 1 else []
                return "g", {"transform": " ".join(moves)} if moves else {}, list(map(self.add, shapes))


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{_number(x)},{_number(-y)}" for x, y in points)


def _numbers(**values: float) -> dict[str, str | int]:
    return {name: _number(value) for name, value in values.items()}


def _paint(shape: Box | Disc) -> dict[str, str | int]:
    paint: dict[str, str | int] = {"fill": shape.fill or "none"}
    return paint | {"stroke": shape.stroke, "stroke-width": _number(shape.pen)} if shape.stroke else paint


def _markup(attributes: dict[str, str | int]) -> str:
    return "".join(f' {name}="{escape(str(value))}"' for name, value in attributes.items())
