"""When two French names are the same one, typed differently."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from concombre.french.spelling import normalise, unaccented

T = TypeVar("T")
_ARTICLES = re.compile(r"^(?:(?:de l'|l'|d') ?|(?:de la|le|la|les|l|un|une|des|du) )(?=\w)")


def label_words(label: str) -> list[str]:
    """The words of a name, in the singular and without its article. Accents stay.

    >>> label_words("Les Pommes de terre"), label_words("l’été"), label_words("chevaux")
    (['pomme', 'de', 'terre'], ['été'], ['cheval'])
    """
    return [_singular(word) for word in _words(label)]


def label_key(label: str) -> str:
    """
    >>> label_key("des cow-boys") == label_key("Cowboy")
    True
    """
    return unaccented("".join(label_words(label)))


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W_]+", _ARTICLES.sub("", normalise(label)))


def _singular(word: str) -> str:
    """Only a stem to compare: souris loses its s too."""
    return re.sub(r"(?<=.[^e])au$", "al", re.sub(r"(?<=..)[sx]$", "", word))


class ByLabel(Generic[T]):
    """Things found by their name, whatever its case, article, number and hyphens."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self._by_key: dict[str, list[tuple[str, T]]] = defaultdict(list)
        for name, thing in named:
            self._by_key[label_key(name)].append((name, thing))

    def find(self, typed: str) -> T | None:
        """An accent may be missing or the wrong one, but is never taken away: marché is not marche."""
        letters = "".join(label_words(typed))
        fitting = [
            (name, thing)
            for name, thing in self._by_key.get(unaccented(letters), ())
            if all(
                mine.isascii() or not theirs.isascii()
                for mine, theirs in zip(letters, "".join(label_words(name)), strict=False)
            )
        ]
        words = _words(typed)
        bare = list(map(unaccented, words))

        def distance(named: tuple[str, T]) -> tuple[bool, bool]:
            theirs = _words(named[0])
            return theirs != words, list(map(unaccented, theirs)) != bare

        return min(fitting, key=distance)[1] if fitting else None
