"""Messages are written once, in English. The studio shows them in French, from `studio/french.po`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "ContextVar[NullTranslations | None]" = ContextVar("catalogue", default=None)


@contextmanager
def translated_by(catalogue: "NullTranslations") -> Iterator[None]:
    """Translate the messages made in this block, and in this thread alone."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def language() -> str:
    """A cached result that holds messages needs this in its key."""
    return catalogue.info()["language"] if (catalogue := _catalogue.get()) else "en"


def gettext(message: str, /, **values: object) -> str:
    """
    >>> gettext("'{word}' is several words.", word="pomme de pin")
    "'pomme de pin' is several words."
    """
    catalogue = _catalogue.get()
    return (catalogue.gettext(message) if catalogue else message).format_map(values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("{count} card", "{count} cards", 2)
    '2 cards'
    """
    catalogue = _catalogue.get()
    message = catalogue.ngettext(one, several, count) if catalogue else one if count == 1 else several
    return message.format_map({"count": count, **values})
