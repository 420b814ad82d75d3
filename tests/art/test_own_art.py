"""A designer's own drawings and photos, checked as they print."""

import base64
import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from concombre.art import own_svg
from concombre.art.fitting import blur_warning, fitted
from concombre.deck.deck_file import DealtTheme
from concombre.press.cards import cards_pdf
from concombre.system.errors import ConcombreError
from concombre.system.project import Project
from tests.art.drawings import RED_DISC, RIM, on_paper, own, saved, svg
from tests.editions import photograph
from tests.paper import SPOTS, UPRIGHT, Page, fonts_of, printing, with_theme


def ring():
    """Red, with a transparent hole that is black underneath."""
    image = Image.new("RGBA", (90, 90), "red")
    image.paste((0, 0, 0, 0), (30, 30, 60, 60))
    return saved(image)


def embedded(content, kind="png"):
    address = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return svg(f'<image width="100" height="100" href="{address}"/>')


def huge_png():
    head = b"IHDR" + struct.pack(">IIBBBBB", 11000, 11000, 8, 2, 0, 0, 0)
    return ring()[:12] + head + struct.pack(">I", zlib.crc32(head)) + ring()[33:]


def on_a_card(folder, name, content):
    own(folder, name, content)
    deck = with_theme(DealtTheme("drawing", "essai", f"art/{name}"))
    return cards_pdf(Project(folder.parent, True), printing(layout="shop"), deck, deck.cards[:1])


def test_text_is_set_in_our_font_whichever_it_names(folder):
    def printed(family):
        text = f'<text x="20" y="60" font-size="30" font-family="{family}">Noël</text>'
        return on_paper(own(folder, "mot.svg", svg(text + RIM)))

    assert (printed("DejaVu Serif")[60:140, 30:170] < 100).mean() > 0.05
    assert np.array_equal(printed("DejaVu Serif"), printed("Nulle Part, monospace"))


@pytest.mark.parametrize(
    "body",
    [
        '<image href="../../voisin.png" width="50" height="50"/>',
        '<image href="{folder}/voisin.png" width="50" height="50"/>',
        '<filter id="f"><feImage href="file://{folder}/voisin.png"/></filter><g filter="url(#f)"/>',
        '<image href="https://exemple.invalid/a.png" width="50" height="50"/>',
        '<use xlink:href="voisin.svg#a"/>',
    ],
)
@pytest.mark.parametrize("nested", [False, True])
def test_an_svg_loads_nothing_from_outside_the_cards(body, nested, folder):
    (folder.parent / "voisin.png").write_bytes(ring())
    content = svg(RED_DISC + body.format(folder=folder.parent.as_posix()))
    with pytest.raises(ConcombreError, match=r"'art/essai\.svg' cannot be drawn: it refers to .* outside"):
        own(folder, "essai.svg", embedded(content, "svg+xml") if nested else content)


def test_an_image_linked_from_the_cards_is_drawn_and_its_edits_are_noticed(folder):
    (folder / "art" / "mon image.png").write_bytes(ring())
    linking = svg('<image xlink:href="mon%20image.png" width="100" height="100"/>')
    art = own(folder, "essai.svg", linking)
    assert list(on_paper(art)[100, 50]) == [255, 0, 0]
    (folder / "art" / "mon image.png").write_bytes(saved(Image.new("RGB", (9, 9), "blue")))
    assert own(folder, "essai.svg", linking).fingerprint != art.fingerprint


COPIES = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("vide.svg", b"", "not a picture that can be read"),
        ("plan.pdf", b"%PDF-1.4", "not a picture that can be read"),
        ("plan.png", b"%!PS-Adobe-3.0 EPSF-3.0", "not a picture that can be read"),
        ("feuille.svg", svg(RED_DISC, '<?xml-stylesheet href="a.css"?>'), "xml-stylesheet a.css"),
        ("page.svg", b"<html/>", "not an SVG"),
        ("coupe.svg", svg(RED_DISC)[:-9], "not a well-formed"),
        ("entite.svg", svg("&voisin;", '<!DOCTYPE svg [<!ENTITY voisin SYSTEM "voisin.svg">]>'), "voisin"),
        ("blanc.svg", svg('<circle r="40" fill="white"/>'), "nothing of it shows"),
        ("texte.svg", svg('<text y="50">海</text>'), "Convert its text to outlines"),
        ("lien.svg", svg('<image href="perdue.png"/>'), "'perdue.png', which is not there"),
        ("touffu.svg", svg(RED_DISC * 50_001), "more than 50,000 elements"),
        ("copies.svg", svg(f'<g id="n0">{RED_DISC}</g>{COPIES}'), "more than 50,000 elements"),
        ("coupe.png", ring()[:80], "damaged or cut short"),
        ("immense.png", huge_png(), "110 million pixels"),
        ("immense.svg", embedded(huge_png()), "110 million pixels"),
        ("lourd.png", ring() + bytes(50 * 2**20), "limit of 50 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_art_that_cannot_be_drawn_is_named(name, content, cause, folder):
    with pytest.raises(ConcombreError, match=cause) as caught:
        own(folder, name, content)
    assert name in str(caught.value)


def test_a_drawing_that_takes_too_long_is_stopped(folder, monkeypatch):
    monkeypatch.setattr(own_svg, "MAX_SECONDS", 0.001)
    with pytest.raises(ConcombreError, match=r"takes more than .* seconds"):
        own(folder, "lent.svg", svg(f"<title>lent</title>{RED_DISC}"))


@pytest.mark.parametrize(
    "content",
    [
        svg('<circle cx="85" cy="12" r="1" fill="#ff0000"/>'),
        svg('<rect width="100%" height="100%" fill="#fff"/><circle cx="85" cy="12" r="3" fill="#ff0000"/>'),
        b"\xef\xbb\xbf" + svg(RED_DISC, '<?xml version="1.0" encoding="UTF-8"?>\r\n'),
        svg('<circle cx="50" cy="50" r="20" fill="&rouge;"/>', '<!DOCTYPE svg [<!ENTITY rouge "#ff0000">]>'),
        svg('<style>.a{fill:#ff0000}</style><circle class="a" cx="50" cy="50" r="45"/>'),
        f'<svg width="21cm" height="297mm">{RED_DISC}</svg>'.encode(),
        f"<svg>{RED_DISC}</svg>".encode(),
        b'<svg width="100%" height="100%"><circle cx="1100" cy="3000" r="400" fill="#ff0000"/></svg>',
        f'<svg><rect width="100%" height="100%" fill="#fff"/>{RED_DISC}</svg>'.encode(),
        svg(RED_DISC, '<?xml version="1.0" encoding="UTF-16"?>').decode().encode("utf-16"),
        f'<svg viewBox="-20 -20 140 140">{RED_DISC}</svg>'.encode(),
    ],
)
def test_art_fills_its_circle_sharply_wherever_it_lies_in_its_file(content, folder):
    pdf = on_a_card(folder, "essai.svg", content)
    *off_centre, _ = SPOTS[-1].clear_circle(0.8 * SPOTS[-1].disc)
    page, (x, y), radius = Page(pdf, dots=10), np.add(UPRIGHT, off_centre), 0.4 * SPOTS[-1].disc
    for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        colours = [page.colour(x + reach * right, y + reach * up) for reach in (radius - 0.4, radius + 0.4)]
        assert colours == ["#ff0000", "#ffffff"]
    assert all(fonts_of(pdf).values())


@pytest.mark.parametrize(
    ("name", "content"), [("a.png", ring()), ("a.svg", embedded(ring()))], ids=["png", "svg"]
)
def test_a_png_keeps_its_transparency(name, content, folder):
    seen = on_paper(own(folder, name, content))
    assert (list(seen[100, 100]), list(seen[100, 50])) == ([255, 255, 255], [255, 0, 0])


@pytest.mark.parametrize("name", ["photo.jpg", "photo.svg"])
def test_a_photo_fills_its_disc(name, folder):
    content = photograph() if name == "photo.jpg" else embedded(photograph(), "jpeg")
    seen = Page(on_a_card(folder, name, content)).window(*UPRIGHT, 28)
    rows, columns = np.indices(seen.shape)
    assert seen[(np.hypot(rows - 70, columns - 70) < 70) & (rows < 90)].max() < 245


def test_an_svg_that_only_wraps_a_small_picture_gets_its_warning(folder):
    assert "it has 90 × 90 pixels" in blur_warning(own(folder, "a.svg", embedded(ring())), 30)
    with_more = embedded(ring()).replace(b"</svg>", f"{RIM}</svg>".encode())
    assert blur_warning(own(folder, "a.svg", with_more), 30) == ""


def test_a_scan_on_white_is_shown_whole(folder):
    scan = Image.new("RGB", (400, 300), "white")
    scan.paste("blue", (50, 130, 350, 170))
    seen = on_paper(own(folder, "scan.jpg", saved(scan, "JPEG")))
    assert seen[100, 6, 0] < 60 and seen[60, 100].min() > 250


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.svg"])
def test_a_colour_profile_is_honoured(name, folder):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    content = saved(
        Image.new("RGB", (60, 60), "red"), "JPEG" if name == "a.jpg" else "PNG", icc_profile=swapped
    )
    seen = on_paper(own(folder, name, embedded(content) if name == "a.svg" else content))
    assert list(seen[100, 100]) == pytest.approx([0, 0, 255], abs=6)


def test_a_large_photograph_does_not_swell_the_file(folder):
    noise = Image.frombytes("RGB", (2400, 1800), random.Random(1).randbytes(2400 * 1800 * 3))
    assert len(on_a_card(folder, "photo.jpg", saved(noise, "JPEG"))) < 300_000


def test_the_page_gets_pixels_and_never_the_designers_markup(folder):
    art = own(folder, "logo.svg", svg(f"<script>alert(1)</script>{RED_DISC}"))
    kind, _, content = fitted(art).uri.partition(",")
    assert kind == "data:image/webp;base64"
    assert Image.open(io.BytesIO(base64.b64decode(content))).getpixel((140, 140))[0] > 250
