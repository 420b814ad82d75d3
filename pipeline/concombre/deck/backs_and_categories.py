"""Each card's back and the categories of its front, before any theme is placed.

Cards are made in rows of one card for each category. A row has one back value, has each category on one
back, and lacks each category equally often. From row to row, what each back's front lacks moves on
through the categories, so that the rows form Latin squares.
"""

from collections import Counter
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from concombre.deck.chance import Chance
from concombre.deck.deck_file import Back
from concombre.design.settings import BackValue, Settings


class BlankCard(NamedTuple):
    back: Back
    category_ids: tuple[str, ...]


def deal_blank_cards(settings: Settings) -> list[BlankCard]:
    chance = Chance(settings.seed, "frames")
    width = len(settings.category_ids)
    lacking = width - settings.themes_per_front
    on_backs, wheel = (
        chance.shuffled(sorted(settings.category_ids)),
        chance.shuffled(sorted(settings.category_ids)),
    )
    blank_cards = []
    for number, value in enumerate(_back_values(settings)):
        row, column = divmod(number, width)
        if lacking > 1 and number % width**2 == 0:
            wheel = chance.shuffled(wheel)  # Or some categories would never meet on a front.
        # Steps of 2 round 4 categories would come back to the start halfway: the last term moves them on.
        first = (row + column) * lacking + column * gcd(lacking, width) // width
        shown = [wheel[(first + step) % width] for step in range(lacking, width)]
        blank_cards.append(BlankCard(Back(on_backs[column], value), tuple(chance.shuffled(shown))))
    return chance.shuffled(blank_cards)


def _back_values(settings: Settings) -> list[BackValue]:
    """A value for each card. Equal values follow each other, and so fall on different missing categories."""
    width = len(settings.category_ids)
    rows, left_over = divmod(settings.cards, width)
    if rows < len(set(settings.backs)):  # A value for each row would leave some out.
        return sorted(_in_proportion(settings.backs, settings.cards))
    *full, last = _in_proportion(settings.backs, rows + 1)
    return [value for value in sorted(full) for _ in range(width)] + [last] * left_over


def _in_proportion(mix: tuple[BackValue, ...], count: int) -> list[BackValue]:
    """One of each value, then the rest by Sainte-Laguë's method: every start of the list is fair."""
    weights = Counter(mix)
    given: Counter[BackValue] = Counter()
    values = []
    for _ in range(count):
        value = max(weights, key=lambda v: (not given[v], Fraction(weights[v], 2 * given[v] + 1)))
        given[value] += 1
        values.append(value)
    return values
