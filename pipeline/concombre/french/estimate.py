"""The count of a word that the lexicon lacks, from its spelling alone.

The rules are data, in `estimate.json`, because the offline page applies them too: each `rewrite` in order,
everywhere in the word, then one syllable for each match of `nucleus`. They keep to the syntax that Python and
JavaScript read alike, with `$1` for a group. Capitals stand for sounds: `J` a glide, `U` the vowel of "ou",
`I` a vowel that may not glide; `_` is what a silent final e leaves.
"""

import json
import re
from functools import cache
from pathlib import Path

RULES_FILE = Path(__file__).with_name("estimate.json")


@cache
def _rules() -> tuple[list[tuple[re.Pattern[str], str]], re.Pattern[str]]:
    rules = json.loads(RULES_FILE.read_text(encoding="utf-8"))
    rewrites = [(re.compile(pattern), text.replace("$", "\\")) for pattern, text in rules["rewrite"]]
    return rewrites, re.compile(rules["nucleus"])


def estimate_syllables(word: str) -> int | None:
    """The likely count of a normalised word, or None if it has no vowel.

    >>> [estimate_syllables(word) for word in ("concombre", "farmacie", "schtroumpferie", "pff")]
    [3, 3, 2, None]
    """
    rewrites, nucleus = _rules()
    for pattern, text in rewrites:
        word = pattern.sub(text, word)
    return len(nucleus.findall(word)) or None
