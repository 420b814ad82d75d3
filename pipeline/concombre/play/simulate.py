"""Play whole games with an imaginary table. `game.py` holds the rules; the guesses are all here."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from concombre.deck.deck_file import Card, Deck
from concombre.play.game import Game, Outcome, pile_size, syllables_called
from concombre.system.translation import gettext


@dataclass(frozen=True)
class Habits:
    """How the imaginary table plays. These figures are judgements, not observations."""

    stuck: tuple[float, ...] = (0.01, 0.01, 0.02, 0.05, 0.2, 0.5)
    """The chance that nobody finds the next word, by its syllables; the last figure serves beyond."""
    penalty: float = 0.02
    annulled: float = 0.01
    seconds_a_round: float = 12
    seconds_a_syllable: float = 1.5

    def described(self) -> list[str]:
        by_count = ", ".join(gettext("{share:.0%}", share=chance) for chance in self.stuck)
        return [
            gettext("These assumptions are judgements: no real game was timed."),
            gettext("All players are equally quick, and all themes equally hard."),
            gettext(
                "Before each word, all who are left stay stuck, and lose, with a chance of {chances} for 1 "
                "to {count} syllables or more.",
                chances=by_count,
                count=len(self.stuck),
            ),
            gettext(
                "A word said or a hand laid down is penalised with a chance of {penalty:.0%}.",
                penalty=self.penalty,
            ),
            gettext(
                "The table annuls {annulled:.0%} of rounds: nobody loses, and the card is set aside.",
                annulled=self.annulled,
            ),
            gettext(
                "A round takes {round:g} seconds to reveal and settle, plus {syllable:g} seconds for each "
                "syllable sought.",
                round=self.seconds_a_round,
                syllable=self.seconds_a_syllable,
            ),
        ]


class Round(NamedTuple):
    kind: Literal["number", "sequence", "hand"]
    outcome: Outcome
    seconds: float


class Spread(NamedTuple):
    least: float
    mean: float
    most: float


class Summary(NamedTuple):
    """Many games of one length, at one table."""

    players: int
    length: str
    pile: int
    games: int
    rounds: Spread
    minutes: Spread
    hand_on_pile: float
    """The share of rounds in which the fruit was missing."""
    several_losers: float
    """The share of rounds lost by more than one player."""
    penalties: float
    """The mean number in a game."""
    ties: float
    """The share of games with more than one winner."""


def usual_tables(most_players: int) -> range:
    """From 2 to 8 players, or more if the deck is made for more."""
    return range(2, max(8, most_players) + 1)


def play(game: Game[Card], habits: Habits, restarts: bool, chance: Random) -> Iterator[Round]:
    """Play `game` to its end, giving each round once it is settled."""
    while not game.is_over:
        played = _round(game, habits, restarts, chance)
        game.settle(played.outcome)
        yield played


def _round(game: Game[Card], habits: Habits, restarts: bool, chance: Random) -> Round:
    revealed, following = game.in_play
    back = following.back
    by_speed = sorted(range(len(game.hands)), key=lambda _: chance.random())
    in_time = len(by_speed) - 1
    seconds = habits.seconds_a_round
    kind: Literal["number", "sequence", "hand"] = "hand"
    if revealed.theme_under(back.category) is not None:
        kind = "sequence" if back.is_sequence else "number"
        for said, syllables in enumerate(syllables_called(back.syllables, in_time, restarts)):
            seconds += syllables * habits.seconds_a_syllable
            if chance.random() < habits.stuck[min(syllables, len(habits.stuck)) - 1]:
                in_time = said
                break
    if chance.random() < habits.annulled:
        return Round(kind, Outcome(), seconds)
    penalised = [player for player in by_speed[:in_time] if chance.random() < habits.penalty]
    return Round(kind, Outcome(by_speed[in_time:], penalised), seconds)


def simulate(
    deck: Deck, players: int, length: str, games: int, habits: Habits, restarts: bool = False, seed: int = 1
) -> Summary:
    """The same arguments always give the same figures."""
    chance = Random(f"{seed} {players} {length}")
    counts, minutes = [], []
    hands = several = penalties = ties = 0
    for _ in range(games):
        shuffled = sorted(deck.cards, key=lambda _: chance.random())
        game = Game(shuffled, length, players, first=int(chance.random() * players))
        rounds = list(play(game, habits, restarts, chance))
        counts.append(len(rounds))
        minutes.append(sum(played.seconds for played in rounds) / 60)
        hands += sum(played.kind == "hand" for played in rounds)
        several += sum(len(played.outcome.losers) > 1 for played in rounds)
        penalties += sum(len(played.outcome.penalised) for played in rounds)
        ties += len(game.winners) > 1
    return Summary(
        players,
        length,
        pile_size(length, len(deck.cards)),
        games,
        rounds=Spread(min(counts), round(fmean(counts), 1), max(counts)),
        minutes=Spread(round(min(minutes), 1), round(fmean(minutes), 1), round(max(minutes), 1)),
        hand_on_pile=round(hands / sum(counts), 3),
        several_losers=round(several / sum(counts), 3),
        penalties=round(penalties / games, 2),
        ties=round(ties / games, 3),
    )
