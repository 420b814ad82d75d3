"""What surrounds every command: outputs that spare the sources, near misses, a closed pipe."""

import errno
import sys

import click
import pytest

from concombre.cli import guard
from concombre.cli.main import main

COMMANDS = {name: main.get_command(click.Context(main), name) for name in main.list_commands(None)}
WRITERS = [name for name, command in COMMANDS.items() if any(p.name == "out" for p in command.params)]


@pytest.mark.parametrize("command", WRITERS)
def test_no_out_overwrites_a_source(run, project, command):
    (project.root / "raw" / "words" / "mots.txt").write_text("chat\n", "utf-8")
    names = (
        "cards/deck.toml build/../cards/themes.csv cards/answers/pile.txt raw/rulings.csv raw/words/mots.txt"
    )
    for name in names.split():
        before = (project.root / name).read_bytes()
        result = run(command, "--out", name)
        assert (result.exit_code, "would overwrite" in result.stderr) == (2, True)
        assert (project.root / name).read_bytes() == before


def test_nor_the_source_of_another_project_or_one_yet_to_be_written(run, project, tmp_path, monkeypatch):
    project.rulings.unlink()
    monkeypatch.chdir(tmp_path)
    for path in (project.cards / "deck.json", project.rulings):
        assert "would overwrite" in run("deck", "--out", path).stderr


@pytest.mark.slow
def test_an_earlier_output_may_be_replaced(run):
    for out in ("cards/essai.json", "cards/essai.json", "cards/deck.json"):
        assert run("deck", "--out", out).exit_code == 0


@pytest.mark.parametrize("name", ["deck.toml.txt", "deck.txt", "deck (1).toml"])
def test_misnamed_settings_do_not_give_the_default_deck(run, project, name):
    (project.cards / "deck.toml").rename(project.cards / name)
    result = run("deck")
    assert (result.exit_code, f"There is a {name}: rename it deck.toml" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("cards/themes.csv", ["deck"]),
        ("raw/rulings.csv", ["check", "chat"]),
        ("cards/answers/pile.txt", ["deck"]),
    ],
)
def test_other_misnamed_files_are_pointed_out(run, project, name, command):
    (project.root / name).rename(project.root / f"{name}.txt")
    assert f"{name.rpartition('/')[2]}.txt: rename it" in run(*command).stderr


def test_working_one_folder_too_deep_is_pointed_out(run, project, monkeypatch):
    monkeypatch.chdir(project.cards)
    assert f"work in {project.root}" in run("check", "chat", "--lexicon", project.lexicon).stderr


@pytest.mark.parametrize(
    ("system", "name", "status"), [("win32", None, 141), ("win32", "a?", 2), ("linux", None, 2)]
)
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capsys, system, name, status):
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(SystemExit) as stop, guard.guarded():
        raise OSError(errno.EINVAL, "Invalid argument", name)
    assert (stop.value.code, capsys.readouterr().err == "") == (status, status == 141)
