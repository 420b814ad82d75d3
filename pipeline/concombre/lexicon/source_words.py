"""All that the later steps need of the sources, which are large. No list of `raw/` enters here."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from concombre.lexicon.glossary import Glossary, Headwords, sort_headwords
from concombre.lexicon.ligatures import either_way
from concombre.lexicon.merge import core_forms, with_attested_forms
from concombre.lexicon.non_french import NonFrench, dicollecte_names, foreign_words
from concombre.lexicon.usage import Usage, measure_usage
from concombre.sources.readers import Readers


class SourceWords(NamedTuple):
    forms: pd.DataFrame
    """See `merge.core_forms`. In the order of their words."""
    lexique: pd.DataFrame
    headwords: Headwords
    non_french: NonFrench
    usage: Usage
    dicollecte_spellings: list[str]
    wiktionary_spellings: list[str]
    """Of the words that may have a ligature."""

    @property
    def words(self) -> "pd.Index[str]":
        """Every word that a source knows, French or not, in order."""
        return self.forms["word"].cat.categories


def gather_source_words(read: Readers, wait_for_glossary: Callable[[], Glossary]) -> SourceWords:
    foreign, lexique, dicollecte = foreign_words(read.foreign()), read.lexique(), read.dicollecte()
    core, usage = core_forms(lexique, dicollecte), measure_usage(lexique)
    spellings = either_way(dicollecte["form"].tolist())
    glossary = wait_for_glossary()
    names = dicollecte_names(dicollecte, glossary.names)
    non_french = NonFrench(names, glossary.names, *foreign)
    forms = _in_categories(with_attested_forms(core, glossary.glosses), non_french.words)
    recorded = lexique[["word", "phon", "lemma", "pos", "gender", "frequency"]]
    headwords = sort_headwords(glossary.glosses)
    return SourceWords(forms, recorded, headwords, non_french, usage, spellings, glossary.spellings)


def _in_categories(forms: pd.DataFrame, other_words: list[str]) -> pd.DataFrame:
    """With a number for each text, a million rows take little room and are quick to store."""
    codes, met = pd.factorize(np.append(forms["word"].to_numpy(), np.array(other_words, object)))
    alphabetical = np.array(sorted(range(len(met)), key=met.tolist().__getitem__))
    places = np.argsort(alphabetical)[codes[: len(forms)]]
    columns = {"word": pd.Categorical.from_codes(places, pd.Index(met[alphabetical], dtype=object))}
    for name in ("lemma", "pos", "source"):
        columns[name] = pd.Categorical.from_codes(*pd.factorize(forms[name]))
    return forms.assign(**columns).iloc[np.argsort(places, kind="stable")].reset_index(drop=True)
