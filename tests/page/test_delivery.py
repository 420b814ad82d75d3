"""The page's two forms: the single file, and the site that a phone installs."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice

import pytest
from PIL import Image
from playwright.sync_api import expect

from concombre.page.assemble import write_site
from concombre.page.packing.definitions import pack_definitions
from concombre.referee.rulings import Ruling
from concombre.store.entry import Sense
from concombre.store.writer import lexicon_content
from tests.browser import PHONE, expect_round, go_to, look_up, say, tap
from tests.paper import edition

pytest_plugins = ["tests.browser"]

TRY_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const settled = () => new Promise((resume) => setTimeout(resume, 50));
  while (registration.installing) await settled();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["redundant", "activated"].includes(worker.state)) await settled();
  return worker.state;
}"""
DAMAGE_THE_COPY = """async () => {
  const [name] = await caches.keys();
  const damaged = new Response("<p>", { headers: { "content-type": "text/html" } });
  await (await caches.open(name)).put("index.html", damaged);
}"""


class Host(SimpleHTTPRequestHandler):
    """A static host that, like several real ones, redirects index.html to its folder."""

    def do_GET(self):
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", "./")
        return self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture
def phone(chromium, tmp_path):
    """Start a browser; each start finds what the one before kept."""
    launcher, options = chromium
    return lambda: closing(launcher.launch_persistent_context(tmp_path / "profile", **options, **PHONE))


@pytest.fixture
def small_lexicon(referee, tmp_path):
    path = tmp_path / "small.sqlite"
    spellings = [(key, referee.lexicon.spellings(key)) for key in ("ballon", "concombre", "gateau")]
    path.write_bytes(
        lexicon_content(spellings, {"ballon": [Sense("Grosse balle.")]}, [], [], referee.lexicon.meta)
    )
    return path


def publish(folder, page_file):
    write_site(folder, page_file.read_text(encoding="utf-8"), edition())


def test_the_installed_page_works_with_the_server_stopped_and_the_browser_restarted(
    phone, page_file, tmp_path
):
    publish(tmp_path / "host" / "jeu", page_file)
    with serving(tmp_path / "host") as address, phone() as browser:
        page = browser.new_page()
        page.goto(f"{address}/jeu/")
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        assert (
            browser.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        )
    with phone() as browser:
        page = browser.new_page()
        page.goto(f"{address}/jeu/?depuis=qr")
        expect(look_up(page, "concombre")).to_contain_text("Valable")
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        go_to(page, "Manche")
        say(page, "avion", "avions")
        expect_round(page, "Valable", "Refusé")


@pytest.mark.parametrize(
    "rewritten",
    [
        lambda html: html.replace("\n", "\r\n"),
        lambda html: re.sub(r'(type|id|data-version)="([\w/-]+)"', r"\1=\2", re.sub(r">\s+<", "><", html)),
    ],
    ids=["other line ends", "minified"],
)
def test_a_host_may_rewrite_the_page(phone, page_file, tmp_path, rewritten):
    publish(tmp_path / "host", page_file)
    index = tmp_path / "host" / "index.html"
    index.write_bytes(rewritten(index.read_text("utf-8").strip()).encode())
    with serving(tmp_path / "host") as address, phone() as browser:
        page = browser.new_page()
        page.goto(address)
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        go_to(page, "Jouer")
        expect(page.locator("#lobby")).to_be_visible()


def test_an_update_replaces_its_own_cache_and_keeps_the_rulings(phone, make_page, page_file, tmp_path):
    for folder in ("jeu", "autre"):
        publish(tmp_path / "host" / folder, page_file)
    with serving(tmp_path / "host") as address, phone() as browser:
        page = browser.new_page()
        for folder in ("autre", "jeu"):
            page.goto(f"{address}/{folder}/")
            expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        look_up(page, "kleenex")
        tap(page, "Accepter")
        before = set(page.evaluate("caches.keys()"))

        publish(tmp_path / "host" / "jeu", make_page([Ruling("chat", "invalid")]))
        page.reload()
        page.get_by_role("button", name="Mettre à jour").click()
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        expect(look_up(page, "chat")).to_contain_text("Refusé")
        expect(look_up(page, "kleenex")).to_contain_text("Valable")
        after = set(page.evaluate("caches.keys()"))
    assert len(after) == 2
    assert ["/autre/" in name for name in before & after] == [True]


def test_two_decks_on_one_host_keep_separate_memories(phone, page_file, tmp_path):
    for folder in ("jeu", "autre"):
        publish(tmp_path / "host" / folder, page_file)
    with serving(tmp_path / "host") as address, phone() as browser:
        page = browser.new_page()
        page.goto(f"{address}/jeu/")
        look_up(page, "kleenex")
        tap(page, "Accepter")
        expect(page.locator("#toast")).to_contain_text("notée")
        page.goto(f"{address}/autre/")
        expect(look_up(page, "kleenex")).to_contain_text("À discuter")


def test_an_update_waits_for_the_whole_page_then_mends_itself(phone, make_page, page_file, tmp_path):
    host, later = tmp_path / "host", tmp_path / "later"
    publish(host, page_file)
    publish(later, make_page([Ruling("chat", "invalid")]))
    whole = (later / "index.html").read_bytes()
    with serving(host) as address, phone() as browser:
        page = browser.new_page()
        page.goto(address)
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        shutil.copy(later / "worker.js", host)
        for uploaded in ((host / "index.html").read_bytes(), whole[: len(whole) // 2]):
            (host / "index.html").write_bytes(uploaded)
            assert page.evaluate(TRY_AN_UPDATE) == "redundant"
            page.reload()
            expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
            expect(look_up(page, "zèbre")).to_contain_text("Valable")
        (host / "index.html").write_bytes(whole)
        page.evaluate(TRY_AN_UPDATE)
        page.reload()
        page.evaluate(DAMAGE_THE_COPY)
        for _ in range(50):  # The damaged copy is shown once, while the worker fetches a good one.
            if page.reload() and page.locator("#app").count():
                break
        expect(page.locator("#offline")).to_have_text("Disponible hors ligne")
        expect(look_up(page, "chat")).to_contain_text("Refusé")


def test_offline_use_is_not_promised_while_a_file_is_missing(phone, page_file, tmp_path):
    publish(tmp_path / "host", page_file)
    (tmp_path / "host" / "icon-512.png").unlink()
    with serving(tmp_path / "host") as address, phone() as browser:
        page = browser.new_page()
        page.goto(address)
        expect(page.locator("#offline")).to_have_text("Pas de copie hors ligne")
        expect(look_up(page, "chat")).to_contain_text("Valable")


def test_the_single_file_asks_for_no_worker_and_is_within_its_size(visit, page_file):
    page = visit(script="navigator.serviceWorker.register = () => console.error('asked for a worker')")
    expect(look_up(page, "chat")).to_contain_text("Valable")
    expect(page.locator("#offline")).to_be_empty()
    assert page_file.stat().st_size <= 8_500_000


def test_without_scripts_the_page_explains_how_to_install_it(visit):
    page = visit(java_script_enabled=False)
    expect(page.get_by_text("Il a besoin de JavaScript")).to_be_visible()
    expect(page.locator("#fallback")).to_contain_text("Sur l’écran d’accueil")
    expect(page.get_by_role("navigation")).to_be_hidden()


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "HTMLScriptElement.supports = () => false"]
)
def test_an_old_browser_is_told_so(visit, lack):
    page = visit(script=lack)
    expect(page.get_by_text("Ce navigateur est trop ancien")).to_be_visible()
    expect(page.get_by_role("navigation")).to_be_hidden()


def test_a_file_cut_short_says_so_rather_than_refuse_words(visit, page_file, tmp_path):
    (tmp_path / "cut.html").write_bytes(page_file.read_bytes()[:1_000_000])
    page = visit(tmp_path / "cut.html", errors_expected=True)
    page.get_by_label("Mot à vérifier").fill("zèbre")
    expect(page.get_by_text("Ce fichier est peut-être incomplet")).to_be_visible()


def test_the_command_writes_both_forms_with_the_project_s_rules(run, project, visit):
    project.rulings.write_text("word,verdict\nchat,invalid\n", encoding="utf-8")
    settings = project.cards / "deck.toml"
    settings.write_text(settings.read_text("utf-8").replace("final_e = false", "final_e = true"), "utf-8")
    assert run("page").exit_code == 0
    page = visit(project.build / "arbitre.html")
    for word, syllables in (("chat", 1), ("banane", 3)):
        verdict = page.evaluate(
            "([word, syllables]) => concombre.check(word, {syllables})", [word, syllables]
        )
        assert verdict == json.loads(run("check", word, "--syllables", syllables, "--json").stdout)
    manifest = json.loads((project.build / "site" / "manifest.webmanifest").read_bytes())
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        with Image.open(project.build / "site" / icon["src"]) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"


def test_a_small_lexicon_gives_a_page_of_its_own_words(run, project, visit, small_lexicon, tmp_path):
    assert run("page", "--lexicon", small_lexicon, "--out", tmp_path / "small.html").exit_code == 0
    assert not (project.build / "site").exists()
    page = visit(tmp_path / "small.html")
    expect(look_up(page, "concombre")).to_contain_text("Valable")
    expect(look_up(page, "maison")).to_contain_text("introuvable")
    go_to(page, "Idées")
    tap(page, "cupcake")
    expect(page.get_by_role("dialog").locator(".chip")).to_have_text(["gâteau"])


def test_the_command_does_not_overwrite_its_lexicon(run, small_lexicon):
    before = small_lexicon.read_bytes()
    assert run("page", "--lexicon", small_lexicon, "--out", small_lexicon).exit_code == 2
    assert small_lexicon.read_bytes() == before


@pytest.mark.slow
def test_the_same_inputs_give_the_same_bytes(project, small_lexicon):
    def built(hash_seed):
        command = [sys.executable, "-m", "concombre", "page", "--lexicon", small_lexicon]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run(command, cwd=project.root, env=environment, check=True, capture_output=True)
        return [
            path.read_bytes()
            for path in (project.build / "arbitre.html", *sorted(project.build.glob("site/*")))
        ]

    assert built("1") == built("2")


def test_definitions_give_way_from_the_end_when_room_is_short(referee):
    wanted = [(lemma, senses[0].text) for lemma, senses in islice(referee.lexicon.all_senses(), 5000)][::-1]
    first_lemmas, blocks = pack_definitions(wanted, 60_000)
    assert 50_000 < sum(map(len, blocks)) <= 60_000
    assert wanted[-1][0] < first_lemmas[0] < wanted[0][0]
