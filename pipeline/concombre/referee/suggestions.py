"""The word that was probably meant, by sound and by spelling."""

import re

from concombre.french.numbers import with_numbers_named
from concombre.french.sound_keys import SOUND_LETTERS, sound_key, ways_to_say
from concombre.french.spelling import fold, normalise, unaccented
from concombre.referee.messages import (
    COMMON_FREQUENCY,
    KEYBOARD,
    MUTE_ENDINGS,
    SLIP_COSTS,
    STATUSES,
    SUGGESTIONS,
    pattern,
)
from concombre.referee.reading import Meant
from concombre.store.entry import FAMILIAR, UNFIT, Entry, Sound
from concombre.store.reader import Lexicon

_LETTERS = "abcdefghijklmnopqrstuvwxyz"  # Importing `string` would slow every look-up.


def twins_in_use(meant: Meant, only_common: bool) -> list[Entry]:
    """The other spellings of a typing that are worth offering."""
    twins = (twin for twin in meant.twins if UNFIT not in twin.flags)
    if only_common:
        return [twin for twin in twins if twin.frequency >= COMMON_FREQUENCY]
    return [twin for twin in twins if twin.frequency or FAMILIAR in twin.flags]


def homophones(entry: Entry, lexicon: Lexicon) -> list[str]:
    """Common words that sound like an entry, the commonest first."""
    alike = (entry.word, entry.lemma) if entry.word == f"{entry.lemma}s" else (entry.word,)
    stored = {
        found.word: found.sound
        for found in lexicon.sounds_among([], (fold(normalise(word)) for word in alike))
    }
    sound = next((stored[word] for word in alike if word in stored), None) or sound_key(normalise(entry.word))
    ranked = sorted((-other.frequency, other.word) for other in lexicon.sounds_among([sound]))
    return [word for _, word in ranked if word != entry.word][: SUGGESTIONS["most"]]


def corrections(meant: Meant, lexicon: Lexicon) -> list[str]:
    """The words of which a typing may be a slip, the likeliest first."""
    if not (limit := _most_cost(meant)):
        return []
    typed = normalise(meant.entry.word if meant.as_typed else unaccented(meant.entry.word))
    typed = with_numbers_named(typed)
    if not 1 < len(key := fold(typed)) <= SUGGESTIONS["longest_typo"]:
        return []
    sounds = ways_to_say(typed)
    near = (
        _one_slip_from(way, SOUND_LETTERS)
        for way in sounds
        if len(way) >= SUGGESTIONS["shortest_for_a_near_sound"]
    )
    ranked = sorted(
        (cost - min(other.frequency, SUGGESTIONS["very_common"]), other.word)
        for other in lexicon.sounds_among(sounds.union(*near), _one_slip_from(key, _LETTERS))
        if (cost := _cost(typed, sounds, other)) <= limit and other.word != meant.entry.word
    )
    close = [
        word for score, word in ranked[: SUGGESTIONS["most"]] if score <= ranked[0][0] + SLIP_COSTS["margin"]
    ]
    return list(dict.fromkeys(_in_the_number_of(key, word, lexicon) for word in close))


def _most_cost(meant: Meant) -> int:
    """The more the typing is a word in its own right, the closer another must be to be worth suggesting."""
    entry = meant.entry
    status = STATUSES[entry.status]
    if entry.source == "house" or entry.status in ("phrase", "maybe_phrase", "prefixed"):
        return 0
    if status["verdict"] == "valid":  # `trompete` is read as trompeté, which nobody says.
        return 0 if meant.as_typed or entry.frequency or FAMILIAR in entry.flags else SLIP_COSTS["omitted"]
    if entry.source == "list" and status["code"] != "foreign":
        return SLIP_COSTS["doubled"]
    is_unknown = entry.source in ("none", "spelling") and not pattern("no_vowel").search(entry.word)
    return (
        SLIP_COSTS["any"]
        if is_unknown or len(entry.word) > SUGGESTIONS["short_word"]
        else SLIP_COSTS["neighbour"]
    )


def _cost(typed: str, sounds: set[str], other: Sound) -> int:
    """How unlikely it is to type this for `other`, in the points of `SLIP_COSTS`."""
    key = fold(typed)
    spelling = min(
        _slip_cost(key, other.key),
        _slip_cost(_undoubled(key), _undoubled(other.key)) + SLIP_COSTS["doubled"],
        _slip_cost(key, other.key + "s" * key.endswith("s")) + 1,
    )
    if not typed.isascii() and other.word.isascii():  # Nobody types an accent by chance.
        spelling += SLIP_COSTS["added"]
    return min(spelling, SLIP_COSTS["same_sound" if other.sound in sounds else "near_sound"] + spelling // 6)


def _undoubled(key: str) -> str:
    return re.sub(r"(.)\1+", r"\1", key)


def _slip_cost(typed: str, word: str) -> int:
    start = _shared(typed, word)
    end = _shared(typed[start:][::-1], word[start:][::-1])
    wrong, right = typed[start : len(typed) - end], word[start : len(word) - end]
    if not (both := wrong + right):
        return 0
    if not end and both in MUTE_ENDINGS:
        return SLIP_COSTS["mute_e"]
    if len(both) == 1:
        return SLIP_COSTS["added" if wrong else "omitted"]
    if len(wrong) == len(right) == 1:
        return SLIP_COSTS["neighbour" if both in KEYBOARD or both[::-1] in KEYBOARD else "changed"]
    if len(wrong) <= 3 and wrong == right[::-1]:
        return SLIP_COSTS["swapped"]
    return SLIP_COSTS["changed"] + SLIP_COSTS["each_letter"] * len(both)


def _shared(a: str, b: str) -> int:
    """The length of their common start."""
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _in_the_number_of(key: str, word: str, lexicon: Lexicon) -> str:
    """Plurals are not among the words to suggest, but `lunetes` wants one."""
    bare = fold(normalise(word))
    is_a_heard_s = bare.endswith(("ce", "se")) and not key.endswith("es")  # `prinsess`
    if key[-1] in "sx" and not is_a_heard_s and _slip_cost(key, bare + key[-1]) < _slip_cost(key, bare):
        for plural in (word + "s", word + "x"):
            found = lexicon.spellings(fold(normalise(plural)))
            if any(entry.word == plural and entry.status == "ok" for entry in found):
                return plural
    return word


def _one_slip_from(text: str, letters: str) -> set[str]:
    """The text itself, or with a letter dropped, added, changed, or swapped with one of the next two."""
    slips = set()
    for at in range(len(text) + 1):
        start, rest = text[:at], text[at:]
        slips |= {start + rest[1:], start + rest[:2][::-1] + rest[2:], start + rest[:3][::-1] + rest[3:]}
        slips |= {start + letter + end for letter in letters for end in (rest, rest[1:])}
    return slips
