"""How long the studio keeps a designer waiting, in Chromium: on the default deck, then with 450 themes."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from page import find_chromium
from playwright.sync_api import Browser, Page, sync_playwright
from timing import run

from concombre.deck.starters import from_library, usual_letters
from concombre.deck.theme_edits import add_themes
from concombre.library.catalogue import library_themes
from concombre.system.project import Project

_TARGETS = {"First screen": 2000, "A click on a guess": 150, "A card redrawn": 300}
_LARGE = 450
_STARTS, _REDRAWINGS, _CLICKS_A_THEME = 5, 9, 6
_LABELS = ("plombier", "apiculture", "spéléologie", "brocante")
# From an action to the end of the first frame in which the element has changed.
_TIMED = """async ([selector, value, watched]) => {
  const shown = () => document.querySelector(watched).innerHTML;
  const [control, before, start] = [document.querySelector(selector), shown(), performance.now()];
  if (value) Object.assign(control, { value }).dispatchEvent(new Event("change", { bubbles: true }));
  else control.click();
  while (shown() === before) await new Promise((resume) => setTimeout(resume, 2));
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  return performance.now() - start;
}"""


def figures(concombre: Path, project: Path) -> Iterator[tuple[str, float, str, float | None]]:
    """The project has the default deck, and is built."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        usual = _waits(browser, concombre, project)
        _enlarge(project)
        run((concombre, "build"), project)
        large = _waits(browser, concombre, project)
    for work, target in _TARGETS.items():
        yield f"Studio. {work}", usual[work], "ms", target
        yield f"The same with {_LARGE} themes, over that", large[work] / usual[work], "times", 3


def _enlarge(root: Path) -> None:
    cards, letters = root / "cards", usual_letters()
    (cards / "deck.json").unlink()
    for folder in ("answers", "guessed"):
        shutil.rmtree(cards / folder)
    (cards / "deck.toml").write_text('cards = "auto"\n', "utf-8")
    (cards / "themes.csv").write_text("id,kind,label,art\n", "utf-8")
    pictures = map(from_library, library_themes()[: _LARGE - len(letters)])
    add_themes(Project.find(root), [*pictures, *letters])


@contextmanager
def opened(browser: Browser, concombre: Path, project: Path) -> Iterator[tuple[Page, float]]:
    """The first screen, and the milliseconds from the command to it."""
    page, start = browser.new_page(viewport={"width": 1280, "height": 800}), time.perf_counter()
    command = (concombre, "studio", "--no-browser")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as studio:
        try:
            page.goto(studio.stdout.readline().decode().strip(), wait_until="domcontentloaded")
            page.locator("#grid").wait_for()
            yield page, (time.perf_counter() - start) * 1000
        finally:
            page.close()
            studio.terminate()


def _waits(browser: Browser, concombre: Path, project: Path) -> dict[str, float]:
    starts, clicks = [], []
    for _ in range(_STARTS):
        with opened(browser, concombre, project) as (_, wait):
            starts.append(wait)
    with opened(browser, concombre, project) as (page, _):
        game = page.url.partition("?")[0]
        page.goto(f"{game}reglages")
        colours = (f"#{step:02x}88cc" for step in range(_REDRAWINGS))
        redrawings = [page.evaluate(_TIMED, ["[type=color]", colour, "#live"]) for colour in colours]
        for label in _LABELS:
            page.goto(f"{game}images?label={label}")
            page.locator("#drawings button").first.click()
            page.locator("#counts").wait_for(state="attached")
            page.goto(f"{page.url}?sense=0")
            for click in range(_CLICKS_A_THEME):
                button = f".guess [name={'drop' if click % 3 == 2 else 'keep'}]"
                clicks.append(page.evaluate(_TIMED, [button, "", "#counts"]))
    return dict(zip(_TARGETS, map(median, (starts, clicks, redrawings)), strict=True))
