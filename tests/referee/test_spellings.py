"""The word is chosen before it is judged: by its letters, the theme and its use, and never by the count."""

import json

import pytest

from concombre.answers.listed import known_answers
from concombre.design.themes import load_themes
from concombre.french.spelling import normalise, unaccented
from concombre.system.project import Project
from tests.conftest import ROOT

CHECKOUT = Project.find(ROOT)


@pytest.mark.parametrize(
    ("typed", "theme", "word"),
    [
        ("Etoile", None, "étoile"),
        ("tache", None, "tache"),
        ("mais", None, "mais"),
        ("Mais", "tracteur", "maïs"),
        ("foret", None, "forêt"),
        ("pale", None, "pâle"),
        ("pale", "helicoptere", "pale"),
        ("le marche", None, "marché"),
        ("la marche", None, "marche"),
        ("une rape", "fromage", "râpe"),
        ("un eleve", None, "élève"),
        ("le mais", None, "maïs"),
        ("Suede", None, "suède"),
        ("Pokemon", None, "pokémon"),
        ("côte", None, "côte"),
        ("cabosse", None, "cabosse"),
        ("weekend", None, "weekend"),
        ("« foret »", "arbre", "foret"),
        ('"age"', None, "age"),
    ],
)
def test_the_same_word_is_read_at_every_count(referee, topic, typed, theme, word):
    assert {referee.check(typed, count, topic=topic(theme)).word for count in (None, 1, 2, 3)} == {word}


@pytest.mark.parametrize(
    ("typed", "count", "verdict", "offered"),
    [
        ("Etoile", 3, "invalid", ["étoilé"]),
        ("Etoile", 2, "valid", ["étoilé"]),
        ("Etoile", 5, "invalid", []),
        ("Etoile", None, "valid", []),
        ("mais", 2, "invalid", ["maïs"]),
        ("banane", 3, "invalid", []),
    ],
)
def test_a_spelling_that_would_change_the_verdict_is_offered(referee, typed, count, verdict, offered):
    found = referee.check(typed, count)
    assert (found.verdict, found.suggestions) == (verdict, offered)


@pytest.mark.slow
def test_the_default_answers_keep_their_verdicts_with_a_capital_and_no_accents(referee, topic):
    def outcome(typed, count, theme):
        return referee.check(typed, count, suggest=False, topic=topic(theme.id)).verdict

    tried, changed = 0, []
    for theme in (theme for theme in load_themes(CHECKOUT) if theme.kind != "letter"):
        answers = known_answers(CHECKOUT, theme, referee)
        bare = [unaccented(normalise(answer.word)) for answer in answers]
        for answer, typed in zip(answers, bare, strict=True):
            if not answer.word.isascii() and bare.count(typed) == 1:
                for count in (answer.syllables, answer.syllables + 1):
                    tried += 1
                    if outcome(typed.capitalize(), count, theme) != outcome(answer.word, count, theme):
                        changed.append((theme.id, answer.word, count))
    assert tried > 4000
    assert changed == []


@pytest.mark.parametrize(
    "pair",
    ["age âge", "tache tâche", "sale salé", "iglou igloo", "hululer ululer", "bistro bistrot", "lys lis"],
)
def test_a_word_already_said_is_caught_in_another_spelling(referee, pair):
    for word, said in (pair.split(), pair.split()[::-1]):
        assert "same_root" in [reason.code for reason in referee.check(word, said=[said]).reasons]


@pytest.mark.parametrize("pair", ["verre vert", "encre ancre", "mère mer", "chas cas"])
def test_two_familiar_words_that_sound_alike_are_two_words(referee, pair):
    word, said = pair.split()
    assert referee.check(word, said=[said]).verdict == "valid"


def test_a_designer_s_answers_keep_their_spelling(referee, project):
    (project.cards / "answers" / "avion.txt").write_text("foret, pale, gateau\n", "utf-8")
    [theme] = [theme for theme in load_themes(project) if theme.id == "avion"]
    assert [answer.word for answer in known_answers(project, theme, referee)] == ["foret", "pale", "gâteau"]


def test_a_file_of_claims_is_read_as_single_words_are(run, project):
    typings = ["foret", "mange", "age", "côte", "weekend"]
    (project.root / "mots.txt").write_text("\n".join(typings), "utf-8")
    in_a_file, alone = (run("check", *words, "--json").stdout for words in (["--file", "mots.txt"], typings))
    assert in_a_file == alone
    assert json.loads(alone.splitlines()[0])["word"] == "forêt"


def test_the_command_shows_how_to_keep_the_spelling_that_was_typed(run):
    assert "Vouliez-vous dire : « foret »" in run("check", "foret", "--said", "forestier").stdout
    assert run("check", "« foret »", "--said", "forestier").exit_code == 0
