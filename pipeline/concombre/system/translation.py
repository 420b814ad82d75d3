"""Messages are written once, in English. The studio shows them in French, from `studio/french.po`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Catalogue(Protocol):
    def info(self) -> dict[str, str]: ...
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, several: str, count: int, /) -> str: ...
    def filled(self, message: str, values: Mapping[str, object], /) -> str: ...


_catalogue: ContextVar[Catalogue | None] = ContextVar("catalogue", default=None)


@contextmanager
def translated_by(catalogue: Catalogue) -> Iterator[None]:
    """Translate the messages made in this block, and in this thread alone."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def language() -> str:
    """A cached result that holds messages needs this in its key."""
    return catalogue.info()["language"] if (catalogue := _catalogue.get()) else "en"


def translatable(message: str) -> str:
    """Marks a message that is written before the language is known. Give it to `gettext` to show it."""
    return message


def gettext(message: str, /, **values: object) -> str:
    """
    >>> gettext("'{word}' is several words.", word="pomme de pin")
    "'pomme de pin' is several words."
    """
    catalogue = _catalogue.get()
    return catalogue.filled(catalogue.gettext(message), values) if catalogue else message.format_map(values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("{count} card", "{count} cards", 2)
    '2 cards'
    """
    values = {"count": count, **values}
    if catalogue := _catalogue.get():
        return catalogue.filled(catalogue.ngettext(one, several, count), values)
    return (one if count == 1 else several).format_map(values)
