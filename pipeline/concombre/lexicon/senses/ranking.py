"""Put a dictionary's senses in the order of use: its own order often starts with a dated one."""

from collections.abc import Mapping, Sequence

import numpy as np

from concombre.french.terms import terms
from concombre.sources.vectors import read_vectors

_COST_OF_A_PLACE = 0.025
"""In cosine: between senses that are about as close to the word, the dictionary's order stands."""
_LAST_PLACE_CHARGED = 6
_OF_TOO_MANY_SENSES = 0.01
"""A term in more than this share of the senses (qui, dans, action) says nothing of any."""


def likeliest_first(senses: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """A word's vector comes from its use, so the sense whose terms are closest to it is the one most used."""
    several = {word: texts for word, texts in senses.items() if len(texts) > 1}
    ranked = {word: list(texts) for word, texts in senses.items()}
    if not several:
        return ranked
    columns: dict[str, int] = {}
    bags = [
        [columns.setdefault(term, len(columns)) for term in dict.fromkeys(terms(text)) if term != word]
        for word, texts in several.items()
        for text in texts
    ]
    uses = np.bincount([column for bag in bags for column in bag], minlength=len(columns))
    known = read_vectors([*columns, *several])
    vectors = known.matrix(columns)
    vectors[uses > max(_OF_TOO_MANY_SENSES * len(bags), 10)] = 0
    each_bag = iter(bags)
    for (word, texts), used in zip(several.items(), known.matrix(several), strict=True):
        sums = np.array([vectors[next(each_bag)].sum(axis=0) for _ in texts])
        cosines = sums @ used / np.maximum(np.linalg.norm(sums, axis=1), 1e-9)
        scores = cosines - _COST_OF_A_PLACE * np.minimum(np.arange(len(texts)), _LAST_PLACE_CHARGED)
        # Rounding keeps the order the same on processors that add in another order.
        ranked[word] = [texts[at] for at in np.argsort(-scores.round(3), kind="stable")]
    return ranked
