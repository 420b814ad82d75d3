"""Applying edits of the themes to a deck, on as few cards as can be.

A theme that goes, or wants fewer copies, leaves holes. One that comes, or wants more, takes in turn:
its own places on the cardboard, the holes, the places where a stand-in fills an earlier hole, and last
the places of themes that can spare one. No other place changes.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Mapping
from itertools import islice
from math import ceil
from typing import NamedTuple

from concombre.deck.backs_and_categories import BlankCard
from concombre.deck.chance import Chance
from concombre.deck.dealing import deck_of
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.deck.quotas import share_places
from concombre.deck.theme_placement import EMPTY, ThemePlacement
from concombre.design.settings import Settings

# How many themes are weighed for a hole, and places for a theme: a large deck stays quick to edit.
_THEMES_WEIGHED, _PLACES_WEIGHED = 48, 300


class _Turn(NamedTuple):
    """A theme's turn in the queue for holes. Here and below the least wins, field by field."""

    has_enough: bool
    asks_for_no_more: bool
    surplus: float
    luck: float
    name: str


class _Misfit(NamedTuple):
    """What speaks against a theme for a hole."""

    has_enough: bool
    has_its_copies: bool
    places_too_many: int
    is_not_growing: bool
    below_its_least: int
    """Negative, so that the theme which lacks most wins."""
    changes_the_kind: bool
    clashes: int


class _Loss(NamedTuple):
    """What speaks against taking a place from the theme that holds it."""

    holder_is_no_stand_in: bool
    changes_the_kind: bool
    reprints_a_card: bool
    holder_shortfall: float
    clashes: int


def edit(deck: Deck, settings: Settings, themes: Mapping[str, DealtTheme]) -> Deck:
    """The deck, which has the structure of `settings`, with these themes in place of its own."""
    work = _Edit(deck, settings, themes)
    if work.is_all_undone():
        work.placement.lay(work.cardboard.themes)
    else:
        work.release()
        work.reclaim()
        work.fill_holes()
        work.top_up()
    return deck_of(work.placement, settings, themes)


class _Layout:
    """Where a deck has each theme. One whose id alone has changed goes by its new id."""

    def __init__(self, deck: Deck, themes: Mapping[str, DealtTheme]) -> None:
        new = {
            theme.look: name
            for name, theme in sorted(themes.items())
            if name not in deck.themes and name not in deck.spare
        }
        names = {
            name: name if name in themes else new.pop(theme.look, name) for name, theme in deck.themes.items()
        }
        self.themes = [names[place.theme] for card in deck.cards for place in card.front]
        self.kinds = [deck.themes[place.theme].kind for card in deck.cards for place in card.front]
        self.copies = dict.fromkeys(deck.spare) | {names[n]: theme.copies for n, theme in deck.themes.items()}
        self.places: dict[str, list[int]] = defaultdict(list)
        for place, name in enumerate(self.themes):
            self.places[name].append(place)

    def agrees(self, name: str, theme: DealtTheme) -> bool:
        """Whether the deck was dealt with this theme and this setting of its copies."""
        return name in self.copies and self.copies[name] == theme.copies


class _Edit:
    def __init__(self, deck: Deck, settings: Settings, themes: Mapping[str, DealtTheme]) -> None:
        self.themes = themes
        self.chance = Chance(settings.seed, "edit")
        self.before = _Layout(deck, themes)
        self.cardboard = (
            _Layout(deck.printed, themes) if deck.printed and not deck.dealt_afresh else self.before
        )
        self.placement = ThemePlacement(
            [BlankCard(c.back, tuple(p.category for p in c.front)) for c in deck.cards], themes
        )
        self.placement.lay([name if name in themes else EMPTY for name in self.before.themes])
        self.changed_cards = {number - 1 for number in deck.changed_cards}
        self.ideal = {name: n / len(names) for names, n in share_places(settings, themes) for name in names}
        self.least = {name: max(int(ideal), ideal > 0) for name, ideal in self.ideal.items()}
        self.most = {name: ceil(ideal) for name, ideal in self.ideal.items()}
        self.edited = [name for name in sorted(themes) if not self.before.agrees(name, themes[name])]
        self.growing = set(self.edited)

    def _is_undone(self, name: str) -> bool:
        return self.cardboard.agrees(name, self.themes[name])

    def is_all_undone(self) -> bool:
        return self.cardboard.copies == {name: theme.copies for name, theme in self.themes.items()}

    def _is_short(self, name: str) -> bool:
        return name in self.growing and self.placement.counts[name] < self.least[name]

    def _is_stand_in(self, place: int) -> bool:
        return self.cardboard.themes[place] not in self.themes

    def _is_on_changed_card(self, place: int) -> bool:
        return place // self.placement.width in self.changed_cards

    def _can_spare(self, name: str) -> bool:
        count = self.placement.counts[name]
        gained = name in self.cardboard.copies and count > len(self.cardboard.places[name])
        return count > self.least[name] or (gained and not self.themes[name].copies)

    def _put(self, place: int, name: str) -> None:
        self.placement.put(place, name)
        self.changed_cards.add(place // self.placement.width)

    def release(self) -> None:
        """Empty the places that edited themes no longer want, sparing the cardboard."""
        for name in self.edited:
            as_printed = set(self.before.places[name]) & set(self.cardboard.places[name])
            kept = len(as_printed) if self._is_undone(name) else self.most[name]
            places = sorted(
                self.chance.shuffled(self.before.places[name]),
                key=lambda p: (p not in as_printed, self._is_on_changed_card(p)),
            )
            for place in places[kept:]:
                self._put(place, EMPTY)

    def reclaim(self) -> None:
        """Give back their places to the themes whose edit is undone."""
        for name in filter(self._is_undone, self.edited):
            for place in self.cardboard.places[name]:
                holder = self.placement.themes[place]
                missing = self.placement.counts[name] < len(self.cardboard.places[name])
                if (
                    missing
                    and name not in self.placement.front(place)
                    and (not holder or self._can_spare(holder))
                ):
                    self._put(place, name)
            if self.placement.counts[name] == len(self.cardboard.places[name]):
                self.growing.remove(name)

    def _can_return(self, place: int) -> bool:
        """Whether the theme that is printed at this hole may have it again."""
        name = self.cardboard.themes[place]
        if name not in self.themes or name in self.placement.front(place):
            return False
        is_held_back = self.themes[name].copies or not self._is_undone(name)
        return not is_held_back or self.placement.counts[name] < self.most[name]

    def _turn(self, name: str) -> _Turn:
        count = self.placement.counts[name]
        return _Turn(
            has_enough=not self._is_short(name),
            asks_for_no_more=name not in self.growing or count >= self.most[name],
            surplus=count - self.ideal[name],
            luck=self.chance.fraction(),
            name=name,
        )

    def _misfit(self, place: int, name: str) -> _Misfit:
        count, theme = self.placement.counts[name], self.themes[name]
        return _Misfit(
            has_enough=not self._is_short(name),
            has_its_copies=bool(theme.copies and count >= theme.copies),
            places_too_many=max(0, count + 1 - self.most[name]),
            is_not_growing=name not in self.growing,
            below_its_least=min(0, count - self.least[name]),
            changes_the_kind=theme.kind != self.before.kinds[place],
            clashes=self.placement.clashes(place, name),
        )

    def _loss(self, place: int, name: str) -> _Loss:
        holder = self.placement.themes[place]
        return _Loss(
            holder_is_no_stand_in=not self._is_stand_in(place),
            changes_the_kind=self.themes[holder].kind != self.themes[name].kind,
            reprints_a_card=not self._is_on_changed_card(place),
            holder_shortfall=self.ideal[holder] - self.placement.counts[holder],
            clashes=self.placement.clashes(place, name),
        )

    def fill_holes(self) -> None:
        holes = [place for place, name in enumerate(self.placement.themes) if not name]
        turns = {name: self._turn(name) for name in sorted(self.themes)}
        queue = sorted(turns.values())
        movable = []
        for place in sorted(self.chance.shuffled(holes), key=self._can_return):
            front = self.placement.front(place)
            waiting = islice((turn.name for turn in queue if turn.name not in front), _THEMES_WEIGHED)
            name = min(waiting, key=lambda name: self._misfit(place, name))
            if self._can_return(place) and not self._is_short(name):
                name = self.cardboard.themes[place]
            else:
                movable.append(place)
            self._put(place, name)
            queue.remove(turns[name])
            turns[name] = self._turn(name)
            insort(queue, turns[name])
        self.placement.settle(sorted(movable), self.chance)

    def top_up(self) -> None:
        """Find places for the themes that the holes did not satisfy."""
        everywhere = self.chance.shuffled(range(len(self.placement.themes)))
        everywhere.sort(key=lambda p: (not self._is_stand_in(p), not self._is_on_changed_card(p)))
        stand_ins = list(filter(self._is_stand_in, everywhere))
        for goals, places in ((self.least, everywhere), (self.most, stand_ins)):
            for name in sorted(self.growing, key=lambda name: (not self.themes[name].copies, name)):
                while self.placement.counts[name] < goals[name]:
                    if (place := self._place_to_take(name, places)) is None:
                        break
                    self._put(place, name)

    def _place_to_take(self, name: str, places: list[int]) -> int | None:
        placement = self.placement
        holders = placement.themes

        def offered(insisting: bool) -> list[int]:
            found = (
                place
                for place in places
                if (not self.themes[holders[place]].copies if insisting else self._can_spare(holders[place]))
                and name not in placement.front(place)
                and not (holders[place] in self.growing and placement.counts[name] >= self.least[name])
            )
            return list(islice(found, _PLACES_WEIGHED))

        # Copies that the designer asked for may cost another theme its last place.
        choices = offered(insisting=False) or (offered(insisting=True) if self.themes[name].copies else [])
        return min(choices, key=lambda place: self._loss(place, name), default=None)
