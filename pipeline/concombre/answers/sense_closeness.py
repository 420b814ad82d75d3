"""How close each of our own senses is to a theme.

A sense is a vector of the terms that it holds, the rarer weighing more. A theme starts as its label and
answers. Each of those then lends its closest sense, which brings in what no list spells out.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from concombre.french.terms import terms
from concombre.store.entry import Sense

Weights = NDArray[np.float64]

_HEADWORD, _DEFINITION, _LAST_ASSOCIATION = 1.5, 0.6, 0.6
"""What a term weighs in a sense, beside the first association's 1."""
_LABEL, _MEMBER = 10.0, 0.4
"""What the label and a member of its groups weigh in a theme, beside an answer's 1."""


class Closeness(NamedTuple):
    senses: Weights
    """The cosine of each sense with the theme."""
    terms: Weights
    """The theme as a unit vector."""


class SenseCloseness:
    """Takes a few tenths of a second to make; each theme then takes a few milliseconds."""

    def __init__(self, senses: Iterable[tuple[str, list[Sense]]]) -> None:
        self.spans: dict[str, slice] = {}
        """Where each headword's senses are, among all senses."""
        self.headwords: list[str] = []
        self.columns: dict[str, int] = {}
        senses = list(senses)
        # The little words of a definition are nobody's association.
        self._telling = {_term(word) for _, each in senses for sense in each for word in sense.associations}
        bags: list[dict[int, float]] = []
        for headword, its_senses in senses:
            self.spans[headword] = slice(len(bags), len(bags) + len(its_senses))
            self.headwords += [headword] * len(its_senses)
            bags += [self._bag(headword, sense) for sense in its_senses]
        self.terms = list(self.columns)
        self._rows = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
        self._columns = np.array([column for bag in bags for column in bag], dtype=np.intp)
        self.rarity = np.log(len(bags) / np.bincount(self._columns, minlength=len(self.columns)) + 1)
        values = np.array([value for bag in bags for value in bag.values()]) * self.rarity[self._columns]
        self._values = values / np.sqrt(np.bincount(self._rows, values**2))[self._rows]

    def _bag(self, headword: str, sense: Sense) -> dict[int, float]:
        step = (1 - _LAST_ASSOCIATION) / len(sense.associations)
        weights = dict.fromkeys((term for term in terms(sense.text) if term in self._telling), _DEFINITION)
        weights |= {_term(word): 1 - rank * step for rank, word in enumerate(sense.associations)}
        weights[_term(headword)] = _HEADWORD
        return {self.columns.setdefault(term, len(self.columns)): weight for term, weight in weights.items()}

    def closeness(self, named: Sequence[str], answers: Sequence[str], members: Sequence[str]) -> Closeness:
        """`named` are the words of the theme's label."""
        leads = dict.fromkeys(members, _MEMBER) | dict.fromkeys(answers, 1.0) | dict.fromkeys(named, _LABEL)
        start = np.zeros(len(self.columns))
        for word, weight in leads.items():
            if (column := self.columns.get(_term(word))) is not None:
                start[column] = weight * self.rarity[column]
        first = self._cosines(_unit(start))
        lent = np.zeros(len(self.headwords))
        for word, weight in leads.items():
            if span := self.spans.get(word):
                closest = span.start + int(first[span].argmax())
                lent[closest] = weight * first[closest]
        borrowed = _sums(self._columns, self._values * lent[self._rows], len(self.columns))
        theme = _unit(np.add(_unit(start), _unit(borrowed)))
        return Closeness(self._cosines(theme), theme)

    def _cosines(self, theme: Weights) -> Weights:
        return _sums(self._rows, self._values * theme[self._columns], len(self.headwords))


def _sums(places: NDArray[np.intp], values: Weights, size: int) -> Weights:
    return np.bincount(places, values, size).astype(np.float64)


def _unit(vector: Weights) -> Weights:
    # `np.linalg.norm` would wake threads, and be slower.
    return vector / (float(np.sqrt(np.square(vector).sum())) or 1)


@cache
def _term(word: str) -> str:
    return " ".join(terms(word)) or word
