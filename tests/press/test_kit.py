"""The rules, the box, the guide and the calibration sheet."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st

from concombre.deck.dealing import deal
from concombre.deck.inputs import load_design
from concombre.design.settings import CARD_SIZES, SEQUENCE, PrintSettings
from concombre.press import wording
from concombre.press.box import box_pdf, plan_box
from concombre.press.calibration import calibration_pdf
from concombre.press.edition import Edition
from concombre.press.examples import choose_examples
from concombre.press.guide import guide_pdf
from concombre.press.leaflet import leaflet_pdf, plan_panels
from concombre.press.rules import rules_pdf
from concombre.referee.engine import HouseRules
from tests.paper import (
    DECK,
    DEFAULTS,
    PAPER_SIZES,
    Page,
    card_sizes,
    cards,
    edition,
    fonts_of,
    page_count,
    points_of,
    printing,
    shift,
    text_of,
)


@pytest.fixture(scope="module")
def design(referee):
    return load_design(DEFAULTS, referee)


def dealt(design, kinds=("drawing", "shape", "letter"), **settings):
    themes = {name: theme for name, theme in design.to_deal.items() if theme.kind in kinds}
    return deal(replace(design.settings, **settings), themes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "rounds"),
    [
        ({}, 3),
        ({"seed": 7, "cards": 6, "themes_per_front": 2, "backs": ((4,), SEQUENCE)}, 3),
        ({"kinds": ["letter"], "backs": ((1,),), "cards": 20}, 2),
        ({"kinds": ["drawing"], "backs": (SEQUENCE,), "themes_per_front": 3}, 2),
    ],
)
def test_the_rules_examples_are_real_rounds_with_valid_words(settings, rounds, design, referee):
    deck = dealt(design, **settings)
    *spoken, slap = choose_examples(deck, design.answers)
    text = text_of(rules_pdf(DEFAULTS, design.settings, deck, design.answers), 0)
    assert len(spoken) + 1 == rounds
    assert slap.pile.back.category not in [place.category for place in slap.revealed.front]
    for example in spoken:
        assert example.revealed != example.pile
        assert f"n° {example.revealed.id} " in text
        theme, back = deck.themes[example.theme], example.pile.back
        words = [entry.word for entry in example.words]
        verdicts = referee.round(
            words,
            syllables=None if back.is_sequence else back.syllables[0],
            letter=theme.label if theme.kind == "letter" else None,
        )
        assert len(words) >= 3
        assert {verdict.verdict for verdict in verdicts} == {"valid"}
        assert set(words) <= {answer.word for answer in design.answers[example.theme]}
        assert all(f"{word.capitalize()} !" in text for word in words)


def test_a_deck_without_answers_gets_rules_without_invented_words():
    assert [example.words for example in choose_examples(DECK, {})] == [(), (), ()]
    assert "Un chiffre" in text_of(rules_pdf(DEFAULTS, printing(), DECK, {}))


@pytest.mark.parametrize(("label", "shown"), [("<b>R&D", "« <b>R&D »"), ("🎄", "le thème entouré")])
def test_a_label_stays_text_in_the_rules(label, shown):
    themes = {
        name: theme._replace(label=label) if theme.art else theme for name, theme in DECK.themes.items()
    }
    assert shown in text_of(rules_pdf(DEFAULTS, printing(), replace(DECK, themes=themes), {}))


def test_the_rules_follow_the_settings_and_mark_house_rules():
    plain = text_of(rules_pdf(DEFAULTS, printing(), DECK, {}))
    assert re.search("25 cartes.*38 cartes.*70 cartes.*Règles maison.*À 7 joueurs ou plus", plain)
    settings = replace(
        printing(checker_url="https://exemple.org/"), house_rules=HouseRules(sequence_restarts=True)
    )
    pdf = rules_pdf(DEFAULTS, settings, replace(DECK, cards=DECK.cards[:30]), {})
    assert re.search("10 cartes.*Règles maison.*Choisi pour ce jeu. Après 5 syllabes", text_of(pdf))
    assert [code.text for code in zxingcpp.read_barcodes(Page(pdf, 1).image)] == ["https://exemple.org/"]


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("document", ["rules", "leaflet", "guide", "box", "calibration"])
def test_each_document_fits_its_paper_with_its_fonts_and_credits(document, paper, design):
    settings = printing(paper=paper)
    pdf, pages = {
        "rules": lambda: (rules_pdf(DEFAULTS, settings, DECK, design.answers), 2),
        "leaflet": lambda: (leaflet_pdf(edition(paper=paper), DECK, design.answers), 2),
        "guide": lambda: (guide_pdf(edition(paper=paper), DECK), 1),
        "box": lambda: (box_pdf(DEFAULTS, settings, DECK), 1),
        "calibration": lambda: (calibration_pdf(edition(paper=paper)), 2),
    }[document]()
    assert page_count(pdf) == pages
    for page in (Page(pdf, number) for number in range(pages)):
        assert (page.width, page.height) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
        assert page.least_margin() > 6.35
    assert all(fonts_of(pdf).values())
    assert all(
        name in text_of(pdf)
        for name in ("OpenMoji, modifiés", "CC BY-SA 4.0", "Fredoka", "Source Sans", "Source Serif")
    )


@given(card_sizes, st.sampled_from(["duplex", "compact", "shop"]), st.sampled_from(list(PAPER_SIZES)))
def test_the_folded_leaflet_fits_the_box_beside_the_cards(size, layout, paper):
    options = PrintSettings(card_size=size, layout=layout, paper=paper)
    panels, box = plan_panels(options), plan_box(options, 78)
    assert panels.width <= box.side - 2 and panels.height <= box.height - 2
    assert 0.1 * panels.columns * panels.rows < box.depth - math.ceil(78 / box.boxes) * box.thickness


@pytest.mark.slow
@pytest.mark.parametrize("size", [*CARD_SIZES.values(), (40, 40), (120, 95)])
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_leaflet_has_all_the_words_of_the_rules_and_none_on_a_fold(size, paper):
    settings = printing(card_size=size, paper=paper, checker_url="https://exemple.org/")
    pdf, panels = leaflet_pdf(Edition(settings, DEFAULTS.cards, DECK), DECK, {}), plan_panels(settings.print)
    rules = text_of(rules_pdf(DEFAULTS, settings, DECK, {})).replace(wording.TAGLINE, "")
    assert set(re.findall(r"\w+", rules)) - set(re.findall(r"\w+", text_of(pdf))) == set()
    for page in (Page(pdf, 0, 8), Page(pdf, 1, 8)):
        width, height = panels.columns * panels.width, panels.rows * panels.height
        seen = page.window(page.width / 2, page.height / 2, width, height)
        for row in np.array_split(seen, panels.rows):
            for panel in np.array_split(row, panels.columns, axis=1):
                panel[14:-5, 14:-14] = 255  # All but 2.8 mm of margin, less the number at its foot.
                assert panel[3:-3, 3:-3].min() > 240
    codes = [code.text for side in (0, 1) for code in zxingcpp.read_barcodes(Page(pdf, side, 12).image)]
    assert codes == ["https://exemple.org/"]


@pytest.mark.parametrize("size", CARD_SIZES.values())
def test_in_the_leaflet_no_list_is_split_after_one_point_and_the_examples_headings_are_alike(size):
    pdf = leaflet_pdf(edition(card_size=size), DECK, {})
    # A panel's text ends with its number.
    assert re.search(r"Les mots interdits\D*Les onomatopées\D*Les noms propres", text_of(pdf))
    sizes = [points_of(words, pdf) for words in ("Un chiffre", "Une suite", "Fruit absent")]
    assert sizes == pytest.approx([sizes[0]] * 3)


def test_the_guide_does_not_send_someone_who_has_only_the_kit_to_a_command_for_images():
    text = text_of(guide_pdf(edition(), DECK))
    assert "demandez les cartes en images" in text and "--png" not in text


def test_the_back_of_the_leaflet_takes_the_printers_offset():
    plain, moved = (Page(leaflet_pdf(edition(offset=offset), DECK, {}), 1) for offset in ((0, 0), (3, -2)))
    assert np.subtract(moved.inked(), plain.inked()) == pytest.approx((3, -2, 3, -2), abs=0.25)


@pytest.mark.parametrize(("size", "thickness"), [(80, 0.3), (80, 0.4), (60, 0.2)])
def test_the_box_is_sized_to_the_deck_and_the_paper(size, thickness):
    page = Page(box_pdf(DEFAULTS, printing(card_size=size, paper_thickness=thickness), DECK))
    across = page.window(105 - size / 2 + 6, 148.5, 0.4, 255)[:, 0]  # Along the top of the four walls.
    coloured = np.flatnonzero(np.convolve(across < 240, np.ones(5), "same") == 5)
    girth = (coloured.max() - coloured.min() + 5) / 5
    assert girth == pytest.approx(2 * (size + 2) + 2 * (78 * thickness + 2), abs=1)


@given(st.integers(9, 2003), card_sizes, st.floats(0.05, 1), st.sampled_from(list(PAPER_SIZES)))
def test_the_boxes_hold_every_card(count, size, thickness, paper):
    box = plan_box(PrintSettings(card_size=size, paper_thickness=thickness, paper=paper), count)
    assert box.boxes * int(box.depth / thickness) >= count
    assert 2 * (box.side + box.depth) < PAPER_SIZES[paper][1] - 40
    assert box.height + 2 * (box.depth + 11) < PAPER_SIZES[paper][0] - 13


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_a_deck_too_thick_for_one_box_gets_several(paper):
    pdf = box_pdf(DEFAULTS, printing(card_size=95, paper_thickness=1, paper=paper), DECK)
    assert page_count(pdf) > 1
    assert Page(pdf).least_margin() > 6.35


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_each_calibration_cross_lies_behind_the_middle_of_its_own_grid(edge, paper):
    pdf = calibration_pdf(edition(flip=edge, paper=paper))
    front, back = Page(pdf, 0, 10), Page(pdf, 1, 10).turned_over(edge)
    width, height = PAPER_SIZES[paper]
    for centre in ((30, height - 30), (width / 2, height / 2), (width - 30, 30)):
        for page in (front, back):
            seen = page.window(*centre, 12, dots=10)
            right, up, unlike = shift(seen, np.rot90(seen, 2), 10)
            assert seen.min() < 100
            assert unlike < 0.3
            assert (right / 2, up / 2) == pytest.approx((0, 0), abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_calibration_reading_given_as_the_offset_cancels_the_printers_drift(edge):
    def drifted(pdf, x, y, side):
        """The back page out of a printer that puts it 2 too far left and 3 too high."""
        return Page(pdf, 1, 10).window(x + 2, y - 3, side, dots=10)

    sheet = calibration_pdf(edition(flip=edge))
    grid_at = shift(drifted(sheet, 105, 148.5, 60), Page(sheet, 1, 10).window(105, 148.5, 60, dots=10), 10)
    reading = (-grid_at[0], -grid_at[1])  # The cross is at the page's centre: where is that on the grid?
    corrected = drifted(cards(flip=edge, offset=reading), 62, 148.5, 70)
    true = Page(cards(flip=edge), 1, 10).window(62, 148.5, 70, dots=10)
    assert reading == pytest.approx((2, -3), abs=0.1)
    assert shift(corrected, true, 10)[:2] == pytest.approx((0, 0), abs=0.1)
