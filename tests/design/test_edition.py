"""An edition's settings: what is read, what is refused, and what reaches the cardboard."""

import json
import re
from dataclasses import replace

import pytest
from PIL import ImageColor

from concombre.art.finding import find_art
from concombre.deck.balance import balance_warnings
from concombre.deck.deck_file import DealtTheme, deck_text, load_deck
from concombre.deck.inputs import load_design
from concombre.deck.update import next_deck
from concombre.design.categories import FRUITS, likeness_warnings
from concombre.design.colours import read_colour
from concombre.design.settings import CARD_SIZES, read_settings
from concombre.system.errors import InputError
from concombre.system.project import Project
from tests.conftest import ROOT
from tests.decks import showing
from tests.editions import SETTINGS, THEMES, seaside, write_seaside
from tests.paper import with_theme


def read(tmp_path, text):
    (tmp_path / "deck.toml").write_text(text, encoding="utf-8")
    return read_settings(tmp_path / "deck.toml")


def test_categories_take_the_place_of_the_fruits_in_deck_json(tmp_path):
    project, _, deck = seaside(tmp_path)
    data = json.loads((project.cards / "deck.json").read_text(encoding="utf-8"))
    assert data["fruits"] == ["coquillage", "meduse", "bouee", "ancre"]
    assert {card["back"]["fruit"] for card in data["cards"]} == set(data["fruits"])
    assert data["themes"]["vacances"] == {"kind": "text", "label": "vacances"}
    assert load_deck(project.cards / "deck.json") == deck


def test_a_stored_edition_is_dealt_no_card_again():
    sample = Project.find(ROOT / "tests" / "samples" / "edition")
    deck = load_deck(sample.cards / "deck.json")
    assert next_deck(deck, load_design(sample, None)) == deck
    assert deck_text(deck) == (sample.cards / "deck.json").read_text(encoding="utf-8")


def test_categories_may_follow_the_settings_of_a_new_project_and_have_no_colour(tmp_path):
    tables = "".join(f'[[categories]]\nid = "c{number}"\nart = "1F40{number}"\n' for number in range(6))
    settings, problems = read(tmp_path, (ROOT / "cards" / "deck.toml").read_text(encoding="utf-8") + tables)
    assert (problems, len(settings.categories)) == ([], 6)
    assert likeness_warnings(settings.categories) == []


@pytest.mark.parametrize("written", ["[63, 88]", '"63 x 88"', '"63×88 mm"', '["63", "88,0"]'])
def test_a_card_size_is_read_as_people_write_it(written, tmp_path):
    assert read(tmp_path, f"[print]\ncard_size = {written}")[0].print.card == (63, 88)


@pytest.mark.parametrize(
    ("written", "size"),
    [
        *((f'"{name}"', size) for name, size in CARD_SIZES.items()),
        ('" Poker"', (63.5, 88.9)),
        ('"carré"', (80, 80)),
        ("[69.85, 120.65]", CARD_SIZES["tarot"]),
    ],
)
def test_a_card_size_may_have_a_name(written, size, tmp_path):
    settings, problems = read(tmp_path, f"[print]\ncard_size = {written}")
    assert (settings.print.card, problems) == (size, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('colour = "#23407a"', 'colour = "#23407"', "write a colour"),
        ('colour = "#23407a"', 'colour = "bleu siel"', "Did you mean 'bleu ciel'"),
        ('colour = "#23407a"', 'colur = "#23407a"', "Did you mean 'colour'"),
        ('colour = "#2fa37c"', "upright = true", r"above the first \[\[categories\]\]"),
        ('id = "ancre"', 'id = "meduse" ', "two categories have the id"),
        ('art = "jellyfish"', 'art = "jellyfsh"', "Did you mean 'jellyfish'"),
        ('art = "art/bouee.svg"', 'art = "art/bouet.svg"', "no such file"),
        ('title = "Marée haute"', 'title = "Marée 🌊"', "font has no '🌊'"),
        ("card_size = [63, 88]", "card_size = [63, 188]", "from 40 to 121"),
        ("card_size = [63, 88]", 'card_size = "pocker"', "Did you mean 'poker'"),
        ("card_size = [63, 88]", "card_size = [100, 110]", r"\[95, 110.0\]"),
        ("card_size = [63, 88]", "card_size = [63, 88, 1]", "a width and a height"),
        ("bleed = 3.175", "bleed = 30", "from 0 to 10"),
        ("themes_per_front = 3", "themes_per_front = 4", "one of the 4 categories"),
        ("cards = 9", 'fruits = ["kiwi", "orange", "banane"]', "takes its place"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, cause, tmp_path):
    write_seaside(tmp_path / "cards", text := SETTINGS.replace(old, new))
    with pytest.raises(InputError, match=cause) as caught:
        load_design(Project.find(tmp_path), None)
    assert [problem.line for problem in caught.value.problems] == [text.splitlines().index(new) + 1]


@pytest.mark.parametrize("count", [2, 7])
def test_a_game_takes_three_to_six_categories(count, tmp_path):
    (problem,) = read(tmp_path, "".join(f'[[categories]]\nid = "c{n}"\nart = "sun"\n' for n in range(count)))[
        1
    ]
    assert f"there are {count}, and a game takes 3 to 6" in str(problem)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("#23407a", "#f6c9a6", "'coquillage' and 'meduse' have colours .* for any player"),
        ("#23407a", "#8a8a80", "'meduse' and 'ancre' have colours .* red-green colour-blind"),
        ("jellyfish", "spiral shell", "'coquillage' and 'meduse' have the same picture"),
    ],
)
def test_categories_that_are_hard_to_tell_apart_get_a_warning(old, new, warning, tmp_path):
    deck = seaside(tmp_path, SETTINGS.replace(old, new))[2]
    assert [text for text in balance_warnings(deck) if re.search(warning, text)]
    assert likeness_warnings(seaside(tmp_path)[2].categories) == likeness_warnings(FRUITS) == []


@pytest.mark.parametrize(
    ("art", "category"),
    [("⚓", "ancre"), ("art/bouee.svg", "bouee"), ("shark+jellyfish", "meduse"), ("shark+crab", None)],
)
def test_a_theme_with_the_picture_of_a_category_gets_a_warning(art, category, tmp_path):
    write_seaside(tmp_path / "cards")
    (tmp_path / "cards" / "themes.csv").write_text(THEMES.replace("shark", art), encoding="utf-8")
    warnings = balance_warnings(next_deck(None, load_design(Project.find(tmp_path), None)))
    named = re.findall("theme '(.*)' shows the picture of the category '(.*)'", "\n".join(warnings))
    assert named == ([("requin", category)] if category else [])


@pytest.mark.parametrize("art", ["banane", "🍌", "🍎+🍌"])
def test_so_does_a_theme_that_shows_one_of_the_fruits(art):
    theme = DealtTheme("drawing", "dessert", art, find_art(art, ROOT).fingerprint)
    assert "the picture of the category 'banane'" in balance_warnings(with_theme(theme))[-1]


@pytest.mark.parametrize(
    ("written", "colour"),
    [
        ("Rose", "#ff9dbd"),
        ("bleu ciel", "#87ceeb"),
        ("VERT D'EAU", "#b0f2d0"),
        ("creme", "#fdf1c9"),
        ("gris-clair", "#c7c7c7"),
        ("orange foncé", "#a66b00"),
        ("violet", "#ee82ee"),  # As on the web, and so on backs that are already printed.
    ],
)
def test_a_colour_may_have_a_french_name(written, colour, tmp_path):
    assert read(tmp_path, SETTINGS.replace("#f4c7a1", written))[0].categories[0].colour == colour


def test_no_french_name_takes_the_place_of_a_web_colour():
    assert all(
        ImageColor.getrgb(read_colour(name)) == ImageColor.getrgb(name) for name in [*ImageColor.colormap]
    )


def test_a_new_look_for_a_category_changes_the_cards_that_show_it_and_deals_none(tmp_path):
    project, _, first = seaside(tmp_path)
    deck = seaside(tmp_path, SETTINGS.replace('"anchor"', '"crab"'))[2]
    assert deck.cards == first.cards
    assert deck.changed_cards == [
        c.id for c in deck.cards if c.back.category == "ancre" or c.theme_under("ancre")
    ]
    assert load_deck(project.cards / "deck.json") == deck
    renamed = SETTINGS.replace("Marée haute", "Basse mer").replace("l'ancre", "le grappin")
    assert seaside(tmp_path, renamed)[2].changed_cards == []


def test_a_label_changes_a_card_only_where_it_is_printed(tmp_path):
    _, design, deck = seaside(tmp_path)

    def changed(name, captions):
        settings = replace(design.settings, captions=captions)
        before = next_deck(deck, replace(design, settings=settings)).marked_printed()
        themes = [theme._replace(label="autre") if theme.id == name else theme for theme in design.themes]
        return next_deck(before, replace(design, settings=settings, themes=themes)).changed_cards

    assert changed("requin", False) == []
    assert changed("requin", True) == sorted(showing(deck, "requin"))
    assert changed("vacances", False) == sorted(showing(deck, "vacances"))


def test_a_printed_label_that_the_font_lacks_is_named(tmp_path):
    write_seaside(tmp_path / "cards")
    with (tmp_path / "cards" / "themes.csv").open("a", encoding="utf-8") as file:
        file.write("mer,texte,海,\n")
    with pytest.raises(InputError, match=r"themes\.csv.*10.*has no '海'"):
        load_design(Project.find(tmp_path), None)
