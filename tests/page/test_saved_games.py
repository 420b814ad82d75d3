"""A game outlives the page: reloads, other tabs, updates, and storage that fails."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from concombre.deck.inputs import load_design
from concombre.page.assemble import page_html
from concombre.referee.rulings import Ruling
from concombre.system.atomic import write_text
from concombre.system.project import Project
from tests.browser import go_to, look_up, tap, words_of
from tests.editions import SETTINGS, seaside
from tests.page.playing import (
    begin,
    expect_cards,
    expect_scores,
    faces,
    having_stored,
    reveal,
    stored,
    to_lobby,
)

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "saved-game-1.json").read_text(encoding="utf-8")
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }});"


@pytest.fixture
def seaside_page(referee, tmp_path):
    """Write the same page anew, with other settings."""

    def write(settings=SETTINGS):
        root = tmp_path / str(len(list(tmp_path.iterdir())))
        project, design, _ = seaside(root, settings)
        write_text(tmp_path / "page.html", page_html(lambda: words_of(root, {}), project, design, referee))
        return tmp_path / "page.html"

    return write


@pytest.fixture(scope="module")
def sample_page(referee, tmp_path_factory):
    """The page of the deck that the sample was played with."""
    root = tmp_path_factory.mktemp("sample")
    shutil.copytree(SAMPLES / "deck-format-1", root / "cards")
    project = Project.find(root)
    write_text(
        root / "page.html",
        page_html(lambda: words_of(root, {}), project, load_design(project, None), referee),
    )
    return root / "page.html"


def test_a_game_survives_a_reload_an_update_and_a_second_tab(visit, make_page):
    path = make_page()
    page = visit(path)
    begin(page, names=["Léa"])
    for key in " 1 ":
        page.keyboard.press(key)
    view = page.evaluate("async () => (await concombre.newGame({code: 'KIWI'})).settle({losers: [0]})")
    make_page([Ruling("chat", "invalid")], path=path)
    page.reload()
    expect_cards(page, view)
    other = page.context.new_page()
    other.goto(path.as_uri())
    go_to(other, "Jouer")
    other.locator(".seat").last.click()
    expect_scores(page, 1, 0, 0, 1)
    for key in "zzz":
        page.keyboard.press(key)
    expect_scores(other, 0, 0, 0, 0)


def test_the_sample_of_format_1_opens_whole(visit, sample_page):
    page = visit(sample_page, script=having_stored(SAMPLE), view="#jouer")
    expect(page.locator(".seat-name")).to_have_text(["Léa", "Tom", "Joueur 3"])
    expect_scores(page, 1, 1, 0)
    expect(faces(page).last).to_contain_text("n° 7")
    to_lobby(page)
    page.get_by_role("radio", name="En solo").check()
    expect(page.locator("#lobby-bests")).to_contain_text("« requin », 4,2 s")
    page.get_by_role("button", name="Reprendre En solo").click()
    expect_scores(page, 0, 1)
    assert stored(page)["format"] == 2
    assert stored(page)["games"]["solo"]["steps"][1]["honour"] == [""]


def test_a_penalised_loser_of_format_1_still_has_one_card(visit, sample_page):
    saved = json.loads(SAMPLE)
    saved["games"]["together"]["steps"][2] = {"losers": [1], "penalised": [0, 1]}
    page = visit(sample_page, script=having_stored(json.dumps(saved)), view="#jouer")
    expect_scores(page, 1, 1, 0)
    expect(faces(page).last).to_contain_text("n° 7")


def test_a_solo_round_interrupted_in_format_1_is_played_again(visit, sample_page):
    saved = json.loads(SAMPLE) | {"open": "solo", "saved": 0}
    saved["games"]["solo"]["steps"].append("reveal")
    page = visit(sample_page, script=having_stored(json.dumps(saved)), view="#jouer")
    expect(page.locator("#board")).to_have_attribute("data-stage", "settled")
    reveal(page)
    expect_scores(page, 0, 1)
    assert stored(page)["games"]["solo"]["isFair"]


def test_the_sample_of_format_2_opens_whole(visit, sample_page):
    sample = (SAMPLES / "saved-game-2.json").read_text(encoding="utf-8")
    page = visit(sample_page, script=having_stored(sample), view="#jouer")
    expect(page.locator(".seat-name")).to_have_text(["Léa", "Joueur 3", "Zoé"])
    expect_scores(page, 1, 0, 1)
    expect(faces(page).last).to_contain_text("n° 5")
    expect(page.locator("#hourglass")).to_be_visible()
    expect(page.locator("#mark-digits")).to_have_text("637")
    to_lobby(page)
    page.get_by_role("button", name="Reprendre En solo").click()
    expect_scores(page, 1, 1)
    expect(page.locator("#solo-review .chip")).to_have_text(["requin", "dauphin"])
    assert all(stored(page)[key] == json.loads(sample)[key] for key in ("seen", "daily"))


def test_a_deck_that_has_changed_under_a_game_is_pointed_out(visit, seaside_page):
    page = visit(seaside_page())
    begin(page, "KIWI", "Longue", names=["Léa"])
    for key in " 1 1 ":
        page.keyboard.press(key)
    seaside_page(f"seed = 2\n{SETTINGS}")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Les cartes ont changé.*Léa\\s:\\s2"))
    tap(page, "Continuer avec les nouvelles cartes")
    expect_scores(page, 2, 0, 0, 0)

    seaside_page(SETTINGS.replace("cards = 9", "cards = 6"))
    page.reload()
    expect(page.get_by_role("alert").get_by_role("button")).to_have_text(["Abandonner cette partie"])
    tap(page, "Abandonner cette partie")
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    "damage",
    [{"steps": ["reveal", {"losers": [7]}]}, {"names": ["Léa"]}, {"steps": [{"leave": 9}]}],
    ids=str,
)
def test_a_damaged_game_costs_neither_the_others_nor_the_bests(visit, sample_page, damage):
    saved = json.loads(SAMPLE)
    saved["games"]["together"] |= damage
    page = visit(sample_page, script=having_stored(json.dumps(saved | {"choices": 3})), view="#jouer")
    expect(page.locator("#lobby-saved")).to_contain_text(re.compile("abîmée.*En solo"))
    begin(page)
    assert stored(page)["bests"]["easy"] == saved["bests"]["easy"]


@pytest.mark.parametrize(
    ("script", "warning"),
    [(BLOCK_STORAGE, "ne laisse rien enregistrer"), (having_stored('{"format": 3}'), "version plus récente")],
    ids=["blocked", "later format"],
)
def test_a_game_that_cannot_be_saved_is_played_all_the_same(visit, script, warning):
    page = visit(script=script, view="#jouer")
    expect(page.locator("#lobby-saved")).to_contain_text(warning)
    begin(page)
    reveal(page)
    page.keyboard.press("2")
    expect_scores(page, 0, 1, 0, 0)
    assert script == BLOCK_STORAGE or stored(page) == {"format": 3}


def test_a_look_up_loads_nothing_of_the_game_which_adds_little_to_the_page(visit, page_file):
    page = visit(script="URL.createObjectURL = () => console.error('a module of the game was loaded')")
    expect(look_up(page, "zèbre")).to_contain_text("Valable")
    expect(page.locator("#game-screens")).to_be_empty()
    assert len(re.search(r'id="game">([^<]*)', page_file.read_text(encoding="utf-8"))[1]) < 80_000
