"""Dicollecte, the French Hunspell dictionary: every inflection, and names by their capital."""

import pandas as pd

from concombre.files.hunspell import read_hunspell
from concombre.sources.manifest import check_rows, data_files


def read_dicollecte() -> pd.DataFrame:
    """One row for each form of each stem, spelt as in the source: `form`, `stem`, `is_verb`, `is_symbol`."""
    rows = []
    for stem in read_hunspell(*data_files("dicollecte")):
        # There is no part of speech, but only a verb has an infinitive's ending and this many forms.
        is_verb = len(stem.forms) > 4 and stem.word.endswith(("er", "ir", "ïr", "re"))
        rows += [(form, stem.word, is_verb, stem.is_symbol) for form in stem.forms]
    check_rows("dicollecte", len(rows))
    return pd.DataFrame(rows, columns=["form", "stem", "is_verb", "is_symbol"])
