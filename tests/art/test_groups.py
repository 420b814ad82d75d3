"""Two or three drawings joined by `+`."""

import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image

from concombre.art.finding import find_art
from concombre.art.fitting import fitted
from concombre.art.own_svg import draw_svg
from concombre.deck.deck_file import load_deck
from concombre.design.settings import Settings
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.press.shapes import Group, Text
from concombre.system.errors import ConcombreError
from tests.art.drawings import on_paper

THEMES = Path("cards/themes.csv")


def test_a_group_is_known_by_its_drawings_and_their_order(folder):
    same = ("🍎+🍌", "red apple + banana", "U+1F34E+U+1F34C", "1F34E+1F34C")
    assert len({find_art(art, folder).fingerprint for art in same}) == 1
    assert len({find_art(art, folder).fingerprint for art in ("🍎+🍌", "🍌+🍎", "🍎", "🍎+🍌+🍇")}) == 4
    assert find_art("U+E344", folder).members == ()


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("🍎+🍌+🍇+🍐", "Keep 3 at most"),
        ("🍎+cupcak", "Did you mean 'cupcake'"),
        ("logo.svg+🍎", "not files"),
        ("🍎+logo.svg", "not files"),
    ],
)
def test_a_bad_group_gets_a_way_out(typed, advice, folder):
    with pytest.raises(ConcombreError, match=advice):
        find_art(typed, folder)


@pytest.mark.parametrize("name", ["🔴+🟢", "🔴+🟢+🛏️", "🔴+🟢+star"])
def test_a_group_fills_its_circle_and_is_the_same_on_paper_and_screen(name, folder):
    art = find_art(name, folder)
    printed = on_paper(art)
    rows, columns = np.nonzero(printed.min(axis=2) < 200)
    assert np.hypot(rows - 99.5, columns - 99.5).max() == pytest.approx(99, abs=2.5)
    red, green, blue = np.moveaxis(printed.astype(int), 2, 0)
    assert min((red > green + 100).mean(), (green > blue + 100).mean()) > 0.1
    drawn = draw_svg(unquote(fitted(art).uri.partition(",")[2]).encode(), 0).image
    on_screen = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    assert np.abs(printed - np.asarray(on_screen.resize((200, 200)))).mean() < 3


def texts(shape):
    if isinstance(shape, Group):
        return [text for part in shape.shapes for text in texts(part)]
    return [shape.text] if isinstance(shape, Text) else []


@pytest.fixture
def dealt(run):
    shutil.rmtree("cards/answers")
    Path("cards/deck.json").unlink()
    THEMES.write_text("id,label\nkind,les fruits\n,chat\n,chien\n,lapin\n,loup\n", encoding="utf-8")
    assert run("deck").exit_code == 0
    return load_deck(Path("cards/deck.json"))


def test_only_a_group_has_a_caption_in_a_deck_without_them(dealt):
    faces = Faces(Edition(Settings(), Path("cards"), dealt), dealt)
    for card in dealt.cards:
        has_group = any(place.theme == "kind" for place in card.front)
        assert texts(faces.front(card)) == [*["les fruits"] * has_group, f"n° {card.id}"]


def test_a_new_label_on_a_group_changes_the_cards_that_show_it(dealt):
    renamed = replace(dealt, themes={**dealt.themes, "kind": dealt.themes["kind"]._replace(label="un fruit")})
    showing = [card.id for card in dealt.cards if any(place.theme == "kind" for place in card.front)]
    assert renamed.cards_unlike(dealt) == showing
