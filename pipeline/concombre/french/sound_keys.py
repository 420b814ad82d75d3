"""A key of how a word sounds, which its homophones and misspellings share.

Capitals are sounds: A, I and O the nasal vowels, E "eu", U "ou", X "ch", J the end of "fille".
Open and closed vowels (é and è, the o of "paume" and "pomme") are one, as in much of France.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from concombre.french.rewriting import rewriter

SOUND_KEYS_FILE = Path(__file__).with_name("sound_keys.json")
_RULES = json.loads(SOUND_KEYS_FILE.read_text(encoding="utf-8"))
SOUND_LETTERS: str = _RULES["letters"]
_FIRST_MUTE_E = re.compile("^([^aeiouyEO2951@§°]+)°")
_FROM_LEXIQUE = str.maketrans(
    dict(zip("EO29°51@§uyjw8SZRGx", "eoEEeIIAOUuJUuXjrgr", strict=True)) | {"N": "nJ"}
)


@cache
def _rewrite() -> Callable[[str], str]:
    return rewriter(_RULES["rewrite"])


@cache
def _respellers() -> list[Callable[[str], str]]:
    return [rewriter([rule]) for rule in _RULES["other_readings"]]


def sound_key(word: str) -> str:
    """
    >>> sound_key("farmacie") == sound_key("pharmacie"), sound_key("encre") == sound_key("ancre")
    (True, True)
    """
    return _rewrite()(word)


def ways_to_say(word: str) -> set[str]:
    """The keys of a word's usual reading and of its other likely ones, for someone who spells by ear.

    >>> sound_key("bonhomme") in ways_to_say("bonom"), sound_key("oiseau") in ways_to_say("wazo")
    (True, True)
    """
    spellings = [word]
    for respell in _respellers():
        spellings = list(dict.fromkeys([*spellings, *map(respell, spellings[: _RULES["most_respelt"]])]))
    keys = set(map(sound_key, spellings))
    # A bare e in the first syllable may be é or eu: messieurs, monsieur.
    return keys | set(map(rewriter([_RULES["first_e"]]), keys))


def heard_key(word: str, sounds: str) -> str:
    """The key of a word whose pronunciation is recorded, in Lexique's alphabet, since spelling can mislead.

    >>> sound_key("vis"), heard_key("vis", "vis"), sound_key("vice")
    ('vi', 'vis', 'vis')
    """
    sounds = _FIRST_MUTE_E.sub(r"\g<1>2", sounds)  # It is always heard, and parts sera from serra.
    heard = re.sub(r"(.)\1+", r"\1", re.sub("J(?=[aeiouEUAIO])", "i", sounds.translate(_FROM_LEXIQUE)))
    spelt = sound_key(word)
    if "e" not in spelt or spelt == heard:
        return heard
    # A misspelling keeps the mute e that the record may drop: samedi.
    return spelt if re.fullmatch(spelt[:-1].replace("e", "e?") + spelt[-1:], heard) else heard
