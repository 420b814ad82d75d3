"""Bags of weighted words, and how alike they are: the TF-IDF and cosines behind both fit and drafts."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Bag = Mapping[str, float]
Weights = NDArray[np.float64]

_HEADWORD, _LAST_ASSOCIATION = 1.5, 0.6
"""What they weigh in a sense, beside the first association's 1."""


def sense_bag(headword: str, associations: Sequence[str], defining: Bag) -> dict[str, float]:
    """A sense as a bag: the words `defining` it, its associations in falling order, and its headword.

    >>> sense_bag("chat", ["souris", "lait"], {"félin": 0.5})
    {'félin': 0.5, 'souris': 1.0, 'lait': 0.8, 'chat': 1.5}
    """
    step = (1 - _LAST_ASSOCIATION) / max(len(associations), 1)
    return {**defining, **{word: 1 - at * step for at, word in enumerate(associations)}, headword: _HEADWORD}


def scaled(bag: Bag, factor: float) -> dict[str, float]:
    return {word: weight * factor for word, weight in bag.items()}


class Bags:
    """Many bags, as a sparse matrix. A word weighs more the fewer bags hold it.

    Arrays come in two sizes: a value for each of `words`, or a value for each bag.
    """

    def __init__(self, bags: Sequence[Bag]) -> None:
        self.count = len(bags)
        self.words = sorted(set().union(*bags))
        self.columns = {word: column for column, word in enumerate(self.words)}
        # One item of each of these arrays for each word of each bag.
        self._bag = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
        self._word = np.array([self.columns[word] for bag in bags for word in bag], np.intp)
        self._given = np.array([weight for bag in bags for weight in bag.values()])
        self.rarity: Weights = np.log(len(bags) / np.bincount(self._word, minlength=len(self.words)) + 1)
        weights = self._given * self.rarity[self._word]
        self._weights = weights / np.sqrt(np.bincount(self._bag, weights**2))[self._bag]

    def by_word(self, bag: Bag) -> Weights:
        """The weight that a bag gives each of `words`."""
        known = {self.columns[word]: weight for word, weight in bag.items() if word in self.columns}
        weights = np.zeros(len(self.words))
        weights[list(known)] = list(known.values())
        return weights

    def vector(self, bag: Bag) -> Weights:
        """The same, weighed by rarity, as a unit vector."""
        return unit(self.by_word(bag) * self.rarity)

    def cosines(self, vector: Weights) -> Weights:
        """How close each bag is to a unit vector, from 0 to 1."""
        return _sums(self._bag, self._weights * vector[self._word], self.count)

    def blend(self, shares: Weights) -> Weights:
        """The unit vector of all the bags mixed, each by its share."""
        return unit(_sums(self._word, self._weights * shares[self._bag], len(self.words)))

    def votes(self, scores: Weights) -> Weights:
        """For each word, the sum over the bags of a bag's score times the word's weight in it."""
        return _sums(self._word, self._given * scores[self._bag], len(self.words))

    def best_by_word(self, scores: Weights) -> Weights:
        """For each word, the best score among the bags that hold it."""
        best = np.zeros(len(self.words))
        np.maximum.at(best, self._word, scores[self._bag])
        return best

    def holding(self, words: Sequence[str]) -> Weights:
        """For each bag, how many of these words it holds."""
        return _sums(self._bag, self.by_word(dict.fromkeys(words, 1.0))[self._word], self.count)


def unit(vector: Weights) -> Weights:
    # `np.linalg.norm` would wake threads, and be slower.
    return vector / (float(np.sqrt(np.square(vector).sum())) or 1)


def _sums(places: NDArray[np.intp], values: Weights, size: int) -> Weights:
    return np.bincount(places, values, size).astype(np.float64, copy=False)
