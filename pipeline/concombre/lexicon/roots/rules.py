"""The links that the rules propose for a lemma, where the lists leave the question open."""

from typing import NamedTuple

from concombre.lexicon.roots.candidates import Bases, Candidates
from concombre.lexicon.roots.compounds import Compounds
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import RARE
from concombre.lexicon.roots.lists import ListedLinks
from concombre.lexicon.roots.meaning import CountedWords, Meaning
from concombre.lexicon.roots.rare import RareWords
from concombre.lexicon.roots.scoring import BorneOut, Scorer
from concombre.sources.vectors import WordVectors
from concombre.store.entry import FULL_WEIGHT, Link


class Learnt(NamedTuple):
    """What takes the whole vocabulary to find out. With it, a few more words are quickly done."""

    words: CountedWords
    bases: Bases
    borne_out: BorneOut


class Rules:
    def __init__(
        self, inventory: Inventory, glosses: dict[str, str], listed: ListedLinks, learnt: Learnt | WordVectors
    ) -> None:
        """With the vectors alone, it learns the rest."""
        words, bases, borne_out = learnt if isinstance(learnt, Learnt) else (learnt, None, None)
        self._inventory, self._listed = inventory, listed
        self._meaning = Meaning(inventory, glosses, words)
        self.candidates = Candidates(inventory, self._meaning, listed.settled, bases)
        self._scorer = Scorer(inventory, self._meaning, self.candidates, borne_out)
        self._compounds, self._rare = Compounds(inventory), RareWords(inventory.lemmas, glosses)
        self.learnt = Learnt(self._meaning.learnt, self.candidates.learnt, self._scorer.learnt)

    def links(self, word: str) -> list[Link]:
        if word in self._listed.settled:
            return []
        return [link for link in self._proposed(word) if self._listed.leaves_open(word, link.parent)]

    def _proposed(self, word: str) -> list[Link]:
        if self._inventory.lemmas[word].tier == RARE:
            return (not word.isalpha() and self._compounds.links(word, {})) or self._rare.links(word)
        if (inflects := self._inventory.promoted.get(word) or self._inventory.main_lemma(word)) != word:
            return [Link(word, inflects, FULL_WEIGHT, "inflected form")]
        if parts := self._compounds.links(word, self._meaning.named[word]):
            return parts
        still_open = [
            found for found in self.candidates.of[word] if self._listed.leaves_open(word, found.base)
        ]
        return self._scorer.links(word, still_open)
