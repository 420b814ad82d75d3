"""The word vectors of spaCy's French model, without its tagger, parser or strings."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from concombre.sources.manifest import package_file

_VOCABULARY = "fr_core_news_md/fr_core_news_md-3.8.0/vocab"


class WordVectors:
    """Closeness of topic. Only 20,000 rows are distinct: a rarer word borrows its nearest neighbour's."""

    def __init__(self) -> None:
        from spacy.vectors import Vectors  # Slow to import, and most commands need no vector.

        self._vectors = Vectors().from_disk(package_file("spacy", _VOCABULARY), exclude=["strings"])
        table = np.asarray(self._vectors.data, dtype=np.float32)
        lengths = np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-9)
        # The last row, which an unknown word's -1 picks, is all zeros.
        self._table = np.vstack([table / lengths, np.zeros_like(table[:1])])

    def rows(self, words: Iterable[str]) -> list[int]:
        """Each word's row, or -1. Words that share a row have a cosine of 1, which proves little."""
        return [int(row) for row in self._vectors.find(keys=list(words))]

    def matrix(self, words: Iterable[str]) -> NDArray[np.float32]:
        """One unit vector for each word, so that a dot product is a cosine; zeros for an unknown word."""
        return self._table[self.rows(words)]


@cache
def read_vectors() -> WordVectors:
    return WordVectors()
