"""Changing `cards/deck.toml`. Its comments, its order and its line ends stay."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from concombre.art.names import french_names_around
from concombre.design.categories import FRUITS, LONGEST_NAME, category_key
from concombre.design.settings import (
    DECK_READERS,
    MAX_THEMES_PER_FRONT,
    PRINT_READERS,
    SEQUENCE,
    Settings,
    read_settings,
    settings_path,
)
from concombre.design.settings_file import settings_text
from concombre.system.atomic import rewrite_text
from concombre.system.errors import InputError
from concombre.system.project import Project

_STAR = {"id": "etoile", "label": "l’étoile", "art": "⭐"}
# The first table's heading, with the comments and blank lines above it.
_FIRST_TABLE = re.compile(r"^(?:[ \t]*(?:#.*)?\n)*[ \t]*\[+[a-z]", re.MULTILINE)


def save_settings(project: Project, values: Mapping[str, object]) -> None:
    """Set settings, each in its own table. One that its reader refuses raises a `BadValueError`."""
    with _editing(project, [name for name in values if name in DECK_READERS]) as document:
        for name, value in values.items():
            read = (DECK_READERS | PRINT_READERS)[name](value)
            table = document.setdefault("print", tomlkit.table()) if name in PRINT_READERS else document
            table[name] = read if isinstance(read, int | str) else value  # A form gives "8" for 8.


def backs_with(values: Sequence[str], settings: Settings) -> list[str | int]:
    """A mix of these values alone. One that is there keeps its share, and a new one gets its usual share."""
    mix: list[str | int] = []
    for value in values:
        back, usual = (int(value),) if value.isdecimal() else SEQUENCE, Settings().backs
        usual_share = max(1, usual.count(back) * len(settings.backs) // len(usual))
        mix += ["sequence" if back == SEQUENCE else back[0]] * (settings.backs.count(back) or usual_share)
    return mix


def change_category(project: Project, position: int, values: Mapping[str, str]) -> None:
    with _editing_categories(project) as tables:
        written = {category_key(key): key for key in tables[position]}
        tables[position].update({written.get(name, name): value for name, value in values.items()})


def change_category_art(project: Project, position: int, art: str) -> None:
    """Its name follows its picture, unless she has written that name herself."""

    def name_of(art: str) -> str:
        names = (name[:LONGEST_NAME].strip().replace("'", "’") for name in french_names_around(art))
        return next(names, f"image {position + 1}")

    old = _settings(project).categories[position]
    is_ours = old.label in (*(fruit.label for fruit in FRUITS), _STAR["label"], name_of(old.art))
    change_category(project, position, {"art": art, "label": name_of(art) if is_ours else old.label})


def add_category(project: Project) -> None:
    """A fruit that the deck lacks, or else a star."""
    fruits = [{"id": fruit.id} for fruit in FRUITS if fruit.id not in _settings(project).category_ids]
    with _editing_categories(project) as tables:
        tables.append([*fruits, _STAR][0])


def remove_category(project: Project, position: int) -> None:
    """To TOML, the comments above the next table are part of this one. They go to a neighbour."""
    with _editing_categories(project) as tables:
        lines = tables[position].as_string().splitlines() if isinstance(tables, AoT) else []
        del tables[position]
        if comments := [line.strip() for line in lines if line.lstrip().startswith("#")]:
            neighbour = tables[max(position - 1, 0)]
            for comment in comments:
                neighbour.add(tomlkit.comment(comment.removeprefix("#").strip()))


@contextmanager
def _editing_categories(project: Project) -> Iterator[Any]:
    """The `[[categories]]` tables, written out first if the deck has only named its fruits."""
    settings = _settings(project)
    with _editing(project) as document:
        if "categories" not in document:
            document["categories"] = [{"id": name} for name in settings.category_ids]
            if "fruits" in document and (remark := document.pop("fruits").trivia.comment):
                document["categories"][0].comment(remark)
        yield document["categories"]
        # Fronts that showed as many themes as they could go on doing so, as they do if no line sets that.
        before, after = (
            min(len(categories) - 1, MAX_THEMES_PER_FRONT)
            for categories in (settings.categories, document["categories"])
        )
        if (
            "themes_per_front" in document
            and before != after
            and settings.themes_per_front >= min(before, after)
        ):
            document["themes_per_front"] = after


@contextmanager
def _editing(project: Project, names: Iterable[str] = ()) -> Iterator[Any]:
    """Those of `names` that are missing get a line, which tomlkit would put below a table's own comment."""
    text = settings_text(path := settings_path(project), to_rewrite=True)
    try:
        document = tomlkit.parse(text)
        if table := _FIRST_TABLE.search(text):
            lines = "".join(f"{name} = 0\n" for name in names if name not in document)
            document = tomlkit.parse(text[: table.start()] + lines + text[table.start() :])
    except TOMLKitError as error:
        raise InputError(*read_settings(path)[1]) from error
    yield document
    rewrite_text(path, document.as_string())


def _settings(project: Project) -> Settings:
    return read_settings(settings_path(project))[0]
