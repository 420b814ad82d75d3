"""Decks that take their themes from the library."""

import json
import shutil
from pathlib import Path

import pytest

from concombre.deck.balance import balance_warnings
from concombre.deck.deck_file import load_deck
from concombre.design import themes as theme_rows
from concombre.library.catalogue import find_theme
from concombre.library.subjects import collections

DECK, THEMES, ANSWERS = (Path("cards", name) for name in ("deck.json", "themes.csv", "answers"))


@pytest.fixture
def labelled(run):
    """A project whose themes are labels alone."""
    shutil.rmtree(ANSWERS)
    DECK.unlink()
    THEMES.write_text("label\nles requins\nBicyclette\nchien\ncœur\nB\n", encoding="utf-8")
    return run


def words(run, theme, syllables=1):
    lines = run("words", "--theme", theme, "--syllables", syllables, "--json").stdout.splitlines()
    return [found["word"] for found in map(json.loads, lines) if not found["automatic"]]


@pytest.mark.slow
def test_labels_alone_make_a_proved_deck(labelled):
    assert labelled("deck").exit_code == labelled("audit").exit_code == 0
    assert {name: theme[:3] for name, theme in load_deck(DECK).themes.items()} == {
        "les-requins": ("drawing", "les requins", "🦈"),
        "bicyclette": ("drawing", "Bicyclette", "🚲"),
        "chien": ("drawing", "chien", "🐕"),
        "coeur": ("shape", "cœur", "heart"),
        "lettre-b": ("letter", "B", ""),
    }
    assert "dent" in words(labelled, "les-requins")


def test_the_designers_own_art_and_answers_win(labelled):
    THEMES.write_text("label,art\nrequin,lobster\nchat,\nchien,\nlapin,\n", encoding="utf-8")
    ANSWERS.mkdir()
    (ANSWERS / "chat.txt").write_text("poil, griffe, lait, queue, patte", encoding="utf-8")
    assert labelled("deck").exit_code == 0
    assert load_deck(DECK).themes["requin"].art == "lobster"
    assert "dent" in words(labelled, "requin")
    assert words(labelled, "chat") == ["poil", "griffe", "lait", "queue", "patte"]


def test_a_row_with_an_id_and_art_borrows_nothing(saved_rows):
    own, borrowing = saved_rows("id,label,art\nrequin,requin,🦈\nsquale,requin,\n")[0]
    assert (own.library, borrowing.library) == ("", "requin")


@pytest.fixture
def saved_rows(tmp_path):
    def read(text):
        (tmp_path / "themes.csv").write_text(text, encoding="utf-8")
        return theme_rows.read_themes(tmp_path / "themes.csv")

    return read


@pytest.mark.parametrize(
    ("label", "advice"),
    [
        ("dauphinn", "Did you mean 'dauphin' (🐬 dauphin)?"),
        ("boomerang", "For 🪃 boomerang, write 'boomerang' in the column art"),
        ("zorglub", "set kind to text"),
        ("prénoms", "which the rules ban"),
    ],
)
def test_a_label_that_the_library_lacks_shows_as_text_with_a_way_out(labelled, label, advice):
    THEMES.write_text(f"label\nchat\n{label}\nchien\nlapin\n", encoding="utf-8")
    dealt = labelled("deck")
    assert dealt.exit_code == 0
    assert load_deck(DECK).themes[theme_rows.slug(label)][:3] == ("text", label, "")
    [warning] = [line for line in dealt.stderr.splitlines() if label in line and "themes.csv, line 3" in line]
    assert advice in warning


def test_a_label_dealt_as_text_stays_so_when_the_library_learns_it(labelled, monkeypatch):
    THEMES.write_text("label\nchat\nzorglub\nchien\nlapin\n", encoding="utf-8")
    labelled("deck")
    dealt = DECK.read_bytes()
    monkeypatch.setattr(theme_rows, "find_theme", lambda label: find_theme(label) or find_theme("robot"))
    assert labelled("deck").exit_code == 0
    assert DECK.read_bytes() == dealt


def test_a_banned_subject_is_told_so_until_it_has_answers(saved_rows, tmp_path, capsys):
    saved_rows("label,art\npays,🌍\n")
    assert "names of places, which the rules ban" in capsys.readouterr().err
    (tmp_path / "answers").mkdir()
    (tmp_path / "answers" / "pays.txt").write_text("frontière", encoding="utf-8")
    saved_rows("label,art\npays,🌍\n")
    assert capsys.readouterr().err == ""


@pytest.mark.slow
def test_a_draft_keeps_the_librarys_answers(labelled):
    before = words(labelled, "bicyclette")
    assert labelled("draft", "bicyclette").exit_code == 0
    assert "[draft]" in (ANSWERS / "bicyclette.txt").read_text(encoding="utf-8")
    assert words(labelled, "bicyclette") == before


def test_a_library_that_changes_a_picture_changes_no_card(labelled, monkeypatch):
    labelled("deck")
    dealt = DECK.read_bytes()
    redrawn = lambda label: (known := find_theme(label)) and known._replace(art="🦞")  # noqa: E731
    monkeypatch.setattr(theme_rows, "find_theme", redrawn)
    assert labelled("deck").exit_code == 0
    assert DECK.read_bytes() == dealt


@pytest.mark.slow
@pytest.mark.parametrize("collection", collections(), ids=lambda collection: collection.id)
def test_each_collection_is_balanced_and_has_its_answers(run, collection):
    assert run("init", "jeu", "--from", collection.english).exit_code == 0
    deck = load_deck("jeu" / DECK)
    assert balance_warnings(deck) == []
    assert {path.stem for path in ("jeu" / ANSWERS).iterdir()} == {theme.id for theme in collection.themes}


@pytest.mark.slow
def test_a_collection_is_proved_with_no_edit(run):
    shutil.rmtree("cards")
    assert run("init", ".", "--from", "Noël").exit_code == 0
    dealt = DECK.read_bytes()
    assert run("deck").exit_code == run("audit").exit_code == 0
    assert DECK.read_bytes() == dealt


def test_an_unknown_start_names_the_others(run):
    refused = run("init", "jeu", "--from", "animeaux")
    assert (refused.exit_code, Path("jeu").exists()) == (2, False)
    assert "Did you mean 'animaux'?" in refused.stderr
