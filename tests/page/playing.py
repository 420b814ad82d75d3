"""Driving the game's screens."""

import json

from playwright.sync_api import expect

from tests.browser import go_to, tap
from tests.paper import DECK

FIND_CODE = """async (wanted) => {
  for (let number = 0; number < 100000; number += 1) {
    const view = (await window.concombre.newGame({ code: `n${number}` })).view();
    if (Object.entries(wanted).every(([key, value]) => `${view[key]}` === `${value}`)) return `n${number}`;
  }
}"""


def game_module(name):
    """A JavaScript expression."""
    return f'(await (await import("#page/game_files.js")).importGame("#page/{name}.js"))'


def code_for(page, **first_round):
    return page.evaluate(FIND_CODE, first_round)


def begin(page, code="KIWI", *choices, names=(), players=4):
    """Start a game from the lobby; `choices` name its radio buttons."""
    if page.locator("#lobby").is_hidden():
        go_to(page, "Jouer")
    expect(page.locator("#lobby")).to_be_visible()
    page.evaluate("for (const details of document.querySelectorAll('#lobby details')) details.open = true")
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=choice.isdigit()).check()
    seated = page.locator("#lobby-names input").count()
    for _ in range(abs(players - seated) if page.locator("#lobby-more").is_visible() else 0):
        page.locator("#lobby-more" if players > seated else "#lobby-fewer").click()
    for number, name in enumerate(names[:players], 1):
        page.get_by_label(f"Prénom du joueur {number}", exact=True).fill(name)
    page.get_by_label("Code de la partie").fill(code)
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_have_attribute("data-stage", "ready")


def reveal(page):
    page.locator("#next").press("Enter")
    expect(faces(page)).to_have_count(2)
    expect(page.locator("#board")).to_have_attribute("data-stage", "open")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def offer(page, word):
    page.get_by_label("Votre mot").fill(word)
    page.keyboard.press("Enter")


def lose_the_rest(page):
    """End a solo game at once, from between two rounds."""
    page.evaluate(
        f"""async () => {game_module("game_ui/state")}.change((session) => {{
          while (session.stage !== "over") {{
            session.reveal();
            session.take({{ losers: [0] }});
          }}
        }})"""
    )


def to_lobby(page):
    tap(page, "Menu")
    tap(page, "Nouvelle partie")


def faces(page):
    return page.locator("#faces").get_by_role("img")


def expect_cards(page, view):
    back = DECK.cards[view["back"] - 1].back
    expect(faces(page).last).to_contain_text(f"n° {view['front']}")
    assert f"{back.category}, {back.syllables[0]}" in faces(page).first.get_attribute("aria-label")


def expect_scores(page, *scores):
    expect(page.locator(".seat-score")).to_have_text(list(map(str, scores)))


def stored(page):
    key = "Object.keys(localStorage).find((key) => key.startsWith('concombre.jeu '))"
    return json.loads(page.evaluate(f"localStorage.getItem({key})"))


def having_stored(text):
    """A script that puts a saved game in the page's storage, unless it has one."""
    return f"localStorage[`concombre.jeu ${{location.pathname}}`] ??= {json.dumps(text)};"
