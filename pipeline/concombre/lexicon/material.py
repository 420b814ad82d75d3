"""The first step: all that the others need of the sources, which are large. No list of `raw/` enters here."""

from typing import NamedTuple

import pandas as pd

from concombre.lexicon import merge
from concombre.lexicon.ligatures import either_way
from concombre.lexicon.outsiders import Outsiders, find_outsiders
from concombre.lexicon.usage import Usage, measure_usage


class Material(NamedTuple):
    words: list[str]
    """Every word that a source knows, French or not, in order."""
    forms: pd.DataFrame
    """See `merge.french_forms`."""
    lexique: pd.DataFrame
    glosses: dict[str, str]
    """Wiktionary's senses of each normalised headword, in one string."""
    outsiders: Outsiders
    usage: Usage
    dicollecte_spellings: list[str]
    wiktionary_spellings: list[str]
    """Of the words that may have a ligature."""


def gather_material() -> Material:
    sources = merge.read_sources()
    glosses = merge.glosses(sources)
    forms, outsiders = merge.french_forms(sources, glosses), find_outsiders(sources)
    return Material(
        sorted(dict.fromkeys([*forms["word"].tolist(), *outsiders.words])),
        forms,
        sources.lexique,
        glosses,
        outsiders,
        measure_usage(sources.lexique),
        either_way(sources.dicollecte["form"]),
        either_way(sources.wiktionary["headword"]),
    )
