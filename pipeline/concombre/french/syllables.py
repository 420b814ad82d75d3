"""The game's counting rules: from a word's marks to each accepted way of saying it."""

import re
from functools import lru_cache
from typing import NamedTuple

from concombre.french.splits import Cuts, cut_between

_SOUNDS_OF_MARK = dict.fromkeys("tzlncr", 1) | {"x": 2}
_AFTER_OBSTRUENT_LIQUID = re.compile("[tz]k*l$")
_BEFORE_IER = re.compile("[ln]j")
_ENDS_PART = re.compile("h*(-|$)")
_BEFORE_VOWEL = re.compile("-*h?[vjw]")


class Readings(NamedTuple):
    """Where to cut a word, for each way to say it. A reading has one syllable more than it has cuts."""

    main: Cuts
    others: tuple[Cuts, ...]
    final_e: tuple[Cuts, ...]
    """With the last mute e sounded, as schools and the South do."""


class _Vowels(NamedTuple):
    """The positions of a word's vowels, by how surely they are heard."""

    heard: list[int]
    droppable: list[int]
    """Also in `heard`: por/te-/mon/naie."""
    optional: list[int]
    final: list[int]
    """Uncounted e at the end of the word or of a part; may also be in `optional`."""


@lru_cache(maxsize=50_000)
def find_readings(marks: str) -> Readings | None:
    """The readings of any word with these marks, or None without a vowel sound.

    >>> find_readings("zvcetv")  # same/di, sa/me/di
    Readings(main=(4,), others=((2, 4),), final_e=())
    """
    heard, droppable, optional, final = _sort_vowels(marks.lower())
    if not heard:
        return None
    others = []
    for number in range(len(droppable), 0, -1):
        others.append(cut_between(marks, [vowel for vowel in heard if vowel not in droppable[:number]]))
    for number in range(1, len(optional) + 1):
        others.append(cut_between(marks, sorted(heard + optional[:number])))
    final_e = []
    if final:
        extra = final[::-1] + [vowel for vowel in optional if vowel not in final]
        final_e = [cut_between(marks, sorted(heard + extra[: last + 1])) for last in range(len(extra))]
    return Readings(cut_between(marks, heard), tuple(others), tuple(final_e))


def _sort_vowels(marks: str) -> _Vowels:
    vowels = _Vowels([], [], [], [])
    diereses = []
    consonants = 0  # Sounds since the last vowel heard.
    part_start = 0
    for position, mark in enumerate(marks):
        if mark in _SOUNDS_OF_MARK:
            consonants += _SOUNDS_OF_MARK[mark]
        elif mark == "v":
            vowels.heard.append(position)
            consonants = 0
        elif mark == "e":
            _sort_mute_e(vowels, marks, position, consonants, part_start)
            if vowels.heard and vowels.heard[-1] == position:
                consonants = 0
        elif mark == "d":
            diereses.append(position)
        elif mark == "-":
            part_start = position + 1
    vowels.optional.extend(diereses)
    return vowels


def _sort_mute_e(vowels: _Vowels, marks: str, position: int, consonants: int, part_start: int) -> None:
    opens_part = not vowels.heard or vowels.heard[-1] < part_start
    ending = _ENDS_PART.match(marks, position + 1)
    if not ending:
        kept = opens_part or consonants > 1 or _BEFORE_IER.match(marks, position + 1)
        if not kept and marks.endswith(("r", "rk"), 0, position):
            vowels.droppable.append(position)
            kept = True
        (vowels.heard if kept else vowels.optional).append(position)
    elif opens_part:  # le, de, que
        linking = vowels.heard and ending[1] and consonants == 1
        (vowels.optional if linking else vowels.heard).append(position)
    elif ending[1] and _BEFORE_VOWEL.match(marks, position + 1):
        return
    elif _AFTER_OBSTRUENT_LIQUID.search(marks, part_start, position):
        vowels.heard.append(position)
    elif consonants > 1 and ending[1]:
        vowels.heard.append(position)
        vowels.droppable.append(position)
    else:
        vowels.final.append(position)
        if consonants > 1:
            vowels.optional.append(position)
