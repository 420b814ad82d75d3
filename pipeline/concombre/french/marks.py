"""What each letter of a word does, guessed from its spelling.

Counts and splits are all read off a word's *marks*, a string with one character for each letter:

    v  a vowel sound starts here           t  an obstruent that binds to l or r (p, ch...)
    o  the vowel's spelling goes on        z  one that does not (s, z, j)
    e  a mute e, which may be heard        l  l or r
    s  an e that is never heard            n  n
    j  i as a glide                        x  two consonant sounds
    w  u or ou as a glide                  c  any other consonant sound
    d  a glide that may be a syllable      h  a consonant letter with no sound of its own
    -  a hyphen or a space                 k  the consonant's spelling goes on (the h of ch)
                                           r  a consonant before an e that most people sound (jurera)

    c o n c o m b r e      a l o u e t t e
    t v h t v h t l e      v l d o v h t e

A capital marks a joint: a split that cuts nearby should cut just before that letter.
The spelling rules are in `mark_rules.py`.

>>> mark_words(["concombre", "alouette"])
['tvhtvhtle', 'vldovhte']
"""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from concombre.french.mark_rules import RULES, Rule

CONSONANT_SOUNDS = "tzlnxcr"
VOWEL_LETTERS = frozenset("aeiouyàâäáãåéèêëîïíìôöóòõōøùûüúÿ")


def _table(changes: Mapping[str, str]) -> bytes:
    """Bytes are translated several times faster than text, and Latin-1 has all the letters that matter."""
    return "".join(changes.get(chr(code), chr(code)) for code in range(256)).encode("latin-1")


# Only the accents that a rule tells apart are kept, and any foreign letter is some consonant.
_PLAIN = _table(
    {chr(code): "m" for code in range(256) if chr(code) not in f"{ascii_lowercase}éêëïûü' \n-"}
    | dict(zip("àâäáãåèîíìôöóòõøùúÿçñ./", "aaaaaaéiiioooooouuisn--", strict=True))
)
# A letter that no rule touched gets the usual mark of its kind, and the rules' capitals become marks.
_FINISH = _table(
    dict.fromkeys("aeiouéëïüU", "v")
    | dict.fromkeys("bcdfgkpqtv", "t")
    | dict.fromkeys("szj", "z")
    | dict.fromkeys("mwY", "c")
    | {"r": "l", " ": "-", "'": "k"}
    | {mark: mark.lower() for mark in "VOESJWDHKR"}
)


def _translated(text: str, table: bytes) -> str:
    return text.encode("latin-1", "replace").translate(table).decode("latin-1")


def mark_words(words: Sequence[str], rules: Sequence[Rule] = RULES) -> list[str]:
    """The marks of normalised words. Many at once is much quicker than one by one."""
    text = _translated("\n".join(["", *words, ""]).replace("ō", "o"), _PLAIN)
    for rule in rules:
        text = rule.pattern.sub(rule.written, text)
    return _translated(text, _FINISH).split("\n")[1:-1]


def mark_word(word: str) -> str:
    return mark_words([word])[0]


def mark_plural_verb(word: str) -> str:
    """The marks of a verb whose -ent is silent.

    >>> mark_word("couvent"), mark_plural_verb("couvent")
    ('tvotvhh', 'tvotehh')
    """
    return mark_plural_verbs([word])[word]


def mark_plural_verbs(words: Sequence[str]) -> dict[str, str]:
    """The same for many at once."""
    marked = mark_words([word[:-2] + "s" for word in words])
    return {word: marks + "h" for word, marks in zip(words, marked, strict=True)}


def with_joint(marks: str, position: int) -> str:
    return marks[:position] + marks[position : position + 1].upper() + marks[position + 1 :]
