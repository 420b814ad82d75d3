"""The cache, its keys, and the steps that fill it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from concombre.french.spelling import normalise, unaccented
from concombre.system import fingerprints
from concombre.system.atomic import write_text
from concombre.system.cache import empty_cache
from concombre.system.errors import ConcombreError
from concombre.system.fingerprints import LAYERS, code_up_to
from concombre.system.project import PACKAGE, Project
from concombre.system.steps import Keyed, Step, working_ahead
from tests.conftest import ROOT


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CONCOMBRE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_step_is_known_by_its_arguments_and_by_those_of_the_steps_before_it():
    def twice(word):
        return Step(unaccented, Step(normalise, word))

    assert twice("ÉTÉ").result() == "ete"
    assert (twice("ÉTÉ").is_done(), twice("été").is_done()) == (True, False)
    assert Step(normalise, Keyed("A", "key")).result() == Step(normalise, Keyed("B", "key")).result() == "a"


def test_the_two_results_last_used_are_kept(cache):
    for word in "abac":
        for path in cache.glob("*/*.pickle"):  # A minute passes.
            os.utime(path, (path.stat().st_mtime - 60,) * 2)
        Step(normalise, word).result()
    assert [Step(normalise, word).is_done() for word in "abc"] == [True, False, True]


@pytest.mark.parametrize("spoil", [lambda content: b"", lambda content: content.replace(b"chat", b"chut")])
def test_a_damaged_result_is_made_again(cache, spoil):
    Step(normalise, "CHAT").result()
    [path] = cache.glob("*/*.pickle")
    path.write_bytes(spoil(path.read_bytes()))
    assert Step(normalise, "CHAT").result() == "chat"


def test_emptying_the_cache_spares_what_is_not_ours(cache):
    Step(normalise, "CHAT").result()
    (cache / "normalise" / "thesis.pickle").touch()
    empty_cache()
    assert [path.name for path in cache.glob("*/*.pickle")] == ["thesis.pickle"]


def test_a_cache_that_cannot_be_written_only_costs_time(cache):
    cache.write_text("a file in the way", "utf-8")
    with working_ahead(step := Step(normalise, "CHAT"), cores=1) as wait_for:
        wait_for(step)
        assert (step.is_done(), step.result()) == (True, "chat")


def test_the_error_of_a_step_done_ahead_reaches_whoever_asks_for_it():
    with working_ahead(step := Step(Project.find, "nowhere"), cores=1) as wait_for:
        wait_for(step)
        with pytest.raises(ConcombreError, match="nowhere is not a project"):
            step.result()


def test_working_ahead_does_not_run_the_caller_s_script_again(tmp_path):
    (tmp_path / "script.py").write_text(
        "from concombre.french.spelling import normalise\n"
        "from concombre.system.steps import Step, working_ahead\n"
        "open('runs', 'a').write('x')\n"
        "with working_ahead(step := Step(normalise, 'A'), cores=1) as wait_for:\n"
        "    wait_for(step)\n"
        "assert step.is_done()\n",
        "utf-8",
    )
    subprocess.run([sys.executable, "script.py"], cwd=tmp_path, check=True)
    assert (tmp_path / "runs").read_text("utf-8") == "x"


def test_a_key_holds_every_folder_that_the_code_may_import():
    [contract] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    assert [Path(layer).stem for layer in LAYERS] == contract["layers"][::-1][: len(LAYERS)]
    assert all((PACKAGE / layer).exists() for layer in LAYERS)


@pytest.mark.parametrize("name", ["readers/text.py", "lexicon/build.py", "referee/messages.json"])
def test_any_edit_of_the_lexicon_s_code_changes_its_key(tmp_path, monkeypatch, name):
    monkeypatch.setattr(fingerprints, "PACKAGE", tmp_path)
    write_text(tmp_path / name, "before")
    before = code_up_to.__wrapped__("lexicon")
    write_text(tmp_path / name, "after")
    assert code_up_to.__wrapped__("lexicon") != before


def test_a_file_that_windows_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def held_open(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held_open)
    write_text(tmp_path / "rulings.csv", "word\n")
    assert (tmp_path / "rulings.csv").read_text("utf-8") == "word\n"
