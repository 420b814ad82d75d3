"""A card's front and back, as shapes. Every picture of a card, on paper or on screen, is drawn from these."""

import math
from dataclasses import replace
from functools import cache
from pathlib import Path

from concombre.art.fitting import fitted
from concombre.art.lettering import CAPITAL_HEIGHT, DISPLAY, text_width
from concombre.art.picture import Art
from concombre.deck.deck_file import Back, Card, Deck
from concombre.design.categories import Category
from concombre.design.colours import mixed
from concombre.design.settings import Settings
from concombre.press import labels
from concombre.press.card_format import SAFE, CardFormat
from concombre.press.edition import Edition
from concombre.press.letters import letter
from concombre.press.shapes import INK, RED, WHITE, Box, Disc, Group, Image, Point, Polygons, Shape
from concombre.press.theme_positions import (
    ART_SHARE,
    CAPTION_HEIGHT,
    Cell,
    ThemePosition,
    meeting_point,
    theme_positions,
)
from concombre.system.translation import gettext

HALO = 0.04
"""The white edge of a sticker, as a share of its width."""
_BACK_HALO = 0.028
_FAR = 200
_RAYS = 16
_CORNER = 5
_SEAM = 0.2  # Grounds that only met would show a pale line on a screen.
_RIM_PEN, _RING_PEN = 0.6, 1.2
_WHITE_BORDER = SAFE + 0.5
_WIDE_SHARE = 0.86  # Of its disc, for words and groups, whose parts are small.


def image(art: Art, x: float, y: float, diameter: float, halo: float = 0) -> Image:
    return Image(x, y, diameter * (1 + 2 * halo), fitted(art, halo))


def ground(category: Category) -> Group:
    """A category's colour and rays, from the origin to beyond any card."""
    shapes = (Box(0, 0, 2 * _FAR, 2 * _FAR, category.colour), Polygons(_rays(), category.rays))
    return Group(shapes, recurs=True)


class Faces:
    """Lays out one deck's cards, in the units of `card.design`."""

    def __init__(self, edition: Edition, deck: Deck, card: CardFormat | None = None) -> None:
        """`card` is the size of a layout that does not keep the settings' own."""
        self.edition, self.deck = edition, deck
        self.card = card or CardFormat(*edition.settings.print.card)
        self.low_ink = edition.settings.print.low_ink
        self._hub = meeting_point(self.card, deck.themes_per_front)

    @classmethod
    def on_screen(cls, settings: Settings, cards_folder: Path, deck: Deck) -> "Faces":
        """A screen has no ink to spare."""
        in_colour = replace(settings, print=replace(settings.print, low_ink=False))
        return cls(Edition(in_colour, cards_folder, deck), deck)

    def positions(self, card: Card) -> tuple[ThemePosition, ...]:
        return tuple(
            self.position(self.deck.is_captioned(place.theme), at) for at, place in enumerate(card.front)
        )

    def position(self, is_captioned: bool, at: int = 0) -> ThemePosition:
        return theme_positions(self.card, self.deck.themes_per_front, is_captioned, self.deck.upright)[at]

    def front(self, card: Card, ringed: str | None = None) -> Group:
        """Grounds in a white border, so that a cut which misses shows no other colour.

        No line goes round them: on a sheet, it would pass for the line to cut.
        `ringed` is a category, whose theme an example points out.
        """
        positions = self.positions(card)
        placed = [
            (position, self.deck.category(at.category), at.theme)
            for position, at in zip(positions, card.front, strict=True)
        ]
        shapes: list[Shape] = [self._ground(position, category) for position, category, _ in placed]
        shapes.append(self._edges(positions))
        for position, category, theme in placed:
            shapes.append(Group(self._theme(theme, position), *position.theme, position.turn))
            sticker = image(self.edition.art_of(category), 0, 0, position.sticker_size / (1 + 2 * HALO), HALO)
            shapes.append(Group((sticker,), *position.sticker, position.turn))
        shapes += [
            self.ring(theme, position) for position, category, theme in placed if category.id == ringed
        ]
        is_split_upright = self.card.width > self.card.height and len(positions) < 4
        return Group((*shapes, Group(_number(card.id), *self._hub, 90 * is_split_upright)))

    def ring(self, name: str, position: ThemePosition) -> Group:
        """What points a theme out. Its caption is drawn again on top, or the ring would strike it through."""
        theme = self.deck.themes[name]
        caption = _caption(theme.label, position) if theme.art and self.deck.is_captioned(name) else ()
        return Group(
            (Disc(0, 0, position.disc + 1, None, RED, 2.2), *caption), *position.theme, position.turn
        )

    def _ground(self, position: ThemePosition, category: Category) -> Group:
        x, y = position.theme
        if self.low_ink:
            return Group(
                (Disc(x, y, position.disc - _RING_PEN, None, category.colour, _RING_PEN),), recurs=True
            )
        left, bottom, right, top = position.cell
        shapes = (
            Box(
                (left + right) / 2,
                (bottom + top) / 2,
                right - left + _SEAM,
                top - bottom + _SEAM,
                category.colour,
            ),
            Polygons(_rays_within(position.cell, self._hub), category.rays),
            Disc(
                x,
                y + (0.9 if position.turn else -0.9),
                position.disc + _RIM_PEN,
                mixed(category.colour, INK, 0.3),
            ),
            Disc(x, y, position.disc, WHITE),
        )
        return Group(shapes, recurs=True)

    def _edges(self, positions: tuple[ThemePosition, ...]) -> Group:
        width, height = (length - 2 * _WHITE_BORDER for length in self.card.design)
        thinner = 0.45 if self.low_ink else 1
        border = 2 * SAFE  # Wide enough to hide the grounds' square corners.
        shapes: tuple[Shape, ...] = (
            Box(0, 0, width + border, height + border, None, _CORNER + border / 2, WHITE, border),
            *(Disc(*position.theme, position.disc, None, INK, _RIM_PEN * thinner) for position in positions),
        )
        return Group(shapes, recurs=True)

    def theme_alone(self, name: str, position: ThemePosition) -> Group:
        """In its disc and the right way up, at the size that it has on a front."""
        return Group((Disc(0, 0, position.disc, WHITE, INK, _RIM_PEN), *self._theme(name, position)))

    def _theme(self, name: str, position: ThemePosition) -> tuple[Shape, ...]:
        theme = self.deck.themes[name]
        # In low ink, a ring inside the rim is all the colour that a category has, so nothing may cover it.
        inside = position.disc - (2 * _RING_PEN + 0.8 if self.low_ink else _RIM_PEN)
        if theme.kind == "letter":
            return (letter(theme.label, inside),)
        if theme.kind == "text":
            x, y, diameter = position.clear_circle(_WIDE_SHARE * position.disc)
            return (Group(labels.in_a_circle(theme.label, diameter), x, y),)
        art = self.edition.art(theme.art, gettext("the theme '{name}'", name=name))
        if fitted(art).is_photo:
            picture = image(art, 0, 0, inside)
        else:
            picture = image(art, *position.clear_circle(_share_of_disc(art) * position.disc))
        return (picture, *(_caption(theme.label, position) if self.deck.is_captioned(name) else ()))

    def back(self, back: Back) -> Group:
        """Frozen: a reprinted card must not be told from older ones by its back.

        It has no frame, which would show every drift of the printer.
        """
        category = self.deck.category(back.category)
        shapes: list[Shape] = [] if self.low_ink else [ground(category)]
        shapes.append(image(self.edition.art_of(category), 0, 0, 43 if back.is_sequence else 50, _BACK_HALO))
        for turn in range(0, 360, 90):
            across, down = self.card.stretch[:: -1 if turn % 180 else 1]
            if back.is_sequence:
                value = Group(self._sequence(", ".join(map(str, back.syllables)) + "…"), 0, -down)
            else:
                digit = labels.line(-26.5, -32.6, str(back.syllables[0]), 12.3 / CAPITAL_HEIGHT)
                value = Group((Disc(-26.5, -26.5, 18, WHITE, INK, 0.7), digit), -across, -down)
            shapes.append(Group((value,), turn=turn))
        return Group(tuple(shapes), recurs=True)

    def _sequence(self, text: str) -> tuple[Shape, ...]:
        fill, ink = (WHITE, INK) if self.low_ink else (INK, WHITE)
        return Box(0, -29.5, 43, 12, fill, 6, INK, 0.7), labels.line(0, -32.6, text, 9.6, 37, ink)


def _share_of_disc(art: Art) -> float:
    if (art.origin, art.name.lower()) == ("shape", "circle"):
        return 0.64  # It fills its whole circle, and would look larger than the other shapes.
    return _WIDE_SHARE if art.members else ART_SHARE


def _caption(label: str, position: ThemePosition) -> tuple[Shape, ...]:
    room = position.caption_room - 3.4
    lines = [label] if text_width(label, DISPLAY, 3.4) <= room else labels.in_two_lines(label)
    widest = max(text_width(text, DISPLAY, 1) for text in lines)
    size = min(4.1 if len(lines) == 1 else 3.7, room / widest)
    height = CAPTION_HEIGHT if len(lines) == 1 else 2 * size + 1.2
    y = -position.disc / 2 - 4 + height / 2
    first = y + size * (0.5 * (len(lines) - 1) - 0.3)
    return (
        Box(0, y, widest * size + 3.4, height, WHITE, CAPTION_HEIGHT / 2, INK, 0.45),
        *(labels.line(0, first - row * size, text, size) for row, text in enumerate(lines)),
    )


def _number(number: int) -> tuple[Shape, ...]:
    text = labels.line(0, -0.75, f"n° {number}", 2.1, fill=WHITE)
    return Box(0, 0, text_width(text.text, DISPLAY, text.size) + 2.4, 3.8, INK, 1.9), text


@cache
def _rays() -> tuple[tuple[Point, ...], ...]:
    def far(step: float) -> Point:
        return _FAR * math.cos(math.tau * step / _RAYS), _FAR * math.sin(math.tau * step / _RAYS)

    return tuple(((0, 0), far(ray - 0.25), far(ray + 0.25)) for ray in range(_RAYS))


@cache
def _rays_within(cell: Cell, hub: Point) -> tuple[tuple[Point, ...], ...]:
    """The part of the rays from `hub` that lies in a rectangle."""
    outlines = []
    for ray in _rays():
        corners = [(hub[0] + x, hub[1] + y) for x, y in ray]
        for axis, sign, limit in zip((0, 1, 0, 1), (1, 1, -1, -1), cell, strict=True):
            kept: list[Point] = []
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                here, there = sign * (start[axis] - limit), sign * (end[axis] - limit)
                kept += [start] if here >= 0 else []
                if here * there < 0:
                    share = here / (here - there)
                    kept.append(
                        (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1]))
                    )
            corners = kept
        outlines += [tuple(corners)] if len(corners) > 2 else []
    return tuple(outlines)
