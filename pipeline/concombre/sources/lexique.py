"""Lexique 3.83: forms with their lemma, part of speech, frequency and sounds."""

import csv

import pandas as pd

from concombre.french.spelling import normalise
from concombre.sources.manifest import check_rows, data_files

_COLUMNS = {
    "1_ortho": "word",
    "2_phon": "phon",
    "3_lemme": "lemma",
    "4_cgram": "pos",
    "5_genre": "gender",
    "7_freqlemfilms2": "lemma_films",
    "9_freqfilms2": "films",
    "10_freqlivres": "books",
    "11_infover": "tenses",
    "24_nbsyll": "nbsyll",
    "30_deflem": "known_by",
    "34_morphoder": "morphoder",
}
_NUMBERS = ["lemma_films", "films", "books", "nbsyll", "known_by"]
_IN_USE = 0.3
"""Per million words. A rarer feminine may simply have a masculine that Lexique never met."""


def read_lexique() -> pd.DataFrame:
    """One row for each form and part of speech.

    `frequency` is films + books, per million words. `known_by` is the share of people who know the lemma,
    from 0 to 100, or NaN. `nbsyll` and `morphoder` serve as baselines in the benchmarks.
    """
    [path] = data_files("lexique")
    table = pd.read_csv(
        path,
        sep="\t",
        encoding="latin-1",
        usecols=list(_COLUMNS),
        dtype=str,
        keep_default_na=False,  # "nan" is a word.
        quoting=csv.QUOTE_NONE,
    ).rename(columns=_COLUMNS)
    check_rows("lexique", len(table))
    for column in _NUMBERS:
        table[column] = pd.to_numeric(table[column].str.replace(",", "."), errors="coerce")
    for column in ("word", "lemma"):
        table[column] = table[column].map(normalise)  # Also mends VRAI and FAUX, a spreadsheet's doing.
    table["frequency"] = table["films"].fillna(0) + table["books"].fillna(0)
    _mend_feminine_lemmas(table)
    return table


def _mend_feminine_lemmas(table: pd.DataFrame) -> None:
    """Lexique files some feminine nouns under a masculine that it does not have: hirondelle, "hirondeau"."""
    is_noun = table["pos"] == "NOM"
    masculines = table.loc[is_noun | (table["pos"] == "ADJ"), "word"]
    orphans = table[is_noun & ~table["lemma"].isin(masculines) & (table["frequency"] >= _IN_USE)]
    feminines = {
        lemma: word
        for word, lemma in zip(orphans["word"], orphans["lemma"], strict=True)
        if word.endswith("e") and word != f"{lemma}e" and (word + lemma).isalpha()
    }
    misfiled = is_noun & table["lemma"].isin(feminines)
    table.loc[misfiled, "lemma"] = table.loc[misfiled, "lemma"].map(feminines)
