"""`raw/library/collections.toml`: the subjects on which the library has enough themes for a deck."""

import tomllib
from functools import cache
from typing import NamedTuple

from concombre.french.spelling import unaccented
from concombre.library.catalogue import LIBRARY, LibraryTheme, library_themes, nearest_themes, search_themes
from concombre.library.labels import ByLabel, label_key


class Collection(NamedTuple):
    id: str
    english: str
    also: list[str]
    """Its other names, in either language."""
    title: str

    @property
    def name(self) -> str:
        """Its id, with the accents."""
        return next((name for name in self.also if unaccented(name).lower() == self.id), self.id)

    @property
    def themes(self) -> list[LibraryTheme]:
        return [theme for theme in library_themes() if self.id in theme.collections]


@cache
def collections() -> list[Collection]:
    tables = tomllib.loads((LIBRARY / "collections.toml").read_text(encoding="utf-8"))
    return [Collection(name, **table) for name, table in tables.items()]


def themes_for(typed: str) -> list[LibraryTheme]:
    """What a search offers: each theme under the label looked for, then the collection of that name.

    >>> [(theme.id, theme.label, theme.art) for theme in themes_for("les poules")][0]
    ('coq', 'poule', '🐔')
    """
    if not (key := label_key(typed)):
        return []
    found = {}
    for theme in search_themes(typed):
        labels = [(theme.label, theme.art), *theme.also]
        fitting = [pair for pair in labels if key in label_key(pair[0])] or labels[:1]
        label, art = min(fitting, key=lambda pair: len(pair[0]))
        found[theme.id] = theme._replace(label=label, art=art)
    if collection := find_collection(typed):
        found |= {theme.id: theme for theme in collection.themes if theme.id not in found}
    return list(found.values()) or nearest_themes(typed)


def find_collection(typed: str) -> Collection | None:
    """
    >>> [find_collection(name).id for name in ("Noël", "christmas", "la mer", "Métiers")]
    ['noel', 'noel', 'mer', 'metiers']
    """
    named = ((name, one) for one in collections() for name in (one.id, one.english, *one.also))
    return ByLabel(named).find(typed.lower().removeprefix("the "))
