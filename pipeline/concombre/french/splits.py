"""The written split: where to cut between two vowels that are counted. It never decides a count."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import pyphen

from concombre.french.marks import with_joint

Cuts = tuple[int, ...]
"""The positions of the letters that open a piece, the first aside."""

_UNCOUNTED_E = re.compile(".*[es]", re.IGNORECASE)
_JOINT = re.compile("[A-Z]")
# A lone consonant between hyphens goes with what follows: a-/t-il.
_HYPHEN = re.compile(".*?-(?:[^-]*[es]h*-)*-*")
_ONSET = re.compile("(?:tk*lk*|[tzlnxcrh]k*)?(?:[jwd]o*h?)*.$")
_WIDE_CLUSTER = re.compile("(?<=[vo])(?:[tzlnxcrh]k*){2,}(?!(?<=t)l|(?<=tk)l)[tzlnxcrh]k*l?(?=[vejwd])")
_OPENS_WORD = re.compile("s[cklmnptw]|p[ns]|[dt]w|wr")
_HINT_CONTEXT = 4


def cut_between(marks: str, vowels: Sequence[int]) -> Cuts:
    """One cut between each vowel and the next."""
    return tuple([left + 1 + _cut(marks[left + 1 : right + 1]) for left, right in pairwise(vowels)])


@cache
def _cut(gap: str) -> int:
    """Where to cut in the marks that follow a vowel, up to and including the next vowel."""
    if hyphen := _HYPHEN.match(gap.lower()):
        return hyphen.end()
    uncounted = _UNCOUNTED_E.match(gap[:-1])
    start = uncounted.end() if uncounted else 0
    found = _JOINT.search(gap, start) or _ONSET.search(gap.lower(), start)
    return found.start() if found else start


def write_split(word: str, cuts: Cuts) -> str:
    """The pieces parted by slashes; nothing for a word that holds a slash of its own.

    >>> write_split("concombre", (3, 6))
    'con/com/bre'
    """
    if "/" in word:
        return ""
    pieces, start = [], 0
    for cut in cuts:
        pieces.append(word[start:cut])
        start = cut
    pieces.append(word[start:])
    return "/".join(pieces)


@cache
def _hyphenator() -> pyphen.Pyphen:
    return pyphen.Pyphen(lang="fr", left=1, right=1)


def hint_joints(word: str, marks: str) -> str:
    """Where three consonants or more leave a choice of cuts, take the one that a typesetter would.

    Hyphenation patterns know the joints of prefixes and learned compounds, as in "in/ter/stel/laire" and
    "sub/stance". They are slow, so they only see the start of such words, which many forms share.
    """
    if not _OPENS_WORD.search(word, 2):
        return marks
    for cluster in _WIDE_CLUSTER.finditer(marks):
        for position in _hyphenator().positions(word[: cluster.end() + _HINT_CONTEXT]):
            if cluster.start() < position < cluster.end() and _OPENS_WORD.match(word, position):
                marks = with_joint(marks, position)
                break
    return marks
