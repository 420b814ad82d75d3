"""The sources, merged into one table of French forms and their lemmas."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from concombre.french.inflection import reformed_spelling
from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.french.spelling import normalise
from concombre.lexicon.wiktionary_only import attested_forms

# Leaves out formulas, Greek letters and elided words such as l'.
SAYABLE = re.compile("[a-zß-öø-ÿāēīōū]+(?:[-' ]+[a-zß-öø-ÿāēīōū]+)*")


class ListedFrench(NamedTuple):
    """The French that `raw/lists/` adds to the sources."""

    recent: list[tuple[str, str, str]]
    """The forms of `recent.txt`, each with its lemma and part of speech."""
    vouched: list[str]
    """The words and phrases that another list calls French. Most of them are in a source too."""


def core_forms(lexique: pd.DataFrame, dicollecte: pd.DataFrame) -> pd.DataFrame:
    """`word`, `lemma`, `pos`, `frequency`, `source`: a row for each way to read a normalised form.

    These are the forms of Lexique and Dicollecte, their spellings of 1990, and numbers.
    """
    counted = lexique[["word", "lemma", "pos", "frequency"]].assign(source="lexique")
    core = pd.concat([counted, _missing_singulars(counted), _common_words(dicollecte)], ignore_index=True)
    core = core.loc[list(map(bool, map(SAYABLE.fullmatch, core["word"].tolist())))]
    known = set(core["word"].tolist())
    respelt = list(map(reformed_spelling, core["word"].tolist(), core["lemma"].tolist()))
    reformed = core.assign(word=respelt, frequency=0.0).loc[[word not in known for word in respelt]]
    known.update(reformed["word"])
    numbers = [name for name in map(number_name, NAMED_NUMBERS) if name not in known]
    return pd.concat([core, reformed, as_lemmas(numbers, "list")], ignore_index=True)


def _common_words(dicollecte: pd.DataFrame) -> pd.DataFrame:
    common = dicollecte[~dicollecte["is_symbol"] & dicollecte["form"].str.islower()]
    return pd.DataFrame(
        {
            "word": list(map(normalise, common["form"].tolist())),
            "lemma": list(map(cache(normalise), common["stem"].tolist())),
            "pos": np.array(["", "VER"], object)[common["is_verb"].to_numpy(int)],
            "frequency": 0.0,
            "source": "dicollecte",
        }
    ).drop_duplicates(["word", "lemma", "pos"])


def _missing_singulars(lexique: pd.DataFrame) -> pd.DataFrame:
    """Lexique met some nouns only in the plural."""
    plurals = lexique[(lexique["pos"] == "NOM") & (lexique["word"] == lexique["lemma"] + "s")]
    alone = plurals[~plurals["lemma"].isin(lexique["word"])]
    return alone.assign(word=alone["lemma"], frequency=0.0)


def with_attested_forms(core: pd.DataFrame, glosses: dict[str, str]) -> pd.DataFrame:
    """The core forms, then those that only Wiktionary has."""
    used = core[core["frequency"] > 0].sort_values("frequency", kind="stable")
    frequency = dict(zip(used["word"].tolist(), used["frequency"].tolist(), strict=True))
    attested = attested_forms(glosses, set(core["word"].tolist()), frequency)
    return pd.concat([core, as_forms(attested, "wiktionary")], ignore_index=True)


def with_listed_forms(forms: pd.DataFrame, listed: ListedFrench) -> pd.DataFrame:
    """The forms, then those that only our lists have. These replace what was guessed from Wiktionary."""
    is_guessed = forms["source"] == "wiktionary"
    known = set(forms["word"][forms["word"].isin(listed.vouched) & ~is_guessed].tolist())
    added = [*listed.recent, *((word, word, "") for word in listed.vouched if word not in known)]
    new = {word for word, _, _ in added}
    is_replaced = is_guessed & (forms["word"].isin(new) | forms["lemma"].isin(new))
    return pd.concat([forms[~is_replaced], as_forms(added, "list")], ignore_index=True)


def rows_in(forms: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Each row of these columns as a plain tuple, which is far quicker than pandas' own iteration."""
    return zip(*(forms[name].to_numpy().tolist() for name in columns), strict=True)


def as_lemmas(words: Iterable[str], source: str) -> pd.DataFrame:
    """Words of which nothing else is known."""
    return as_forms(((word, word, "") for word in words), source)


def as_forms(rows: Iterable[tuple[str, str, str]], source: str) -> pd.DataFrame:
    """Rows of form, lemma and part of speech, with the columns of `core_forms`."""
    return pd.DataFrame(list(rows), columns=["word", "lemma", "pos"]).assign(frequency=0.0, source=source)
