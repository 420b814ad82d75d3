"""The results of the build's steps, put together as the entries that are stored."""

import re
from collections.abc import Iterable, Iterator, Mapping

from concombre.french.sound_keys import sound_key
from concombre.french.spelling import could_be, normalise, tidy
from concombre.lexicon.ban import Standing
from concombre.lexicon.count import Count
from concombre.lexicon.roots import Family
from concombre.referee.messages import COMMON_FREQUENCY, VALID_STATUSES
from concombre.store.entry import ESTIMATED, FAMILIAR, UNFIT, Entry, Sound, pack_readings, pack_weights

_ALWAYS_A_LIGATURE = re.compile("oe(?=u|il)")
_SUGGESTED_FROM_FREQUENCY = 25


class Ligatures:
    """Gives a normalised word its œ and æ back."""

    def __init__(self, spellings: Iterable[str]) -> None:
        written = sorted(tidy(word).lower() for word in spellings if not {*word}.isdisjoint("œæŒÆ"))
        self._written = {normalise(word): word for word in written}

    def __call__(self, word: str) -> str:
        if "oe" not in word and "ae" not in word:
            return word
        return self._written.get(word) or _ALWAYS_A_LIGATURE.sub("œ", word)


def make_entry(
    word: str,
    standing: Standing,
    count: Count,
    family: Family,
    frequency: int,
    flags: str,
    written: Ligatures,
) -> Entry:
    spelling = written(word)
    split, others, final_e = count.split, count.others, count.final_e
    if spelling != word or "/" in word:
        split = _respelt(split, spelling)
        others, final_e = (
            tuple(reading._replace(split=_respelt(reading.split, spelling)) for reading in readings)
            for readings in (others, final_e)
        )
    return Entry(
        spelling,
        standing.status,
        standing.source,
        count.syllables,
        split,
        pack_readings(others) if others else "",
        pack_readings(final_e) if final_e else "",
        written(family.lemma),
        "|".join(map(written, family.roots)),
        pack_weights({written(root): weight for root, weight in family.weights.items()}),
        frequency,
        ESTIMATED * count.estimated + flags + standing.flags,
    )


def _respelt(split: str, spelling: str) -> str:
    for letters, ligature in (("oe", "œ"), ("ae", "æ")):
        if ligature in spelling:
            split = split.replace(letters, ligature)
    return split if split.replace("/", "") == spelling else ""


def ranked(entries: list[Entry]) -> list[Entry]:
    """The spellings of one key, the likeliest first, without those that would only hide a French word."""
    if len(entries) == 1:
        return entries
    valid = [entry for entry in entries if entry.status in VALID_STATUSES]
    kept = [entry for entry in entries if not any(_hides(entry, word) for word in valid)]
    return sorted(kept, key=_likelihood)


def _hides(entry: Entry, valid: Entry) -> bool:
    """Whether `entry` is an obscure doubt or ban that is also how `valid` is typed in a hurry."""
    if entry.status in VALID_STATUSES or not could_be(normalise(entry.word), valid.word):
        return False
    if entry.source == "wiktionary" or entry.status in ("phrase", "rare"):
        return True
    return entry.source == "foreign" and FAMILIAR in valid.flags


def _likelihood(entry: Entry) -> tuple[bool, bool, bool, int, int, str]:
    is_valid = entry.status in VALID_STATUSES
    is_common = is_valid and entry.frequency >= COMMON_FREQUENCY
    well_known_ban = entry.status in ("first_name", "trademark") and entry.source == "list"
    return not is_common, not well_known_ban, not is_valid, -entry.frequency, len(entry.word), entry.word


def suggestable(spellings: Mapping[str, list[Entry]]) -> Iterator[Sound]:
    """Valid words fit for children: known dictionary forms, and common forms that are not a mere -s away."""
    for key, entries in spellings.items():
        for entry in entries:
            if entry.status in VALID_STATUSES and UNFIT not in entry.flags and not key.isdigit():
                if entry.word == entry.lemma:
                    known = FAMILIAR in entry.flags or entry.frequency >= _SUGGESTED_FROM_FREQUENCY
                else:
                    known = entry.frequency >= COMMON_FREQUENCY + 10 and entry.word != f"{entry.lemma}s"
                if known or entry.source == "list":
                    yield Sound(sound_key(normalise(entry.word)), entry.word, key, entry.frequency)
