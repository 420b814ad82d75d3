"""The page's size and speed in Chromium, with the processor slowed four times."""

import os
import random
import shutil
import statistics
import sys
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from concombre.store.reader import Lexicon

SLOWDOWN = 4
LOADS = 9
LOOK_UPS = 100

# Types a word as soon as the field has the focus, and notes when its card has been drawn.
_FIRST_VERDICT = """
window.firstVerdict = new Promise((resolve) => {
  addEventListener("focusin", ({ target }) => {
    const drawn = () => requestAnimationFrame(() => resolve(performance.now()));
    const panel = document.getElementById("verdict");
    new MutationObserver(() => panel.firstChild && drawn()).observe(panel, { childList: true });
    target.value = "WORD";
    target.dispatchEvent(new Event("input"));
  }, { once: true });
});
"""
_LOOK_UPS = """async (words) => {
  const { senses } = await import("#page/store/reader.js");
  const times = [];
  for (const word of words) {
    const start = performance.now();
    await senses((await window.concombre.check(word)).lemma);
    times.push(performance.now() - start);
  }
  return times;
}"""
# A whole game. Each time runs from the tap to the end of the first frame that has both faces.
_REVEALS = """async () => {
  const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const shown = () => document.querySelector("#faces .pair:not(.unseen)");
  const times = [];
  while (document.getElementById("board").dataset.stage !== "over") {
    await new Promise((resume) => setTimeout(resume, 600));
    const [start, before] = [performance.now(), shown()];
    document.getElementById("next").click();
    do await frame();
    while (shown() === before);
    times.push(performance.now() - start);
    document.querySelector(".seat").click();
  }
  return times;
}"""
# From the start of the alphabet to its end, since the last shards are the last to be read.
_FIRST_WORDS = ("avion", "concombre", "dinosaure", "girafe", "maison", "papillon", "robot", "tortue", "zèbre")


def find_chromium() -> str | None:
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))
    return os.environ.get("CONCOMBRE_CHROMIUM") or next(filter(None, on_path), None)


def figures(page_file: Path, lexicon_file: Path) -> list[tuple[str, float, str, float | None]]:
    """Each measure, with its value, unit and target."""
    if not (chromium := find_chromium()):
        sys.exit("Put Chromium on PATH, or name it in CONCOMBRE_CHROMIUM.")
    with closing(Lexicon(lexicon_file)) as lexicon:
        words = [entry.word for _, entry in lexicon.entries()]
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium)) as browser,
    ):
        starts = []
        for word in _FIRST_WORDS[:LOADS]:
            page, _ = _open(browser, page_file, word)
            starts.append(page.evaluate("window.firstVerdict") / 1000)
            page.context.close()
        page, session = _open(browser, page_file, "chat")
        page.evaluate("window.firstVerdict")
        times = page.evaluate(_LOOK_UPS, random.Random(0).sample(words, min(LOOK_UPS, len(words))))
        page.get_by_label("Mot à vérifier").fill("farmacie")  # Suggestions hold the most memory.
        page.get_by_role("button", name="pharmacie").wait_for()
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")["usedSize"]
        reveals = _reveals(page)
    start, slowest = statistics.median(starts), statistics.quantiles(times, n=20)[-1]
    return [
        ("The page's size", page_file.stat().st_size / 1e6, "MB", 8.5),
        ("From navigation to the first verdict", start, "s", 1),
        ("A random word with its senses, median", statistics.median(times), "ms", 25),
        ("The same, 95th percentile", slowest, "ms", 100),
        ("The heap after those and a suggestion", heap / 1e6, "MB", 15),
        ("A reveal in a game, median", statistics.median(reveals), "ms", None),
        ("The same, slowest", max(reveals), "ms", 100),
    ]


def _reveals(page: Page) -> list[float]:
    page.get_by_role("link", name="Jouer").click()
    page.get_by_role("button", name="Commencer").click()
    times: list[float] = page.evaluate(_REVEALS)
    return times


def _open(browser: Browser, page_file: Path, word: str) -> tuple[Page, CDPSession]:
    """A fresh load from file://, with nothing kept from the one before."""
    context = browser.new_context(viewport={"width": 360, "height": 680})
    context.add_init_script(_FIRST_VERDICT.replace("WORD", word))
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(page_file.absolute().as_uri())
    return page, session
