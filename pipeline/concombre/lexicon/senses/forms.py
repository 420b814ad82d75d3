"""Forms that are headwords of their own, and are nearly always said as a form of another word."""

from collections.abc import Set

import pandas as pd

_NEARLY_ALWAYS = 0.75


def likelier_lemmas(lexique: pd.DataFrame, defined: Set[str]) -> dict[str, str]:
    """For each such form, that other word: lente is far more often the adjective lent than a louse's egg.

    `defined` are the words with senses of our own. Such a word does not yield to a verb, since players seldom
    say a conjugated form: avions is the plural of avion.
    """
    shared = lexique[lexique["word"].duplicated(keep=False)]
    uses = shared.groupby(["word", "lemma"], as_index=False).agg(
        uses=("frequency", "sum"), pos=("pos", "min")
    )
    by_form = uses.groupby("word")["uses"]
    is_main = (by_form.transform("size") > 1) & (uses["uses"] > _NEARLY_ALWAYS * by_form.transform("sum"))
    found = {}
    for form, lemma, _, pos in uses[is_main & (uses["word"] != uses["lemma"])].itertuples(index=False):
        is_defined = form in defined or form.removesuffix("s") in defined
        if not is_defined or (pos == "ADJ" and lemma in defined):
            found[form] = lemma
    return found
