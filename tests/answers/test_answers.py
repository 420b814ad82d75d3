"""Answer files, `words` and `draft`."""

import json

import pytest

from concombre.answers.answer_files import answers_path, read_listing
from concombre.answers.listed import Doubt, best_answers, load_answers
from concombre.design.themes import Theme
from concombre.referee.engine import Referee
from concombre.referee.rulings import Ruling
from concombre.system.errors import InputError

CUPCAKE = Theme("cupcake", "drawing", "cupcake")


def listed(project, referee, content):
    answers_path(project, "cupcake").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_answers(project, [CUPCAKE], referee)["cupcake"]


def words(run, *options):
    result = run("words", "--json", *options)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("word", "doubt"),
    [
        ("gâteau", None),
        ("tarte", None),
        ("lion", Doubt.TWO_COUNTS),
        ("boulangerie", Doubt.TWO_COUNTS),
        ("abaisse-langue", Doubt.UNFAMILIAR),
        ("pomme de terre", Doubt.DEBATABLE),
        ("merde", Doubt.UNFIT),
    ],
)
def test_only_plain_familiar_words_count(project, referee, word, doubt):
    assert [answer.doubt for answer in listed(project, referee, word)] == [doubt]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_read_as_people_save_it(project, referee, encoding):
    text = "Gateau ; crème,\r\n\r\n# les œufs\r\noeuf\tgâteau  # déjà là\r\n"
    assert [answer.word for answer in listed(project, referee, text.encode(encoding))] == [
        "gâteau",
        "crème",
        "œuf",
    ]


def test_every_fault_is_reported_with_its_line_and_a_correction(project, referee):
    with pytest.raises(InputError) as raised:
        listed(project, referee, f"sucre, chocolta\nnutella\nfour moule\n{'a' * 500}")
    problems = raised.value.problems
    assert [(problem.path.name, problem.line) for problem in problems] == [
        ("cupcake.txt", n) for n in (1, 2, 3, 4)
    ]
    for problem, hint in zip(problems, ["'chocolat'", "trademark", "commas", "longer than"], strict=True):
        assert hint in problem.cause


def test_house_rulings_apply_and_are_no_fault(project, referee):
    rulings = [Ruling("sucre", "invalid"), Ruling("lion", syllables=2), Ruling("cupcakerie", "valid", 3)]
    answers = listed(project, Referee(referee.lexicon, rulings), "sucre, lion, cupcakerie")
    assert [(answer.syllables, answer.doubt) for answer in answers] == [
        (2, Doubt.RULED_OUT),
        (2, None),
        (3, None),
    ]


def test_relatives_and_doubtful_counts_come_last_and_unfit_words_never(project, referee):
    answers = listed(project, referee, "samedi, connard, sucre, sucré, gâteau\n[draft]\ndessert")
    assert [answer.word for answer in best_answers(answers, 2, 10)] == ["sucre", "gâteau", "sucré", "samedi"]


@pytest.mark.slow
def test_words_gives_the_list_first_and_marks_its_guesses(project, run):
    answers_path(project, "cupcake").write_text("farine, dessert, four", encoding="utf-8")
    given = words(run, "--theme", "cupcake", "--syllables", "2", "--limit", "12")
    assert [word["word"] for word in given[:2]] == ["farine", "dessert"]
    assert [word["automatic"] for word in given] == [False] * 2 + [True] * 10
    assert {word["syllables"] for word in given} == {2}
    assert "gâteau" in [word["word"] for word in given]


def test_words_never_guesses_at_five_syllables(project, run):
    answers_path(project, "cupcake").write_text("alimentation\n[draft]\nréfrigérateur", encoding="utf-8")
    given = words(run, "--theme", "cupcake", "--syllables", "5", "--limit", "40")
    assert [(word["word"], word["automatic"]) for word in given] == [("alimentation", False)]


@pytest.mark.slow
@pytest.mark.parametrize(("letter", "syllables"), [("d", 1), ("É", 3), ("O", 1), ("P", 5)])
def test_a_letter_gets_valid_content_words(run, referee, letter, syllables):
    given = [
        word["word"] for word in words(run, "--letter", letter, "--syllables", str(syllables), "--limit=500")
    ]
    assert len(given) >= 10
    assert not {"dans", "de", "ou", "on"} & set(given)
    assert {referee.check(word, syllables, letter).verdict for word in given} == {"valid"}


def test_a_word_ruled_out_is_not_offered_for_its_letter(project, run):
    [first] = words(run, "--letter", "B", "--syllables", "2", "--limit", "1")
    project.rulings.write_text(f"word,verdict\n{first['word']},invalid\n", encoding="utf-8")
    assert first not in words(run, "--letter", "B", "--syllables", "2", "--limit", "2000")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("words --syllables 2", "either"),
        ("words --syllables 2 --theme pile --letter B", "either"),
        ("words --syllables 2 --letter ch", "one letter"),
        ("words --syllables 2 --theme cupcak", "Did you mean 'cupcake'?"),
        ("draft lettre-b", "is a letter"),
        ("draft cupcake --seed chocolta", "Did you mean 'chocolat'?"),
    ],
)
def test_bad_requests_say_what_to_do(run, arguments, hint):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert hint in result.stderr


@pytest.mark.slow
def test_a_draft_keeps_the_file_and_proves_nothing_until_it_is_accepted(project, run):
    path = answers_path(project, "cupcake")
    path.write_text("# mes mots\nfour, farine", encoding="utf-8")
    assert run("draft", "cupcake", "--seed", "gâteau", "--seed", "sucre").exit_code == 0
    drafted = path.read_text(encoding="utf-8")
    assert drafted.startswith("# mes mots\nfour, farine\n")
    guesses = [item.text for item in read_listing(path).drafted]
    assert {"gâteau", "dessert", "chocolat"} <= set(guesses)
    assert "farine" not in guesses

    failed = run("audit", "cupcake")
    assert failed.exit_code == 1
    assert "delete its [draft] line" in failed.stdout

    run("draft", "cupcake", "--seed", "gâteau", "--seed", "sucre")
    assert path.read_text(encoding="utf-8") == drafted

    path.write_text(drafted.replace("[draft]", ""), encoding="utf-8")
    assert run("audit", "cupcake").exit_code == 0
