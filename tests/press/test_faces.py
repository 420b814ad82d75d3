"""What a card looks like."""

import io
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from concombre.deck.deck_file import Back, Card, DealtTheme
from concombre.files.errors import ConcombreError
from concombre.press.cards import ALL_REMINDERS, cards_pdf
from concombre.press.document import Document
from concombre.press.lettering import BODY, DISPLAY
from concombre.press.pictures import card_pictures, shop_pngs
from tests.paper import DECK, DEFAULTS, Page, cards, printing, shift, text_of, with_theme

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
    [[(-42, 20), (42, 20), (42, -20), (-42, -20)], [(-42, 20), (42, 20), (0, -42)], [(0, 42), (0, -42)]],
)
def test_each_theme_lies_on_its_fruits_ground_out_to_the_bleed(points):
    front = DECK.cards[0].front[: len(points)]
    page = Page(cards(1, deck=deck_of((front, DECK.cards[0].back)), layout="shop"))
    assert [page.colour(43 + x, 43 + y) for x, y in points] == [GROUNDS[place.fruit] for place in front]


def test_one_theme_is_upright_for_each_side_of_the_table():
    letters = {name: DealtTheme("letter", "N") for name in DECK.themes}
    page = Page(cards(1, deck=replace(DECK, themes=letters), layout="shop"))
    upright = page.window(27, 27, 20)
    assert shift(upright, np.rot90(upright, 2))[2] > 0.1  # The bar tells which way is up.
    for quarters, centre in enumerate([(59, 27), (59, 59), (27, 59)], 1):
        assert shift(page.window(*centre, 20), np.rot90(upright, quarters))[2] < 0.03


@pytest.mark.parametrize("size", [40, 63, 80, 95])
@pytest.mark.parametrize("themes", [2, 3, 4])
def test_nothing_dark_is_within_3_mm_of_the_cut(size, themes):
    deck = deck_of(*((card.front[:themes], card.back) for card in DECK.cards[:4]))
    pdf = cards_pdf(DEFAULTS, printing(layout="shop", card_size=size), deck, [*deck.cards, *ALL_REMINDERS])
    for number in range(14):
        left, bottom, right, top = Page(pdf, number).inked(darker_than=120)
        assert min(left, bottom, size + 6 - right, size + 6 - top) > 6 - 0.25


def test_fruits_and_kinds_of_back_differ_without_colour():
    backs = [Back(fruit, value) for fruit in GROUNDS for value in ((2,), (1, 2, 3))]
    pdf = cards(
        10, deck=deck_of(*((DECK.cards[0].front, back) for back in backs)), layout="shop", low_ink=True
    )
    inked = [Page(pdf, page, 2).window(43, 43, 80, dots=2) < 245 for page in range(1, 20, 2)]
    fruits = [back[36:124, 36:124] for back in inked[::2]]
    for one, other in [*combinations(fruits, 2), *zip(inked[::2], inked[1::2], strict=True)]:
        assert (one ^ other).sum() / (one | other).sum() > 0.2


def test_low_ink_halves_the_ink():
    full, low = (sum(Page(cards(low_ink=low), page, 2).ink() for page in (0, 1)) for low in (False, True))
    assert low < full / 2


def test_a_front_carries_its_number_and_a_back_does_not():
    pdf = cards(12, layout="shop")
    assert "n° 12" in text_of(pdf, 22)
    assert "n°" not in text_of(pdf, 23)


@pytest.mark.parametrize("font", [DISPLAY, BODY])
def test_accents_print_however_they_were_typed(font):
    def printed(text):
        document = Document("essai", 60, 20)
        with document.page():
            document.text(5, 5, text, 10, font)
        return Page(document.finish()).image.tobytes()

    assert printed("E\u0301te\u0301\u202f!") == printed("Été\u00a0!") != printed("Ete !")
    assert len({printed(letter) for letter in "aàâcçeéèêëiîïoôœuùûüyÿ "}) == 23


def test_a_glyph_that_the_font_lacks_is_named():
    with pytest.raises(ConcombreError, match=r"no 'Ж' \(U\+0416\)"):
        cards(1, deck=with_theme(DealtTheme("letter", "Ж")))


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


def test_pictures_are_the_printed_cards_once_cut():
    pictures = card_pictures(DEFAULTS, replace(DECK, cards=DECK.cards[:2]), side=400)
    for page, picture in enumerate([*pictures[1], *pictures[2]]):
        printed = Page(cards(2, layout="shop"), page).window(43, 43, 80)
        assert shift(np.asarray(picture.convert("L"), float), printed) == pytest.approx((0, 0, 0), abs=0.1)
