"""Measure speed in a scratch project: make bench [PARTS="edits look-ups"] [AGAINST=commit]

The peer is Debian's hunspell with hunspell-fr-comprehensive, and the words are those of wfrench. With
--against, that commit is installed apart and measured too, part by part, on the same machine.
"""

import argparse
import compileall
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import designing
import page
import studio
from bans import WFRENCH
from timing import Command, Run, medians, run

from concombre.system.project import PACKAGE

ROOT = Path(__file__).parent.parent
HUNSPELL = ("hunspell", "-i", "utf-8", "-d", "fr_FR", "-l")
CHECK_TYPOS = """
import sys, time
from concombre import Referee
with Referee.open() as referee:
    start = time.perf_counter()
    verdicts = [referee.check(word) for word in sys.argv[1:]]
    print((time.perf_counter() - start) / len(verdicts) * 1000)
"""


class Figure(NamedTuple):
    work: str
    value: float
    unit: str
    target: float | None = None


class Bench:
    """One installed version, with a project and a cache of its own. Each part is a method."""

    def __init__(self, scripts: Path, commit: str, folder: Path) -> None:
        self.scripts, self.commit, self.folder = scripts, commit, folder
        self.concombre, self.project = scripts / "concombre", folder / "project"

    def measure(self, part: str) -> list[Figure]:
        os.environ["CONCOMBRE_CACHE"] = str(self.folder / "cache")
        shutil.rmtree(self.project, ignore_errors=True)
        self.project.mkdir(parents=True)
        self.run("init", ".")
        if part not in ("install", "lexicon", "cold"):
            self.run("build")
        return list(getattr(self, part.replace("-", "_"))())

    def run(self, *arguments: str, watch_memory: bool = False) -> Run:
        return run((self.concombre, *arguments), self.project, watch_memory)

    def median(self, *arguments: str, runs: int = 5) -> float:
        return medians([(self.concombre, *arguments)], self.project, runs)[0]

    def after_edits(self, name: str, texts: list[str], command: str) -> float:
        """The median time of a command, after each of these texts in turn is saved in a file."""
        (path := self.project / name).parent.mkdir(parents=True, exist_ok=True)
        times = []
        for text in texts:
            path.write_text(text, "utf-8")
            times.append(self.run(command).seconds)
        return statistics.median(times)

    def from_nothing(self, command: Command, folder: Path) -> Run:
        shutil.rmtree(self.folder / "cache", ignore_errors=True)
        return run(command, folder, watch_memory=True)

    def install(self) -> Iterator[Figure]:
        """From the last commit, with empty download caches."""
        clone = checkout(self.commit, self.folder / "clone")
        empty = (f"{name}_CACHE_DIR={self.folder / name}" for name in ("PIP", "UV"))
        yield Figure(
            "make cards, in a fresh clone", self.from_nothing(("env", *empty, "make"), clone).seconds, "s"
        )

    def lexicon(self) -> Iterator[Figure]:
        cold, megabytes = self.from_nothing((self.concombre, "lexicon"), self.project)
        yield Figure("Lexicon, empty cache", cold, "s")
        yield Figure("Its memory", megabytes, "MB", 1500)
        yield Figure("Its size", (self.project / "build" / "lexicon.sqlite").stat().st_size / 1e6, "MB", 85)
        brand = self.after_edits("raw/lists/trademarks.txt", ["zorglub", "zorglab", "zorglob"], "lexicon")
        yield Figure("After a new brand, over the cold time", brand / cold, "times", 0.35)
        senses = [f"chat | Félin numéro {number}. | sieste, souris" for number in range(3)]
        sense = self.after_edits("raw/senses/maison.txt", senses, "lexicon")
        yield Figure("After a new sense, over the cold time", sense / cold, "times", 0.35)
        yield Figure(
            "After a new French word", self.after_edits("raw/lists/recent.txt", ["zorg"], "lexicon"), "s"
        )

    def cold(self) -> Iterator[Figure]:
        seconds, megabytes = self.from_nothing((self.concombre, "build"), self.project)
        yield Figure("Build, empty cache", seconds, "s", 65)
        yield Figure("Its memory", megabytes, "MB", 1500)

    def edits(self) -> Iterator[Figure]:
        yield Figure("Build with nothing to do", self.median("build"), "s", 1)
        themes = (self.project / "cards" / "themes.csv").read_text("utf-8")
        redrawn = [
            themes.replace("cupcake,cupcake", f"cupcake,{art}") for art in ("shortcake", "pie", "custard")
        ]
        yield Figure(
            "Build after redrawing a theme", self.after_edits("cards/themes.csv", redrawn, "build"), "s", 2
        )
        large, usual = (self.after_edits("cards/deck.toml", [f"cards = {n}"], "build") for n in (750, 75))
        yield Figure("Build of 750 cards, over 75", large / usual, "times", 12)

    def look_ups(self) -> Iterator[Figure]:
        words, chance = WFRENCH.read_text(encoding="utf-8").split(), random.Random(0)
        lists = {f"{size}k": chance.sample(words, size * 1000) for size in (30, 100, 300)}
        for name, listed in (lists | {"one": ["concombre"], "1m": chance.choices(words, k=10**6)}).items():
            (self.project / name).write_text("\n".join(listed) + "\n", encoding="utf-8")
        check = (self.concombre, "check")
        in_a_round = (*check, "aviateur", "--syllables", "3", "--said", "avion")
        bare, full, peer = medians([(*check, "concombre"), in_a_round, (*HUNSPELL, "one")], self.project, 31)
        yield Figure("One word", bare * 1000, "ms")
        yield Figure("The same, over Hunspell", bare / peer, "times", 0.74)
        yield Figure("With --syllables and --said, over Hunspell", full / peer, "times")
        ours, peer = medians([(*check, "--json", "--file", "100k"), (*HUNSPELL, "100k")], self.project, 7)
        yield Figure("100,000 words", ours, "s")
        yield Figure("The same, over Hunspell", ours / peer, "times", 0.65)
        large, small = (
            self.run("check", "--json", "--file", name, watch_memory=True) for name in ("1m", "100k")
        )
        yield Figure("1,000,000 claims, over 100,000", large.seconds / small.seconds, "times", 12)
        yield Figure("The same, in memory", large.megabytes / small.megabytes, "times", 1.1)
        typos = [f"{word[:3]}{chance.choice('aeirstn')}{word[4:]}" for word in chance.sample(words, 500)]
        printed = subprocess.check_output(
            [self.scripts / "python", "-c", CHECK_TYPOS, *typos], cwd=self.project
        )
        yield Figure("Referee.check on a typo", float(printed), "ms", 3.5)
        large, small = (
            self.run("lexicon", "--out", "list.sqlite", "--words", name) for name in ("300k", "30k")
        )
        yield Figure("A list of 300,000 words, over 30,000", large.seconds / small.seconds, "times", 12)
        yield Figure("Export", self.median("export", "--out", "lexique.csv", runs=3), "s", 3.5)

    def print(self) -> Iterator[Figure]:
        yield Figure("The default deck's PDF", self.median("print"), "s", 2)
        yield Figure("Its size", (self.project / "build" / "cartes.pdf").stat().st_size / 1000, "KB", 600)
        library = subprocess.check_output(
            [self.concombre, "library", "--json"], cwd=self.project
        ).splitlines()
        labels = "".join("{id},{label}\n".format(**json.loads(theme)) for theme in library)
        (self.project / "cards" / "deck.toml").write_text("cards = 200", "utf-8")
        self.after_edits("cards/themes.csv", [f"id,label\n{labels}"], "deck")
        yield Figure("The whole library's answers, first time", self.run("print", "answers").seconds, "s")
        yield Figure("The same again", self.median("print", "answers", runs=3), "s", 3)

    def designer(self) -> Iterator[Figure]:
        for work, seconds, target in designing.waits(self.concombre, self.project):
            yield Figure(work, seconds, "s", target)

    def studio(self) -> Iterator[Figure]:
        yield from map(Figure._make, studio.figures(self.concombre, self.project))

    def page(self) -> Iterator[Figure]:
        built = self.project / "build"
        yield from map(Figure._make, page.figures(built / "arbitre.html", built / "lexicon.sqlite"))


PARTS = ("install", "lexicon", "cold", "edits", "look-ups", "print", "designer", "studio", "page")


def checkout(commit: str, folder: Path) -> Path:
    name = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True).strip()
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", name], cwd=folder, check=True)
    return folder


def line(ours: Figure, theirs: Figure | None) -> str:
    text = f"{ours.work:<46}{ours.value:>8.4g} {ours.unit:<6}"
    if theirs:
        text += f"against {theirs.value:>7.4g} ({ours.value / theirs.value:.2f})  "
    return text + (f"target {ours.target:g}{'  MISSED' * (ours.value > ours.target)}" if ours.target else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--against", metavar="COMMIT")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is named {min(unknown)}")
    if not (shutil.which("hunspell") and WFRENCH.exists()):
        sys.exit("Install the peers first: apt-get install hunspell hunspell-fr-comprehensive wfrench")
    compileall.compile_dir(PACKAGE, quiet=1)  # As an install does; an edited checkout may lack its bytecode.
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = Bench(Path(sys.executable).parent, "HEAD", Path(scratch, "ours")), None
        if options.against:
            other = checkout(options.against, Path(scratch, "source"))
            run(("make", ".venv/installed"), other)
            theirs = Bench(other / ".venv" / "bin", options.against, Path(scratch, "theirs"))
        for part in options.parts or PARTS:
            figures = ours.measure(part)
            others = theirs.measure(part) if theirs else [None] * len(figures)
            print(*map(line, figures, others), sep="\n", flush=True)


if __name__ == "__main__":
    main()
