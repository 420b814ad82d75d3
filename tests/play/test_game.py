"""The rules of a game, whatever the table decides."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.play.game import LENGTHS, Game, Outcome, pile_size


def game_of(cards=30, length="short", players=4, first=0):
    return Game(list(range(1, cards + 1)), length, players, first)


@pytest.mark.parametrize(
    ("cards", "sizes"), [(75, [25, 38, 70]), (40, [13, 20, 35]), (12, [4, 6, 7]), (6, [2, 3, 3])]
)
def test_a_game_uses_a_third_a_half_or_all_but_five(cards, sizes):
    assert [len(game_of(cards, length).pile) for length in LENGTHS] == sizes


def test_a_round_pairs_a_front_with_the_next_cards_back():
    assert game_of().in_play == (1, 2)


def test_the_loser_takes_the_revealed_card_and_reveals_next():
    game = game_of()
    game.settle(Outcome(losers=[2]))
    assert (game.hands[2], game.revealer, game.in_play) == ([1], 2, (2, 3))


def test_losers_are_served_clockwise_from_the_revealer_then_the_penalised():
    game = game_of(first=2)
    game.settle(Outcome(losers=[0, 3], penalised=[1, 2]))
    assert game.hands == [[2], [4], [3], [1]]
    assert game.revealer == 3


def test_a_penalised_loser_takes_two_cards():
    game = game_of()
    game.settle(Outcome(losers=[1], penalised=[1]))
    assert game.scores == [0, 2, 0, 0]


def test_a_newcomer_starts_level_with_the_worst_score_at_the_table():
    game = game_of(players=3)
    for loser in (0, 0, 0, 1):
        game.settle(Outcome(losers=[loser]))
    game.leave(0)
    game.join()
    assert (game.scores, game.playing) == ([3, 1, 0, 1], [1, 2, 3])


def test_who_leaves_passes_the_reveal_on_and_cannot_win():
    game = game_of(first=3)
    game.leave(3)
    assert game.revealer == 0
    game.settle(Outcome(losers=[0, 1, 2]))
    game.leave(2)
    assert (game.scores, game.winners, game.revealer) == ([1, 1, 1, 0], [0, 1], 0)


def test_a_card_that_nobody_takes_is_set_aside_and_the_same_player_reveals():
    game = game_of(first=3)
    game.settle(Outcome())
    assert 1 in game.aside
    assert (game.revealer, game.scores) == (3, [0, 0, 0, 0])


def test_cards_come_from_the_pile_then_from_those_set_aside_then_points_are_recorded():
    game = game_of(cards=6, players=8)
    game.settle(Outcome(losers=range(8)))
    assert game.hands == [[1], [2], [3], [4], [5], [6], [], []]
    assert game.scores == [1] * 8


def test_the_game_ends_with_one_card_left_and_a_tie_stands():
    game = game_of(cards=9, players=3)
    game.settle(Outcome(losers=[0]))
    assert not game.is_over
    game.settle(Outcome(losers=[0]))
    assert game.is_over
    assert (len(game.pile), game.winners) == (1, [1, 2])


@given(st.integers(2, 90), st.sampled_from(LENGTHS), st.integers(2, 8), st.data())
def test_any_game_ends_and_no_card_is_lost_or_made(cards, length, players, data):
    game = game_of(cards, length, players)
    some_players = st.lists(st.integers(0, players - 1), max_size=players)
    for _ in range(pile_size(length, cards) - 1):
        if game.is_over:
            break
        outcome, before = Outcome(data.draw(some_players), data.draw(some_players)), game.scores
        game.settle(outcome)
        held = [card for hand in game.hands for card in hand]
        assert sorted(game.pile + game.aside + held) == list(range(1, cards + 1))
        takers = [*set(outcome.losers), *set(outcome.penalised)]
        assert game.scores == [score + takers.count(player) for player, score in enumerate(before)]
        assert not any(game.owed) or len(held) == cards
    assert game.is_over
    assert game.winners
