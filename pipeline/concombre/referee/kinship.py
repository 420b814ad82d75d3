"""Whether two words share a root."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from concombre.french.sound_keys import sound_key
from concombre.french.spelling import fold, normalise
from concombre.referee.messages import ARGUABLE_ROOT_SCORE, SAME_ROOT_SCORE, text
from concombre.referee.reading import Meant
from concombre.referee.rulings import Ruling
from concombre.store.entry import FAMILIAR, Entry

Pairs = Mapping[frozenset[str], Ruling]
"""The pairs of words that the table has settled, under their two lemmas."""


class Kinship(NamedTuple):
    level: Literal["same", "debatable", "different"]
    root: str | None
    ruling: Ruling | None = None
    """The ruling that settled the pair, which then has no root to show."""


def pair_of(a: Entry, b: Entry) -> frozenset[str]:
    return frozenset((a.lemma, b.lemma))


def kinship(a: Entry, b: Entry, pairs: Pairs | None = None) -> Kinship:
    """The best product of two weights over the shared roots decides, so the order never matters."""
    if pairs and (ruling := pairs.get(pair_of(a, b))):
        return Kinship("same" if ruling.related else "different", None, ruling)
    theirs = b.weights
    shared = [
        (-weight * theirs[root], root not in (a.lemma, b.lemma), root)
        for root, weight in a.weights.items()
        if root in theirs
    ]
    if not shared:
        return Kinship("different", None)
    negated_score, _, root = min(shared)
    if -negated_score >= SAME_ROOT_SCORE:
        return Kinship("same", root)
    return Kinship("debatable", root) if -negated_score >= ARGUABLE_ROOT_SCORE else Kinship("different", None)


def may_be_one_word(a: Meant, b: Meant) -> bool:
    """Whether two typings may be one word that was spelt in two ways: tache and tâche, iglou and igloo.

    Two familiar words that sound alike are two words (verre, vert), unless only an accent parts them.
    """
    for one, other in ((a, b), (b, a)):
        if not one.is_sure and any(twin.lemma == other.entry.lemma for twin in one.twins):
            return True
    first, second = a.entry, b.entry
    if first.syllables != second.syllables:
        return False
    if FAMILIAR in first.flags and FAMILIAR in second.flags:
        return fold(first.word) == fold(second.word)
    return sound_key(normalise(first.lemma)) == sound_key(normalise(second.lemma))


def explain(a: Entry, b: Entry, root: str) -> str:
    """How two words meet at `root`: `aviateur ← avion`, or `aviateur ← avion → aviation`."""
    head = root.partition(" (")[0]  # A root may name one sense of a word: « tendre (adjectif) ».
    if a.lemma == b.lemma:
        return text("inflected", word=a.word, other=b.word)
    if head in (b.word, b.lemma):
        return text("derived", word=a.word, root=root)
    if head in (a.word, a.lemma):
        return text("derived", word=b.word, root=root)
    return text("siblings", word=a.word, root=root, other=b.word)
