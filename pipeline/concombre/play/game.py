"""The rules of a game: which cards go where, who reveals, when it ends. Chance plays no part here."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from concombre.referee.messages import SEQUENCE_RESTARTS_AFTER

CardT = TypeVar("CardT")

LENGTHS = ("short", "medium", "long")
LONGEST_STEP = SEQUENCE_RESTARTS_AFTER
"""French has too few longer words to ask them of a theme."""
_LEFT_OUT_OF_A_LONG_GAME = 5
_CARDS_FOR_A_ROUND = 2  # One shows its front, the next its back.


def pile_size(length: str, cards: int) -> int:
    """How many of a deck's cards are played; the rest are set aside.

    >>> [pile_size(length, 75) for length in LENGTHS]
    [25, 38, 70]
    """
    half = (cards + 1) // 2
    sizes = {"short": round(cards / 3), "medium": half, "long": max(half, cards - _LEFT_OUT_OF_A_LONG_GAME)}
    return min(cards, max(sizes[length], _CARDS_FOR_A_ROUND))


def syllables_called(back: Sequence[int], words: int, restarts: bool) -> list[int]:
    """The syllables of each word of a round, given the value on the back.

    >>> syllables_called([2], 3, restarts=False), syllables_called([1, 2, 3], 7, restarts=True)
    ([2, 2, 2], [1, 2, 3, 4, 5, 1, 2])
    """
    if len(back) == 1:
        return [back[0]] * words
    return [(said % LONGEST_STEP if restarts else said) + 1 for said in range(words)]


class Outcome(NamedTuple):
    """What the table decided about a round. Players are numbered clockwise from 0."""

    losers: Sequence[int] = ()
    penalised: Sequence[int] = ()


class Game(Generic[CardT]):
    """A game under way. Between rounds each card is in the pile, set aside or in a hand."""

    def __init__(self, shuffled: Sequence[CardT], length: str, players: int, first: int) -> None:
        size = pile_size(length, len(shuffled))
        # The top of either stack is the end of its list.
        self.pile = list(shuffled[:size])[::-1]
        self.aside = list(shuffled[size:])[::-1]
        self.hands: list[list[CardT]] = [[] for _ in range(players)]
        self.owed = [0] * players
        """Points with no card: a newcomer's, and those recorded when no card was left to give."""
        self.playing = list(range(players))
        """Those at the table. Whoever leaves keeps their number and their cards."""
        self.revealer = first

    @property
    def is_over(self) -> bool:
        return len(self.pile) < _CARDS_FOR_A_ROUND

    @property
    def in_play(self) -> tuple[CardT, CardT]:
        """The card whose front the next round shows, and the one whose back it shows."""
        return self.pile[-1], self.pile[-2]

    def settle(self, outcome: Outcome) -> None:
        """End the round: one card each to the losers, then to the penalised. A player may be both."""
        takers = self._clockwise(outcome.losers) + self._clockwise(outcome.penalised)
        if not takers:
            self.aside.append(self.pile.pop())
            return
        for player in takers:
            # The revealed card is still on top of the pile, so it goes first.
            if source := self.pile or self.aside:
                self.hands[player].append(source.pop())
            else:
                self.owed[player] += 1
        self.revealer = takers[0]

    def join(self) -> None:
        """A newcomer takes the next number, level with the worst score at the table.

        No simulated player joins or leaves: this and `leave` are what the page's game is tested against.
        """
        self.owed.append(max(self.scores[player] for player in self.playing))
        self.playing.append(len(self.hands))
        self.hands.append([])

    def leave(self, player: int) -> None:
        """If it was their turn to reveal, it passes to the next player clockwise."""
        self.playing.remove(player)
        self.revealer = self._clockwise(self.playing)[0]

    def _clockwise(self, players: Sequence[int]) -> list[int]:
        return sorted(set(players), key=lambda player: (player - self.revealer) % len(self.hands))

    @property
    def scores(self) -> list[int]:
        return [len(hand) + owed for hand, owed in zip(self.hands, self.owed, strict=True)]

    @property
    def winners(self) -> list[int]:
        """Those at the table with the fewest cards: a tie stands."""
        scores = self.scores
        fewest = min(scores[player] for player in self.playing)
        return [player for player in self.playing if scores[player] == fewest]
