"""Redraw the manual's picture of the studio. Run: python benchmarks/studio_picture.py"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from page import find_chromium
from playwright.sync_api import sync_playwright
from studio import opened
from timing import run

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "studio.png"
KEPT = "raisin, grappe, vigne, cuve, sécateur, automne, tonneau, viticulteur"


def main() -> None:
    concombre = Path(sys.executable).with_name("concombre")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        run((concombre, "init", ".", "--from", "nature"), Path(folder))
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with opened(browser, concombre, Path(folder)) as (page, _):
            page.set_viewport_size({"width": 1100, "height": 628})
            page.goto(f"{page.url.partition('?')[0]}images?label=vendanges")
            page.locator("[name=art][value=🍇]").click()
            page.get_by_label("Vos mots").fill(KEPT)
            page.keyboard.press("Enter")
            page.locator(".word").first.wait_for()
            page.goto(page.url.partition("?")[0])
            page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
