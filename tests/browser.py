"""Fixtures that build the page and open it in Chromium. A test module asks for them with `pytest_plugins`.

The module is imported before pytest could rewrite its assertions: PYTEST_DONT_REWRITE.
"""

import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from benchmarks.page import find_chromium
from playwright.sync_api import expect, sync_playwright

from concombre.deck.inputs import load_design
from concombre.page.assemble import page_html
from concombre.page.packed_words import page_words
from concombre.page.packing.words import packed_words
from concombre.referee.engine import HouseRules, Referee
from concombre.store.entry import Sense
from concombre.store.reader import Lexicon
from concombre.store.writer import lexicon_content
from concombre.system.atomic import write_text
from concombre.system.project import Project

CHECKOUT = Project.find(Path(__file__).parent.parent)
PHONE = {"viewport": {"width": 360, "height": 680}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
STORAGE_KEY = "concombre.arbitre"
AFTER_THE_LAST_TAP = """async (button) => {
  const { isSecondTap } = await import("#page/referee_ui/taps.js");
  button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = button.getBoundingClientRect();
  const tap = () => ({ timeStamp: performance.now(), clientX: x + width / 2, clientY: y + height / 2 });
  while (isSecondTap(tap())) await new Promise((resume) => setTimeout(resume, 20));
}"""


@pytest.fixture(scope="module")
def chromium():
    """Playwright's launcher, and the options that name the browser."""
    path = find_chromium()
    if not path:
        message = "The page's tests need Chromium: put it on PATH, or name it in CONCOMBRE_CHROMIUM."
        (pytest.fail if os.environ.get("CONCOMBRE_REQUIRE_BROWSER") == "1" else pytest.skip)(message)
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": path}


@pytest.fixture(scope="module")
def browser(chromium):
    launcher, options = chromium
    with closing(launcher.launch(**options)) as launched:
        yield launched


@pytest.fixture(scope="session")
def page_design(referee):
    return load_design(CHECKOUT, referee)


@pytest.fixture(scope="session")
def make_page(referee, page_design, tmp_path_factory):
    """Write a page: by default the whole lexicon, the default themes and no ruling."""
    all_words = page_words(CHECKOUT)

    def make(rulings=(), words=all_words, path=None, design=page_design, **settings):
        settings.setdefault("publish_notes", True)
        chosen = HouseRules(**{name: settings.pop(name) for name in HouseRules._fields if name in settings})
        design = replace(design, settings=replace(design.settings, house_rules=chosen, **settings))
        path = path or tmp_path_factory.mktemp("page") / "l’arbitre #1.html"
        write_text(path, page_html(lambda: words, CHECKOUT, design, Referee(referee.lexicon, rulings)))
        return path

    return make


@pytest.fixture(scope="session")
def page_file(make_page):
    return make_page()


@pytest.fixture
def visit(browser, page_file):
    """Open a page from file://, offline. A script error or a request fails the test."""
    contexts, faults = [], []

    def open_page(path=page_file, device=PHONE, script=None, view="", errors_expected=False, **options):
        address = path.as_uri()
        contexts.append(browser.new_context(offline=True, locale="fr-FR", **device, **options))
        if script:
            contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.on(
            "request",
            lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url),
        )
        if not errors_expected:
            page.on("pageerror", lambda error: faults.append(error.stack or error))
            page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(address + view)
        if view:  # A view is loaded when first opened, and answers no event until it shows.
            expect(page.locator(f"[data-view={view[1:]}]")).to_have_js_property("hidden", False)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, faults


def words_of(folder, spellings, definitions=None, sounds=()):
    """The packed words of a made-up lexicon."""
    path = folder / "made-up.sqlite"
    senses = {lemma: [Sense(text)] for lemma, text in (definitions or {}).items()}
    path.write_bytes(lexicon_content(sorted(spellings.items()), senses, [], sounds, {}))
    with closing(Lexicon(path)) as lexicon:
        return packed_words(lexicon)


def go_to(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def tap(scope, name):
    """Tap a button, slowly enough after the tap before for the page not to take it for a double one."""
    button = scope.get_by_role("button", name=name, exact=True)
    button.evaluate(AFTER_THE_LAST_TAP)
    button.click()


def look_up(page, word):
    """Type a word, and give its card once it is drawn."""
    page.get_by_label("Mot à vérifier").fill(word)
    expect(page.locator("#verdict")).to_have_attribute("aria-busy", "false")
    return page.locator("#verdict .card")


def say(page, *words):
    for word in words:
        page.locator("#round-word").fill(word)
        page.keyboard.press("Enter")


def expect_round(page, *verdicts):
    """The round's list shows these verdicts. Gives its items."""
    expect(page.locator(".turn-word b")).to_have_text(list(verdicts))
    return page.locator(".turn")


def import_file(page, content, name="rulings.csv", confirm=True):
    with page.expect_file_chooser() as chooser:
        tap(page, "Importer")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})
    if confirm:
        tap(page, "Confirmer")


def export_file(page):
    with page.expect_download() as download:
        tap(page, "Exporter")
    assert download.value.suggested_filename == "rulings.csv"
    return download.value.path()
