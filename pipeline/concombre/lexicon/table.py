"""A row for each word of the sources and of `raw/lists/`, with its spelling, frequency and syllables.

This runs after every edit of a list, so it works on whole columns.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from concombre.french.spelling import fold
from concombre.lexicon.columns import Column, Rows, rows_of
from concombre.lexicon.count import Counts
from concombre.lexicon.curated import Curated
from concombre.lexicon.ligatures import Ligatures, may_have_ligature, with_ligatures
from concombre.lexicon.merge import as_forms
from concombre.lexicon.source_words import SourceWords
from concombre.lexicon.usage import zipf_tenths
from concombre.store.patterns import Pattern


class WordTable(NamedTuple):
    words: "pd.Index[str]"
    """Normalised. The columns below have a row for each."""
    keys: NDArray[np.object_]
    spellings: NDArray[np.object_]
    frequencies: NDArray[np.int8]
    is_estimated: NDArray[np.bool_]
    patterns: Column[Pattern]
    in_order: Rows
    """The numbers of the rows, in the order of their keys."""
    written: Ligatures
    recorded_sounds: dict[str, tuple[str, ...]]
    familiar: set[str]
    unfit: set[str]
    vulgar: set[str]
    """These three sets hold words and lemmas. A form takes the flags of its lemma."""


def tabulate(source_words: SourceWords, counts: Counts, curated: Curated) -> WordTable:
    only_listed = source_words.lacking(curated.statuses)
    words = source_words.words.append(pd.Index(only_listed, dtype=object))
    patterns = counts.patterns.extended(counts.counter.count(as_forms([], "list"), only_listed))
    written = Ligatures(
        source_words.dicollecte_spellings, curated.spellings, source_words.wiktionary_spellings
    )
    spellings = words.to_numpy(copy=True)
    rows = rows_of((word for word in filter(may_have_ligature, spellings) if written(word) != word), words)
    spellings[rows] = list(map(written, words[rows]))
    patterns.put(rows, map(with_ligatures, patterns.at(rows), words[rows], spellings[rows]))

    uses = pd.Series(source_words.usage.frequency).reindex(words, fill_value=0)
    keys = [word if word.isascii() and word.isalpha() else fold(word) for word in words.tolist()]
    return WordTable(
        words,
        np.array(keys, object),
        spellings,
        uses.map({use: zipf_tenths(use) for use in uses.unique()}).to_numpy(np.int8),
        ~words.isin(counts.counter.recorded),
        patterns,
        np.array(sorted(range(len(keys)), key=keys.__getitem__)),
        written,
        counts.counter.sounds,
        source_words.usage.familiar | curated.familiar,
        curated.unfit,
        curated.vulgar,
    )
