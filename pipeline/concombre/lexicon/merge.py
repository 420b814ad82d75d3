"""The sources, merged into one table of French forms and their lemmas."""

import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from concombre.french.inflection import reformed_spelling
from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.french.spelling import normalise
from concombre.lexicon.attested import attested_forms
from concombre.sources.dicollecte import read_dicollecte
from concombre.sources.foreign import read_foreign
from concombre.sources.lexique import read_lexique
from concombre.sources.wiktionary import read_wiktionary

# Leaves out formulas, Greek letters and elided words such as l'.
SAYABLE = re.compile("[a-zß-öø-ÿāēīōū]+(?:[-' ]+[a-zß-öø-ÿāēīōū]+)*")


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
    return pd.concat([lexique, _missing_singulars(lexique), dicollecte], ignore_index=True)


def _missing_singulars(lexique: pd.DataFrame) -> pd.DataFrame:
    """Lexique met some nouns only in the plural."""
    plurals = lexique[(lexique["pos"] == "NOM") & (lexique["word"] == lexique["lemma"] + "s")]
    alone = plurals[~plurals["lemma"].isin(lexique["word"])]
    return alone.assign(word=alone["lemma"], frequency=0.0)


def glosses(sources: Sources) -> dict[str, str]:
    """The senses of each lower-case Wiktionary headword, under its normalised form."""
    table = sources.wiktionary[sources.wiktionary["headword"].str.islower()]
    # Of œuf and oeuf, the first has the definition and the second points to it.
    table = table.sort_values("headword", key=lambda words: words.str.contains("[œæ]"), kind="stable")
    return dict(zip(table["headword"].map(normalise), table["senses"], strict=True))


def french_forms(sources: Sources, senses: dict[str, str]) -> pd.DataFrame:
    """The core and its spellings of 1990, numbers, then what only Wiktionary has."""
    core = core_forms(sources)
    core = core[core["word"].map(SAYABLE.fullmatch).notna()]
    known = set(core["word"])
    reformed = core.assign(word=list(map(reformed_spelling, core["word"], core["lemma"])), frequency=0.0)
    reformed = reformed[reformed["word"] != core["word"]]
    reformed = reformed[~reformed["word"].isin(known)]
    known.update(reformed["word"])
    numbers = [name for name in map(number_name, NAMED_NUMBERS) if name not in known]
    known.update(numbers)
    used = core[core["frequency"] > 0].sort_values("frequency", kind="stable")
    frequency = dict(zip(used["word"].tolist(), used["frequency"].tolist(), strict=True))
    attested = as_forms(attested_forms(senses, known, frequency), "wiktionary")
    forms = pd.concat([core, reformed, as_lemmas(numbers, "list"), attested], ignore_index=True)
    # One string for all its uses, in memory and in the cache.
    return forms.assign(word=forms["word"].map(sys.intern), lemma=forms["lemma"].map(sys.intern))


def as_lemmas(words: Iterable[str], source: str) -> pd.DataFrame:
    """Words of which nothing else is known."""
    return as_forms(((word, word, "") for word in words), source)


def as_forms(rows: Iterable[tuple[str, str, str]], source: str) -> pd.DataFrame:
    """Rows of form, lemma and part of speech, with the columns of `core_forms`."""
    return pd.DataFrame(list(rows), columns=["word", "lemma", "pos"]).assign(frequency=0.0, source=source)
