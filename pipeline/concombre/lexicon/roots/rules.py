"""The links that the rules propose for a lemma, where the lists leave the question open."""

from concombre.lexicon.roots.candidates import Candidates
from concombre.lexicon.roots.compounds import PART_OF_THE_COMPOUND, Compounds
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import RARE
from concombre.lexicon.roots.lists import ListedLinks
from concombre.lexicon.roots.meaning import Definitions, Meaning
from concombre.lexicon.roots.rare import RareWords
from concombre.lexicon.roots.scoring import Scorer
from concombre.lexicon.roots.weights import OTHER_SENSE, PLAIN
from concombre.store.entry import FULL_WEIGHT, Link

_COMMON = 1
"""In uses per million words."""


class Rules:
    def __init__(
        self, inventory: Inventory, definitions: Definitions, meaning: Meaning, listed: ListedLinks
    ) -> None:
        self._inventory, self._meaning, self._listed = inventory, meaning, listed
        self._has_a_listed_base = {link.word for link in listed.links}
        self._candidates = Candidates(inventory, meaning, listed.settled)
        self._scorer = Scorer(inventory, meaning, self._candidates)
        self._compounds = Compounds(inventory)
        self._rare = RareWords(inventory.lemmas, definitions.dictionary)

    def propose(self) -> list[Link]:
        return [link for word in self._inventory.lemmas for link in self._links(word)]

    def _links(self, word: str) -> list[Link]:
        if word in self._listed.settled:
            return []
        proposed = (link for link in self._proposed(word) if self._listed.leaves_open(word, link.parent))
        return list(map(self._weakened_if_drifted, proposed))

    def _weakened_if_drifted(self, link: Link) -> Link:
        """Everyone hears porte in porte-monnaie, but few would call it a cousin of emporter.

        A compound or a prefixed word keeps its base's root, and is only debatable with the base's other
        words, unless our senses tie it to the base.
        """
        word, parent, weight, origin = link
        lemmas = self._inventory.lemmas
        opens_otherwise = lemmas[word].key[:2] != lemmas[parent].key[:2] or origin == PART_OF_THE_COMPOUND
        if weight > OTHER_SENSE and opens_otherwise and self._meaning.have_drifted(word, parent):
            return Link(word, parent, OTHER_SENSE, f"{origin}, but their senses are apart")
        return link

    def _proposed(self, word: str) -> list[Link]:
        if self._inventory.lemmas[word].tier == RARE:
            return (not word.isalpha() and self._compounds.links(word, {})) or self._rare.links(word)
        if (inflects := self._inventory.promoted.get(word) or self._inventory.main_lemma(word)) != word:
            return [Link(word, inflects, FULL_WEIGHT, "inflected form")]
        if parts := self._compounds.links(word, self._meaning.named(word)):
            return parts
        still_open = [
            found for found in self._candidates.of[word] if self._listed.leaves_open(word, found.base)
        ]
        links = self._scorer.links(word, still_open)
        # The lists have reviewed the common words. Once one has its base, the next guess is mostly chance.
        is_explained = word in self._has_a_listed_base and self._inventory.lemmas[word].frequency >= _COMMON
        return [link for link in links if link.weight >= PLAIN] if is_explained else links
