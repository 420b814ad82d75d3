"""Pictures made of pixels: any format under any name, at the size that they print."""

import io
import random
import zipfile

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from concombre.art.fitting import blur_warning, fitted
from concombre.art.framing import Frame, framed
from concombre.art.photos import as_shown, is_photo_file, open_photo
from concombre.deck.inputs import load_design
from concombre.press.document import Document, light_pictures
from concombre.press.edition import Edition
from concombre.press.faces import HALO, image
from concombre.system.errors import ConcombreError
from concombre.system.progress import listening
from concombre.system.project import Project
from tests.art.drawings import on_paper, own, saved
from tests.editions import write_seaside
from tests.paper import edition, printing

FORMATS = ["PNG", "JPEG", "WEBP", "AVIF", "GIF", "HEIF", "TIFF", "BMP"]
RED, BLUE = (220, 0, 0), (0, 0, 220)


def red_over_blue(size=(400, 300)):
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (0, size[1] // 2, *size))
    return picture


def grain(size):
    """As busy as a photo of gravel."""
    return Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000)).resize(size)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("name", ["a.jpg", "a.svg", "a.jfif", "sans-extension"])
def test_a_picture_is_known_by_its_content(kind, name, folder):
    seen = on_paper(own(folder, name, saved(red_over_blue(), kind)))
    assert [*seen[50, 100], *seen[150, 100]] == pytest.approx([*RED, *BLUE], abs=8)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "AVIF", "HEIF", "PNG", "TIFF"])
def test_a_photo_taken_sideways_is_turned_once(kind, folder):
    exif = Image.Exif()
    exif[0x0112] = 6
    art = own(folder, "a.heic", saved(red_over_blue(), kind, exif=exif.tobytes()))
    assert list(on_paper(art)[100, 160]) == pytest.approx(RED, abs=8)
    assert fitted(art).file_size == (300, 400)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "AVIF", "HEIF"])
def test_transparency_is_kept(kind, folder):
    ring = Image.new("RGBA", (96, 96), RED)
    ring.paste((0, 0, 0, 0), (32, 32, 64, 64))
    assert on_paper(own(folder, "a.png", saved(ring, kind)))[100, 100].min() > 245


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_cut_short_is_named(kind, folder):
    content = saved(grain((200, 200)), kind)
    assert is_photo_file(content[:100])
    with pytest.raises(ConcombreError, match=r"'art/a\.png' cannot be drawn: its file is damaged"):
        own(folder, "a.png", content[: len(content) // 2])


@pytest.mark.slow
def test_a_phones_50_megapixels_are_never_all_decoded(folder):
    content = saved(red_over_blue((8192, 6144)), "JPEG")
    as_shown(opened := open_photo(content))
    assert opened.size == (2048, 1536)
    assert fitted(own(folder, "a.jpg", content)).file_size == (8192, 6144)


@pytest.mark.slow
def test_a_small_drawing_on_a_large_scan_keeps_its_detail(folder):
    scan = Image.new("L", (5600, 5600), "white")
    for stripe in range(0, 400, 4):
        scan.paste("black", (800 + stripe, 800, 802 + stripe, 1200))
    printed = Image.open(io.BytesIO(fitted(own(folder, "a.png", saved(scan))).pixels))
    darkest, lightest = printed.convert("L").crop((300, 300, 400, 400)).getextrema()
    assert lightest - darkest > 200


def test_a_small_picture_gets_a_warning_with_the_size_needed(folder):
    write_seaside(folder)
    with listening() as heard:
        load_design(Project.find(folder.parent), None)
        assert not heard.warnings
        (folder / "art" / "soir.jpg").write_bytes(saved(red_over_blue((40, 30))))
        load_design(Project.find(folder.parent), None)
    (warning,) = heard.warnings
    assert "themes.csv, line " in warning and "'art/soir.jpg' will print blurred: it has 40 × 30" in warning


def test_the_size_needed_counts_the_blank_margins(folder):
    art = own(folder, "a.png", saved(red_over_blue((40, 30))))
    assert "needs about 400 × 300" in blur_warning(art, 25.39)
    page = Image.new("RGB", (500, 500), "white")
    page.paste("red", (0, 0, 30, 40))
    assert "needs about 3000 × 3000" in blur_warning(own(folder, "a.png", saved(page)), 25.39)


@pytest.mark.parametrize(
    ("halo", "margin"), [(0, 0), (HALO, 0), (0, 300)], ids=["photo", "sticker", "cut-out"]
)
@pytest.mark.parametrize("millimetres", [30, 50])
def test_a_light_pdf_holds_a_photo_at_300_dpi_and_no_more(halo, margin, millimetres, folder):
    picture = Image.new("RGBA", (900, 900))
    picture.paste(grain((900 - margin, 900)))
    picture.paste((0, 0, 0, 0), (0, 0, margin, margin))
    document = Document(edition(), "essai", 80, 80)
    with light_pictures(), document.page(), document.at(40, 40, scale=2):
        art = own(folder, "a.png", saved(picture))
        document.draw(image(art, 0, 0, millimetres / 2 / (1 + 2 * halo), halo))
    pdf = document.finish()
    (held,) = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images
    assert held.image.width == pytest.approx(millimetres * 300 / 25.4, abs=1)
    assert len(pdf) < (1.2 if halo else 0.4) * held.image.width**2


def test_the_studios_zoom_fits_a_colourful_scan_whole(folder):
    scan = Image.new("RGB", (400, 400), (236, 233, 226))
    scan.paste(RED, (20, 20, 380, 380))
    scan.paste(grain((200, 200)), (100, 100))
    content, _ = framed(saved(scan), Frame(0.5, 0.5, 2**0.5))
    seen = on_paper(own(folder, "a.jpg", content))
    assert list(seen[42, 42]) == pytest.approx(RED, abs=8)
    assert seen[:24].min() > 245


def poster():
    """Red lettering on blue, amid gravel: what a poor JPEG spoils the most."""
    picture = grain((1200, 1200))
    picture.paste(BLUE, (200, 480, 1000, 720))
    ImageDraw.Draw(picture).text((230, 560), "Anne et Louis", RED, ImageFont.load_default(90))
    return picture


def held_and_fitted(folder, halo, **options):
    """The picture in a PDF that prints it 61 mm wide, which takes all its pixels, and those pixels."""
    art = own(folder, "a.png", saved(poster()))
    document = Document(Edition(printing(**options), folder), "essai", 80, 80)
    with document.page():
        document.draw(image(art, 40, 40, 61 / (1 + 2 * halo), halo))
    page = pypdfium2.PdfDocument(document.finish())[0]
    (held,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    pictures = held.get_bitmap().to_pil(), Image.open(io.BytesIO(fitted(art, halo).pixels))
    return [np.asarray(one.convert("RGB").crop((150, 150, 570, 570)), int) for one in pictures]


def test_a_categorys_photo_loses_nothing(folder):
    assert fitted(own(folder, "a.png", saved(poster())), HALO).pixels.startswith(b"\x89PNG")
    assert np.array_equal(*held_and_fitted(folder, HALO))


def test_a_light_pdf_keeps_the_look_of_a_back(folder):
    with light_pictures():
        held, whole = held_and_fitted(folder, HALO)
    assert np.abs(held - whole).mean() < 3 and np.percentile(np.abs(held - whole), 99.9) < 20


def test_only_a_light_pdf_for_home_gives_up_a_themes_quality(folder):
    def loss(**options):
        return np.abs(np.subtract(*held_and_fitted(folder, 0, **options))).mean()

    with light_pictures():
        assert loss(layout="shop") < 0.5 < loss()
    assert loss() < 0.5


@pytest.mark.slow
def test_a_kit_lightens_its_photos_except_for_the_shop(run, project):
    write_seaside(project.cards)
    (project.cards / "art" / "soir.jpg").write_bytes(saved(poster(), "JPEG"))
    assert run("kit").exit_code == 0
    for layout in ("duplex", "shop"):
        assert run("print", "--layout", layout, "--out", f"build/{layout}.pdf").exit_code == 0
    with zipfile.ZipFile(project.build / "concombre.zip") as kit:
        for_home = kit.read("maree-haute/3-cartes.pdf")
        for_a_shop = kit.read("maree-haute/variantes/imprimeur/une-face-par-page.pdf")
    assert len(for_home) < (project.build / "duplex.pdf").stat().st_size - 100_000
    assert for_a_shop == (project.build / "shop.pdf").read_bytes()
