"""Wiktionary gives crude senses to ordinary words, and the source has lost the labels that marked them."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from concombre.readers.lists import read_items

_SIGNS = Path(__file__).with_name("crude.txt")
_WORD = re.compile(r"\w+")
# Punctuation, "ou" and "synonyme de" part the clauses. An article that opens one is no part of it.
_CLAUSE_BREAK = re.compile(r"(?:^|[,;:.!…()]| ou |synonyme d[e’']) *(?:(?:les?|la|une?) |l[’'])?")


def _spaced(text: str) -> str:
    """Its words, each between spaces, so that `in` finds whole words only."""
    return f" {' '.join(_WORD.findall(text))} "


def _first_clauses(text: str) -> list[str]:
    """Where a sense gives its bare synonyms. Further on, a word alone is mostly part of a list."""
    return [_spaced(clause) for clause in _CLAUSE_BREAK.split(text, maxsplit=3)]


def _by_key_word(signs: Iterable[str]) -> dict[str, list[str]]:
    """A sign is sought only in a sense that holds its last long word, which tends to be its rarest."""
    found: dict[str, list[str]] = {}
    for sign in map(_spaced, signs):
        key = max(reversed(sign.split()), key=lambda word: len(word) > 3)
        found.setdefault(key, []).append(sign)
    return found


class Decency:
    """Tells a crude sense by the signs in crude.txt, whose heading explains each kind."""

    def __init__(self, vulgar: Iterable[str]) -> None:
        signs = {item.text for item in read_items(_SIGNS)}
        harmless = {sign[1:] for sign in signs if sign.startswith("-")}
        signs |= set(vulgar) - harmless
        self._words = {sign + plural for sign in signs if sign.isalpha() for plural in ("", "s")}
        self._stems = tuple(sign[:-1] for sign in signs if sign.endswith("*"))
        self._phrases = _by_key_word(sign for sign in signs if re.match(r"\w+[ -]", sign))
        self._clauses = _by_key_word(sign + end for sign in signs if sign[0] == "=" for end in ("", "s"))
        self._harmless = re.compile("|".join(_spaced(phrase) for phrase in sorted(harmless) if " " in phrase))
        # For speed, each word is weighed once, and a sense is looked into only if a word gives cause.
        self._is_suspect = cache(self._holds_clue)

    def fit_to_show(self, senses: list[str]) -> list[str]:
        """None if the first is crude, since the minor senses left would pass for the word's meaning."""
        decent = [sense for sense in senses if not self._is_crude(sense)]
        return decent if decent[:1] == senses[:1] else []

    def _is_crude(self, sense: str) -> bool:
        if not any(map(self._is_suspect, sense.split())):
            return False
        text = sense.lower()
        spaced = self._harmless.sub(" ", _spaced(text))
        return any(
            self._is_crude_word(word)
            or any(phrase in spaced for phrase in self._phrases.get(word, ()))
            or any(clause in _first_clauses(text) for clause in self._clauses.get(word, ()))
            for word in filter(self._is_suspect, spaced.split())
        )

    def _holds_clue(self, text: str) -> bool:
        return any(
            word in self._phrases or word in self._clauses or self._is_crude_word(word)
            for word in _WORD.findall(text.lower())
        )

    def _is_crude_word(self, word: str) -> bool:
        return word in self._words or word.startswith(self._stems)
