"""Redraw the README's picture of the page, from build/arbitre.html. Run: python benchmarks/page_picture.py"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from page import BUILD, find_chromium
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, sync_playwright

from concombre.page.assemble import FONT
from concombre.sources.manifest import credits, package_file

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "arbitre.png"
WIDTH, HEIGHT, SCALE, GAP = 360, 700, 1.5, 36


def screens(page: Page) -> Iterator[None]:
    page.get_by_label("Mot à vérifier").fill("concombre")
    page.get_by_role("button", name="Définition").click()
    yield
    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="Manche").click()
    page.get_by_role("radio", name="3 syllabes").check()
    page.locator("#round-word").fill("aviation, aviateur, passerelle")
    page.keyboard.press("Enter")
    page.locator(".turn").last.wait_for()
    page.get_by_role("banner").scroll_into_view_if_needed()
    yield
    page.emulate_media(color_scheme="light")
    page.get_by_role("link", name="Idées").click()
    yield


def main(page_file: Path = BUILD / "arbitre.html") -> None:
    width, height = int(WIDTH * SCALE), int(HEIGHT * SCALE)
    picture = Image.new("RGB", (3 * (width + GAP) + GAP, height + 2 * GAP), "#3a3453")
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), GAP, fill=255)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        size = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=size, device_scale_factor=SCALE, is_mobile=True, has_touch=True)
        page.goto(page_file.absolute().as_uri())
        for place, _ in enumerate(screens(page)):
            page.wait_for_timeout(1000)
            screen = Image.open(io.BytesIO(page.screenshot()))
            picture.paste(screen, (GAP + place * (width + GAP), GAP), corners)
    notice = " ".join(f"{credit.text}, {credit.licence}" for credit in credits("art"))
    font = ImageFont.truetype(package_file("fredoka", FONT), GAP // 2)
    ImageDraw.Draw(picture).text(
        (picture.width - GAP, picture.height - GAP / 2), notice, "#c9c5dc", font, "rm"
    )
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
