"""Changing `cards/deck.toml`. Its comments, its order and its line ends stay."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from concombre.design.categories import FRUITS, category_key
from concombre.design.settings import (
    DECK_READERS,
    MAX_THEMES_PER_FRONT,
    PRINT_READERS,
    read_settings,
    settings_path,
)
from concombre.design.settings_file import settings_text
from concombre.system.atomic import rewrite_text
from concombre.system.errors import InputError
from concombre.system.project import Project


def save_settings(project: Project, values: Mapping[str, object]) -> None:
    """Set settings, each in its own table. One that its reader refuses raises a `BadValueError`."""
    with _editing(project) as document:
        for name, value in values.items():
            read = (DECK_READERS | PRINT_READERS)[name](value)
            table = document.setdefault("print", tomlkit.table()) if name in PRINT_READERS else document
            table[name] = read if isinstance(read, int | str) else value  # A form gives "8" for 8.


def change_category(project: Project, position: int, values: Mapping[str, str]) -> None:
    with _editing_categories(project) as tables:
        written = {category_key(key): key for key in tables[position]}
        tables[position].update({written.get(name, name): value for name, value in values.items()})


def add_category(project: Project) -> None:
    """A fruit that the deck lacks, or else a star."""
    taken = read_settings(settings_path(project))[0].category_ids
    fruits = [{"id": fruit.id} for fruit in FRUITS if fruit.id not in taken]
    with _editing_categories(project) as tables:
        tables.append(fruits[0] if fruits else {"id": "etoile", "label": "l’étoile", "art": "⭐"})


def remove_category(project: Project, position: int) -> None:
    with _editing_categories(project) as tables:
        del tables[position]


@contextmanager
def _editing_categories(project: Project) -> Iterator[Any]:
    """The `[[categories]]` tables, written out first if the deck has only named its fruits."""
    settings, _ = read_settings(settings_path(project))
    with _editing(project) as document:
        if "categories" not in document:
            document.pop("fruits", None)
            document["categories"] = [{"id": name} for name in settings.category_ids]
        yield document["categories"]
        # Fronts that showed as many themes as they could go on doing so.
        before, after = (
            min(len(categories) - 1, MAX_THEMES_PER_FRONT)
            for categories in (settings.categories, document["categories"])
        )
        if before != after and settings.themes_per_front >= min(before, after):
            document["themes_per_front"] = after


@contextmanager
def _editing(project: Project) -> Iterator[Any]:
    path = settings_path(project)
    try:
        document = tomlkit.parse(settings_text(path, to_rewrite=True))
    except TOMLKitError as error:
        raise InputError(*read_settings(path)[1]) from error
    yield document
    rewrite_text(path, document.as_string())
