"""Every output of an edition is that edition's."""

import io
import json
import re
import zipfile

import pytest
from PIL import Image

from concombre.art.lettering import BODY, BOLD, DISPLAY, USUAL_CHARACTERS, loaded
from concombre.design.categories import FRUITS_BY_ID
from concombre.press.examples import choose_examples, told
from tests.conftest import ROOT
from tests.editions import SETTINGS, seaside, write_seaside
from tests.paper import Page, page_count, text_of
from tests.press.test_report import Page as Markup

ORCHARD = re.compile(
    "|".join(["fruit", "concombre", "con.{1,3}com.{1,3}bre", "ba.{0,3}na", *FRUITS_BY_ID]), re.I
)


def read_by_people(path):
    html = re.sub(r"<(script|style)\b.*?</\1>", "", path.read_text(encoding="utf-8"), flags=re.S)
    path = path.with_suffix(".txt")
    path.write_text(html, encoding="utf-8")
    return Markup(path)


@pytest.mark.slow
def test_a_seaside_kit_report_and_page_speak_of_no_fruit_and_credit_their_author(run, project):
    buoy_first = SETTINGS.replace('art = "🐚"', 'art = "art/bouee.svg"', 1).replace(
        'art/bouee.svg"\ncolour = "#7', 'crab"\ncolour = "#7'
    )
    write_seaside(project.cards, buoy_first)
    assert run("kit").exit_code == 0
    with zipfile.ZipFile(project.build / "concombre.zip") as kit:
        files = {name.removeprefix("maree-haute/"): kit.read(name) for name in kit.namelist()}
    texts = {name: text_of(content) for name, content in files.items() if name.endswith(".pdf")}
    texts["credits"] = files["credits.txt"].decode()
    for name in ("arbitre.html", "rapport.html"):
        page = read_by_people(project.build / name)
        texts[name] = re.sub(r"concombre (?=draft|print)", "", page.text)  # The report names commands.
        assert page.text.lstrip().startswith("Marée haute")
    for name, text in texts.items():
        assert not ORCHARD.search(text.replace("The Concombre contributors", "")), name  # The MIT notice.
        assert "Illustrations originales" in text and "Anne & <b>Loïc" in text, name
        assert "OpenMoji, modifiés" in text, name
    assert " ".join((ROOT / "LICENSE").read_text().split()) in " ".join(texts["arbitre.html"].split())
    assert not any("compact" in name for name in files)
    assert page_count(files["3-cartes.pdf"]) == 4
    assert Page(files["5-boite.pdf"]).least_margin() > 6.35
    for name in ("4-regles.pdf", "5-boite.pdf", "arbitre.html"):
        assert re.search(r"2 à 8 joueurs\s*dès 8 ans\s*5 minutes", texts[name])
    assert all(
        words in texts["1-guide-a-lire-en-premier.pdf"] for words in ("ciseaux", "arbitre.html", "3,175")
    )

    site = project.build / "site"
    assert json.loads((site / "manifest.webmanifest").read_text())["short_name"] == "Marée haute"
    icon = Image.open(io.BytesIO((site / "icon-192.png").read_bytes())).convert("RGB")
    assert icon.getpixel((2, 2)) == (0xF4, 0xC7, 0xA1)
    assert icon.getpixel((96, 54)) == pytest.approx((0xE0, 0x20, 0x20), abs=12)


def test_a_category_is_named_with_its_own_article_or_with_none(tmp_path):
    deck = seaside(tmp_path)[2]
    example = choose_examples(deck, {})[0]
    named = set()
    for card in deck.cards:
        named.add(re.match("Le dos montre (.*?), qui", told(example._replace(pile=card), deck)[1])[1])
    assert named == {"le symbole « coquillage »", "le symbole « méduse »", "la bouée", "l’ancre"}


@pytest.mark.parametrize("font", [DISPLAY, BODY, BOLD])
def test_every_font_has_the_characters_that_are_taken_on_trust(font):
    assert set(map(ord, USUAL_CHARACTERS)) <= loaded(font).face.charToGlyph.keys()
