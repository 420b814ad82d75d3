"""A row for each word of the sources and of `raw/lists/`, with all that is known of it but its roots.

This runs after every edit of a list, so it works on whole columns. The earlier steps knew only the sources,
and just the few words that the lists touch are judged and counted again.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from concombre.french.spelling import fold
from concombre.lexicon.ban import Standing, bans_with_lists
from concombre.lexicon.columns import Column, Rows, T, rows_of
from concombre.lexicon.count import Counts, spelt_count
from concombre.lexicon.curated import Curated, touched_by_lists
from concombre.lexicon.entries import count_fields
from concombre.lexicon.ligatures import Ligatures, may_have_ligature
from concombre.lexicon.source_words import SourceWords
from concombre.lexicon.usage import zipf_tenths
from concombre.store.patterns import Pattern, pattern_of


class WordTable(NamedTuple):
    words: "pd.Index[str]"
    """`SourceWords.words`, then those that the lists add."""
    keys: NDArray[np.object_]
    spellings: NDArray[np.object_]
    frequencies: NDArray[np.int8]
    is_estimated: NDArray[np.bool_]
    standings: Column[Standing]
    patterns: Column[Pattern]
    in_order: Rows
    """Of their keys. A word that the lists took away is left out."""
    written: Ligatures
    recorded_sounds: dict[str, tuple[str, ...]]
    familiar: set[str]
    unfit: set[str]
    vulgar: set[str]
    """Words and lemmas, in these three."""


def tabulate(
    source_words: SourceWords, curated: Curated, counts: Counts, bans: Column[Standing]
) -> WordTable:
    touched, their_forms = touched_by_lists(source_words.forms, curated)
    listed = bans_with_lists(source_words, curated, touched, their_forms)
    added = [word for word in listed if word not in source_words.words]
    words = source_words.words.append(pd.Index(added, dtype=object))

    def amended(column: Column[T], values: Mapping[str, T]) -> Column[T]:
        column = column.extended(values[word] for word in added)
        column.put(rows_of(values, words), values.values())
        return column

    def among(some: Iterable[str]) -> NDArray[np.bool_]:
        found = np.zeros(len(words), bool)
        found[rows_of(some, words)] = True
        return found

    recounted = counts.counter.count(their_forms, list(listed))
    patterns = amended(counts.patterns, dict(zip(listed, recounted, strict=True)))
    written = Ligatures(
        source_words.dicollecte_spellings, curated.spellings, source_words.wiktionary_spellings
    )
    spellings = words.to_numpy(copy=True)
    rows = rows_of((word for word in filter(may_have_ligature, spellings) if written(word) != word), words)
    spellings[rows] = list(map(written, words[rows]))
    patterns.put(rows, map(_with_ligatures, patterns.at(rows), words[rows], spellings[rows]))

    uses = pd.Series(source_words.usage.frequency).reindex(words, fill_value=0)
    keys = [word if word.isascii() and word.isalpha() else fold(word) for word in words.tolist()]
    return WordTable(
        words,
        np.array(keys, object),
        spellings,
        uses.map({use: zipf_tenths(use) for use in uses.unique()}).to_numpy(np.int8),
        ~among(counts.counter.recorded),
        amended(bans, listed).only(np.arange(len(words))),
        patterns,
        np.array(sorted(np.flatnonzero(~among(touched - listed.keys())).tolist(), key=keys.__getitem__)),
        written,
        counts.counter.sounds,
        source_words.usage.familiar | curated.familiar,
        curated.unfit,
        curated.vulgar,
    )


def _with_ligatures(pattern: Pattern, word: str, spelling: str) -> Pattern:
    return pattern_of(spelling, *count_fields(word, spelling, spelt_count(word, pattern)))
