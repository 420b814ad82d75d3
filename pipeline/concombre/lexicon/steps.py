"""How each step of the lexicon is made from the others, and kept in the cache."""

import pickle
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pandas as pd

from concombre.french.spelling import normalise
from concombre.lexicon.ban import find_bans
from concombre.lexicon.count import find_counts
from concombre.lexicon.curated import Curated, changed_forms
from concombre.lexicon.glossary import gather_glossary
from concombre.lexicon.roots.additions import find_additions
from concombre.lexicon.roots.derivations import find_derivations
from concombre.lexicon.roots.families import Families
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.roots.meaning import Definitions, find_vectors
from concombre.lexicon.senses import find_senses
from concombre.lexicon.senses.own import read_packaged_senses
from concombre.lexicon.source_words import SourceWords, gather_source_words
from concombre.sources.readers import Readers
from concombre.system.atomic import replacing
from concombre.system.cache import Result
from concombre.system.project import Project


class Steps:
    """A method for each. `self[name]` is another step's result, for which it may have to wait."""

    def __init__(self, project: Project, curated: Curated, read: Readers, results: dict[str, Result]) -> None:
        self._project, self._curated, self._read, self._results = project, curated, read, results
        self._at_hand: dict[str, Any] = {}

    @cached_property
    def _lexique(self) -> pd.DataFrame:
        return self._read.lexique()

    @cached_property
    def _forms(self) -> pd.DataFrame:
        """Without the rest of the material, for which the roots have no room."""
        source_words: SourceWords = load(self._results["source_words"])
        return source_words.forms

    @cached_property
    def _definitions(self) -> Definitions:
        own = {normalise(word): senses for word, senses in read_packaged_senses(self._project).items()}
        return Definitions(self["glossary"].glosses, own)

    def glossary(self) -> object:
        return gather_glossary(self._read.wiktionary())

    def source_words(self) -> object:
        return gather_source_words(self._read, lambda: self["glossary"])

    def vectors(self) -> object:
        return find_vectors(self._lexique, read_root_lists(self._project))

    def senses(self) -> object:
        return find_senses(self["glossary"].glosses, self._lexique, self._project)

    def counts(self) -> object:
        return find_counts(self["source_words"], self._project)

    def bans(self) -> object:
        return find_bans(self["source_words"])

    def derivations(self) -> object:
        return find_derivations(self._forms, self._definitions, self["vectors"], self._project)

    def families(self) -> object:
        words = self._forms["word"].cat.categories.tolist()
        return Families(self["derivations"], self._definitions).table(words)

    def additions(self) -> object:
        words, forms = changed_forms(self._forms, self._curated)
        del self._forms  # Its room will serve the derivations.
        return find_additions(self["derivations"], words, forms, self._definitions, self._project)

    def make(self, names: Sequence[str]) -> None:
        for name in names:
            self._at_hand[name] = getattr(self, name)()
            self._results[name].make(partial(_store, self._at_hand[name]))

    def __getitem__(self, name: str) -> Any:
        if name not in self._at_hand:
            self._at_hand[name] = load(self._results[name])
        return self._at_hand[name]


def _store(result: object, path: Path) -> None:
    with replacing(path) as temporary, temporary.open("wb") as file:
        pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
        pickler.fast = True  # A step's result has no cycle, and noting each of its objects takes 300 MB.
        pickler.dump(result)


def load(result: Result) -> Any:
    result.wait()
    with result.path.open("rb") as file:
        return pickle.load(file)
