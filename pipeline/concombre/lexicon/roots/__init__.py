"""The roots of every form, as a table of players would rule. docs/roots.md explains the method."""

from collections.abc import Iterator
from itertools import chain, starmap
from typing import NamedTuple

import pandas as pd

from concombre.files.progress import warn
from concombre.files.project import Project
from concombre.lexicon.columns import Column
from concombre.lexicon.curated import read_curated, with_added_forms
from concombre.lexicon.material import Material
from concombre.lexicon.roots.ancestry import Ancestry
from concombre.lexicon.roots.candidates import Candidates
from concombre.lexicon.roots.compounds import Compounds
from concombre.lexicon.roots.family import Family, Kin, blend
from concombre.lexicon.roots.guess import guess_family
from concombre.lexicon.roots.inventory import Inventory, Readings
from concombre.lexicon.roots.lists import ListedLinks, read_root_lists
from concombre.lexicon.roots.meaning import Meaning
from concombre.lexicon.roots.rare import rare_links
from concombre.lexicon.roots.scoring import Scorer
from concombre.store.entry import FULL_WEIGHT, Link

__all__ = ["Family", "RootTable", "Roots", "find_root_table", "find_roots", "guess_family"]


class RootTable(NamedTuple):
    kin: Column[Kin]
    others: dict[str, Kin]
    """Of the words that have no row, as those that the lists add."""
    links: list[tuple[str, str, int, str]]
    """The fields of each `Link`."""


class Roots:
    def __init__(self, readings: dict[str, Readings], lemmas: dict[str, Family], links: list[Link]) -> None:
        self._readings, self._lemmas = readings, lemmas
        self.links = links

    def of(self, word: str) -> Family:
        """The family of a normalised form. An unknown word is its own lemma and root."""
        return self._read_as(self._readings_of(word))

    def table(self, words: list[str]) -> RootTable:
        """Every form's family, worked out once for all the forms that are read alike."""
        kin = Column.of(map(self._readings_of, words)).map(lambda readings: self._read_as(readings).packed())
        others = {word: self.of(word).packed() for word in self._readings.keys() - words}
        return RootTable(kin, others, [(*link,) for link in self.links])

    def _readings_of(self, word: str) -> Readings:
        return self._readings.get(word) or ((word, FULL_WEIGHT),)

    def _read_as(self, readings: Readings) -> Family:
        main = self._of_lemma(readings[0][0])
        if len(readings) == 1:
            return main
        shares = [(self._of_lemma(lemma).weights, share) for lemma, share in readings]
        return main._replace(weights=blend(shares))

    def _of_lemma(self, lemma: str) -> Family:
        return self._lemmas.get(lemma) or Family.alone(lemma)


def find_root_table(material: Material, project: Project) -> RootTable:
    """The step: the roots of the sources' French words and of those that the lists add."""
    forms = with_added_forms(material.forms, read_curated(project))
    return find_roots(forms, material.glosses, project).table(material.words)


def find_roots(forms: pd.DataFrame, glosses: dict[str, str], project: Project) -> Roots:
    """`forms` has the columns of `merge.core_forms`, and may hold listed and rare words besides."""
    lines = read_root_lists(project)
    inventory = Inventory(forms)
    listed = ListedLinks(lines, inventory)
    for problem in listed.unknown:
        warn(str(problem))
    meaning = Meaning(inventory, glosses)
    ancestry = Ancestry(inventory.lemmas, meaning, listed.ceilings)
    compounds = Compounds(inventory)
    by_rule = [
        link
        for link in chain(
            _weighed_links(inventory, meaning, compounds, listed),
            rare_links(inventory, glosses, compounds),
        )
        if link.word not in listed.settled and listed.leaves_open(link.word, link.parent)
    ]
    for link in listed.links + sorted(by_rule, key=lambda link: -link.weight):
        ancestry.add(link)
    links = ancestry.links
    derived = dict.fromkeys(link.word for link in links)
    families = {word: Family(word, ancestry.topmost(word), ancestry.weights(word)) for word in derived}
    return Roots(inventory.readings, families, links)


def _weighed_links(
    inventory: Inventory, meaning: Meaning, compounds: Compounds, listed: ListedLinks
) -> Iterator[Link]:
    """The links of all but the rare lemmas."""
    candidates = Candidates(inventory, listed.settled)
    proposed = dict(zip(meaning.named, starmap(candidates.of, meaning.named.items()), strict=True))
    del candidates  # Its stems take 100 MB, at the peak of a build.
    scorer = Scorer(inventory, meaning, proposed)
    for word, found in proposed.items():
        inflects = inventory.promoted.get(word) or inventory.main_lemma(word)
        if inflects != word:
            yield Link(word, inflects, FULL_WEIGHT, "inflected form")
        elif word not in listed.settled:
            still_open = [candidate for candidate in found if listed.leaves_open(word, candidate.base)]
            yield from compounds.links(word, meaning.named[word]) or scorer.links(word, still_open)
