"""A fresh deal, which depends only on the settings and on the set of themes."""

from collections.abc import Mapping

from concombre.deck.backs_and_categories import deal_frames
from concombre.deck.chance import Chance
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.deck.quotas import share_places
from concombre.deck.theme_placement import Board
from concombre.design.categories import category_noun
from concombre.design.settings import Settings


def deal(settings: Settings, themes: Mapping[str, DealtTheme]) -> Deck:
    chance = Chance(settings.seed, "themes")
    board = Board(deal_frames(settings), themes)
    pile: list[str] = []
    for names, places in share_places(settings, themes):
        each, extra = divmod(places, len(names))
        for rank, name in enumerate(chance.shuffled(names)):
            pile += [name] * (each + (rank < extra))
    # Dealt round the cards, a run of one theme (or of one kind) never reaches a card twice in a turn.
    order = chance.shuffled(range(settings.cards))
    hands = {card: pile[turn :: settings.cards] for turn, card in enumerate(order)}
    for card, hand in hands.items():
        for place in board.card_places(card * board.width):
            theme = min(hand, key=lambda name: (board.clashes(place, name), chance.fraction()))
            hand.remove(theme)
            board.put(place, theme)
    board.settle(range(len(pile)), chance)
    return deck_of(board, settings, themes)


def deck_of(board: Board, settings: Settings, themes: Mapping[str, DealtTheme]) -> Deck:
    return Deck(
        seed=settings.seed,
        categories=settings.categories,
        backs=settings.backs,
        letter_share=settings.letter_share,
        themes={name: theme for name, theme in sorted(themes.items()) if board.counts[name]},
        cards=board.cards(),
        spare=tuple(name for name in sorted(themes) if not board.counts[name]),
        captions=settings.captions,
        upright=settings.upright,
    )


def structure_change(deck: Deck, settings: Settings) -> str | None:
    """The first setting that the deck was not dealt with, if there is one."""
    categories = "fruits" if category_noun(settings.categories) == "fruit" else "categories"
    same = {
        "seed": deck.seed == settings.seed,
        "cards": len(deck.cards) == settings.cards,
        categories: set(deck.fruits) == set(settings.fruits),
        "themes_per_front": deck.themes_per_front == settings.themes_per_front,
        "backs": deck.backs == settings.backs,
        "letter_share": deck.letter_share == settings.letter_share,
    }
    return next((name for name, kept in same.items() if not kept), None)
