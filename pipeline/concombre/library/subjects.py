"""`raw/library/collections.toml`: the subjects on which the library has enough themes for a deck."""

import tomllib
from functools import cache
from typing import NamedTuple

from concombre.french.spelling import unaccented
from concombre.library.catalogue import LIBRARY, LibraryTheme, library_themes
from concombre.library.labels import ByLabel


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


def find_collection(typed: str) -> Collection | None:
    """
    >>> [find_collection(name).id for name in ("Noël", "christmas", "la mer", "Métiers")]
    ['noel', 'noel', 'mer', 'metiers']
    """
    named = ((name, one) for one in collections() for name in (one.id, one.english, *one.also))
    return ByLabel(named).find(typed.lower().removeprefix("the "))
