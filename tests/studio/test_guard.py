"""Who may open the studio, and what it will send or take."""

import signal
import subprocess
import sys
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from concombre.studio.server import listen
from tests.studio.conftest import GAME, KEY, PORT, sources


@pytest.mark.parametrize("address", ["/", f"{GAME}/", f"{GAME}/arbitre.html", "/static/main.js", "/?cle=é"])
def test_nothing_opens_without_the_key(tab, address):
    response = tab.app.test_client().get(address)
    assert response.status_code == 403
    assert "Set-Cookie" not in response.headers
    assert KEY not in response.text


def test_the_key_becomes_a_cookie_that_neither_scripts_nor_other_sites_get(tab):
    cookie = tab.app.test_client().get(f"/?cle={KEY}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Strict" in cookie


@pytest.mark.parametrize(
    "host", [f"jeu.example:{PORT}", f"localhost.example:{PORT}", "127.0.0.1", "localhost:1"]
)
def test_another_name_is_refused_even_with_the_key(tab, host):
    assert tab.client.get(f"/?cle={KEY}", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("origin", ["https://jeu.example", "null", "http://127.0.0.1:1"])
def test_another_page_cannot_edit(small, tab, origin):
    tab.show()
    before, fields = sources(small), {"seen": tab.seen, "value": "Pirate"}
    assert (
        tab.client.post(f"{GAME}/reglages/title", data=fields, headers={"Origin": origin}).status_code == 403
    )
    assert sources(small) == before


@pytest.mark.parametrize(
    "address",
    [
        "/jeu/../",
        "/jeu/build/",
        "/static/../app.py",
        f"{GAME}/cards/deck.toml",
        f"{GAME}/themes/..%2Fdeck",
        f"{GAME}/image?art=../raw/rulings.csv",
        "/dessin?art=art/logo.svg",
    ],
)
def test_no_address_leads_to_a_file(tab, address):
    response = tab.client.get(address)
    assert response.status_code in (404, 422)
    assert 'lang="fr"' in response.text


def test_only_the_settings_of_the_screens_can_be_sent(tab):
    tab.show()
    assert tab.send(f"{GAME}/reglages/vocabulary", value="ailleurs.txt").status_code == 404


def test_an_upload_is_capped(tab):
    tab.show()
    response = tab.send(f"{GAME}/images?theme=pile", file=("photo.jpg", bytes(51 * 2**20)))
    assert response.status_code == 413
    assert "50 Mo" in response.json["refusal"]


@pytest.mark.parametrize("command", ["studio", "preview"])
def test_a_port_in_use_is_named(run, command):
    with listen(0) as taken:
        address, port = taken.getsockname()
        result = run(command, "--port", port, "--no-browser")
    assert address == "127.0.0.1"
    assert result.exit_code == 2
    assert f"Port {port} is already in use" in result.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
@pytest.mark.parametrize(
    ("command", "shown"), [("studio", "Ajouter un thème"), ("preview", "Weakest themes")]
)
def test_the_address_is_the_first_line_and_ctrl_c_ends_it(small, command, shown):
    with subprocess.Popen(
        [sys.executable, "-m", "concombre", "--project", small.root, command, "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
            assert shown in browser.open(process.stdout.readline().strip()).read().decode()
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 0
