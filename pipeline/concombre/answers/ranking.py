"""Guess which familiar words go with a theme. A guess is for a person to judge: it proves nothing.

Four signs are added up: closeness of word vectors, words shared by definitions, being listed beside
the seeds under other themes, and being a common word.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from concombre.answers.answer_files import kept_lists
from concombre.answers.listed import Answer, Doubt
from concombre.answers.pool import content_words
from concombre.answers.vocabulary import load_vocabulary
from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.referee.judge import Judge
from concombre.sources.vectors import read_vectors
from concombre.sources.wiktionary import SENSE_SEPARATOR, read_wiktionary
from concombre.store.entry import Entry

Scores = NDArray[np.float64]

_VECTORS, _DEFINITIONS, _COMPANY, _LISTED, _ZIPF = 1.5, 0.8, 0.25, 1.5, 1.0
_COMMON_ENOUGH = 45  # More frequent than this, a word is no likelier an answer.
_SENSES = 4
_LABEL_WEIGHT, _BORROWED_WEIGHT = 2.0, 0.2
_ENOUGH_SEEDS = 8
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


class _Bags:
    """Bags of weighted words, as a sparse matrix with a row for each bag and a column for each word."""

    def __init__(self, bags: Sequence[dict[int, float]], words: int) -> None:
        self.shape = len(bags), words
        self.rows = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
        self.columns = np.array([word for bag in bags for word in bag], dtype=np.intp)
        self.values = np.array([value for bag in bags for value in bag.values()], dtype=np.float64)
        self.uses = np.bincount(self.columns, minlength=words)

    def for_each_bag(self, weights: Scores) -> Scores:
        return np.bincount(self.rows, self.values * weights[self.columns], self.shape[0]).astype(np.float64)

    def for_each_word(self, weights: Scores) -> Scores:
        return np.bincount(self.columns, self.values * weights[self.rows], self.shape[1]).astype(np.float64)


class Ranker:
    """Takes a few seconds to make; each ranking is then quick."""

    def __init__(self, project: Project, judge: Judge) -> None:
        self._judge = judge
        self._pool = content_words(judge)
        self._vocabulary = load_vocabulary(project, judge)
        words = [normalise(entry.word) for entry in self._pool]
        self._places = {word: place for place, word in enumerate(words)}
        self._terms: dict[str, int | None] = {}
        vectors = read_vectors().matrix(entry.word for entry in self._pool)
        self._centre = vectors.mean(axis=0)
        self._vectors = self._centred(vectors)
        self._definitions = self._read_definitions(words)
        lists = (sorted(self._places_of(listed)) for listed in kept_lists(project))
        self._lists = _Bags([dict.fromkeys(places, 1.0) for places in lists], len(words))
        frequencies = np.array([min(entry.frequency, _COMMON_ENOUGH) for entry in self._pool])
        self._prior = _ZIPF * frequencies / 10 + _LISTED * (self._lists.uses > 0)

    def guesses(self, label: str, seeds: Sequence[str], known: Sequence[Answer]) -> list[Entry]:
        """The pool without the designer's own words, best first; nothing if no word gives a lead.

        The designer's kept answers serve as seeds too, at a weight that leaves the label its say.
        """
        kept = [answer.word for answer in known if answer.is_offered]
        leads = dict.fromkeys(kept, min(1.0, _ENOUGH_SEEDS / max(len(kept), 1)))
        # A label's rarest word says the most: père Noël is not about fathers.
        named = sorted(self._lead_words(label), key=lambda word: self._judge.entry(word.lower()).frequency)
        leads |= dict.fromkeys(named, _LABEL_WEIGHT / 4) | dict.fromkeys(named[:1], _LABEL_WEIGHT)
        leads |= {word: max(1.0, leads.get(word, 0)) for seed in seeds for word in self._lead_words(seed)}
        direction = np.array(list(leads.values())) @ self._centred(read_vectors().matrix(leads))
        weights = np.zeros(len(self._pool))
        for word, weight in leads.items():
            if (place := self._term(normalise(word))) is not None:
                weights[place] = weight
        if not (weights.any() or direction.any()):
            return []
        order = self._order(weights, direction)
        if len(leads) < _ENOUGH_SEEDS / 2:  # The best guesses stand in for the missing seeds.
            borrowed = [place for place in order[: _ENOUGH_SEEDS * 2] if not weights[place]][:_ENOUGH_SEEDS]
            weights[borrowed] = _BORROWED_WEIGHT
            order = self._order(weights, direction + _BORROWED_WEIGHT * self._vectors[borrowed].sum(axis=0))
        listed = {answer.word for answer in known if answer.doubt is not Doubt.DRAFTED}
        ranked = (self._pool[place] for place in order)
        allowed = filter(None, map(self._vocabulary.find, ranked)) if self._vocabulary else ranked
        return [entry for entry in allowed if entry.word not in listed]

    def _lead_words(self, phrase: str) -> Iterator[str]:
        """The words of a label or seed, without its articles; a name (Noël) is a lead too."""
        for word in _WORD.findall(phrase[:200]):
            entry = self._judge.entry(word.lower())
            if self._term(normalise(entry.word)) is not None:
                yield entry.word
            elif len(word) > 3 and entry.frequency < _COMMON_ENOUGH + 10:
                yield word

    def _order(self, weights: Scores, direction: Scores) -> list[int]:
        shared_words = self._definitions.for_each_bag(self._definitions.for_each_word(weights))
        rarity = 1 / np.sqrt(self._lists.uses + 1)
        company = self._lists.for_each_word(self._lists.for_each_bag(weights * rarity) ** 2) * rarity
        company[weights > 0] = 0  # A theme's own list would drown the others.
        scores = (
            _VECTORS * _standard(self._vectors @ direction.astype(np.float32))
            + _DEFINITIONS * _standard(np.sqrt(shared_words))
            + _COMPANY * _standard(company)
            + self._prior
        )
        # Rounding keeps the order the same on processors that add in another order.
        return list(map(int, np.argsort(-scores.round(3), kind="stable")))

    def _centred(self, vectors: NDArray[np.float32]) -> NDArray[np.float32]:
        """Without what all words have in common, what is left says more of the topic."""
        centred = (vectors - self._centre) * vectors.any(axis=1, keepdims=True)
        unit: NDArray[np.float32] = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
        return unit

    def _places_of(self, words: Iterable[str]) -> set[int]:
        return {place for word in words if (place := self._term(normalise(word))) is not None}

    def _term(self, word: str) -> int | None:
        """The place in the pool of a word or of its lemma."""
        if word in self._places:
            return self._places[word]
        if word not in self._terms:
            self._terms[word] = self._places.get(normalise(self._judge.entry(word[:50]).lemma))
        return self._terms[word]

    def _read_definitions(self, words: Sequence[str]) -> _Bags:
        """Each word with those of its first senses, weighted by their rarity (tf-idf)."""
        table = read_wiktionary()
        table = table[table["headword"].isin([entry.word for entry in self._pool])]
        senses = dict(zip(table["headword"].map(normalise), table["senses"], strict=True))
        bags = []
        for place, word in enumerate(words):
            bag = {place: 1.0}
            for rank, sense in enumerate(senses.get(word, "").split(SENSE_SEPARATOR)[:_SENSES]):
                for term in map(self._term, _WORD.findall(normalise(sense))):
                    if term is not None:
                        bag.setdefault(term, 1 / (1 + rank / 2))
            bags.append(bag)
        found = _Bags(bags, len(words))
        found.values *= np.log((len(words) + 1) / found.uses[found.columns])
        found.values /= np.sqrt(np.bincount(found.rows, found.values**2))[found.rows]
        return found


def _standard(scores: NDArray[np.floating]) -> Scores:
    standard: Scores = ((scores - scores.mean()) / (scores.std() + 1e-9)).astype(np.float64)
    return standard
