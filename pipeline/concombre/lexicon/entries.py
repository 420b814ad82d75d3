"""Choices among finished entries: the order of the spellings that share a key, and the words to suggest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from concombre.french.sound_keys import heard_key, sound_key
from concombre.french.spelling import could_be, normalise
from concombre.lexicon.ligatures import Ligatures, may_have_ligature
from concombre.lexicon.roots.family import Kin
from concombre.referee.messages import COMMON_FREQUENCY, VALID_STATUSES
from concombre.store.entry import (
    FAMILIAR,
    UNFIT,
    Entry,
    Sound,
    pack_weights,
    unpack_weights,
)

SUGGESTED_LEMMA_FREQUENCY = 15
_SUGGESTED_FORM_FREQUENCY = 40
_FREQUENCY_OF_A_FORM = 35
"""Players say dictionary forms, so however common messieurs is in books, monsieur is suggested first."""
_IN_SOME_USE = 13
_ALIKE_BY_CHANCE = 4


def written_kin(kin: Kin, written: Ligatures) -> Kin:
    """The same family, with œ and æ in its words where they belong."""
    lemma, roots, family = kin
    if not may_have_ligature(family):
        return kin
    weights = {written(root): weight for root, weight in unpack_weights(family).items()}
    return written(lemma), "|".join(map(written, roots.split("|"))), pack_weights(weights)


def ranked(entries: list[Entry]) -> list[Entry]:
    """The spellings of one key, the likeliest first, without those that would only hide a French word."""
    valid = [entry for entry in entries if entry.status in VALID_STATUSES]
    kept = [entry for entry in entries if not any(_hides(entry, word) for word in valid)]
    return sorted((entry for entry in kept if not _is_a_bare_copy(entry, kept)), key=_likelihood)


def _is_a_bare_copy(entry: Entry, others: list[Entry]) -> bool:
    """The banned pokemon beside pokémon. With both stored, a ruling on one would miss the other."""
    if entry.status not in ("trademark", "first_name", "proper_noun") or not entry.word.isascii():
        return False
    alike = (other for other in others if other.status == entry.status and not other.word.isascii())
    return any(could_be(entry.word, other.word) for other in alike)


def _hides(entry: Entry, valid: Entry) -> bool:
    """Whether `entry` is an obscure doubt or ban that is also how `valid` is typed in a hurry."""
    if entry.status in VALID_STATUSES or not could_be(normalise(entry.word), valid.word):
        return False
    if entry.source == "wiktionary" or entry.status in ("phrase", "rare"):
        return True
    return entry.source == "foreign" and (FAMILIAR in valid.flags or _is_likelier_than_foreign(valid))


def _is_likelier_than_foreign(valid: Entry) -> bool:
    """A dictionary form in some use, too long to be alike by chance: `tenia` is ténia, `oil` is not oïl."""
    is_cited = valid.word in (valid.lemma, f"{valid.lemma}s")
    return is_cited and valid.frequency >= _IN_SOME_USE and len(valid.word) > _ALIKE_BY_CHANCE


def _likelihood(entry: Entry) -> tuple[bool, bool, bool, int, int, str]:
    is_valid = entry.status in VALID_STATUSES
    is_common = is_valid and entry.frequency >= COMMON_FREQUENCY
    well_known_ban = entry.status in ("first_name", "trademark") and entry.source == "list"
    return not is_common, not well_known_ban, not is_valid, -entry.frequency, len(entry.split), entry.word


def suggestable(entries: Iterable[tuple[str, Entry]], sounds: Mapping[str, Sequence[str]]) -> Iterator[Sound]:
    """`entries` come with their keys. `sounds` holds recorded pronunciations, the main one first."""
    for key, entry in entries:
        if _is_worth_suggesting(entry):
            word = normalise(entry.word)
            sound = heard_key(word, sounds[word][0]) if word in sounds else sound_key(word)
            # A list makes an irregular plural a lemma of its own, with its singular for a root.
            is_a_form = entry.word != entry.lemma or (word.endswith("s") and entry.roots != entry.word)
            frequency = min(entry.frequency, _FREQUENCY_OF_A_FORM) if is_a_form else entry.frequency
            yield Sound(sound, entry.word, key, frequency)


def is_listed_phrase(status: str, source: str) -> bool:
    return status == "phrase" and source in ("list", "lexique")


def _is_worth_suggesting(entry: Entry) -> bool:
    """Known dictionary forms, our set phrases, and common forms that are more than an -s away."""
    if UNFIT in entry.flags:
        return False
    if entry.status not in VALID_STATUSES:
        return is_listed_phrase(entry.status, entry.source) and " " in entry.word
    if entry.word == entry.lemma:
        return FAMILIAR in entry.flags or entry.frequency >= SUGGESTED_LEMMA_FREQUENCY
    return entry.frequency >= _SUGGESTED_FORM_FREQUENCY and entry.word != f"{entry.lemma}s"
