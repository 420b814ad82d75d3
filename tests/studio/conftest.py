"""A studio on a small project. Every request goes to an application or a server that the test has made."""

import io
import re
from contextlib import contextmanager
from threading import Thread

import pytest
from lxml import html

from concombre.studio.app import studio_app
from concombre.studio.server import listen, server_for
from concombre.system.project import Project, files_under

KEY, PORT = "la-clef", 8123
GAME = "/jeu/~"
THEMES = "label\npile\ncupcake\nchien\nlune\nfusée\n"
SHEET = (
    "Animaux;Fruits\nchat;pomme\nlapin;cerise\néléphant;abricot\nloup;poire\nmouton;citron\n"
    "escargot;ananas\nvache;fraise\ncheval;raisin\ncrocodile;bananne\n"
)


class Tab:
    """Like a browser's tab, it sends the version of the page that it last showed."""

    def __init__(self, app):
        app.config["SERVER_NAME"] = f"127.0.0.1:{PORT}"
        self.app, self.client, self.seen = app, app.test_client(), ""
        self.client.get(f"/?cle={KEY}")

    def show(self, address=f"{GAME}/"):
        response = self.client.get(address)
        assert response.status_code == 200, response.text
        page = html.fromstring(response.text)
        self.seen = page.get_element_by_id("app").get("data-version")
        return page

    def text(self, address=f"{GAME}/"):
        return words_of(self.show(address).get_element_by_id("app"))

    def send(self, address, **fields):
        if "file" in fields:
            fields["file"] = io.BytesIO(fields["file"][1]), fields["file"][0]
        return self.client.post(address, data={"seen": self.seen, **fields})

    def do(self, action, **fields):
        """An action that must succeed, made from an up-to-date page. Gives the page that follows."""
        self.show()
        response = self.send(f"{GAME}/{action}", **fields)
        assert response.status_code == 200, response.json
        return self.show(response.json["go"] or f"{GAME}/") if response.is_json else response

    def refusal(self, action, **fields):
        self.show()
        response = self.send(f"{GAME}/{action}", **fields)
        assert response.status_code == 422, response.json
        return response.json["refusal"].replace("\u00a0", " ")


def words_of(element):
    return re.sub(r"\s+", " ", element.text_content()).strip()


def save(project, name, text):
    (project.cards / name).write_bytes(text.encode())


def read(project, name):
    return (project.cards / name).read_bytes().decode("utf-8-sig")


def sources(project):
    return {path: path.read_bytes() for path in files_under(project.cards, project.root / "raw")}


@pytest.fixture
def small(project):
    (project.cards / "deck.json").unlink()
    save(project, "deck.toml", "cards = 6\n")
    save(project, "themes.csv", THEMES)
    return project


@pytest.fixture
def tab(small):
    return Tab(studio_app(small, PORT, KEY))


@pytest.fixture
def home(tmp_path, lexicon_path):
    """A folder that is no project."""
    (folder := tmp_path / "Mes jeux").mkdir()
    return Project(folder, exists=False)


@contextmanager
def serving(make_app):
    """Serve `make_app(port)`, and give its address."""
    listener = listen(0)
    port = listener.getsockname()[1]
    server = server_for(make_app(port), listener)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join(10)
