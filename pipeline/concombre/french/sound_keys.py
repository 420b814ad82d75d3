"""A rough key of how a word sounds, which its misspellings share.

In `sound_keys.json`, capitals stand for sounds: A, I and O the nasal vowels, U "ou", X "ch".
"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from concombre.french.rewriting import rewriter

SOUND_KEYS_FILE = Path(__file__).with_name("sound_keys.json")
_RULES = json.loads(SOUND_KEYS_FILE.read_text(encoding="utf-8"))
SOUND_LETTERS: str = _RULES["letters"]


@cache
def _rewrite() -> Callable[[str], str]:
    return rewriter(_RULES["rewrite"])


def sound_key(word: str) -> str:
    """
    >>> sound_key("farmacie") == sound_key("pharmacie"), sound_key("encre") == sound_key("ancre")
    (True, True)
    """
    return _rewrite()(word)
