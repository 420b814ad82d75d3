"""Redraw the pictures of the page, from build/arbitre.html. Run: python benchmarks/page_picture.py"""

import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from page import find_chromium
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, sync_playwright

from concombre.page.assemble import FONT
from concombre.sources.manifest import credits, package_file

CHECKOUT = Path(__file__).parent.parent
PICTURES = CHECKOUT / "docs" / "images"
WIDTH, HEIGHT, SCALE, GAP = 360, 700, 1.5, 36


def referee_screens(page: Page) -> Iterator[None]:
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


def game_screens(page: Page) -> Iterator[None]:
    def begin() -> None:
        page.get_by_label("Code de la partie").fill("KIWI")
        page.keyboard.press("Enter")

    page.clock.install()
    page.get_by_role("link", name="Jouer").click()
    page.locator("#lobby").wait_for()
    yield
    page.get_by_text("Jouer avec un code").click()
    page.get_by_text("Donner les prénoms").click()
    for number, name in enumerate(("Léa", "Tom", "Inès", "Papi"), 1):
        page.get_by_label(f"Prénom du joueur {number}").fill(name)
    begin()
    for key in " 2 4 2 1 ":
        page.keyboard.press(key)
    yield
    page.emulate_media(color_scheme="dark")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Nouvelle partie").click()
    page.get_by_role("radio", name="En solo").check()
    page.get_by_role("radio", name="3", exact=True).check()
    begin()
    page.keyboard.press("Enter")
    page.locator(".pair:not(.unseen) .face:last-child svg").wait_for()
    page.clock.fast_forward("10:00")
    page.locator("#solo-review p").wait_for()
    yield


def draw(page_file: Path, screens: Callable[[Page], Iterator[None]], name: str) -> None:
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
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)


def main(page_file: Path = CHECKOUT / "build" / "arbitre.html") -> None:
    draw(page_file, referee_screens, "arbitre.png")
    draw(page_file, game_screens, "jouer.png")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
