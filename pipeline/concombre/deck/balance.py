"""The six rules of balance, measured on a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from concombre.art.finding import find_art
from concombre.art.groups import group_members
from concombre.deck.deck_file import Card, Deck
from concombre.design.categories import FRUITS_BY_ID, likeness_warnings
from concombre.design.themes import KINDS
from concombre.system.progress import counted
from concombre.system.translation import gettext

_NAMED_AT_MOST = 5
_FRUIT_EMOJI = {"kiwi": "🥝", "orange": "🍊", "banane": "🍌", "myrtille": "🫐"}


class Rule(NamedTuple):
    number: int
    name: str
    holds: bool
    """Exactly; otherwise `detail` says how near the deck comes."""
    detail: str


def measure_balance(deck: Deck) -> list[Rule]:
    return [rule(deck) for rule in (_categories, _secrecy, _values, _themes, _fronts, _hand_rounds)]


def balance_warnings(deck: Deck) -> list[str]:
    """What a designer should know of a deal that is not exact."""
    broken = [rule for rule in measure_balance(deck) if not rule.holds]
    warnings = []
    if broken:
        lines = ["the deck's balance is not exact."]
        lines += [f"  Rule {rule.number}. {rule.name}: {rule.detail}" for rule in broken]
        if len(deck.cards) % (square := len(deck.category_ids) ** 2):
            nearest = max(1, round(len(deck.cards) / square)) * square
            lines.append(
                f"  The {_nouns(deck)[1]} balance exactly in a multiple of {square} cards, such as {nearest}."
            )
        warnings.append("\n".join(lines))
    if deck.spare:
        warnings.append(
            f"no place is left for {counted(len(deck.spare), 'theme')} ({some_of(deck.spare)}). "
            "Add cards, or set the copies of those that you want."
        )
    kinds = Counter(deck.themes[place.theme].kind for card in deck.cards for place in card.front)
    share = kinds["letter"] / kinds.total()
    if share and abs(share - deck.letter_share) > 0.05:
        warnings.append(
            f"with these themes, letters take {share:.0%} of the places, not {deck.letter_share:.0%}."
        )
    pictures = defaultdict(list)
    for name, theme in deck.themes.items():
        pictures[theme.look].append(name)
    twins = [names for names in pictures.values() if len(names) > 1]
    warnings += likeness_warnings(deck.categories) + _themes_drawn_as_categories(deck)
    return warnings + [f"these themes have the same picture: {some_of(names)}." for names in twins]


def _themes_drawn_as_categories(deck: Deck) -> list[str]:
    shown = {
        name: _drawings(theme.art, theme.fingerprint) for name, theme in deck.themes.items() if theme.art
    }
    stickers = {category.id: _drawings(category.art, category.fingerprint) for category in deck.categories}
    return [
        gettext(
            "the theme '{theme}' shows the picture of the category '{category}', which then has two "
            "meanings. Give one of them another picture.",
            theme=theme,
            category=category,
        )
        for category, sticker in stickers.items()
        for theme, drawings in shown.items()
        if sticker & drawings
    ]


def _drawings(art: str, fingerprint: str) -> set[str]:
    """The fingerprints of all that players see in a picture. To them, our banana and 🍌 are the same."""
    names = group_members(art) or ([art] if art in FRUITS_BY_ID else [])
    return {find_art(_FRUIT_EMOJI.get(name, name), Path()).fingerprint for name in names} or {fingerprint}


def _nouns(deck: Deck) -> tuple[str, str]:
    return ("fruit", "fruits") if deck.category_noun == "fruit" else ("category", "categories")


def some_of(names: Iterable[object]) -> str:
    """
    >>> some_of("ab"), some_of(range(9))
    ('a, b', '0, 1, 2, 3, 4 and 4 more')
    """
    listed = list(map(str, names))
    more = len(listed) - _NAMED_AT_MOST
    return ", ".join(listed[:_NAMED_AT_MOST]) + (f" and {more} more" if more > 0 else "")


def _span(counts: Iterable[int], noun: str) -> str:
    low, *_, high = sorted([*counts] * 2)
    return counted(high, noun) if low == high else f"{low} to {high} {noun}s"


def _lacking(deck: Deck, category: str) -> list[Card]:
    return [card for card in deck.cards if card.theme_under(category) is None]


def _backed(deck: Deck, category: str) -> list[Card]:
    return [card for card in deck.cards if card.back.category == category]


def _categories(deck: Deck) -> Rule:
    backs = {len(_backed(deck, category)) for category in deck.category_ids}
    missing = {len(_lacking(deck, category)) for category in deck.category_ids}
    detail = f"each is on {_span(backs, 'back')} and missing from {_span(missing, 'front')}."
    return Rule(
        1, f"{_nouns(deck)[1].capitalize()} are equally frequent", len(backs) == len(missing) == 1, detail
    )


def _secrecy(deck: Deck) -> Rule:
    pairs = Counter(
        (card.back.category, category) for category in deck.category_ids for card in _lacking(deck, category)
    )
    counts = {pairs[back, missing] for back in deck.category_ids for missing in deck.category_ids}
    detail = f"each pair of a back's {_nouns(deck)[0]} and a missing one is on {_span(counts, 'card')}."
    return Rule(2, "A back does not betray its front", len(counts) == 1, detail)


def _values(deck: Deck) -> Rule:
    gap = 0
    for cards_of in (_backed, _lacking):
        mixes = [
            Counter(card.back.syllables for card in cards_of(deck, category))
            for category in deck.category_ids
        ]
        for value in {card.back.syllables for card in deck.cards}:
            gap = max(gap, max(mix[value] for mix in mixes) - min(mix[value] for mix in mixes))
    detail = (
        f"from one {_nouns(deck)[0]} to another, the count of a value differs by up to {gap}."
        if gap
        else f"every {_nouns(deck)[0]} has the same values, on its backs and on the cards that lack it."
    )
    return Rule(3, "Back values are evenly spread", not gap, detail)


def _themes(deck: Deck) -> Rule:
    shown_under: dict[str, list[str]] = defaultdict(list)
    for card in deck.cards:
        for category, theme in card.front:
            shown_under[theme].append(category)
    spans, faults, even = [], [], True
    for kind in KINDS:
        if counts := [len(shown_under[n]) for n, t in deck.themes.items() if t.kind == kind and not t.copies]:
            spans.append(f"a {kind} is on {_span(counts, 'front')}")
            even &= max(counts) - min(counts) <= 1
    if off := [
        name for name, theme in deck.themes.items() if theme.copies not in (None, len(shown_under[name]))
    ]:
        faults.append(f"the copies asked for could not be dealt for {some_of(off)}")
    if repeated := [name for name in deck.themes if len(set(shown_under[name])) < len(shown_under[name])]:
        faults.append(
            f"the same {_nouns(deck)[0]} comes back for {counted(len(repeated), 'theme')} "
            f"({some_of(repeated)})"
        )
    detail = "; ".join(spans + (faults or [f"each time under another {_nouns(deck)[0]}"])) + "."
    return Rule(4, "Themes are evenly spread", even and not faults, detail)


def _fronts(deck: Deck) -> Rule:
    faults = []
    for kind in ("letter", "shape"):
        if crowded := sum(sum(deck.themes[p.theme].kind == kind for p in c.front) > 1 for c in deck.cards):
            faults.append(f"more than one {kind} on {counted(crowded, 'front')}")
    pairs = [list(combinations(sorted(place.theme for place in card.front), 2)) for card in deck.cards]
    seen = Counter(pair for front in pairs for pair in front)
    if alike := sum(any(seen[pair] > 1 for pair in front) for front in pairs):
        faults.append(f"{alike} fronts share two themes or more with another")
    detail = (
        "; ".join(faults) or "a front has at most one letter and one shape, and two share at most one theme"
    )
    return Rule(5, "Fronts are varied", not faults, f"{detail}.")


def _hand_rounds(deck: Deck) -> Rule:
    """A round pairs a front with the back of another card."""
    rounds = len(deck.cards) * (len(deck.cards) - 1)
    hands = sum(
        len(_lacking(deck, category)) * len(_backed(deck, category)) for category in deck.category_ids
    )
    hands -= sum(card.theme_under(card.back.category) is None for card in deck.cards)
    lacking, categories = len(deck.category_ids) - deck.themes_per_front, len(deck.category_ids)
    detail = (
        f"{hands:,} of the {rounds:,} pairs of cards ({hands / rounds:.1%}), for {lacking} in {categories}."
    )
    return Rule(6, "Hand-on-the-pile rounds have their share", hands * categories == rounds * lacking, detail)
