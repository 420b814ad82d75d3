"""The count of a word that the lexicon lacks, from its spelling alone.

The rules are data, in `estimate.json`, because the offline page applies them too: each `rewrite` in order,
everywhere in the word, then one syllable for each match of `nucleus`. Capitals stand for sounds: `J` a glide,
`U` the vowel of "ou", `I` a vowel that may not glide. `é` is any vowel sure to be heard, and `_` is what
a silent final e leaves.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from concombre.french.rewriting import rewriter

RULES_FILE = Path(__file__).with_name("estimate.json")


@cache
def _rules() -> tuple[Callable[[str], str], re.Pattern[str]]:
    rules = json.loads(RULES_FILE.read_text(encoding="utf-8"))
    return rewriter(rules["rewrite"]), re.compile(rules["nucleus"])


def estimate_syllables(word: str) -> int | None:
    """The likely count of a normalised word, or None if it has no vowel.

    >>> [estimate_syllables(word) for word in ("concombre", "farmacie", "carabistouille", "pff")]
    [3, 3, 4, None]
    """
    rewrite, nucleus = _rules()
    return len(nucleus.findall(rewrite(word))) or None
