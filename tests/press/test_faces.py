"""What a card looks like."""

import io
import math
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations
from string import ascii_uppercase

import numpy as np
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from concombre.art.lettering import BODY, DISPLAY
from concombre.deck.deck_file import Back, Card, DealtTheme
from concombre.design.settings import CARD_SIZES, PrintSettings
from concombre.press.box import box_pdf
from concombre.press.card_format import CardFormat
from concombre.press.cards import ALL_REMINDERS, cards_pdf
from concombre.press.document import Document
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.press.letters import letter
from concombre.press.shapes import Text
from concombre.press.shop_images import shop_pngs
from concombre.press.theme_positions import theme_positions
from concombre.system.errors import ConcombreError
from tests.conftest import ROOT
from tests.paper import (
    DECK,
    DEFAULTS,
    SPOTS,
    UPRIGHT,
    Page,
    card_sizes,
    cards,
    edition,
    points_of,
    printing,
    shift,
    text_of,
    with_theme,
)

GROUNDS = {
    "framboise": "#ff9dbd",
    "kiwi": "#a5dc6b",
    "orange": "#ffb35c",
    "banane": "#ffec80",
    "myrtille": "#8fc1ff",
}


def deck_of(*fronts_and_backs):
    return replace(
        DECK, cards=tuple(Card(at, back, front) for at, (front, back) in enumerate(fronts_and_backs, 1))
    )


@pytest.mark.parametrize(
    "points",
    [[(-35, 9), (35, 9), (35, -9), (-35, -9)], [(-35, 9), (35, 9), (35, -9)], [(-35, 9), (35, -9)]],
)
def test_each_theme_lies_on_its_fruits_ground(points):
    front = DECK.cards[0].front[: len(points)]
    page = Page(cards(1, deck=deck_of((front, DECK.cards[0].back)), layout="shop"))
    for (x, y), place in zip(points, front, strict=True):
        assert page.colour(43 + x, 43 + y) in (GROUNDS[place.category], DECK.category(place.category).rays)


def themes_seen(deck, side=17):
    page = Page(cards(1, deck=deck, layout="shop"))
    positions = theme_positions(CardFormat(80, 80), 4, deck.captions, deck.upright)
    return [page.window(43 + position.theme[0], 43 + position.theme[1], side) for position in positions]


@pytest.mark.parametrize(("upright", "quarters"), [(False, [2, 2, 0, 0]), (True, [0, 0, 0, 0])])
def test_themes_face_both_sides_of_the_table_unless_upright(upright, quarters):
    seen = themes_seen(
        replace(DECK, themes=dict.fromkeys(DECK.themes, DealtTheme("letter", "R")), upright=upright)
    )
    for theme, turn in zip(seen, quarters, strict=True):
        assert shift(theme, np.rot90(seen[-1], turn))[2] < 0.03


@cache
def letter_seen(capital):
    document = Document(edition(), "essai", 32, 32)
    with document.page(), document.at(16, 16):
        document.draw(letter(capital, 31))
    return Page(document.finish(), 0, 10).window(16, 16, 31)


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


@pytest.mark.parametrize("capital", ascii_uppercase)
def test_a_letter_is_one_large_capital_on_a_ground(capital):
    rows, columns = np.nonzero(letter_seen(capital) < 90)
    assert (np.diff(np.unique(rows)) == 1).all()
    assert np.ptp(rows) / 5 > 14
    assert np.hypot(rows - 77, columns - 77).max() / 5 < 14.4
    assert letter_seen(capital)[120:135, 45:110].max() < 160


def test_no_turn_makes_a_letter_look_like_another():
    for one, other in permutations(ascii_uppercase, 2):
        turned = (np.rot90(letter_seen(one) < 160, turn) for turn in (1, 2, 3))
        assert all(overlap(seen, letter_seen(other) < 160) < 0.45 for seen in turned), (one, other)


def test_the_foot_of_a_p_reaches_well_past_its_stem_on_both_sides_as_no_d_does():
    foot, stem = (np.flatnonzero(letter_seen("P")[row] < 90) / 5 for row in (110, 95))
    assert min(stem[0] - foot[0], foot[-1] - stem[-1]) > 3.5


every_front = given(card_sizes, st.integers(2, 4), st.booleans(), st.booleans())


def positions_on(size, *layout):
    return theme_positions(CardFormat(*PrintSettings(card_size=size).card), *layout)


@every_front
def test_the_themes_of_a_front_have_equal_weight(size, themes, captions, upright):
    positions = positions_on(size, themes, captions, upright)
    assert len({(position.disc, position.sticker_size) for position in positions}) == 1
    assert positions[0].disc >= positions_on(size, 4, captions, upright)[0].disc - 3


@every_front
def test_a_sticker_touches_its_own_disc_and_no_other_nor_any_picture(size, themes, captions, upright):
    for position, other in permutations(positions_on(size, themes, captions, upright), 2):
        touching = (position.disc + position.sticker_size) / 2
        assert (
            math.dist(position.sticker, position.theme) < touching < math.dist(position.sticker, other.theme)
        )
        x, y, diameter = position.clear_circle(0.86 * position.disc)
        centre = np.add(position.theme, np.multiply((x, y), -1 if position.turn else 1))
        assert math.dist(centre, position.sticker) > (diameter + position.sticker_size) / 2 - 1e-6
        assert math.hypot(x, y) + diameter / 2 < position.disc / 2
        assert diameter > 0.75 * position.disc


@every_front
def test_a_sticker_is_less_than_half_as_wide_as_a_theme(size, themes, captions, upright):
    assert all(at.sticker_size < at.disc / 2 for at in positions_on(size, themes, captions, upright))


@pytest.mark.parametrize("captions", [False, True])
def test_a_theme_that_has_the_cards_width_to_itself_is_centred(captions):
    assert positions_on(CARD_SIZES["poker"], 3, captions, False)[-1].theme[0] == 0
    assert all(abs(at.theme[0]) < 2 for at in positions_on(CARD_SIZES["tarot"], 3, captions, False))


@pytest.mark.parametrize("theme", [DealtTheme("drawing", "photo", "photo.jpg"), DealtTheme("letter", "Q")])
def test_in_low_ink_no_theme_covers_its_categorys_ring(theme, tmp_path):
    Image.effect_noise((400, 400), 60).convert("RGB").save(tmp_path / "photo.jpg")
    deck = replace(DECK, themes=dict.fromkeys(DECK.themes, theme))
    document = Document(Edition(printing(low_ink=True), tmp_path, deck), "essai", 86, 86)
    with document.page(), document.at(43, 43):
        document.draw(Faces(document.edition, deck).front(deck.cards[0]))
    page, radius = Page(document.finish(), 0, 10), SPOTS[-1].disc / 2 - 0.7
    for across, up in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        seen = page.colour(UPRIGHT[0] + across * radius, UPRIGHT[1] + up * radius)
        assert seen == GROUNDS[deck.cards[0].front[-1].category]


def test_a_caption_on_two_lines_is_nearly_as_large_as_one_on_a_line():
    def sizes(label):
        deck = replace(with_theme(DealtTheme("drawing", label, "🎄")), captions=True)
        faces = Faces(edition(), deck)
        shapes = faces.theme_alone(deck.cards[0].front[-1].theme, faces.position(True)).shapes
        return [shape.size for shape in shapes if isinstance(shape, Text)]

    assert (sizes("sapin"), sizes("les animaux de la ferme")) == ([4.1], [3.7, 3.7])


@pytest.mark.parametrize("size", [40, CARD_SIZES["mini"], 63, 80])
@pytest.mark.parametrize("author", ["", "Anne-Marie de la Tour du Pin " * 2])
def test_the_credits_of_a_card_and_of_the_box_are_of_four_points_at_least(size, author):
    settings = replace(printing(card_size=size, layout="shop"), author=author, art_credit=author * 3)
    back = cards_pdf(DEFAULTS, settings, DECK, ALL_REMINDERS[:1], "backs")
    for pdf in (back, box_pdf(DEFAULTS, settings, DECK)):
        assert points_of("OpenMoji", pdf) > 3.99
    assert all(words in text_of(back) for words in ("modifiés", "CC BY-SA 4.0", author.strip()))


def test_captions_name_the_drawings():
    assert "satellite" not in text_of(cards(1))
    assert "satellite" in text_of(cards(1, deck=replace(DECK, captions=True)))


@pytest.mark.parametrize(
    "label", ["mer", "à la pêche", "anticonstitutionnellement", "Ce qu’on met dans son <sac> " * 3, "W" * 100]
)
def test_a_text_theme_shows_its_whole_label_inside_its_disc(label):
    pdf = cards(1, deck=with_theme(DealtTheme("text", label.strip())), layout="shop")
    assert re.sub(r"\W", "", label) in re.sub(r"\W", "", text_of(pdf, 0))
    rows, columns = np.nonzero(Page(pdf, 0, 10).window(*UPRIGHT, 28, dots=10) < 128)
    reach = (
        np.hypot(rows - 140, columns - 140)[(rows < 190) | (columns > 90)] / 10
    )  # Less the fruit's corner.
    assert not ((reach > 13.5) & (reach < 14.2)).any()
    assert reach[reach < 14].max() > 7


@pytest.mark.slow
@pytest.mark.parametrize("size", [40, 63, 95, (88, 63), (60, 120), *CARD_SIZES.values()])
@pytest.mark.parametrize("themes", [2, 3, 4])
def test_nothing_dark_is_within_an_eighth_of_an_inch_of_the_cut(size, themes):
    deck = replace(
        deck_of(*((card.front[:themes], card.back) for card in DECK.cards[:2])), captions=themes != 3
    )
    pdf = cards_pdf(DEFAULTS, printing(layout="shop", card_size=size), deck, [*deck.cards, *ALL_REMINDERS])
    for number in range(10):
        assert Page(pdf, number, 10).least_margin(darker_than=120) > 3 + 3.175 - 0.1  # One pixel.


def test_backs_are_those_of_release_1():
    printed = Image.open(ROOT / "tests" / "samples" / "backs-1.png").convert("RGB")
    seen = Page(cards(6), 1, 2).image
    assert np.abs(np.asarray(seen, int) - np.asarray(printed, int)).mean() < 0.5


def test_fruits_and_kinds_of_back_differ_without_colour():
    backs = [Back(fruit, value) for fruit in GROUNDS for value in ((2,), (1, 2, 3))]
    pdf = cards(
        10, deck=deck_of(*((DECK.cards[0].front, back) for back in backs)), layout="shop", low_ink=True
    )
    inked = [Page(pdf, page, 2).window(43, 43, 80, dots=2) < 245 for page in range(1, 20, 2)]
    fruits = [back[36:124, 36:124] for back in inked[::2]]
    for one, other in [*combinations(fruits, 2), *zip(inked[::2], inked[1::2], strict=True)]:
        assert (one ^ other).sum() / (one | other).sum() > 0.2


def test_low_ink_nearly_halves_the_ink():
    full, low = (sum(Page(cards(low_ink=low), page, 2).ink() for page in (0, 1)) for low in (False, True))
    assert low < 0.57 * full


def test_a_front_carries_its_number_and_a_back_does_not():
    pdf = cards(12, layout="shop")
    assert "n° 12" in text_of(pdf, 22)
    assert "n°" not in text_of(pdf, 23)


@pytest.mark.parametrize("font", [DISPLAY, BODY])
def test_accents_print_however_they_were_typed(font):
    def printed(text):
        document = Document(edition(), "essai", 60, 20)
        with document.page():
            document.text(5, 5, text, 10, font)
        return Page(document.finish()).image.tobytes()

    assert printed("E\u0301te\u0301\u202f!") == printed("Été\u00a0!") != printed("Ete !")
    assert len({printed(letter) for letter in "aàâcçeéèêëiîïoôœuùûüyÿ "}) == 23


def test_a_glyph_that_the_font_lacks_is_named():
    with pytest.raises(ConcombreError, match=r"no 'Ж' \(U\+0416\)"):
        cards(1, deck=with_theme(DealtTheme("text", "Ж")))


@pytest.mark.parametrize("label", ["Ж", "AB", ""])
def test_a_letter_that_is_not_one_is_named(label):
    with pytest.raises(ConcombreError, match=f"A to Z, not '{label}'"):
        cards(1, deck=with_theme(DealtTheme("letter", label)))


def test_art_that_has_gone_is_named_with_its_theme():
    with pytest.raises(ConcombreError, match=f"'{DECK.cards[0].front[-1].theme}'.*art/perdu.svg"):
        cards(1, deck=with_theme(DealtTheme("drawing", "perdu", "art/perdu.svg")))


@pytest.mark.parametrize(
    "address", ["", "https://exemple.org/été/?a=1&b=<b>", "https://exemple.org/" + "x" * 180]
)
def test_reminders_show_the_checkers_address_as_a_qr_code(address):
    pdf = cards_pdf(DEFAULTS, printing(checker_url=address), DECK, ALL_REMINDERS)
    codes = zxingcpp.read_barcodes(Page(pdf, 1, 8).image)
    assert [code.bytes.decode() for code in codes] == [address] * 3 * bool(address)


def test_shop_pngs_are_1016_pixels_at_300_dpi():
    files = dict(shop_pngs(DEFAULTS, printing(), DECK, [DECK.cards[2], ALL_REMINDERS[0]]))
    assert list(files) == ["carte-03-face.png", "carte-03-dos.png", "memo-1-face.png", "memo-1-dos.png"]
    for image in (Image.open(io.BytesIO(content)) for content in files.values()):
        assert image.size == (1016, 1016)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_a_shop_that_works_in_inches_gets_825_by_1125_pixels():
    settings = printing(card_size=(63.5, 88.9), bleed=3.175)
    for _, content in shop_pngs(DEFAULTS, settings, DECK, DECK.cards[:1]):
        assert Image.open(io.BytesIO(content)).size == (825, 1125)
