"""The report's simulated games. No theme bears on them, so they outlast an edit of the themes."""

import json

from concombre.deck.deck_file import Deck
from concombre.design.settings import Settings
from concombre.play import game
from concombre.play.simulate import Habits, Spread, Summary, simulate, usual_tables
from concombre.system.fingerprints import fingerprint
from concombre.system.memo import remembered

# A very large deck gets fewer games, to keep the wait small.
_CARDS_PLAYED_A_TABLE, _FEWEST_GAMES, _MOST_GAMES = 4500, 10, 100


def game_lengths(deck: Deck, settings: Settings) -> dict[str, list[Summary]]:
    """For each length of game, a summary for each size of table."""
    games = max(_FEWEST_GAMES, min(_MOST_GAMES, _CARDS_PLAYED_A_TABLE // len(deck.cards)))
    tables, restarts = usual_tables(settings.players), settings.house_rules.sequence_restarts

    def play() -> bytes:
        played = {
            length: [
                simulate(deck, players, length, games, Habits(), restarts)._asdict() for players in tables
            ]
            for length in game.LENGTHS
        }
        return json.dumps(played).encode()

    frames = [(card.back, [place.category for place in card.front]) for card in deck.cards]
    facts = repr((deck.seed, frames, tables, restarts))
    made_from = fingerprint([], ["press/game_lengths.py", "play"], also=[facts]).encode()
    return {
        length: [Summary(**row | {key: Spread(*row[key]) for key in ("rounds", "minutes")}) for row in rows]
        for length, rows in json.loads(remembered("games", made_from, play)).items()
    }
