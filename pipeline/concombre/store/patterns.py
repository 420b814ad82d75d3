"""A word's syllables without its letters, so that a million forms share some 30,000 patterns."""

import re
from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from concombre.store.entry import Entry, Reading, pack_readings, unpack_readings

LETTER = "."
_SYLLABLE = re.compile(r"\.+")


class Pattern(NamedTuple):
    """The fields of an entry that bear the same names, with a dot for each letter."""

    syllables: int | None
    split: str
    others: str
    final_e: str


def pattern_of(word: str, syllables: int | None, split: str, others: str, final_e: str) -> Pattern:
    """A split that does not spell the word is left out."""
    return Pattern(
        syllables,
        _dotted(split, word),
        others and _dotted_readings(others, word),
        final_e and _dotted_readings(final_e, word),
    )


def dotted(entry: Entry) -> Entry:
    pattern = pattern_of(entry.word, entry.syllables, entry.split, entry.others, entry.final_e)
    return entry._replace(**pattern._asdict())


def undotted(entry: Entry) -> Entry:
    split, others, final_e = spelt_out(entry.word, entry.split, entry.others, entry.final_e)
    return entry._replace(split=split, others=others, final_e=final_e)


def spelt_out(word: str, split: str, others: str, final_e: str) -> list[str]:
    """A pattern's splits, with the word's letters for their dots.

    >>> spelt_out("samedi", "..../..", "3:../../..", "")
    ['same/di', '3:sa/me/di', '']
    """
    template, syllables_of = _recipe(split, others, final_e)
    return (template % syllables_of(word)).split("\0")


@cache
def _recipe(*splits: str) -> tuple[str, Callable[[str], object]]:
    """A template with a place for each syllable of each split, and what cuts those from a word."""
    joined, slices = "\0".join(splits), []
    for split in joined.replace("|", "\0").split("\0"):
        end = 0
        for syllable in _SYLLABLE.findall(split):
            slices.append(slice(end, end := end + len(syllable)))
    return _SYLLABLE.sub("%s", joined), itemgetter(*slices) if slices else lambda _: ()


def _dotted(split: str, word: str) -> str:
    parts = split.split("/")
    return "/".join([LETTER * len(part) for part in parts]) if "".join(parts) == word else ""


def _dotted_readings(packed: str, word: str) -> str:
    return pack_readings(Reading(count, _dotted(split, word)) for count, split in unpack_readings(packed))
