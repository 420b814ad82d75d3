"""A decision reaches what was voted on, and nothing else: a round, a pair of words, a name or a word."""

import json

import pytest

from concombre.answers.distinct_roots import distinct_roots
from concombre.referee.engine import Referee
from concombre.referee.rulings import Ruling, read_rulings
from tests.conftest import ROOT


def verdicts(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def outcome(run, word, *options):
    return verdicts(run("check", word, *options, "--json"))[0]["verdict"]


@pytest.mark.parametrize(
    "words",
    [("aviateur", "aviation", "-n", 3), ("chocolat", "chat", "-n", 3), ("maison", "chocolat", "--sequence")],
)
def test_a_vote_lets_a_word_stand_in_its_round_and_is_not_kept(run, project, words):
    voted = verdicts(run("round", *words, "--accept", words[1], "--json"))[1]
    assert (voted["verdict"], voted["reasons"], voted["source"]) == ("valid", [], "house")
    assert voted["notes"] == ["Accepté par la table, pour cette manche."]
    assert verdicts(run("round", *words, "--json"))[1]["verdict"] != "valid"
    assert read_rulings(project.rulings) == []


def test_a_vote_can_refuse_and_must_name_a_word_of_the_round(run):
    assert run("round", "maison", "-n", 2, "--refuse", "maison").exit_code == 1
    assert "not one of the round's words" in run("round", "maison", "-n", 2, "--accept", "chat").stderr
    assert run("round", "maison", "-n", 2, "--accept", "maison", "--refuse", "Maison").exit_code == 2


def test_the_prompt_takes_a_vote_on_the_last_word(run):
    result = run("check", "--json", input=":oui\n:3\naviateur\naviation\n:oui\n")
    assert [verdict["verdict"] for verdict in verdicts(result)] == ["valid", "invalid", "valid"]
    assert "Aucun mot" in result.stderr


def test_a_word_that_breaks_the_round_is_not_called_accepted(run):
    assert "round --accept" in run("rule", "aviation", "--verdict", "valid").stderr
    shown = run("round", "aviateur", "aviation", "-n", 3).stdout
    assert "Refusé" in shown
    assert "Accepté" not in shown


def test_a_pair_is_settled_in_all_its_forms_and_no_other_pair_changes(run, project):
    others = [("lune", "lunaire"), ("lunaire", "lunaires"), ("lunette", "lune"), ("lunette", "lunettes")]
    before = [outcome(run, word, "--said", said) for word, said in others]
    run("rule", "lunettes", "--unrelated", "lunaire")
    assert (
        outcome(run, "lunaires", "--said", "lunette")
        == outcome(run, "lunette", "--said", "lunaire")
        == "valid"
    )
    assert [outcome(run, word, "--said", said) for word, said in others] == before

    run("rule", "lunaire", "--related", "lunette", "--note", "Revoté")
    assert read_rulings(project.rulings) == [Ruling("lunaire", note="Revoté", related="lunette")]
    assert outcome(run, "lunettes", "--said", "lunaire") == "invalid"
    assert verdicts(run("family", "lunette", "lunaire", "--json"))[0]["relation"] == "same"
    assert "--related" in run("rule", "lunaire", "--remove").stderr
    assert run("rule", "lunette", "--unrelated", "lunaire", "--remove").exit_code == 0
    assert read_rulings(project.rulings) == []


def test_the_audit_follows_a_ruling_on_a_pair(referee):
    house = Referee(
        referee.lexicon, [Ruling("aviateur", unrelated="aviation"), Ruling("chat", related="chien")]
    )
    entries = [house.entry(word) for word in ("aviateur", "aviation", "chat", "chien")]
    assert distinct_roots(entries, house.ruled.pairs) == [0, 1, 2]


def test_a_ruling_on_a_name_leaves_the_common_word_alone(run):
    assert "the name 'Pierre' alone" in run("rule", "Pierre", "--verdict", "debatable").stdout
    assert [outcome(run, word) for word in ("Pierre", "pierre", "PIERRE")] == ["debatable", "valid", "valid"]
    assert run("rule", "Pierre", "--remove").exit_code == 0
    assert outcome(run, "Pierre") == "invalid"


def test_a_capital_that_a_spreadsheet_added_still_rules_on_the_word(run, project):
    project.rulings.write_text("word,verdict\nOrange,invalid\n", "utf-8")
    assert outcome(run, "orange") == "invalid"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("chat!", "chat"),
        ("12", "douze"),
        ("« un lego »", "lego"),
        ("arc en ciel", "arc-en-ciel"),
        ("U.S.A.", "u.s.a"),
    ],
)
def test_a_ruling_reaches_the_word_that_a_look_up_finds(run, project, referee, typed, word):
    run("rule", typed, "--verdict", "debatable", "--note", "vu")
    assert read_rulings(project.rulings) == [Ruling(word, "debatable", note="vu")]
    by_hand = Referee(referee.lexicon, [Ruling(typed.lower(), "debatable", note="vu")])
    for spelling in (typed, word):
        assert by_hand.check(spelling).reasons[0].code == "house_rule"
        assert verdicts(run("check", spelling, "--json"))[0]["reasons"][0]["code"] == "house_rule"


def test_a_later_ruling_wins_however_it_is_spelt(run, project, referee):
    run("rule", "gâteau", "--verdict", "invalid", "--note", "trop facile")
    run("rule", "gateau", "--verdict", "valid")
    assert read_rulings(project.rulings) == [Ruling("gâteau", "valid", note="trop facile")]
    by_hand = Referee(referee.lexicon, [Ruling("gâteau", "invalid"), Ruling("gateau", "valid")])
    assert by_hand.check("gâteau").verdict == "valid"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("#metoo", "--verdict", "valid"), "marks a comment"),
        (("!?", "--verdict", "valid"), "the word is missing"),
        (("chat", "--unrelated", "chats"), "two forms of one word"),
        (("chat", "--related", "chien", "--verdict", "valid"), "Make it two"),
        (("chat", "--related", "chien", "--unrelated", "loup"), "Make it two"),
    ],
)
def test_a_ruling_that_could_have_no_effect_is_refused(run, project, arguments, cause):
    result = run("rule", *arguments)
    assert (result.exit_code, cause in result.stderr, read_rulings(project.rulings)) == (2, True, [])


@pytest.mark.parametrize("option", ["--root", "--related"])
def test_an_unknown_second_word_is_questioned(run, option):
    assert "not in the lexicon. Did you mean 'pharmacie'?" in run("rule", "potion", option, "farmacie").stderr


def test_a_count_is_shown_as_the_table_s(referee):
    verdict = Referee(referee.lexicon, [Ruling("chocolat", syllables=4)]).check("chocolat")
    assert (verdict.source, verdict.notes) == ("house", ["Syllabes comptées par une décision maison."])


def test_format_2_opens():
    assert read_rulings(ROOT / "tests" / "samples" / "rulings-2.csv") == [
        Ruling("kleenex", "valid", note="Voté à Noël"),
        Ruling("lunette", unrelated="lunaire"),
        Ruling("orange", "invalid", as_name=True),
    ]
