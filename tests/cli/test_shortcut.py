"""`check` on bare words skips Click, and must not be told apart from the full command."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "arguments", [["check", "chat", "Paris"], ["check", "--json", "gateau"], ["--json", "check", "chat"]]
)
def test_the_shortcut_answers_as_click_does(run, arguments):
    quick = subprocess.run(
        [sys.executable, "-m", "concombre", *arguments], capture_output=True, encoding="utf-8"
    )
    full = run(*arguments)
    assert (quick.returncode, quick.stdout) == (full.exit_code, full.stdout)


def test_json_before_a_command_means_what_it_does_after_it(run):
    assert (
        run("--json", "check", "chat", "-n", "1").stdout == run("check", "chat", "-n", "1", "--json").stdout
    )
    assert "No such option" in run("--json", "build").stderr
