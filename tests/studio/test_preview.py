"""`preview`: the studio's server, showing only the report."""

import psutil
import pytest
from playwright.sync_api import expect

from concombre.studio.app import preview_app
from concombre.system.project import files_under
from tests.studio.conftest import PORT, THEMES, save

pytest_plugins = ["tests.browser"]


@pytest.fixture
def server(small):
    return preview_app(small, PORT).test_client()


def ask(server, path="/", method="GET", **headers):
    response = server.open(path, method=method, headers={"Host": f"127.0.0.1:{PORT}"} | headers)
    return response.status_code, response.text, response.headers.get("ETag")


def shown(server):
    status, page, _ = ask(server)
    assert status == 200
    return page


def test_no_file_is_held_open_between_two_requests(project, server):
    def times_open():
        return [file.path for file in psutil.Process().open_files()].count(str(project.lexicon))

    before = times_open()
    shown(server)
    assert times_open() == before


def test_a_save_shows_at_the_next_request_and_no_source_is_written(project, server):
    assert "Proved playable" in shown(server)
    proved = (project.cards / "answers" / "pile.txt").read_text("utf-8")
    save(project, "answers/pile.txt", "volt, batterie")
    sources = {path: path.read_bytes() for path in files_under(project.cards, project.root / "raw")}
    assert "1 of 5 themes unproved" in shown(server)
    assert sources == {path: path.read_bytes() for path in files_under(project.cards, project.root / "raw")}

    project.rulings.write_text("word,verdict\nvolt,invalid\n", encoding="utf-8")
    assert "banned by a house ruling" in shown(server)
    save(project, "answers/pile.txt", proved)
    save(project, "deck.toml", "cards = 6\nplayers = 3\n")
    assert "Every theme is proved (5 in all) for 3 players" in shown(server)


def test_a_page_that_is_current_is_not_sent_again(project, server):
    *_, tag = ask(server)
    assert ask(server, **{"If-None-Match": tag})[:2] == (304, "")
    save(project, "themes.csv", THEMES + "pirate\n")
    status, page, _ = ask(server, **{"If-None-Match": tag})
    assert status == 200
    assert 'id="theme-pirate"' in page


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("answers/pile.txt", "volt\nbaterie", "pile.txt, line 2"),
        (
            "themes.csv",
            THEMES.replace("label", "label,art") + "zorglub,<b>zorglub</b>\n",
            "&lt;b&gt;zorglub&lt;/b&gt;",
        ),
        ("deck.toml", "cards = = 6", "deck.toml, line 1"),
    ],
)
def test_a_fault_shows_until_it_is_mended(project, server, name, text, fault):
    sound = (project.cards / name).read_text("utf-8")
    save(project, name, text)
    assert fault in shown(server)
    save(project, name, sound)
    assert fault not in shown(server)
    save(project, name, text)
    assert fault in shown(server)
    assert "Proved playable" in shown(server)


def test_only_the_report_is_served_and_only_under_this_computer_s_name(server):
    assert ask(server, Host=f"localhost:{PORT}")[0] == 200
    for host in (f"jeu.example:{PORT}", f"localhost.example:{PORT}", "localhost", ""):
        assert ask(server, Host=host)[0] == 403
    for path in ("/cards/deck.toml", "/deck.toml", "/../raw/rulings.csv", "/build/", "/refresh.js"):
        assert ask(server, path)[0] == 404
    assert ask(server, method="POST")[0] == 405


@pytest.mark.slow
@pytest.mark.browser
def test_the_page_follows_a_save_and_keeps_the_open_theme(small, browser):
    page = browser.new_page()
    with serving(lambda port: preview_app(small, port)) as address:
        page.goto(address)
        follow_saves(small, page)
    expect(page.get_by_text("The preview has stopped")).to_be_visible()


def follow_saves(project, page):
    page.locator('.weakest a[href="#theme-pile"]').click()
    panel = page.locator("#theme-pile")
    expect(panel).to_be_visible()
    page.evaluate("scrollTo(0, 300)")
    save(project, "answers/pile.txt", "volt, girafe")
    expect(panel).to_contain_text("girafe")
    expect(panel).to_be_visible()
    assert page.evaluate("scrollY") == 300

    save(project, "answers/pile.txt", "baterie")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'batterie'")
    save(project, "answers/pile.txt", "batterie")
    expect(page.get_by_role("alert")).to_have_count(0)
    panel.get_by_role("link", name="Close").click()
    expect(panel).to_be_hidden()
