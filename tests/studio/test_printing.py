"""What the studio hands out is what the commands write."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

from concombre.deck.update import kept_deck
from tests.studio.conftest import GAME, sources


@pytest.mark.slow
def test_downloads_have_the_bytes_that_the_commands_write(small, tab, run):
    tab.do("reglages/title", value="Chez Zoé")
    tab.do("categories/0", remove="")
    tab.do("reglages/offset", value=["1.5", "-2"])
    tab.do("themes", library="hibou/hibou")
    commands = {
        "cards": ["build"],
        "rules": ["build"],
        "box": ["print", "box"],
        "answers": ["print", "answers"],
        "backs reversed": ["print", "--reverse-backs"],
        "calibration": ["calibrate"],
        "kit": ["kit"],
    }
    downloads = {what: tab.do("telecharger", what=what) for what in commands}
    page, before = tab.client.get(f"{GAME}/arbitre.html").data, sources(small)
    for what, command in commands.items():
        assert run(*command).exit_code == 0
        name = downloads[what].headers["Content-Disposition"].partition("filename=")[2]
        name = name.replace("chez-zoe.zip", "concombre.zip")
        assert (small.build / name).read_bytes() == downloads[what].data, what
    assert (small.build / "arbitre.html").read_bytes() == page
    assert sources(small) == before


def test_only_the_cards_that_changed_are_printed_again(small, tab):
    tab.do("reglages/cards", value="25")
    tab.do("themes", all="halloween")
    tab.do("reglages/layout", value="shop")
    tab.do("telecharger", what="cards")
    tab.do("images?theme=pile", art="⚡", consent="reprint")
    changed = PdfReader(io.BytesIO(tab.do("telecharger", what="changed").data))
    assert 0 < len(changed.pages) == 2 * len(kept_deck(small).changed_cards) < 20
    tab.do("telecharger", what="cards")
    assert "ont changé depuis l’impression" in tab.text(f"{GAME}/imprimer")
    tab.do("imprime", value="yes")
    assert "ont changé" not in tab.text(f"{GAME}/imprimer")


def test_each_layout_shows_its_sheets(tab):
    addresses = tab.show(f"{GAME}/imprimer").xpath("//*[@class='sheets']/img/@src")
    pictures = {Image.open(io.BytesIO(tab.client.get(address).data)).tobytes() for address in addresses}
    assert len(pictures) == len(addresses) == 7


def test_a_phone_s_decisions_are_merged(small, tab):
    small.rulings.write_text("word,verdict,note\n# Noël\nkleenex,valid,voté\n", "utf-8")
    tab.do("decisions", file=("rulings (1).csv", b"word,verdict\nvolt,invalid\n"))
    assert small.rulings.read_text("utf-8-sig").splitlines()[1:] == [
        "# Noël",
        "kleenex,valid,voté",
        "volt,invalid,",
    ]
    assert "décision de la table" in tab.text(f"{GAME}/themes/pile")
    assert "rulings (1).csv, ligne 2" in tab.refusal(
        "decisions", file=("rulings (1).csv", b"word,verdict\nvolt,bof\n")
    )
