"""The files stay the only state: what an edit keeps, what it refuses, and how it is undone."""

import errno

import pytest

from concombre.design.themes import load_themes
from concombre.outputs import print_jobs
from concombre.readers import table_edits
from concombre.system import atomic
from tests.studio.conftest import GAME, THEMES, Tab, read, save, sources, words_of

SCREENS = ["", "themes/pile", "images?theme=pile", "reglages", "imprimer", "rapport"]


def test_looking_writes_no_source(small, tab):
    before = sources(small)
    for screen in SCREENS:
        tab.show(f"{GAME}/{screen}")
    assert "rapport du jeu" in tab.client.get(f"{GAME}/rapport.html").text
    assert sources(small) == before


def test_her_comments_columns_order_and_line_ends_survive(small, tab):
    rows = [
        "# Pour Zoé",
        "Libellé;Qui",
        "pile;Léa",
        "# à revoir",
        "lune;Max",
        "chien;",
        "cupcake;",
        "fusée;Zoé",
    ]
    save(small, "themes.csv", "".join(f"{row}\r\n" for row in rows))
    save(
        small,
        "deck.toml",
        "# Notre jeu\r\ncards = 6  # assez\r\n\r\n[print]\r\n# Chez mamie\r\npaper = 'a4'\r\n",
    )
    tab.do("themes", library="pirate/pirate")
    tab.do("themes/lune", label="clair de lune")
    tab.do("retirer", remove="chien")
    tab.do("reglages/title", value="Chez nous")
    tab.do("reglages/cards", value="8")
    tab.do("reglages/flip", value="short")
    lines = read(small, "themes.csv").split("\r\n")
    assert [line.split(";")[:2] for line in lines] == [
        *(["# Pour Zoé"], ["Libellé", "Qui"], ["pile", "Léa"], ["# à revoir"], ["clair de lune", "Max"]),
        *(["cupcake", ""], ["fusée", "Zoé"], ["pirate", ""], [""]),
    ]
    assert read(small, "deck.toml").split("\r\n") == [
        *("# Notre jeu", "cards = 8  # assez", 'title = "Chez nous"', ""),
        *("[print]", "# Chez mamie", "paper = 'a4'", 'flip = "short"', ""),
    ]


def test_a_renamed_theme_keeps_its_picture_and_its_answers(small, tab):
    save(small, "themes.csv", THEMES + "boulanger\n")
    before = load_themes(small)[-1]
    page = tab.do("themes/boulanger", label="tonton René")
    after = load_themes(small)[-1]
    assert (after.id, after.label, after.art) == ("boulanger", "tonton René", before.art)
    assert "joueurs" in words_of(page.get_element_by_id("theme-boulanger"))


def test_a_file_edited_elsewhere_shows_and_is_not_overwritten(small, tab):
    tab.show()
    assert tab.client.get(f"{GAME}/", headers={"If-None-Match": f'"{tab.seen}"'}).status_code == 304
    save(small, "deck.toml", 'cards = 6\ntitle = "Écrit à la main"\n')
    assert tab.client.get(f"{GAME}/", headers={"If-None-Match": f'"{tab.seen}"'}).status_code == 200
    assert tab.send(f"{GAME}/reglages/title", value="Du studio").status_code == 409
    assert "Écrit à la main" in tab.text()


def test_a_vocabulary_outside_the_project_is_followed(small, tab, tmp_path):
    (listed := tmp_path / "mots.txt").write_text("volt\n", "utf-8")
    save(small, "deck.toml", f"cards = 6\nvocabulary = '{listed}'\n")
    assert not tab.show(f"{GAME}/themes/pile").xpath("//*[@id='word-3-batterie' or @id='word-2-courant']")
    seen = tab.seen
    listed.write_text("volt\ncourant\n", "utf-8")
    assert tab.show(f"{GAME}/themes/pile").xpath("//*[@id='word-2-courant']")
    assert tab.seen != seen


def test_the_second_of_two_tabs_must_look_again(small, tab):
    other = Tab(tab.app)
    other.show()
    tab.do("reglages/players", value="5")
    assert other.send(f"{GAME}/reglages/players", value="3").status_code == 409
    other.do("reglages/age", value="10")
    assert read(small, "deck.toml") == "cards = 6\nplayers = 5\nage = 10\n"


def test_every_edit_is_undone_and_redone_to_the_byte(small, tab):
    states = [sources(small)]
    for action, fields in [
        ("themes", {"library": "hibou/hibou"}),
        ("images?label=vendanges", {"art": "🍇"}),
        ("themes/vendanges/mots", {"typed": "grappe, sécateur"}),
        ("themes/vendanges/mots", {"drop": "grappe"}),
        ("categories/0", {"remove": ""}),
        ("retirer", {"remove": "lune"}),
        ("redistribuer", {}),
    ]:
        tab.do(action, **fields)
        assert sources(small) != states[-1], action
        states.append(sources(small))
    for state in states[-2::-1]:
        tab.do("annuler")
        assert sources(small) == state
    assert "rien à annuler" in tab.refusal("annuler")
    for state in states[1:]:
        tab.do("retablir")
        assert sources(small) == state


def test_undo_spares_a_file_edited_since_and_goes_on_to_the_change_before(small, tab):
    tab.do("retirer", remove="lune")
    tab.do("reglages/players", value="5")
    save(small, "deck.toml", "cards = 6\nplayers = 4\n")
    assert "La page est maintenant à jour" in tab.send(f"{GAME}/annuler").json["refusal"]
    tab.show()
    assert "deck.toml a été modifié ailleurs" in tab.send(f"{GAME}/annuler").json["refusal"]
    tab.do("annuler")
    assert (read(small, "deck.toml"), read(small, "themes.csv")) == ("cards = 6\nplayers = 4\n", THEMES)


def test_a_full_disk_loses_nothing(small, tab, monkeypatch):
    before, rename = sources(small), atomic._rename

    def fail_on_the_table(temporary, target):
        if target.name == "themes.csv":
            raise OSError(errno.ENOSPC, "No space left on device")
        rename(temporary, target)

    monkeypatch.setattr(atomic, "_rename", fail_on_the_table)
    assert "disque est plein" in tab.refusal("themes", library="hibou/hibou")
    assert sources(small) == before

    monkeypatch.setattr(atomic, "_rename", rename)
    tab.do("themes", library="hibou/hibou")
    monkeypatch.setattr(atomic, "_rename", fail_on_the_table)
    assert "disque est plein" in tab.refusal("annuler")
    monkeypatch.setattr(atomic, "_rename", rename)
    tab.do("annuler")
    assert sources(small) == before


@pytest.mark.parametrize("typo", ["", "players = = 3\n"])
def test_what_is_saved_elsewhere_during_a_download_is_left_alone(small, tab, monkeypatch, typo):
    def slow_cards(*arguments):
        save(small, "deck.toml", f"cards = 6\nage = 9\n{typo}")
        save(small, "notes.txt", "À relire")
        return b"%PDF"

    monkeypatch.setattr(print_jobs, "cards_pdf", slow_cards)
    tab.show()
    tab.send(f"{GAME}/telecharger", what="cards")
    tab.show()
    tab.send(f"{GAME}/annuler")
    assert (read(small, "deck.toml"), read(small, "notes.txt")) == (f"cards = 6\nage = 9\n{typo}", "À relire")
    assert not (small.cards / "deck.json").exists()


def test_a_file_saved_in_the_middle_of_an_edit_is_not_overwritten(small, tab, monkeypatch):
    monkeypatch.setattr(table_edits, "_check_kept", lambda *_: save(small, "themes.csv", THEMES + "pirate\n"))
    tab.show()
    assert tab.send(f"{GAME}/themes", library="hibou/hibou").status_code == 409
    assert read(small, "themes.csv") == THEMES + "pirate\n"
    assert not (small.cards / "answers" / "hibou.txt").exists()


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("reglages/cards", {"value": "3"}, "6"),
        ("reglages/title", {"value": "Fête 🎉"}, "🎉"),
        ("reglages/backs", {}, "dos"),
        ("reglages/card_size", {"value": ["20", "88"]}, "40"),
        ("reglages/offset", {"value": ["", "2"]}, "nombre"),
        ("categories/0", {"colour": "zorglub"}, "couleur"),
        ("images?theme=pile", {"art": "zorglub"}, "zorglub"),
        ("themes/pile", {"copies": "500"}, "500"),
        ("themes/pile", {"copies": "-2"}, "-2"),
    ],
)
def test_a_change_that_brings_a_fault_is_refused_with_its_cause(small, tab, action, fields, cause):
    before = sources(small)
    assert cause in tab.refusal(action, **fields)
    assert sources(small) == before


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("deck.toml", "cards = 6\nplayers = = 4\n", "players = = 4"),
        ("themes.csv", "label,copies\npile,beaucoup\nlune,\nchien,\ncupcake,\n", "pile,beaucoup"),
        ("answers/lune.txt", "nuit\ncrattère\n", "crattère"),
        ("deck.json", '{"format": 1,\n}', "}"),
        ("../raw/rulings.csv", "word,verdict\nvolt,bof\n", "volt,bof"),
    ],
)
def test_a_broken_file_is_shown_with_its_line_and_the_rest_works(small, tab, name, text, line):
    save(small, name, text)
    for screen in SCREENS:
        faults = tab.show(f"{GAME}/{screen}").get_element_by_id("faults")
        assert f"{name.removeprefix('../')}, ligne 2" in words_of(faults)
        assert faults.findtext(".//code") == line
    tab.do("themes/pile/mots", typed="dynamo")
    assert "dynamo" in read(small, "answers/pile.txt")
    assert read(small, name) == text


def test_her_text_stays_text(small, tab):
    markup = '<img src=x> "=1+1"'
    tab.do("reglages/title", value=markup)
    tab.do("categories/0", label=markup)
    tab.do("themes/pile", label=f"={markup}")
    tab.do("reglages/captions", value="true")
    for screen in [*SCREENS, f"?q={markup}", f"themes/pile?typed={markup}"]:
        assert not tab.show(f"{GAME}/{screen}").xpath("//img[@src='x']")
    assert load_themes(small)[0].label == f"={markup}"
    assert "\n=" not in read(small, "themes.csv").replace('"', "")
