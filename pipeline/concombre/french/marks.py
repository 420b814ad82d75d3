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
                                           r  an r or gn before the -er- of a future

A capital marks a joint: a split that cuts nearby should cut just before that letter.

>>> mark_words(["concombre", "alouette"])
['tvhtvhtle', 'vldovhte']
"""

import re
from collections.abc import Sequence

CONSONANT_SOUNDS = "tzlnxcr"
VOWEL_LETTERS = frozenset("aeiouyàâäáãåéèêëîïíìôöóòõōøùûüúÿ")

_PLAIN = str.maketrans("àâäáãåèêîíìôöóòõōøùúÿçñ./", "aaaaaaééiiiooooooouuisn--")
_UNKNOWN = re.compile("[^a-zéëïûü' \n-]")
_FINISH = str.maketrans(
    dict.fromkeys("aeiouéëïüU", "v")
    | dict.fromkeys("bcdfgkpqtv", "t")
    | dict.fromkeys("szj", "z")
    | dict.fromkeys("mwY", "c")
    | {"r": "l", " ": "-", "'": "k"}
    | {mark: mark.lower() for mark in "VOESJWDHKR"}
)
_CLASSES = {
    "^": "[\n -]",
    "$": "(?![^\n -])",
    "@": "[aeiouyéëïüVUE]",  # Starts a vowel.
    "&": "[aeiouyéëïüVUO]",  # Ends one.
    "#": "[bcdfgjklmnpqrstvwzY]",
    "%": "[bcdfgkptv]",
}
_CLUSTER = "%[lr] %K[lr]"

# Letters, their marks, what comes before (choices parted by spaces), what comes after. Rules apply in order.
# Until the end marks are capitals, with U for the vowel of "ou" and Y for the y of "crayon".
_RULES = [
    # Consonants spelt with several letters, or silent.
    ("qû", "kV", "", ""),
    ("û", "u", "", ""),
    ("guë", "gVO", "", ""),
    ("güe", "gVO", "", "s?$"),
    ("qu", "kK", "", ""),
    ("gu", "gK", "", "[aeioyéï]"),
    ("gü", "gW", "", "(?!e)@"),
    ("ge", "jK", "", "[aouü]"),
    ("e", "K", "s c", "o[iy]"),
    ("h", "c", "^", "a[uiïcnst]|ar(?!m)|o[ctu]|ont|ors|u[eéa]"),
    ("h", "H", "^dés ^més trans ^sur ^super ^hyper ^inter", ""),
    ("sch", "cKK", "", ""),
    ("h", "K", "[cptsrkg']", ""),
    ("h", "H", "", ""),
    ("gn", "mK", "", ""),
    ("cc", "ks", "", "[eiéy]"),
    ("c", "H", "", "k"),
    ("s", "H", "", "c[eiéy]"),
    ("p", "H", "com dom scul ba", "t"),
    ("m", "H", "da auto", "n"),
    # i and y beside another vowel.
    ("ue", "VO", "c", "il"),
    ("i", "O", "[aeuO]", "ll|ls?$"),
    ("y", "V", "pa", "s"),
    ("ye", "VO", "abba", ""),
    ("y", "Y", "& ^", "@"),
    ("y", "O", "[aeo]", ""),
    ("y", "i", "", ""),
    ("ï", "Y", "[aoé]", "@"),
    ("ï", "O", "a", "$"),
    *((letter, "H", "", letter) for letter in "bcdfgklmnprstz"),
    # Mute e.
    ("e", "V", "^[ldmtsc]", "s$"),
    ("e", "S", "-[cj]", "\n"),
    ("e", "V", "Hip ^sup ^int ^cib", "r"),
    ("e", "V", "", "#K?(os?|ums?|ias?)$"),  # Only borrowed words end so: torero, referendum.
    ("ent", "OHH", "ai", "$"),
    ("e", "E", "", "s?$|(?!Y)#K*@|%K?[lr]@"),
    ("E", "O", "&", ""),
    # Vowels spelt with several letters.
    ("eau", "VOO", "", ""),
    ("oe", "VO", "", "O"),
    ("oeu", "VOO", "", ""),
    ("ou", "UO", "", ""),
    ("u", "O", "[ae]", ""),
    ("i", "O", "[aeo]", ""),
    ("e", "O", "[ae]", ""),
    ("e", "O", "o", "(?!x|Hf|rc|[nm]#)"),
    ("a", "O", "[ae]", ""),
    ("o", "V", "^zo ^co", "#K?[aeiouéVUE]|#[lr]|[nr]#"),
    ("o", "O", "o", ""),
    ("w", "O", "[aeo]", "(?!@)"),
    ("[nm]", "H", "&", "(?!n)#|x|H#|$"),
    # Glides, which cannot follow an obstruent and a liquid, except in "ui".
    ("i", "V", _CLUSTER, ""),
    ("i", "D", "^# ^## ^#K ^H#", "[ao]"),
    ("i", "D", "^[lnfr] ^sk ^Hc ^cK", "(er|ez|éO?s?|érEs|eOrs?|eOsEs?|urEs?)$"),
    ("i", "D", "^H", "er$"),
    ("i", "J", "", "@"),
    ("u", "W", "", "[iï]"),
    ("[uU]", "V", _CLUSTER, ""),
    ("U", "W", "", "OiH"),
    ("U", "D", "s", "OHaO"),
    ("[uU]", "D", "# x K #H", "O?[aeiouéëïVU]"),
    ("[uU]", "W", "", "O?[aeiouéëïVU]"),
    # Letters that matter in "jurera", at the joint of a compound, and at the cut of "at/las".
    ("r", "R", "& &H", "Er(?!iOs?$)"),
    ("m", "R", "&", "KEr(?!iOs?$)"),
    ("[sxz]", "H", "", "$"),
    ("[dpt]", "H", "[aeiouéVUOHr]", "H?$"),
    ("[dt]", "z", "", "l"),
]


def _expand(pattern: str) -> str:
    return "".join(_CLASSES.get(sign, sign) for sign in pattern)


def _compile(letters: str, before: str, after: str) -> re.Pattern[str]:
    # The letters come first, so that the search can skip to them.
    behind = "|".join(f"(?<={_expand(choice)}{letters})" for choice in before.split())
    return re.compile(f"{letters}(?:{behind})(?={_expand(after)})")


_COMPILED = [(_compile(letters, before, after), marks) for letters, marks, before, after in _RULES]


def mark_words(words: Sequence[str]) -> list[str]:
    """The marks of normalised words. Many at once is much quicker than one by one."""
    text = _UNKNOWN.sub("m", "\n".join(["", *words, ""]).translate(_PLAIN))
    for pattern, marks in _COMPILED:
        text = pattern.sub(marks, text)
    return text.translate(_FINISH).split("\n")[1:-1]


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
