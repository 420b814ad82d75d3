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
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from concombre.store.entry import Entry, unpack_readings

_VOWEL = "[aeiouyàâäéèêëîïôöùûüœæ]"
_OTHER = f"[^{_VOWEL[1:]}"
_ONSET = f"(?:[bcdfgkptv][lr]|[cpt]h[lr]|(?:[cpst]h|gn|[^- '{_VOWEL[1:]})(?!u?es?(?:[- ]|$)))"
GUESS = f"é(?={_VOWEL})(?!es?$)|{_VOWEL}+(?:{_OTHER}*?(?:u?es?)?[- ]|{_OTHER}*?(?={_ONSET}{_VOWEL}))"
"""A syllable's end, roughly. The page reads this pattern from its data, and so guesses the same cuts."""

_GUESS = re.compile(GUESS)

Cuts = frozenset[int]
"""The positions of the letters that open a syllable, the first aside."""
Form = tuple[str, int, Entry]
"""Key, rank, and the entry with its splits as patterns."""
Shape = tuple[int, str, int, str, str, str]
"""The six fields above, in their order. A million are made, so they are bare tuples."""


class _Model(NamedTuple):
    """What a form leaves for the next to be told from."""

    cuts: Cuts
    other_cuts: Cuts
    """Those by which its first other reading differs from its main one."""


class Unshaped(Exception):
    """An entry's splits disagree with its counts, so it must be stored as it is."""


def shapes(forms: Sequence[Form]) -> Iterator[Shape]:
    """The shape of each form of a lemma.

    >>> def form(word, split):
    ...     return word, 0, Entry(word, "ok", "list", split.count("/") + 1, split, *[""] * 5, 0, "")
    >>> [shape[:4] for shape in shapes([form("chanter", "..../..."), form("chantera", "...../...")])]
    [(0, '', 0, ''), (0, 'a', 0, '4.3')]
    """
    previous = forms[0][2].word
    model = _Model(frozenset([found.end() for found in _GUESS.finditer(previous)]), frozenset())
    for _, rank, entry in forms:
        word, kept = entry.word, len(previous)
        while not word.startswith(previous[:kept]):
            kept -= 1
        readings, model = _told(model, kept, entry.syllables, entry.split, entry.others, entry.final_e)
        yield len(previous) - kept, word[kept:], rank, *readings
        previous = word


@cache
def _told(
    before: _Model, kept: int, count: int | None, split: str, others: str, final_e: str
) -> tuple[tuple[str, str, str], _Model]:
    """The main, other and final-e readings, and the next model. Patterns hold no letter, so most recur."""
    inherited = _Model(*(frozenset(cut for cut in cuts if cut < kept) for cuts in before))
    cuts, main = _reading(count, split, inherited.cuts)
    first_other, others = _readings(others, cuts ^ inherited.other_cuts)
    _, final_e = _readings(final_e, cuts)
    return (main, others, final_e), _Model(cuts, first_other ^ cuts if others else frozenset())


def _reading(count: int | None, split: str, model: Cuts) -> tuple[Cuts, str]:
    """The cuts, and how they are written. Without a split, the model stands for them."""
    if not split:
        return model, "=" if count is None else f"={count - len(model)}"
    *ends, length = accumulate(map(len, split.split("/")))
    cuts = frozenset(ends)
    if not len(ends) + 1 == len(cuts) + 1 == count:
        raise Unshaped
    return cuts, ".".join([str(length - cut) for cut in sorted(cuts ^ model)])


def _readings(packed: str, model: Cuts) -> tuple[Cuts, str]:
    """The first reading's cuts, and how all are written."""
    told = [_reading(count, split, model) for count, split in unpack_readings(packed)]
    return told[0][0] if told else model, "".join([f"{written}|" for _, written in told])
