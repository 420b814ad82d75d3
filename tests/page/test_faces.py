"""The page draws the same cards as the PDF."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from concombre.page.assemble import page_html
from concombre.press.cards import cards_pdf
from concombre.press.examples import choose_examples
from concombre.system.atomic import write_text
from tests.browser import CHECKOUT, LAPTOP, words_of
from tests.editions import seaside
from tests.paper import DECK, Page

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

DOTS = 5
SHOW = """async ([side, id, dots]) => {
  const deck = await (await import("#page/cards/faces.js")).loadDeck();
  const face = deck[side](id);
  face.id = "shown";
  const [width, height] = deck.size.map((length) => `${length * dots}px`);
  Object.assign(face.style, { position: "fixed", top: 0, left: 0, zIndex: 99, width, height });
  document.getElementById("shown")?.remove();
  document.body.append(face);
  const pictures = [...face.querySelectorAll("image")].map((image) => image.getAttribute("href"));
  await Promise.all(pictures.map((src) => Object.assign(new Image(), { src }).decode()));
  return face.getAttribute("aria-label");
}"""


def on_screen(page, side, number):
    page.evaluate(SHOW, [side, number, DOTS])
    return Image.open(io.BytesIO(page.locator("#shown").screenshot())).convert("RGB")


def on_paper(project, settings, deck, side, number):
    settings = replace(settings, print=replace(settings.print, layout="shop", bleed=0))
    return Page(cards_pdf(project, settings, deck, [deck.cards[number - 1]]), side == "back", 2 * DOTS).image


def unlike(seen, printed):
    """The share of pixels that differ by more than smoothing would explain."""
    pair = (seen, printed.resize(seen.size, Image.Resampling.BOX))
    one, other = (np.asarray(image.filter(ImageFilter.GaussianBlur(1.5)), int) for image in pair)
    return (np.abs(one - other).max(axis=2) > 50).mean()


def assert_same_faces(page, project, settings, deck, numbers):
    for number in numbers:
        for side in ("front", "back"):
            printed = on_paper(project, settings, deck, side, number)
            assert unlike(on_screen(page, side, number), printed) < 0.001, (side, number)
    other = on_paper(project, settings, deck, "front", numbers[0])
    assert unlike(on_screen(page, "front", numbers[1]), other) > 0.05


def test_the_default_deck_is_as_printed(visit, page_design):
    page = visit(device=LAPTOP)
    assert_same_faces(page, CHECKOUT, page_design.settings, DECK, [1, 2, 10])
    assert page.evaluate(SHOW, ["back", 1, DOTS]) == "Dos : la framboise, 4"
    assert "la framboise, lettre P ; le kiwi, satellite" in page.evaluate(SHOW, ["front", 1, DOTS])


def test_an_edition_on_poker_cards_is_as_printed(visit, referee, tmp_path):
    project, design, deck = seaside(tmp_path)
    words = words_of(tmp_path, {})
    write_text(tmp_path / "page.html", page_html(lambda: words, project, design, referee))
    page = visit(tmp_path / "page.html", LAPTOP)
    shown = {place.theme: card.id for card in deck.cards for place in card.front}
    assert_same_faces(
        page,
        project,
        design.settings,
        deck,
        sorted({shown[n] for n in ("soir", "sac", "lettre-n", "vacances")}),
    )
    assert on_screen(page, "front", 1).size == (63 * DOTS, 88 * DOTS)


def test_the_cards_add_little_to_the_page(page_file):
    assert len(re.search(r'id="cards">([^<]*)', page_file.read_text(encoding="utf-8"))[1]) < 40_000


def test_the_rules_play_the_printed_examples_with_real_cards(visit, page_design):
    page = visit(view="#regles")
    expect(page.locator(".example svg[role=img]")).to_have_count(6)
    text = " ".join(page.locator("[data-view=regles]").inner_text().split())
    for example in choose_examples(DECK, page_design.answers):
        assert all(f"{entry.word.capitalize()} ! {entry.split}" in text for entry in example.words)
    for words in ("un joueur au hasard", "Plusieurs joueurs sèchent", "celles mises de côté", "dès 8 ans"):
        assert words in text
    assert page.evaluate("document.documentElement.scrollWidth") == 360
