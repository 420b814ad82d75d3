"""The count, the letter and the words already said."""

import json

import pytest

from concombre.referee.engine import HouseRules, Referee


def summary(verdicts):
    return [(v.verdict, *(reason.code for reason in v.reasons)) for v in verdicts]


def test_another_reading_is_debatable_and_named(referee):
    assert [referee.check("samedi", count).verdict for count in (1, 2, 3)] == [
        "invalid",
        "valid",
        "debatable",
    ]
    assert "sa/me/di" in referee.check("samedi", 3).reasons[0].message


def test_every_broken_rule_is_listed(referee):
    assert summary([referee.check("nutella", 2, "B", ["Nutella"])]) == [
        ("invalid", "trademark", "syllables", "letter", "same_root")
    ]


@pytest.mark.parametrize(
    ("word", "letter"), [("éléphant", "e"), ("œuf", "O"), ("le ballon", "B"), ("île", "Î")]
)
def test_the_letter_ignores_accents_and_articles(referee, word, letter):
    assert referee.check(word, letter=letter).verdict == "valid"


def test_a_repeat_is_deja_dit(referee):
    assert "déjà dit" in referee.round(["gâteau", "GATEAU"], 2)[1].reasons[0].message


def test_a_refused_word_still_blocks_its_root(referee):
    assert summary(referee.round(["aviateur", "avion", "pilote"], 2)) == [
        ("invalid", "syllables"),
        ("invalid", "same_root"),
        ("valid",),
    ]


def test_roots_of_an_unknown_word_are_not_compared(referee):
    assert "non comparées" in referee.check("chat", said=["blurpage"]).notes[0]


def test_a_sequence_forgives_following_a_wrong_word(referee):
    assert summary(referee.round(["chat", "éléphant", "hippopotame", "crocodile", "anniversaire"])) == [
        ("valid",),
        ("invalid", "syllables"),
        ("debatable", "syllables"),
        ("invalid", "syllables"),
        ("debatable", "syllables"),
    ]


def test_house_rules(referee):
    house = Referee(referee.lexicon, (), HouseRules(final_e=True, sequence_restarts=True))
    assert (referee.check("banane", 3).verdict, house.check("banane", 3).verdict) == ("invalid", "valid")
    words = ["chat", "lapin", "éléphant", "hippopotame", "électricité", "chien"]
    assert (referee.round(words)[-1].verdict, house.round(words)[-1].verdict) == ("invalid", "valid")


def test_house_rules_come_from_the_settings_or_a_flag(run, project):
    assert run("check", "banane", "-n", 3).exit_code == 1
    assert run("check", "banane", "-n", 3, "--final-e").exit_code == 0
    settings = project.cards / "deck.toml"
    settings.write_text(settings.read_text("utf-8").replace("final_e = false", "final_e = true"), "utf-8")
    assert run("check", "banane", "-n", 3).exit_code == 0


def test_round_command(run):
    result = run("round", "bol", "bateau", "camion", "--sequence", "--letter", "b", "--json")
    verdicts = [json.loads(line)["verdict"] for line in result.stdout.splitlines()]
    assert (result.exit_code, verdicts) == (1, ["valid", "valid", "invalid"])


@pytest.mark.parametrize(
    "arguments",
    [
        ["round", "bol"],
        ["round", "bol", "--sequence", "--syllables", "1"],
        ["check", "bol", "--letter", "bo"],
        ["check", "bol", "--syllables", "0"],
        ["check", "bol", "--lexicon", "absent.sqlite"],
        ["--project", "absent", "check", "bol"],
    ],
)
def test_bad_usage_exits_with_2(run, arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_verdict_reads_at_a_glance(run):
    assert run("check", "concombre", "ONU").stdout.splitlines() == [
        "✓ Valable  concombre · con/com/bre · 3 syllabes  [Lexique]",
        "✗ Refusé  ONU · o/nu · 2 syllabes (estimation)  [listes du jeu]",
        "    Les sigles et les abréviations sont interdits.",
    ]


def test_the_prompt_lasts_the_evening(run):
    lines = ["concombre 2", "chat ?", "a" * 200, ":2", "avion", "avions", ":", "avions", ":q", "jamais"]
    result = run("check", input="\n".join(lines))
    marks = [line[0] for line in result.stdout.splitlines() if line[0] != " "]
    assert (result.exit_code, marks) == (0, ["✗", "✓", "✓", "✗", "✓"])
    assert "miaule" in result.stdout


def test_a_file_of_claims(run, project):
    claims = "Manches du soir\n\nMot;Syllabes;Lettre;Déjà dit\naviateur;3;A;pilote|avion\n;;;\nété;2,0;;\n"
    (project.root / "manches.csv").write_bytes(claims.encode("cp1252"))
    result = run("check", "--file", "manches.csv", "--json")
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(v["word"], v["verdict"]) for v in verdicts] == [("aviateur", "invalid"), ("été", "valid")]


def test_standard_input_gives_what_arguments_give(run):
    words = ["chat", "Pierre", "samedi", "gateau", "mdr", "cœur", 'a"b\\c', "kleenex", "mere", "carre"]
    expected = [
        json.loads(line) | {"suggestions": []} for line in run("check", *words, "--json").stdout.splitlines()
    ]
    result = run("check", "--file", "-", "--json", input="\n".join(words))
    assert [json.loads(line) for line in result.stdout.splitlines()] == expected


def test_a_bad_claim_names_its_line(run):
    result = run("check", "--file", "-", input="word,syllables\nchat,1\nchien,deux\n")
    assert result.exit_code == 2
    assert "line 3: syllables must be a whole number" in result.stderr


def test_a_file_without_a_word_gets_a_warning(run, project):
    (project.root / "vide.csv").write_text("mot;syllabes\n", "utf-8")
    result = run("check", "--file", "vide.csv")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "vide.csv: there is no word to judge" in result.stderr
