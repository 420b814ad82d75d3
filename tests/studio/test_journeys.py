"""The studio in a real browser, 1024 px wide: whole journeys, the keyboard, and axe-core."""

import io
import re
import zipfile
from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from concombre.deck.inputs import load_design
from concombre.design.themes import load_themes
from concombre.proof.audit import audit
from concombre.studio.app import studio_app
from concombre.system.project import Project
from tests.studio.conftest import KEY, SHEET, read, save, serving

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.slow

IDLE = """async () => {
  const { isBusy } = await import("/static/queue.js");
  for (let turn = 0; turn < 6000 && isBusy(); turn++) await new Promise((resume) => setTimeout(resume, 10));
}"""
OF_THE_LIBRARY = "bague gâteau champagne danse fleur robe cadeau église musique voyage bougie chapeau".split()  # noqa: SIM905
OF_HER_OWN = [
    "témoin",
    "demoiselle d’honneur",
    "discours",
    "traiteur",
    "fiançailles",
    "cortège",
    "banquet",
    "dragée",
]


@pytest.fixture
def visit(browser):
    """Open a studio on a folder. A script error, or a request to anywhere else, fails the test."""
    faults = []
    with ExitStack() as held:

        def open_studio(project):
            address = held.enter_context(serving(lambda port: studio_app(project, port, KEY)))
            context = browser.new_context(viewport={"width": 1024, "height": 700}, locale="fr-FR")
            held.callback(context.close)
            context.set_default_timeout(30_000)
            context.on("weberror", lambda error: faults.append(error.error))
            own = (address, "data:", "blob:")
            context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
            page = context.new_page()
            page.goto(f"{address}?cle={KEY}")
            return page

        yield open_studio
    assert not faults


def press(page, name, role="button"):
    control = page.get_by_role(role, name=name).first
    if role == "link":
        with page.expect_navigation():
            control.click()
    else:
        control.click()
        page.evaluate(IDLE)


def search(page, text):
    page.get_by_label("Quel sujet").fill(text)
    expect(page.locator("#own-theme")).to_contain_text(text)


def downloaded(page, name):
    with page.expect_download(timeout=180_000) as download:
        page.get_by_role("button", name=name, exact=True).click()
    return download.value.path()


def assert_accessible(page):
    page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({resultTypes: ['violations'], iframes: false}).then((r) => r.violations)")
    assert [(one["id"], one["nodes"][0]["html"]) for one in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 1024


def photo(seed):
    noise = Image.effect_noise((400, 300), 60).convert("RGB")
    noise.paste((200, seed, 40), (0, 0, 200, 300))
    noise.save(content := io.BytesIO(), "JPEG")
    return {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}


def keep_guesses_until_proved(page):
    """Takes whatever is offered: the test is of the screens, and not of the guesses."""
    if page.locator("#senses").count():
        page.locator("#senses a").first.click()
        page.locator("#counts").wait_for()
    offers = page.locator(".typing [name=keep_all], .guess [name=keep]")
    for _ in range(25):
        if not page.locator(".count.short").count():
            return
        if offers.count():
            offers.first.click()
        else:
            page.get_by_label("Vos mots").fill(
                "fleur, bal, cadeau, mariage, invité, cérémonie, félicitations"
            )
            page.keyboard.press("Enter")
        page.evaluate(IDLE)
    pytest.fail(f"The guesses ran out: {page.locator('#theme-head').inner_text()}")


def test_an_edition_of_her_own_from_nothing_to_a_kit(home, visit, referee):
    page = visit(home)
    page.get_by_label("Titre du jeu").fill("Zoé et Max")
    assert_accessible(page)
    press(page, "Commencer")
    press(page, "Réglages", "link")
    page.get_by_role("radio", name="5", exact=True).check()
    press(page, "Retirer la myrtille")
    press(page, "Changer l’image : la framboise", "link")
    page.get_by_label("Chercher un dessin").fill("cœur rouge")
    press(page, "cœur rouge")
    expect(page.get_by_label("Nom de la catégorie 1")).to_have_value("cœur rouge")

    press(page, "Thèmes", "link")
    for label in OF_THE_LIBRARY:
        search(page, label)
        page.locator("#found [name=library]").first.click()
    page.evaluate(IDLE)
    assert_accessible(page)
    for number, label in enumerate(OF_HER_OWN):
        search(page, label)
        press(page, "Créer mon thème", "link")
        if number < 2:
            page.get_by_label("Choisir une photo").set_input_files(photo(90 * number))
            page.get_by_label("Zoom").fill("2")
            page.get_by_role("application").press("ArrowRight")
            assert_accessible(page)
            press(page, "Prendre cette image")
            assert_accessible(page)
        else:
            page.locator("#drawings button").first.click()
            page.evaluate(IDLE)
        keep_guesses_until_proved(page)
        press(page, "Thèmes", "link")
    while page.get_by_role("link", name="Compléter «").count():
        press(page, "Compléter «", "link")
        keep_guesses_until_proved(page)
        press(page, "Thèmes", "link")
    expect(page.locator(".verdict")).to_contain_text("tous prouvés pour 5 joueurs")

    press(page, "Imprimer le jeu", "link")
    assert_accessible(page)
    with zipfile.ZipFile(downloaded(page, "Le kit complet")) as kit:
        assert {"zoe-et-max/3-cartes.pdf", "zoe-et-max/arbitre.html"} <= set(kit.namelist())
    project = Project.find(home.root / "zoe-et-max")
    design = load_design(project, referee)
    assert (len(design.themes), len(design.settings.categories), audit(design).unproved) == (20, 4, [])
    assert [Image.open(path).size for path in (project.cards / "art").iterdir()] == [(150, 150)] * 2

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Jouer").click()
    expect(opened.value.locator("[data-view=jouer]")).to_be_visible(timeout=120_000)
    expect(opened.value).to_have_title(re.compile("Zoé et Max"))


def test_a_teacher_s_spreadsheet_is_four_clicks_from_its_cards(home, visit):
    page = visit(home)
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Choisir un fichier").click()
    chooser.value.set_files({"name": "CE1.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp1252")})
    expect(page.get_by_label("Nom du groupe 2")).to_have_value("Fruits")
    assert_accessible(page)
    press(page, "Créer le jeu")
    press(page, "Imprimer le jeu", "link")
    assert len(PdfReader(downloaded(page, "Les cartes")).pages) >= 6


def test_a_list_is_read_again_and_corrected(home, visit):
    page = visit(home)
    page.get_by_label("Choisir un fichier").set_input_files(
        {"name": "CE1.csv", "mimeType": "text/csv", "buffer": f"Mots de la classe de CE1\n{SHEET}".encode()}
    )
    for layout, name in (("none", ""), ("columns", "Animaux")):
        page.get_by_label("La liste est rangée").select_option(layout)
        expect(page.get_by_label("Nom du groupe 1")).to_have_value(name)
    page.get_by_label("Nom du groupe 1").fill("Les bêtes")
    page.get_by_label("Nom du groupe 3").press_sequentially("Pour plus tard", delay=60)
    expect(page.get_by_label("Nom du groupe 3")).to_have_value("Pour plus tard")
    words = page.get_by_label("Mots du groupe Fruits")
    words.fill(words.input_value().replace("bananne", "banane"))
    press(page, "Créer le jeu")
    expect(page.locator("#grid")).to_contain_text("Les bêtes")
    assert "banane" in read(Project.find(home.root / "concombre-de-la-classe"), "answers/fruits.txt")


def test_guesses_are_sorted_from_the_keyboard_faster_than_they_are_saved(small, visit):
    save(small, "themes.csv", "id,art\nvendanges,🍇\n")
    page = visit(small)
    press(page, "vendanges", "link")
    assert_accessible(page)
    first, second, third, _ = page.locator("#count-2 .guess [name=keep]").evaluate_all(
        "(all) => all.map((b) => b.value)"
    )
    page.locator("#count-1 .guess [name=keep]").first.focus()
    for key in ("ArrowRight", "g", "x", "Enter"):
        page.keyboard.press(key)
    page.evaluate(IDLE)
    assert read(small, "answers/vendanges.txt").split() == [first, third]
    assert read(small, "guessed/vendanges.txt").endswith(f"\n{second}\n")
    expect(page.locator("#count-2 .guess [name=keep]").first).to_be_focused()
    page.keyboard.press("Control+z")
    expect(page.locator("#said")).to_contain_text(f"Annulé : l’ajout de « {third} »")
    for word in ("cuve", "tonneau"):
        page.get_by_label("Vos mots").press_sequentially(f"{word}\n")
    page.evaluate(IDLE)
    assert read(small, "answers/vendanges.txt").split() == [first, "cuve", "tonneau"]


def test_settings_save_as_she_goes_and_follow_the_file(small, visit):
    page = visit(small)
    press(page, "Réglages", "link")
    assert_accessible(page)
    page.get_by_label("Titre").fill("Chez nous")
    page.get_by_label("Auteur ou autrice").press_sequentially("Léa et Max", delay=40)
    press(page, "Thèmes", "link")
    expect(page.get_by_role("heading", level=1)).to_have_text("Chez nous")
    assert read(small, "deck.toml") == 'cards = 6\ntitle = "Chez nous"\nauthor = "Léa et Max"\n'

    press(page, "Réglages", "link")
    page.get_by_label("Nombre de cartes").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("#setting-cards").get_by_role("alert")).to_contain_text("6")
    page.get_by_label("Nombre de cartes").fill("6")
    page.keyboard.press("Tab")
    page.evaluate(IDLE)
    save(small, "deck.toml", 'cards = 6\ntitle = "À la main"\nplayers = = 3\n')
    expect(page.get_by_label("Titre")).to_have_value("À la main")
    expect(page.locator("#faults")).to_contain_text("players = = 3")
    assert_accessible(page)


def test_she_may_refuse_to_change_printed_cards(small, visit):
    page = visit(small)
    press(page, "Imprimer le jeu", "link")
    downloaded(page, "Les cartes")
    press(page, "Thèmes", "link")
    for answer, themes in (("Ne rien changer", 5), ("Changer quand même", 4)):
        page.get_by_role("button", name="Retirer pile").click()
        expect(page.get_by_role("dialog")).to_contain_text("cartes sur 6")
        press(page, answer)
        assert len(load_themes(small)) == themes
    press(page, "Réglages", "link")
    page.get_by_label("Largeur").fill("70")
    page.keyboard.press("Enter")
    press(page, "Ne rien changer")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert "card_size" not in read(small, "deck.toml")
