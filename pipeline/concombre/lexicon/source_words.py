"""The step that merges the sources, and the French of our lists, into one set of words."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from concombre.lexicon.glossary import Glossary, Headwords, sort_headwords
from concombre.lexicon.ligatures import either_way
from concombre.lexicon.merge import ListedFrench, core_forms, with_attested_forms, with_listed_forms
from concombre.lexicon.non_french import NonFrench, dicollecte_names, foreign_words
from concombre.lexicon.usage import Usage, measure_usage
from concombre.sources.readers import Readers


class SourceWords(NamedTuple):
    forms: pd.DataFrame
    """A row for each way to read a French form (see `merge.core_forms`), in alphabetical order."""
    lexique: pd.DataFrame
    headwords: Headwords
    non_french: NonFrench
    usage: Usage
    dicollecte_spellings: list[str]
    wiktionary_spellings: list[str]
    """How each of these two sources spells the words that may have an œ or an æ."""

    @property
    def words(self) -> "pd.Index[str]":
        """Every word that a source knows, French or not, in alphabetical order."""
        return self.forms["word"].cat.categories

    def lacking(self, listed: Iterable[str]) -> list[str]:
        """The `listed` words that no source has, such as brands. Their rows come after those of `words`."""
        words = self.words
        return sorted(word for word in listed if word not in words)


def gather_source_words(read: Readers, glossary: Glossary, listed: ListedFrench) -> SourceWords:
    foreign, lexique, dicollecte = foreign_words(read.foreign()), read.lexique(), read.dicollecte()
    core, usage = core_forms(lexique, dicollecte), measure_usage(lexique)
    spellings = either_way(dicollecte["form"].tolist())
    names = dicollecte_names(dicollecte, glossary.names)
    non_french = NonFrench(names, glossary.names, *foreign)
    forms = _as_categoricals(
        with_listed_forms(with_attested_forms(core, glossary.glosses), listed), non_french.words
    )
    recorded = lexique[["word", "phon", "lemma", "pos", "gender", "frequency"]]
    headwords = sort_headwords(glossary.glosses)
    return SourceWords(forms, recorded, headwords, non_french, usage, spellings, glossary.spellings)


def _as_categoricals(forms: pd.DataFrame, other_words: list[str]) -> pd.DataFrame:
    """The forms sorted by word, with a number standing for each text, so that they take little memory.

    The categories of the column `word` also hold `other_words`, which have no row.
    """
    codes, met = pd.factorize(np.append(forms["word"].to_numpy(), np.array(other_words, object)))
    alphabetical = np.array(sorted(range(len(met)), key=met.tolist().__getitem__))
    places = np.argsort(alphabetical)[codes[: len(forms)]]
    columns = {"word": pd.Categorical.from_codes(places, pd.Index(met[alphabetical], dtype=object))}
    for name in ("lemma", "pos", "source"):
        columns[name] = pd.Categorical.from_codes(*pd.factorize(forms[name]))
    return forms.assign(**columns).iloc[np.argsort(places, kind="stable")].reset_index(drop=True)
