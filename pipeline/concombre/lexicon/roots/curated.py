"""The lists in `raw/roots/`, which win over the rules. A line is a base, a sign, and words.

    sel = saler, salière            they come from the base
    porter + feuille = portefeuille it comes from both
    voler > volière                 it comes from another sense of the base
    sel ~ salade                    debatable
    lait ! laitue                   unrelated
    ! merci, chapeau                they come from no other word

`hydro*` stands for every lemma that starts so. Of two lines on one pair, the project's wins.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from concombre.files.errors import InputError, Problem
from concombre.files.lists import Item, read_lines
from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.lexicon.roots.vocabulary import Vocabulary
from concombre.lexicon.roots.weights import DISTANT, FIRM, OTHER_SENSE, PART, PLAIN
from concombre.store.entry import Link

_WEIGHTS = {"=": PLAIN, ">": OTHER_SENSE, "~": DISTANT, "!": 0}
_SIGN = re.compile("([=>~!])")
_WORD = re.compile(r"[^\W\d_]+(?:[-' ][^\W\d_]+)*")
_PATTERN = re.compile(r"[^\W\d_]{3,}\*")


class Line(NamedTuple):
    bases: tuple[str, ...]
    sign: str
    words: tuple[str, ...]
    place: Item
    packaged: bool


def read_curated(project: Project) -> list[Line]:
    """Every line of the packaged lists, then of the project's. All faulty lines are reported at once."""
    lines, problems = [], []
    for folder in project.raw_folders:
        for path in _lists_in(folder / "roots"):
            for item in read_lines(path):
                try:
                    lines.append(Line(*_parse(item.text), item, folder == project.raw_folders[0]))
                except ValueError as error:
                    problems.append(Problem(path, item.line, str(error)))
    if problems:
        raise InputError(*problems)
    return lines


def _lists_in(folder: Path) -> list[Path]:
    paths = (path for path in folder.glob("*") if path.suffix.lower() == ".txt" and path.is_file())
    return sorted((path for path in paths if not path.name.startswith((".", "~"))), key=lambda p: p.name)


def _parse(text: str) -> tuple[tuple[str, ...], str, tuple[str, ...]]:
    if len(pieces := _SIGN.split(text)) != 3:
        raise ValueError("a line needs exactly one of the signs = > ~ !, as in `sel = saler, salière`.")
    left, sign, right = pieces
    bases = tuple(filter(None, map(normalise, left.split("+"))))
    words = tuple(filter(None, map(normalise, re.split("[,;\t]", right))))
    if not words or not (bases or sign == "!"):
        raise ValueError(f"a word is missing {'before' if words else 'after'} the sign {sign}.")
    for word in bases + words:
        if not _WORD.fullmatch(word) and not (_PATTERN.fullmatch(word) and word not in bases):
            raise ValueError(f"'{word}' is not a word. Join bases with +, and part other words with commas.")
        if word in bases and word in words:
            raise ValueError(f"'{word}' is on both sides of the sign.")
    return bases, sign, words


class Curated:
    """The lines as they apply to a vocabulary. An inflected form that they list becomes a lemma."""

    def __init__(self, lines: list[Line], vocabulary: Vocabulary) -> None:
        self.unknown: list[Problem] = []
        """The words of the project's own lists that the vocabulary lacks."""
        self.settled: set[str] = set()
        """The words whose bases the rules must not look for."""
        self._pairs: dict[frozenset[str], Link] = {}
        self._vocabulary = vocabulary
        for line in lines:
            for word in line.words:
                vocabulary.promote(word)
        for line in lines:
            self._apply(line)
        self.links = [link for link in reversed(self._pairs.values()) if link.weight]
        """The latest first, as it wins where two would make a loop."""
        self.ceilings: dict[str, dict[str, int]] = defaultdict(dict)
        """For a word, the most that a base may weigh by any path."""
        for link in self._pairs.values():
            if link.weight < PART:
                self.ceilings[link.word][link.parent] = link.weight
            if link.weight < FIRM:
                vocabulary.limit(link.word, link.parent, link.weight)
                vocabulary.limit(link.parent, link.word, link.weight)

    def _apply(self, line: Line) -> None:
        bases = [self._vocabulary.main_lemma(base) for base in self._known(line.bases, line)]
        weight = _WEIGHTS[line.sign]
        origin = f"{'listed' if line.packaged else 'listed by the project'} in roots/{line.place.path.name}"
        for word in self._known(line.words, line):
            if not line.bases or (bases and weight >= FIRM):
                self.settled.add(word)
            if not line.bases and not line.packaged:
                self._pairs = {pair: link for pair, link in self._pairs.items() if link.word != word}
            for base in bases:
                if base != word:
                    most = self._vocabulary.lemmas[base].weight_as_part if len(line.bases) > 1 else weight
                    self._pairs.pop(frozenset((word, base)), None)
                    self._pairs[frozenset((word, base))] = Link(word, base, min(weight, most), origin)

    def _known(self, words: tuple[str, ...], line: Line) -> Iterator[str]:
        for word in words:
            if word.endswith("*"):
                yield from self._vocabulary.starting_with(word[:-1])
            elif word in self._vocabulary.readings:
                yield word
            elif not line.packaged:
                cause = f"'{word}' is not in the lexicon, so its link is left out."
                self.unknown.append(Problem(line.place.path, line.place.line, cause))

    def leaves_open(self, word: str, base: str) -> bool:
        return frozenset((word, base)) not in self._pairs
