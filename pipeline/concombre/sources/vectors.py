"""The word vectors of spaCy's French model, without its tagger, parser or strings."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from concombre.sources.manifest import package_file

_VOCABULARY = "fr_core_news_md/fr_core_news_md-3.8.0/vocab"


class WordVectors(NamedTuple):
    """Closeness of topic. Only 20,000 rows are distinct: a rarer word borrows its nearest neighbour's."""

    rows: dict[str, int]
    """Words that share a row have a cosine of 1, which proves little."""
    table: NDArray[np.float32]
    """Unit vectors, so that a dot product is a cosine. The last row is all zeros."""

    def matrix(self, words: Iterable[str]) -> NDArray[np.float32]:
        """Zeros for an unknown word."""
        return self.table[[self.rows.get(word, -1) for word in words]]


def read_vectors(words: Iterable[str]) -> WordVectors:
    """The vectors of these words. Those that the model lacks are left out."""
    (model, table), wanted = _model(), list(words)
    rows = model.find(keys=wanted).tolist()
    return WordVectors({word: row for word, row in zip(wanted, rows, strict=True) if row >= 0}, table)


@cache
def _model() -> tuple[Any, NDArray[np.float32]]:
    from spacy.vectors import Vectors  # Slow to import, and most commands need no vector.

    model = Vectors().from_disk(package_file("spacy", _VOCABULARY), exclude=["strings"])
    table = np.asarray(model.data, dtype=np.float32)
    lengths = np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-9)
    return model, np.vstack([table / lengths, np.zeros_like(table[:1])])
