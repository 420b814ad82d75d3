"""The evidence that a word goes with a theme, from our own senses and the library's lists of answers.

Each sense and each list is a bag of words. The bags that are close to the theme vote for their words.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from concombre.answers.weighted_words import Bag, Bags, Weights, sense_bag, unit
from concombre.french.spelling import normalise, without_ligatures
from concombre.store.entry import Sense

WORD = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*")
_DEFINITION = 0.5
"""What a word of the definition weighs in a sense, beside the first association's 1."""
_FAINT = 0.003
"""Keeps the logarithm of no vote finite."""


class Signs(NamedTuple):
    """The evidence that each word goes with a theme. The same fields hold what each sign is worth."""

    in_seeds: Weights | float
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
        """`little` holds function words (de, avec), which are ignored in definitions."""
        self.senses = dict(senses)
        said = {word for each in self.senses.values() for sense in each for word in sense.associations}
        self._spellings = {
            word + ending: word for ending in ("es", "e", "x", "s", "") for word in said - little
        }
        of_senses = [self.bag(word, sense) for word, each in self.senses.items() for sense in each]
        self._bags = Bags([*of_senses, *(dict.fromkeys(words, 1.0) for words in lists)])
        self.words, self.columns = self._bags.words, self._bags.columns
        self._heads = np.array(
            [self.columns[word] for word, each in self.senses.items() for _ in each], np.intp
        )
        """The column of each sense's headword."""
        self._is_first = np.diff(self._heads, prepend=-1) != 0
        self._is_list = np.arange(self._bags.count) >= len(of_senses)
        self.list_rates = self._bags.votes(self._is_list / len(lists))
        """For each word, the share of the lists that have it."""

    def bag(self, headword: str, sense: Sense) -> dict[str, float]:
        return sense_bag(headword, sense.associations, dict.fromkeys(self.words_of(sense.text), _DEFINITION))

    def bags_of(self, headword: str) -> list[dict[str, float]]:
        return [self.bag(headword, sense) for sense in self.senses.get(headword, ())]

    def mentions(self, label: str, named: Sequence[str]) -> Iterator[tuple[str, Sense, bool]]:
        """Our senses that quote the label or hold all its words: lave-linge for « machine à laver ».

        Each comes with its headword, and whether it quotes the label.
        """
        quoted, wanted = re.compile(rf"\b{re.escape(normalise(label))}[sx]?\b"), set(named)
        for headword, senses in self.senses.items():
            for sense in senses:
                is_quoted = bool(quoted.search(without_ligatures(sense.text.lower()).replace("’", "'")))
                if is_quoted or wanted <= {headword, *sense.associations}:
                    yield headword, sense, is_quoted

    def words_of(self, text: str) -> list[str]:
        """The words of a text that are some sense's association, in their dictionary form."""
        return [self._spellings[word] for word in WORD.findall(text.lower()) if word in self._spellings]

    def rarity(self, word: str) -> float:
        rarity = self._bags.rarity
        return float(rarity[self.columns[word]] if word in self.columns else rarity.max())

    def likeness(self, bags: Sequence[Bag], clues: Bag) -> list[float]:
        """How close each bag is to some clues, and to the words that go with them."""
        theme = self._widened(clues, np.ones(self._bags.count))
        return [float(self._bags.vector(bag) @ theme) for bag in bags]

    def closest(self, bags: Sequence[Bag], clues: Bag, most: int) -> list[tuple[Bag, float]]:
        """The bags that are most like the clues, the closest first, each with its likeness."""
        # Rounding keeps the order the same on processors that add in another order.
        pairs = zip(bags, self.likeness(bags, clues), strict=True)
        return sorted(pairs, key=lambda pair: -round(pair[1], 5))[:most]

    def support(self, named: Sequence[str], seeds: Bag) -> Weights:
        """For each word, its share of the votes of the bags closest to the seeds."""
        voters = self._voters(named)
        return self._share((self._bags.cosines(self._widened(seeds, voters)) * voters) ** 3)

    def signs(self, named: Sequence[str], seeds: Bag, hidden: Sequence[int] = ()) -> Signs:
        """`named` are the label's words. Their own senses do not vote, since the `seeds` hold the one meant.

        The lists at the places `hidden` do not vote either, so that guesses can be measured against them.
        """
        bags, votes = self._bags, self._bags.votes
        voters = self._voters(named)
        voters[len(self._heads) + np.array(hidden, np.intp)] = 0
        lists, senses = voters * self._is_list, voters * ~self._is_list
        close = bags.cosines(self._widened(seeds, voters)) * voters
        has_label = bags.holding(named) // max(len(named), 1)  # Half a phrase is not the phrase.
        own = close[~self._is_list]
        return Signs(
            in_seeds=np.minimum(bags.by_word(seeds), 1),
            names_label=self._best_sense(np.sqrt(own) * has_label[~self._is_list]),
            closest_sense=np.sqrt(self._best_sense(own)),
            first_sense=np.sqrt(self._best_sense(own * self._is_first)),
            has_no_sense=1 - self._best_sense(np.ones(len(own))),
            sense_votes=np.log(votes(senses * close**2) + _FAINT),
            sense_share=np.sqrt(self._share(senses * close**4)),
            list_votes=np.log(votes(lists * close**3) + _FAINT / 10),
            list_share=np.sqrt(self._share(lists * close**3)),
            closest_list=bags.best_by_word(lists * close),
            beside_label=np.sqrt(votes(lists * has_label * close) / ((lists * has_label) @ close + 0.3)),
            sense_uses=np.log1p(votes(senses)),
            list_uses=np.log1p(votes(lists)),
        )

    def _voters(self, named: Sequence[str]) -> Weights:
        """1 for each bag, but 0 for the senses of the label's words."""
        voters = np.ones(self._bags.count)
        voters[: len(self._heads)] -= self._bags.by_word(dict.fromkeys(named, 1.0))[self._heads]
        return voters

    def _widened(self, seeds: Bag, voters: Weights) -> Weights:
        """The seeds as a vector, with the words of the closest bags, which add what they leave unsaid."""
        theme = self._bags.vector(seeds)
        return unit(theme + self._bags.blend((self._bags.cosines(theme) * voters) ** 3) / 2)

    def _share(self, voters: Weights) -> Weights:
        return self._bags.votes(voters / (voters.sum() or 1))

    def _best_sense(self, scores: Weights) -> Weights:
        """For each word, the best score among its own senses."""
        best = np.zeros(len(self.words))
        np.maximum.at(best, self._heads, scores)
        return best
