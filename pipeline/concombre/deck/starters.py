"""New projects, made from the default one."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from concombre.deck.deck_file import deck_text
from concombre.deck.design import load_design
from concombre.deck.update import kept_deck, next_deck
from concombre.design.themes import COLUMNS, Theme, load_themes
from concombre.files.atomic import write_bytes
from concombre.files.delimited import csv_line
from concombre.files.errors import ConcombreError, InputError, Problem
from concombre.files.project import Project
from concombre.files.text import read_text


class Starter(NamedTuple):
    keeps: Callable[[Theme], bool]
    settings: Mapping[str, str]
    """The lines of `deck.toml` that differ from the default, as TOML values."""


STARTERS = {
    "default": Starter(lambda theme: True, {}),
    # 25 cards is the most that 22 themes fill without coming back under the same fruit.
    "letters": Starter(lambda theme: theme.kind != "drawing", {"cards": "25", "letter_share": "0.75"}),
    "children": Starter(
        lambda theme: theme.easy,
        {
            "cards": "50",
            "backs": "[1, 1, 1, 2, 2, 2, 2, 3, 3, 3]",
            "age": "6",
            "captions": "true",
            "upright": "true",
        },
    ),
}
_SETTINGS = "deck.toml"
_BESIDE_THE_CARDS = {
    "raw/rulings.csv": "word,verdict,syllables,root,note\n",
    ".gitignore": "build/\n",
}


def start_project(folder: Path, starter: Starter) -> None:
    """Create a project in `folder`. No file that is already there is changed."""
    if folder.exists() and not folder.is_dir():
        raise ConcombreError(f"{folder} is a file. Name a folder for the new project.")
    cards = folder / "cards"
    if (cards / _SETTINGS).exists():
        raise ConcombreError(f"{folder} is already a project: it has cards/{_SETTINGS}. Name another folder.")
    files = {cards / name: content for name, content in _card_files(starter).items()}
    # What an interrupted start has left is no obstacle.
    if taken := [p for p, content in files.items() if p.exists() and p.read_bytes() != content]:
        cause = "already exists, and is never overwritten. Move it, or name another folder."
        raise InputError(*(Problem(path, None, cause) for path in taken))
    files |= {folder / name: text.encode() for name, text in _BESIDE_THE_CARDS.items()}
    (folder / "raw" / "words").mkdir(parents=True, exist_ok=True)
    # The settings make the folder a project, so they come last.
    for path in sorted(files, key=lambda path: path.name == _SETTINGS):
        if not path.exists():
            write_bytes(path, files[path])


def _card_files(starter: Starter) -> dict[str, bytes]:
    """The content of the new `cards/`, by path."""
    default = Project(Path(), exists=False)
    found = (path for path in sorted(default.cards.rglob("*")) if path.is_file() and path.name[0] != ".")
    files = {path.relative_to(default.cards).as_posix(): path.read_bytes() for path in found}
    themes = load_themes(default)
    if dropped := [theme for theme in themes if not starter.keeps(theme)]:
        files["themes.csv"] = _themes_text(list(filter(starter.keeps, themes))).encode()
        for theme in dropped:
            files.pop(f"answers/{theme.id}.txt", None)
    text = read_text(default.cards / _SETTINGS)
    for name, value in starter.settings.items():
        text = re.sub(rf"^{name} = .*$", f"{name} = {value}", text, flags=re.MULTILINE)
    files[_SETTINGS] = text.encode()
    with TemporaryDirectory() as draft:
        project = Project(Path(draft), exists=True)
        for name, content in files.items():
            if not name.startswith("answers/"):
                write_bytes(project.cards / name, content)
        deck = next_deck(None if dropped else kept_deck(default), load_design(project, None))
    return files | {"deck.json": deck_text(deck.marked_printed()).encode()}


def _themes_text(themes: list[Theme]) -> str:
    rows = ((t.id, t.kind, t.label, t.art, t.copies or "", "yes" * t.easy) for t in themes)
    return "".join(f"{csv_line(row, ',')}\n" for row in (COLUMNS, *rows))
