"""The places of all the fronts, and a search for the arrangement of themes with the fewest clashes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from concombre.deck.backs_and_categories import BlankCard
from concombre.deck.chance import Chance
from concombre.deck.deck_file import Card, DealtTheme, Place

EMPTY = ""
# A repeated category or a second letter is seen at the table; two fronts with a common pair hardly are.
_CATEGORY_WEIGHT, _KIND_WEIGHT, _PAIR_WEIGHT = 3, 4, 1
# The search is bounded by a number of swaps tried, never by time, so that a seed gives one deck.
_TRIES_A_PLACE, _LEAST_TRIES, _TRIES_A_TURN = 40, 60_000, 12


class ThemePlacement:
    """Places are numbered card after card. A theme is never put twice on one front."""

    def __init__(self, blank_cards: Sequence[BlankCard], themes: Mapping[str, DealtTheme]) -> None:
        self.blank_cards = blank_cards
        self.width = len(blank_cards[0].category_ids)
        self.category_ids = [category for blank_card in blank_cards for category in blank_card.category_ids]
        self.themes = [EMPTY] * len(self.category_ids)
        self.counts = dict.fromkeys(themes, 0)
        self._scarce_kind = {
            name: theme.kind for name, theme in themes.items() if theme.kind in ("letter", "shape")
        }
        zero_counts = dict.fromkeys(sorted(set(self.category_ids)), 0)
        self._under = {name: dict(zero_counts) for name in themes}
        self._beside: dict[str, dict[str, int]] = {name: defaultdict(int) for name in themes}
        self._fronts: list[list[str]] = [[] for _ in blank_cards]

    def front(self, place: int) -> list[str]:
        """The themes on this place's card."""
        return self._fronts[place // self.width]

    def card_places(self, place: int) -> range:
        first = place - place % self.width
        return range(first, first + self.width)

    def put(self, place: int, theme: str) -> None:
        """Fill the place, instead of what it held."""
        front, category = self.front(place), self.category_ids[place]
        if old := self.themes[place]:
            front.remove(old)
            self._count(old, category, front, -1)
        if theme:
            self._count(theme, category, front, 1)
            front.append(theme)
        self.themes[place] = theme

    def lay(self, themes: Sequence[str]) -> None:
        """Fill every place, in order."""
        for layer in ([EMPTY] * len(themes), themes):
            for place, theme in enumerate(layer):
                self.put(place, theme)

    def _count(self, theme: str, category: str, others: list[str], step: int) -> None:
        self.counts[theme] += step
        self._under[theme][category] += step
        for other in others:
            self._beside[theme][other] += step
            self._beside[other][theme] += step

    def clashes(self, place: int, theme: str) -> int:
        """What `theme` would cost at this place, instead of what it holds."""
        old, beside, kind = self.themes[place], self._beside[theme], self._scarce_kind.get(theme)
        cost = _CATEGORY_WEIGHT * self._under[theme][self.category_ids[place]]
        for other in self._fronts[place // self.width]:
            if other != old:
                cost += _PAIR_WEIGHT * beside.get(other, 0)
                if kind and self._scarce_kind.get(other) == kind:
                    cost += _KIND_WEIGHT
        return cost

    def _swap_cost(self, one: int, two: int) -> int | None:
        """How much an exchange would add to the clashes; None if it is not allowed."""
        first, second = self.themes[one], self.themes[two]
        category_one, category_two = self.category_ids[one], self.category_ids[two]
        front_one, front_two = self._fronts[one // self.width], self._fronts[two // self.width]
        if first == second or (front_one is not front_two and (second in front_one or first in front_two)):
            return None
        cost = 0
        if category_one != category_two:
            moved = self._under[first][category_two] - self._under[first][category_one]
            cost = _CATEGORY_WEIGHT * (
                moved + self._under[second][category_one] - self._under[second][category_two] + 2
            )
        if front_one is front_two:
            return cost
        kinds = self._scarce_kind
        for leaving, coming, front, far in (
            (first, second, front_one, front_two),
            (second, first, front_two, front_one),
        ):
            lost, gained = self._beside[leaving], self._beside[coming]
            for other in front:
                if other != leaving and other not in far:
                    cost += _PAIR_WEIGHT * (gained.get(other, 0) - lost[other] + 1)
                    if kind := kinds.get(other):
                        cost += _KIND_WEIGHT * ((kinds.get(coming) == kind) - (kinds.get(leaving) == kind))
        return cost

    def _is_troubled(self, place: int, allowance: Mapping[str, int]) -> bool:
        theme, front = self.themes[place], self.front(place)
        under, beside, kind = self._under[theme], self._beside[theme], self._scarce_kind.get(theme)
        return (
            under[self.category_ids[place]] > min(under.values()) + 1
            or any(beside.get(other, 0) > 1 for other in front)
            or (kind is not None and sum(self._scarce_kind.get(t) == kind for t in front) > allowance[kind])
        )

    def settle(self, movable: Sequence[int], chance: Chance) -> None:
        """Exchange the themes of `movable` places until none clashes, or the tries run out."""
        totals: dict[str, int] = defaultdict(int)
        for theme, kind in self._scarce_kind.items():
            totals[kind] += self.counts[theme]
        allowance = {kind: -(-total // len(self.blank_cards)) for kind, total in totals.items()}
        by_category: dict[str, list[int]] = defaultdict(list)
        by_card: dict[int, list[int]] = defaultdict(list)
        for place in movable:
            by_category[self.category_ids[place]].append(place)
            by_card[place // self.width].append(place)
        tries = max(_TRIES_A_PLACE * len(movable), min(_LEAST_TRIES, 10 * len(movable) ** 2))
        while tries > 0 and (troubled := [p for p in movable if self._is_troubled(p, allowance)]):
            # The last few clashes get many turns for one look over the whole board.
            for place in troubled * max(1, len(movable) // (20 * len(troubled))):
                if self._is_troubled(place, allowance):
                    same_category, same_card = (
                        by_category[self.category_ids[place]],
                        by_card[place // self.width],
                    )
                    self._improve(place, (movable, same_category, movable, same_card), chance)
                    tries -= _TRIES_A_TURN

    def _improve(self, place: int, pools: Sequence[Sequence[int]], chance: Chance) -> None:
        """Make the best of a few exchanges. One that gains nothing may still open a way."""
        best, best_cost = None, 1
        for attempt in range(_TRIES_A_TURN):
            partner = chance.pick(pools[attempt % len(pools)])
            cost = self._swap_cost(place, partner)
            if cost is not None and cost < best_cost:
                best, best_cost = partner, cost
        if best is not None:
            theme, other = self.themes[place], self.themes[best]
            self.put(place, EMPTY)
            self.put(best, theme)
            self.put(place, other)

    def cards(self) -> tuple[Card, ...]:
        places = list(map(Place, self.category_ids, self.themes))
        return tuple(
            Card(at + 1, blank_card.back, tuple(places[at * self.width : (at + 1) * self.width]))
            for at, blank_card in enumerate(self.blank_cards)
        )
