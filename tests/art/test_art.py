"""Finding a theme's art, and fitting that which comes with Concombre."""

from importlib.resources import files
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image

from concombre.art.finding import SHAPES, as_on_backs, find_art
from concombre.art.fitting import fitted
from concombre.art.names import openmoji_file
from concombre.art.own_svg import draw_svg
from concombre.design.categories import FRUITS_BY_ID
from concombre.system.errors import ConcombreError
from tests.art.drawings import RED_DISC, on_paper, svg
from tests.paper import DECK

REDRAWN = sorted(path.stem for path in files("concombre.art").glob("artwork/redrawn/**/*.svg"))


@pytest.mark.parametrize(
    "names",
    [
        ["🎄", "1F384", "u+1f384", "Christmas tree", "christmas_tree", ":christmas-tree:", "sapin de Noël"],
        ["✈️", "✈", "2708", "2708-FE0F", "airplane", "avion"],
        ["🏴‍☠️", "1F3F4-200D-2620-FE0F", "U+1F3F4 U+200D U+2620", "pirate flag"],
        ["🐕", "dog", "1F415"],
        ["🏰", "castle", "european castle", "cha\u0302teau"],
        ["🐚", "coquillage", "des coquillages"],
        ["🧳", "valise", "les bagages"],
        ["🎣", "canne à pêche", "Canne a peche"],
        ["square", "carré"],
    ],
)
def test_an_emoji_its_code_and_its_names_are_one_picture(names, folder):
    assert len({find_art(name, folder).fingerprint for name in names}) == 1
    assert find_art(names[0], folder).fingerprint != find_art("cupcake", folder).fingerprint


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("cupcak", "Did you mean 'cupcake'"),
        ("sqare", "Did you mean 'square'"),
        ("valize", "'valise' \\(🧳 bagage\\)"),
        ("confiture de pêche", "Pick one"),
        ("reindeer", "'deer'"),
        ("??", "Excel"),
        ("2.6E+10", "Put U\\+ before it"),
        ("logo", "Did you mean 'art/logo.svg'"),
        ("art/lgo.svg", "Did you mean 'art/logo.svg'"),
        ("art/logo.gif", "Did you mean 'art/logo.svg'"),
        ("../logo.svg", "outside cards/"),
        ("C:\\images\\logo.svg", "outside cards/"),
    ],
)
def test_unknown_art_gets_a_likely_correction(typed, advice, folder):
    (folder / "art" / "logo.svg").write_bytes(svg(RED_DISC))
    with pytest.raises(ConcombreError, match=advice):
        find_art(typed, folder)


def test_a_file_is_found_however_its_path_is_written_and_known_by_its_content(folder):
    path = folder / "art" / "logo.svg"
    path.write_bytes(svg(f"\n{RED_DISC}"))
    (first,) = {
        find_art(name, folder) for name in ("art/logo.svg", "art\\logo.svg", "logo.svg", "cards/art/logo.svg")
    }
    path.write_bytes(svg(f"\r\n{RED_DISC}"))
    assert find_art("logo.svg", folder).fingerprint == first.fingerprint
    path.write_bytes(svg(RED_DISC.replace("ff0000", "0000ff")))
    assert find_art("logo.svg", folder).fingerprint != first.fingerprint


def test_a_redrawn_emoji_is_still_the_card_that_was_printed(folder):
    tooth = find_art("🦷", folder)
    assert tooth.content != openmoji_file("🦷").read_bytes()
    assert tooth.fingerprint == DECK.themes["dent"].fingerprint


def test_a_back_keeps_the_drawing_that_was_released(folder):
    crown, tooth = openmoji_file("👑").read_bytes(), find_art("🦷", folder).content
    backs = [as_on_backs(find_art(name, folder)).content for name in ("👑", "🦷", "👑+🦷")]
    assert backs == [crown, tooth, crown + tooth]


def test_each_redrawing_is_named_after_the_emoji_that_it_replaces(folder):
    assert REDRAWN
    assert [code for code in REDRAWN if find_art(code, folder).original == b""] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHAPES, *FRUITS_BY_ID, *REDRAWN, "cupcake", "bubbles"])
def test_packaged_art_touches_its_circle_and_is_the_same_on_paper_and_screen(name, folder):
    art = find_art(name, folder)
    printed = on_paper(art)
    rows, columns = np.nonzero(printed.min(axis=2) < 200)
    assert np.hypot(rows - 99.5, columns - 99.5).max() == pytest.approx(99, abs=2.5)
    drawn = draw_svg(unquote(fitted(art).uri.partition(",")[2]).encode(), 0).image
    on_screen = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    assert np.abs(printed - np.asarray(on_screen.resize((200, 200)))).mean() < 2


def test_a_damaged_cache_is_made_again(folder, monkeypatch, tmp_path):
    monkeypatch.setenv("CONCOMBRE_CACHE", str(tmp_path / "cache"))
    art = find_art("star", folder)
    first = fitted.__wrapped__(art)
    (kept,) = (tmp_path / "cache" / "pictures").iterdir()
    assert fitted.__wrapped__(art) == first
    kept.write_bytes(kept.read_bytes()[:100])
    assert fitted.__wrapped__(art) == first
