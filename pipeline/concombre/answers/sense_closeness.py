"""How close each of our own senses is to a theme, which tells whether a word fits it.

A sense is a vector of the terms that it holds, the rarer weighing more. A theme starts as its label and
answers. Each of those then lends its closest sense, which brings in what no list spells out.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from concombre.answers.weighted_words import Bag, Bags, Weights, sense_bag, unit
from concombre.french.terms import terms
from concombre.store.entry import Sense

_DEFINITION = 0.6
"""What a term of the definition weighs in a sense, beside the first association's 1."""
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
        """The headword of each sense."""
        senses = list(senses)
        # Of a definition, only the terms that are some sense's association count: no little word does.
        telling = {_term(word) for _, each in senses for sense in each for word in sense.associations}
        bags: list[Bag] = []
        for headword, its_senses in senses:
            self.spans[headword] = slice(len(bags), len(bags) + len(its_senses))
            self.headwords += [headword] * len(its_senses)
            for text, associations in its_senses:
                defining = {term: _DEFINITION for term in terms(text) if term in telling}
                bags.append(sense_bag(_term(headword), list(map(_term, associations)), defining))
        self._bags = Bags(bags)
        self.terms = self._bags.words

    def closeness(self, named: Sequence[str], answers: Sequence[str], members: Sequence[str]) -> Closeness:
        """`named` are the words of the theme's label."""
        seeds = dict.fromkeys(members, _MEMBER) | dict.fromkeys(answers, 1.0) | dict.fromkeys(named, _LABEL)
        start = self._bags.vector({_term(word): weight for word, weight in seeds.items()})
        first = self._bags.cosines(start)
        lent = np.zeros(len(self.headwords))
        for word, weight in seeds.items():
            if span := self.spans.get(word):
                closest = span.start + int(first[span].argmax())
                lent[closest] = weight * first[closest]
        theme = unit(start + self._bags.blend(lent))
        return Closeness(self._bags.cosines(theme), theme)


@cache
def _term(word: str) -> str:
    return " ".join(terms(word)) or word
