"""The lexicon's stamp, and the files that can make it stale. Look-ups import this, so it stays light."""

from pathlib import Path

from concombre.system.project import Project
from concombre.system.stamps import Stamp

_FOLDERS = ("lists", "roots", "senses", "syllables.txt", "sources.toml", "words")


def lexicon_stamp(project: Project) -> Stamp:
    return Stamp(project.lexicon.parent / ".work" / "lexicon.json", [project.lexicon])


def raw_inputs(project: Project) -> list[Path]:
    return [folder / name for folder in project.raw_folders for name in _FOLDERS]
