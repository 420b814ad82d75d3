"""Today's CSS values, rewritten in the older forms that resvg reads. It paints any other colour black."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import tinycss2
from tinycss2 import color4

Tokens = Sequence[Any]
_LONGEST_VALUE = 10_000  # Variables that each hold two copies of the last would have no end.
_DEGREES_IN = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
PIXELS_IN = {"px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "rem": 16}
_SYSTEM_COLOURS = {"canvas": "white", "window": "white", "canvastext": "black", "windowtext": "black"}
_THEME_COLOUR = re.compile(r"(accent|active|button|field|graytext|highlight|link|mark|selected|visited)\w*")
_COLOUR_FUNCTION = re.compile(r"rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark")
_CAPITALISED = {  # resvg wants any other keyword in lower case.
    word.lower(): word
    for word in ("sRGB", "linearRGB", "crispEdges", "geometricPrecision", "optimizeSpeed", "optimizeQuality")
}
_ALONG_ONE_AXIS = {
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "skewx": "skewX({})",
    "skewy": "skewY({})",
    "skew": "skewX({})",
    "rotatez": "rotate({})",
}


class InvalidValueError(Exception):
    """A browser ignores this value, and uses the one that it would have replaced."""


class UndrawnValueError(Exception):
    """A browser understands this value, and we do not."""


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> Tokens:
    return tuple(tinycss2.parse_component_value_list(text, skip_comments=True))


def with_variables(text: str, variables: Mapping[str, str]) -> str:
    """
    >>> with_variables("rgb(var(--red) 0 var(--blue, 9))", {"--red": "255"})
    'rgb(255 0 9)'
    """
    result = ""
    for token in tokens_of(text):
        if token.type != "function":
            result += token.serialize()
        elif token.lower_name != "var":
            result += f"{token.name}({with_variables(tinycss2.serialize(token.arguments), variables)})"
        else:
            name, comma, fallback = map(str.strip, tinycss2.serialize(token.arguments).partition(","))
            if name not in variables and not comma:
                raise InvalidValueError
            result += (variables[name] if name in variables else with_variables(fallback, variables)) + " "
        if len(result) > _LONGEST_VALUE:
            raise UndrawnValueError
    return " ".join(result.split())


@lru_cache(maxsize=4096)
def plain_paint(text: str, current: str) -> str:
    """A colour or a gradient. `current` is what `currentColor` stands for.

    >>> [plain_paint(text, "blue") for text in ("rgb(255 0 0 / 50%)", "oklch(62.8% 0.258 29.2)")]
    ['#ff000080', '#ff0000']
    >>> plain_paint("url('#sky') Teal", "blue"), plain_paint("color-mix(in srgb, currentColor, red)", "blue")
    ('url(#sky) #008080', '#800080')
    """
    first, *rest = _words(tokens_of(text)) or [None]
    if first is None:
        raise InvalidValueError
    if _is_address(first):
        return " ".join([_address(first), *(plain_paint(word.serialize(), current) for word in rest[:1])])
    if first.type == "ident" and first.lower_value in ("none", "context-fill", "context-stroke"):
        return str(first.lower_value)
    if first.type == "ident" and first.lower_value == "currentcolor":
        return "currentColor"  # A child that inherits it uses its own `color`.
    return _hexadecimal(first, current)


def background_colour(text: str, current: str) -> str:
    """
    >>> background_colour("no-repeat center red", "black")
    '#ff0000'
    """
    words = _words(tokens_of(text))
    if any(map(_is_address, words)):
        raise UndrawnValueError
    colours = []
    for word in words:
        with suppress(InvalidValueError):
            colours.append(_hexadecimal(word, current))
    return colours[-1] if colours else ""


def plain_value(text: str, current: str) -> str:
    """Any other value, such as a length or a filter.

    >>> plain_value("drop-shadow(0 .25rem 2px hwb(0 0% 0%))", "black")
    'drop-shadow(0 4px 2px #ff0000)'
    """
    return "".join(_plain_token(token, current) for token in tokens_of(text))


def plain_transform(text: str) -> str:
    """A transform of CSS, as the attribute of SVG has it: with no units.

    >>> plain_transform("translateY(1in) rotate(.25turn) scale(50%)")
    'translate(0 96) rotate(90) scale(0.5)'
    """
    steps = []
    for step in _words(tokens_of(text)):
        if step.type == "ident" and step.lower_value == "none":
            continue
        if step.type != "function":
            raise InvalidValueError
        name = step.lower_name
        numbers = [_transform_number(word, name) for word in _words(step.arguments) if word != ","]
        if name in ("translate", "translate3d"):
            steps.append(f"translate({' '.join(numbers[:2])})")
        elif name in _ALONG_ONE_AXIS and len(numbers) == 1:
            steps.append(_ALONG_ONE_AXIS[name].format(*numbers))
        elif name in ("matrix", "rotate", "scale"):
            steps.append(f"{name}({' '.join(numbers)})")
        elif name != "translatez":  # Depth shows only in perspective.
            raise UndrawnValueError
    return " ".join(steps)


def _transform_number(token: Any, function: str) -> str:
    is_factor = function.startswith(("scale", "matrix"))
    if token.type == "number" and not is_factor and token.value:
        raise InvalidValueError  # CSS asks for a unit.
    if token.type == "number":
        return f"{token.value:.9g}"
    if token.type == "percentage" and is_factor:
        return f"{token.value / 100:.9g}"
    if token.type == "dimension" and (unit := (_DEGREES_IN | PIXELS_IN).get(token.lower_unit)):
        return f"{token.value * unit:.9g}"
    raise UndrawnValueError


def _words(tokens: Tokens) -> list[Any]:
    return [token for token in tokens if token.type != "whitespace"]


def _plain_token(token: Any, current: str) -> str:
    if _is_address(token):
        return _address(token)
    if token.type == "ident":
        return _CAPITALISED.get(token.lower_value, str(token.lower_value))
    if token.type == "dimension" and token.lower_unit not in ("px", "em", "ex", *_DEGREES_IN):
        if token.lower_unit not in PIXELS_IN:
            raise UndrawnValueError
        return f"{token.value * PIXELS_IN[token.lower_unit]:.9g}px"
    if token.type != "function":
        return str(token.serialize())
    if _COLOUR_FUNCTION.fullmatch(token.lower_name):
        return _hexadecimal(token, current)
    if token.lower_name in ("calc", "min", "max", "clamp", "env", "attr"):
        raise UndrawnValueError
    return f"{token.lower_name}({''.join(_plain_token(part, current) for part in token.arguments)})"


def _is_address(token: Any) -> bool:
    return bool(token.type == "url" or (token.type == "function" and token.lower_name == "url"))


def _address(token: Any) -> str:
    written = token.value if token.type == "url" else tinycss2.serialize(token.arguments).strip("\"' ")
    if not re.fullmatch(r"#[^\s()]*", address := unquote(written)):
        raise UndrawnValueError
    return f"url({address})"


def _hexadecimal(token: Any, current: str) -> str:
    """A colour beyond sRGB is clipped, as a browser does on an ordinary screen."""
    text = token.serialize().lower()
    if text.startswith("light-dark(") and (choices := _words(token.arguments)):
        return _hexadecimal(choices[0], current)
    colour = color4.parse_color(current if text == "currentcolor" else _SYSTEM_COLOURS.get(text, text))
    if isinstance(colour, color4.Color) and colour.space in ("srgb", "hsl", "hwb"):
        levels = (int(255 * min(1, max(0, level)) + 0.5) for level in colour.to("srgb"))
        return "#" + bytes(levels).hex()[: 6 if colour.alpha == 1 else 8]
    if token.type != "function":
        raise UndrawnValueError if _THEME_COLOUR.fullmatch(text) else InvalidValueError
    from concombre.art.colour_spaces import in_srgb

    try:
        return in_srgb(token, current)
    except (LookupError, ValueError, RuntimeError) as error:
        raise UndrawnValueError from error
