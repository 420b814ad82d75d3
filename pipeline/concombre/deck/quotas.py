"""How many places each theme should have."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from concombre.deck.deck_file import DealtTheme
from concombre.design.settings import Settings
from concombre.design.themes import KINDS

# One or two letters must not take the share that was meant for an alphabet.
_LETTERS_FOR_A_FULL_SHARE = 5


class Group(NamedTuple):
    """Themes that share some places equally."""

    themes: list[str]
    places: int


def share_places(settings: Settings, themes: Mapping[str, DealtTheme]) -> list[Group]:
    """A group for each theme that sets its copies, and one for the others of each kind.

    No theme gets more places than there are cards, provided that the design has passed its checks.
    Texts go with the drawings.
    """
    cards, places = settings.cards, settings.cards * settings.themes_per_front
    fixed = [Group([name], theme.copies) for name, theme in sorted(themes.items()) if theme.copies]
    taken = {kind: sum(t.copies or 0 for t in themes.values() if t.kind == kind) for kind in KINDS}
    drawings, shapes, letters = (
        sorted(name for name, theme in themes.items() if theme.kind in kinds and not theme.copies)
        for kinds in (["drawing", "text"], ["shape"], ["letter"])
    )
    room = places - sum(taken.values())
    one_shape_a_front = min(cards * len(shapes), max(0, cards - taken["shape"]))

    share = round(settings.letter_share * places)
    most_for_a_letter = ceil(max(share / _LETTERS_FOR_A_FULL_SHARE, places / len(themes)))
    for_letters = min(share - taken["letter"], most_for_a_letter * len(letters))
    for_letters = max(for_letters, room - cards * len(drawings) - one_shape_a_front, 0)
    for_letters = min(for_letters, cards * len(letters), room)

    room -= for_letters
    for_shapes = min(round(room * len(shapes) / max(1, len(shapes + drawings))), one_shape_a_front)
    for_shapes = max(for_shapes, room - cards * len(drawings))

    free = (Group(letters, for_letters), Group(shapes, for_shapes), Group(drawings, room - for_shapes))
    return fixed + [group for group in free if group.themes]
