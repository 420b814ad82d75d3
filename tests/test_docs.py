"""The manual's examples run, its links lead somewhere, and the command reference is current."""

import doctest
import re
import runpy
import shlex

import pytest

from concombre.cli.main import main
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ concombre (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_console_examples(run, command, shown):
    result = run(*shlex.split(command))
    assert result.stdout == shown if shown else result.exit_code == 0


def test_the_readme_s_python_example(project, monkeypatch):
    monkeypatch.chdir(project.root)
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 3)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_command_reference_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "command_reference.py"))
    assert script["REFERENCE"].read_text("utf-8") == script["reference"](), "Run docs/command_reference.py"


@pytest.mark.parametrize("name", main.list_commands(None))
def test_every_help_has_an_example(name):
    assert re.search(rf"Examples?:.*concombre .*{name}", main.get_command(None, name).help, re.DOTALL)


def test_the_list_of_commands_cuts_no_summary(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]
