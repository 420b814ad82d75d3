"""How much each word is used and known, from Lexique."""

import math
from typing import NamedTuple

import pandas as pd

_FAMILIAR_IN_FILMS = 3
_FAMILIAR_IF_KNOWN_BY = 90
_FAMILIAR_WITHOUT_A_SURVEY = 1


class Usage(NamedTuple):
    frequency: dict[str, float]
    """Of each form: films + books, per million words."""
    familiar: set[str]
    """Lemmas that a family knows."""
    interjections: set[str]
    """Forms that are mostly used as interjections."""


def measure_usage(lexique: pd.DataFrame) -> Usage:
    frequency = lexique.groupby("word")["frequency"].sum()
    exclaimed = lexique[lexique["pos"] == "ONO"].groupby("word")["frequency"].sum()
    lemmas = lexique.groupby("lemma")[["lemma_films", "known_by"]].max()
    familiar = (
        (lemmas["lemma_films"] >= _FAMILIAR_IN_FILMS)
        | (lemmas["known_by"] >= _FAMILIAR_IF_KNOWN_BY)
        | (lemmas["known_by"].isna() & (lemmas["lemma_films"] >= _FAMILIAR_WITHOUT_A_SURVEY))
    )
    return Usage(
        dict(zip(frequency.index, frequency, strict=True)),
        set(lemmas.index[familiar]),
        set(exclaimed.index[2 * exclaimed >= frequency[exclaimed.index]]),
    )


def zipf_tenths(per_million: float) -> int:
    """
    >>> zipf_tenths(0), zipf_tenths(1), zipf_tenths(150)
    (0, 30, 51)
    """
    return max(1, math.floor(10 * math.log10(per_million) + 30)) if per_million > 0 else 0
