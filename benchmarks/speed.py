"""Measure each speed target, in a scratch project: make bench [PARTS="edits look-ups"]

The peers are Debian's hunspell with hunspell-fr-comprehensive; the words are those of wfrench. With
--release-1, the builds are also compared with those of that release's `concombre`, on the same machine.
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import designing
import page
import printing
from bans import WFRENCH
from timing import Command, Run, medians, run

from concombre.system.project import PACKAGE

CONCOMBRE = Path(sysconfig.get_path("scripts")) / "concombre"
HUNSPELL = ("hunspell", "-i", "utf-8", "-d", "fr_FR", "-l")


def _row(work: str, measured: str, value: float, limit: float, unit: str) -> str:
    return f"{work:<38}{measured:<44} target <= {limit:g} {unit}{'' if value <= limit else '  MISSED'}"


def _ratio(work: str, ours: float, theirs: float, limit: float) -> str:
    return _row(work, f"{ours:.3f} s / {theirs:.3f} s = {ours / theirs:.2f}", ours / theirs, limit, "times")


def lexicon(project: Path, release_1: Path | None) -> Iterator[str]:
    command = (CONCOMBRE, "lexicon")
    whole = _from_nothing(command, project).seconds
    yield f"{'Lexicon, empty cache':<38}{whole:.0f} s"
    megabytes = (project / "build" / "lexicon.sqlite").stat().st_size / 1e6
    yield _row("Lexicon, size", f"{megabytes:.1f} MB", megabytes, 85, "MB")
    edited = {name: _after_a_line(project, name) for name in ("trademarks.txt", "recent.txt")}
    yield from (f"{f'A line in {name}':<38}{seconds:.1f} s" for name, seconds in edited.items())
    if release_1:  # It built everything again for one more line.
        theirs = _from_nothing(*_under(release_1, project, "lexicon")).seconds
        yield _ratio("Lexicon / release 1's", whole, theirs, 0.7)
        yield from (_ratio(f"{name} / release 1's", seconds, theirs, 0.2) for name, seconds in edited.items())


def _after_a_line(project: Path, name: str) -> float:
    listed = project / "raw" / "lists" / name
    listed.parent.mkdir(parents=True, exist_ok=True)
    times = []
    for word in ("zorglub", "zorglubien", "antizorglub"):
        listed.write_text(word, "utf-8")
        times.append(run((CONCOMBRE, "lexicon"), project).seconds)
    listed.unlink()
    return statistics.median(times)


def cold_build(project: Path, release_1: Path | None) -> Iterator[str]:
    seconds, megabytes = _from_nothing((CONCOMBRE, "build"), project)
    yield _row("Cold build", f"{seconds:.0f} s", seconds, 65, "s")
    yield _row("Cold build, memory", f"{megabytes:.0f} MB", megabytes, 1500, "MB")
    if release_1:
        theirs = _from_nothing(*_under(release_1, project, "build"))
        yield _ratio("Cold build / release 1's", seconds, theirs.seconds, 0.7)  # 65 s, where it took 93.


def _from_nothing(command: Command, project: Path) -> Run:
    for folder in (project.with_suffix(".cache"), project / "build"):
        shutil.rmtree(folder, ignore_errors=True)
    return run(command, project, watch_memory=True)


def _under(release_1: Path, beside: Path, command: str) -> tuple[Command, Path]:
    """A command of that release, with a project and a cache of its own."""
    project = beside.with_name("release-1")
    program = ("env", f"CONCOMBRE_CACHE={project.with_suffix('.cache')}", release_1)
    if not project.exists():
        run((*program, "init", project), beside.parent)
    return (*program, command), project


def edits(project: Path, release_1: Path | None) -> Iterator[str]:
    [idle] = medians([(CONCOMBRE, "build")], project, runs=5)
    yield _row("Build with nothing to do", f"{idle:.2f} s", idle, 1, "s")
    edited = _after_redrawing((CONCOMBRE, "build"), project)
    yield _row("Build after redrawing one theme", f"{edited:.1f} s", edited, 2, "s")
    if release_1:
        theirs = _after_redrawing(*_under(release_1, project, "build"))
        yield _ratio("The same / release 1's", edited, theirs, 0.48)  # 2 s, where it took 4.2.


def _after_redrawing(build: Command, project: Path) -> float:
    themes = project / "cards" / "themes.csv"
    default, times = themes.read_text("utf-8"), []
    for art in ("cupcake", "shortcake", "pie", "custard"):
        themes.write_text(default.replace("cupcake,cupcake", f"cupcake,{art}"), "utf-8")
        times.append(run(build, project).seconds)
    return statistics.median(times[1:])


def look_ups(project: Path, release_1: Path | None) -> Iterator[str]:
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

    bare = (CONCOMBRE, "check", "concombre")
    one, parsed, peer = medians([bare, (*bare, "--"), (*HUNSPELL, "one")], project, runs=31)
    yield _ratio("One word / Hunspell", one, peer, 0.74)
    yield _ratio("One word / the same through Click", one, parsed, 0.85)
    check = (CONCOMBRE, "check", "--json", "--file")
    yield _ratio(
        "100,000 words / Hunspell", *medians([(*check, "100k"), (*HUNSPELL, "100k")], project, runs=5), 0.9
    )
    if release_1:
        yield _beside_release_1("One word", bare[1:], project, release_1)
        yield _beside_release_1("100,000 words", (*check[1:], project / "100k"), project, release_1)
    large, small = (run((*check, name), project, watch_memory=True) for name in ("1m", "100k"))
    yield _ratio("1,000,000 claims / 100,000", large.seconds, small.seconds, 12)
    memory = f"{large.megabytes:.0f} MB / {small.megabytes:.0f} MB"
    yield _row("The same, memory", memory, large.megabytes / small.megabytes, 1.1, "times")
    lexicon = (CONCOMBRE, "lexicon", "--out", "list.sqlite", "--words")
    yield _ratio(
        "List of 300,000 / 30,000", *(run((*lexicon, name), project).seconds for name in ("300k", "30k")), 12
    )


def _beside_release_1(work: str, arguments: Command, project: Path, release_1: Path) -> str:
    build, old = _under(release_1, project, "lexicon")
    run(build, old)
    sides = (((CONCOMBRE, *arguments), project), ((release_1, *arguments), old))
    turns = [[run(*side).seconds for side in sides] for _ in range(15)]
    return _ratio(f"{work} / release 1's", *map(statistics.median, zip(*turns, strict=True)), 1)


def large_deck(project: Path) -> Iterator[str]:
    settings = project / "cards" / "deck.toml"
    default = settings.read_text("utf-8")
    seconds = []
    for cards in (750, 75):
        settings.write_text(default.replace("cards = 75", f"cards = {cards}"), "utf-8")
        seconds.append(run((CONCOMBRE, "build"), project).seconds)
    yield _ratio("Build of 750 cards / 75", *seconds, 12)


def print_job(_: Path) -> Iterable[str]:
    return printing.report()


def offline_page(project: Path) -> Iterable[str]:
    return page.report(project / "build" / "arbitre.html", project / "build" / "lexicon.sqlite")


def designer(project: Path) -> Iterator[str]:
    for work, seconds, limit in designing.waits(CONCOMBRE, project):
        yield _row(work, f"{seconds:.2f} s", seconds, limit, "s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help="lexicon, cold, edits, look-ups, deck, print, page, designer (default: all)"
    )
    parser.add_argument("--release-1", type=Path, metavar="CONCOMBRE")
    options = parser.parse_args()
    cold = {
        "lexicon": partial(lexicon, release_1=options.release_1),
        "cold": partial(cold_build, release_1=options.release_1),
    }
    warm = {
        "edits": partial(edits, release_1=options.release_1),
        "look-ups": partial(look_ups, release_1=options.release_1),
        "deck": large_deck,
        "print": print_job,
        "page": offline_page,
        "designer": designer,
    }
    if unknown := set(options.parts) - {*cold, *warm}:
        parser.error(f"no part is named {min(unknown)}")
    chosen = [name for name in (*cold, *warm) if name in options.parts or not options.parts]
    if not (shutil.which("hunspell") and WFRENCH.exists()):
        sys.exit("Install the peers first: apt-get install hunspell hunspell-fr-comprehensive wfrench")
    compileall.compile_dir(PACKAGE, quiet=1)  # As an install does; an edited checkout may lack its bytecode.
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch) / "project"
        if cold.keys() & chosen:  # The other parts may as well use what the user's cache holds.
            os.environ["CONCOMBRE_CACHE"] = str(project.with_suffix(".cache"))
        run((CONCOMBRE, "init", project), Path(scratch))
        for name in chosen:
            if name in warm:
                run((CONCOMBRE, "build"), project)
            for line in (cold | warm)[name](project):
                print(line, flush=True)


if __name__ == "__main__":
    main()
