"""Starting a game: from a collection, from nothing, or from a list."""

import errno
from threading import Event

import pytest
from lxml import html

from concombre.deck.inputs import load_design
from concombre.design.themes import load_themes
from concombre.library.catalogue import find_theme
from concombre.studio import preparation
from concombre.studio.app import studio_app
from concombre.system.progress import working_on
from concombre.system.project import Project
from concombre.system.translation import gettext
from tests.studio.conftest import KEY, PORT, SHEET, Tab, read, words_of


@pytest.fixture
def tab(home):
    return Tab(studio_app(home, PORT, KEY))


def review(tab, address="/liste", **fields):
    return html.fromstring(tab.send(address, **fields).json["page"])


def groups(page):
    return dict(
        zip(
            page.xpath("//input[@name='group']/@value"), page.xpath("//*[@name='words']/text()"), strict=False
        )
    )


def test_a_collection_is_shown_by_its_cards_and_started_beside_the_others(home, tab):
    [picture, _] = tab.show("/").xpath("//button[@value='noel']//img/@src")
    assert "<image" in tab.client.get(picture).text
    for folder in ("concombre-de-noel", "concombre-de-noel-2"):
        address = tab.send("/jeux", **{"from": "noel"}).json["go"]
        assert "tous prouvés" in tab.text(address)
        assert load_design(Project.find(home.root / folder), None).settings.cards == 25
    assert tab.text("/").count("Concombre de Noël") == 3


def test_a_blank_game_is_no_fault(home, tab):
    address = tab.send("/jeux", title="../Nos 30 ans", **{"from": "blank"}).json["go"]
    assert [path.name for path in home.root.iterdir()] == ["nos-30-ans"]
    for screen in ("", "reglages", "imprimer", "images?category=0"):
        assert not tab.show(address + screen).xpath("//*[@id='faults']")
    assert "il faut encore 4 thèmes" in tab.text(address)


def test_init_from_blank_has_settings_and_no_theme(run, tmp_path):
    assert run("init", tmp_path / "vide", "--from", "blank").exit_code == 0
    assert load_themes(Project.find(tmp_path / "vide")) == []
    assert "Add 4 or more" in run("--project", tmp_path / "vide", "deck").stderr


def test_the_first_build_shows_its_steps(tab, home, monkeypatch):
    may_end, update = Event(), preparation.update_lexicon

    def slow_update(project):
        with working_on(gettext("Finding roots")):
            may_end.wait(60)
        update(project)

    monkeypatch.setattr(preparation, "update_lexicon", slow_update)
    monkeypatch.setattr(preparation, "_WORTH_WAITING", 0.2)
    try:
        assert "racines" in Tab(studio_app(home, PORT, KEY)).text("/")
    finally:
        may_end.set()


def test_a_first_build_that_fails_says_why_once_and_is_tried_again(home, monkeypatch, tmp_path):
    tries = []

    def fail(project):
        tries.append(project)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setenv("CONCOMBRE_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(preparation, "update_lexicon", fail)
    tab = Tab(studio_app(home, PORT, KEY))
    assert "disque est plein" in tab.client.get("/").text
    assert len(tries) == 2


def test_a_list_is_shown_as_understood_and_can_be_read_another_way(tab):
    file = ("mots de l’été.csv", SHEET.encode("cp1252"))
    page = review(tab, read="", file=file)
    assert list(groups(page)) == ["Animaux", "Fruits"]
    assert groups(page)["Animaux"].startswith("chat, lapin, éléphant")
    assert "bananne : Mot introuvable dans les dictionnaires. Peut-être « banane » ?" in words_of(page)
    assert list(groups(review(tab, read="layout", file=file, layout="none"))) == [""]
    assert list(groups(review(tab, read="file", file=file, layout="none"))) == ["Animaux", "Fruits"]


def test_a_week_s_words_may_be_in_several_columns(tab):
    sheet = (
        "Mots de la période 3\n\nSemaine;Thème;Noms;Verbes;Mots invariables;Dictée le\n"
        "S1;La ferme;une poule, le tracteur;traire;dehors;08/01/2027\n"
        "S2;La gare;le quai;partir, attendre;;15/01/2027\n"
    )
    assert groups(review(tab, read="", file=("mots.csv", sheet.encode()))) == {
        "La ferme": "une poule, le tracteur, traire, dehors",
        "La gare": "le quai, partir, attendre",
    }


@pytest.mark.parametrize(
    "sheet",
    [
        "Semaine 1 : la ferme;Semaine 2 : la gare\npoule;quai\ntracteur;wagon\n",
        "Leçon;Thème;Mot\nA1;la ferme;poule\nA2;la ferme;tracteur\nA2;la gare;quai\nA3;la gare;wagon\n",
        "N°;Date;Leçon;Mot\n1;07/09/2026;la ferme;poule\n2;;la ferme;tracteur\n"
        "3;;la gare;quai\n4;;la gare;wagon\n",
    ],
)
def test_weeks_and_lessons_are_groups(tab, sheet):
    found = groups(review(tab, read="", file=("mots.csv", sheet.encode())))
    assert list(found.values()) == ["poule, tracteur", "quai, wagon"]
    assert [find_theme(name).label for name in found] == [
        find_theme(name).label for name in ("la ferme", "la gare")
    ]


def test_a_group_that_she_empties_keeps_its_place(tab):
    page = review(tab, group=["Animaux", "", "Fruits", ""], words=["chat", "", "kiwi,poire", ""])
    assert page.xpath("//input[@name='group']/@value") == ["Animaux", "", "Fruits", ""]
    assert page.get_element_by_id("words-3").text == "kiwi,poire"


def test_the_game_is_made_from_the_groups_as_she_corrected_them(home, tab):
    pasted = groups(review(tab, read="", text=SHEET.replace(";", "\t")))
    words = [pasted["Animaux"], pasted["Fruits"].replace("bananne", "banane")]
    reply = tab.send(
        "/liste/jeu", title="CE1", group=["Les bêtes", "Fruits"], words=words, written_syllables="on"
    )
    assert "Les bêtes" in tab.text(reply.json["go"])
    project = Project.find(home.root / "ce1")
    assert "banane" in read(project, "answers/fruits.txt")
    assert load_design(project, None).settings.house_rules.written_syllables

    tab.send("/jeu/ce1/liste/ajouter", group="Fruits", words="kaki, nèfle")
    tab.show("/jeu/ce1/")
    tab.send("/jeu/ce1/themes/fruits/mots", typed="quetsche")
    assert all(word in read(project, "vocabulary.txt") for word in ("kaki", "nèfle", "quetsche"))


def test_a_list_that_cannot_serve_says_why(tab):
    assert "Pas encore assez de mots" in words_of(review(tab, read="", text="chat"))
    refusal = tab.send("/liste", read="", file=("photo.csv", bytes(100))).json["refusal"]
    assert "photo.csv" in refusal and "ni un tableur" in refusal
