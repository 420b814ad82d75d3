"""A step runs again when what it reads has changed, and only then."""

import os
import shutil
from pathlib import Path
from threading import Timer

import pytest

from concombre.lexicon.code import code_of
from concombre.lexicon.curated import read_curated
from concombre.lexicon.keys import Keys
from concombre.lexicon.roots.lists import read_root_lists
from concombre.referee import messages
from concombre.system.cache import Result, cached, remove_retired
from concombre.system.fingerprints import fingerprint, sizes_and_dates
from concombre.system.project import Project
from tests.conftest import ROOT
from tests.outputs.workplace import unbuilt


def results(place):
    return {path.relative_to(place.folder / "cache") for path in place.folder.glob("cache/*/*.bin")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "line", "steps", "word", "shown"),
    [
        ("lists/trademarks.txt", "zorglub", set(), "zorglub", '"trademark"'),
        ("lists/recent.txt", "chatonner (v)", {"additions"}, "chatonnent", '["cha", "tonnent"]'),
        (
            "roots/maison.txt",
            "mer = bateau",
            {"vectors", "derivations", "families", "additions"},
            "bateaux",
            '"roots": ["mer"]',
        ),
        ("syllables.txt", "a/vi/on", {"counts"}, "avions", '"syllables": 3'),
    ],
)
def test_an_edit_runs_just_the_steps_that_read_it(built, name, line, steps, word, shown):
    before = results(built)
    built.write(f"raw/{name}", line)
    built.run("lexicon")
    assert {path.parent.name for path in results(built) - before} == {"lexicons", *steps}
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
def test_the_lexicon_is_on_disk_once(clean):
    [shared] = clean.folder.glob("cache/lexicons/*.bin")
    assert shared.samefile(clean.build / "lexicon.sqlite")


def test_senses_alone_leave_the_forms_packed(tmp_path):
    (tmp_path / "raw" / "senses").mkdir(parents=True)
    before = Keys(Project(tmp_path, exists=False))
    (tmp_path / "raw" / "senses" / "maison.txt").write_text("chat | Notre félin. | sieste", "utf-8")
    after = Keys(Project(tmp_path, exists=True))
    assert after.forms == before.forms
    assert dict(after.of_steps("").items() - before.of_steps("").items()).keys() == {"senses"}
    assert after.lexicon != before.lexicon


def test_wording_is_in_no_key_but_a_status_s_verdict_is(tmp_path, monkeypatch):
    project = Project(tmp_path, exists=False)
    assert not [name for name in code_of("lexicon.assembly") if name.startswith("referee/")]
    before = Keys(project).lexicon
    monkeypatch.setitem(messages.STATUSES["rare"], "message", "Un autre message.")
    assert Keys(project).lexicon == before
    monkeypatch.setitem(messages.STATUSES["rare"], "verdict", "valid")
    assert Keys(project).lexicon != before


def test_a_step_s_code_is_what_it_imports():
    assert {"readers/hunspell.py", "lexicon/merge.py"} <= set(code_of("lexicon.source_words"))
    assert "french/marks.py" in set(code_of("lexicon.count")) - set(code_of("lexicon.roots.additions"))


def test_a_copy_of_the_packaged_lists_changes_nothing(tmp_path):
    shutil.copytree(ROOT / "raw", tmp_path / "raw")
    stems = tmp_path / "raw" / "roots" / "stems.txt"
    stems.write_bytes(b"\xef\xbb\xbf" + stems.read_bytes().replace(b"\n", b"\r\n"))
    clone, nowhere = Project(tmp_path, exists=True), Project(tmp_path, exists=False)
    assert Keys(clone).lexicon == Keys(nowhere).lexicon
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


def test_results_of_steps_that_no_longer_exist_are_removed(tmp_path):
    for kind in ("sources", "counts"):
        (tmp_path / kind).mkdir()
        Result(tmp_path / kind, "a" * 64).make(Path.touch)
    (tmp_path / "sources" / "someone's.bin").touch()
    remove_retired(tmp_path)
    assert sorted(path.parent.name for path in tmp_path.glob("*/*")) == ["counts", "counts", "sources"]


def test_a_promised_result_is_not_ready_and_is_not_awaited_once_the_cache_is_emptied(tmp_path):
    result = Result(tmp_path, "key")
    result.make(Path.touch)
    result.promise()
    assert not result.is_ready()
    Timer(0.1, shutil.rmtree, [tmp_path]).start()
    result.wait()
    assert not (tmp_path / "key.json").exists()


@pytest.mark.slow
def test_an_edited_lexicon_has_the_bytes_of_one_built_from_nothing(built, tmp_path):
    fresh = unbuilt(tmp_path / "fresh")
    for place in (built, fresh):
        place.write("raw/lists/recent.txt", "avionnette\nchatonner (v)")
        place.run("lexicon")
    assert built.outputs()["lexicon.sqlite"] == fresh.outputs()["lexicon.sqlite"]
    assert '"verdict": "valid"' in built.run("check", "avionnettes", "--json").stdout


def test_the_cache_keeps_the_two_results_last_used(tmp_path, monkeypatch):
    monkeypatch.setenv("CONCOMBRE_CACHE", str(tmp_path))
    (tmp_path / "kind").mkdir()
    (tmp_path / "kind" / "release-1.bin").write_bytes(b"large")
    made = []
    for key in "abac":
        for stamp in tmp_path.glob("kind/*.json"):  # A minute passes.
            os.utime(stamp, (stamp.stat().st_mtime - 60,) * 2)
        with cached(
            Project(tmp_path, False), "kind", key, lambda path: (path.touch(), made.append(path.stem))
        ):
            pass
    assert made == ["a", "b", "c"]
    assert sorted(path.stem for path in tmp_path.glob("kind/*.bin")) == ["a", "c"]
