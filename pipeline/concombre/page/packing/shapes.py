"""A form's spelling and readings, as what sets them apart from the form before it.

All the verbs of one conjugation then give the same run of shapes. A shape has six fields: the letters dropped
from the previous word, those added, the rank among its key's forms, and the main, other and final-e readings.

A reading lists the cuts that differ from a model, as distances from the word's end (`2.5`). The model of
the main reading is the previous form's cuts in the letters kept, or GUESS for the first form. That of a
final-e reading is the main one; other readings add what the previous form's first other reading added.
A reading with no split is `=` and its count, less the model's cuts; `=` alone has no count.
Other and final-e readings each end with `|`.
"""

import re
from collections.abc import Sequence
from functools import cache

from concombre.store.entry import Entry

_VOWEL = "[aeiouyàâäéèêëîïôöùûüœæ]"
_OTHER = f"[^{_VOWEL[1:]}"
_ONSET = f"(?:[bcdfgkptv][lr]|[cpt]h[lr]|(?:[cpst]h|gn|[^- '{_VOWEL[1:]})(?!u?es?(?:[- ]|$)))"
GUESS = f"é(?={_VOWEL})(?!es?$)|{_VOWEL}+(?:{_OTHER}*?(?:u?es?)?[- ]|{_OTHER}*?(?={_ONSET}{_VOWEL}))"
"""A syllable's end, roughly. The page reads this pattern from its data, and so guesses the same cuts."""

_GUESS = re.compile(GUESS)
_BITS = bytes(ord("1" if byte == ord("/") else "0") for byte in range(256))

Shape = tuple[int, str, int, str, str, str]
Form = tuple[str, int, Entry]
"""Key, rank, entry."""


class Unshaped(Exception):
    """An entry's splits are not its word with cuts, so it must be stored as it is."""


def shapes(forms: Sequence[Form]) -> list[Shape]:
    """The shape of each form of a lemma. Cuts are bits: bit n is a cut before letter n."""
    previous = forms[0][2].word
    cuts = sum([1 << found.end() for found in _GUESS.finditer(previous)])
    added = 0
    found: list[Shape] = []
    for _, rank, (word, _, _, count, split, others, final_e, _, _, _, _, _) in forms:
        dropped = 0
        while not word.startswith(previous):
            previous = previous[:-1]
            dropped += 1
        kept = len(previous)
        in_common = (1 << kept) - 1
        cuts, main = _reading(count, split, word, cuts & in_common)
        if others:
            first, others = _readings(others, word, cuts ^ (added & in_common))
        added = first ^ cuts if others else 0
        found.append(
            (dropped, word[kept:], rank, main, others, final_e and _readings(final_e, word, cuts)[1])
        )
        previous = word
    return found


def _reading(count: int | None, split: str, word: str, model: int) -> tuple[int, str]:
    """The cuts, and how they are written. Without a split, the model stands for them."""
    if not split:
        return model, "=" if count is None else f"={count - model.bit_count()}"
    cuts = int(split[::-1].encode("latin-1", "replace").translate(_BITS).replace(b"01", b"1"), 2)
    if cuts.bit_count() + 1 != count or split.replace("/", "") != word or "//" in split:
        raise Unshaped
    return cuts, "" if cuts == model else _distances(cuts ^ model, len(word))


def _readings(packed: str, word: str, model: int) -> tuple[int, str]:
    """The first reading's cuts, and how all are written."""
    first, _, rest = packed.partition("|")
    count, _, split = first.partition(":")
    cuts, written = _reading(int(count), split, word, model)
    return cuts, f"{written}|{rest and _readings(rest, word, model)[1]}"


@cache
def _distances(cuts: int, length: int) -> str:
    return ".".join(str(length - at) for at in range(cuts.bit_length()) if cuts >> at & 1)
