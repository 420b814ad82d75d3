"""Settings, the number of cards, and the warning before a printed card changes."""

import pytest

from concombre.deck.inputs import load_design
from concombre.deck.update import kept_deck
from concombre.design.settings import SEQUENCE, load_settings
from concombre.studio.app import studio_app
from tests.studio.conftest import GAME, KEY, PORT, Tab, read, save, sources


def card(tab):
    return tab.client.get(f"{GAME}/reglages").text.partition('<aside id="live"')[2]


@pytest.fixture
def printed(project, run):
    run("printed")
    return Tab(studio_app(project, PORT, KEY))


def test_categories_get_their_pictures_names_and_colours(small, tab):
    tab.do("categories/4", remove="")
    tab.do("images?category=0", art="💍")
    tab.do("categories/1", label="le cœur", colour="#123456")
    tab.do("images?category=1", art="❤️")
    settings = load_settings(small)
    assert [(one.label, one.art) for one in settings.categories[:2]] == [("bague", "💍"), ("le cœur", "❤️")]
    assert (len(settings.categories), settings.themes_per_front) == (4, 3)
    assert any(
        "#123456" in tab.client.get(f"{GAME}/reglages?card={n}").text.split("<aside")[1] for n in (1, 2, 3)
    )
    tab.do("categories")
    tab.do("categories")
    assert (len(load_settings(small).categories), load_settings(small).themes_per_front) == (6, 4)
    assert "6" in tab.refusal("categories")


def test_a_category_written_in_french_is_edited_in_place(small, tab):
    tables = "".join(f'\n[[categories]]\nid = "{name}"  # {name}\n' for name in ("kiwi", "orange", "banane"))
    save(small, "deck.toml", f'cards = 6\n{tables}couleur = "yellow"\n')
    tab.do("categories/2", colour="#ffff88")
    assert read(small, "deck.toml") == f'cards = 6\n{tables}couleur = "#ffff88"\n'


def test_comments_stay_with_their_tables(small, tab):
    tables = "".join(f'[[categories]]\nid = "{name}"\n' for name in ("kiwi", "orange", "banane"))
    last, printer = '[[categories]]\nid = "myrtille"\n', "# Mon imprimante\n[print]\n"
    save(small, "deck.toml", f"cards = 6\n\n# Mes fruits\n{tables}{last}{printer}")
    tab.do("categories/3", remove="")
    tab.do("reglages/age", value="9")
    assert read(small, "deck.toml").split() == f"cards = 6\nage = 9\n# Mes fruits\n{tables}{printer}".split()
    save(small, "deck.toml", 'cards = 6\nfruits = ["kiwi", "orange", "banane"]  # sans pépins\n')
    tab.do("categories")
    assert "# sans pépins" in read(small, "deck.toml")


def test_the_card_follows_the_settings(small, tab):
    square = card(tab)
    tab.do("reglages/card_size", value="poker")
    assert card(tab) != square
    tab.do("reglages/card_size", value=["60", "90.5"])
    assert load_settings(small).print.card == (60, 90.5)
    tab.do("reglages/captions", value="true")
    assert ">cupcake</text>" in card(tab) or ">pile</text>" in card(tab)
    tab.do("reglages/captions")
    assert not load_settings(small).captions


def test_the_backs_keep_their_mix(small, tab):
    tab.do("reglages/backs", value=["1", "2", "3"])
    assert load_settings(small).backs == ((1,),) * 2 + ((2,),) * 4 + ((3,),) * 4
    tab.do("reglages/backs", value=["1", "2", "3", "sequence"])
    assert load_settings(small).backs.count(SEQUENCE) == 2


def test_the_number_of_cards_follows_the_themes_until_they_are_printed(small, tab):
    def cards():
        return load_design(small, None).settings.cards

    tab.do("reglages/cards", value="")
    assert cards() == 25
    tab.do("themes", all="cuisine")
    assert cards() == 50
    tab.do("imprime", value="yes")
    tab.do("themes", all="animaux", consent="reprint")
    assert cards() == 50
    tab.do("imprime", value="no")
    assert cards() == 75
    tab.do("reglages/cards", value="40")
    assert cards() == 40


@pytest.mark.parametrize(
    ("action", "fields", "count"),
    [
        ("images?theme=pile", {"art": "⚡"}, None),
        ("reglages/upright", {"value": "true"}, 75),
        ("reglages/card_size", {"value": "poker"}, 75),
    ],
)
def test_she_is_told_how_many_printed_cards_would_change(project, printed, action, fields, count):
    count = count or sum(any(at.theme == "pile" for at in one.front) for one in kept_deck(project).cards)
    printed.show()
    before = sources(project)
    assert printed.send(f"{GAME}/{action}", **fields).json == {"reprint": f"{count}\u00a0cartes sur 75"}
    assert sources(project) == before
    assert printed.send(f"{GAME}/{action}", consent="reprint", **fields).status_code == 200
    assert sources(project) != before


def test_she_is_told_despite_a_fault_and_again_after_a_download(project, printed):
    def is_asked(art):
        printed.show()
        return "reprint" in printed.send(f"{GAME}/images?theme=pile", art=art).json

    sound = read(project, "deck.toml")
    save(project, "deck.toml", sound.replace("age = 8", "age = 99"))
    assert is_asked("⚡")
    save(project, "deck.toml", sound)
    printed.do("images?theme=pile", art="⚡", consent="reprint")
    assert not is_asked("🔌")
    printed.do("telecharger", what="changed")
    assert is_asked("⚡")


def test_a_change_that_no_card_shows_asks_nothing(project, printed):
    printed.do("reglages/title", value="Chez nous")
    printed.do("themes/pile", label="piles")
    printed.do("themes/pile/mots", typed="dynamo")
    assert "vous préviendra" in printed.text(f"{GAME}/imprimer")


def test_cards_that_are_not_on_paper_are_asked_about_once(project, printed):
    printed.do("retirer", remove="pile", consent="unprinted")
    printed.do("retirer", remove="cupcake")
    assert kept_deck(project).never_printed
