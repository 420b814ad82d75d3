"""The sources, merged into one table of French forms and their lemmas."""

from typing import NamedTuple

import pandas as pd

from concombre.french.spelling import normalise
from concombre.sources.dicollecte import read_dicollecte
from concombre.sources.foreign import read_foreign
from concombre.sources.lexique import read_lexique
from concombre.sources.wiktionary import read_wiktionary


class Sources(NamedTuple):
    lexique: pd.DataFrame
    dicollecte: pd.DataFrame
    wiktionary: pd.DataFrame
    foreign: pd.DataFrame


def read_sources() -> Sources:
    return Sources(read_lexique(), read_dicollecte(), read_wiktionary(), read_foreign())


def core_forms(sources: Sources) -> pd.DataFrame:
    """`word`, `lemma`, `pos`, `frequency`, `source`: a row for each way to read a normalised form."""
    lexique = sources.lexique[["word", "lemma", "pos", "frequency"]].assign(source="lexique")
    common = sources.dicollecte[~sources.dicollecte["is_symbol"] & sources.dicollecte["form"].str.islower()]
    dicollecte = pd.DataFrame(
        {
            "word": common["form"].map(normalise),
            "lemma": common["stem"].map(normalise),
            "pos": common["is_verb"].map({True: "VER", False: ""}),
            "frequency": 0.0,
            "source": "dicollecte",
        }
    ).drop_duplicates()
    return pd.concat([lexique, dicollecte], ignore_index=True)


def glosses(sources: Sources) -> dict[str, str]:
    """The senses of each lower-case Wiktionary headword, under its normalised form."""
    table = sources.wiktionary[sources.wiktionary["headword"].str.islower()]
    return dict(zip(table["headword"].map(normalise), table["senses"], strict=True))
