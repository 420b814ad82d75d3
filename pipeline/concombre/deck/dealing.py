"""A fresh deal, which depends only on the settings and on the set of themes."""

from collections.abc import Mapping

from concombre.deck.backs_and_categories import deal_blank_cards
from concombre.deck.chance import Chance
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.deck.quotas import share_places
from concombre.deck.theme_placement import ThemePlacement
from concombre.design.categories import category_noun
from concombre.design.settings import Settings


def deal(settings: Settings, themes: Mapping[str, DealtTheme]) -> Deck:
    chance = Chance(settings.seed, "themes")
    placement = ThemePlacement(deal_blank_cards(settings), themes)
    pile: list[str] = []
    for names, places in share_places(settings, themes):
        each, extra = divmod(places, len(names))
        for rank, name in enumerate(chance.shuffled(names)):
            pile += [name] * (each + (rank < extra))
    # Dealt round the cards, a run of one theme (or of one kind) never reaches a card twice in a turn.
    order = chance.shuffled(range(settings.cards))
    hands = {card: pile[turn :: settings.cards] for turn, card in enumerate(order)}
    for card, hand in hands.items():
        for place in placement.card_places(card * placement.width):
            theme = min(hand, key=lambda name: (placement.clashes(place, name), chance.fraction()))
            hand.remove(theme)
            placement.put(place, theme)
    placement.settle(range(len(pile)), chance)
    return deck_of(placement, settings, themes)


def deck_of(placement: ThemePlacement, settings: Settings, themes: Mapping[str, DealtTheme]) -> Deck:
    return Deck(
        seed=settings.seed,
        categories=settings.categories,
        backs=settings.backs,
        letter_share=settings.letter_share,
        themes={name: theme for name, theme in sorted(themes.items()) if placement.counts[name]},
        cards=placement.cards(),
        spare=tuple(name for name in sorted(themes) if not placement.counts[name]),
        captions=settings.captions,
        upright=settings.upright,
    )


def structure_change(deck: Deck, settings: Settings) -> str | None:
    """The first setting that the deck was not dealt with, if there is one."""
    categories = "fruits" if category_noun(settings.categories) == "fruit" else "categories"
    same = {
        "seed": deck.seed == settings.seed,
        "cards": len(deck.cards) == settings.cards,
        categories: set(deck.category_ids) == set(settings.category_ids),
        "themes_per_front": deck.themes_per_front == settings.themes_per_front,
        "backs": deck.backs == settings.backs,
        "letter_share": deck.letter_share == settings.letter_share,
    }
    return next((name for name, kept in same.items() if not kept), None)
