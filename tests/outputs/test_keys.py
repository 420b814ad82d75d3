"""A step runs again when what it reads has changed, and only then."""

import os
import shutil

import pytest

from concombre.lexicon.curated import read_curated
from concombre.lexicon.inputs import forms_key, lexicon_key
from concombre.lexicon.roots.lists import read_root_lists
from concombre.system.fingerprints import fingerprint, sizes_and_dates
from concombre.system.project import Project
from tests.conftest import ROOT
from tests.outputs.workplace import Workplace, rebuilt, unbuilt

ON_WORDS = {"gather_source_words", "find_roots", "find_counts"}


def results(place):
    return {path.relative_to(place.folder / "cache") for path in place.folder.glob("cache/*/*.pickle")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "line", "steps", "word", "shown"),
    [
        ("lists/trademarks.txt", "zorglub", set(), "zorglub", '"trademark"'),
        ("lists/recent.txt", "chatonner (v)", ON_WORDS, "chatonnent", '["cha", "tonnent"]'),
        (
            "roots/maison.txt",
            "mer = bateau",
            {"find_vectors", "find_roots"},
            "bateaux",
            '"roots": ["mer"]',
        ),
        ("syllables.txt", "a/vi/on", {"find_counts"}, "avions", '"syllables": 3'),
    ],
)
def test_an_edit_runs_just_the_steps_that_read_it(built, name, line, steps, word, shown):
    before = results(built)
    built.write(f"raw/{name}", line)
    built.run("lexicon")
    assert {path.parent.name for path in results(built) - before} == {"edited_lexicon", "find_bans", *steps}
    assert shown in built.run("check", word, "--json").stdout


@pytest.mark.slow
def test_a_word_that_the_lexicon_lacks_is_warned_of_until_it_is_listed(built):
    warning = "\nWarning: raw/roots/maison.txt, line 1: 'marinette' is not in the lexicon"
    built.write("raw/roots/maison.txt", "mer = marinette")
    assert warning in built.run("lexicon").stderr.replace(os.sep, "/")
    built.write("raw/lists/recent.txt", "marinette")
    assert "Warning" not in built.run("lexicon").stderr
    assert '"roots": ["mer"]' in built.run("check", "marinettes", "--json").stdout


@pytest.mark.slow
def test_overwriting_one_project_s_lexicon_harms_no_other(built, clean):
    second = Workplace(built.folder, "second")
    shutil.copytree(built.root / "cards", second.root / "cards")
    built.run("lexicon", "--force")
    second.run("lexicon")
    (built.build / "lexicon.sqlite").write_bytes(b"a small lexicon")
    assert second.run("check", "chat").returncode == 0
    second.build.joinpath("lexicon.sqlite").unlink()
    second.run("lexicon")
    assert second.outputs()["lexicon.sqlite"] == clean.outputs()["lexicon.sqlite"]


@pytest.mark.slow
def test_no_number_of_edits_evicts_the_default_lexicon_or_its_page(built):
    defaults = {path for path in results(built) if path.parent.name.startswith("default")}
    for brand in ("zorglub", "zorglab", "zorglob"):
        built.write("raw/lists/trademarks.txt", brand)
        built.run("build")
    assert len(defaults) == 3
    assert defaults <= results(built)


@pytest.mark.slow
def test_a_new_sense_runs_no_step_and_repacks_no_form(built):
    before = results(built)
    built.write("raw/senses/maison.txt", "chat | Notre félin. | sieste")
    assert "arbitre.html" in rebuilt(built.run("build"))
    kinds = {path.parent.name for path in results(built) - before}
    assert kinds - {"answers", "topics", "familiar"} == {"edited_page_definitions"}
    assert "Notre félin." in built.run("check", "chat", "--define").stdout


def test_senses_change_the_lexicon_s_key_but_not_its_forms(tmp_path):
    (tmp_path / "raw" / "senses").mkdir(parents=True)
    (tmp_path / "raw" / "senses" / "a.txt").write_text("chat | Notre félin. | sieste", "utf-8")
    before, after = Project(tmp_path, exists=False), Project(tmp_path, exists=True)
    assert (forms_key(after), lexicon_key(after) == lexicon_key(before)) == (forms_key(before), False)


def test_a_copy_of_the_packaged_lists_changes_nothing(tmp_path):
    shutil.copytree(ROOT / "raw", tmp_path / "raw")
    stems = tmp_path / "raw" / "roots" / "stems.txt"
    stems.write_bytes(b"\xef\xbb\xbf" + stems.read_bytes().replace(b"\n", b"\r\n"))
    clone, nowhere = Project(tmp_path, exists=True), Project(tmp_path, exists=False)
    assert lexicon_key(clone) == lexicon_key(nowhere)
    assert (read_curated(clone), read_root_lists(clone)) == (read_curated(nowhere), read_root_lists(nowhere))


def test_of_an_edited_copy_only_the_edit_is_the_project_s(tmp_path):
    shutil.copytree(ROOT / "raw" / "roots", tmp_path / "raw" / "roots")
    with (tmp_path / "raw" / "roots" / "stems.txt").open("a", encoding="utf-8") as stems:
        stems.write("mer = bateau\n")
    lines = read_root_lists(Project(tmp_path, exists=True))
    assert [line.words for line in lines if not line.packaged] == [("bateau",)]


@pytest.mark.parametrize("describe", [fingerprint, sizes_and_dates])
def test_renaming_a_folder_is_a_change_and_moving_the_project_is_not(tmp_path, describe):
    (tmp_path / "a" / "cards" / "answers").mkdir(parents=True)
    (tmp_path / "a" / "cards" / "answers" / "chat.txt").write_text("souris", "utf-8")
    before = describe([tmp_path / "a" / "cards"])
    cards = (tmp_path / "a").rename(tmp_path / "b") / "cards"
    assert describe([cards]) == before
    (cards / "answers").rename(cards / "answers-old")
    assert describe([cards]) != before


@pytest.mark.slow
def test_an_edited_lexicon_has_the_bytes_of_one_built_from_nothing(built, tmp_path):
    fresh = unbuilt(tmp_path / "fresh")
    for place in (built, fresh):
        place.write("raw/lists/recent.txt", "avionnette\nchatonner (v)")
        place.run("lexicon")
    assert built.outputs()["lexicon.sqlite"] == fresh.outputs()["lexicon.sqlite"]
    assert '"verdict": "valid"' in built.run("check", "avionnettes", "--json").stdout
