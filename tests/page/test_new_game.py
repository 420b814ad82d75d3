"""`window.concombre.newGame`: the same rules as Python's, and the same deal from the same code."""

import itertools
import json
import random
from collections import Counter

import pytest
from playwright.sync_api import Error

from concombre.page.assemble import page_html
from concombre.play.game import LENGTHS, Game, Outcome
from concombre.system.atomic import write_text
from tests.browser import words_of
from tests.editions import seaside
from tests.paper import DECK

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

PLAY = """async (scripts) => {
  const played = [];
  for (const { outcomes, ...settings } of scripts) {
    const game = await window.concombre.newGame(settings);
    const steps = [{ ...(await game.view()), cards: game.cards() }];
    for (const { joins, leaver, ...outcome } of outcomes) {
      if (game.view().over) break;
      if (leaver !== null) game.leave(leaver);
      if (joins) game.join();
      steps.push({ ...(await game.settle(outcome)), cards: game.cards() });
    }
    played.push(steps);
  }
  return JSON.stringify(played);
}"""
TOP_OF_KIWI = [28, 39, 45, 61, 11, 72]
DEAL = "async (settings) => { const game = await concombre.newGame(settings); return game.cards().pile; }"


def scripts(count, cards):
    chance = random.Random(1)

    def some(playing, sizes):
        return chance.choices(playing, k=chance.choice(sizes))

    def outcomes(players):
        """Before a round, now and then, a player leaves or joins."""
        playing, newcomers = list(range(players)), itertools.count(players)
        for _ in range(cards):
            leaver = chance.choice(playing) if len(playing) > 2 and chance.random() < 0.1 else None
            playing = [player for player in playing if player != leaver]
            if joins := len(playing) < 12 and chance.random() < 0.1:
                playing.append(next(newcomers))
            losers, penalised = some(playing, [0, 1, 1, 1, 1, 2, 20]), some(playing, [0, 0, 0, 1, 3])
            yield {"leaver": leaver, "joins": joins, "losers": losers, "penalised": penalised}

    for number in range(count):
        settings = {"players": 2 + number % 11, "length": LENGTHS[number % 3], "code": f"n{number}"}
        yield settings | {"outcomes": list(outcomes(settings["players"]))}


def step_of(game, number):
    """Python's game, in the page's terms."""

    def ids(cards):
        return [card.id for card in cards]

    front, back = (None, None) if game.is_over else game.in_play
    return {
        "pile": len(game.pile),
        "front": front and front.id,
        "back": back and back.id,
        "theme": front and front.theme_under(back.back.category),
        "syllables": back and list(back.back.syllables),
        "fruit": back and back.back.category,
        "scores": game.scores,
        "playing": list(game.playing),
        "over": game.is_over,
        "round": number,
        "revealer": game.revealer,
        "winners": game.winners if game.is_over else [],
        "cards": {
            "pile": ids(game.pile[::-1]),
            "aside": ids(game.aside[::-1]),
            "hands": [ids(hand) for hand in game.hands],
        },
    }


def compare_games(page, deck):
    """Gives Python's games, as they ended."""
    planned, ended = list(scripts(33, len(deck.cards))), []
    for script, steps in zip(planned, json.loads(page.evaluate(PLAY, planned)), strict=True):
        order = steps[0]["cards"]["pile"] + steps[0]["cards"]["aside"]
        assert sorted(order) == [card.id for card in deck.cards]
        shuffled = [deck.cards[number - 1] for number in order]
        game = Game(shuffled, script["length"], script["players"], steps[0]["revealer"])
        expected = [step_of(game, 1)]
        for outcome in script["outcomes"]:
            if not game.is_over:
                if outcome["leaver"] is not None:
                    game.leave(outcome["leaver"])
                if outcome["joins"]:
                    game.join()
                game.settle(Outcome(outcome["losers"], outcome["penalised"]))
                expected.append(step_of(game, len(expected) + 1))
        assert steps == expected, script["code"]
        ended.append(game)
    return ended


def test_whole_games_go_as_in_python(visit):
    games = compare_games(visit(), DECK)
    assert {len(game.pile) for game in games} == {0, 1}
    assert any(len(game.winners) > 1 for game in games)
    assert any(len(game.playing) < len(game.hands) > 12 for game in games)


def test_a_deck_that_runs_out_of_cards_goes_as_in_python(visit, referee, tmp_path):
    project, design, deck = seaside(tmp_path)
    write_text(tmp_path / "page.html", page_html(lambda: words_of(tmp_path, {}), project, design, referee))
    assert any(any(game.owed) for game in compare_games(visit(tmp_path / "page.html"), deck))


def test_a_code_deals_the_same_cards_in_every_release_however_it_is_typed(visit):
    page = visit()
    pile = page.evaluate(DEAL, {"code": "KIWI"})
    assert pile[:6] == TOP_OF_KIWI
    assert page.evaluate(DEAL, {"code": " Ki-wï ", "players": 9, "length": "long"})[:25] == pile
    assert page.evaluate(DEAL, {"code": "KIWIS"}) != pile
    assert page.evaluate(DEAL, None) != page.evaluate(DEAL, None)


def test_codes_favour_no_card_and_no_player(visit):
    views = visit().evaluate(
        """async () => {
          const games = Array.from({ length: 3000 }, (_, at) => concombre.newGame({ code: `kiwi${at}` }));
          return (await Promise.all(games)).map((game) => `${game.view().front} ${game.view().revealer}`);
        }"""
    )
    fronts, revealers = map(Counter, zip(*map(str.split, views), strict=True))
    assert (len(fronts), len(revealers)) == (75, 4)
    assert 20 <= min(fronts.values()) <= max(fronts.values()) <= 65
    assert min(revealers.values()) > 680


def test_a_round_is_undone_and_a_bad_one_changes_nothing(visit):
    page = visit()
    before = page.evaluate("async () => (window.game = await concombre.newGame({code: 'a'})).view()")
    for outcome in ({"losers": [4]}, {"losers": 1}, {"losers": [0], "penalised": ["1"]}):
        with pytest.raises(Error, match="must be a list of players from 0 to 3"):
            page.evaluate("(outcome) => game.settle(outcome)", outcome)
    assert page.evaluate("game.settle({losers: [1], penalised: [2]})")["scores"] == [0, 1, 1, 0]
    assert page.evaluate("game.undo()") == page.evaluate("game.undo()") == before
    with pytest.raises(Error, match="The game is over"):
        page.evaluate("for (let round = 0; round < 25; round += 1) game.settle({losers: [0]})")


def test_a_player_joins_or_leaves_within_the_limits_of_a_table(visit):
    page = visit()
    page.evaluate("async () => (window.game = await concombre.newGame({players: 2})).settle({losers: [1]})")
    with pytest.raises(Error, match="A game needs 2 players"):
        page.evaluate("game.leave(0)")
    assert page.evaluate("game.join()")["scores"] == [0, 1, 1]
    view = page.evaluate("game.leave(1)")
    assert (view["scores"], view["playing"], view["revealer"], view["round"]) == ([0, 1, 1], [0, 2], 2, 2)
    for call, message in {"leave(1)": "one of 0, 2", "settle({losers: [1]})": "among 0, 2"}.items():
        with pytest.raises(Error, match=message):
            page.evaluate(f"game.{call}")
    assert page.evaluate("game.undo()")["playing"] == [0, 1, 2]
    with pytest.raises(Error, match="The table is full"):
        page.evaluate("for (let more = 0; more < 10; more += 1) game.join()")
    assert len(page.evaluate("game.view().playing")) == 12


@pytest.mark.parametrize("length", LENGTHS)
def test_a_rematch_deals_the_unseen_cards_first(visit, length):
    page, seen = visit(), set()
    for rematch in range(5):
        revealed = page.evaluate(DEAL, {"code": "KIWI", "length": length, "rematch": rematch})[:-1]
        unseen = {card.id for card in DECK.cards} - seen
        assert set(revealed[: len(unseen)]) <= unseen
        assert len(set(revealed)) == len(revealed)
        seen |= set(revealed)
    assert len(seen) == len(DECK.cards)


def test_bad_settings_are_named(visit):
    page = visit()
    bad = {"players": [1, 13, "4"], "length": ["huge"], "code": [" ", 7, "a" * 101], "rematch": [-1, 1e9]}
    for name, values in bad.items():
        for value in values:
            with pytest.raises(Error, match=f"RangeError: {name} must be"):
                page.evaluate(DEAL, {name: value})
