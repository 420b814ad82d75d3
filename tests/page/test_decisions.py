"""What the table decides from a card is what happens, and a slip of the thumb loses nothing."""

import random

import pytest
from playwright.sync_api import expect

from concombre.referee.rulings import Ruling, read_rulings
from tests.browser import expect_round, export_file, go_to, import_file, look_up, say, tap

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

STATE = """() => {
  const { rulings, withdrawn, round } = JSON.parse(Object.values(localStorage)[0] ?? "{}");
  return JSON.stringify([rulings, withdrawn, round]);
}"""
PRESS_ANY = """(fraction) => {
  const changes = ".turn [role=group] button, .turn > .actions button:not([aria-haspopup]), [title^=Retirer]";
  const buttons = [...document.querySelectorAll(`${changes}, #round-next:not([hidden])`)];
  buttons[Math.floor(fraction * buttons.length)]?.click();
  return buttons.length;
}"""
IS_DRAWN_AFTER = f"""(before) =>
  ({STATE})() !== before && document.getElementById("round-words").ariaBusy === "false\""""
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
    say(page, "lundi, lunaire")
    tap(expect_round(page, "Valable", "À discuter"), answer)
    expect(expect_round(page, "Valable", verdict).last).to_contain_text("décision maison")
    assert [verdict_on(page, "lunaire", said=[said]) for said in ("lune", "lunaires")] == ["invalid"] * 2
    assert verdict_on(page, "lunaire", said=["lundis"]) != "debatable"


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


def test_the_offer_to_undo_ends_with_the_next_change(visit):
    page = visit(view="#manche")
    say(page, "chat (n. m., animal), loup, pain")
    tap(page, "Retirer « loup »")
    assert page.evaluate(UNDER_THE_MESSAGE) == 0
    tap(page, "Annuler")
    expect_words(page, "chat", "loup", "pain")
    tap(page, "Manche suivante")
    say(page, "thé")
    expect_words(page, "thé")
    expect(page.get_by_role("button", name="Annuler")).to_have_count(0)


def test_undoing_a_lasting_decision_brings_back_the_vote(visit):
    page = visit(view="#manche")
    say(page, "avion, aviateur")
    tap(page, "Accepter quand même")
    before = page.evaluate(STATE)
    tap(page, "Jamais la racine de « avion »")
    tap(page, "Annuler")
    assert page.evaluate(STATE) == before
    expect(page.locator(".turn").nth(1)).to_contain_text("Accepté par la table")


@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_exactly_the_state_before_its_own_action(visit, seed):
    page, chance = visit(view="#manche"), random.Random(seed)
    words = ["avion", "aviation", "kleenex", "sel", "salade", "lion", "lego", "legos"]
    undone = 0
    for _ in range(45):
        before = page.evaluate(STATE)
        if chance.random() < 0.35 or not page.evaluate(PRESS_ANY, chance.random()):
            say(page, chance.choice(words))
        page.wait_for_function(IS_DRAWN_AFTER, arg=before)
        if page.locator("#toast button").count() and chance.random() < 0.6:
            after = page.evaluate(STATE)
            page.locator("#toast button").dispatch_event("click")
            page.wait_for_function(IS_DRAWN_AFTER, arg=after)
            assert page.evaluate(STATE) == before
            undone += 1
    assert undone > 3


def test_another_spelling_is_one_tap_away_and_takes_its_own_ruling(visit):
    page = visit()
    expect(look_up(page, "foret")).to_contain_text("Compris comme « forêt »")
    tap(page, "foret")
    expect(page.locator("#verdict .card .beads")).to_have_text("fo · ret")
    tap(page, "Autre décision…")
    page.get_by_role("radio", name="Refusé").last.check()
    tap(page, "Noter la décision")
    expect(page.locator("#toast")).to_contain_text("« foret »")
    expect(look_up(page, "forêt")).to_contain_text("Valable")
    go_to(page, "Manche")
    say(page, "mais")
    expect_round(page, "Refusé")
    tap(page, "maïs")
    expect_round(page, "Valable")


def test_back_closes_a_sheet_and_stays_in_the_view(visit):
    page = visit()
    go_to(page, "Manche")
    for _ in range(2):
        tap(page, "Choisir l’image")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator("#round-word")).to_be_visible()
    tap(page, "Choisir l’image")
    tap(page, "Fermer")
    page.go_back()
    expect(page.get_by_label("Mot à vérifier")).to_be_visible()


def test_an_import_says_what_it_replaces(visit, make_page):
    page = visit(make_page([Ruling("chat", "invalid", note="Trop facile")]), view="#table")
    for row, notice in (("chat,,Revoté", "remplace 1 note"), ("chien,valid,", "Rien ne sera effacé")):
        import_file(page, f"word,verdict,note\n{row}\n".encode(), confirm=False)
        expect(page.get_by_role("dialog")).to_contain_text(notice)
        tap(page, "Ne rien importer")


def test_the_first_screen_says_what_the_game_is_and_leads_to_it(visit):
    page = visit()
    expect(page.locator("#welcome")).to_contain_text("Concombre est un jeu")
    for link, shown in (("Lire les règles", "#rules-title"), ("Faire une partie", "#lobby")):
        page.get_by_role("link", name=link).click()
        expect(page.locator(shown)).to_be_visible()
        page.go_back()


def test_a_letter_that_is_on_no_card_has_ideas(visit, page_design):
    assert "Z" not in [theme.label for theme in page_design.themes]
    page = visit(view="#manche")
    tap(page, "Une lettre ?")
    tap(page, "Z")
    say(page, "zéro")
    tap(page, "Des idées")
    expect(page.get_by_role("dialog").get_by_role("button", name="zèbre")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("button", name="zéro")).to_have_count(0)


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
