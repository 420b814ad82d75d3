"""Today's CSS values, rewritten in the older forms that resvg reads. It paints any other colour black."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import tinycss2
from coloraide import Color

Tokens = Sequence[Any]
_LONGEST_VALUE = 10_000  # Variables that each hold two copies of the last would have no end.
_DEGREES_IN = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
PIXELS_IN = {"px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "rem": 16}
_SYSTEM_COLOURS = {"canvas": "white", "window": "white", "canvastext": "black", "windowtext": "black"}
_THEME_COLOUR = re.compile(r"(accent|active|button|field|graytext|highlight|link|mark|selected|visited)\w*")
_COLOUR_FUNCTION = re.compile(r"rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark")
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


def with_variables(tokens: Tokens, variables: Mapping[str, str], depth: int = 0) -> str:
    """
    >>> with_variables(tokens_of("rgb(var(--red) 0 var(--blue, 9))"), {"--red": "var(--x)", "--x": "255"})
    'rgb(255 0 9 )'
    """
    if depth > 30:  # A variable that holds itself.
        raise InvalidValueError
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name != "var":
            text += f"{token.name}({with_variables(token.arguments, variables, depth + 1)})"
        else:
            name, comma, fallback = tinycss2.serialize(token.arguments).partition(",")
            if name.strip() not in variables and not comma:
                raise InvalidValueError
            text += with_variables(tokens_of(variables.get(name.strip(), fallback)), variables, depth + 1)
            text += " "  # Even an empty variable brings the limit nearer.
        if len(text) > _LONGEST_VALUE:
            raise UndrawnValueError
    return text if depth else " ".join(text.split())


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
    if first.type == "url" or (first.type == "function" and first.lower_name == "url"):
        return " ".join([_address(first), *(plain_paint(word.serialize(), current) for word in rest[:1])])
    if first.type == "ident" and first.lower_value in ("none", "context-fill", "context-stroke"):
        return str(first.lower_value)
    if first.type == "ident" and first.lower_value == "currentcolor":
        return "currentColor"  # A child that inherits it uses its own `color`.
    return _hexadecimal(_colour(first, current))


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
        if name in ("translate", "translate3d", "translatez"):  # Depth shows only in perspective.
            steps += [f"translate({' '.join(numbers[:2])})"] * (name != "translatez")
        elif name in _ALONG_ONE_AXIS and len(numbers) == 1:
            steps.append(_ALONG_ONE_AXIS[name].format(*numbers))
        elif name in ("matrix", "rotate", "scale"):
            steps.append(f"{name}({' '.join(numbers)})")
        else:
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
    if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
        return _address(token)
    if token.type == "dimension" and token.lower_unit not in ("px", "em", "ex", *_DEGREES_IN):
        if token.lower_unit not in PIXELS_IN:
            raise UndrawnValueError
        return f"{token.value * PIXELS_IN[token.lower_unit]:.9g}px"
    if token.type != "function":
        return str(token.serialize())
    if _COLOUR_FUNCTION.fullmatch(token.lower_name):
        return _hexadecimal(_colour(token, current))
    if token.lower_name in ("calc", "min", "max", "clamp", "env", "attr"):
        raise UndrawnValueError
    return f"{token.lower_name}({''.join(_plain_token(part, current) for part in token.arguments)})"


def _address(token: Any) -> str:
    address = token.value if token.type == "url" else tinycss2.serialize(token.arguments).strip("\"' ")
    if not address.startswith("#"):
        raise UndrawnValueError
    return f"url({address})"


def _colour(token: Any, current: str) -> Color:
    text = token.serialize().lower()
    if token.type == "function" and token.lower_name in ("light-dark", "color-mix"):
        parts: list[list[Any]] = [[]]
        for word in _words(token.arguments):
            if word == ",":
                parts.append([])
            else:
                parts[-1].append(word)
        try:
            return _colour(parts[0][0], current) if text.startswith("light") else _mixed(parts, current)
        except (LookupError, ValueError, RuntimeError) as error:
            raise UndrawnValueError from error
    if "rec2020" in text:  # CSS has changed its curve, and Chromium draws the old one.
        raise UndrawnValueError
    try:
        return Color(current if text == "currentcolor" else _SYSTEM_COLOURS.get(text, text))
    except ValueError as error:
        is_css = token.type == "function" or _THEME_COLOUR.fullmatch(text)
        raise (UndrawnValueError if is_css else InvalidValueError) from error


def _mixed(parts: list[list[Any]], current: str) -> Color:
    """The arguments of `color-mix(in oklch longer hue, red 30%, blue)`."""
    *method, first, second = parts
    space, *hue = [word.serialize() for word in method[0][1:]] if method else ["oklab"]
    (one, a), (other, b) = _with_its_share(first, current), _with_its_share(second, current)
    a = a if a is not None else 50 if b is None else 100 - b
    b = 100 - a if b is None else b
    mix = one.mix(other, b / ((a + b) or 1), space=space, hue=hue[0] if hue else "shorter", powerless=True)
    return mix.set("alpha", mix.alpha() * min(1, (a + b) / 100))


def _with_its_share(words: list[Any], current: str) -> tuple[Color, float | None]:
    (colour,) = (word for word in words if word.type != "percentage")
    return _colour(colour, current), next((word.value for word in words if word is not colour), None)


def _hexadecimal(colour: Color) -> str:
    """A colour beyond sRGB is clipped, as a browser does on an ordinary screen."""
    return colour.convert("srgb").to_string(hex=True, fit="clip")
