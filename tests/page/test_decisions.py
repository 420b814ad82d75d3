"""What the table decides from a card is what happens, and a slip of the thumb loses nothing."""

import pytest
from playwright.sync_api import expect

from concombre.referee.rulings import Ruling, read_rulings
from tests.browser import expect_round, export_file, go_to, look_up, say, tap

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

UNDER_THE_MESSAGE = """() => {
  const message = document.querySelector("#toast > div").getBoundingClientRect();
  return [...document.querySelectorAll("main button, main input")].filter((control) => {
    const box = control.getBoundingClientRect();
    return !control.closest("#toast") && box.top < message.bottom && box.bottom > message.top;
  }).length;
}"""


def verdict_on(page, word, **round):
    return page.evaluate("([word, round]) => concombre.check(word, round)", [word, round])["verdict"]


def expect_words(page, *words):
    expect(page.locator(".turn-word .beads")).to_have_text(list(words))


def test_any_refusal_is_overruled_from_its_card_for_this_round_only(visit):
    page = visit(view="#manche")
    page.get_by_role("radio", name="3 syllabes").check()
    say(page, "aviateur, aviation, chat")
    turns = expect_round(page, "Valable", "Refusé", "Refusé")
    tap(turns.nth(1), "Accepter quand même")
    tap(page, "Corriger « chat »")
    tap(page, "Autre décision…")
    expect(page.get_by_role("radio", name="Cette manche")).to_be_checked()
    page.get_by_role("radio", name="Valable").check()
    tap(page, "Noter la décision")
    page.reload()
    expect_round(page, "Valable", "Valable", "Valable")
    expect(page.locator(".reason")).to_have_count(0)
    expect(turns.nth(1)).to_contain_text("pour cette manche")
    tap(turns.nth(2), "Revenir sur ce vote")
    expect_round(page, "Valable", "Valable", "Refusé")
    tap(page, "Manche suivante")
    say(page, "aviateur, aviation")
    expect_round(page, "Valable", "Refusé")


def test_a_word_that_only_follows_on_can_be_voted_on(visit):
    page = visit(view="#manche")
    page.get_by_role("radio", name="Suite").check()
    say(page, "maison, chocolat")
    tap(expect_round(page, "Refusé", "À discuter").last, "Accepter")
    expect_round(page, "Refusé", "Valable")


def test_a_vote_on_a_count_can_be_made_to_last_and_removed_from_the_card(visit):
    page = visit(view="#manche")
    say(page, "lion")
    tap(expect_round(page, "À discuter"), "2 syllabes")
    assert verdict_on(page, "lion", syllables=2) == "debatable"
    tap(expect_round(page, "Valable"), "Toujours 2 syllabes")
    expect(expect_round(page, "Valable")).to_contain_text("li · on")
    go_to(page, "Mot")
    look_up(page, "lion")
    expect(page.locator("#verdict")).to_contain_text("Source : décision maison")
    tap(page, "Retirer la décision")
    expect(page.locator("#verdict")).to_contain_text("Source : Lexique")


@pytest.mark.parametrize(("answer", "verdict"), [("Oui", "Refusé"), ("Non", "Valable")])
def test_an_arguable_root_is_settled_for_that_pair_alone(visit, answer, verdict):
    page = visit(view="#manche")
    say(page, "lunette, lunaire")
    tap(expect_round(page, "Valable", "À discuter"), answer)
    expect(expect_round(page, "Valable", verdict).last).to_contain_text("décision maison")
    assert [verdict_on(page, "lunaire", said=[said]) for said in ("lune", "lunaires")] == ["invalid"] * 2
    assert verdict_on(page, "lunaire", said=["lunettes"]) != "debatable"


def test_refusing_a_name_leaves_the_common_word(visit):
    page = visit()
    look_up(page, "Orange")
    tap(page, "Refuser")
    expect(page.locator("#verdict .card")).to_contain_text("Refusé")
    assert verdict_on(page, "orange") == "valid"
    go_to(page, "Table")
    assert read_rulings(export_file(page)) == [Ruling("orange", "invalid", as_name=True)]


def test_the_form_adds_to_an_earlier_ruling_and_an_edit_can_clear_a_field(visit, make_page):
    page = visit(make_page([Ruling("gâteau", "invalid", note="Voté")]), view="#table")
    tap(page, "Ajouter")
    page.get_by_label("Mot", exact=True).fill("un gateau !")
    page.get_by_label("Nombre de syllabes").fill("3")
    tap(page, "Noter la décision")
    expect(page.locator("#rulings li")).to_have_text(["gâteauRefusé · 3 syllabesVoté"])
    tap(page, "Modifier la décision sur « gâteau »")
    page.get_by_role("radio", name="Selon le lexique").check()
    tap(page, "Noter la décision")
    expect(page.locator("#rulings li")).to_have_text(["gâteau3 syllabesVoté"])
    tap(page, "Annuler")
    expect(page.locator("#rulings li")).to_contain_text("Refusé")


def test_the_form_questions_an_unknown_root_and_refuses_what_has_no_effect(visit):
    page = visit(view="#table")
    fault = page.get_by_role("dialog").get_by_role("alert")
    tap(page, "Ajouter")
    page.get_by_label("Mot", exact=True).fill("#potion")
    page.get_by_label("Toute la famille de").fill("farmacie")
    tap(page, "Noter la décision")
    expect(fault).to_contain_text("Vouliez-vous dire « pharmacie »")
    tap(page, "Noter la décision")
    expect(fault).to_contain_text("ne commence pas par")
    expect(page.locator("#rulings li")).to_have_count(0)


def test_undo_keeps_the_words_entered_since(visit):
    page = visit(view="#manche")
    say(page, "chat, loup, pain")
    tap(page, "Retirer « loup »")
    say(page, "riz")
    assert page.evaluate(UNDER_THE_MESSAGE) == 0
    tap(page, "Annuler")
    expect_words(page, "chat", "loup", "pain", "riz")
    tap(page, "Manche suivante")
    say(page, "thé")
    tap(page, "Annuler")
    expect_words(page, "chat", "loup", "pain", "riz", "thé")


def test_a_double_tap_acts_once(visit):
    page = visit(view="#manche")
    say(page, "chat, loup, pain")
    page.get_by_role("button", name="Retirer « chat »").dblclick(delay=40)
    expect_words(page, "loup", "pain")


def test_a_pasted_list_comes_whole(visit):
    page = visit(view="#manche")
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.getElementById("round-word").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.evaluate(paste, "chocolat\r\n" * 20)
    tap(page, "Ajouter le mot")
    expect(page.locator(".turn")).to_have_count(20)
    say(page, "a" * 101)
    expect(page.locator("#toast")).to_contain_text("au plus 100 caractères")
    expect(page.locator("#round-word")).to_have_value("a" * 101)
