"""Which words keep company: in a sense of our own, or in a theme's list.

Both are bags of words, the rarer weighing more. The bags that are close to a theme vote for their words.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from concombre.store.entry import Sense

Weights = NDArray[np.float64]
Bag = Mapping[str, float]

_WORD = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*")
_HEADWORD, _DEFINITION, _LAST_ASSOCIATION = 1.5, 0.5, 0.6
"""What a word weighs in a sense, beside the first association's 1."""
_FAINT = 0.003
"""Keeps the logarithm of no vote finite."""


class Signs(NamedTuple):
    """The evidence that each word goes with a theme. The same fields hold what each sign is worth."""

    in_lead: Weights | float
    """Its weight among the label's associations, the seeds and the answers."""
    names_label: Weights | float
    """The closeness of its own sense that mentions the label."""
    closest_sense: Weights | float
    first_sense: Weights | float
    has_no_sense: Weights | float
    sense_votes: Weights | float
    sense_share: Weights | float
    """Its votes among the very closest senses, as a share of them all."""
    list_votes: Weights | float
    list_share: Weights | float
    closest_list: Weights | float
    beside_label: Weights | float
    """The share of the lists with the label that have it too."""
    sense_uses: Weights | float
    list_uses: Weights | float


class WordAssociations:
    def __init__(
        self, senses: Iterable[tuple[str, list[Sense]]], lists: Sequence[Iterable[str]], little: set[str]
    ) -> None:
        """`little` words are never read in a definition."""
        self.senses = dict(senses)
        self._lists = [dict.fromkeys(words, 1.0) for words in lists]
        said = {word for each in self.senses.values() for sense in each for word in sense.associations}
        self.words = sorted(said.union(self.senses, *self._lists))
        self.columns = {word: column for column, word in enumerate(self.words)}
        self._spellings = {
            word + ending: word for ending in ("es", "e", "x", "s", "") for word in said - little
        }
        bags = [self.bag(word, sense) for word, each in self.senses.items() for sense in each]
        self._heads = np.array(
            [self.columns[word] for word, each in self.senses.items() for _ in each], np.intp
        )
        self._is_first = np.diff(self._heads, prepend=-1) != 0
        self._is_list = np.arange(len(bags) + len(self._lists)) >= len(bags)
        bags += self._lists
        self._rows = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
        self._cells = np.array([self.columns[word] for bag in bags for word in bag], np.intp)
        self._plain = np.array([weight for bag in bags for weight in bag.values()])
        self._rarity = np.log(len(bags) / np.bincount(self._cells, minlength=len(self.words)) + 1)
        values = self._plain * self._rarity[self._cells]
        self._values = values / np.sqrt(np.bincount(self._rows, values**2))[self._rows]
        self.list_rates = self._votes(self._is_list / len(self._lists))
        """For each word, the share of the lists that have it."""

    def bag(self, headword: str, sense: Sense) -> dict[str, float]:
        step = (1 - _LAST_ASSOCIATION) / max(len(sense.associations), 1)
        bag = dict.fromkeys(self.words_of(sense.text), _DEFINITION)
        bag |= {word: 1 - rank * step for rank, word in enumerate(sense.associations)}
        return bag | {headword: _HEADWORD}

    def words_of(self, text: str) -> list[str]:
        """Those that are somebody's association, in their dictionary form."""
        return [self._spellings[word] for word in _WORD.findall(text.lower()) if word in self._spellings]

    def rarity(self, word: str) -> float:
        return float(self._rarity[self.columns[word]] if word in self.columns else self._rarity.max())

    def likeness(self, bags: Sequence[Bag], clues: Bag) -> list[float]:
        """How close each bag is to some clues, and to the company that they keep."""
        theme = self._widened(self._vector(clues), np.ones(len(self._is_list)))
        return [float(self._vector(bag) @ theme) for bag in bags]

    def signs(self, named: Sequence[str], leads: Bag, hidden: Sequence[int] = ()) -> Signs:
        """`named` are the label's words, whose senses have their say only through `leads`.

        The `hidden` lists have none, so that guesses can be measured against them.
        """
        is_named = self._spread(dict.fromkeys(named, 1.0))
        voters = np.concatenate([1 - is_named[self._heads], np.ones(len(self._lists))])
        voters[len(self._heads) + np.array(hidden, np.intp)] = 0
        lists, senses = voters * self._is_list, voters * ~self._is_list
        close = self._cosines(self._widened(self._vector(leads), voters)) * voters
        has_label = np.bincount(self._rows, is_named[self._cells], len(voters)) / max(len(named), 1)
        own = close[~self._is_list]
        return Signs(
            in_lead=np.minimum(self._spread(leads), 1),
            names_label=self._best(self._heads, np.sqrt(own) * has_label[~self._is_list]),
            closest_sense=np.sqrt(self._best(self._heads, own)),
            first_sense=np.sqrt(self._best(self._heads, own * self._is_first)),
            has_no_sense=1 - self._best(self._heads, np.ones(len(own))),
            sense_votes=np.log(self._votes(senses * close**2) + _FAINT),
            sense_share=np.sqrt(self._share(senses * close**4)),
            list_votes=np.log(self._votes(lists * close**3) + _FAINT / 10),
            list_share=np.sqrt(self._share(lists * close**3)),
            closest_list=self._best(self._cells, (lists * close)[self._rows]),
            beside_label=np.sqrt(
                self._votes(lists * has_label * close) / ((lists * has_label) @ close + 0.3)
            ),
            sense_uses=np.log1p(self._votes(senses)),
            list_uses=np.log1p(self._votes(lists)),
        )

    def _widened(self, theme: Weights, voters: Weights) -> Weights:
        """With the words of the closest bags, which bring in what the leads do not spell out."""
        pull = (self._cosines(theme) * voters) ** 3
        borrowed = _sums(self._cells, self._values * pull[self._rows], len(self.words))
        return _unit(theme + _unit(borrowed) / 2)

    def _spread(self, bag: Bag) -> Weights:
        known = {self.columns[word]: weight for word, weight in bag.items() if word in self.columns}
        weights = np.zeros(len(self.words))
        weights[list(known)] = list(known.values())
        return weights

    def _vector(self, bag: Bag) -> Weights:
        return _unit(self._spread(bag) * self._rarity)

    def _cosines(self, theme: Weights) -> Weights:
        return _sums(self._rows, self._values * theme[self._cells], len(self._is_list))

    def _votes(self, voters: Weights) -> Weights:
        return _sums(self._cells, self._plain * voters[self._rows], len(self.words))

    def _share(self, voters: Weights) -> Weights:
        return self._votes(voters / (voters.sum() or 1))

    def _best(self, columns: NDArray[np.intp], values: Weights) -> Weights:
        best = np.zeros(len(self.words))
        np.maximum.at(best, columns, values)
        return best


def _sums(places: NDArray[np.intp], values: Weights, size: int) -> Weights:
    return np.bincount(places, values, size).astype(np.float64)


def _unit(vector: Weights) -> Weights:
    return vector / (np.linalg.norm(vector) or 1)
