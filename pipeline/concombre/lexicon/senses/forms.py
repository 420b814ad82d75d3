"""Forms that are headwords of their own, and are nearly always said as a form of another word."""

from collections.abc import Set

import pandas as pd

_NEARLY_ALWAYS = 0.75


def likelier_lemmas(lexique: pd.DataFrame, defined: Set[str]) -> dict[str, str]:
    """For each such form, that other word: sauve is a form of sauver far more often than a rare noun.

    `defined` are the words with senses of our own. These are left out, as their first sense is already the
    likeliest one for that spelling.
    """
    shared = lexique[lexique["word"].duplicated(keep=False)]
    uses = shared.groupby(["word", "lemma"])["frequency"].sum()
    by_form = uses.groupby("word")
    is_main = (by_form.transform("size") > 1) & (uses > _NEARLY_ALWAYS * by_form.transform("sum"))
    return {
        form: lemma
        for form, lemma in uses.index[is_main]
        if form != lemma and form not in defined and form.removesuffix("s") not in defined
    }
