import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.deck.deck_file import load_deck
from concombre.play.game import LENGTHS, Game
from concombre.play.simulate import Habits, play, simulate
from concombre.system.project import defaults_folder

FLAWLESS = Habits(stuck=(0,), penalty=0, annulled=0)
chances = st.floats(0, 1)


@pytest.fixture(scope="module")
def deck():
    return load_deck(defaults_folder() / "cards" / "deck.json")


@given(
    habits=st.builds(Habits, st.tuples(chances, chances), chances, chances),
    players=st.integers(2, 8),
    length=st.sampled_from(LENGTHS),
    restarts=st.booleans(),
    seed=st.integers(),
)
def test_every_simulated_game_ends_with_all_its_cards(deck, habits, players, length, restarts, seed):
    game = Game(Random(seed).sample(deck.cards, len(deck.cards)), length, players, first=0)
    left = len(game.pile)
    for _ in play(game, habits, restarts, Random(seed)):
        assert len(game.pile) < left
        left = len(game.pile)
        assert sorted(game.pile + game.aside + [card for hand in game.hands for card in hand]) == [
            *deck.cards
        ]
    assert left <= 1


@pytest.mark.parametrize(("length", "rounds"), [("short", 24), ("medium", 37), ("long", 69)])
def test_a_flawless_table_loses_one_card_a_round(deck, length, rounds):
    summary = simulate(deck, 5, length, 10, FLAWLESS)
    assert summary.rounds == (rounds, rounds, rounds)
    assert summary.several_losers == summary.penalties == 0


def test_one_round_in_five_is_a_hand_on_the_pile(deck):
    assert simulate(deck, 4, "long", 200, FLAWLESS).hand_on_pile == pytest.approx(0.2, abs=0.015)


def test_a_table_that_is_always_stuck_still_has_one_loser_when_the_fruit_is_missing(deck):
    game = Game(deck.cards, "long", 3, first=0)
    rounds = list(play(game, Habits(stuck=(1,), annulled=0), False, Random(1)))
    assert {(played.kind == "hand", len(played.outcome.losers)) for played in rounds} == {
        (True, 1),
        (False, 3),
    }


def test_restarting_the_sequence_spares_a_large_table(deck):
    habits = Habits(stuck=(0, 0, 0, 0, 0, 1))
    assert simulate(deck, 8, "long", 5, habits, restarts=True).several_losers == 0
    assert simulate(deck, 8, "long", 5, habits, restarts=False).several_losers > 0


def test_the_command_covers_two_to_eight_players_and_states_its_assumptions(run):
    report = json.loads(run("simulate", "--games", "3", "--json").stdout)
    cases = {(row["players"], row["length"]) for row in report["results"]}
    assert cases == {(players, length) for players in range(2, 9) for length in LENGTHS}
    assert report["assumptions"][0] in run("simulate", "--games", "1").stdout


def test_the_seed_decides_the_games(run):
    def played(seed):
        return json.loads(run("simulate", "--players", "6", "--games", "9", "--seed", seed, "--json").stdout)

    assert played("4") == played("4")
    assert played("4")["results"] != played("5")["results"]


@pytest.mark.parametrize("option", ["--players=1", "--players=99", "--games=0", "--games=999999999"])
def test_impossible_tables_are_refused(run, option):
    assert run("simulate", option).exit_code == 2
