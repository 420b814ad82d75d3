"""Every state of the page: no axe-core finding, nothing wider than the screen, nothing too small to tap."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import LAPTOP, PHONE, expect_round, go_to, import_file, look_up, say, tap
from tests.page.playing import begin, code_for, lose_the_rest, reveal

pytest_plugins = ["tests.browser"]

TOO_SMALL = """() => [...document.querySelectorAll("button, input:not([role=switch]), nav a, summary")]
  .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML)"""


def referee_states(page):
    yield "welcome"
    look_up(page, "samedi")
    tap(page, "Définition")
    expect(page.locator("#definition")).to_contain_text("semaine")
    yield "valid"
    look_up(page, "kleenex")
    yield "debatable"
    look_up(page, "w" * 100)
    yield "longest"
    tap(page, "Autre décision…")
    expect(page.get_by_role("dialog")).to_be_visible()
    yield "ruling form"
    tap(page, "Fermer")
    go_to(page, "Manche")
    page.get_by_role("radio", name="Suite").check()
    say(page, "chat", "lion", "farmacie", "anticonstitutionnellement")
    expect_round(page, "Valable", "À discuter", "Refusé", "Refusé")
    tap(page, "Corriger « chat »")
    yield "round"
    page.locator("#round-letter").click()
    yield "letters"
    page.keyboard.press("Escape")
    go_to(page, "Idées")
    expect(page.locator(".theme").first).to_be_visible()
    yield "themes"
    tap(page, "cupcake")
    expect(page.get_by_role("dialog")).to_be_visible()
    yield "ideas"
    page.keyboard.press("Escape")
    go_to(page, "Table")
    import_file(page, f"word,verdict,note\nchat,valid,{'n' * 200}\n".encode())
    expect(page.locator("#rulings li")).to_have_count(1)
    yield "rulings"
    go_to(page, "Règles")
    page.get_by_text("Crédits et licences").click()
    yield "rules"


def game_states(page):
    go_to(page, "Jouer")
    expect(page.locator("#lobby")).to_be_visible()
    yield "lobby"
    begin(page, "KIWI", "60 s", names=["W" * 20], players=12)
    yield "ready"
    tap(page, "Menu")
    tap(page, "Arrivée ou départ…")
    yield "roster"
    page.keyboard.press("Escape")
    reveal(page)
    page.keyboard.press("d")
    yield "open"
    tap(page, "Menu")
    tap(page, "Rattraper un écran…")
    yield "catching up"
    page.keyboard.press("Escape")
    tap(page, "Autres cas…")
    yield "outcome"
    page.keyboard.press("Escape")
    for key in "1 " * 23 + "2":
        page.keyboard.press(key)
    expect(page.locator("#podium")).to_be_visible()
    yield "podium"
    tap(page, "Menu")
    yield "menu"
    tap(page, "Nouvelle partie")
    begin(page, code_for(page, theme="avion"), "En solo", "5")
    reveal(page)
    page.get_by_label("Votre mot").fill("farmacie")
    page.keyboard.press("Enter")
    expect(page.locator("#solo-refusal .chip").first).to_be_visible()
    yield "refusal"
    page.wait_for_timeout(400)  # A quicker hand is taken for a double tap.
    page.keyboard.press("ArrowUp")
    expect(page.locator("#solo-review")).to_contain_text("Vous auriez pu dire")
    yield "review"
    lose_the_rest(page)
    expect(page.locator(".missed").first).to_be_visible()
    yield "missed words"


@pytest.mark.parametrize(
    ("states", "device", "scheme"),
    [
        (referee_states, PHONE, "light"),
        (referee_states, PHONE, "dark"),
        (referee_states, LAPTOP, "light"),
        (game_states, PHONE, "dark"),
        (game_states, LAPTOP, "light"),
    ],
)
def test_every_state_is_accessible(visit, device, scheme, states):
    page = visit(device=device, color_scheme=scheme, reduced_motion="reduce")
    page.evaluate(Axe().axe_script)
    for state in states(page):
        page.evaluate("scrollTo(0, 0)")  # Scrolled out of sight, the first tab is taken for a skip link.
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(({violations}) => violations)")
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == [], state
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], state
        assert page.evaluate(TOO_SMALL) == [], state
