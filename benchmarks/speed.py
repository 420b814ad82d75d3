"""Measure each speed target, in a scratch project with an empty cache: make bench

The peers are Debian's hunspell with hunspell-fr-comprehensive; the words are those of wfrench.
"""

import compileall
import os
import random
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

import page
import printing
from bans import WFRENCH
from timing import medians, run

from concombre.files.project import PACKAGE

CONCOMBRE = Path(sysconfig.get_path("scripts")) / "concombre"
HUNSPELL = ("hunspell", "-i", "utf-8", "-d", "fr_FR", "-l")


def _row(work: str, measured: str, value: float, limit: float, unit: str) -> str:
    return f"{work:<38}{measured:<44} target <= {limit:g} {unit}{'' if value <= limit else '  MISSED'}"


def _ratio(work: str, ours: float, theirs: float, limit: float) -> str:
    return _row(work, f"{ours:.3f} s / {theirs:.3f} s = {ours / theirs:.2f}", ours / theirs, limit, "times")


def builds(project: Path) -> Iterator[str]:
    build = (CONCOMBRE, "build")
    seconds, megabytes = run(build, project, watch_memory=True)
    yield _row("Cold build", f"{seconds:.0f} s", seconds, 120, "s")
    yield _row("Cold build, memory", f"{megabytes:.0f} MB", megabytes, 2000, "MB")
    [idle] = medians([build], project, runs=5)
    yield _row("Build with nothing to do", f"{idle:.2f} s", idle, 1, "s")
    themes = project / "cards" / "themes.csv"
    themes.write_text(themes.read_text("utf-8").replace("cupcake,cupcake", "cupcake,shortcake"), "utf-8")
    edited = run(build, project).seconds
    yield _row("Build after redrawing one theme", f"{edited:.1f} s", edited, 10, "s")


def look_ups(project: Path) -> Iterator[str]:
    words = WFRENCH.read_text(encoding="utf-8").split()
    chance = random.Random(0)
    lists = {
        "one": ["concombre"],
        "100k": chance.sample(words, 100_000),
        "1m": chance.choices(words, k=10**6),
    }
    lists |= {"30k": chance.sample(words, 30_000), "300k": chance.sample(words, 300_000)}
    for name, listed in lists.items():
        (project / name).write_text("\n".join(listed) + "\n", encoding="utf-8")

    one = medians([(CONCOMBRE, "check", "concombre"), (*HUNSPELL, "one")], project, runs=31)
    yield _ratio("One word / Hunspell", *one, 1)
    check = (CONCOMBRE, "check", "--json", "--file")
    yield _ratio(
        "100,000 words / Hunspell", *medians([(*check, "100k"), (*HUNSPELL, "100k")], project, runs=5), 1.5
    )
    large, small = (run((*check, name), project, watch_memory=True) for name in ("1m", "100k"))
    yield _ratio("1,000,000 claims / 100,000", large.seconds, small.seconds, 12)
    memory = f"{large.megabytes:.0f} MB / {small.megabytes:.0f} MB"
    yield _row("The same, memory", memory, large.megabytes / small.megabytes, 1.1, "times")
    lexicon = (CONCOMBRE, "lexicon", "--out", "list.sqlite", "--words")
    yield _ratio(
        "List of 300,000 / 30,000", *(run((*lexicon, name), project).seconds for name in ("300k", "30k")), 12
    )


def large_deck(project: Path) -> Iterator[str]:
    settings = project / "cards" / "deck.toml"
    default = settings.read_text("utf-8")
    seconds = []
    for cards in (750, 75):
        settings.write_text(default.replace("cards = 75", f"cards = {cards}"), "utf-8")
        seconds.append(run((CONCOMBRE, "build"), project).seconds)
    yield _ratio("Build of 750 cards / 75", *seconds, 12)


def main() -> None:
    if not (shutil.which("hunspell") and WFRENCH.exists()):
        sys.exit("Install the peers first: apt-get install hunspell hunspell-fr-comprehensive wfrench")
    compileall.compile_dir(PACKAGE, quiet=1)  # As an install does; an edited checkout may lack its bytecode.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CONCOMBRE_CACHE"] = str(Path(scratch) / "cache")
        project = Path(scratch) / "project"
        run((CONCOMBRE, "init", project), Path(scratch))
        for part in (builds, look_ups, large_deck):
            for line in part(project):
                print(line, flush=True)
        print(*printing.report(), sep="\n")
        print(
            *page.report(project / "build" / "arbitre.html", project / "build" / "lexicon.sqlite"), sep="\n"
        )


if __name__ == "__main__":
    main()
