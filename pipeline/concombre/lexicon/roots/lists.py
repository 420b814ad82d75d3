"""The lists in `raw/roots/`, which win over the rules. A line is a base, a sign, and words.

    sel = saler, salière            they come from the base
    porter + feuille = portefeuille it comes from both
    voler > volière                 it comes from another sense of the base
    sel ~ salade                    debatable
    jeu ~~ ludique                  debatable with the base, and not with its other words
    lait ! laitue                   unrelated
    ! merci, chapeau                they come from no other word
    tendre (adjectif) = tendresse   a noun or adjective spelt like a verb, apart from the verb's forms

`hydro*` stands for every lemma that starts so. Of two lines on one pair, the project's wins.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from concombre.french.spelling import normalise
from concombre.lexicon.raw_files import RawFile, raw_files
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import Lemma
from concombre.lexicon.roots.weights import DISTANT, FAINT, FIRM, OTHER_SENSE, PART, PLAIN
from concombre.readers.lists import Item, read_lines
from concombre.store.entry import Link
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project
from concombre.system.translation import gettext

_WEIGHTS = {"=": PLAIN, ">": OTHER_SENSE, "~": DISTANT, "~~": FAINT, "!": 0}
_SIGN = re.compile("(~~|[=>~!])")
_WORD = re.compile(r"[^\W\d_]+(?:[-' ][^\W\d_]+)*")
_HOMOGRAPH = re.compile(r"[^\W\d_]+ \([^\W\d_]+\)")
_PATTERN = re.compile(r"[^\W\d_]{3,}\*")

Ceilings = dict[str, dict[str, int]]
"""For a word, the most that a base may weigh by any path."""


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
        cause = gettext("a line needs exactly one of the signs = > ~ ~~ !, as in `sel = saler, salière`.")
        raise ValueError(cause)
    left, sign, right = pieces
    bases = tuple(filter(None, map(normalise, left.split("+"))))
    words = tuple(filter(None, map(normalise, re.split("[,;\t]", right))))
    if not words or not (bases or sign == "!"):
        raise ValueError(
            gettext("a word is missing before the sign {sign}.", sign=sign)
            if words
            else gettext("a word is missing after the sign {sign}.", sign=sign)
        )
    for word in bases + words:
        if not (_WORD.fullmatch(word) or _HOMOGRAPH.fullmatch(word)) and not (
            _PATTERN.fullmatch(word) and word not in bases
        ):
            cause = gettext(
                "'{word}' is not a word. Join bases with +, and part other words with commas.", word=word
            )
            raise ValueError(cause)
        if word in bases and word in words:
            raise ValueError(gettext("'{word}' is on both sides of the sign.", word=word))
    return bases, sign, words


class ListedLinks(NamedTuple):
    """The lines as they apply to an inventory."""

    pairs: dict[tuple[str, str], Link]
    """Under its two words, in order. A cut link weighs nothing."""
    settled: set[str]
    """The words whose bases the rules must not look for."""
    unknown: list[Item]
    """The words of the project's own lists that the inventory lacks."""

    @property
    def links(self) -> list[Link]:
        """The latest first, as it wins where two would make a loop."""
        return [link for link in reversed(self.pairs.values()) if link.weight]

    @property
    def ceilings(self) -> Ceilings:
        ceilings: Ceilings = defaultdict(dict)
        for link in self.pairs.values():
            if link.weight < PART:
                ceilings[link.word][link.parent] = link.weight
        return ceilings

    def leaves_open(self, word: str, base: str) -> bool:
        return _pair(word, base) not in self.pairs


def starting_with(start: str, in_order: list[str]) -> list[str]:
    """
    >>> starting_with("chat", ["char", "chat", "chaton", "chaud"])
    ['chat', 'chaton']
    """
    return in_order[bisect_left(in_order, start) : bisect_left(in_order, f"{start}\U0010ffff")]


def _pair(word: str, other: str) -> tuple[str, str]:
    return (word, other) if word < other else (other, word)


def apply_lines(lines: list[Line], inventory: Inventory) -> ListedLinks:
    """An inflected form that they list becomes a lemma, and a link that they weaken weakens a reading too."""
    listed = ListedLinks({}, set(), [])
    vouched = sorted(word for word in inventory.not_rare() if word not in inventory.promoted)
    for line in lines:
        for word in line.words:
            inventory.promote(word)
    for name in sorted({name for line in lines for name in line.bases + line.words if "(" in name}):
        inventory.add_homograph(name)
        listed.settled.add(name)

    def known(words: tuple[str, ...], line: Line) -> Iterator[str]:
        for word in words:
            if word.endswith("*"):
                yield from starting_with(word[:-1], vouched)
            elif word in inventory.forms:
                yield word
            elif not line.packaged:
                listed.unknown.append(line.place._replace(text=word))

    for line in lines:
        bases = {
            lemma: inventory.lemmas[lemma] for lemma in map(inventory.main_lemma, known(line.bases, line))
        }
        for word in known(line.words, line):
            _rule_on(word, bases, line, listed)
    for link in listed.pairs.values():
        if link.weight < FIRM:
            inventory.limit(link.word, link.parent, link.weight)
            inventory.limit(link.parent, link.word, link.weight)
    return listed


def _rule_on(word: str, bases: dict[str, Lemma], line: Line, listed: ListedLinks) -> None:
    weight = _WEIGHTS[line.sign]
    origin = f"{'listed' if line.packaged else 'listed by the project'} in roots/{line.place.path.name}"
    if not line.bases or (bases and weight >= FIRM):
        listed.settled.add(word)
    if not line.bases and not line.packaged:
        for pair in [pair for pair, link in listed.pairs.items() if link.word == word]:
            del listed.pairs[pair]
    for base, lemma in bases.items():
        if base != word:
            most = lemma.weight_as_part if len(line.bases) > 1 else weight
            listed.pairs.pop(_pair(word, base), None)
            listed.pairs[_pair(word, base)] = Link(word, base, min(weight, most), origin)
