"""The page in Firefox and WebKit: the same verdicts, the same reading of files, and an offline start."""

import json
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

import pytest

from concombre.page.assemble import write_site
from concombre.readers.text import MISREADING
from tests.page import engines
from tests.page.test_files import READ, outcome
from tests.page.test_layout import A_ROUND, FAULTS, LONG_NAMES, SIZES
from tests.page.test_new_game import TOP_OF_KIWI
from tests.page.test_parity import ODD_TYPINGS, typed_in_a_hurry
from tests.paper import edition
from tests.readers.table_cases import CASES, LAYOUT

pytest_plugins = ["tests.browser"]
pytestmark = [pytest.mark.browser, pytest.mark.slow]


class Host(SimpleHTTPRequestHandler):
    """Serves the site until it is unplugged, and takes the findings. As a proxy, it refuses everything."""

    def do_GET(self):
        if self.path.startswith("/") and not self.server.is_unplugged:
            super().do_GET()

    def do_POST(self):
        if self.path == "/unplug":
            self.server.is_unplugged = True
        elif self.path == "/found":
            self.server.findings.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204 if self.path.startswith("/") else 403)
        self.end_headers()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # Only the page's own copy can start it offline.
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def claims(referee):
    chance = random.Random(1)
    words = [entry.word for entry in chance.sample(referee.lexicon.familiar(), 200)]
    typed = [*words, *(typed_in_a_hurry(word, chance) for word in words), *ODD_TYPINGS]
    return [(word, {"syllables": chance.randint(1, 3), "said": chance.choices(words, k=2)}) for word in typed]


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit], ids=["firefox", "webkit"])
def found(request, page_file, claims, tmp_path_factory):
    """What `engines.html` reports from one visit."""
    folder, home = tmp_path_factory.mktemp("host"), tmp_path_factory.mktemp("home")
    write_site(folder / "jeu", page_file.read_text("utf-8"), edition())
    shutil.copy(Path(__file__).with_name("engines.html"), folder / "index.html")
    tables = [list(case.saved) for case in CASES.values()]
    task = {
        "claims": claims,
        "tables": tables,
        "layout": LAYOUT._asdict(),
        "misreading": MISREADING,
        "read": READ,
        "names": LONG_NAMES,
        "sizes": SIZES,
        "faults": FAULTS,
        "inSight": A_ROUND,
    }
    (folder / "task.json").write_text(json.dumps(task), "utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        server.is_unplugged, server.findings = False, Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with request.param(f"http://127.0.0.1:{server.server_port}/", home):
                findings = server.findings.get(timeout=180)
        finally:
            server.shutdown()
    assert "error" not in findings, findings["error"]
    return findings


def test_the_verdicts_are_those_of_python(found, referee, claims):
    expected = [referee.check(word, **claim, suggest=False).as_dict() for word, claim in claims]
    assert [verdict | {"suggestions": []} for verdict in found["verdicts"]] == expected


def test_tables_are_read_as_python_reads_them(found):
    assert list(map(outcome, found["tables"])) == [case[1:] for case in CASES.values()]


def test_a_code_deals_the_same_cards_as_in_chromium(found):
    assert found["pile"][:6] == TOP_OF_KIWI


def test_the_page_starts_and_judges_once_its_host_is_gone(found):
    assert "valable" in found["card"].lower()


def test_a_round_is_played_on_screen(found):
    assert found["scores"] == ["1", "0", "0", "0", "0", "0"]


def test_no_label_of_the_game_is_cut_and_nothing_overlaps(found):
    assert not found["layout"], "\n".join(found["layout"])
