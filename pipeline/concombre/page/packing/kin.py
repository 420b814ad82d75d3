"""A lemma's family and shown roots, as one short line.

The line lists the family's other members, shown roots first, each ended by `|`; the lemma itself is a member
at full weight. A member is one character for its weight (64 + the weight, and 32 more if it is a shown root),
then either a character from 14 on, which counts back through the earlier lines' lemmas and members, or the
root told from the lemma (see `relative`). If no member is a shown root, the lemma is.
"""

from concombre.page.packing.blocks import shared_length
from concombre.page.packing.shapes import Unshaped
from concombre.store.entry import FULL_WEIGHT, Entry

_RECENT = 34
_FIRST_RECENT = 14
_WEIGHT, _SHOWN = 64, 32
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_SHORTEST_STEM = 4


class KinWriter:
    """Writes the lines of one shard, in order."""

    def __init__(self) -> None:
        self._recent: list[str] = []

    def line(self, entry: Entry) -> str:
        lemma, recent = entry.lemma, self._recent
        line, met = "", [lemma]
        if entry.roots != lemma or entry.family != f"{lemma}:{FULL_WEIGHT}":
            shown = entry.roots.split("|")
            for root, weight in _other_members(entry, shown):
                told = chr(_FIRST_RECENT + recent.index(root)) if root in recent else relative(root, lemma)
                line += f"{chr(_WEIGHT + weight + _SHOWN * (root in shown))}{told}|"
                met.append(root)
        self._recent = (met + recent)[:_RECENT]
        return line


def _other_members(entry: Entry, shown: list[str]) -> list[tuple[str, int]]:
    weights = dict(entry.weights)
    in_order = list(weights) == sorted(weights)
    own_weight = weights.pop(entry.lemma, None)
    first = [(root, weights.pop(root)) for root in shown if root in weights]
    all_shown = len(first) == len(shown) or shown == [entry.lemma]
    if not (entry.family and in_order and own_weight == FULL_WEIGHT and all_shown):
        raise Unshaped
    return first + sorted(weights.items(), key=lambda member: -member[1])


def relative(text: str, base: str) -> str:
    """The letters of `base` to skip, and to drop from its end, as a digit each in base 36; then those to add.

    A text that shares nothing with it is `=` and the text.

    >>> relative("faire", "refaire"), relative("avion", "aviateur"), relative("chat", "chat")
    ('20', '05on', '00')
    """
    skipped = max(base.find(text[:_SHORTEST_STEM]), 0)
    kept = shared_length(base[skipped:], text)
    dropped = len(base) - skipped - kept
    if not kept or max(skipped, dropped) >= len(_DIGITS):
        return f"={text}"
    return f"{_DIGITS[skipped]}{_DIGITS[dropped]}{text[kept:]}"
