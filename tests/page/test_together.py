"""A game around one screen."""

import pytest
from playwright.sync_api import expect

from concombre.page.assemble import page_html
from concombre.system.atomic import write_text
from tests.browser import LAPTOP, expect_round, go_to, say, tap, words_of
from tests.editions import seaside
from tests.page.playing import (
    begin,
    code_for,
    expect_cards,
    expect_scores,
    faces,
    press,
    reveal,
    stored,
    to_lobby,
)

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

NAMES = ["Léa", "Tom", "<b>Zoé</b>"]
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => { locks += 1; return { release: async () => { locks -= 1; } }; };"""
ALL_BUT_THE_CARDS = """(board) => {
  const copy = board.cloneNode(true);
  for (const dealt of copy.querySelectorAll("#faces, #mark-digits")) dealt.remove();
  return copy.outerHTML;
}"""


def touch(page, *pads):
    """Lay fingers on some players' hands at the same moment."""
    boxes = [page.get_by_role("button", name=f"{name} : main sur la pioche").bounding_box() for name in pads]
    points = [{"id": at, "x": box["x"] + 20, "y": box["y"] + 20} for at, box in enumerate(boxes)]
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_three_taps_bring_the_first_round_and_keep_the_screen_awake(visit):
    page = visit(script=COUNT_LOCKS)
    go_to(page, "Jouer")
    page.get_by_role("button", name="Commencer").tap()
    page.get_by_role("button", name="retourne la carte").tap()
    expect(faces(page)).to_have_count(2)
    expect(page.locator("#announcer")).to_contain_text("Face :")
    expect_scores(page, 0, 0, 0, 0)
    assert page.evaluate("locks") == 1
    to_lobby(page)
    expect(page.get_by_role("button", name="Reprendre")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_a_whole_game_follows_the_engine_to_a_tie_and_a_rematch(visit):
    page = visit()
    begin(page, "kiwi", names=NAMES, players=3)
    saved = stored(page)
    view = page.evaluate(
        "async () => (window.game = await concombre.newGame({players: 3, code: 'KIWI'})).view()"
    )
    assert stored(page) == saved
    while not view["over"]:
        page.get_by_role("button", name=f"{NAMES[view['revealer']]} retourne la carte").tap()
        expect_cards(page, view)
        loser = [0, 1, 1, 2][view["round"] % 4]
        page.locator(".seat").nth(loser).tap()
        view = page.evaluate("(loser) => game.settle({losers: [loser]})", loser)
    expect_scores(page, 6, 12, 6)
    expect(page.locator("#podium h3")).to_have_text("Égalité : Léa et <b>Zoé</b> gagnent !")
    tap(page, "Revanche !")
    expect_scores(page, 0, 0, 0)
    expect(page.locator("#news")).to_have_text("Code KIWI, revanche 1 · 25 cartes")
    reveal(page)
    expect_cards(
        page, page.evaluate("async () => (await concombre.newGame({code: 'KIWI', rematch: 1})).view()")
    )
    tap(page, "Annuler")
    tap(page, "Annuler")
    expect(page.locator("#podium")).to_be_visible()
    tap(page, "Annuler")
    expect_scores(page, 5, 12, 6)


def test_a_rematch_is_dealt_by_typing_its_code_as_shown(visit):
    page = visit()
    for typed, settings in [
        ("kiwi, Revanche 2", {"code": "KIWI", "rematch": 2}),
        (f"{'W' * 30}, revanche\u00a01", {"code": "W" * 30, "rematch": 1}),
        ("la revanche 2", {"code": "LAREVANCHE2"}),
    ]:
        begin(page, typed)
        reveal(page)
        expect_cards(
            page, page.evaluate("async (dealt) => (await concombre.newGame(dealt)).view()", settings)
        )
        to_lobby(page)


def test_several_losers_a_penalty_and_an_annulled_round_are_undone_step_by_step(visit):
    page = visit()
    begin(page, names=NAMES, players=3)
    reveal(page)
    tap(page, "Autres cas…")
    for name in ("Léa : perd", "Tom : perd", "Valider"):
        tap(page, name)
    expect(page.locator("#news")).to_have_text("Léa et Tom prennent chacun une carte.")
    for name in ("Pénalité…", "<b>Zoé</b> : pénalité", "Valider"):
        tap(page, name)
    expect_scores(page, 1, 1, 1)
    reveal(page)
    expect(page.locator("#news")).to_have_text("Manche 2 · pioche : 21 cartes")
    for name in ("Autres cas…", "Manche annulée", "Menu"):
        tap(page, name)
    expect(page.get_by_role("dialog")).to_contain_text("21 cartes à jouer, 51 de côté")
    tap(page, "Fermer")
    steps = [
        ("open", 1, 1, 1),
        ("settled", 1, 1, 1),
        ("settled", 1, 1, 0),
        ("open", 0, 0, 0),
        ("ready", 0, 0, 0),
    ]
    for stage, *scores in steps:
        page.keyboard.press("z")
        expect(page.locator("#board")).to_have_attribute("data-stage", stage)
        expect_scores(page, *scores)
    page.keyboard.press("z")
    expect(page.get_by_role("button", name="Commencer")).to_be_visible()


def test_a_race_looks_like_any_round_and_its_last_hand_loses(visit):
    page = visit()
    begin(page, code_for(page, theme="avion"), names=[*NAMES, "Max"])
    reveal(page)
    ordinary = page.locator("#board").evaluate(ALL_BUT_THE_CARDS)
    touch(page, "Léa", "Tom", "Max")
    expect(page.locator("#news")).to_contain_text("Fausse alerte")
    tap(page, "Annuler")
    touch(page, "Tom")
    page.keyboard.press("1")
    expect(page.locator("#news")).to_have_text("Léa prend une carte. Main posée à tort : Tom.")

    revealer = page.evaluate(
        "async (code) => (await concombre.newGame({code})).view().revealer", code_for(page, theme="avion")
    )
    to_lobby(page)
    begin(page, code_for(page, theme=None, revealer=revealer))
    reveal(page)
    assert page.locator("#board").evaluate(ALL_BUT_THE_CARDS) == ordinary
    touch(page, "Max", "Léa")
    touch(page, "Léa")
    expect_scores(page, 0, 0, 0, 0)
    touch(page, "<b>Zoé</b>")
    touch(page, "Tom")
    expect_scores(page, 0, 1, 0, 0)
    tap(page, "Annuler")
    page.locator(".seat").last.tap()
    expect_scores(page, 0, 0, 0, 1)


def test_a_double_tap_takes_one_step(visit):
    page = visit()
    begin(page)
    page.locator("#next").dblclick(position={"x": 300, "y": 20})
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.locator(".seat").first.dblclick()
    assert stored(page)["games"]["together"]["steps"] == ["reveal", {"losers": [0], "penalised": []}]


def test_a_dispute_opens_the_referee_on_the_round_and_comes_back(visit):
    page = visit()
    begin(page, code_for(page, theme="avion", syllables=[2]))
    reveal(page)
    tap(page, "Thème")
    expect(page.locator("#news")).to_have_text("Thème : avion, 2 syllabes.")
    tap(page, "Arbitre")
    expect(page.locator("#round-theme")).to_have_text("avion")
    say(page, "pilote", "aviateur")
    expect_round(page, "Valable", "Refusé")
    page.get_by_role("link", name="Retour à la partie").click()
    tap(page, "Idées")
    expect(page.get_by_role("dialog")).to_contain_text("2 syllabes (cette manche)")
    assert "pilote" not in page.get_by_role("dialog").locator(".chip").all_inner_texts()
    tap(page, "Fermer")
    tap(page, "Arbitre")
    expect_round(page, "Valable", "Refusé")
    page.go_back()

    to_lobby(page)
    begin(page, code_for(page, theme="lettre-p", syllables=[1, 2, 3]))
    reveal(page)
    tap(page, "Arbitre")
    expect(page.locator("#round-prompt")).to_have_text("Mot n° 1 : 1 syllabe, commence par P")
    expect(page.get_by_role("radio", name="Suite")).to_be_checked()


def test_a_class_plays_from_the_keyboard(visit):
    page = visit(device=LAPTOP)
    begin(page, code_for(page, theme=None), players=12)
    for key in [" ", *"dfghjklmwvn", "PageDown", "c", "Enter", "0", "0"]:
        page.keyboard.press(key)
    expect_scores(page, *[0] * 9, 2, 0, 1)
    page.keyboard.press("p")
    expect(page.get_by_role("dialog")).to_contain_text("Qui prend une carte")
    press(page, "1", "2", "2", "c", "d", "Enter")
    expect_scores(page, 2, *[0] * 8, 2, 0, 2)


def test_no_hand_has_a_key_beside_undo_on_a_french_keyboard(visit):
    page = visit(device=LAPTOP)
    begin(page, players=12)
    keys = {hand.get_attribute("data-key") for hand in page.locator(".hands .hand").all()}
    assert page.locator("#undo").get_attribute("data-key") == "Z"
    assert len(keys) == 12
    assert not keys & set("AEQS")


def test_the_referee_is_reached_and_left_by_keyboard(visit):
    page = visit(device=LAPTOP)
    begin(page, code_for(page, theme="avion", syllables=[2]))
    press(page, " ")
    for _ in ("first visit", "second visit"):
        press(page, "a")
        expect(page.locator("#round-word")).to_be_focused()
        page.keyboard.type("pilote\n")
        expect_round(page, "Valable")
        tap(page, "Corriger « pilote »")
        press(page, "Escape")  # This one only gives up the correction.
        tap(page, "Effacer les mots")
        expect(page.locator("#round-theme")).to_have_text("avion")
        expect(page.get_by_role("button", name="Manche suivante")).to_have_count(0)
        press(page, "Escape")
        expect(page.locator("#question")).to_be_focused()


def test_after_the_menu_or_a_tool_space_still_reveals(visit):
    page = visit(device=LAPTOP)
    begin(page)
    for tool, keys in (("Menu", ["Escape"]), ("Thème", [])):
        tap(page, tool)
        press(page, *keys)
        expect(page.locator("#next")).to_be_focused()
        press(page, " ")
        expect(page.locator("#question")).to_be_focused()
        press(page, "1")
    expect_scores(page, 2, 0, 0, 0)


def test_four_quick_undos_undo_four_steps(visit):
    page = visit()
    begin(page)
    press(page, *" 1 2 3")
    box = page.locator("#undo").bounding_box()
    for _ in range(4):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect_scores(page, 1, 0, 0, 0)
    expect(page.locator("#board")).to_have_attribute("data-stage", "settled")


def test_starting_says_when_it_replaces_a_game(visit):
    page = visit()
    begin(page)
    to_lobby(page)
    expect(page.locator("#lobby-replaces")).to_be_hidden()
    begin(page)
    reveal(page)
    to_lobby(page)
    expect(page.locator("#lobby-replaces")).to_be_visible()
    page.get_by_role("radio", name="En solo").check()
    expect(page.locator("#lobby-replaces")).to_be_hidden()


def test_the_cards_are_large_and_whole_whichever_way_the_screen_lies(visit):
    page = visit()
    begin(page)
    reveal(page)
    for width, height, side in ((360, 680, 240), (680, 360, 240), (768, 1024, 380), (1280, 720, 540)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        for face in faces(page).all():
            expect(face).to_be_in_viewport(ratio=1)
            assert face.bounding_box()["width"] >= side


def test_an_edition_is_played_in_its_own_words_and_shape(visit, referee, tmp_path):
    project, design, _ = seaside(tmp_path)
    write_text(tmp_path / "page.html", page_html(lambda: words_of(tmp_path, {}), project, design, referee))
    page = visit(tmp_path / "page.html")
    begin(page, code_for(page, theme=None, fruit="ancre"))
    expect(page.locator("#faces")).to_contain_text("le symbole de la pioche")
    reveal(page)
    box = faces(page).first.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(63 / 88, abs=0.01)
    tap(page, "Thème")
    expect(page.locator("#news")).to_contain_text("La carte ne montre pas l")
    text = page.locator("#game-screens").text_content().lower()
    assert "fruit" not in text
    assert "concombre" not in text
