"""The game's own examples, and faults that other French word tools have shipped."""

import json

import pytest

from concombre import ConcombreError, Referee
from tests.conftest import ROOT

BANNED = {
    "acronym": ["ONU", "OTAN", "MDR"],
    "onomatopoeia": ["hop", "glouglou", "paf"],
    "proper_noun": ["Pierre", "Paul", "Jacques", "Dupont", "Duchmol"],
}


@pytest.fixture(scope="module")
def public_referee(lexicon_path):
    with Referee.open(ROOT) as opened:
        yield opened


def test_concombre_has_three_syllables(public_referee):
    verdict = public_referee.check("concombre", syllables=3)
    assert (verdict.verdict, verdict.split, verdict.accepted) == ("valid", ["con", "com", "bre"], [3])
    assert public_referee.check("concombre", syllables=2).verdict == "invalid"


@pytest.mark.parametrize(("code", "word"), [(code, word) for code in BANNED for word in BANNED[code]])
def test_banned_examples(public_referee, code, word):
    verdict = public_referee.check(word)
    assert (verdict.verdict, [reason.code for reason in verdict.reasons]) == ("invalid", [code])


def test_pierre_the_stone_and_cupcake(public_referee):
    assert public_referee.check("pierre").verdict == "valid"
    assert public_referee.check("cupcake", syllables=2).verdict == "valid"


def test_aviateur_after_avion_in_python_and_on_the_command_line(public_referee, run):
    expected = {
        "input": "Aviateur",
        "word": "aviateur",
        "verdict": "invalid",
        "reasons": [{"code": "same_root", "message": "Même racine que « avion », déjà annoncé."}],
        "syllables": 3,
        "accepted": [3],
        "split": ["a", "via", "teur"],
        "estimated": False,
        "lemma": "aviateur",
        "roots": ["avion"],
        "suggestions": [],
        "source": "lexique",
        "notes": ["aviateur ← avion"],
    }
    verdict = public_referee.check("Aviateur", syllables=3, said=["avion"])
    assert {name: getattr(verdict, name) for name in expected} == verdict.as_dict() == expected
    result = run("check", "Aviateur", "--syllables", 3, "--said", "avion", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (1, expected)


def test_python_round_needs_a_number_or_a_sequence(public_referee):
    assert [v.verdict for v in public_referee.round(["bol", "bateau"], sequence=True, letter="B")] == [
        "valid"
    ] * 2
    with pytest.raises(ConcombreError, match="either"):
        public_referee.round(["bol"])


@pytest.mark.parametrize(
    "counts",
    [
        pytest.param({"testament": 3, "document": 3, "monument": 3, "chantent": 1}, id="-ent"),
        pytest.param({"huit": 1, "nuit": 1, "puits": 1, "cuisine": 2}, id="glides"),
        pytest.param({"aujourd'hui": 3, "presqu'île": 2, "quelqu'un": 2}, id="apostrophes"),
        pytest.param({"football": 2, "basket": 2, "hamburger": 3}, id="loanwords"),
        pytest.param({"constitution": 4, "institution": 4, "éducatif": 4, "abricot": 3}, id="hyphenation"),
        pytest.param({"de": 1, "le": 1, "que": 1, "ce": 1}, id="little words"),
        pytest.param({"axial": 2, "radial": 2, "facho": 2}, id="ordinary words"),
        pytest.param({"mere": 1, "foret": 2, "ecole": 2, "CHÂTEAU": 2, "ÉTÉ": 2}, id="accents"),
        pytest.param({"nœud": 1, "noeud": 1, "ŒUF": 1, "soeur": 1, "cœurs": 1}, id="ligatures"),
        pytest.param({"mois": 1, "corps": 1, "prix": 1, "nez": 1, "genoux": 2}, id="plurals"),
    ],
)
def test_faults_of_other_tools(public_referee, counts):
    verdicts = {word: public_referee.check(word) for word in counts}
    assert {word: (v.verdict, v.syllables) for word, v in verdicts.items()} == {
        word: ("valid", count) for word, count in counts.items()
    }


def test_recent_loans_are_not_refused(public_referee):
    assert "invalid" not in {
        public_referee.check(word).verdict for word in ("kale", "selfie", "quinoa", "podcast")
    }


def test_coarse_words_are_accepted_but_never_offered(referee):
    coarse = {"facho", "connard", "merde", "salope"}
    assert {referee.check(word).verdict for word in coarse} == {"valid"}
    assert coarse.isdisjoint(sound.word for sound in referee.lexicon.sounds())
    assert coarse.isdisjoint(entry.word for entry in referee.lexicon.familiar())
