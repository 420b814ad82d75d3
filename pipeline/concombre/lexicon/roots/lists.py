"""The lists in `raw/roots/`, which win over the rules. A line is a base, a sign, and words.

    sel = saler, salière            they come from the base
    porter + feuille = portefeuille it comes from both
    voler > volière                 it comes from another sense of the base
    sel ~ salade                    debatable
    lait ! laitue                   unrelated
    ! merci, chapeau                they come from no other word
    tendre (adjectif) = tendresse   a noun or adjective spelt like a verb, apart from the verb's forms

`hydro*` stands for every lemma that starts so. Of two lines on one pair, the project's wins.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from concombre.files.errors import InputError, Problem
from concombre.files.lists import Item, read_lines
from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.lexicon.raw import RawFile, raw_files
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.weights import DISTANT, FIRM, OTHER_SENSE, PART, PLAIN
from concombre.store.entry import Link

_WEIGHTS = {"=": PLAIN, ">": OTHER_SENSE, "~": DISTANT, "!": 0}
_SIGN = re.compile("([=>~!])")
_WORD = re.compile(r"[^\W\d_]+(?:[-' ][^\W\d_]+)*")
_HOMOGRAPH = re.compile(r"[^\W\d_]+ \([^\W\d_]+\)")
_PATTERN = re.compile(r"[^\W\d_]{3,}\*")


class Line(NamedTuple):
    bases: tuple[str, ...]
    sign: str
    words: tuple[str, ...]
    place: Item
    packaged: bool


def read_root_lists(project: Project) -> list[Line]:
    """Every line of the packaged lists, then of the project's. All faulty lines are reported at once."""
    lines, problems = [], []
    for file in filter(_is_a_list, raw_files(project, "roots")):
        for item in file.read(read_lines):
            try:
                lines.append(Line(*_parse(item.text), item, packaged=not file.is_own))
            except ValueError as error:
                problems.append(Problem(item.path, item.line, str(error)))
    if problems:
        raise InputError(*problems)
    return lines


def _is_a_list(file: RawFile) -> bool:
    return re.fullmatch(r"roots/[^~/][^/]*\.txt", file.name, re.IGNORECASE) is not None


def _parse(text: str) -> tuple[tuple[str, ...], str, tuple[str, ...]]:
    if len(pieces := _SIGN.split(text)) != 3:
        raise ValueError("a line needs exactly one of the signs = > ~ !, as in `sel = saler, salière`.")
    left, sign, right = pieces
    bases = tuple(filter(None, map(normalise, left.split("+"))))
    words = tuple(filter(None, map(normalise, re.split("[,;\t]", right))))
    if not words or not (bases or sign == "!"):
        raise ValueError(f"a word is missing {'before' if words else 'after'} the sign {sign}.")
    for word in bases + words:
        if not (_WORD.fullmatch(word) or _HOMOGRAPH.fullmatch(word)) and not (
            _PATTERN.fullmatch(word) and word not in bases
        ):
            raise ValueError(f"'{word}' is not a word. Join bases with +, and part other words with commas.")
        if word in bases and word in words:
            raise ValueError(f"'{word}' is on both sides of the sign.")
    return bases, sign, words


class ListedLinks:
    """The lines as they apply to an inventory. An inflected form that they list becomes a lemma."""

    def __init__(self, lines: list[Line], inventory: Inventory) -> None:
        self.unknown: list[Problem] = []
        """The words of the project's own lists that the inventory lacks."""
        self.settled: set[str] = set()
        """The words whose bases the rules must not look for."""
        self._pairs: dict[frozenset[str], Link] = {}
        self._inventory = inventory
        for line in lines:
            for word in line.words:
                inventory.promote(word)
        for name in sorted({name for line in lines for name in line.bases + line.words if "(" in name}):
            inventory.add_homograph(name)
            self.settled.add(name)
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
                inventory.limit(link.word, link.parent, link.weight)
                inventory.limit(link.parent, link.word, link.weight)

    def _apply(self, line: Line) -> None:
        bases = [self._inventory.main_lemma(base) for base in self._known(line.bases, line)]
        weight = _WEIGHTS[line.sign]
        origin = f"{'listed' if line.packaged else 'listed by the project'} in roots/{line.place.path.name}"
        for word in self._known(line.words, line):
            if not line.bases or (bases and weight >= FIRM):
                self.settled.add(word)
            if not line.bases and not line.packaged:
                self._pairs = {pair: link for pair, link in self._pairs.items() if link.word != word}
            for base in bases:
                if base != word:
                    most = self._inventory.lemmas[base].weight_as_part if len(line.bases) > 1 else weight
                    self._pairs.pop(frozenset((word, base)), None)
                    self._pairs[frozenset((word, base))] = Link(word, base, min(weight, most), origin)

    def _known(self, words: tuple[str, ...], line: Line) -> Iterator[str]:
        for word in words:
            if word.endswith("*"):
                yield from self._inventory.starting_with(word[:-1])
            elif word in self._inventory.readings:
                yield word
            elif not line.packaged:
                cause = f"'{word}' is not in the lexicon, so its link is left out."
                self.unknown.append(Problem(line.place.path, line.place.line, cause))

    def leaves_open(self, word: str, base: str) -> bool:
        return frozenset((word, base)) not in self._pairs
