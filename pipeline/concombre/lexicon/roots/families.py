"""The family of each form, from the links between lemmas."""

from concombre.lexicon.columns import Column
from concombre.lexicon.roots.ancestry import Ancestry
from concombre.lexicon.roots.family import Family, Kin, blend
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lists import ListedLinks
from concombre.lexicon.roots.meaning import Meaning
from concombre.lexicon.roots.readings import Readings
from concombre.store.entry import Link


class Families:
    def __init__(
        self, inventory: Inventory, meaning: Meaning, listed: ListedLinks, proposed: list[Link]
    ) -> None:
        """Of the links that the rules have `proposed`, those that repeat one or close a loop are dropped."""
        self._inventory = inventory
        surest_first = listed.links + sorted(proposed, key=lambda link: -link.weight)
        self._ancestry = Ancestry(surest_first, inventory.lemmas, meaning, listed.ceilings)
        self.lemmas, self.links, self.unknown = inventory.lemmas, self._ancestry.links, listed.unknown

    def of(self, word: str) -> Family:
        """The family of a normalised form. An unknown word is its own lemma and root."""
        return self._read_as(self._inventory.ambiguous.get(word) or self._inventory.main_lemma(word))

    def kin(self, words: list[str]) -> Column[Kin]:
        """The family of each word,  worked out once for all the forms that are read alike."""
        lemmas = map(self._inventory.forms.get, words, words)
        read_as: Column[Readings | str] = Column.of(map(self._inventory.ambiguous.get, words, lemmas))
        return read_as.map(lambda readings: self._read_as(readings).packed())

    def _read_as(self, readings: Readings | str) -> Family:
        """The family of one lemma, or the blend of those of an ambiguous form's lemmas."""
        if isinstance(readings, str):
            return Family(readings, self._ancestry.topmost(readings), self._ancestry.weights(readings))
        weights = blend((self._ancestry.weights(lemma), share) for lemma, share in readings)
        return self._read_as(readings[0][0])._replace(weights=weights)
