"""The number of cards that suits a deck's themes, for `cards = "auto"`."""

from collections.abc import Sequence
from math import ceil

from concombre.design.settings import MAX_CARDS, Settings
from concombre.design.themes import Theme

_SHORTEST_GAME, _LONGEST_GAME = 25, 75
_THEMES_TO_SPARE = 9 / 8
"""A theme can be on one front for each category, but fronts stay varied only with some themes to spare."""
_LEAST_SHARE_OF_PICTURES = 0.25


def fitting_size(settings: Settings, themes: Sequence[Theme], printed: int = 0) -> int:
    """A size that balances exactly. That of a `printed` deck is kept, since another deals every card anew.

    >>> [fitting_size(Settings(), [Theme("pile", "text", "pile")] * n) for n in (4, 45, 200, 450)]
    [25, 50, 75, 125]
    """
    categories = len(settings.categories)
    lot = categories**2
    if printed and not printed % lot:
        return printed
    pictures = [theme for theme in themes if theme.kind != "letter"]
    share = max(1 - settings.letter_share, _LEAST_SHARE_OF_PICTURES) if len(pictures) < len(themes) else 1
    places_in_a_lot = lot * settings.themes_per_front * share
    varied = int(round(len(pictures) * categories / _THEMES_TO_SPARE / places_in_a_lot, 6))
    pleasant = max(min(varied, round(_LONGEST_GAME / lot)), round(_SHORTEST_GAME / lot))
    # Each picture needs a place, or its copies; and no theme can be twice on one card.
    for_every_place = ceil(sum(theme.copies or 1 for theme in pictures) / places_in_a_lot)
    for_most_copies = ceil(max((theme.copies or 0 for theme in themes), default=0) / lot)
    lots = max(pleasant, for_every_place, for_most_copies)
    return min(lots * lot, MAX_CARDS)
