"""Finding a theme's art, and drawing a designer's own."""

import base64
import io
import random

import numpy as np
import pytest
from PIL import Image

from concombre.art.built_in import FRUITS, SHAPES
from concombre.art.drawing import to_pixels
from concombre.art.finding import find_art
from concombre.art.thumbnails import data_uri
from concombre.deck.deck_file import DealtTheme
from concombre.files.errors import ConcombreError
from concombre.files.project import Project
from concombre.press.cards import cards_pdf
from tests.paper import DECK, Page, fonts_of, printing, with_theme

RED_DISC = '<circle cx="50" cy="50" r="20" fill="#ff0000"/>'


def svg(body, before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {names} viewBox="0 0 100 100">{body}</svg>'.encode()


def saved(image, kind="PNG"):
    content = io.BytesIO()
    image.save(content, kind)
    return content.getvalue()


def ring():
    """Red, with a transparent hole that is black underneath."""
    image = Image.new("RGBA", (90, 90), "red")
    image.paste((0, 0, 0, 0), (30, 30, 60, 60))
    return saved(image)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards" / "art").mkdir(parents=True)
    return tmp_path / "cards"


def printed(folder, name, content):
    """A card whose theme at (27, 27) is this file."""
    (folder / "art" / name).write_bytes(content)
    deck = with_theme(DealtTheme("drawing", "essai", f"art/{name}"))
    return cards_pdf(Project(folder.parent, True), printing(layout="shop"), deck, deck.cards[:1])


@pytest.mark.parametrize(
    "names",
    [
        ["🎄", "1F384", "u+1f384", "Christmas tree", "christmas_tree", ":christmas-tree:", "sapin de Noël"],
        ["✈️", "✈", "2708", "2708-FE0F", "airplane", "avion"],
        ["🏴‍☠️", "1F3F4-200D-2620-FE0F", "U+1F3F4 U+200D U+2620", "pirate flag"],
        ["🐕", "dog", "1F415"],
        ["🏰", "castle", "european castle", "cha\u0302teau"],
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
        ("pomme", "'pomme rouge'"),
        ("reindeer", "'deer'"),
        ("??", "Excel"),
        ("2.6E+10", "Put U\\+ before it"),
        ("logo", "Did you mean 'art/logo.svg'"),
        ("art/lgo.svg", "Did you mean 'art/logo.svg'"),
        ("art/logo.gif", "not an SVG, PNG or JPEG"),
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


@pytest.mark.parametrize(
    "content",
    [
        svg(f'{RED_DISC}<image href="voisin.png" width="50" height="50"/>'),
        svg(f'{RED_DISC}<use xlink:href="voisin.svg#a"/>'),
        svg(f'<style>@import "voisin.css";</style>{RED_DISC}'),
        svg('<circle r="40" style="fill: url(voisin.svg#a)"/>'),
        svg("&voisin;", '<!DOCTYPE svg [<!ENTITY voisin SYSTEM "voisin.svg">]>'),
    ],
)
def test_an_svg_loads_no_outside_resource(content, folder, monkeypatch):
    monkeypatch.chdir(folder / "art")
    (folder / "art" / "voisin.png").write_bytes(ring())
    (folder / "art" / "voisin.svg").write_bytes(svg(f'<g id="a">{RED_DISC}</g>'))
    with pytest.raises(ConcombreError, match=r"'art/essai\.svg' cannot be drawn.*(outside the file|voisin)"):
        printed(folder, "essai.svg", content)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("vide.svg", b"", "not a well-formed"),
        ("plat.svg", f"<svg>{RED_DISC}</svg>".encode(), "no size"),
        ("page.svg", b"<html/>", "not an SVG"),
        ("coupe.svg", svg(RED_DISC)[:-9], "not a well-formed"),
        ("blanc.svg", svg('<circle r="40" fill="white"/>'), "nothing of it shows"),
        ("texte.svg", svg(f'{RED_DISC}<text y="50">Noël</text>'), "Convert the text to outlines"),
        ("flou.svg", svg('<filter id="f"/><circle r="40" filter="url(#f)"/>'), "uses a filter"),
        ("touffu.svg", svg(RED_DISC * 5001), "more than 5,000 elements"),
        ("coupe.png", ring()[:80], "cannot be drawn"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_art_that_cannot_be_drawn_is_named(name, content, cause, folder):
    (folder / name).write_bytes(content)
    with pytest.raises(ConcombreError, match=cause) as caught:
        find_art(name, folder)
    assert name in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        svg(RED_DISC),
        svg('<circle cx="85" cy="12" r="3" fill="#ff0000"/>'),
        b"\xef\xbb\xbf" + svg(RED_DISC, '<?xml version="1.0" encoding="UTF-8"?>\r\n'),
        svg('<circle cx="50" cy="50" r="20" fill="&rouge;"/>', '<!DOCTYPE svg [<!ENTITY rouge "#ff0000">]>'),
        svg('<style>.a{fill:#ff0000}</style><circle class="a" cx="50" cy="50" r="45"/>'),
    ],
)
def test_art_fills_its_circle_wherever_it_lies_in_its_file(content, folder):
    pdf = printed(folder, "essai.svg", content)
    page = Page(pdf)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        assert (page.colour(27 + 10.6 * x, 27 + 10.6 * y), page.colour(27 + 12 * x, 27 + 12 * y)) == (
            "#ff0000",
            "#ffffff",
        )
    assert all(fonts_of(pdf).values())


def test_gradients_and_transparency_reach_the_page(folder):
    stops = '<stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/>'
    gradient = f'<linearGradient id="g">{stops}</linearGradient>'
    page = Page(printed(folder, "a.svg", svg(f'{gradient}<circle cx="50" cy="50" r="40" fill="url(#g)"/>')))
    assert page.colour(18, 27) > "#d0" and page.colour(36, 27) < "#30"
    page = Page(printed(folder, "b.svg", svg('<circle cx="50" cy="50" r="40" opacity="0.5"/>')))
    assert page.window(27, 27, 4).mean() == pytest.approx(128, abs=2)


@pytest.mark.parametrize("embedded", [False, True])
def test_a_png_keeps_its_transparency(embedded, folder):
    image = (
        f'<image width="100" height="100" href="data:image/png;base64,{base64.b64encode(ring()).decode()}"/>'
    )
    page = Page(printed(folder, "a.svg", svg(image)) if embedded else printed(folder, "a.png", ring()))
    assert (page.colour(27, 27), page.colour(33, 27)) == ("#ffffff", "#ff0000")


def test_a_large_photograph_does_not_swell_the_file(folder):
    photograph = saved(
        Image.frombytes("RGB", (2400, 1800), random.Random(1).randbytes(2400 * 1800 * 3)), "JPEG"
    )
    assert len(printed(folder, "photo.jpg", photograph)) < 150_000 < len(photograph)


@pytest.mark.parametrize("name", [*SHAPES, *FRUITS, *(place.theme for place in DECK.cards[0].front)])
def test_packaged_art_touches_its_circle_and_stays_inside(name, folder):
    art = find_art(DECK.themes[name].art or "star" if name in DECK.themes else name, folder)
    rows, columns = np.nonzero(np.asarray(to_pixels(art, 200))[..., 3] > 128)
    assert np.hypot(rows - 99.5, columns - 99.5).max() == pytest.approx(99, abs=2)


def test_images_for_the_page_are_small_and_self_contained(folder):
    (folder / "logo.svg").write_bytes(svg(f"<script>alert(1)</script>{RED_DISC}"))
    kind, _, content = data_uri(find_art("logo.svg", folder)).partition(",")
    assert kind == "data:image/png;base64"
    assert Image.open(io.BytesIO(base64.b64decode(content))).convert("RGBA").getpixel((80, 80))[0] > 250
    stock = find_art("cupcake", folder)
    (folder / "copie.svg").write_bytes(small := base64.b64decode(data_uri(stock).partition(",")[2]))
    one, other = (np.asarray(to_pixels(art, 96), float) for art in (stock, find_art("copie.svg", folder)))
    assert len(small) < len(stock.content)
    assert np.abs(one - other).mean() < 2
