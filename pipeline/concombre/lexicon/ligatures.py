"""Words are compared without their œ and æ, and shown with them."""

import re
from collections.abc import Iterable

from concombre.french.spelling import normalise, tidy
from concombre.store.patterns import Pattern, pattern_of, spelt_out

_EITHER_WAY = re.compile("[oa]e|[œæ]", re.IGNORECASE)
_ALWAYS_A_LIGATURE = re.compile(r"oe(?=u(?:r(?!o)|[dfvx]|\b)|il)")


def may_have_ligature(normalised: str) -> bool:
    return "oe" in normalised or "ae" in normalised


def either_way(words: Iterable[str]) -> list[str]:
    """The words that have a ligature, or its letters."""
    return list(filter(_EITHER_WAY.search, words))


class Ligatures:
    """Gives a normalised word its usual spelling. Where a prefix meets a stem, the letters stay apart.

    >>> [Ligatures()(word) for word in ("coeurs", "voeu", "oeillet", "proeuropéen", "hypoeutectique")]
    ['cœurs', 'vœu', 'œillet', 'proeuropéen', 'hypoeutectique']
    """

    def __init__(self, *sources: Iterable[str]) -> None:
        """The first source that has a word decides: Wiktionary also holds old spellings such as mœlle."""
        self._written: dict[str, str] = {}
        for source in reversed(sources):
            spellings = sorted(tidy(word).lower() for word in either_way(source))
            self._written |= {normalise(word): word for word in spellings}

    def __call__(self, word: str) -> str:
        if not may_have_ligature(word):
            return word
        return _ALWAYS_A_LIGATURE.sub("œ", self._written.get(word, word))


def with_ligatures(pattern: Pattern, word: str, spelling: str) -> Pattern:
    """A normalised word's pattern, for its spelling with œ or æ. A split that cuts one in two is dropped.

    >>> with_ligatures(Pattern(2, "..../...", "", ""), "oeillet", "œillet").split
    '.../...'
    """
    splits = spelt_out([word] * 3, [pattern.split, pattern.others, pattern.final_e])
    for letters, ligature in (("oe", "œ"), ("ae", "æ")):
        if ligature in spelling:
            splits = [split.replace(letters, ligature) for split in splits]
    return pattern_of(spelling, pattern.syllables, *splits)
