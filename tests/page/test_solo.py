"""A game played alone: the rivals, the clock, the referee and personal bests."""

import json
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.page.playing import begin, code_for, expect_scores, faces, game_module, reveal, stored, to_lobby

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

ROUND = f"async () => {game_module('game_ui/state')}.state.session.round"
WATCH_RIVALS = f"""async ([rounds, level]) => {{
  const {{ Contest }} = {game_module("play/contest")};
  const {{ Chance }} = {game_module("play/chance")};
  const {{ LEVELS }} = {game_module("play/rivals")};
  const {{ referee }} = (await import("#page/memory.js")).memory;
  const {{ themeById }} = await import("#page/themes.js");
  const played = [];
  for (const [number, [id, syllables]] of rounds.entries()) {{
    const settings = {{ referee, theme: id && (await themeById(id)), syllables, players: 6 }};
    const contest = new Contest({{ ...settings, level: LEVELS[level], chance: new Chance(`${{number}}`) }});
    await contest.at(1e6);
    played.push({{ moves: contest.moves, losers: contest.losers }});
  }}
  return JSON.stringify(played);
}}"""


@pytest.fixture
def page(visit):
    """A page whose clock moves only when told to."""
    opened = visit(reduced_motion="reduce")
    opened.clock.install(time=0)
    opened.clock.pause_at(1000)
    return opened


def offer(page, word):
    page.get_by_label("Votre mot").fill(word)
    page.keyboard.press("Enter")


def wait_out(page):
    page.clock.fast_forward(600_000)
    expect(page.locator("#solo-form")).to_be_hidden()
    page.clock.fast_forward(1000)


def test_a_spelling_chosen_in_solo_stays_that_word_for_the_rest_of_the_round(page):
    script = f"""async () => {{
      const {{ Practice }} = {game_module("play/contest")};
      const {{ referee }} = (await import("#page/memory.js")).memory;
      const theme = await (await import("#page/themes.js")).themeById("arbre");
      const contest = new Practice({{ referee, theme, syllables: 2, players: 1 }});
      await contest.offer(0, "« foret »");
      const next = await referee.check("forestier", {{ said: contest.said, theme: "arbre" }});
      return next.verdict.verdict;
    }}"""
    assert page.evaluate(script) == "valid"


def test_rivals_say_what_the_referee_accepts_and_sometimes_stay_stuck(page, referee, page_design):
    rounds = [("avion", 2), ("cupcake", None), ("lettre-p", 3), ("lettre-p", None)] * 4
    played = json.loads(page.evaluate(WATCH_RIVALS, [rounds, "easy"]))
    for (theme, syllables), contest in zip(rounds, played, strict=True):
        words = [move["text"] for move in contest["moves"]]
        assert set(words) <= {answer.word for answer in page_design.answers[theme]}
        for step, word in enumerate(words):
            assert referee.check(word, syllables or step + 1, said=words[:step]).verdict == "valid"
        assert sorted(contest["losers"] + [move["player"] for move in contest["moves"]]) == list(range(6))
    assert {len(contest["losers"]) > 1 for contest in played} == {True, False}
    assert len({contest["moves"][0]["text"] for contest in played[::4]}) > 1


def test_each_level_is_quicker_than_the_last_but_leaves_time_to_type(page):
    def times(level, theme):
        played = json.loads(page.evaluate(WATCH_RIVALS, [[(theme, 1)] * 8, level]))
        return [move["time"] for contest in played for move in contest["moves"]]

    for theme, least in (("lettre-p", 2500), (None, 1000)):
        easy, medium, hard = (times(level, theme) for level in ("easy", "medium", "hard"))
        assert median(easy) > median(medium) > median(hard) > min(hard) > least
    assert max(easy) > 1.5 * median(easy), "a rival sometimes slaps late"


def test_a_slip_costs_only_time_and_an_unknown_fit_is_taken_on_honour(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    expect(page.get_by_label("Votre mot")).to_be_focused()
    expect(page.get_by_role("button", name="Idées")).to_be_disabled()
    offer(page, "aviateur")
    expect(page.locator("#solo-refusal")).to_contain_text("il en faut 2")
    offer(page, "pilotte")
    page.clock.fast_forward(3000)
    page.locator("#solo-refusal").get_by_role("button", name="pilote", exact=True).click()
    expect(page.locator(".bubble")).to_have_text(["Vous : pilote 3,0 s"])
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == "pilote"

    tap(page, "Annuler")
    page.clock.fast_forward(1000)
    page.get_by_role("button", name="Rejouer la manche").click()
    expect(faces(page)).to_have_count(2)  # The round starts when the card shows.
    offer(page, "Fromage.")
    expect(page.locator(".bubble")).to_contain_text("fromage sur l’honneur")
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == "pilote"


def test_a_rival_advances_the_sequence_and_a_lost_round_shows_what_was_left(page):
    begin(page, code_for(page, theme="lettre-p", syllables=[1, 2, 3]), "En solo", "3", "Redoutable")
    reveal(page)
    tap(page, "Menu")
    page.clock.fast_forward(600_000)
    tap(page, "Fermer")
    expect(page.locator(".bubble")).to_have_count(0)
    page.clock.fast_forward(6600)
    expect(page.locator("#solo-advice")).to_have_text("À présent, 2 syllabes !")
    offer(page, page.locator(".bubble").inner_text().split()[-1])
    expect(page.locator("#solo-refusal")).to_contain_text("déjà dit")
    wait_out(page)
    expect(page.locator("#news")).to_contain_text("prenez une carte")
    expect(page.locator("#solo-review")).to_contain_text("Vous auriez pu dire")
    for key in "zap":
        page.keyboard.press(key)
    expect(page.locator("#board")).to_have_attribute("data-stage", "settled")


def test_the_hand_wins_a_race_and_loses_any_other_round(page):
    begin(page, code_for(page, theme=None), "En solo", "1")
    reveal(page)
    offer(page, "chat")
    expect(page.locator("#solo-refusal")).to_contain_text("Chut")
    page.clock.fast_forward(1200)
    faces(page).first.tap()
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["hand"] == 1200
    page.clock.fast_forward(1000)
    to_lobby(page)
    begin(page, code_for(page, theme="avion"))
    reveal(page)
    page.keyboard.press("ArrowUp")  # Too soon to be meant.
    expect_scores(page, 0, 0)
    page.clock.fast_forward(500)
    page.keyboard.press("ArrowUp")
    expect(page.locator("#news")).to_have_text("Il y avait un thème ! Vous prenez une carte.")


@pytest.mark.parametrize("choices", [("En solo", "2", "Vif"), ("Entraînement",)], ids=["solo", "practice"])
def test_a_whole_game_is_won_and_its_bests_are_kept(page, page_design, referee, choices):
    is_solo = len(choices) > 1
    begin(page, "KIWI", *choices)
    while page.locator("#board").get_attribute("data-stage") != "over":
        reveal(page)
        page.clock.fast_forward(1000 if is_solo else 3_600_000)
        played, said = page.evaluate(ROUND), []
        if not played["theme"]:
            page.keyboard.press("ArrowUp")
        for count in played["syllables"][: 1 if is_solo else 3] if played["theme"] else []:
            words = (answer.word for answer in page_design.answers[played["theme"]])
            said.append(
                next(word for word in words if referee.check(word, count, said=said).verdict == "valid")
            )
            offer(page, said[-1])
        expect(page.locator(".bubble")).to_have_count(len(said) or 1)
        wait_out(page)
    expect(page.locator("#podium h3")).to_have_text("Vous gagnez !" if is_solo else "24 manches sur 24 !")
    page.clock.resume()
    page.reload()
    tap(page, "Menu")
    tap(page, "Nouvelle partie")
    expect(page.locator("#lobby-bests")).to_contain_text("Victoires1 sur 1" if is_solo else "24 manches")
