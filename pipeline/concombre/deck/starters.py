"""New projects, made from the default one or from the library."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import tomlkit

from concombre.deck.deck_file import deck_text
from concombre.deck.inputs import load_design
from concombre.deck.size import fitting_size
from concombre.deck.update import kept_deck, next_deck
from concombre.design.settings import AUTO, Settings
from concombre.design.themes import COLUMNS, Kind, Theme, load_themes
from concombre.design.vocabulary import CHILDREN
from concombre.library.catalogue import LibraryTheme, library_answers, library_themes
from concombre.library.subjects import Collection, collections, find_collection
from concombre.readers.delimited import csv_line
from concombre.readers.tables import plain_name
from concombre.readers.text import read_text
from concombre.system.atomic import write_bytes
from concombre.system.errors import ConcombreError, InputError, Problem, did_you_mean
from concombre.system.project import Project
from concombre.system.translation import gettext


class Starter(NamedTuple):
    """What a new project's `cards/` holds, besides the deck that is dealt from it."""

    themes: Sequence[Theme]
    settings: Mapping[str, object]
    """Those that differ from the default."""
    files: Mapping[str, str]
    """The answers and any other list, by their path under `cards/`."""


_DEFAULT = Project(Path(), exists=False)
FOR_YOUNG_READERS = {"age": 6, "captions": True, "upright": True}
_FOR_CHILDREN = {
    "cards": 50,
    "backs": [1, 1, 1, 2, 2, 2, 2, 3, 3, 3],
    "letter_share": 0.15,
    "vocabulary": CHILDREN,
    **FOR_YOUNG_READERS,
}
_SETTINGS = "deck.toml"
_BESIDE_THE_CARDS = {
    "raw/rulings.csv": "word,verdict,syllables,root,note\n",
    ".gitignore": "build/\n",
}


def named_starter(name: str) -> Starter | None:
    """A deck of `init --from`. None stands for the default one, which is copied as it is."""
    key = plain_name(name)
    if key in ("default", "defaut"):
        return None
    if key in ("blank", "vide"):
        return Starter([], {"cards": AUTO}, {})
    if key in ("letters", "lettres"):
        themes = [theme for theme in load_themes(_DEFAULT) if theme.kind != "drawing"]
        # 25 cards is the most that 22 themes fill without coming back under the same fruit.
        return _with_answers(themes, {"cards": 25, "letter_share": 0.75})
    if key in ("children", "enfants"):
        pictures = [from_library(known) for known in library_themes() if known.easy]
        letters = [theme for theme in usual_letters() if theme.easy]
        return _with_answers(pictures + letters, _FOR_CHILDREN)
    if collection := find_collection(name):
        return _collection_starter(collection)
    names = [
        "default",
        "blank",
        "letters",
        "children",
        *(f"{one.id} ({one.english})" for one in collections()),
    ]
    hint = did_you_mean(name[:80], re.findall(r"\w+", " ".join(names)))
    cause = gettext(
        "There is no deck '{name}' to start from.{hint} They are: {names}.",
        name=name[:80],
        hint=hint,
        names=", ".join(names),
    )
    raise ConcombreError(cause)


def _collection_starter(collection: Collection) -> Starter:
    themes = [*map(from_library, collection.themes), *usual_letters()]
    return _with_answers(themes, {"cards": fitting_size(Settings(), themes), "title": collection.title})


def usual_letters() -> list[Theme]:
    return [theme for theme in load_themes(_DEFAULT) if theme.kind == "letter"]


def from_library(known: LibraryTheme) -> Theme:
    kind: Kind = "shape" if known.is_shape else "drawing"
    return Theme(known.id, kind, known.label, known.art, easy=known.easy, library=known.id)


def _with_answers(themes: Sequence[Theme], settings: Mapping[str, object]) -> Starter:
    """The library's answers are copied, so that the project can edit them and no upgrade does."""
    paths = {theme.id: library_answers(theme.id) for theme in themes}
    files = {f"answers/{name}.txt": read_text(path) for name, path in paths.items() if path.exists()}
    return Starter(themes, settings, files)


def check_free(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ConcombreError(gettext("{folder} is a file. Name a folder for the new project.", folder=folder))
    if (folder / "cards" / _SETTINGS).exists():
        cause = gettext(
            "{folder} is already a project: it has cards/{settings}. Name another folder.",
            folder=folder,
            settings=_SETTINGS,
        )
        raise ConcombreError(cause)


def start_project(folder: Path, starter: Starter | None, written_syllables: bool = False) -> None:
    """Create a project in `folder`. No file that is already there is changed."""
    check_free(folder)
    cards, house_rules = folder / "cards", {"written_syllables": True} if written_syllables else {}
    files = {cards / name: content for name, content in _card_files(starter, house_rules).items()}
    # What an interrupted start has left is no obstacle.
    if taken := [p for p, content in files.items() if p.exists() and p.read_bytes() != content]:
        cause = gettext("already exists, and is never overwritten. Move it, or name another folder.")
        raise InputError(*(Problem(path, None, cause) for path in taken))
    files |= {folder / name: text.encode() for name, text in _BESIDE_THE_CARDS.items()}
    (folder / "raw" / "words").mkdir(parents=True, exist_ok=True)
    # The settings make the folder a project, so they come last.
    for path in sorted(files, key=lambda path: path.name == _SETTINGS):
        if not path.exists():
            write_bytes(path, files[path])


def _card_files(starter: Starter | None, house_rules: Mapping[str, object]) -> dict[str, bytes]:
    """The content of the new `cards/`, by path."""
    found = (path for path in sorted(_DEFAULT.cards.rglob("*")) if path.is_file() and path.name[0] != ".")
    files = {path.relative_to(_DEFAULT.cards).as_posix(): path.read_bytes() for path in found}
    if settings := {**(starter.settings if starter else {}), **house_rules}:
        files[_SETTINGS] = _settings_text(settings).encode()
    if starter:
        texts = {"themes.csv": _themes_text(starter.themes)}
        files = {name: content for name, content in files.items() if not name.startswith("answers/")}
        files.pop("deck.json", None)
        files |= {name: text.encode() for name, text in (texts | dict(starter.files)).items()}
        if not starter.themes:  # There is nothing to deal yet.
            return files
    with TemporaryDirectory() as scratch:
        project = Project(Path(scratch), exists=True)
        for name, content in files.items():
            if not name.startswith("answers/"):
                write_bytes(project.cards / name, content)
        deck = next_deck(kept_deck(project), load_design(project, None))
    return files | {"deck.json": deck_text(deck.as_first_deal()).encode()}


def _settings_text(settings: Mapping[str, object]) -> str:
    """The default `deck.toml`, comments and all, with these values."""
    document = tomlkit.parse(read_text(_DEFAULT.cards / _SETTINGS))
    document.update(settings)
    return document.as_string()


def _themes_text(themes: Sequence[Theme]) -> str:
    rows = (
        (t.id, t.kind, t.label, t.art, "" if t.copies is None else t.copies, "yes" * t.easy) for t in themes
    )
    return "".join(f"{csv_line(row, ',')}\n" for row in (COLUMNS, *rows))
