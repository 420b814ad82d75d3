"""`draft`, as a designer runs it."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import _NamedTextIOWrapper

from concombre.answers.answer_files import read_listing

pytestmark = pytest.mark.slow

GRUE = Path("cards/answers/grue.txt")


@pytest.fixture(autouse=True)
def themes(project):
    (project.cards / "themes.csv").write_text(
        "id,kind,label,art\ngrue,drawing,grue,square\npile,,pile,\nlune,,lune,\nchien,,chien,\n",
        encoding="utf-8",
    )


def waiting(path=GRUE):
    return {item.text for item in read_listing(path).drafted}


def test_a_deleted_guess_is_proposed_by_nothing_until_the_file_is_deleted(run):
    assert "pile.txt" not in run("draft").stdout
    deleted = waiting() - {"chantier", "câble"}
    assert {"béton", "soulever"} <= deleted
    GRUE.write_text("chantier, câble\n", encoding="utf-8")
    failures = json.loads(run("audit", "grue", "--json").stdout)["failures"]
    assert not deleted & {word for failure in failures for word in failure["candidates"]}
    assert not deleted & set(run("words", "--theme", "grue", "--syllables", 2).stdout.split())
    run("draft", "grue")
    assert not deleted & waiting()

    GRUE.unlink()
    run("draft", "grue")
    assert "béton" in waiting()


def test_the_record_of_format_1_is_read(run):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "drafted", ".", dirs_exist_ok=True)
    run("draft", "grue")
    assert "ouvrier" in waiting()
    assert not {"béton", "soulever"} & waiting()


def test_a_word_struck_from_the_library_s_list_stays_out(run):
    path = Path("cards/answers/chien.txt")
    path.write_text(path.read_text("utf-8").replace("niche,", ""), encoding="utf-8")
    run("draft", "chien")
    assert "niche" not in waiting(path)


def test_another_sense_replaces_the_guesses_but_not_what_the_designer_typed(run):
    asked = run("draft", "grue").stderr
    assert "2. Grand oiseau" in asked
    assert "concombre draft grue --sense 2" in asked
    GRUE.write_text(GRUE.read_text("utf-8") + "origami  # en papier\n", encoding="utf-8")
    assert "in place of" in run("draft", "grue", "--sense", 2).stdout
    assert {"plume", "origami"} <= waiting()
    assert "chantier" not in waiting()
    assert "# en papier" in GRUE.read_text("utf-8")
    assert "already holds" in run("draft", "grue").stdout
    assert "There is no sense 9" in run("draft", "grue", "--sense", 9).stderr


def test_the_sense_of_a_picture_is_chosen_when_the_label_is_unknown(project, run):
    (project.cards / "themes.csv").write_text("id,label,art\nmix,Zorglub,🎧\n", encoding="utf-8")
    assert "follows its picture: 'casque'" in run("draft", "mix", "--sense", 2).stderr
    words = waiting(Path("cards/answers/mix.txt"))
    assert {"musique", "oreille"} <= words
    assert not words & {"moto", "visière"}


def test_a_sense_is_for_one_theme(run):
    refused = run("draft", "grue", "pile", "--sense", 2)
    assert refused.exit_code == 2
    assert "--sense is for one theme at a time, and you named 2." in refused.stderr


def test_three_words_are_asked_for_where_there_is_nothing_to_go_on(project, run):
    (project.cards / "themes.csv").write_text("id,label,art\nbois,langue de bois,square\n", encoding="utf-8")
    path = Path("cards/answers/bois.txt")
    assert "`concombre draft bois --seed WORD --seed WORD --seed WORD`" in run("draft", "bois").stderr
    assert not path.exists()
    run("draft", "bois", "--seed", "politique", "--seed", "discours", "--seed", "mentir")
    assert "ministre" in waiting(path)


def test_at_a_terminal_the_sense_is_asked(run, monkeypatch):
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda _: True)
    run("draft", "grue", input="2\n")
    assert "plume" in waiting()


def test_a_draft_keeps_to_the_deck_s_vocabulary(project, run):
    (project.cards / "mots.txt").write_text("chantiers\nbéton\ngirafe\n", encoding="utf-8")
    (project.cards / "deck.toml").write_text('vocabulary = "mots.txt"\n', encoding="utf-8")
    assert "needs words of your own" in run("draft", "grue").stderr
    assert waiting() == {"chantiers", "béton"}


def test_a_failure_shows_which_words_have_the_count_that_falls_short(run):
    GRUE.write_text("chantier, démolition, construction, élévation\n", encoding="utf-8")
    assert "(5 short)\n    it has: démolition, élévation\n" in run("audit").stdout


def test_seeds_replace_a_draft_that_has_not_been_pruned(run):
    Path("cards/themes.csv").write_text("kind,label\ntext,coup de foudre\n", encoding="utf-8")
    path = Path("cards/answers/coup-de-foudre.txt")
    run("draft")
    before = waiting(path)
    run("draft", "coup-de-foudre", "--seed", "amour, cœur, rencontre")
    assert ("amoureux" in waiting(path), bool(before - waiting(path))) == (True, True)


def test_a_banned_subject_gets_no_draft(run):
    Path("cards/themes.csv").write_text("kind,label\ntext,marques de voiture\n", encoding="utf-8")
    assert "would be brands, which the rules ban" in run("draft").stderr
    assert not Path("cards/answers/marques-de-voiture.txt").exists()


def test_answers_that_a_new_label_leaves_behind_are_named(run):
    Path("cards/answers/tournoi-de-petanque.txt").write_text("boule, cochonnet", encoding="utf-8")
    Path("cards/themes.csv").write_text("label\nconcours de pétanque\npile\nlune\nchien\n", encoding="utf-8")
    assert "tournoi-de-petanque.txt holds them, rename it concours-de-petanque.txt" in run("audit").stderr
