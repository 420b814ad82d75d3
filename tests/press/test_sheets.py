"""Sheets of cards, checked on their rendered pages."""

import io
import math
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from concombre.design.settings import CARD_SIZES, PrintSettings
from concombre.press.cards import ALL_REMINDERS, Reminder, cards_pdf, every_piece, onto_sheets
from concombre.press.sheets import plan_sheet
from tests.paper import (
    DECK,
    DEFAULTS,
    PAPER_SIZES,
    POINT,
    Page,
    card_sizes,
    cards,
    fonts_of,
    page_count,
    printing,
    shift,
    text_of,
)

FACE = 74
ALIKE = 0.03


def centres(paper, columns=2, rows=3, pitch=86):
    width, height = PAPER_SIZES[paper]
    return [
        (width / 2 + (column - (columns - 1) / 2) * pitch, height / 2 - (row - (rows - 1) / 2) * pitch)
        for row in range(rows)
        for column in range(columns)
    ]


@cache
def model(position, side):
    """A card's face, printed alone."""
    return Page(cards(position + 1, layout="shop"), 2 * position + (side == "back"), 10).window(43, 43, FACE)


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("count", range(1, 14))
def test_each_back_lies_behind_its_own_front(count, edge, paper):
    pdf = cards(count, flip=edge, paper=paper)
    assert page_count(pdf) == 2 * math.ceil(count / 6)
    for sheet in range(math.ceil(count / 6)):
        fronts, backs = Page(pdf, 2 * sheet), Page(pdf, 2 * sheet + 1).turned_over(edge)
        for position, centre in enumerate(centres(paper), 6 * sheet):
            front, back = fronts.window(*centre, FACE), backs.window(*centre, FACE)
            if position >= count:
                assert front.min() == back.min() == 255
                continue
            *front_at, front_unlike = shift(front, model(position, "front"))
            *back_at, back_unlike = shift(back, np.fliplr(model(position, "back")))
            assert max(front_unlike, back_unlike) < ALIKE
            assert math.dist(front_at, back_at) < 0.1


def in_printed_order(count, **options):
    """The positions in the deck of the cards of the first sheet."""
    return [card.id - 1 for card in onto_sheets(DECK.cards[:count], plan_sheet(PrintSettings(**options)))[0]]


def test_the_measure_tells_one_card_from_another():
    assert shift(model(0, "front"), model(1, "front"))[2] > ALIKE
    assert shift(model(0, "back"), np.fliplr(model(0, "back")))[2] > ALIKE


@pytest.mark.parametrize(("edge", "corner"), [("long", (105, 191.5)), ("short", (19, 19.5))])
def test_a_partly_filled_last_sheet_does_not_shift(edge, corner):
    x, y = corner
    assert Page(cards(7, flip=edge), 3).inked() == pytest.approx((x, y, x + 86, y + 86), abs=0.25)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "count", "pages"),
    [
        ("duplex", 12, 4),
        ("duplex", 13, 6),
        ("fold", 3, 1),
        ("fold", 4, 2),
        ("compact", 12, 2),
        ("compact", 13, 4),
    ],
)
def test_no_blank_page_follows_a_full_sheet_and_no_last_page_is_lost(layout, count, pages):
    pdf = cards(count, layout=layout)
    assert page_count(pdf) == pages
    assert all(Page(pdf, page, 1).ink() > 2 for page in range(pages))
    assert f"n° {count} " in text_of(pdf)


@pytest.mark.parametrize(
    ("paper", "columns"), [("a4", 2), ("a4", 3), ("a4", 4), ("letter", 3), ("letter", 4)]
)
def test_an_exact_fit_keeps_its_column(paper, columns):
    width = PAPER_SIZES[paper][0]
    backs = Page(cards(columns, paper=paper, card_size=(width - 12.7) / columns - 6), 1)
    left, bottom, right, top = backs.inked()
    assert (left, width - right, top - bottom) == pytest.approx(
        (6.35, 6.35, (width - 12.7) / columns), abs=0.4
    )


@given(
    card_sizes,
    st.sampled_from(["duplex", "fold", "compact"]),
    st.sampled_from(list(PAPER_SIZES)),
    st.booleans(),
)
def test_every_size_of_card_finds_a_sheet_with_bleed_and_room_for_the_ruler(size, layout, paper, low_ink):
    sheet = plan_sheet(PrintSettings(card_size=size, layout=layout, paper=paper, low_ink=low_ink))
    assert sheet.slots
    assert sheet.bleed >= 1
    assert min(sheet.margins) > 6.349
    assert max(sheet.margins) >= 10.35


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("layout", ["duplex", "fold", "compact"])
@pytest.mark.parametrize("size", [40, 80, 95])
def test_pages_are_of_the_paper_asked_and_their_margins_are_blank(paper, layout, size):
    pdf = cards(24, paper=paper, layout=layout, card_size=size)
    for page in (Page(pdf, 0, 3), Page(pdf, 1, 3)):
        assert (page.width, page.height) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
        assert page.least_margin() > 6.35 - 0.36  # One pixel.


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["duplex", "compact"])
@pytest.mark.parametrize("edge", ["long", "short"])
def test_an_offset_moves_backs_right_and_up_in_every_layout(layout, edge):
    plain, moved = (cards(1, layout=layout, flip=edge, offset=offset) for offset in ((0, 0), (1.5, -2)))
    whole = (105, 148.5, 208, 296)
    left, bottom, right, top = Page(plain, 1).inked()
    around = ((left + right) / 2, (bottom + top) / 2, 50)
    assert shift(Page(moved, 1).window(*around), Page(plain, 1).window(*around))[:2] == pytest.approx(
        (1.5, -2), abs=0.1
    )
    assert np.array_equal(Page(moved).window(*whole), Page(plain).window(*whole))


def test_a_folded_sheet_brings_each_back_behind_its_front():
    pdf = cards(3, layout="fold", offset=(3, 3), flip="short")
    flat, folded = Page(pdf), Page(pdf).turned_over("long")
    places = [(62, 148.5 + 80 * row) for row in (1, 0, -1)]
    for position, centre in zip(in_printed_order(3, layout="fold"), places, strict=True):
        assert shift(flat.window(*centre, FACE), model(position, "front")) == pytest.approx(
            (0, 0, 0), abs=0.1
        )
        behind = folded.window(*centre, FACE)
        assert shift(behind, np.fliplr(model(position, "back"))) == pytest.approx((0, 0, 0), abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_compact_sheets_hold_twelve_cards_of_63(paper):
    pdf = cards(12, layout="compact", paper=paper)
    left, bottom, right, top = Page(pdf, 1).inked()
    assert (right - left, top - bottom) == pytest.approx((191, 254), abs=0.45)
    backs, scale = Page(pdf, 1).turned_over("long"), 57 / 74
    for position, centre in zip(
        in_printed_order(12, layout="compact"), centres(paper, 3, 4, 63), strict=True
    ):
        seen = backs.window(*centre, FACE * scale, dots=5 / scale)
        assert shift(seen, np.fliplr(model(position, "back"))) == pytest.approx((0, 0, 0), abs=0.12)


def test_shop_pages_have_trim_and_bleed_boxes():
    pages = PdfReader(io.BytesIO(cards(2, layout="shop"))).pages
    assert len(pages) == 4
    for page in pages:
        assert [side * POINT for side in page.trimbox] == pytest.approx([3, 3, 83, 83], abs=0.01)
        assert [side * POINT for side in page.bleedbox] == pytest.approx([0, 0, 86, 86], abs=0.01)
        assert page.mediabox == page.bleedbox


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["duplex", "shop"])
def test_separate_files_hold_the_same_pages_with_backs_in_either_order(layout):
    def pages(sides):
        pdf = cards(13, sides, layout=layout)
        return [Page(pdf, page, 1).image.tobytes() for page in range(page_count(pdf))]

    both = pages("both")
    assert (pages("fronts"), pages("backs"), pages("backs reversed")) == (both[::2], both[1::2], both[::-2])


@pytest.mark.slow
@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("layout", ["duplex", "fold", "compact"])
@pytest.mark.parametrize("size", [80, (63, 88)])
def test_the_cut_is_the_only_dark_line_round_a_card(size, layout, low_ink):
    sheet = plan_sheet(PrintSettings(card_size=size, layout=layout, low_ink=low_ink))
    page = Page(cards(2, card_size=size, layout=layout, low_ink=low_ink), 0, 20)
    (x, y, _), (width, height) = sheet.slots[1], sheet.size

    def along_the_edges(outside, beyond=-2):
        for side in (-1, 1):
            yield page.window(x, y + side * (height / 2 + outside), width + 2 * beyond, 0.1, 10)
            yield page.window(x + side * (width / 2 + outside), y, 0.1, height + 2 * beyond, 10)

    # Each line goes on past the card's corners, where a guillotine lines up on it.
    assert all(strip.max() < 100 for strip in along_the_edges(0, beyond=0.8))
    assert all(strip.min() > 250 for inside in (-0.5, -1.8, -3) for strip in along_the_edges(inside))
    for inside in np.arange(-6, -3, 0.2):
        assert all((strip < 128).mean() < 0.5 for strip in along_the_edges(inside))


def test_backs_have_no_mark():
    backs = Page(cards(6, low_ink=True), 1)
    assert all(backs.window(x - 40, y + 40, 4).min() == 255 for x, y in centres("a4", pitch=80))


@pytest.mark.parametrize(
    ("options", "upright", "level"),
    [
        ({}, 4, 6),
        ({"low_ink": True}, 3, 4),
        ({"layout": "fold"}, 2, 4),
        ({"layout": "compact"}, 4, 5),
        ({"card_size": CARD_SIZES["poker"]}, 6, 6),
        ({"card_size": CARD_SIZES["poker"], "layout": "compact"}, 4, 4),
    ],
)
def test_neighbours_share_a_cut_unless_their_backs_need_bleed(options, upright, level):
    dark = np.asarray(Page(cards(12, **options), 0, 10).image.convert("L")) < 128

    def lines(axis, least_length):
        return (np.diff((dark.sum(axis) > 10 * least_length).astype(int)) > 0).sum()

    assert (lines(0, 230), lines(1, 85 if options.get("layout") == "fold" else 160)) == (upright, level)


@pytest.mark.parametrize("options", [{"flip": "long"}, {"flip": "short"}, {"card_size": (88, 63)}])
def test_at_a_shared_cut_each_back_keeps_its_colour_and_elsewhere_it_bleeds(options):
    sheet = plan_sheet(PrintSettings(layout="compact", **options))
    backs = Page(cards(8, layout="compact", **options), 1, 10)
    slots, (width, height) = [sheet.behind(slot) for slot in sheet.slots[:8]], sheet.size
    for card, slot in zip(onto_sheets(DECK.cards[:8], sheet)[0], slots, strict=True):
        category = DECK.category(card.back.category)
        for across, up in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            beside = (slot.x + across * width, slot.y + up * height)
            past = -0.3 if any(math.dist(beside, other[:2]) < 1 for other in slots) else 0.7
            seen = backs.colour(slot.x + across * (width / 2 + past), slot.y + up * (height / 2 + past))
            assert seen in (category.colour, category.rays)


def test_backs_of_one_colour_are_side_by_side_where_cuts_are_shared():
    sheets = onto_sheets(DECK.cards, plan_sheet(PrintSettings(layout="compact")))
    printed = [card for sheet in sheets for card in sheet]
    assert sorted(printed) == list(DECK.cards)
    assert sum(one.back.category != other.back.category for one, other in pairwise(printed)) == 4


@given(st.integers(0, 75), card_sizes, st.sampled_from(["duplex", "fold", "compact"]))
def test_no_reminder_is_lost_and_none_has_a_sheet_to_itself(count, size, layout):
    sheet = plan_sheet(PrintSettings(card_size=size, layout=layout))
    sheets = onto_sheets([*DECK.cards[:count], *ALL_REMINDERS], sheet)
    reminders = [piece for pieces in sheets for piece in pieces if isinstance(piece, Reminder)]
    assert len(sheets[-1]) > 1
    assert {number for reminder in reminders for number in reminder} == {0, 1, 2, None}


@pytest.mark.parametrize(("count", "pages"), [(3, 2), (4, 2), (5, 4), (6, 4)])
def test_the_reminders_the_credits_and_the_qr_code_are_on_cards_however_few_places_are_left(count, pages):
    address = "https://exemple.org/"
    pdf = cards_pdf(DEFAULTS, printing(checker_url=address), DECK, [*DECK.cards[:count], *ALL_REMINDERS])
    assert page_count(pdf) == pages
    assert all(title in text_of(pdf) for title in ("Une manche", "Les mots", "La partie"))
    assert all(words in text_of(pdf, pages - 1) for words in ("OpenMoji", address))  # Backs have no legend.


@pytest.mark.slow
@pytest.mark.parametrize("size", [(63, 88), (63.5, 88.9), (88, 63)])
@pytest.mark.parametrize("edge", ["long", "short"])
def test_nine_poker_cards_fit_a4_each_with_its_back_behind_it(size, edge):
    pdf = cards(9, card_size=size, bleed=3.175, flip=edge)
    fronts, backs = Page(pdf), Page(pdf, 1).turned_over(edge)
    assert page_count(pdf) == 2
    slots = plan_sheet(PrintSettings(card_size=size, bleed=3.175)).slots
    for position in (0, 5, 8):
        x, y, turn = slots[position]
        alone = cards(position + 1, card_size=size, layout="shop", bleed=0)
        for page, side in ((fronts, 0), (backs, 1)):
            face = Page(alone, 2 * position + side, 10).window(size[0] / 2, size[1] / 2, 60)
            expected = np.rot90(np.fliplr(face) if side else face, turn // 90)
            assert shift(page.window(x, y, 60), expected) == pytest.approx((0, 0, 0), abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["duplex", "fold", "compact"])
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_every_sheet_has_a_true_ruler_and_its_legend(layout, paper):
    pdf = cards(13, "fronts", layout=layout, paper=paper)
    for number in range(sheets := page_count(pdf)):
        for words in (
            "imprimer à 100 %",
            f"feuille {number + 1}/{sheets}",
            f"graine {DECK.seed}",
            "OpenMoji, modifiés",
            "CC BY-SA 4.0",
        ):
            assert words in text_of(pdf, number)
    page = Page(pdf, sheets - 1, 10)
    side, below = plan_sheet(PrintSettings(layout=layout, paper=paper)).margins
    strip = page.window(105, 9, 208, 4, 10) if below > side else page.window(9, 140, 4, 270, 10).T
    edges = np.diff(np.pad(strip < 200, ((0, 0), (1, 1))).astype(int)).ravel()
    assert (np.flatnonzero(edges < 0) - np.flatnonzero(edges > 0)).max() / 10 == pytest.approx(50, abs=0.35)


@pytest.mark.slow
def test_the_default_deck_fills_thirteen_sheets_in_a_file_that_a_copy_shop_takes():
    pdf = cards_pdf(DEFAULTS, printing(), DECK, every_piece(DECK))
    assert page_count(pdf) == 26
    assert len(pdf) < 600_000
    assert all(title in text_of(pdf, 24) for title in ("n° 75", "Une manche", "Les mots", "La partie"))
    assert len(fonts_of(pdf)) == 3
    assert all(fonts_of(pdf).values())
    assert not any(page.images for page in PdfReader(io.BytesIO(pdf)).pages)


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ({}, "/DuplexFlipLongEdge"),
        ({"flip": "short"}, "/DuplexFlipShortEdge"),
        ({"layout": "fold"}, "/Simplex"),
    ],
)
def test_the_viewer_is_told_how_to_print(options, duplex):
    preferences = PdfReader(io.BytesIO(cards(1, **options))).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)
