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
from concombre.system.translation import gettext, ngettext, translatable

_NAMED_AT_MOST = 5
_FRUIT_EMOJI = {"kiwi": "🥝", "orange": "🍊", "banane": "🍌", "myrtille": "🫐"}
_UNEVEN_VALUES = translatable("from one {category} to another, the count of a value differs by up to {gap}.")
_EVEN_VALUES = translatable(
    "every {category} has the same values, on its backs and on the cards that lack it."
)
_ONE_OF_A_KIND = {
    "drawing": translatable("a drawing"),
    "shape": translatable("a shape"),
    "letter": translatable("a letter"),
    "text": translatable("a text"),
}
_CROWDED = {
    "letter": translatable("more than one letter on {fronts}"),
    "shape": translatable("more than one shape on {fronts}"),
}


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
        lines = [gettext("the deck's balance is not exact.")]
        lines += [
            gettext("Rule {number}. {name}: {detail}", number=rule.number, name=rule.name, detail=rule.detail)
            for rule in broken
        ]
        if len(deck.cards) % (square := len(deck.category_ids) ** 2):
            nearest = max(1, round(len(deck.cards) / square)) * square
            message = gettext(
                "The {categories} balance exactly in a multiple of {square} cards, such as {nearest}.",
                categories=_nouns(deck)[1],
                square=square,
                nearest=nearest,
            )
            lines.append(message)
        warnings.append("\n  ".join(lines))
    if deck.spare:
        message = gettext(
            "no place is left for {themes} ({names}). Add cards, or set the copies of those that you want.",
            themes=_span([len(deck.spare)], "theme"),
            names=some_of(deck.spare),
        )
        warnings.append(message)
    kinds = Counter(deck.themes[place.theme].kind for card in deck.cards for place in card.front)
    share = kinds["letter"] / kinds.total()
    if share and abs(share - deck.letter_share) > 0.05:
        message = gettext(
            "with these themes, letters take {share:.0%} of the places, not {asked:.0%}.",
            share=share,
            asked=deck.letter_share,
        )
        warnings.append(message)
    return warnings + picture_warnings(deck)


def picture_warnings(deck: Deck) -> list[str]:
    """What players could take for something else."""
    pictures = defaultdict(list)
    for name, theme in deck.themes.items():
        pictures[theme.look].append(name)
    twins = [names for names in pictures.values() if len(names) > 1]
    warnings = likeness_warnings(deck.categories) + _themes_drawn_as_categories(deck)
    return warnings + [
        gettext("these themes have the same picture: {names}.", names=some_of(names)) for names in twins
    ]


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
    """For the English alone: a translation leaves them out, and speaks of categories in any deck."""
    return ("fruit", "fruits") if deck.category_noun == "fruit" else ("category", "categories")


def some_of(names: Iterable[object]) -> str:
    """
    >>> some_of("ab"), some_of(range(9))
    ('a, b', '0, 1, 2, 3, 4 and 4 more')
    """
    listed = list(map(str, names))
    more = len(listed) - _NAMED_AT_MOST
    named = ", ".join(listed[:_NAMED_AT_MOST])
    return gettext("{named} and {more} more", named=named, more=more) if more > 0 else named


def _span(counts: Iterable[int], noun: str) -> str:
    low, *_, high = sorted([*counts] * 2)
    most = {
        "back": ngettext("{count:,} back", "{count:,} backs", high),
        "front": ngettext("{count:,} front", "{count:,} fronts", high),
        "card": ngettext("{count:,} card", "{count:,} cards", high),
        "theme": ngettext("{count:,} theme", "{count:,} themes", high),
    }[noun]
    return most if low == high else gettext("{low} to {most}", low=low, most=most)


def _lacking(deck: Deck, category: str) -> list[Card]:
    return [card for card in deck.cards if card.theme_under(category) is None]


def _backed(deck: Deck, category: str) -> list[Card]:
    return [card for card in deck.cards if card.back.category == category]


def _categories(deck: Deck) -> Rule:
    backs = {len(_backed(deck, category)) for category in deck.category_ids}
    missing = {len(_lacking(deck, category)) for category in deck.category_ids}
    detail = gettext(
        "each is on {backs} and missing from {fronts}.",
        backs=_span(backs, "back"),
        fronts=_span(missing, "front"),
    )
    name = gettext("{categories} are equally frequent", categories=_nouns(deck)[1].capitalize())
    return Rule(1, name, len(backs) == len(missing) == 1, detail)


def _secrecy(deck: Deck) -> Rule:
    pairs = Counter(
        (card.back.category, category) for category in deck.category_ids for card in _lacking(deck, category)
    )
    counts = {pairs[back, missing] for back in deck.category_ids for missing in deck.category_ids}
    detail = gettext(
        "each pair of a back's {category} and a missing one is on {cards}.",
        category=_nouns(deck)[0],
        cards=_span(counts, "card"),
    )
    return Rule(2, gettext("A back does not betray its front"), len(counts) == 1, detail)


def _values(deck: Deck) -> Rule:
    gap = 0
    for cards_of in (_backed, _lacking):
        mixes = [
            Counter(card.back.syllables for card in cards_of(deck, category))
            for category in deck.category_ids
        ]
        for value in {card.back.syllables for card in deck.cards}:
            gap = max(gap, max(mix[value] for mix in mixes) - min(mix[value] for mix in mixes))
    detail = gettext(_UNEVEN_VALUES if gap else _EVEN_VALUES, category=_nouns(deck)[0], gap=gap)
    return Rule(3, gettext("Back values are evenly spread"), not gap, detail)


def _themes(deck: Deck) -> Rule:
    shown_under: dict[str, list[str]] = defaultdict(list)
    for card in deck.cards:
        for category, theme in card.front:
            shown_under[theme].append(category)
    spans, faults, even = [], [], True
    for kind, one in _ONE_OF_A_KIND.items():
        if counts := [len(shown_under[n]) for n, t in deck.themes.items() if t.kind == kind and not t.copies]:
            spans.append(gettext("{one} is on {fronts}", one=gettext(one), fronts=_span(counts, "front")))
            even &= max(counts) - min(counts) <= 1
    if off := [
        name for name, theme in deck.themes.items() if theme.copies not in (None, len(shown_under[name]))
    ]:
        faults.append(gettext("the copies asked for could not be dealt for {names}", names=some_of(off)))
    if repeated := [name for name in deck.themes if len(set(shown_under[name])) < len(shown_under[name])]:
        cause = gettext(
            "the same {category} comes back for {themes} ({names})",
            category=_nouns(deck)[0],
            themes=_span([len(repeated)], "theme"),
            names=some_of(repeated),
        )
        faults.append(cause)
    ending = faults or [gettext("each time under another {category}", category=_nouns(deck)[0])]
    detail = gettext("; ").join(spans + ending) + "."
    return Rule(4, gettext("Themes are evenly spread"), even and not faults, detail)


def _fronts(deck: Deck) -> Rule:
    faults = []
    for kind, fault in _CROWDED.items():
        if crowded := sum(sum(deck.themes[p.theme].kind == kind for p in c.front) > 1 for c in deck.cards):
            faults.append(gettext(fault, fronts=_span([crowded], "front")))
    pairs = [list(combinations(sorted(place.theme for place in card.front), 2)) for card in deck.cards]
    seen = Counter(pair for front in pairs for pair in front)
    if alike := sum(any(seen[pair] > 1 for pair in front) for front in pairs):
        faults.append(gettext("{alike} fronts share two themes or more with another", alike=alike))
    detail = gettext("; ").join(faults) or gettext(
        "a front has at most one letter and one shape, and two share at most one theme"
    )
    return Rule(5, gettext("Fronts are varied"), not faults, f"{detail}.")


def _hand_rounds(deck: Deck) -> Rule:
    """A round pairs a front with the back of another card."""
    rounds = len(deck.cards) * (len(deck.cards) - 1)
    hands = sum(
        len(_lacking(deck, category)) * len(_backed(deck, category)) for category in deck.category_ids
    )
    hands -= sum(card.theme_under(card.back.category) is None for card in deck.cards)
    lacking, categories = len(deck.category_ids) - deck.themes_per_front, len(deck.category_ids)
    detail = gettext(
        "{hands:,} of the {rounds:,} pairs of cards ({share:.1%}), for {lacking} in {categories}.",
        hands=hands,
        rounds=rounds,
        share=hands / rounds,
        lacking=lacking,
        categories=categories,
    )
    message = gettext("Hand-on-the-pile rounds have their share")
    return Rule(6, message, hands * categories == rounds * lacking, detail)
