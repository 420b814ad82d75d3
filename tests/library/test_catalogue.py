"""The library's table, and finding a theme in it."""

import json
from collections import Counter
from pathlib import Path

import pytest

from concombre.art.finding import find_art
from concombre.design.themes import load_themes, read_themes
from concombre.library.banned import why_banned
from concombre.library.catalogue import LIBRARY, find_theme, library_answers, library_themes
from concombre.library.players import player_limits
from concombre.library.subjects import collections
from concombre.proof.audit import Players
from concombre.system.project import Project
from tests.library.proofs import RELEASED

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
        ("Un fruit", "fruits"),
        ("À la plage", "a-la-plage"),
        ("plage", "plage"),
        ("Dans la forêt", "foret"),
        ("Dans ma trousse", "dans-une-trousse"),
        ("On le trouve dans la salle de bain", "dans-la-salle-de-bains"),
        ("mots de l'hiver", "hiver"),
        ("Vocabulaire de la ville", "ville"),
        ("champ lexical de la peur", "peur"),
        ("ce qui vole", "ca-vole"),
        ("un truc qui vole", "ca-vole"),
        ("des choses qui font peur", "ca-fait-peur"),
        ("Un objet qu’on perd tout le temps", "ca-se-perd"),
        ("quelque chose de rond", "c-est-rond"),
        ("choses rondes", "c-est-rond"),
        ("Ça colle !", "ca-colle"),
        ("c'est sale", "salete"),
        ("c'est salé", "c-est-sale"),
        ("princes et princesses", "prince"),
        ("frigo", "dans-le-frigo"),
        ("noms de villes", None),
        ("pâté", None),
        ("le", None),
        ("", None),
    ],
)
def test_a_label_is_found_as_people_type_it(typed, name):
    assert getattr(find_theme(typed), "id", None) == name


@pytest.mark.parametrize(
    "label",
    [
        "Un fruit",
        "Les animaux",
        "Le corps",
        "Dans la cuisine",
        "À la plage",
        "Dans une trousse",
        "Ça vole",
        "C’est rond",
    ],
)
def test_a_subject_is_drawn_as_a_group(label):
    assert find_art(find_theme(label).art, Path()).members


def test_a_released_id_or_main_label_keeps_its_theme():
    by_id = {theme.id: theme for theme in THEMES}
    assert [name for name in RELEASED if find_theme(name) != by_id[name]] == []
    assert [name for name in RELEASED if find_theme(by_id[name].label) != by_id[name]] == []


@pytest.mark.parametrize(("name", "emoji"), [("fruit", "🍎"), ("espace", "🪐"), ("les fêtes", "🎉")])
def test_a_label_that_moved_to_a_subject_still_names_its_picture(name, emoji):
    assert find_art(name, Path()) == find_art(emoji, Path())


@pytest.mark.parametrize(
    ("label", "answers"),
    [
        ("Les pays d’Europe", "names of places"),
        ("villes de France", "names of places"),
        ("Prénom de fille", "names of people"),
        ("chanteur ou groupe", "names of people"),
        ("Marque de voiture", "brands"),
        ("un sigle", "acronyms"),
        ("cris d’animaux", "onomatopoeia"),
        ("un mot en anglais", "foreign words"),
    ],
)
def test_the_command_says_that_a_subject_is_banned(run, label, answers):
    told = run("library", label)
    assert (told.stdout, answers in told.stderr, "the rules ban" in told.stderr) == ("", True, True)


def test_no_label_of_the_library_is_called_banned():
    assert [label for theme in THEMES for label in theme.labels if why_banned(label)] == []


def test_the_command_states_the_largest_table(run):
    pig, served = json.loads(run("library", "cochon", "--json").stdout.splitlines()[0]), player_limits()
    assert pig["players"] == served["cochon"].players
    assert list(pig["max_players"]) == list(Players._fields)
    assert f"(up to {pig['players']} players" in run("library", "cochon").stdout
    assert "players with backs of 1 to 3 syllables" in run("library", "c’est rond").stdout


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


@pytest.mark.parametrize(
    "label", ["titre de transport", "ville du futur", "les régions polaires", "joueur de flûte"]
)
def test_a_playable_subject_is_not_called_banned(label):
    assert why_banned(label) == ""


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("un truc qui sent mauvais", "ca-sent-mauvais"),
        ("en bois", "c-est-en-bois"),
        ("ce qu'on trouve dans une salle de bain", "dans-la-salle-de-bains"),
    ],
)
def test_the_closest_wording_wins(label, name):
    assert find_theme(label).id == name


def test_a_picture_or_an_id_says_which_theme_a_label_means(tmp_path):
    path = tmp_path / "themes.csv"
    path.write_text("id,label,art\n,la pêche,🎣\nbaleine,Dans la mer,\n", encoding="utf-8")
    assert [theme.library for theme in read_themes(path)[0]] == [find_theme("canne à pêche").id, "baleine"]
