"""Groups named after a sound, such as « Le son [ou] », of which the first years of school are full."""

import re
from collections.abc import Iterable, Sequence

from concombre.french.spelling import fold
from concombre.store.entry import Entry
from concombre.store.reader import Lexicon

_SOUND = re.compile(r"(?:(?:^|\ble |\bdu )son [\[/«]? ?|^\[)(?!d[eu]s? )([^\W\d]{1,3})\b")
# The cards' font has no phonetic alphabet.
_AS_SCHOOLS_SPELL = {
    **{"ɑ̃": "an", "ã": "an", "ɔ̃": "on", "õ": "on", "wɛ̃": "oin", "ɛ̃": "in", "œ̃": "un", "ʃ": "ch", "ʒ": "j"},
    **{"ɲ": "gn", "ŋ": "ng", "ø": "eu", "ə": "e", "ɛ": "è", "ɔ": "o", "ɑ": "a", "ʁ": "r", "ɥ": "u", "ɡ": "g"},
}
# How the lexicon's sound keys write each sound that is not simply its own letter.
_KEYS = {
    **{"ou": "U", "on": "O", "an": "A", "en": "A", "in": "I", "un": "I", "oi": "Ua", "oin": "UI"},
    **{"ch": "X", "gn": "nJ", "eu": "E", "é": "e", "è": "e", "ill": "J", "au": "o", "eau": "o"},
}


def spelt_for_school(label: str) -> str:
    """
    >>> spelt_for_school("Le son [ɔ̃]")
    'Le son [on]'
    """
    return re.sub("|".join(_AS_SCHOOLS_SPELL), lambda sign: _AS_SCHOOLS_SPELL[sign[0]], label)


def named_sound(label: str) -> str:
    """
    >>> [named_sound(label) for label in ("Le son [ou]", "Le son CH", "[é]", "Médor et son os", "Mer [CE1]")]
    ['ou', 'ch', 'é', '', '']
    """
    found = _SOUND.search(label.lower())
    return found[1] if found else ""


def with_same_sound(
    sound: str, own: Sequence[Entry], others: Iterable[Entry], lexicon: Lexicon
) -> list[Entry]:
    """Those of the `others` in which the sound is both written and heard: bonbon for [on], but not bonne.

    There is none unless it is heard in most of the group's `own` words, since [u] may mean u or ou.
    """
    written = [entry for entry in others if sound in entry.word]
    keys = [fold(entry.word) for entry in (*own, *written)]
    heard = {one.word for one in lexicon.sounds_among((), keys) if _KEYS.get(sound, sound) in one.sound}
    is_understood = 2 * sum(entry.word in heard for entry in own) > len(own)
    return [entry for entry in written if is_understood and entry.word in heard]
