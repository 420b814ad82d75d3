"""A word's marks, corrected by its recorded pronunciation (in Lexique's alphabet)."""

import re
from functools import cache

from concombre.french.marks import CONSONANT_SOUNDS, VOWEL_LETTERS
from concombre.french.spelling import unaccented

_VOWELS = "aeiouyEO2951@§"
_GLIDES = "jw8"
_MUTE_E = "°"
_CONSONANT_MARKS = (
    dict.fromkeys("pbtdkgfvS", "t")
    | dict.fromkeys("szZ", "z")
    | dict.fromkeys("mNGx", "c")
    | {"l": "l", "R": "l", "n": "n"}
)
_ALPHABET = frozenset([*_VOWELS, *_GLIDES, _MUTE_E, *_CONSONANT_MARKS])
# The sounds that a letter often spells, where that is not just the letter itself.
_SPELLS = {
    "a": "aeEoO@5",
    "c": "ksSg",
    "e": "eE29°@5ai",
    "g": "gZNG",
    "i": "ij5a",
    "j": "Zjx",
    "l": "lj",
    "n": "nNG",
    "o": "oOu§wa29",
    "p": "pf",
    "q": "k",
    "r": "R",
    "s": "szS",
    "t": "ts",
    "u": "yu8w129O",
    "w": "wv",
    "x": "kgsz",
    "y": "ij5a",
    "z": "zs",
}
_ODD, _UNWRITTEN = 4, 7

_SKETCH_OF_MARKS = str.maketrans(
    dict.fromkeys(CONSONANT_SOUNDS, "C") | dict.fromkeys("oesjwdhk-", "") | {"v": "V", "x": "CC"}
)
_SKETCH_OF_SOUNDS = str.maketrans(
    dict.fromkeys(_VOWELS, "V") | dict.fromkeys([*_CONSONANT_MARKS, "j"], "C") | dict.fromkeys("w8°", "")
)
_LIGHT_GLIDE = re.compile(f"(?<![{_VOWELS}])j|(?<=[ptkbdgfv][lR]i)j(?=[{_VOWELS}])")
_LATE_VOWEL = re.compile("(?<![vojwd])(o+)v")
_IMPOSSIBLE_GLIDE = re.compile("(?<=[ptkbdgfv][lR])(?:j|8(?!i))")


def is_pronunciation(sounds: str) -> bool:
    """Whether a cell holds sounds at all: a spreadsheet once turned that of "marin" into a date."""
    return bool(sounds) and _ALPHABET.issuperset(sounds)


def count_vowels(sounds: str) -> int:
    return sum(sound in _VOWELS or sound == _MUTE_E for sound in sounds)


def mark_heard(word: str, marks: str, sounds: str) -> str | None:
    """`marks`, changed as little as it takes to agree with `sounds`. None if a vowel heard has no letter.

    >>> mark_heard("paon", "tvvh", "p@"), mark_heard("cd", "tt", "sede")
    ('tvoh', None)
    """
    sounds = _IMPOSSIBLE_GLIDE.sub(_as_vowel, sounds)
    expected = marks.lower().translate(_SKETCH_OF_MARKS)
    heard = _LIGHT_GLIDE.sub("", sounds).translate(_SKETCH_OF_SOUNDS)
    if expected == heard or (
        not marks.rstrip("h").endswith("e") and expected.rstrip("C") == heard.rstrip("C")
    ):
        return marks
    aligned = _align(word, marks.lower(), sounds)
    if aligned is None:
        return None
    return "".join(new.upper() if old.isupper() else new for old, new in zip(marks, aligned, strict=True))


def _as_vowel(glide: re.Match[str]) -> str:
    """The source sometimes writes a glide after an obstruent and a liquid, as in "devriez"."""
    return "ij" if glide[0] == "j" else "y"


def _align(word: str, marks: str, sounds: str) -> str | None:
    """The cheapest way to give each letter one sound or none, by dynamic programming."""
    unwritten = [_unwritten(sound) for sound in sounds]
    row = [(0, "")]
    for cost, flag in unwritten:
        row.append((row[-1][0] + cost, row[-1][1] + flag))
    for letter, mark in zip(word, marks, strict=True):
        silent_cost, silent_mark = _silent(letter, mark)
        above, row = row, [(row[0][0] + silent_cost, row[0][1] + silent_mark)]
        for index, sound in enumerate(sounds):
            cost, new_mark = _sounded(letter, mark, sound)
            row.append(
                min(
                    (above[index][0] + cost, above[index][1] + new_mark),
                    (above[index + 1][0] + silent_cost, above[index + 1][1] + silent_mark),
                    (row[index][0] + unwritten[index][0], row[index][1] + unwritten[index][1]),
                )
            )
    aligned = row[-1][1]
    # Of several letters for one vowel, the first is marked.
    return None if "!" in aligned else _LATE_VOWEL.sub(r"v\1", aligned)


def _unwritten(sound: str) -> tuple[int, str]:
    """The cost of a sound with no letter, and `!` if no split can then be written."""
    if sound in _VOWELS:
        return _UNWRITTEN, "!"
    return (1 if sound in _GLIDES else 2), ""


@cache
def _silent(letter: str, mark: str) -> tuple[int, str]:
    if mark in "ohkes-" or letter == "h":  # The source leaves out many a mute e that the spelling shows.
        return 0, mark
    if mark in "jwd":
        return 1, mark
    return (3, "o") if letter in VOWEL_LETTERS else (2, "h")


@cache
def _sounded(letter: str, mark: str, sound: str) -> tuple[int, str]:
    plain = unaccented(letter)
    cost = 0 if sound in _SPELLS.get(plain, plain) else _ODD
    is_vowel = letter in VOWEL_LETTERS
    if sound in _GLIDES:
        if mark in "jwd" or mark in CONSONANT_SOUNDS:
            return cost, mark
        return cost + 2, ("j" if sound == "j" else "w") if is_vowel else "c"
    if (sound in _CONSONANT_MARKS) == is_vowel or mark == "-":
        return 99, mark
    if not is_vowel:
        return (
            (cost, mark)
            if mark in CONSONANT_SOUNDS
            else (cost + 1, mark if mark == "k" else _CONSONANT_MARKS[sound])
        )
    if mark in "jwd" and sound in "iyu":  # The source sometimes writes the diérèse; the glide stays main.
        return cost, mark
    if mark == "v" or (mark == "e" and sound in "°29"):
        return min(cost, 1), mark
    return cost + 2, "e" if sound == _MUTE_E else "v"
