"""Notes stay out of the page, and a page's export is merged into the project without erasing any."""

import zipfile
from pathlib import Path

import pytest

from concombre.referee.rulings import Ruling, read_rulings

OURS = "# Nos décisions\nword,verdict,syllables,root,note\nlego,valid,,,secret\nlion,,2,,\nchat,,,,privé\n"


def merge(run, project, exported):
    project.rulings.write_text(OURS, "utf-8")
    Path("export.csv").write_bytes(exported)
    return run("rule", "--merge", "export.csv")


def test_a_merge_adds_and_changes_but_erases_nothing(run, project):
    exported = (
        "word;verdict;syllables;note;unrelated\nLego;invalid;;revoté;\nkleenex;valid;;;\nlune;;;;lundi\n"
    )
    result = merge(run, project, exported.encode("utf-8-sig"))
    assert read_rulings(project.rulings) == [
        Ruling("lego", "invalid", note="secret / revoté"),
        Ruling("lion", syllables=2),
        Ruling("chat", note="privé"),
        Ruling("kleenex", "valid"),
        Ruling("lune", unrelated="lundi"),
    ]
    assert "3 rulings added or changed" in result.stdout
    assert "The export lacks the rulings on 'lion'." in result.stderr
    once = project.rulings.read_bytes()
    assert "0 rulings" in run("rule", "--merge", "export.csv").stdout
    assert (project.rulings.read_bytes(), once.decode("utf-8-sig")[:15]) == (once, "# Nos décisions")


@pytest.mark.parametrize(
    ("exported", "cause"),
    [(b"word,verdict\nchien,oui\nrat,bof\n", "line 3"), ("word,verdict\nété,non\n".encode("cp850"), "UTF-8")],
)
def test_a_faulty_export_changes_nothing(run, project, exported, cause):
    result = merge(run, project, exported)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert project.rulings.read_text("utf-8") == OURS


def test_an_export_that_is_not_there_is_named(run):
    assert "no such file" in run("rule", "--merge", "absent.csv").stderr


@pytest.mark.slow
def test_notes_are_published_only_on_request(run, project):
    def is_in_kit(*options):
        run("kit", "--out", "kit.zip", *options)
        with zipfile.ZipFile("kit.zip") as kit:
            return b"mot-secret" in kit.read("concombre/arbitre.html")

    def is_in_build():
        return any(b"mot-secret" in path.read_bytes() for path in project.build.rglob("*.html"))

    (project.cards / "deck.toml").write_text("cards = 6\n", "utf-8")
    run("rule", "kleenex", "--verdict", "valid", "--note", "mot-secret")
    assert (is_in_kit("--notes"), is_in_build()) == (True, False)
    assert b'"word":"kleenex"' in (project.build / "arbitre.html").read_bytes()
    run("page", "--notes")
    assert is_in_build()
    assert (is_in_kit(), is_in_build()) == (False, False)
    (project.cards / "deck.toml").write_text("cards = 6\npublish_notes = true\n", "utf-8")
    assert (is_in_kit(), is_in_build()) == (True, True)
