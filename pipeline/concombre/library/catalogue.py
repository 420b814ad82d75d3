"""`raw/library/themes.csv`: a row for each theme of the library. Lists in a cell are parted by `|`.

    id,kind,label,art,also,collections,easy
    coq,,coq,🐓,poule=🐔|poulailler,animaux|ferme,yes

`also` holds other labels that take the theme's answers, and its art unless they give their own after `=`.
A subject, such as the fruits, has a group of drawings for its art: `🍎+🍐+🍇`.
"""

import csv
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from concombre.french.spelling import unaccented
from concombre.library.banned import why_banned
from concombre.library.labels import ByLabel, label_key, label_words
from concombre.library.wordings import wordings
from concombre.system.project import defaults_folder

LIBRARY = defaults_folder() / "raw" / "library"
# The default deck's themes belong to the library, and their answers are kept once, with that deck.
DEFAULT_ANSWERS = defaults_folder() / "cards" / "answers"
_SHORTEST_PART = 4
_LITTLE_WORDS = {"a", "al", "au", "d", "de", "du", "en", "et", "l", "la", "le"}


class LibraryTheme(NamedTuple):
    id: str
    label: str
    art: str
    is_shape: bool
    also: tuple[tuple[str, str], ...]
    """Its other labels, each with its art."""
    collections: tuple[str, ...]
    easy: bool
    """Whether the children's deck has it."""

    @property
    def labels(self) -> list[str]:
        return [self.label, *(label for label, _ in self.also)]


@cache
def library_themes() -> list[LibraryTheme]:
    """In the order of their ids."""
    with (LIBRARY / "themes.csv").open(encoding="utf-8", newline="") as table:
        return sorted(map(_theme, csv.DictReader(table)))


def _theme(row: dict[str, str]) -> LibraryTheme:
    others = (other.partition("=") for other in row["also"].split("|") if other)
    return LibraryTheme(
        row["id"],
        row["label"],
        row["art"],
        row["kind"] == "shape",
        tuple((label, art or row["art"]) for label, _, art in others),
        tuple(filter(None, row["collections"].split("|"))),
        row["easy"] == "yes",
    )


def library_answers(theme_id: str) -> Path:
    paths = [folder / f"{theme_id}.txt" for folder in (LIBRARY / "answers", DEFAULT_ANSWERS)]
    return next(filter(Path.is_file, paths), paths[0])


def find_theme(label: str) -> LibraryTheme | None:
    """The theme that goes by this label, with the art that the label calls for.

    >>> find_theme("les REQUINS").id, find_theme("bicyclette").id, find_theme("zorglub")
    ('requin', 'velo', None)
    >>> find_theme("à la plage").id, find_theme("la plage").id, find_theme("Dans la forêt").id
    ('a-la-plage', 'plage', 'foret')
    """
    # « Noms de villes » asks for what the rules ban, and must not be taken for « ville ».
    tried = [label] if why_banned(label) else wordings(label)
    return next(filter(None, map(theme_called, tried)), None)


def theme_called(label: str) -> LibraryTheme | None:
    """Like `find_theme`, for one of a theme's own labels and no other wording of it."""
    return _by_label().find(label)


@cache
def _by_label() -> ByLabel[LibraryTheme]:
    def named() -> Iterator[tuple[str, LibraryTheme]]:
        yield from ((theme.label, theme) for theme in library_themes())
        for theme in library_themes():
            yield from ((label, theme._replace(art=art)) for label, art in theme.also)
        yield from ((theme.id, theme) for theme in library_themes())

    return ByLabel(named())


def search_themes(text: str, art: str = "") -> list[LibraryTheme]:
    """The themes with a label that holds this text: the one that it names first, and whole words next.

    Given `art`, only the themes with that picture are searched.
    """
    named, key, words = find_theme(text), label_key(text), telling_words(text)

    def rank(theme: LibraryTheme) -> int | None:
        if named and theme.id == named.id:
            return 0
        if words and any(words <= telling_words(label) for label in theme.labels):
            return 1
        return 2 if len(key) >= _SHORTEST_PART and any(key in label_key(n) for n in theme.labels) else None

    ranked = ((rank(theme), theme) for theme in library_themes() if art in ("", theme.art))
    return [theme for _, theme in sorted(found for found in ranked if found[0] is not None)]


def nearest_themes(label: str) -> list[LibraryTheme]:
    """Up to three themes that a label which names none may have meant, each under its nearest label."""
    by_key = {
        label_key(name): theme._replace(label=name, art=art)
        for theme in library_themes()
        for name, art in (*theme.also, (theme.label, theme.art))
    }
    words = telling_words(label)
    misspelt = [by_key[key] for key in get_close_matches(label_key(label), by_key, n=1, cutoff=0.82)]
    longer = [theme for theme in by_key.values() if words and words <= telling_words(theme.label)]
    # Only the first word says what a thing is: a canne à sucre is no sugar.
    head = find_theme(label_words(label)[0]) if len(words) > 1 else None
    nearest: dict[str, LibraryTheme] = {}
    for theme in [*misspelt, *sorted(longer, key=lambda theme: len(theme.label)), *filter(None, [head])]:
        nearest.setdefault(theme.id, theme)
    return list(nearest.values())[:3]


def telling_words(label: str) -> set[str]:
    return set(map(unaccented, label_words(label))) - _LITTLE_WORDS
