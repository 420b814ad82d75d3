"""The report's simulated games. No theme bears on them, so they outlast an edit of the themes."""

from concombre.deck.deck_file import Deck
from concombre.design.settings import Settings
from concombre.play import game
from concombre.play.simulate import Habits, Summary, simulate, usual_tables
from concombre.system.cache import MANY, cached

# A very large deck gets fewer games, to keep the wait small.
_CARDS_PLAYED_A_TABLE, _FEWEST_GAMES, _MOST_GAMES = 4500, 10, 100


def game_lengths(deck: Deck, settings: Settings) -> dict[str, list[Summary]]:
    """For each length of game, a summary for each size of table."""
    games = max(_FEWEST_GAMES, min(_MOST_GAMES, _CARDS_PLAYED_A_TABLE // len(deck.cards)))
    tables, restarts = usual_tables(settings.players), settings.house_rules.sequence_restarts

    def play() -> dict[str, list[Summary]]:
        return {
            length: [simulate(deck, players, length, games, Habits(), restarts) for players in tables]
            for length in game.LENGTHS
        }

    cards = [(card.back, [place.category for place in card.front]) for card in deck.cards]
    return cached("game_lengths", (deck.seed, cards, tables, restarts), play, MANY)
