"""A word's place among the roots."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from concombre.lexicon.roots.weights import LIGHTEST
from concombre.store.entry import FULL_WEIGHT, pack_weights

Kin = tuple[str, str, str]
"""A family as an entry holds it: `lemma`, `roots`, `family`. A bare tuple pickles several times faster."""


class Family(NamedTuple):
    lemma: str
    """The form's main lemma."""
    roots: tuple[str, ...]
    """The topmost firm ancestors, which a verdict shows."""
    weights: Mapping[str, int]
    """Every root with its weight in twentieths, the form's own lemmas included."""

    @classmethod
    def alone(cls, lemma: str) -> "Family":
        return cls(lemma, (lemma,), {lemma: FULL_WEIGHT})

    def packed(self) -> Kin:
        return self.lemma, "|".join(self.roots), pack_weights(self.weights)


def blend(shares: Iterable[tuple[Mapping[str, int], int]]) -> dict[str, int]:
    """The roots of several words, each set scaled by its share. A root keeps its best weight."""
    blended: dict[str, int] = {}
    for weights, share in shares:
        for root, weight in weights.items():
            if (scaled := share * weight // FULL_WEIGHT) >= max(LIGHTEST, blended.get(root, 0)):
                blended[root] = scaled
    return blended
