"""The page through its real controls, offline, at the size of a phone."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from concombre.answers.listed import best_answers
from concombre.referee.rulings import Ruling
from concombre.sources.manifest import credits
from tests.browser import LAPTOP, expect_round, go_to, import_file, look_up, say, tap

pytest_plugins = ["tests.browser"]


def choose(page, value):
    page.get_by_role("radio", name=value).check()


def test_the_field_is_ready_and_leaves_the_typing_alone(visit):
    field = visit().get_by_label("Mot à vérifier")
    expect(field).to_be_focused()
    for name, value in {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}.items():
        expect(field).to_have_attribute(name, value)


def test_the_verdict_appears_as_one_types(visit):
    page = visit()
    expect(page.get_by_label("Mot à vérifier")).to_be_focused()
    page.keyboard.type("concombre")
    card = page.locator("#verdict .card")
    expect(card.locator(".beads")).to_have_text("con · com · bre")
    expect(card).to_contain_text("Valable")
    expect(page.locator("#announcer")).to_have_text("concombre : Valable. 3 syllabes.")
    tap(page, "Définition")
    expect(page.locator("#definition")).to_contain_text("légume")
    tap(page, "Effacer le mot")
    expect(card).to_have_count(0)
    expect(page.get_by_label("Mot à vérifier")).to_be_focused()


def test_each_verdict_has_its_own_mark_and_colour(visit):
    page = visit()
    looks = set()
    for word, label in {"chat": "Valable", "kleenex": "À discuter", "glouglou": "Refusé"}.items():
        card = look_up(page, word)
        expect(card.locator(".headline")).to_have_text(label)
        looks |= {card.evaluate("card => getComputedStyle(card).backgroundColor")}
        looks |= {card.locator("use").get_attribute("href")}
    assert len(looks) == 6
    expect(card).to_contain_text("Les onomatopées sont interdites.")


def test_a_slow_refusal_never_replaces_a_later_verdict(visit):
    page = visit()
    field = page.get_by_label("Mot à vérifier")
    field.fill("zxyqa")
    field.fill("chat")
    page.wait_for_timeout(600)
    expect(page.locator("#verdict .card .beads")).to_have_text("chat")


def test_other_readings_and_suggestions(visit):
    page = visit()
    look_up(page, "samedi")
    expect(page.locator(".readings")).to_have_text("sa · me · di3 syllabes")
    look_up(page, "farmacie")
    tap(page, "pharmacie")
    expect(page.locator("#verdict .card")).to_contain_text("Valable")
    expect(page.get_by_label("Mot à vérifier")).to_have_value("pharmacie")


def test_a_vulgar_word_is_judged_without_a_definition(visit):
    page = visit()
    expect(look_up(page, "connards")).to_contain_text("Valable")
    expect(page.get_by_role("button", name="Définition")).to_have_count(0)


def test_a_round_with_a_number_and_a_letter(visit):
    page = visit()
    go_to(page, "Manche")
    choose(page, "3 syllabes")
    tap(page, "Une lettre ?")
    tap(page, "A")
    say(page, "aviation", "aviateur", "chocolat", "arbre", "ananas")
    turns = expect_round(page, "Valable", "Refusé", "Refusé", "Refusé", "Valable")
    expect(turns.nth(1)).to_contain_text("Même racine que « aviation »")
    expect(turns.nth(2)).to_contain_text("ne commence pas par A")
    expect(turns.nth(3)).to_contain_text("il en faut 3")

    tap(page, "Corriger « arbre »")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("abricot\n")
    expect_round(page, "Valable", "Refusé", "Refusé", "Valable", "Valable")
    tap(page, "Retirer « aviation »")
    expect_round(page, "Valable", "Refusé", "Valable", "Valable")
    expect(page.locator("#round-summary")).to_have_text("3 valables, 1 refusé.")

    tap(page, "Manche suivante")
    expect_round(page)
    expect(page.locator("#round-prompt")).to_have_text("Mot n° 1 : 3 syllabes")
    tap(page, "Annuler")
    expect_round(page, "Valable", "Refusé", "Valable", "Valable")


def test_a_sequence_and_its_restart(visit):
    page = visit(view="#manche")
    choose(page, "Suite")
    say(page, "chat, maison, chocolat; hélicoptère, université", "pain")
    expect_round(page, *["Valable"] * 5, "Refusé")
    page.get_by_role("switch", name="repartir à 1").check()
    expect_round(page, *["Valable"] * 6)
    expect(page.locator("#round-prompt")).to_have_text("Mot n° 7 : 2 syllabes")


def test_the_final_e_is_a_switch(visit):
    page = visit(view="#manche")
    choose(page, "3 syllabes")
    say(page, "banane")
    expect_round(page, "Refusé")
    go_to(page, "Table")
    page.get_by_role("switch", name="final").check()
    page.go_back()
    expect(expect_round(page, "Valable")).to_contain_text("ba/na/ne")


def test_a_homophone_mends_a_word_in_one_tap(visit):
    page = visit(view="#manche")
    tap(page, "Une lettre ?")
    tap(page, "A")
    say(page, "encre")
    tap(page, "ancre")
    expect(expect_round(page, "Valable")).to_contain_text("an · cre")


def test_a_whole_round_by_keyboard(visit):
    page = visit(device=LAPTOP)
    expect(page.get_by_label("Mot à vérifier")).to_be_focused()
    for key in [*["Shift+Tab"] * 4, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#round-title")).to_be_focused()
    for key in ["Tab", "ArrowRight", *["Tab"] * 3]:
        page.keyboard.press(key)
    page.keyboard.type("chocolat\nchocolats\n")
    expect_round(page, "Valable", "Refusé")
    expect(page.locator("#announcer")).to_contain_text("chocolats : Refusé")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(expect_round(page, "Valable")).to_be_focused()


def test_ideas_show_what_one_could_have_said(visit, page_design):
    page = visit(view="#idees")
    expect(page.locator(".theme")).to_have_count(len(page_design.themes))
    tap(page, "cupcake")
    sheet = page.get_by_role("dialog")
    ideas = [answer.word for answer in best_answers(page_design.answers["cupcake"], 3, 12)]
    expect(sheet.locator(".answers", has_text="3 syllabes").get_by_role("button")).to_have_text(ideas)
    assert sheet.locator("img").evaluate("picture => picture.decode().then(() => picture.naturalWidth)") > 0
    tap(sheet.locator(".answers", has_text="3 syllabes"), ideas[0])
    expect(page.locator("#verdict .card")).to_contain_text("3 syllabes")

    go_to(page, "Idées")
    page.get_by_label("Chercher un thème").fill("lettre b")
    page.keyboard.press("Enter")
    expect(sheet).to_contain_text("Lettre B")
    assert {word[0] for word in sheet.locator(".chip").all_inner_texts()} == {"b"}


def test_ideas_leave_out_what_the_table_has_banned(visit, page_design):
    banned, kept = (answer.word for answer in best_answers(page_design.answers["cupcake"], 2, 2))
    page = visit(view="#table")
    import_file(page, f"mot;verdict\n{banned};refusé\n".encode())
    expect(page.locator("#rulings li")).to_have_count(1)
    go_to(page, "Idées")
    tap(page, "cupcake")
    expect(page.get_by_role("dialog").get_by_role("button", name=kept, exact=True).first).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("button", name=banned, exact=True)).to_have_count(0)


def test_the_rules_carry_every_credit(visit):
    page = visit(view="#regles")
    page.get_by_text("Crédits et licences").click()
    for credit in credits("words", "art", "font"):
        expect(page.locator(".credits li", has_text=credit.text)).to_contain_text(credit.licence)


@pytest.mark.parametrize("markup", ["<img src=x onerror=oops>", "</script><!--<script><i>x"])
def test_markup_stays_text(visit, make_page, page_design, markup):
    theme = page_design.themes[0]
    answer = best_answers(page_design.answers[theme.id], 2, 1)[0]
    answers = {theme.id: [answer._replace(entry=answer.entry._replace(word=markup))]}
    themes = [theme._replace(label=markup), *page_design.themes[1:]]
    design = replace(page_design, themes=themes, answers=answers)
    page = visit(
        make_page([Ruling("chat", note=markup), Ruling(markup, "valid", 2, root=markup)], design=design)
    )
    expect(look_up(page, markup)).to_contain_text(markup)
    expect(look_up(page, "chat")).to_contain_text(markup)
    go_to(page, "Manche")
    say(page, markup)
    expect(page.locator(".turn")).to_contain_text(markup)
    go_to(page, "Table")
    import_file(page, f"word;note\nchien;{markup}\n".encode(), name="<i>.csv")
    expect(page.locator("#rulings li")).to_contain_text([markup] * 3)
    go_to(page, "Idées")
    tap(page, markup)
    expect(page.get_by_role("dialog").locator(".chip")).to_have_text(markup)
    expect(page.locator("img[onerror], i")).to_have_count(0)
