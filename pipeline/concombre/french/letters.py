"""Acronyms that are said letter by letter."""

import re

_VOWELS = "[aeiouy]+"
_CONSONANT = "[^aeiouy]"
_SAYABLE = re.compile(
    f"(?:{_CONSONANT}|[bcdfgptv][lr]|s[cmnpt]|[cp]h)?{_VOWELS}(?:{_CONSONANT}{{1,3}}{_VOWELS})*(?:{_CONSONANT}|[lrs][cdfst]|ff|ss)?"
)
_LONG_NAMES = {"w": 3, "y": 2}


def is_spelt_out(acronym: str) -> bool:
    """Whether it cannot be read as a word.

    >>> [acronym for acronym in ("usb", "onu", "pme", "otan", "ong", "smic", "x") if is_spelt_out(acronym)]
    ['usb', 'pme', 'ong', 'x']
    """
    return acronym.isalpha() and not _SAYABLE.fullmatch(acronym)


def count_letters(acronym: str) -> int:
    """
    >>> count_letters("usb"), count_letters("bmw")
    (3, 5)
    """
    return sum(_LONG_NAMES.get(letter, 1) for letter in acronym)
