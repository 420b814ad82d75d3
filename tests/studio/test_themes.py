"""Choosing themes and their pictures, and proving them."""

import io

import pytest
from PIL import ExifTags, Image

from concombre.design.themes import load_themes
from tests.studio.conftest import GAME, THEMES, read, save, words_of


def guesses(page):
    return {
        int(column.get("id")[-1]): column.xpath(".//li/button[@name='keep']/@value")
        for column in page.find_class("count")
        if column.find_class("guesses")
    }


@pytest.fixture
def vendanges(tab):
    return tab.do("images?label=vendanges", art="🍇")


def test_the_library_is_searched_under_any_label_and_adds_with_its_answers(small, tab):
    [value] = tab.show(f"{GAME}/?q=Poules").xpath("//button[@name='library']/@value")[:1]
    page = tab.do("themes", library=value)
    theme = load_themes(small)[-1]
    assert (theme.id, theme.label, theme.art) == ("poule", "poule", "🐔")
    assert "œuf" in read(small, "answers/poule.txt")
    assert "joueurs" in words_of(page.get_element_by_id("theme-poule"))
    assert "dans le jeu" in tab.text(f"{GAME}/?q=poule")
    tab.do("themes", library=value)
    assert len(load_themes(small)) == 6


def test_a_collection_and_the_letters_come_in_one_click(small, tab):
    save(small, "deck.toml", 'cards = "auto"\n')
    tab.do("themes", all="Noël")
    tab.do("themes", letter="usual")
    tab.do("themes", letter="Z")
    themes = load_themes(small)
    assert {"sapin-de-noel", "lettre-b", "lettre-z"} <= {theme.id for theme in themes}
    assert len(themes) > 45


def test_a_new_theme_does_not_inherit_the_words_of_one_that_was_removed(small, tab):
    tab.do("images?label=pâte", art="🍝")
    tab.do("themes/pate/mots", typed="nouille")
    tab.do("retirer", remove="pate")
    assert not tab.do("images?label=pâté", art="🥫").find_class("word")
    tab.do("retirer", remove="pile")
    tab.do("themes", library="pile/pile")
    assert [theme.id for theme in load_themes(small)[-2:]] == ["pate-2", "pile"]


def test_a_banned_subject_is_told_so(tab):
    assert "interdi" in tab.text(f"{GAME}/?q=les+prénoms")


def test_drawings_are_found_in_french_and_seen(tab):
    page = tab.show(f"{GAME}/images?label=smoking")
    first = page.xpath("//button[@name='art']")[0]
    assert first.get("value").startswith("🤵")
    assert tab.client.get(first.find(".//img").get("src")).mimetype == "image/svg+xml"
    assert len(tab.show(f"{GAME}/images?label=a&q=*").xpath("//button[@name='art']")) > 2000


def test_a_photo_is_framed_upright_and_stored_without_its_place(small, tab):
    photo, exif = Image.new("RGB", (600, 300), "red"), Image.Exif()
    photo.paste("blue", (300, 0, 600, 300))
    exif[ExifTags.Base.Orientation] = 6  # A quarter turn, which puts the blue half at the bottom.
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (48, 51, 0)}
    photo.save(content := io.BytesIO(), "JPEG", exif=exif, comment="Chez Zoé")
    tab.do("images?theme=pile", file=("../IMG 1.JPG", content.getvalue()), x="0.5", y="0.8", side="0.5")
    stored = Image.open(small.cards / load_themes(small)[0].art)
    assert stored.size == (150, 150)
    assert stored.getpixel((5, 5))[2] > 240
    assert not stored.getexif()
    assert "comment" not in stored.info


def test_an_svg_is_never_served_as_it_came(small, tab):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle id="mark" r="7"/></svg>'
    tab.do("images?theme=pile", file=("logo.svg", svg.encode()))
    save(small, "art/hers.svg", svg)
    for art in (load_themes(small)[0].art, "art/hers.svg"):
        response = tab.client.get(f"{GAME}/image?art={art}")
        assert response.mimetype == "image/webp"
        assert b"mark" not in response.data


@pytest.mark.parametrize("content", [b"Bonjour", b"\xff\xd8\xff\xe0 cut short"])
def test_a_file_that_is_no_picture_is_named(small, tab, content):
    assert "« photo.jpg » ne peut pas servir" in tab.refusal(
        "images?label=mamie", file=("photo.jpg", content)
    )
    assert read(small, "themes.csv") == THEMES


def test_guesses_are_for_the_short_counts_alone_and_keep_their_places(small, tab, vendanges):
    before = guesses(vendanges)
    assert list(before) == [1, 2, 3, 4, 5]
    shown = ",".join(word for words in before.values() for word in words)
    kept, dropped, *others = before[2]
    after = guesses(tab.do("themes/vendanges/mots", keep=kept, shown=shown))
    assert after[2][:3] == [dropped, *others]
    assert after[3] == before[3]
    tab.do("themes/vendanges/mots", drop=dropped)
    assert dropped not in guesses(tab.show(f"{GAME}/themes/vendanges"))[2]
    assert read(small, "answers/vendanges.txt") == f"{kept}\n"
    page = tab.do("themes/vendanges/mots", typed="vin, cep, cuve, fût, seau, jus, sol, tri, vigne")
    assert 1 not in guesses(page)
    assert "complet" in words_of(page.get_element_by_id("count-1"))


def test_a_typed_word_is_judged_with_its_reason(small, tab, vendanges):
    page = tab.do("themes/vendanges/mots", typed="secateur; SNCF, presoir, lion, grappe, grappes")
    said = [words_of(item) for item in page.get_element_by_id("judged")]
    assert said[0] == "sécateur compte, avec 3 syllabes."
    assert "sigles" in said[1]
    assert "pressoir" in said[2]
    assert "ne compte pas" in said[3]
    assert "racine" in said[5]
    assert read(small, "answers/vendanges.txt").split() == ["sécateur", "lion", "grappe", "grappes"]


def test_she_can_make_a_rare_or_doubtful_word_count(small, tab, vendanges):
    page = tab.do("themes/vendanges/mots", typed="lion, biniou")
    assert page.xpath("//*[@id='uncounted']//button[@name='counting']/@value")[:2] == ["1 lion", "2 lion"]
    for counting in ("2 lion", "2 biniou"):
        tab.do("decision", counting=counting)
    page = tab.show(f"{GAME}/themes/vendanges")
    assert len(page.get_element_by_id("count-2").find_class("word")) == 2
    assert not page.xpath("//*[@id='uncounted']")


def test_a_whole_column_is_dropped_at_once(tab, vendanges):
    before = guesses(vendanges)[3]
    assert not set(before) & set(guesses(tab.do("themes/vendanges/mots", drop_all=",".join(before)))[3])


def test_an_unknown_phrase_is_guessed_from_its_parts(tab):
    assert "chemin" in guesses(tab.do("images?label=sentier+côtier", art=""))[2]


def test_a_picture_that_is_taken_is_marked_and_then_warned_of(tab, vendanges):
    assert "déjà pris" in tab.text(f"{GAME}/images?label=raisin")
    tab.do("images?label=treille", art="🍇")
    assert "treille, vendanges" in words_of(tab.show().get_element_by_id("remarks"))


def test_a_similar_theme_lends_the_words_that_are_short(tab, vendanges):
    lacking = sum(int(words_of(need).split()[1]) for need in vendanges.find_class("need"))
    words = vendanges.xpath("//*[@class='typing']/button[@name='keep_all']/@value")[0]
    page = tab.do("themes/vendanges/mots", keep_all=words)
    assert len(page.find_class("word")) == len(words.split(",")) > lacking / 2
    assert not page.xpath("//*[@id='uncounted']")


def test_a_label_with_two_senses_asks_which(tab):
    page = tab.do("images?label=les+avocats", art="⚖️")
    assert not guesses(page)
    offers = {words_of(link): link.get("href") for link in page.get_element_by_id("senses").iter("a")}
    [fruit] = [href for text, href in offers.items() if "ruit" in text]
    other = next(href for href in offers.values() if href != fruit)
    of_fruit, of_law = (guesses(tab.show(f"{GAME}/themes/les-avocats{href}")) for href in (fruit, other))
    assert "noyau" in of_fruit[2]
    assert not set(of_fruit[2]) & set(of_law[2])


def test_her_file_keeps_its_layout_and_its_draft(small, tab):
    save(
        small,
        "answers/pile.txt",
        "# Sûrs\r\nvolt, Batterie, watt  # relu\r\nbaterie\r\n\r\n[draft]\r\nprise, fil\r\n",
    )
    assert "refusé par l’arbitre" in tab.text(f"{GAME}/themes/pile")
    tab.do("themes/pile/mots", drop="baterie")
    tab.do("themes/pile/mots", drop="batterie")
    tab.do("themes/pile/mots", keep="prise")
    assert (
        read(small, "answers/pile.txt") == "# Sûrs\r\nvolt, watt  # relu\r\n\r\nprise\r\n[draft]\r\nfil\r\n"
    )
