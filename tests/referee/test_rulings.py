"""House rulings win over the lexicon, from the next look-up."""

import json

import pytest

from concombre.referee.engine import Referee
from concombre.referee.rulings import Ruling, read_rulings
from tests.conftest import ROOT


def ruled(referee, *rulings):
    return Referee(referee.lexicon, rulings)


def test_a_verdict_applies_to_that_word_and_not_to_its_family(referee):
    house = ruled(referee, Ruling("chat", "invalid", note="Trop facile"), Ruling("nutella", "valid"))
    verdict = house.check("Chat")
    assert (verdict.verdict, verdict.reasons[0].code) == ("invalid", "house_rule")
    assert verdict.notes == ["Décision maison : Trop facile"]
    assert house.check("chaton").verdict == house.check("Nutella").verdict == "valid"


@pytest.mark.parametrize(
    ("word", "plural", "verdict"),
    [
        ("lego", "legos", "valid"),
        ("lego", "des Legos", "valid"),
        ("zorglubé", "zorglubes", "valid"),
        ("travail", "travaux", "invalid"),
        ("œil", "yeux", "invalid"),
        ("caché", "cachés", "invalid"),
        ("lunette", "lunettes", "invalid"),
        ("chien", "chiens", "invalid"),
        ("bateau", "bateaux", "invalid"),
        ("cheval", "chevaux", "debatable"),
        ("chou-fleur", "choux-fleurs", "invalid"),
        ("pomme de terre", "pommes de terre", "valid"),
    ],
)
def test_a_ruling_covers_the_plural(referee, word, plural, verdict):
    house = ruled(referee, Ruling(word, verdict, note="Voté"))
    assert house.check(plural).verdict == verdict
    assert "Décision maison : Voté" in house.check(plural).notes
    assert house.check(plural, said=[word]).reasons[-1].code == "same_root"
    assert not house.ruled.plainly_valid([plural]).get(plural)


def test_a_plural_keeps_its_own_ruling_and_a_look_alike_is_no_plural(referee):
    rulings = [Ruling("legos", "invalid"), Ruling("lego", "valid", 3), Ruling("moi", "invalid")]
    house = ruled(referee, *rulings)
    assert [house.check(word).verdict for word in ("lego", "legos", "mois")] == ["valid", "invalid", "valid"]
    assert house.check("legos").syllables == 3
    house = ruled(referee, *(Ruling(word, "valid") for word in ("lego", "jeu", "luca", "pari")))
    assert "valid" not in [house.check(word).verdict for word in ("legox", "jeus", "Lucas", "Paris")]


def test_a_refused_word_is_still_the_one_meant_and_a_ruled_spelling_stands(referee):
    house = ruled(referee, Ruling("forêt", "invalid"), Ruling("mère", "invalid"))
    assert [house.check(typed).reasons[0].code for typed in ("foret", "mere")] == ["house_rule"] * 2
    assert ruled(referee, Ruling("foret", "invalid")).check("foret").word == "foret"


def test_a_word_of_the_house_is_found_without_its_accents(referee):
    verdict = ruled(referee, Ruling("chocolé", "valid", 3)).check("chocole", 3)
    assert (verdict.word, verdict.verdict, verdict.estimated) == ("chocolé", "valid", False)


def test_a_ruling_typed_without_accents_reaches_the_word(referee):
    assert ruled(referee, Ruling("gateau", "invalid")).check("gâteau").verdict == "invalid"


def test_a_count_replaces_every_reading(referee):
    verdict = ruled(referee, Ruling("lion", syllables=2)).check("lion", 1)
    assert (verdict.verdict, verdict.accepted, verdict.split) == ("invalid", [2], ["li", "on"])


def test_a_root_joins_or_sets_apart_in_both_directions(referee):
    house = ruled(referee, Ruling("pilote", root="avion"), Ruling("lait", root="lait"))
    pairs = [("pilote", "aviateur"), ("avion", "pilote"), ("lait", "laitier"), ("laitier", "lait")]
    assert [house.check(a, said=[b]).verdict for a, b in pairs] == ["invalid", "invalid", "valid", "valid"]


def test_rule_takes_effect_at_once_and_can_be_removed(run, project):
    built = project.lexicon.stat().st_mtime_ns
    assert run("rule", "blurp", "--verdict", "valide", "--note", "=1+1").exit_code == 0
    assert run("rule", "blurp", "--syllables", 2).exit_code == 0
    result = run("check", "blurp", "-n", 2, "--json")
    assert (json.loads(result.stdout)["verdict"], result.stderr) == ("valid", "")
    assert project.rulings.read_text("utf-8") == "word,verdict,syllables,root,note\nblurp,valid,2,,'=1+1\n"
    assert run("rule", "blurp", "--remove").exit_code == 0
    assert run("check", "blurp").exit_code == 1
    assert project.lexicon.stat().st_mtime_ns == built


def test_rule_keeps_what_the_user_wrote(run, project):
    saved = (
        'Nos décisions\r\nMot;Qui;Verdict;Note\r\nété;Léa;refusé;"sur deux\r\nlignes"\r\nzut;Tom;valide;\r\n'
    )
    project.rulings.write_bytes(saved.encode("cp1252"))
    run("rule", "été", "--syllables", 3)
    assert project.rulings.read_text("utf-8-sig") == (
        "Nos décisions\nMot;Qui;Verdict;Note;syllables\n"
        'été;Léa;invalid;"sur deux\nlignes";3\nzut;Tom;valide;\n'
    )


def test_every_bad_row_is_reported_and_the_file_is_left_alone(run, project):
    saved = "word,verdict,syllables\nchat,vallid,\nchien,,beaucoup\n"
    project.rulings.write_text(saved, "utf-8")
    result = run("rule", "zut", "--verdict", "valid")
    assert (result.exit_code, project.rulings.read_text("utf-8")) == (2, saved)
    assert "line 2: the verdict 'vallid'" in result.stderr
    assert "line 3: syllables must be" in result.stderr


def test_outside_a_project_rule_suggests_init(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("rule", "zut", "--verdict", "valid")
    assert (result.exit_code, "concombre init" in result.stderr) == (2, True)


def test_format_1_still_opens():
    assert read_rulings(ROOT / "tests" / "samples" / "rulings-1.csv") == [
        Ruling("kleenex", "valid", note="Voté à Noël"),
        Ruling("lion", syllables=2),
        Ruling("salade", root="salade", note="=rien à voir, avec sel"),
    ]


def test_a_later_format_is_refused(run, project):
    project.rulings.write_text("word,verdict,format\nchat,valid,3\n", "utf-8")
    assert "format 3 needs a later release" in run("check", "chat").stderr
