"""A small project with a cache of its own, in which the program runs on miniature sources."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import ROOT

OUTPUTS = ("lexicon.sqlite", "cartes.pdf", "regles.pdf", "rapport.html", "arbitre.html", "site/index.html")
THEMES = "id,kind,label,art\nchat,drawing,chat,cat\n" + "".join(
    f"l-{c},letter,{c.upper()},\n" for c in "abcm"
)
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


class Workplace:
    """A small project with a cache of its own."""

    def __init__(self, folder, name="jeu d’été"):
        self.folder, self.root = folder, folder / name
        self.build = self.root / "build"

    def start(self, *arguments, program="tests.miniature", env=(), **options):
        modules = os.pathsep.join([str(ROOT), str(ROOT / "pipeline")])
        settings = {"PYTHONPATH": modules, "CONCOMBRE_CACHE": str(self.folder / "cache"), **dict(env)}
        return subprocess.Popen(
            [sys.executable, "-m", program, *arguments],
            cwd=self.root,
            env=os.environ | settings,
            encoding="utf-8",
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )

    def run(self, *arguments, **options):
        return finish(self.start(*arguments, **options))

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def outputs(self):
        paths = {name: self.build / name for name in OUTPUTS} | {"deck": self.root / "cards" / "deck.json"}
        return {name: path.read_bytes() for name, path in paths.items() if path.exists()}

    def leftovers(self):
        return list(self.folder.rglob("*.partial"))


def finish(process):
    out, err = process.communicate(timeout=300)
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def wait_for(process, words):
    assert any(words in line for line in iter(process.stderr.readline, ""))


def rebuilt(result):
    return {Path(line.split()[1]).name for line in result.stdout.splitlines() if line.split()[0] == "new"}


def unbuilt(folder):
    place = Workplace(folder)
    (place.root / "cards").mkdir(parents=True)
    (place.root / "cards" / "deck.toml").write_text("format = 1\ncards = 6\nthemes_per_front = 2\n", "utf-8")
    (place.root / "cards" / "themes.csv").write_text(THEMES, "utf-8")
    return place
