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


def test_what_the_page_was_built_with_does_not_undo_a_later_ruling(run, project):
    merge(run, project, b"word;verdict;from_project\nlego;invalid;oui\nkleenex;valid;oui\nrat;invalid;\n")
    verdicts = {ruling.word: ruling.verdict for ruling in read_rulings(project.rulings) if ruling.verdict}
    assert verdicts == {"lego": "valid", "rat": "invalid"}


@pytest.mark.parametrize("word", ["crêpe", "île", "goûter", "Noël", "École", "où"])
def test_a_short_dos_file_is_never_rewritten_wrong(run, project, word):
    project.rulings.write_bytes(saved := f"mot;verdict\n{word};invalid\n".encode("cp850"))
    assert (run("rule", "lego", "--verdict", "valid").exit_code, project.rulings.read_bytes()) == (2, saved)


def test_a_short_macintosh_file_is_read_right(project):
    project.rulings.write_bytes("mot;verdict;note\nœuf;invalid;\n".encode("mac_roman"))
    assert read_rulings(project.rulings) == [Ruling("œuf", "invalid")]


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
