"""The library's table, and finding a theme in it."""

import json
from collections import Counter
from pathlib import Path

import pytest

from concombre.art.finding import find_art
from concombre.design.themes import load_themes
from concombre.library.catalogue import LIBRARY, find_theme, library_answers, library_themes
from concombre.library.subjects import collections
from concombre.system.project import Project

THEMES = library_themes()


def test_each_theme_has_a_picture_and_one_list_of_its_own():
    assert len(THEMES) >= 350
    assert len({theme.id for theme in THEMES}) == len(THEMES)
    assert len({find_art(theme.art, Path()).fingerprint for theme in THEMES}) == len(THEMES)
    assert all(find_art(art, Path()) for theme in THEMES for _, art in theme.also)
    assert [theme.id for theme in THEMES if not library_answers(theme.id).exists()] == []
    assert {path.stem for path in (LIBRARY / "answers").iterdir()} <= {theme.id for theme in THEMES}


def test_the_default_themes_are_in_the_library_and_their_answers_are_kept_once():
    by_id = {theme.id: theme for theme in THEMES}
    for theme in load_themes(Project(Path(), exists=False)):
        if theme.kind != "letter":
            known = by_id[theme.id]
            assert (known.label, known.is_shape, known.easy) == (
                theme.label,
                theme.kind == "shape",
                theme.easy,
            )
            assert find_art(known.art, Path()).fingerprint == find_art(theme.art, Path()).fingerprint
            assert not (LIBRARY / "answers" / f"{theme.id}.txt").exists()


def test_no_two_themes_claim_a_label():
    labels = [(label, theme.id) for theme in THEMES for label in theme.labels]
    assert [label for label, name in labels if find_theme(label).id != name] == []
    assert [label for label, count in Counter(label for label, _ in labels).items() if count > 1] == []


def test_themes_name_only_collections_that_exist():
    assert {name for theme in THEMES for name in theme.collections} == {one.id for one in collections()}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Les Chevaux", "cheval"),
        ("des bateaux à moteur", "bateau-a-moteur"),
        ("l'etoile", "etoile"),
        ("TÉLÈPHONE", "telephone"),
        ("un oeuf", "oeuf"),
        ("arc en ciel", "arc-en-ciel"),
        ("dé", "de"),
        ("ciseau", "ciseaux"),
        ("bicyclettes", "velo"),
        ("les courses", "chariot"),
        ("la course", "course-a-pied"),
        ("pâté", None),
        ("le", None),
        ("", None),
    ],
)
def test_a_label_is_found_as_people_type_it(typed, name):
    assert getattr(find_theme(typed), "id", None) == name


def test_another_label_may_have_a_picture_of_its_own():
    assert (find_theme("diplodocus").id, find_theme("diplodocus").art) == ("dinosaure", "🦕")


def test_the_command_searches_labels_and_collections(run):
    def found(*text):
        return [json.loads(line) for line in run("library", *text, "--json").stdout.splitlines()]

    assert len(found()) == len(THEMES)
    assert found("Requins")[0].items() >= {"id": "requin", "label": "requin", "art": "🦈"}.items()
    assert "dent" in found("requin", "--answers")[0]["answers"]
    assert {"pere-noel", "sapin-de-noel", "luge"} <= {theme["id"] for theme in found("christmas")}
    assert found("hélicop")[0]["id"] == "helicoptere"
    assert "🦈 requin" in run("library", "requin").stdout
    missed = run("library", "dauphinn")
    assert (missed.stdout, "Did you mean 'dauphin'?" in missed.stderr) == ("", True)
