import json
from dataclasses import replace

import pytest

from concombre.answers.answer_files import answers_path
from concombre.answers.listed import Answer
from concombre.deck.inputs import load_design
from concombre.design.settings import SEQUENCE, Settings
from concombre.design.themes import Theme
from concombre.proof.audit import audit, minimums, prove, required_chain
from concombre.proof.audit_text import warn_unproved
from concombre.referee.engine import HouseRules
from concombre.referee.kinship import kinship
from concombre.system.project import Project, defaults_folder


@pytest.fixture(scope="module")
def design(referee):
    return load_design(Project(defaults_folder(), True), referee)


@pytest.fixture(scope="module")
def default_audit(design):
    return audit(design)


@pytest.mark.parametrize(
    ("kind", "settings", "expected"),
    [
        ("shape", Settings(), {1: 8, 2: 12, 3: 12, 4: 7, 5: 2}),
        ("letter", Settings(), {1: 15, 2: 15, 3: 15, 4: 15, 5: 5}),
        ("drawing", Settings(backs=((1,), (2,), (3,))), {1: 8, 2: 12, 3: 12}),
        ("drawing", Settings(backs=((2,), SEQUENCE), players=4), {1: 1, 2: 6, 3: 1}),
        ("drawing", Settings(backs=((5,),), players=12), {5: 11}),
    ],
)
def test_minimums_follow_the_backs_and_the_players(kind, settings, expected):
    assert minimums(kind, settings) == expected


def test_a_sequence_is_asked_past_six_players_only_if_it_restarts():
    assert required_chain(Settings()) == [1, 2, 3, 4, 5]
    assert required_chain(Settings(house_rules=HouseRules(sequence_restarts=True))) == [1, 2, 3, 4, 5, 1, 2]


def test_the_default_deck_keeps_its_promise(design, default_audit):
    assert {proof.theme.id: proof.shortfalls for proof in default_audit.unproved} == {}
    numbers, sequence, restarting = default_audit.players
    assert numbers >= 8 and sequence >= 6 and restarting >= 8
    assert not audit(
        replace(design, settings=Settings(house_rules=HouseRules(sequence_restarts=True)))
    ).unproved


@pytest.mark.slow
def test_the_referee_refuses_no_word_of_the_proof(default_audit, referee):
    for proof in default_audit.proofs:
        letter = proof.theme.label if proof.theme.kind == "letter" else None
        verdicts = referee.round(proof.chain, None, letter)
        for count, least in proof.minimums.items():
            verdicts += referee.round(proof.words[count][:least], count, letter)
        assert [verdict.word for verdict in verdicts if verdict.verdict == "invalid"] == []


@pytest.mark.slow
def test_a_failure_names_theme_count_and_shortfall_and_proposes_candidates(project, run, referee):
    path = answers_path(project, "cupcake")
    words = path.read_text(encoding="utf-8").replace("\n", ",").split(",")
    others = [word for word in words if referee.entry(word).syllables != 4]
    path.write_text(
        ",".join(
            [
                *others,
                "alimentation",
                "irrésistible",
                "petit-déjeuner",
                "décoration",
                "décorateur",
                "anniversaire",
            ]
        ),
        encoding="utf-8",
    )

    result = run("audit", "cupcake", "--json")
    [failure] = json.loads(result.stdout)["failures"]
    candidates = failure.pop("candidates")
    assert result.exit_code == 1
    assert failure == {"theme": "cupcake", "syllables": 4, "found": 2, "needed": 7, "shortfall": 5}
    assert json.loads(result.stdout)["max_players"]["numbers"] == 3
    assert {referee.check(word, 4).verdict for word in candidates} == {"valid"}
    assert run("audit", "cupcake", "--players", "3").exit_code == 0


def test_naming_a_theme_says_why_words_do_not_count(project, run):
    with answers_path(project, "cupcake").open("a", encoding="utf-8") as file:
        file.write("\nlion")
    lines = run("audit", "cupcake").stdout.splitlines()
    assert any("depends on the speaker" in line and "lion" in line for line in lines)


def test_a_letter_with_too_few_words_fails(project, run):
    with (project.cards / "themes.csv").open("a", encoding="utf-8") as file:
        file.write("lettre-x,letter,X,,,\n")
    result = run("audit", "lettre-x")
    assert result.exit_code == 1
    assert "FAILED lettre-x" in result.stdout
    assert "replace it" in result.stdout


@pytest.mark.slow
def test_a_theme_without_answers_is_a_warning_that_advises_a_draft(design, capsys):
    warn_unproved(audit(replace(design, answers=design.answers | {"cupcake": []})))
    warnings = capsys.readouterr().err
    assert "'cupcake' is unproved" in warnings
    assert "concombre draft cupcake" in warnings


def test_many_thin_themes_are_all_named_in_a_few_lines(design, capsys):
    thin = [name for name in design.answers if not name.startswith("lettre")][:15]
    warn_unproved(audit(replace(design, answers=design.answers | {name: [] for name in thin})))
    warnings = capsys.readouterr().err
    assert all(name in warnings for name in thin)
    assert len(warnings.splitlines()) == 7


def test_the_audit_follows_final_e(referee):
    answers = [Answer(referee.entry(word)) for word in ("banane", "orange", "chocolat")]
    theme, backs = Theme("fruit", "drawing", "fruit"), ((3,),)
    plain, southern = (Settings(backs=backs, players=2, house_rules=HouseRules(on)) for on in (False, True))
    assert prove(theme, answers, plain).shortfalls == [(3, 1, 2)]
    assert prove(theme, answers, southern).words[3] == ["chocolat", "banane", "orange"]
    assert prove(theme, answers, southern).words[2] == ["banane", "orange"]


def test_an_arguable_pair_counts_but_is_not_firm(referee):
    first, second = (referee.entry(word) for word in ("chat", "loup"))
    answers = [
        Answer(entry._replace(family=f"bête:{weight}")) for entry, weight in ((first, 20), (second, 10))
    ]
    assert kinship(answers[0].entry, answers[1].entry).level == "debatable"
    proof = prove(Theme("bete", "drawing", "bête"), answers, Settings(backs=((1,),), players=2))
    assert (proof.shortfalls, proof.firm_words[1], proof.arguable_counts) == ([], ["chat"], [1])
