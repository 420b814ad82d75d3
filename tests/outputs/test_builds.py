"""Builds are incremental and reproducible, and lose nothing. They run here on miniature sources."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from concombre.store.reader import Lexicon
from tests.outputs.workplace import THEMES, finish, on_posix, rebuilt, unbuilt, wait_for

pytestmark = pytest.mark.slow

# The real program, since the miniature one imports pandas before the locale has been dealt with.
IN_ASCII = {"program": "concombre", "env": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}}


def test_the_miniature_lexicon_holds_each_stage_s_work(clean):
    with closing(Lexicon(clean.build / "lexicon.sqlite")) as lexicon:
        found = {word: lexicon.spellings(word)[0] for word in ("chatons", "avionnette", "vesoul", "window")}
        assert lexicon.senses("avionnette")[0].text == "Petit avion."
    assert {word: (entry.status, entry.syllables) for word, entry in found.items()} == {
        "chatons": ("ok", 2),
        "avionnette": ("rare", 3),
        "vesoul": ("proper_noun", 2),
        "window": ("foreign_en", 2),
    }
    assert (found["chatons"].lemma, found["chatons"].split) == ("chaton", "cha/tons")


def test_only_what_is_out_of_date_is_built(built):
    (built.root / "cards" / "themes.csv").touch()
    assert rebuilt(built.run("build")) == set()
    (built.build / "cartes.pdf").write_bytes(b"damaged")
    assert rebuilt(built.run("build")) == {"cartes.pdf"}
    built.run("rule", "blurp", "--verdict", "valid")
    again = rebuilt(built.run("build"))
    assert "arbitre.html" in again
    assert again.isdisjoint({"lexicon.sqlite", "cartes.pdf"})


def test_two_builds_at_once_give_the_bytes_of_a_clean_one(clean, tmp_path):
    place = unbuilt(tmp_path)
    first, second = (place.start("build", env={"PYTHONHASHSEED": seed}) for seed in "23")
    assert [finish(first).returncode, finish(second).returncode] == [0, 0]
    assert place.outputs() == clean.outputs()


@on_posix
def test_killed_builds_leave_whole_files_and_the_next_recovers(clean, tmp_path):
    place, expected = unbuilt(tmp_path), clean.outputs()
    for moment in ("Writing the lexicon", "Drawing the cards", "Writing the page"):
        with place.start("build") as process:
            wait_for(process, moment)
            process.kill()
        assert place.outputs().items() <= expected.items()
    assert place.run("build").returncode == 0
    assert (place.outputs(), place.leftovers()) == (expected, [])


@on_posix
def test_a_look_up_answers_during_a_rebuild_and_ctrl_c_stops_it_cleanly(built, clean):
    process = built.start("build", "--force", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_for(process, "Finding roots")
    process.send_signal(signal.SIGSTOP)
    assert built.run("check", "chat").returncode == 0
    process.send_signal(signal.SIGINT)
    process.send_signal(signal.SIGCONT)
    assert finish(process).returncode == 130
    assert (built.outputs(), built.leftovers()) == (clean.outputs(), [])


@on_posix
def test_a_full_disk_leaves_the_old_files(built, clean):
    import resource

    result = built.run(
        "build", "--force", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9999,) * 2)
    )
    assert (result.returncode, "Cannot write" in result.stderr) == (2, True)
    assert (built.outputs(), built.leftovers()) == (clean.outputs(), [])


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


def later_format(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(("spoil", "reason"), [(cut_short, "damaged"), (later_format, "its format is 99")])
def test_an_unusable_lexicon_is_refused_by_name_and_else_rebuilt(built, clean, spoil, reason):
    spoil(built.build / "lexicon.sqlite")
    refused = built.run("check", "chat", "--lexicon", "build/lexicon.sqlite")
    assert (refused.returncode, reason in refused.stderr) == (2, True)
    mended = built.run("check", "chat")
    assert (mended.returncode, reason in mended.stderr) == (0, True)
    assert built.outputs() == clean.outputs()


@pytest.mark.parametrize("is_cached", [False, True])
def test_a_first_look_up_says_that_it_builds_only_if_it_does(built, is_cached):
    shutil.rmtree(built.root)
    built.root.mkdir()
    if not is_cached:
        shutil.rmtree(built.folder / "cache" / "default_lexicon")
    first, second = built.run("check", "concombre"), built.run("check", "concombre")
    assert ("Building the lexicon once" in first.stderr) != is_cached
    assert (second.stderr, second.stdout, list(built.root.iterdir())) == ("", first.stdout, [])


def test_damage_that_leaves_size_and_date_alone_is_mended_as_advised(built, clean):
    lexicon = built.build / "lexicon.sqlite"
    built.run("lexicon")
    before = lexicon.stat()
    with lexicon.open("rb+") as file:
        file.seek(8192)
        file.write(bytes(before.st_size - 8192))
    os.utime(lexicon, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Build it again with `concombre lexicon`" in built.run("check", "chat").stderr
    assert "built" in built.run("lexicon").stdout
    assert built.outputs() == clean.outputs()


@on_posix
def test_a_full_disk_with_a_word_list_blames_the_disk(built, clean):
    import resource

    built.write("raw/words/mots.txt", "chat\nbateau\n")
    limit = (resource.RLIMIT_FSIZE, (9999, 9999))
    result = built.run("lexicon", preexec_fn=lambda: resource.setrlimit(*limit))
    assert (result.returncode, "Cannot write" in result.stderr, "damaged" in result.stderr) == (
        2,
        True,
        False,
    )
    assert (built.outputs(), built.leftovers()) == (clean.outputs(), [])


@on_posix
@pytest.mark.parametrize("options", [[], ["--said", "été"]])
def test_french_survives_an_ascii_locale(clean, options):
    verdict = json.loads(clean.run("check", "chàt", "--json", *options, **IN_ASCII).stdout)
    assert verdict["input"] == "chàt"


@on_posix
def test_accents_reach_the_project_s_files_under_an_ascii_locale(built):
    (built.root / "cards" / "bûche.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="4"/></svg>',
        "ascii",
    )
    (built.root / "cards" / "themes.csv").write_text(f"{THEMES}bûche,drawing,bûche,bûche.svg\n", "utf-8")
    assert built.run("rule", "été", "--note", "Noël", **IN_ASCII).returncode == 0
    assert "été,,,,Noël" in (built.root / "raw" / "rulings.csv").read_text("utf-8")
    assert built.run("build", **IN_ASCII).returncode == 0
    assert "bûche.svg" in (built.root / "cards" / "deck.json").read_text("utf-8")


@on_posix
def test_a_closed_pipe_ends_quietly(clean):
    reading, writing = os.pipe()
    os.close(reading)
    result = clean.run("check", "chat", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, "")


def test_a_folder_that_cannot_be_written_is_named(built):
    shutil.rmtree(built.build)
    built.build.write_bytes(b"")
    result = built.run("build")
    assert (result.returncode, "Cannot write in build" in result.stderr) == (2, True)


def test_a_look_up_imports_nothing_heavy(project):
    command = [sys.executable, "-X", "importtime", "-m", "concombre", "check", "chat", "-n", "1"]
    imports = subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8").stderr.split()
    assert "concombre.referee.engine" in imports
    assert {"pandas", "numpy", "spacy", "reportlab", "tqdm"}.isdisjoint(imports)
