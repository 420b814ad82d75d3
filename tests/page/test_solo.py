"""A game played alone: the rivals, the clock, the referee and personal bests."""

import json
import re
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser import go_to, tap
from tests.page.playing import (
    begin,
    code_for,
    expect_cards,
    expect_scores,
    faces,
    game_module,
    having_stored,
    offer,
    press,
    reveal,
    stored,
    to_lobby,
)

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


def reload(page):
    page.reload()
    expect(page.locator("#board")).to_be_visible()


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
      await contest.offer(0, "« foret »", true);
      if (contest.said.length !== 1) return "not said";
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


def test_a_slip_costs_only_time(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    expect(page.get_by_label("Votre mot")).to_be_focused()
    expect(page.get_by_role("button", name="Idées")).to_be_disabled()
    offer(page, "aviateur")
    expect(page.locator("#solo-refusal")).to_contain_text("« aviateur » ? Ce mot a 3 syllabes")
    expect(page.locator("#solo-refusal")).to_contain_text("il en faut 2")
    offer(page, "pilotte")
    page.clock.fast_forward(3000)
    page.locator("#solo-refusal").get_by_role("button", name="pilote", exact=True).click()
    expect(page.locator(".bubble")).to_have_text(["Vous : pilote 3,0 s"])
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == "pilote"


def to_next_picture(page):
    """Give up rounds until one has a picture and a number. Gives that number."""
    while True:
        page.clock.fast_forward(1000)
        reveal(page)
        played = page.evaluate(ROUND)
        if played["theme"] and not played["theme"].startswith("lettre") and len(played["syllables"]) == 1:
            return played
        page.locator("#solo-give-up").press("Enter")
        expect(page.locator("#solo-form")).to_be_hidden()


def test_a_word_of_unknown_fit_is_challenged_and_honour_sets_no_record(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    offer(page, "Fromage.")
    expect(page.locator("#solo-refusal")).to_contain_text("Pipelette conteste : « fromage »")
    press(page, "Enter")  # Saying it again is not insisting.
    expect_scores(page, 0, 0)
    page.locator("#solo-insist").click()
    expect(page.locator(".bubble")).to_contain_text("fromage sur l’honneur")
    expect_scores(page, 0, 1)
    bests = stored(page)["bests"]["easy"]
    assert (bests["word"], bests["streak"]) == ("", 0)


def test_honour_serves_three_times_a_game_and_once_a_word_even_across_reloads(page):
    begin(page, "KIWI", "En solo", "1", "Longue")
    strays = {1: ["pneu", "fisc"], 2: ["impôt", "bidet"], 3: ["lavabo", "syndicat"]}
    strays |= {4: ["vaccination", "fiscalité"], 5: ["administration", "comptabilité"]}
    insisted, answers = [], set()
    while len(answers) < 2:
        [count] = to_next_picture(page)["syllables"]
        for word in strays[count]:
            offer(page, word)
            expect(page.locator("#solo-refusal")).to_contain_text(f"conteste : « {word} »")
            if word not in insisted and len(insisted) < 3:
                expect(page.locator("#solo-insist")).to_contain_text(f"encore {3 - len(insisted)}")
                page.locator("#solo-insist").click()
                insisted.append(word)
                break
            answer = "pour ce mot" if word in insisted else "3 fois"
            expect(page.locator("#solo-refusal")).to_contain_text(f"déjà insisté {answer}")
            expect(page.locator("#solo-insist")).to_have_count(0)
            answers.add(answer)
        else:
            page.locator("#solo-give-up").press("Enter")
        expect(page.locator("#solo-form")).to_be_hidden()
        if len(insisted) == 2:
            reload(page)


def test_practice_does_not_cheer_a_word_on_honour(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "Entraînement")
    reveal(page)
    offer(page, "fromage")
    page.locator("#solo-insist").click()
    expect(page.locator("#news")).to_have_text("On vous croit, mais cela ne compte pas.")
    expect_scores(page, 0, 0)
    assert stored(page)["bests"]["practice"]["streak"] == 0


@pytest.mark.parametrize(("typed", "typed_late"), [("pilo", ""), ("", "pomme de terre")])
def test_a_late_enter_leaves_the_result_on_screen(page, typed, typed_late):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    page.keyboard.type(typed)
    wait_out(page)
    page.clock.fast_forward(5000)
    page.keyboard.type(f"{typed_late}\n\n")
    expect(page.locator("#solo-review")).to_contain_text("Vous auriez pu dire")
    page.clock.fast_forward(1000)
    press(page, "Enter")
    expect(page.locator("#board")).to_have_attribute("data-stage", "open")


def test_the_clock_runs_on_through_a_reload(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    page.clock.fast_forward(3000)
    reload(page)
    expect(faces(page)).to_have_count(2)
    offer(page, "pilote")
    expect(page.locator(".bubble")).to_contain_text("pilote 3,0 s")
    to_next_picture(page)
    to_lobby(page)
    page.clock.fast_forward(600_000)
    page.get_by_role("button", name="Reprendre").click()
    expect(faces(page)).to_have_count(2)
    page.clock.fast_forward(200)
    expect(page.locator("#news")).to_contain_text(re.compile("prenez (chacun )?une carte"))


def test_a_round_that_is_undone_starts_its_clock_again_and_sets_no_record(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    wait_out(page)
    expect(page.locator("#news")).to_contain_text("prenez")
    page.locator("#undo").click()
    expect(page.locator("#announcer")).to_contain_text("Face :")
    expect(page.locator(".bubble")).to_have_count(0)
    page.clock.fast_forward(2000)
    offer(page, "pilote")
    expect(page.locator(".bubble")).to_have_text(["Vous : pilote 2,0 s"])
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == ""


@pytest.mark.parametrize("seen_in", ["En solo", "À plusieurs"])
def test_cards_that_were_seen_before_set_no_record(page, seen_in):
    code = code_for(page, theme="avion", syllables=[2])
    begin(page, code, seen_in)
    reveal(page)
    to_lobby(page)
    page.clock.fast_forward(1000)
    begin(page, code.upper(), "En solo", "1")
    reveal(page)
    offer(page, "pilote")
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == ""


def test_a_daily_game_under_way_stops_counting_if_its_cards_are_looked_up(page):
    go_to(page, "Jouer")
    page.get_by_role("radio", name="En solo").check()
    page.get_by_role("button", name="Partie du jour").click()
    reveal(page)
    daily = stored(page)["games"]["solo"]
    assert daily["isFair"]
    to_lobby(page)
    begin(page, daily["day"], "À plusieurs")
    reveal(page)
    assert not stored(page)["games"]["solo"]["isFair"]


def test_a_round_that_was_paused_sets_no_record(page):
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "1")
    reveal(page)
    tap(page, "Menu")
    page.clock.fast_forward(600_000)
    tap(page, "Fermer")
    expect(page.get_by_label("Votre mot")).to_be_focused()
    page.keyboard.type("pilote\n")
    expect_scores(page, 0, 1)
    assert stored(page)["bests"]["easy"]["word"] == ""


@pytest.mark.parametrize(
    ("level", "then", "scores"),
    [
        ("Tranquille", "nothing to choose", (0, 1)),
        ("Vif", "stop", (0, 1)),
        ("Vif", "wait", (0, 1)),
        ("Redoutable", "raise and win", (0, 2)),
        ("Redoutable", "raise and lose", (1, 0)),
    ],
)
def test_who_opens_a_sequence_at_a_harder_level_stops_or_raises(page, level, then, scores):
    begin(page, code_for(page, theme="lettre-p", syllables=[1, 2, 3]), "En solo", "1", level)
    reveal(page)
    offer(page, "pain")
    expect(page.locator("#solo-choice")).to_be_visible(visible=level != "Tranquille")
    expect(page.locator("#solo-give-up")).to_be_hidden()
    if then == "stop":
        press(page, "Escape")
    elif then == "raise and win":
        offer(page, "poulet")
        expect(page.locator("#news")).to_have_text("Relance réussie ! Pipelette prend deux cartes.")
    elif then == "raise and lose":
        page.get_by_role("button", name="Je relance").click()
        expect(page.locator("#solo-advice")).to_have_text("À présent, 2 syllabes !")
    wait_out(page)
    expect_scores(page, *scores)


def test_harder_rivals_pounce_on_the_first_word_of_a_sequence(page):
    def first_word(level, syllables):
        played = json.loads(page.evaluate(WATCH_RIVALS, [[("lettre-p", syllables)] * 4, level]))
        return median(contest["moves"][0]["time"] for contest in played)

    assert first_word("easy", None) == first_word("easy", 1)
    assert first_word("hard", None) < 0.7 * first_word("hard", 1)


def test_a_rival_advances_the_sequence_and_a_lost_round_shows_what_was_left(page):
    begin(page, code_for(page, theme="lettre-p", syllables=[1, 2, 3]), "En solo", "3", "Redoutable")
    reveal(page)
    tap(page, "Menu")
    page.clock.fast_forward(600_000)
    tap(page, "Fermer")
    expect(page.locator(".bubble")).to_have_count(0)
    page.clock.fast_forward(4500)
    expect(page.locator("#solo-advice")).to_have_text("À présent, 2 syllabes !")
    offer(page, page.locator(".bubble").inner_text().split()[-1])
    expect(page.locator("#solo-refusal")).to_contain_text("déjà dit")
    wait_out(page)
    expect(page.locator("#news")).to_contain_text(re.compile("prenez (chacun )?une carte"))
    expect(page.locator("#solo-review")).to_contain_text("Vous auriez pu dire")
    for key in "zap":
        page.keyboard.press(key)
    expect(page.locator("#board")).to_have_attribute("data-stage", "settled")


def test_a_word_loses_a_race_so_typing_cannot_be_used_to_ask(page):
    begin(page, code_for(page, theme=None), "En solo", "1")
    reveal(page)
    offer(page, "x")
    expect(page.locator("#news")).to_have_text("Chut, il n’y avait pas de thème ! Vous prenez une carte.")


def test_the_hand_wins_a_race_and_loses_any_other_round(page):
    begin(page, code_for(page, theme=None), "En solo", "1")
    reveal(page)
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
        expect(page.locator(".bubble").nth(max(len(said) - 1, 0))).to_be_visible()
        wait_out(page)
        expect(page.locator(".record")).to_have_count(0)  # A first game has nothing to beat.
    expect(page.locator("#podium h3")).to_have_text("Vous gagnez !" if is_solo else "24 manches sur 24 !")
    assert page.locator(".confetti").count() > 0
    page.clock.resume()
    page.reload()
    tap(page, "Menu")
    tap(page, "Nouvelle partie")
    expect(page.locator("#lobby-bests")).to_contain_text("Victoires1 sur 1" if is_solo else "24 manches")


def test_a_record_is_cheered_only_if_it_clearly_beats_that_of_a_finished_game(page):
    script = f"async (bests) => {game_module('play/bests')}.clearlyBeaten(...bests)"
    before = {"games": 1, "streak": 10, "wordTime": 3000, "hand": 0}
    assert page.evaluate(script, [before, {"streak": 10, "wordTime": 2900, "hand": 900}]) == []
    better = {"streak": 12, "wordTime": 2500, "hand": 900}
    assert page.evaluate(script, [before, better]) == ["streak", "wordTime"]
    assert page.evaluate(script, [before | {"games": 0}, better]) == []


def test_the_daily_game_ends_with_a_result_to_send_and_the_words_missed(visit, referee):
    bests = {"format": 2, "bests": {"easy": {"games": 1, "hand": 2000}}}
    page = visit(timezone_id="Europe/Paris", permissions=["clipboard-read", "clipboard-write"])
    # Not as a starting script: Chromium may empty a file's storage if one reads it during a reload.
    page.evaluate(having_stored(json.dumps(bests)))
    page.clock.pause_at("2027-02-28T23:30:00Z")
    go_to(page, "Jouer")
    page.get_by_role("radio", name="En solo").check()
    page.get_by_role("button", name="Partie du jour").click()
    view = page.evaluate("async () => (await concombre.newGame({code: '2027-03-01'})).view()")
    squares = ""
    while page.locator("#board").get_attribute("data-stage") != "over":
        expect(page.locator(".record")).to_have_count(0)
        reveal(page)
        if not squares:
            expect_cards(page, view)
        page.clock.fast_forward(1000)
        press(page, "ArrowUp")
        squares += "🟥" if page.evaluate(ROUND)["theme"] else "🟩"
        wait_out(page)
    expect(page.locator(".record")).to_have_text("Record ! Main la plus rapide : 1,0 s")
    expect(page.locator(".confetti")).to_have_count(0)
    tap(page, "Copier le résultat")
    expect(page.get_by_role("button", name="Copié")).to_be_visible()
    title, result, *rows = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, "".join(rows)) == ("Concombre, 1er mars 2027", squares)
    assert result.split() == f"Tranquille : 3e place sur 3, {squares.count('🟥')} cartes".split()

    reload(page)
    expect(page.locator(".missed").first).to_be_visible()
    counts = [int(heading.split()[0]) for heading in page.locator("#solo-review h4").all_inner_texts()]
    assert counts == sorted(set(counts))
    for count, section in zip(counts, page.locator(".missed").all(), strict=True):
        for word in section.locator(".beads").all():
            parts = word.locator(".bead").all_inner_texts()
            assert len(parts) == count == referee.entry("".join(parts).replace("’", "'")).syllables

    tap(page, "Revanche !")
    to_lobby(page)
    assert page.locator("#lobby .to-copy p").text_content() == "\n".join([title, result, *rows])
    page.get_by_role("button", name="Déjà vue").click()
    reveal(page)
    assert not stored(page)["games"]["solo"]["isFair"]
