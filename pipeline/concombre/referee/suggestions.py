"""The word that was probably meant, by sound and by spelling."""

from string import ascii_lowercase

from concombre.french.sound_keys import SOUND_LETTERS, sound_key
from concombre.french.spelling import fold, normalise
from concombre.store.reader import Lexicon

MOST_SUGGESTIONS = 5
_LONGEST_TYPO = 30
_SHORTEST_FOR_A_NEAR_SOUND = 5


def homophones(word: str, lexicon: Lexicon) -> list[str]:
    """Common words that sound like `word`, the commonest first."""
    found = lexicon.sounds_among([sound_key(normalise(word))])
    ranked = sorted((-sound.frequency, sound.word) for sound in found if sound.word != word)
    return [other for _, other in ranked[:MOST_SUGGESTIONS]]


def near_words(word: str, lexicon: Lexicon) -> list[str]:
    """Words that sound the same, then those one slip away in spelling, then one slip away in sound."""
    key, sound = fold(normalise(word)), sound_key(normalise(word))
    if not 1 < len(key) <= _LONGEST_TYPO:
        return []
    keys = _one_slip_from(key, ascii_lowercase) | {key}
    sounds = _one_slip_from(sound, SOUND_LETTERS) if len(sound) >= _SHORTEST_FOR_A_NEAR_SOUND else set()
    ranked = sorted(
        (other.sound != sound, other.key not in keys, -other.frequency, other.word)
        for other in lexicon.sounds_among(sounds | {sound}, keys)
    )
    # Mere near sounds would only clutter a better guess.
    best = [rank for rank in ranked if rank[:2] != (True, True)] or ranked
    return [rank[-1] for rank in best[:MOST_SUGGESTIONS]]


def _one_slip_from(text: str, letters: str) -> set[str]:
    """A letter dropped, added, changed, or swapped with the next."""
    slips = set()
    for at in range(len(text) + 1):
        start, rest = text[:at], text[at:]
        slips |= {start + rest[1:], start + rest[1:2] + rest[:1] + rest[2:]}
        slips |= {start + letter + end for letter in letters for end in (rest, rest[1:])}
    return slips
