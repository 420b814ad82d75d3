"""What a word means, and whether it goes with the theme."""

import json

import pytest

import concombre
from concombre import ConcombreError
from concombre.design.themes import load_themes
from concombre.referee.engine import HouseRules, Referee
from concombre.system.project import Project
from tests.conftest import ROOT


def verdicts(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("word", "theme", "meant"),
    [
        ("ordinateur", None, "Machine"),
        ("bateau", None, "flotte"),
        ("baguettes", "pain", "Pain"),
        ("baguettes", "magicien", "magie"),
        ("bouton", "fleur", "Fleur"),
        ("aile", "voiture", "carrosserie"),
        ("aileron", "requin", "ageoire"),
        ("ganache", "chocolat", "chocolat"),
        ("canard", "journal", "journal"),
        ("marteau", "oreille", "oreille"),
        ("marteau", None, "clous"),
        ("lisse", None, "toucher"),
        ("lentes", None, "temps"),
        ("sauve", None, "danger"),
        ("violette", None, "fleur"),
        ("avions", None, "ailes"),
    ],
)
def test_the_sense_that_suits_the_theme_comes_first(referee, topic, word, theme, meant):
    assert meant in referee.senses(word, topic(theme))[0]


def test_every_default_label_has_a_sense_of_our_own_that_goes_with_its_picture(referee, topic):
    for theme in load_themes(Project.find(ROOT)):
        if theme.kind != "letter":
            strengths = topic(theme.id).strengths.get(referee.entry(theme.label.lower()).word, [0])
            assert max(strengths) >= 20, theme.label


@pytest.mark.parametrize("word", ["queue", "cratère", "moule", "abricot", "gaule", "pipe", "sucer", "cougar"])
def test_an_ordinary_word_shows_no_crude_sense(referee, word):
    senses = " ".join(sense.text for sense in referee.lexicon.senses(word)).lower()
    assert senses
    assert not [
        sign
        for sign in ("sexe", "anus", "pénis", "vulve", "érection", "fellation", "séduit")
        if sign in senses
    ]


@pytest.mark.parametrize("word", ["robert", "nymphette"])
def test_a_word_whose_main_sense_is_for_adults_shows_no_minor_one(referee, word):
    assert referee.senses(word) == []


@pytest.mark.parametrize(
    ("word", "fit"),
    [("pilotes", "listed"), ("atterrissons", "listed"), ("tarmac", "likely"), ("saucisson", "unknown")],
)
def test_fit_is_evidence_and_never_a_verdict(referee, topic, word, fit):
    verdict = referee.check(word, topic=topic("avion"))
    assert (verdict.fit, verdict.verdict) == (fit, "valid")
    assert any("avion" in note for note in verdict.notes) == (fit != "unknown")


@pytest.mark.parametrize(
    ("word", "theme"),
    [("noir", "palette"), ("chaise", "maison"), ("farine", "cuisinier"), ("larmoyant", "oeil")],
)
def test_members_of_a_theme_s_groups_and_plain_derivatives_fit(referee, topic, word, theme):
    assert referee.check(word, topic=topic(theme)).fit != "unknown"
    assert referee.check(word, topic=topic("volcan" if word != "noir" else "regle")).fit == "unknown"


def test_a_dictionary_s_sense_joins_ours_only_when_the_theme_calls_for_it(referee, topic):
    assert set(referee.senses("marteau", topic("avion"))) == set(referee.senses("marteau"))
    assert referee.senses("marteau", topic("oreille"))[0] not in referee.senses("marteau")


def test_a_project_adds_groups_of_its_own(run, project):
    groups = project.root / "raw" / "groups" / "famille.txt"
    groups.parent.mkdir()
    groups.write_text("Avions : saucisson, Mamie\nfusee: gateau\n", "utf-8")
    found = verdicts(run("check", "saucissons", "mamie", "--theme", "avion", "--json"))
    assert [each["fit"] for each in found] == ["likely", "likely"]
    assert verdicts(run("check", "gâteau", "--theme", "fusee", "--json"))[0]["fit"] == "likely"
    groups.write_text("# Le nôtre\navion saucisson\n", "utf-8")
    result = run("check", "saucisson", "--theme", "avion")
    assert (result.exit_code, "famille.txt, line 2" in result.stderr) == (2, True)


def test_a_likely_word_comes_with_the_sense_that_links_it(referee, topic):
    verdict = referee.check("canard", topic=topic("journal"))
    assert verdict.notes == [
        "Va sans doute avec le thème « journal », dans ce sens : Familièrement, un journal."
    ]


def test_the_commands_take_a_theme(run):
    [verdict] = verdicts(run("check", "baguette", "--theme", "magicien", "--define", "--json"))
    assert (verdict["fit"], verdict["definition"]) == ("listed", verdict["senses"][0])
    assert 1 < len(verdict["senses"]) <= 5
    assert "fit" not in verdicts(run("check", "baguette", "--json"))[0]
    assert "    2. " in run("check", "baguette", "--define").stdout
    on_a_letter = verdicts(run("round", "bateau", "maison", "-n", 2, "--theme", "lettre-b", "--json"))
    assert [(each["verdict"], "fit" in each) for each in on_a_letter] == [
        ("valid", False),
        ("invalid", False),
    ]
    assert "Did you mean 'avion'" in run("check", "aile", "--theme", "avionn").stderr
    assert run("check", "aile", "--theme", "lettre-b", "--letter", "A").exit_code == 2


def test_a_file_of_claims_names_a_theme_for_each_row(run, project):
    (project.root / "mots.csv").write_text("mot;thème\npilote;avion\npilote;\npilote;métiers\n", "utf-8")
    result = run("check", "--file", "mots.csv", "--json")
    assert [verdict.get("fit") for verdict in verdicts(result)] == ["listed", None, None]
    assert "line 4: There is no theme 'métiers'" in result.stderr


def test_a_slip_in_the_answers_does_not_stop_the_referee_and_a_draft_is_not_listed(project):
    (project.cards / "answers" / "avion.txt").write_text("pilotte, saucisson\n[draft]\nrenard\n", "utf-8")
    with concombre.Referee.open(project.root) as referee:
        assert [each.fit for each in referee.round(["saucisson", "renard"], 2, theme="avion")] == [
            "listed",
            "unknown",
        ]
        with pytest.raises(ConcombreError, match="no theme"):
            referee.check("aile", theme="zeppelin")


def test_a_theme_is_found_after_the_program_has_changed_folder(project, monkeypatch, tmp_path):
    monkeypatch.chdir(project.root)
    with concombre.Referee.open() as referee:
        monkeypatch.chdir(tmp_path)
        assert referee.check("pilote", theme="avion").fit == "listed"


def test_the_house_rule_on_phrases(referee, run, project):
    assert referee.check("pomme de terre").verdict == "debatable"
    house = Referee(referee.lexicon, (), HouseRules(phrases=True))
    assert [house.check(words).verdict for words in ("pomme de terre", "chien lampe")] == ["valid", "invalid"]
    assert "Valable" in run("check", "pomme de terre", "--phrases").stdout
    (project.cards / "deck.toml").write_text("phrases = true\n", "utf-8")
    assert "Valable" in run("check", "pomme de terre").stdout


def test_a_second_count_and_the_final_e_are_pointed_out(referee, run):
    assert "1 ou 2 syllabes" in run("check", "lion").stdout
    assert referee.check("banane", 3).notes == ["La règle maison du e final permettrait ba/na/ne."]
