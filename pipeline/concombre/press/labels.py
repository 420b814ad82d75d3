"""A label of any length, set as large as its room allows."""

import math
import re
from collections.abc import Iterator
from functools import cache

from concombre.art.lettering import DISPLAY, printable, text_width
from concombre.press.shapes import INK, Text

_LEADING = 1.08
_SMALL = 0.125  # Of the circle: under this size, a long word is better cut in two.


def line(x: float, y: float, text: str, size: float, room: float = math.inf, fill: str = INK) -> Text:
    """One line, shrunk if it is wider than `room`."""
    size *= min(1, room / (text_width(text, DISPLAY, size) or 1))
    return Text(x, y, printable(text, DISPLAY), size, fill)


def in_two_lines(text: str) -> list[str]:
    """As even as its spaces and hyphens allow."""
    pieces = _pieces(printable(text, DISPLAY))
    halves = (["".join(pieces[:at]).strip(), "".join(pieces[at:])] for at in range(1, len(pieces)))
    return min(halves, key=lambda pair: max(text_width(half, DISPLAY, 1) for half in pair), default=[text])


@cache
def in_a_circle(label: str, diameter: float) -> tuple[Text, ...]:
    """Lines centred on the origin."""
    pieces = _pieces(printable(label, DISPLAY))
    size = 0.3 * diameter
    while pieces:
        if size < _SMALL * diameter:
            pieces = [part for piece in pieces for part in _cut(piece, size, 0.9 * diameter)]
        for count in range(1, min(len(pieces), int(diameter / size / _LEADING)) + 1):
            middles = [((count - 1) / 2 - row) * size * _LEADING for row in range(count)]
            rooms = [2 * math.sqrt(max(0, diameter**2 / 4 - (abs(y) + 0.42 * size) ** 2)) for y in middles]
            if lines := _filled(pieces, [room / size for room in rooms]):
                return tuple(
                    Text(0, y - 0.3 * size, text, size) for y, text in zip(middles, lines, strict=True)
                )
        size *= 0.96
    return ()


def _pieces(text: str) -> list[str]:
    """What no line break parts. A soft hyphen ends a piece of a word."""
    return [piece for piece in re.split(r"(?<=[ /-])(?! )", text.replace("\xad", "")) if piece.strip()]


def _filled(pieces: list[str], rooms: list[float]) -> list[str] | None:
    """A line for each room, or None if they do not hold the pieces."""
    lines, taken = [], 0
    for room in rooms:
        start = taken
        while taken < len(pieces) and text_width(_joined(pieces[start : taken + 1]), DISPLAY, 1) <= room:
            taken += 1
        lines.append(_joined(pieces[start:taken]))
    return lines if taken == len(pieces) and all(lines) else None


def _joined(pieces: list[str]) -> str:
    return re.sub("\xad$", "-", "".join(pieces).strip(" ")).replace("\xad", "")


def _cut(piece: str, size: float, room: float) -> Iterator[str]:
    """The piece, in two if it is too wide: where French hyphenates, or else in its middle."""
    if text_width(_joined([piece]), DISPLAY, size) <= room:
        yield piece
        return
    import pyphen

    middle = len(piece) // 2
    breaks = [at for at in pyphen.Pyphen(lang="fr", left=3, right=4).positions(piece) if abs(at - middle) < 5]
    at = min(breaks, key=lambda at: abs(at - middle), default=middle)
    yield from (piece[:at] + "\xad", piece[at:])
