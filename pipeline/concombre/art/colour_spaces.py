"""Colours such as `oklch()` and `color-mix()`. They need coloraide, which is slow to import."""

from itertools import groupby
from typing import Any

from coloraide import Color


def in_srgb(token: Any, current: str) -> str:
    return _colour(token, current).convert("srgb").to_string(hex=True, fit="clip")


def _colour(token: Any, current: str) -> Color:
    text = token.serialize().lower()
    if "rec2020" in text:  # CSS has changed its curve, and Chromium draws the old one.
        raise ValueError(text)
    if not text.startswith("color-mix("):
        return Color(current if text == "currentcolor" else text)
    words = (word for word in token.arguments if word.type != "whitespace")
    parts = [list(part) for is_comma, part in groupby(words, lambda word: word == ",") if not is_comma]
    return _mixed(parts, current)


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
