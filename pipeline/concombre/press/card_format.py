"""A card's size, and the units in which its faces are designed."""

from typing import NamedTuple

from concombre.art.lettering import french_number

DESIGN_SIZE = 80
"""The shorter side of every design, which is centred on the origin."""
SAFE = 3
"""Nothing important lies this near a design's edge, nor this many millimetres from the cut.

The faces leave half a unit more, which at any size makes the 1/8 inch that shops ask for.
"""


class CardFormat(NamedTuple):
    """
    >>> poker = CardFormat(63, 88)
    >>> [round(length) for length in (*poker.design, *poker.cut)]
    [80, 112, 82, 114]
    """

    width: float
    height: float

    @property
    def scale(self) -> float:
        """Millimetres to a unit of the design."""
        side = min(self)
        return min(side / DESIGN_SIZE, (side - 2 * SAFE) / (DESIGN_SIZE - 2 * SAFE))

    @property
    def stretch(self) -> tuple[float, float]:
        """How much further than a square's the design reaches, to each side and to the top and bottom."""
        side = min(self)
        return (self.width - side) / 2 / self.scale, (self.height - side) / 2 / self.scale

    @property
    def design(self) -> tuple[float, float]:
        across, up = self.stretch
        return DESIGN_SIZE + 2 * across, DESIGN_SIZE + 2 * up

    @property
    def cut(self) -> tuple[float, float]:
        """The card in the design's units: a small one has a margin around the design."""
        return self.width / self.scale, self.height / self.scale

    def in_french(self) -> str:
        """
        >>> CardFormat(80, 80).in_french(), CardFormat(63.5, 88.9).in_french()
        ('80 mm', '63,5 × 88,9 mm')
        """
        return " × ".join(dict.fromkeys(french_number(round(side, 1)) for side in self)) + " mm"
