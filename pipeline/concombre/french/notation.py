"""How an exception is written: its split, with brackets round a vowel that may be heard or not."""

import re
from typing import NamedTuple

from concombre.french.marks import CONSONANT_SOUNDS, VOWEL_LETTERS, mark_word, with_joint
from concombre.system.translation import gettext

MOST_SYLLABLES = 20

_COUNT_ALONE = re.compile(r"([^/()=]+?) ?= ?(\d{1,2})")
_SPLIT = re.compile(r"(?:[^\W\d_]|['/ -]|\((?:e|i|u|ou|y)\))+")
_PIECE = re.compile("[^/ -]+[ -]*|[ -]+")


class Spelt(NamedTuple):
    word: str
    marks: str | int
    """A bare count where no split fits."""


def parse_exception(text: str) -> Spelt:
    """Read `cheese/cake`, `sam(e)/di` or `bbq = 3`, normalised. Raises ValueError with the cause.

    >>> parse_exception("cheese/cake"), parse_exception("l(i)on").marks
    (Spelt(word='cheesecake', marks='tkvozsTvts'), 'ldvh')
    """
    if alone := _COUNT_ALONE.fullmatch(text):
        if not 1 <= int(alone[2]) <= MOST_SYLLABLES:
            raise ValueError(gettext("a count goes from 1 to {limit}", limit=MOST_SYLLABLES))
        return Spelt(alone[1], int(alone[2]))
    text = re.sub(" ?/ ?", "/", text)
    if not _SPLIT.fullmatch(text) or "" in text.split("/"):
        raise ValueError(gettext("write a split such as cup/cake or sam(e)/di, or a count such as bbq = 3"))
    word = re.sub("[/()]", "", text)
    spelt, marks = mark_word(word), ""
    for piece in _PIECE.findall(text):
        start = len(marks)
        marks += _mark_piece(piece, spelt[start:])
        if start and marks[start - 1] != "-":
            marks = with_joint(marks, start)
    return Spelt(word, marks)


def _mark_piece(piece: str, spelt: str) -> str:
    """Marks with exactly one vowel, otherwise as near as can be to those of the spelling."""
    letters = re.sub("[()]", "", piece)
    marks = list(spelt[: len(letters)])
    bracketed = re.sub(r"\((.)(.?)\)", lambda found: "?" + "!" * len(found[2]), piece)
    vowels = [index for index, letter in enumerate(bracketed) if letter in VOWEL_LETTERS]
    if not vowels:
        raise ValueError(gettext("the piece '{piece}' has no vowel", piece=piece))
    heard = next((index for index in vowels if marks[index] == "v"), vowels[-1])
    for index, letter in enumerate(bracketed):
        if index == heard:
            marks[index] = "v"
        elif letter in "?!":
            marks[index] = "o" if letter == "!" else "e" if letters[index] == "e" else "d"
        elif index in vowels and marks[index] not in "k" + CONSONANT_SOUNDS:
            follows_vowel = index > heard and marks[index - 1] in "vo"
            marks[index] = "j" if index < heard else "o" if follows_vowel else "s"
    return "".join(marks)
