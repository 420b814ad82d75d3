"""The family of each form, from the links between lemmas."""

from typing import NamedTuple

from concombre.lexicon.columns import Column
from concombre.lexicon.roots.ancestry import Ancestry
from concombre.lexicon.roots.derivations import Derivations
from concombre.lexicon.roots.family import Family, Kin, blend
from concombre.lexicon.roots.meaning import Definitions, Meaning
from concombre.lexicon.roots.readings import Readings

BareLink = tuple[str, str, int, str]
"""The fields of a `Link`. A bare tuple pickles several times faster."""


class RootTable(NamedTuple):
    kin: Column[Kin]
    others: dict[str, Kin]
    """Of the lemmas that are not among the words."""
    links: list[BareLink]


class Families:
    def __init__(self, derivations: Derivations, definitions: Definitions) -> None:
        inventory, listed, learnt, proposed = derivations
        self._inventory = inventory
        surest_first = listed.links + sorted(proposed, key=lambda link: -link.weight)
        meaning = Meaning(inventory, definitions, learnt.words)
        self._ancestry = Ancestry(surest_first, inventory.lemmas, meaning, listed.ceilings)
        self.links = self._ancestry.links

    def of(self, word: str) -> Family:
        """The family of a normalised form. An unknown word is its own lemma and root."""
        return self._read_as(self._inventory.ambiguous.get(word) or self._inventory.main_lemma(word))

    def kin(self, words: list[str]) -> Column[Kin]:
        """Their families, each worked out once for all the forms that are read alike."""
        lemmas = map(self._inventory.forms.get, words, words)
        read_as: Column[Readings | str] = Column.of(map(self._inventory.ambiguous.get, words, lemmas))
        return read_as.map(lambda readings: self._read_as(readings).packed())

    def table(self, words: list[str]) -> RootTable:
        others = sorted(set(self._inventory.lemmas).difference(words))
        links = sorted([(*link,) for link in self.links])  # Once here, and each writing sorts them quickly.
        return RootTable(self.kin(words), {word: self.of(word).packed() for word in others}, links)

    def _read_as(self, readings: Readings | str) -> Family:
        """Most forms stand for one lemma alone."""
        if isinstance(readings, str):
            return Family(readings, self._ancestry.topmost(readings), self._ancestry.weights(readings))
        weights = blend((self._ancestry.weights(lemma), share) for lemma, share in readings)
        return self._read_as(readings[0][0])._replace(weights=weights)
