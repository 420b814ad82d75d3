"""A word's syllables without its letters, so that a million forms share some 30,000 patterns."""

from collections.abc import Sequence
from typing import NamedTuple

from concombre.store.entry import Entry, Reading, pack_readings, unpack_readings

LETTER = "."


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
    split, others, final_e = spelt_out([entry.word] * 3, [entry.split, entry.others, entry.final_e])
    return entry._replace(split=split, others=others, final_e=final_e)


def spelt_out(words: Sequence[str], patterns: Sequence[str]) -> list[str]:
    """Each pattern with its word's letters for its dots. Many at once is much quicker than one by one.

    >>> spelt_out(["samedi", "chat", "lion"], ["2:..../..|3:../../..", "", "../.."])
    ['2:same/di|3:sa/me/di', '', 'li/on']
    """
    if not any(patterns):
        return list(patterns)
    pairs = zip(words, patterns, strict=True)
    letters = "".join([word * (pattern.count(LETTER) // len(word)) for word, pattern in pairs if pattern])
    return ("\0".join([*patterns, ""]).replace(LETTER, "%s") % tuple(letters)).split("\0")[:-1]


def _dotted(split: str, word: str) -> str:
    parts = split.split("/")
    return "/".join([LETTER * len(part) for part in parts]) if "".join(parts) == word else ""


def _dotted_readings(packed: str, word: str) -> str:
    return pack_readings(Reading(count, _dotted(split, word)) for count, split in unpack_readings(packed))
