"""Wiktionary gives crude senses to ordinary words, and the source has lost the labels that marked them."""

import re
from pathlib import Path

from concombre.files.lists import read_items
from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.lexicon.raw import raw_files

_SIGNS = Path(__file__).with_name("crude.txt")
_WORD = re.compile(r"[^\s’'.,;:()«»!?-]+")


def _listed(project: Project, name: str) -> set[str]:
    return {normalise(item.text) for file in raw_files(project, name) for item in read_items(file.path)}


class Decency:
    def __init__(self, project: Project) -> None:
        signs = [item.text for item in read_items(_SIGNS)]
        harmless = {sign[1:] for sign in signs if sign.startswith("-")}
        words = {sign for sign in signs if sign.isalpha()} | _listed(project, "lists/vulgar.txt") - harmless
        self._words = words | {f"{word}s" for word in words}
        # A phrase is sought only in a sense that holds its longest word.
        self._phrases: dict[str, list[str]] = {}
        for phrase in (sign for sign in signs if " " in sign):
            self._phrases.setdefault(max(phrase.split(), key=len), []).append(f" {phrase} ")
        self._signs = self._words | self._phrases.keys()
        self._adult = _listed(project, "lists/unfit.txt")

    def fit_to_show(self, senses: list[str], word: str = "") -> list[str]:
        """A word that is itself for adults (prostitution) keeps its first sense, if it has no other."""
        decent = [sense for sense in senses if not self._is_crude(sense)]
        return decent or (senses[:1] if word in self._adult else [])

    def _is_crude(self, sense: str) -> bool:
        words = _WORD.findall(sense.lower())
        return any(
            sign in self._words or any(phrase in f" {' '.join(words)} " for phrase in self._phrases[sign])
            for sign in self._signs.intersection(words)
        )
