"""One rule for every screen of the game: no label is cut, nothing overlaps, and no control is under 44 px."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP, PHONE, expect_round, go_to, say, tap
from tests.page.playing import (
    begin,
    code_for,
    faces,
    game_module,
    lose_the_rest,
    offer,
    press,
    reveal,
    to_lobby,
)

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
UPRIGHT = [(320, 568), (360, 680), (768, 1024)]
ON_ITS_SIDE = [(568, 320), (640, 360), (844, 390), (1024, 768), (1920, 1080)]
SIZES = UPRIGHT + ON_ITS_SIDE
LONG_NAMES = ["W" * 20, "Marie-Charlotte", "Camille", "Maximilien", "Clémentine", "Jean-Baptiste de Kay"]
LONG_NAMES += ["Léa", "Léa", "Alexandre", "Mamie Geneviève", "Christophe", "Marie-Claire"]
A_ROUND = "button, input, .face, .news > p, .refusal p, .bubble"
RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def assert_sound(page, sizes=SIZES, root="#board", in_sight=A_ROUND):
    found = {}
    for size in sizes:
        resize(page, *size)
        found[size] = page.evaluate(FAULTS, [root, in_sight])
    assert not any(found.values()), {size: faults for size, faults in found.items() if faults}


def font_size(locator):
    return locator.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)")


@pytest.mark.parametrize("players", range(2, 13))
def test_a_table_with_long_names_fits_every_screen(visit, players):
    page = visit(device=PHONE if players % 2 == 0 else LAPTOP, reduced_motion="reduce")
    begin(page, "KIWI", "30 s", names=LONG_NAMES[:players], players=players)
    press(page, " ")
    assert_sound(page)
    press(page, "p", *"123456"[:players], "d", "Enter")
    expect(page.locator("#board")).to_have_attribute("data-stage", "settled")
    assert_sound(page)


@pytest.mark.parametrize("names", [[], LONG_NAMES], ids=["no names", "long names"])
def test_twelve_players_can_always_tell_their_controls_apart(visit, names):
    page = visit(reduced_motion="reduce")
    begin(page, names=names, players=12)
    for size in SIZES:
        assert_sound(page, [size])
        for labels in (".hand-name", ".seat-name"):
            assert len(set(page.locator(labels).all_inner_texts())) == 12, size
    press(page, " ", "p", *"1234567890b", "d")
    assert_sound(page, root="#sheet", in_sight=".pinned button")
    press(page, "Enter", *" 1" * 12)
    assert_sound(page, in_sight="button, .podium")
    expect(page.locator(".ranking li")).to_have_count(12)


def test_a_name_with_no_room_is_shortened_to_what_tells_it_apart(visit):
    short = {"Marguerite": "Marg", "Maximilien": "Max", "Mohammed": "Mo", "Jean-Baptiste": "JB", "Léa": "Léa"}
    short |= {"Léane": "Léan", "Marie-Charlotte": "Marie-Cha", "Marie-Christine": "Marie-Chr"}
    short |= {"Alexandre": "Alexandre", "Alexandra": "Alexandra", "Guillaume": "G", "Joueur 12": "12"}
    page = visit(reduced_motion="reduce")
    begin(page, names=list(short), players=12)
    script = f"async () => [...Array(12).keys()].map({game_module('game_ui/wording')}.monogram)"
    assert page.evaluate(script) == list(short.values())
    for loser in "79":
        press(page, " ", loser)
        assert_sound(page)


def test_the_labels_of_the_tools_stand_apart(visit):
    page = visit()
    begin(page)
    ends = """(tools) => tools.flatMap((tool) => {
      const range = document.createRange();
      range.selectNode(tool.lastChild);
      return [range.getBoundingClientRect().left, range.getBoundingClientRect().right];
    })"""
    for size in SIZES:
        resize(page, *size)
        edges = page.locator(".tools button").evaluate_all(ends)
        assert min(edges[at + 1] - edges[at] for at in (1, 3, 5, 7)) >= 10, size


@pytest.mark.parametrize(("players", "size"), [(4, (1024, 768)), (2, (360, 680)), (4, (640, 360))])
def test_a_hand_with_room_shows_the_whole_name(visit, players, size):
    page = visit()
    begin(page, names=LONG_NAMES[1 : players + 1], players=players)
    assert_sound(page, [size])
    assert sorted(page.locator(".hand-name").all_inner_texts()) == sorted(LONG_NAMES[1 : players + 1])


def test_the_longest_news_fits_beside_the_hourglass(visit):
    page = visit()
    begin(page, "W" * 30, "60 s")
    assert_sound(page)
    to_lobby(page)
    begin(page, code_for(page, theme=None, fruit="framboise"))
    press(page, " ", "t")
    assert_sound(page)
    assert "sur la pioche" in page.locator("#news").inner_text()


def test_the_news_never_shrinks_the_cards(visit):
    page = visit()
    begin(page, names=LONG_NAMES, players=12)
    reveal(page)
    assert_sound(page, [(640, 360)])
    before = faces(page).last.bounding_box()
    press(page, "p", *"123456", "Enter")
    expect(page.locator("#news")).to_have_text("6 joueurs prennent chacun une carte.")
    expect(page.locator("#announcer")).to_contain_text("Marie-Charlotte, Camille")
    assert faces(page).last.bounding_box() == before


def test_the_lobby_and_the_sheets_fit_every_screen(visit):
    page = visit(reduced_motion="reduce")
    go_to(page, "Jouer")
    for mode in ("En solo", "Entraînement", "À plusieurs"):
        page.get_by_role("radio", name=mode).check()
        assert_sound(page, root="#lobby", in_sight=None)
        resize(page, 640, 360)
        for control in page.locator("#lobby-start, #lobby-more:visible").all():
            control.click(trial=True)  # Nothing covers it...
        assert page.evaluate("scrollY") == 0  # ...and it took no scrolling.
    begin(page, names=LONG_NAMES, players=11)
    for sheet in ("Arrivée ou départ…", "Rattraper un écran…"):
        tap(page, "Menu")
        assert_sound(page, root="#sheet", in_sight=None)
        tap(page, sheet)
        assert_sound(page, root="#sheet", in_sight=None)
        tap(page, "Fermer")


def test_solo_fits_every_screen_and_stays_above_a_keyboard(visit):
    page = visit(reduced_motion="reduce")
    begin(page, code_for(page, theme="avion", syllables=[2]), "Entraînement")
    reveal(page)
    for word, answer in (("farmacie", ".chip"), ("fromage", "#solo-insist")):
        offer(page, word)
        expect(page.locator(f"#solo-refusal {answer}").first).to_be_visible()
        for size in [*SIZES, (360, 340)]:
            assert_sound(page, [size])
            assert page.locator("#solo-word").bounding_box()["width"] > 8 * font_size(
                page.locator("#solo-word")
            )
        for width, height, left in ((360, 680, 330), (390, 750, 400), (667, 375, 170), (1024, 768, 350)):
            resize(page, width, height)
            page.evaluate(RAISE_KEYBOARD, left)
            assert_sound(page, [(width, height)])
            page.evaluate("delete visualViewport.height")
    resize(page, 360, 680)
    to_lobby(page)
    begin(page, code_for(page, theme="avion", syllables=[2]), "En solo", "5")
    reveal(page)
    tap(page, "Je sèche")
    expect(page.locator("#solo-review")).to_contain_text("Vous auriez pu dire")
    assert_sound(page, [*SIZES, (360, 340)])
    lose_the_rest(page)
    expect(page.locator(".missed")).to_be_visible()
    assert_sound(page, in_sight="button, .podium")


def test_the_words_of_five_rivals_fit_a_small_screen(visit):
    page = visit(reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    begin(page, code_for(page, theme="lettre-p", syllables=[1, 2, 3]), "En solo", "5", "Vif")
    reveal(page)
    offer(page, "pain")
    page.locator("#solo-raise").click()
    while page.locator(".bubble").count() < 4:
        page.clock.fast_forward(1000)
    # The layout's rule waits for frames, so timers must run again while the round's time stands still.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.clock.resume()
    assert_sound(page, [*SIZES, (360, 340)])
    expect(page.locator("#board")).to_have_attribute("data-stage", "open")
    assert page.locator(".bubble").first.bounding_box()["y"] >= 3


def test_on_a_projector_ideas_and_verdicts_are_large(visit):
    page = visit(device={"viewport": {"width": 1920, "height": 1080}})
    go_to(page, "Jouer")
    expect(page.locator("#lobby-start")).to_be_in_viewport(ratio=1)
    assert font_size(page.locator("#lobby-start")) >= 1080 / 25
    begin(page, code_for(page, theme="avion", syllables=[2]))
    press(page, " ", "i")
    assert font_size(page.locator("#sheet .chip").first) >= 1080 / 25
    press(page, "Escape", "a")
    say(page, "aviateur")
    turn = expect_round(page, "Refusé")
    for part in (".bead", ".turn-word b", ".reason"):
        assert font_size(turn.locator(part).first) >= 1080 / 25
        expect(turn.locator(part).first).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 1920


def test_themes_are_upright_when_nobody_sits_opposite(visit):
    page = visit()
    turned = faces(page).last.locator("[transform*='rotate(-180)']")
    begin(page)
    reveal(page)
    expect(turned).to_have_count(4)  # Two themes and their fruits.
    tap(page, "Menu")
    page.get_by_role("switch", name="à l’endroit").check()
    tap(page, "Fermer")
    tap(page, "Thème")
    expect(turned).to_have_count(0)
    tap(page, "Menu")
    page.get_by_role("switch", name="à l’endroit").uncheck()
    tap(page, "Nouvelle partie")
    for mode in ("En solo", "Entraînement"):
        begin(page, "KIWI", mode)
        reveal(page)
        expect(turned).to_have_count(0)
        to_lobby(page)
