"""Whether two words share a root."""

from typing import Literal, NamedTuple

from concombre.referee.messages import ARGUABLE_ROOT_SCORE, SAME_ROOT_SCORE, text
from concombre.store.entry import Entry


class Kinship(NamedTuple):
    level: Literal["same", "debatable", "different"]
    root: str | None


def kinship(a: Entry, b: Entry) -> Kinship:
    """The best product of two weights over the shared roots decides, so the order never matters."""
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


def explain(a: Entry, b: Entry, root: str) -> str:
    """How two words meet at `root`: `aviateur ← avion`, or `aviateur ← avion → aviation`."""
    if a.lemma == b.lemma:
        return text("inflected", word=a.word, other=b.word)
    if root in (b.word, b.lemma):
        return text("derived", word=a.word, root=root)
    if root in (a.word, a.lemma):
        return text("derived", word=b.word, root=root)
    return text("siblings", word=a.word, root=root, other=b.word)
