"""A real table: resting fingers, comings and goings, penalties, silence, and screens that drift."""

import pytest
from playwright.sync_api import expect

from tests.browser import AFTER_THE_LAST_TAP, LAPTOP, tap
from tests.page.playing import begin, code_for, expect_scores, faces, press, reveal, stored, to_lobby

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

NAMES = ["Léa", "Tom", "Zoé"]


class Fingers:
    """Several at once, as the browser gets them from a touch screen."""

    def __init__(self, page):
        self.session, self.down = page.context.new_cdp_session(page), []

    def send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def rest(self, target):
        box = target.bounding_box()
        self.down.append(
            {"id": len(self.down), "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        )
        self.send("touchStart", self.down)

    def lift(self):
        self.send("touchEnd", [self.down.pop()])

    def tap(self, target):
        target.evaluate(AFTER_THE_LAST_TAP)
        self.rest(target)
        self.lift()


def from_the_menu(page, name):
    tap(page, "Menu")
    tap(page, name)


def front(page):
    return faces(page).last.get_attribute("aria-label")


@pytest.mark.parametrize("resting_on", [".hands .hand", "#faces .face", ".seat"])
def test_every_control_works_while_a_finger_rests_on_the_screen(visit, resting_on):
    page = visit(reduced_motion="reduce")
    begin(page, code_for(page, theme="avion"), names=NAMES, players=3)
    reveal(page)
    fingers = Fingers(page)
    fingers.rest(page.locator(resting_on).first)
    page.wait_for_timeout(800)
    fingers.tap(page.locator(".seat").nth(1))
    expect_scores(page, 0, 1, 0)
    for name in ("retourne la carte", "Autres cas…", "Zoé : perd", "Léa : perd", "Valider"):
        fingers.tap(page.get_by_role("button", name=name))
    expect_scores(page, 1, 1, 1)
    fingers.tap(page.locator("#undo"))
    fingers.tap(page.locator("#menu"))
    upright = page.get_by_role("switch", name="à l’endroit")
    fingers.tap(upright)
    expect(upright).to_be_checked()
    fingers.tap(page.locator("#sheet-close"))
    fingers.lift()  # A finger that has rested is no tap.
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_scores(page, 0, 1, 0)


def test_hands_count_even_if_the_screen_drops_every_touch(visit):
    page = visit()
    begin(page, code_for(page, theme=None), players=7)
    reveal(page)
    fingers, hands = Fingers(page), [page.locator(f".hand[data-key={key}]") for key in "DFGHJK"]
    for hand in hands[:5]:
        fingers.rest(hand)
    fingers.send("touchCancel", [])
    hands[5].tap()
    expect_scores(page, *[0] * 6, 1)


def test_players_join_and_leave_between_rounds(visit):
    page = visit()
    begin(page, names=NAMES, players=3)
    press(page, *" 2 2 ")
    from_the_menu(page, "Arrivée ou départ…")
    expect(page.get_by_role("dialog")).to_contain_text("entre deux manches")
    press(page, "Escape", "1")
    from_the_menu(page, "Arrivée ou départ…")
    page.get_by_label("Qui arrive").fill("Léa")
    press(page, "Enter")
    expect(page.locator("#news")).to_have_text("Léa 4 arrive avec 2 cartes, comme le dernier.")
    from_the_menu(page, "Arrivée ou départ…")
    tap(page, "Zoé s’en va")
    page.reload()
    expect(page.locator(".seat-name")).to_have_text(["Léa", "Tom", "Léa 4"])
    expect(page.locator(".hands .hand")).to_have_count(3)
    expect_scores(page, 1, 2, 2)
    press(page, " ", "3", "4", *" 2" * 20)
    expect(page.locator("#podium h3")).to_have_text("Léa gagne !")
    expect(page.locator(".ranking li").last).to_contain_text("Zoé a quitté la table")
    tap(page, "Revanche !")
    expect(page.locator(".seat-name")).to_have_text(["Léa", "Tom", "Léa 4"])


def look_of_hands(page):
    """Each name's colour, and its side of the screen."""
    script = "(hands) => hands.map((hand) => [hand.ariaLabel, [hand.style.cssText, hand.parentNode.id]])"
    return dict(page.locator(".hands .hand").evaluate_all(script))


def test_who_comes_back_has_her_name_and_place_and_no_hand_changes_sides(visit):
    page = visit()
    begin(page, names=[*NAMES, "Max"])
    at_first, toms = look_of_hands(page), page.locator(".hand[data-key=F]").bounding_box()
    from_the_menu(page, "Arrivée ou départ…")
    tap(page, "Léa s’en va")
    expect(page.locator("#news")).to_have_text("Léa s’en va sans carte.")
    assert page.locator(".hand[data-key=F]").bounding_box() == toms
    press(page, *" 2")
    for action in ("Léa revient", "Zoé s’en va", "Ajouter ce joueur"):
        from_the_menu(page, "Arrivée ou départ…")
        tap(page, action)
    from_the_menu(page, "Arrivée ou départ…")
    page.get_by_label("Qui arrive").fill("Zoé")
    press(page, "Enter")
    page.reload()
    everyone = [*NAMES, "Max", "Joueur 6"]
    expect(page.locator(".seat-name")).to_have_text(everyone)
    expect_scores(page, 1, 1, 1, 0, 1)
    assert look_of_hands(page).items() > at_first.items()
    press(page, *" 1" * 23)
    expect(page.locator(".ranking li")).to_have_count(5)
    tap(page, "Revanche !")
    expect(page.locator(".seat-name")).to_have_text(everyone)


def test_a_thirteenth_player_takes_the_keys_and_colour_that_were_vacated(visit):
    page = visit(device=LAPTOP)
    begin(page, players=12)
    from_the_menu(page, "Arrivée ou départ…")
    expect(page.get_by_role("dialog")).to_contain_text("La table est complète")
    tap(page, "Joueur 5 s’en va")
    from_the_menu(page, "Arrivée ou départ…")
    tap(page, "Ajouter ce joueur")
    assert len({seat.get_attribute("style") for seat in page.locator("#seats li").all()}) == 12
    reveal(page)
    press(page, "5")
    expect(page.locator("#news")).to_have_text("Joueur 13 prend une carte.")


def test_a_penalty_leaves_the_round_open_and_may_fall_on_its_loser(visit):
    page = visit()
    begin(page, names=NAMES, players=3)
    reveal(page)
    cards = [face.get_attribute("aria-label") for face in faces(page).all()]
    for name in ("Autres cas…", "Tom : pénalité", "Valider et continuer"):
        tap(page, name)
    expect(page.locator("#news")).to_have_text("Tom prend une pénalité. La manche continue.")
    page.reload()
    expect_scores(page, 0, 1, 0)
    expect(faces(page)).to_have_count(2)
    assert [face.get_attribute("aria-label") for face in faces(page).all()] == cards
    press(page, "2")
    expect(page.locator("#news")).to_have_text("Tom prend une carte et une pénalité.")
    expect_scores(page, 0, 2, 0)
    expect(page.locator("[data-view=regles]")).to_contain_text("Un perdant pénalisé prend deux cartes.")
    press(page, "z", "z")
    expect_scores(page, 0, 0, 0)


def test_a_penalty_that_is_already_given_is_withdrawn_only_on_purpose(visit):
    page = visit()
    begin(page, names=NAMES, players=3)
    press(page, " ", "p", "f", "Enter", "2", "p", "f")
    expect(page.locator(".takers li").nth(1)).to_contain_text("a déjà sa pénalité")
    expect(page.get_by_role("button", name="Tom : pénalité")).to_have_count(0)
    tap(page, "Valider")
    expect_scores(page, 0, 2, 0)
    for name in ("Pénalité…", "Tom : retirer la pénalité", "Valider"):
        tap(page, name)
    expect_scores(page, 0, 1, 0)


def test_the_hourglass_asks_who_is_stuck_and_waits_for_a_dispute(visit):
    page = visit()
    page.clock.pause_at(0)
    begin(page, code_for(page, theme="avion"), "15 s", names=NAMES, players=3)
    reveal(page)
    page.clock.fast_forward(10_000)
    press(page, "?")
    page.clock.fast_forward(60_000)
    press(page, "Escape")
    expect(page.get_by_role("timer")).to_have_text("5")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("dialog")).to_contain_text("Temps écoulé")
    press(page, "1", "3", "Enter")
    expect_scores(page, 1, 0, 1)
    reveal(page)
    expect(page.get_by_role("timer")).to_have_text("15")
    press(page, "?")
    page.get_by_role("radio", name="Sans").check()
    expect(page.locator("#hourglass")).to_be_hidden()


def test_two_screens_see_that_they_have_drifted_and_one_catches_up(visit):
    here, there = visit(), visit()
    marks = [page.locator("#mark-digits") for page in (here, there)]
    for page in (here, there):
        begin(page, names=NAMES)
        press(page, *" 1 ")
    expect(marks[1]).to_have_text(marks[0].inner_text())
    press(here, "p", "2", "3", "Enter")
    press(there, "2")
    expect(marks[1]).not_to_have_text(marks[0].inner_text())
    from_the_menu(here, "Arrivée ou départ…")
    tap(here, "Tom s’en va")
    for page in (here, there):
        from_the_menu(page, "Rattraper un écran…")
    line = here.locator(".to-copy p").inner_text()
    tap(here, "Fermer")

    before = stored(there)
    for miscopied in ("", marks[0].inner_text(), line.replace("-22-", "-21-"), f"{line}-1", "<b>-" * 50):
        there.get_by_label("Entrez sa ligne").fill(miscopied)
        press(there, "Enter")
        expect(there.get_by_role("alert")).to_contain_text("Cette ligne ne va pas")
    assert stored(there) == before
    there.get_by_label("Entrez sa ligne").fill(f" {line.lower().replace('-', ' ')} ")
    press(there, "Enter")
    there.reload()
    expect(there.locator(".seat-name")).to_have_text(["Léa", "Zoé", "Joueur 4"])
    while here.locator("#board").get_attribute("data-stage") != "over":
        expect(marks[1]).to_have_text(marks[0].inner_text())
        for page in (here, there):
            reveal(page)
            press(page, "p", "1", "3", "4", "Enter")
        assert here.locator("#podium").is_visible() or front(here) == front(there)
    expect(there.locator("#podium")).to_have_text(here.locator("#podium").text_content())


def test_the_mark_and_the_line_hold_a_penalty_given_during_the_round(visit):
    here, there = visit(), visit()
    marks = [page.locator("#mark-digits") for page in (here, there)]
    for page in (here, there):
        begin(page)
        press(page, *" 1 ")
    press(here, "p", "d", "Enter")
    expect(marks[1]).not_to_have_text(marks[0].inner_text())
    for page in (here, there):
        from_the_menu(page, "Rattraper un écran…")
    there.get_by_label("Entrez sa ligne").fill(here.locator(".to-copy p").inner_text())
    press(there, "Enter")
    press(here, "Escape")
    expect_scores(there, 2, 0, 0, 0)
    expect(marks[1]).to_have_text(marks[0].inner_text())
    for page in (here, there):
        press(page, "2")
        expect_scores(page, 2, 1, 0, 0)
        reveal(page)
    assert front(here) == front(there)


def test_catching_up_is_undone_like_any_step(visit):
    page = visit()
    begin(page, "AUTRE", players=5)
    from_the_menu(page, "Rattraper un écran…")
    line = page.locator(".to-copy p").inner_text()
    tap(page, "Fermer")
    from_the_menu(page, "Nouvelle partie")
    begin(page, players=2)
    press(page, *" 1")
    from_the_menu(page, "Rattraper un écran…")
    page.get_by_label("Entrez sa ligne").fill(line)
    press(page, "Enter")
    expect_scores(page, 0, 0, 0, 0, 0)
    to_lobby(page)
    expect(page.locator("#lobby-replaces")).to_be_visible()
    page.get_by_role("button", name="Reprendre").click()
    tap(page, "Annuler")
    expect_scores(page, 1, 0)
