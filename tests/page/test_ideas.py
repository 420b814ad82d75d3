"""The round's theme: the fit of each word, its senses, and ideas that serve the round."""

import pytest
from playwright.sync_api import expect

from tests.browser import expect_round, go_to, look_up, say, tap

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

CHAINS = """async () => {
  const { memory } = await import("#page/memory.js");
  const { chain } = await import("#page/referee/ideas.js");
  const { themes } = await import("#page/themes.js");
  const some = (await themes()).filter((_, at) => at % 3 === 0);
  const found = [];
  for (const theme of some) found.push(await chain(memory.referee, theme, []));
  return found;
}"""


def choose_theme(page, label):
    tap(page, "Choisir l’image")
    tap(page.get_by_role("dialog"), label)


def test_the_round_says_how_each_word_fits_its_picture(visit):
    page = visit(view="#manche")
    choose_theme(page, "cupcake")
    say(page, "gâteau, beignet, moteur")
    page.reload()
    turns = expect_round(page, "Valable", "Valable", "Valable")
    expect(turns.nth(0)).to_contain_text("Figure parmi les réponses")
    expect(turns.nth(1)).to_contain_text("Va sans doute avec")
    expect(turns.nth(2)).not_to_contain_text("thème")
    tap(turns.nth(2), "Définition")
    expect(page.get_by_role("dialog").locator(".senses li").first).to_be_visible()


def test_the_sense_that_suits_the_round_s_picture_is_shown_first(visit):
    page = visit(view="#manche")
    choose_theme(page, "magicien")
    go_to(page, "Mot")
    look_up(page, "baguette")
    tap(page, "Définition")
    expect(page.locator(".senses li").first).to_contain_text("magie")


def test_ideas_leave_out_the_words_and_roots_already_said(visit):
    page = visit(view="#manche")
    page.get_by_role("radio", name="3 syllabes").check()
    choose_theme(page, "avion")
    say(page, "décollage, passagers")
    go_to(page, "Idées")
    ideas = page.locator("#round-ideas")
    expect(ideas).to_contain_text("3 syllabes (cette manche)")
    words = ideas.locator(".chip").all_inner_texts()
    assert "atterrir" in words
    assert not {"décoller", "passager"} & set(words)


def test_a_sequence_is_a_chain_that_the_referee_accepts(visit, referee):
    for words in visit().evaluate(CHAINS):
        assert [verdict.verdict for verdict in referee.round(words)] == ["valid"] * 5, words


def test_ideas_say_when_french_has_no_word_that_long(visit):
    page = visit(view="#manche")
    page.get_by_role("radio", name="Suite").check()
    choose_theme(page, "cupcake")
    say(page, "a, b, c, d, e, f, g")
    tap(page, "Des idées")
    expect(page.get_by_role("dialog")).to_contain_text("pas de mot courant aussi long")


def test_the_search_takes_plurals_and_skips_little_words(visit):
    page = visit(view="#idees")
    for typed, label in {
        "avions": "avion",
        "sapin noel": "sapin de Noël",
        "journaux": "journal",
        "hublots": "avion",
    }.items():
        page.get_by_label("Chercher un thème").fill(typed)
        expect(page.locator(".theme:visible").first).to_have_text(label)


def test_the_card_shows_both_counts_and_points_to_the_final_e(visit):
    page = visit()
    expect(look_up(page, "lion").locator(".count")).to_have_text("1 ou 2 syllabes")
    look_up(page, "banane")
    page.get_by_role("link", name="règle maison").click()
    expect(page.get_by_role("switch", name="final")).to_be_visible()
