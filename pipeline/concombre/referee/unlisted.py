"""What can be said of a text that the lexicon lacks, from its shape and from its parts."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from concombre.french.estimate import estimate_syllables
from concombre.french.numbers import with_numbers_named
from concombre.french.spelling import normalise
from concombre.referee.messages import VALID_STATUSES, pattern
from concombre.store.entry import ADJECTIVE, ESTIMATED, FULL_WEIGHT, Entry, pack_weights

_MOST_PARTS = 6
_PART_WEIGHT = 18
"""What the lexicon gives the parts of its own compounds."""


def words_within(plain: str) -> list[str]:
    """The words to look up for a text that the lexicon lacks: its parts, or an adverb's adjective.

    >>> words_within("verre d'eau"), words_within("explosivement"), words_within("bouillamment")
    (['verre', 'eau'], ['explosive'], ['bouillant'])
    """
    adjective = _adjective_of(plain)
    return [adjective] if adjective else _parts_of(plain)


def _parts_of(plain: str) -> list[str]:
    parts = [part.rpartition("'")[2] for part in re.split("-t-(?=[eio])|[- .]+", plain)]
    return parts if 1 < len(parts) <= _MOST_PARTS else []


def _adjective_of(plain: str) -> str | None:
    found = plain.endswith("ment") and pattern("adverb").search(plain)
    return (found[1] or f"{found[2]}nt") if found else None


def unlisted(word: str, known: Mapping[str, Entry] = MappingProxyType({})) -> Entry:
    """An entry for a lower-case text. `known` holds those of its `words_within` that the lexicon has."""
    plain = normalise(word)
    status, bases = _built_on(plain, known) or (_status_by_shape(plain), [])
    source = "none" if status == "unknown" else "spelling"
    roots = "|".join(dict.fromkeys(root for base in bases for root in base.roots.split("|") if root))
    family = _family(word, bases) if bases else ""
    return Entry(word, status, source, _count(plain, known), "", "", "", word, roots, family, 0, ESTIMATED)


def _built_on(plain: str, known: Mapping[str, Entry]) -> tuple[str, list[Entry]] | None:
    """French makes these freely, so no list can be whole: explosivement, demi-pomme, « verre d'eau »."""
    adjective = known.get(_adjective_of(plain) or "")
    if adjective and adjective.status in VALID_STATUSES and ADJECTIVE in adjective.flags:
        return "adverb", [adjective]
    for status in ("prefixed", "maybe_phrase"):
        if found := pattern(status).search(plain):
            bases = [known[part] for part in found.groups() if part in known]
            if sum(base.status in VALID_STATUSES for base in bases) == len(found.groups()):
                return status, bases
    return None


def _status_by_shape(plain: str) -> str:
    if pattern("noise").search(plain):
        return "onomatopoeia"
    if pattern("number_name").search(plain):
        return "phrase"
    if " " in plain or pattern("number").search(plain):
        return "several_words"
    if pattern("dotted").search(plain) or pattern("no_vowel").search(plain):
        return "acronym"
    return "unknown"


def _count(plain: str, known: Mapping[str, Entry]) -> int | None:
    """The estimate, corrected for each part that is not said as it is spelt: « clé USB », « vitamine C »."""
    parts = (part for part in _parts_of(plain) if part in known)
    errors = ((known[part].syllables or 0) - (estimate_syllables(part) or 0) for part in parts)
    return max((estimate_syllables(with_numbers_named(plain)) or 0) + sum(errors), 0) or None


def _family(word: str, bases: list[Entry]) -> str:
    weights: dict[str, int] = {}
    for base in bases:
        for root, weight in base.weights.items():
            weights[root] = max(weights.get(root, 0), weight * _PART_WEIGHT // FULL_WEIGHT)
    return pack_weights(weights | {word: FULL_WEIGHT})
