"""The installed page's icon: a slice of cucumber, or the mascot of an edition."""

from html import escape

import resvg_py

from concombre.art.fitting import fitted
from concombre.art.picture import Picture
from concombre.press.edition import Edition
from concombre.press.shapes import INK, WHITE

# Radii as shares of the side. A phone may mask all that is outside 0.4.
_FRAME = ((0.39, WHITE), (0.36, INK))
_SLICE = ((0.338, "#2f8a3c"), (0.295, "#a5dc6b"), (0.262, "#e9f7c8"))
_SEEDS = 9
_MASCOT = 0.58


def icon_png(edition: Edition, side: int) -> bytes:
    if edition.is_original:
        return _rendered("#ffec80", _discs(_SLICE) + _seeds(), side)
    return _rendered(edition.categories[0].colour, _mascot(fitted(edition.mascot)), side)


def _discs(rings: tuple[tuple[float, str], ...]) -> str:
    return "".join(f'<circle r="{100 * radius:.1f}" fill="{colour}"/>' for radius, colour in rings)


def _seeds() -> str:
    drop = 'd="M-.6 -8.5L-2.7 -17A2.7 2.7 0 0 1 2.7 -17L.6 -8.5Z" fill="#5fae3e"'
    return "".join(f'<path {drop} transform="rotate({360 * seed // _SEEDS})"/>' for seed in range(_SEEDS))


def _mascot(picture: Picture) -> str:
    side = 100 * (2 * _SLICE[0][0] if picture.is_photo else _MASCOT)
    place = f'x="{-side / 2:.1f}" y="{-side / 2:.1f}" width="{side:.1f}" height="{side:.1f}"'
    return f'{_discs(((_SLICE[0][0], WHITE),))}<image {place} href="{escape(picture.uri)}"/>'


def _rendered(ground: str, inside: str, side: int) -> bytes:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{_discs(_FRAME)}{inside}</svg>'
    return bytes(
        resvg_py.svg_to_bytes(svg, background=ground, width=side, height=side, skip_system_fonts=True)
    )
