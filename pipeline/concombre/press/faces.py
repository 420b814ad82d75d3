"""A card's front and back. Every picture of a card, anywhere, is drawn here.

A face is designed on a square of 80 centred on the origin, and its caller scales it.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from concombre.art.finding import find_art
from concombre.art.picture import Art
from concombre.deck.deck_file import Back, Card, Deck
from concombre.files.errors import ConcombreError
from concombre.press.document import CENTRE, GREY, INK, WHITE, Document, Point
from concombre.press.lettering import CAPITAL_HEIGHT, DISPLAY, text_width

DESIGN_SIZE = 80
_SAFE = 3  # Nothing important lies this near the cut, whatever the card's size.
_FAR = 200
_RAYS = 16


class Fruit(NamedTuple):
    ground: str
    rays: str
    corner_turn: int
    """Lays a long fruit across the diagonal of the bottom left corner."""


FRUITS = {
    "framboise": Fruit("#ff9dbd", "#ffbdd3", 0),
    "kiwi": Fruit("#a5dc6b", "#c2e89b", 0),
    "orange": Fruit("#ffb35c", "#ffcc91", -69),
    "banane": Fruit("#ffec80", "#fff5b8", -90),
    "myrtille": Fruit("#8fc1ff", "#b4d5ff", 90),
}


class Spot(NamedTuple):
    """One theme's share of a front."""

    wedge: tuple[int, int]
    """The angles between which its ground lies."""
    theme: Point
    disc: float
    turn: int
    fruit: Point
    fruit_size: float
    fruit_turn: int


SPOTS = {
    4: (
        Spot((90, 180), (-16, 16), 28.4, 270, (-29.5, 29.5), 15, 270),
        Spot((0, 90), (16, 16), 28.4, 180, (29.5, 29.5), 15, 180),
        Spot((270, 360), (16, -16), 28.4, 90, (29.5, -29.5), 15, 90),
        Spot((180, 270), (-16, -16), 28.4, 0, (-29.5, -29.5), 15, 0),
    ),
    3: (
        Spot((90, 210), (-17.5, 11.5), 31, 270, (-29, 29), 16, 270),
        Spot((-30, 90), (17.5, 11.5), 31, 90, (29, 29), 16, 180),
        Spot((210, 330), (0, -21), 31, 0, (-20.5, -29), 16, 0),
    ),
    2: (
        Spot((0, 180), (-11, 19.7), 34, 180, (21, 20), 25, 180),
        Spot((180, 360), (11, -19.7), 34, 0, (-21, -20), 25, 0),
    ),
}


def fruit_art(fruit: str) -> Art:
    return find_art(fruit, Path())


def _far(degrees: float) -> Point:
    return _FAR * math.cos(math.radians(degrees)), _FAR * math.sin(math.radians(degrees))


def draw_rays(page: Document, fruit: str) -> None:
    """A fruit's ground, radiating from the origin as far as the clipping lets it."""
    page.box(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR, FRUITS[fruit].ground)
    step = 360 / _RAYS
    for ray in range(_RAYS):
        page.polygon([(0, 0), _far((ray - 0.25) * step), _far((ray + 0.25) * step)], FRUITS[fruit].rays)


@contextmanager
def cut_to(page: Document, size: float, bleed: float) -> Iterator[None]:
    """Print a face `size` wide at the origin, its ground running `bleed` further."""
    with page.at(0, 0):
        page.clip(-size / 2 - bleed, -size / 2 - bleed, size + 2 * bleed, size + 2 * bleed)
        with page.at(0, 0, scale=min(size / DESIGN_SIZE, (size - 2 * _SAFE) / (DESIGN_SIZE - 2 * _SAFE))):
            yield


@contextmanager
def on_the_table(page: Document, x: float, y: float, size: float, turn: float = 0) -> Iterator[None]:
    """Show a face as a card lying there, with round corners and an outline."""
    outline = (-DESIGN_SIZE / 2, -DESIGN_SIZE / 2, DESIGN_SIZE, DESIGN_SIZE)
    with page.at(x, y, turn, size / DESIGN_SIZE):
        page.box(*outline, WHITE, 5)
        with page.at(0, 0):
            page.clip(*outline, 5)
            yield
        page.box(*outline, None, 5, INK, 0.7)


class Faces:
    """Draws one deck's cards in one document."""

    def __init__(self, page: Document, deck: Deck, cards_folder: Path, low_ink: bool = False) -> None:
        self.page, self.deck, self.cards_folder, self.low_ink = page, deck, cards_folder, low_ink
        self._art: dict[str, Art] = {}
        self._fruits = {fruit: fruit_art(fruit) for fruit in deck.fruits}

    def front(self, card: Card) -> None:
        page, spots = self.page, SPOTS[len(card.front)]
        if not self.low_ink:
            for spot, place in zip(spots, card.front, strict=True):
                start, end = spot.wedge
                corners = [(0, 0), _far(start), _far((start + end) / 2), _far(end)]
                page.polygon(corners, FRUITS[place.fruit].ground)
        page.stamp(("frame", len(spots)), lambda: self._frame(spots))
        for spot, place in zip(spots, card.front, strict=True):
            with page.at(*spot.theme, spot.turn, spot.disc / SPOTS[4][0].disc):
                self._theme(place.theme)
            turn = spot.fruit_turn + FRUITS[place.fruit].corner_turn
            page.art(self._fruits[place.fruit], *spot.fruit, spot.fruit_size, turn, halo=0.04)
        number = f"n° {card.id}"
        page.pill(0, 0, text_width(number, DISPLAY, 2.1) + 2.2, 3.6, WHITE)
        page.text(0, -0.75, number, 2.1, colour=GREY, align=CENTRE)

    def _frame(self, spots: tuple[Spot, ...]) -> None:
        for spot in spots:
            self.page.line((0, 0), _far(spot.wedge[0]), *((0.3, INK) if self.low_ink else (1.2, WHITE)))
            self.page.disc(*spot.theme, spot.disc, WHITE)

    def _theme(self, name: str) -> None:
        theme = self.deck.themes[name]
        if theme.kind == "letter":
            # The bar tells N from Z and M from W across the table. A Q's tail needs it lower.
            self.page.text(0, -5.9, theme.label, 15.4 / CAPITAL_HEIGHT, align=CENTRE, room=20)
            self.page.pill(0, -10.4 if theme.label == "Q" else -8.9, 10, 1.6, INK)
            return
        if name not in self._art:
            try:
                self._art[name] = find_art(theme.art, self.cards_folder)
            except ConcombreError as error:
                raise ConcombreError(f"Cannot print the theme '{name}': {error}") from error
        art = self._art[name]
        # A solid disc fills its whole circle, and would look larger than the other shapes.
        self.page.art(art, 0, 0, 19 if (art.origin, art.name.lower()) == ("shape", "circle") else 23)

    def back(self, back: Back) -> None:
        """No frame: it would show every drift of the printer."""
        self.page.stamp(back, lambda: self._back(back))

    def _back(self, back: Back) -> None:
        page = self.page
        if not self.low_ink:
            page.stamp(("rays", back.fruit), lambda: draw_rays(page, back.fruit))
        page.art(self._fruits[back.fruit], 0, 0, 43 if back.is_sequence else 50, halo=0.028)
        for turn in range(0, 360, 90):
            with page.at(0, 0, turn):
                if back.is_sequence:
                    self._sequence(", ".join(map(str, back.syllables)) + "…")
                else:
                    page.disc(-26.5, -26.5, 18, WHITE, INK, 0.7)
                    page.text(-26.5, -32.6, str(back.syllables[0]), 12.3 / CAPITAL_HEIGHT, align=CENTRE)

    def _sequence(self, text: str) -> None:
        fill, ink = (WHITE, INK) if self.low_ink else (INK, WHITE)
        self.page.box(-21.5, -35.5, 43, 12, fill, 6, INK, 0.7)
        self.page.text(0, -32.6, text, 9.6, colour=ink, align=CENTRE, room=37)
