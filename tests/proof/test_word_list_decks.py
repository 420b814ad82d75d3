"""`init --words`, and the vocabulary that it sets."""

import json
import re
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from concombre.answers.listed import Doubt, load_answers
from concombre.deck.deck_file import load_deck
from concombre.design.source_files import source_files
from concombre.design.theme_choice import choose_theme
from concombre.design.themes import load_themes

GROUPS = {
    "Les animaux": "chat chien loup rat coq lapin cheval mouton cochon canard souris renard éléphant",
    "La mer": "eau plage vague sel île bateau poisson sable requin baleine marin dauphin coquillage",
    "Le corps": "bras main pied nez dos genou oreille épaule ventre cheveux menton estomac",
    "La maison": "mur toit porte lit four salon cuisine chambre jardin table garage escalier canapé",
    "Couleurs": "rouge Paul maronn",
}
ROWS = [(word, group) for group, words in GROUPS.items() for word in words.split()]
SETTINGS = Path("cards/deck.toml")


def set_vocabulary(value):
    text = SETTINGS.read_text(encoding="utf-8")
    SETTINGS.write_text(text.replace('vocabulary = ""', f"vocabulary = '{value}'"), encoding="utf-8")


def offered(run, *arguments):
    return [json.loads(line)["word"] for line in run("words", *arguments, "--json").stdout.splitlines()]


@pytest.fixture
def start(run):
    def from_rows(rows, *options):
        shutil.rmtree("cards")
        Path("mots.csv").write_text("Mot;Thème\n" + "\n".join(map(";".join, rows)), encoding="cp1252")
        return run("init", ".", "--words", "mots.csv", *options)

    return from_rows


@pytest.mark.slow
def test_a_class_list_makes_a_deck_that_its_words_alone_prove(run, start):
    said = start(ROWS, "--strict").stdout
    assert "for up to 4 players, with backs of 1 or 2 syllables" in said
    assert "'Paul' (line 54), 'maronn' (line 55)" in said
    assert re.search("Couleurs: 3 words of 1 syllable, such as .*; 6 words of 2 syllables", said)
    assert re.search(
        r"For backs of 3 syllables, add:.*La mer: \d words of 3 syllables, such as \w", said, re.S
    )
    themes = load_deck(Path("cards/deck.json")).themes
    assert (themes["la-mer"][:3], themes["le-corps"].kind) == (("drawing", "La mer", "🌊"), "drawing")

    audited = json.loads(run("audit", "--json").stdout)
    used = {word for theme in audited["themes"].values() for n in theme["counts"] for word in n["examples"]}
    assert audited["passed"]
    assert {"chat", "bateau"} <= used <= {word for word, _ in ROWS}
    assert set(offered(run, "--theme", "la-mer", "--syllables", 3)) <= {word for word, _ in ROWS}
    assert run("check", "chats", "hippopotame").exit_code == 0


@pytest.mark.slow
def test_childrens_words_complete_a_class_deck_and_the_sheet_sets_them_apart(run, start):
    assert "with backs of 1, 2 or 3 syllables" in start(ROWS).stdout
    deck = load_deck(Path("cards/deck.json"))
    assert {card.back.syllables for card in deck.cards} == {(1,), (2,), (3,)}
    assert (deck.upright, deck.captions, "age = 6" in SETTINGS.read_text("utf-8")) == (True, True, True)
    assert run("audit").exit_code == run("print", "answers").exit_code == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("build/reponses.pdf").pages).split())
    hers, others = re.search(r"La mer 1 (.*?), et aussi : (.*?) 2 ", text).groups()
    assert set(hers.split(", ")) == {"eau", "plage", "vague", "sel", "île"}
    assert not set(others.split(", ")) & {word for word, _ in ROWS}


@pytest.mark.slow
def test_next_weeks_words_change_only_the_cards_of_a_new_theme(run, start):
    start(ROWS)
    run("printed")
    Path("semaine-2.txt").write_text("La mer : crabe, méduse, maronn\n", encoding="utf-8")
    said = run("add", "semaine-2.txt").stdout
    assert ("Added 2 words." in said, "'maronn' (line 1)" in said, "reprint" in said) == (True, True, False)
    assert "méduse" in offered(run, "--theme", "la-mer", "--syllables", 2)

    Path("semaine-3.txt").write_text(
        "L’école : cahier, gomme, récréation\nDivers : avec, dans\n", encoding="utf-8"
    )
    said = run("add", "semaine-3.txt").stdout
    assert ("New on the cards: L’école" in said, "'Divers' is kept aside" in said) == (True, True)
    deck = load_deck(Path("cards/deck.json"))
    assert 0 < len(deck.changed_cards) <= 2 * len(deck.categories)
    assert run("audit").exit_code == 0
    files = {path: path.read_bytes() for path in Path("cards").rglob("*.*")}
    assert "Added 0 words" in run("add", "semaine-3.txt").stdout
    assert files == {path: path.read_bytes() for path in Path("cards").rglob("*.*")}


@pytest.mark.slow
def test_sounds_are_printed_as_schools_spell_them_and_completed_by_ear(run, start):
    sounds = {"Le son [ɔ̃]": "pont ballon", "Le son [ʃ]": "chat cheval chocolat", "Le son [ou]": "loup mouton"}
    shutil.rmtree("cards")
    Path("sons.txt").write_text("".join(f"{n} : {', '.join(sounds[n].split())}\n" for n in sounds), "utf-8")
    assert "As text: Le son [on], Le son [ch], Le son [ou]" in run("init", ".", "--words", "sons.txt").stdout
    words = set(Path("cards/answers/le-son-on.txt").read_text("utf-8").split())
    assert ({"bonbon", "maison"} <= words, words & {"personne", "téléphone"}) == (True, set())


@pytest.mark.slow
def test_adding_words_gives_each_warning_once(run, start):
    start(ROWS)
    with Path("cards/themes.csv").open("a", encoding="utf-8") as themes:
        themes.write(",,zorglub,,,\n")
    assert run("add", "mots.csv").stderr.count("no theme 'zorglub'") == 1


def test_words_are_added_only_to_a_deck_made_from_a_list(run):
    Path("mots.txt").write_text("chat", encoding="utf-8")
    refused = run("add", "mots.txt")
    assert (refused.exit_code, "not made by `concombre init --words`" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_a_class_deck_may_count_written_syllables(run, start):
    start(ROWS, "--written-syllables")
    assert "baleine" in offered(run, "--theme", "la-mer", "--syllables", 3)
    assert run("audit").exit_code == run("check", "plage", "-n", 2).exit_code == 0
    assert run("check", "plage", "-n", 1).exit_code == 1


@pytest.mark.slow
def test_a_list_without_groups_gives_letters(run, start):
    assert start([(word, "") for word, _ in ROWS]).exit_code == run("audit").exit_code == 0
    assert {theme.kind for theme in load_deck(Path("cards/deck.json")).themes.values()} == {"letter"}


def test_a_list_too_short_for_a_deck_creates_nothing(start):
    refused = start(ROWS[:3])
    assert (refused.exit_code, Path("cards").exists()) == (2, False)
    assert "mots.csv: its 3 playable words are too few" in refused.stderr


def doubts(project, referee, theme):
    answers = load_answers(project, [choose_theme(theme, load_themes(project))], referee)[theme]
    return {answer.word: answer.doubt for answer in answers}


def test_only_the_vocabulary_counts_and_is_offered(run, project, referee):
    Path("cards/answers/cupcake.txt").write_text("fraise, four, crème", encoding="utf-8")
    Path("ma liste.txt").write_text("les fraises\nFour\nfenêtre\nfiche\n", encoding="utf-8")
    set_vocabulary("ma liste.txt")
    assert doubts(project, referee, "cupcake") == {
        "fraises": None,
        "four": None,
        "crème": Doubt.OUTSIDE_VOCABULARY,
    }
    assert set(offered(run, "--letter", "F", "--syllables", 1)) == {"fraises", "four", "fiche"}


def test_children_are_not_offered_geometry(run, project, referee):
    assert doubts(project, referee, "triangle")["isocèle"] is None
    set_vocabulary("children")
    found = doubts(project, referee, "triangle")
    assert (found["isocèle"], found["trois"]) == (Doubt.OUTSIDE_VOCABULARY, None)


def test_a_vocabulary_that_is_missing_is_named_with_its_line(run):
    set_vocabulary("childrens")
    assert re.search(r"deck.toml, line \d+: vocabulary: there is no file 'childrens'", run("audit").stderr)
    assert run("check", "chat").exit_code == 0


def test_builds_and_the_preview_watch_the_vocabulary(run, project):
    set_vocabulary("mots.txt")
    Path("mots.txt").write_text("chat", encoding="utf-8")
    assert project.root / "mots.txt" in source_files(project)


@pytest.mark.parametrize("name", ["liste.txt", "mots.xlsx", "cards/mots.json"])
@pytest.mark.parametrize("command", [["deck"], ["print", "answers"], ["export"], ["lexicon"], ["report"]])
def test_no_output_replaces_the_vocabulary(run, name, command):
    set_vocabulary(name)
    Path(name).write_text("chat", encoding="utf-8")
    assert "would overwrite" in run(*command, "--out", name).stderr
    assert Path(name).read_text(encoding="utf-8") == "chat"
