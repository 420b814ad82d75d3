"""The guard on every command's `--out`: an output never replaces what someone wrote."""

from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

import click

from concombre.system.project import Project

_DATA_SUFFIXES = (".toml", ".csv", ".json", ".txt", ".svg", ".sqlite")
_WRITE_DATA = ("deck", "export", "lexicon")
_OUTPUT_SUFFIXES = (".pdf", ".zip", ".html", ".sqlite")
_FIXED_SOURCES = ("cards/deck.toml", "cards/themes.csv", "cards/deck.json", "raw/rulings.csv")


def with_out_guarded(command: click.Command) -> click.Command:
    def run(**options: Any) -> Any:
        assert command.callback
        if out := options.get("out"):
            _check(out, command.name, options, click.get_current_context().obj)
        return command.callback(**options)

    guarded = copy(command)
    guarded.callback = run
    return guarded


def _check(out: Path, command: str | None, options: dict[str, Any], project: Project) -> None:
    own_deck = project.cards / "deck.json" if project.exists else None
    own_file = {"deck": own_deck, "lexicon": project.lexicon}.get(command or "")
    given = (
        value if isinstance(value, tuple) else [value] for name, value in options.items() if name != "out"
    )
    inputs = [path for values in given for path in values if isinstance(path, Path)]
    if any(_is_same(out, path) for path in inputs):
        what = "this command reads"
    elif own_file and _is_same(out, own_file):
        return
    elif any(_is_same(out, path) for owner in _projects(out, project) for path in _protected(owner)):
        what = "a project is made from"
    elif command != "lexicon" and any(_is_same(out, owner.lexicon) for owner in _projects(out, project)):
        what = "is the lexicon"
    elif command not in _WRITE_DATA and out.suffix.lower() in _DATA_SUFFIXES and out.exists():
        what = "is another kind of file"
    else:
        return
    raise click.UsageError(f"--out would overwrite {out}, which {what}. Name another file.")


def _is_same(out: Path, path: Path) -> bool:
    return out.samefile(path) if out.exists() and path.exists() else out.resolve() == path.resolve()


def _projects(out: Path, current: Project) -> set[Project]:
    """The current project, and any other that `out` lies in."""
    around = (folder for folder in out.resolve().parents if (folder / _FIXED_SOURCES[0]).is_file())
    return {current, *(Project(folder, exists=True) for folder in around)}


def _protected(project: Project) -> Iterator[Path]:
    """What the project reads, except the outputs and trial decks that someone keeps among its files."""
    from concombre.design.source_files import named_files, source_files  # Slow to import for a look-up.

    yield from (project.cards.parent / name for name in _FIXED_SOURCES)
    yield from named_files(project)
    for path in source_files(project):
        is_trial_deck = path.suffix == ".json" and path.parent == project.cards
        if not (is_trial_deck or path.suffix.lower() in _OUTPUT_SUFFIXES):
            yield path
