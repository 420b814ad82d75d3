"""The last step: give the table's words their standings, roots and senses, and write the lexicon.

For speed it works on whole columns. Only the words that share a key, and those that may be suggested, are
made into an `Entry`.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from concombre.lexicon.ban import Standing
from concombre.lexicon.columns import Column, Rows, rows_of
from concombre.lexicon.entries import (
    SUGGESTED_LEMMA_FREQUENCY,
    is_listed_phrase,
    ranked,
    suggestable,
    written_kin,
)
from concombre.lexicon.roots.build import RootTable
from concombre.lexicon.roots.family import Family
from concombre.lexicon.senses.build import Senses
from concombre.lexicon.table import WordTable
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.manifest import credits
from concombre.store.entry import ESTIMATED, FAMILIAR, UNFIT, VULGAR, Entry, Sound
from concombre.store.writer import Tables

_LEFT_OUT = -1
_BATCH = 10_000


def assemble(table: WordTable, bans: Column[Standing], roots: RootTable, senses: Senses) -> bytes:
    """The content of the lexicon's file."""
    words, written = _Words(table, bans, roots), table.written
    rows, ranks = words.places()
    standings, patterns, kin = words.standings.only(rows), table.patterns.only(rows), words.kin.only(rows)
    keys, spellings = table.keys[rows], table.spellings[rows]
    # What the crude filter leaves of a word for adults would mislead, so it gets no dictionary sense.
    unfit = table.unfit.union(spellings[standings.where(lambda standing: VULGAR in standing.flags)])
    headwords = {lemma for lemma, _, _ in kin.values}.union(spellings[table.frequencies[rows] > 0]) - unfit
    spellings[spellings == keys] = None
    numbers = (column.numbers for column in (standings, patterns, kin))
    columns = (keys, ranks, spellings, table.frequencies[rows], *numbers)
    tables = Tables({"credits": "\n".join(map(str, credits("words")))})
    tables.add_forms(_side_by_side(columns), standings.values, patterns.values, kin.values)
    tables.add_senses(senses.rows(sorted(headwords)))
    tables.add_links(
        (written(word), written(parent), weight, origin) for word, parent, weight, origin in roots.links
    )
    tables.add_sounds(words.sounds(np.sort(rows)))
    return tables.finish()


def _side_by_side(columns: Sequence[NDArray[Any]]) -> Iterator[tuple[Any, ...]]:
    """The rows of these columns. They are converted in batches, since a million at once take much memory."""
    batches = (
        zip(*(column[at : at + _BATCH].tolist() for column in columns), strict=True)
        for at in range(0, len(columns[0]), _BATCH)
    )
    return chain.from_iterable(batches)


class _Words:
    """The table's words, with the two columns that depend on roots: their families and their flags."""

    def __init__(self, table: WordTable, bans: Column[Standing], roots: RootTable) -> None:
        self._table = table
        added = table.words[len(roots.kin.numbers) :]
        kin = roots.kin.extended(roots.others.get(word) or Family.alone(word).packed() for word in added)
        self.kin = kin.map(lambda kin: written_kin(kin, table.written))
        self.standings = self._flagged(bans, kin.map(itemgetter(0)))

    def _flagged(self, bans: Column[Standing], lemmas: Column[str]) -> Column[Standing]:
        """The standings with all their flags. A word has those of its lemma too."""
        table = self._table

        def among(words: set[str]) -> Rows:
            found = lemmas.where(words.__contains__)
            found[rows_of(words, table.words)] = True
            return found.astype(np.intp)

        is_valid = bans.where(lambda standing: standing.status in VALID_STATUSES)
        signs = (
            bans.numbers,
            table.is_estimated.astype(np.intp),
            among(table.familiar) & is_valid,
            among(table.unfit),
            among(table.vulgar),
        )
        shape = (len(bans.values), 2, 2, 2, 2)
        standings = [
            Standing(status, source, ESTIMATED * e + flags + FAMILIAR * f + UNFIT * u + VULGAR * v)
            for status, source, flags in bans.values
            for e, f, u, v in np.ndindex(shape[1:])
        ]
        return Column(np.ravel_multi_index(signs, shape), standings)

    def _entries(self, rows: Rows) -> list[Entry]:
        """The entries in these rows, with dots for the letters of their splits (see `store/patterns.py`)."""
        table = self._table
        columns = (self.standings.at(rows), table.patterns.at(rows), self.kin.at(rows))
        return [
            Entry(word, status, source, *pattern, *kin, frequency, flags)
            for word, frequency, (status, source, flags), pattern, kin in zip(
                table.spellings[rows], table.frequencies[rows].tolist(), *columns, strict=True
            )
        ]

    def places(self) -> tuple[Rows, Rows]:
        """The table's rows in the lexicon's order, and the rank of each among the spellings of its key.

        A spelling that would only hide a French word (see `ranked`) is left out.
        """
        rows = self._table.in_order.copy()
        keys, ranks = self._table.keys[rows], np.zeros(len(rows), int)
        is_like_next = keys[:-1] == keys[1:]
        shares_key = np.append(is_like_next, False) | np.insert(is_like_next, 0, False)
        rows[shares_key], ranks[shares_key] = (
            np.array([*self._rivals(rows[shares_key])], int).reshape(-1, 2).T
        )
        return rows[rows != _LEFT_OUT], ranks[rows != _LEFT_OUT]

    def _rivals(self, rows: Rows) -> Iterator[tuple[int, int]]:
        """For rows that share a key: each with its rank, then `_LEFT_OUT` for each one dropped."""
        contenders = zip(self._table.keys[rows], self._entries(rows), rows.tolist(), strict=True)
        for _, group in groupby(contenders, itemgetter(0)):
            row_of = {entry: row for _, entry, row in group}
            kept = ranked(list(row_of))
            yield from ((row_of[entry], rank) for rank, entry in enumerate(kept))
            yield from [(_LEFT_OUT, 0)] * (len(row_of) - len(kept))

    def sounds(self, rows: Rows) -> Iterator[Sound]:
        table = self._table
        is_familiar = self.standings.where(lambda standing: FAMILIAR in standing.flags)
        lemmas = np.array([lemma for lemma, _, _ in self.kin.values], object)[self.kin.numbers]
        is_known = (is_familiar & (table.spellings == lemmas)) | (
            table.frequencies >= SUGGESTED_LEMMA_FREQUENCY
        )
        is_known |= self.standings.where(lambda standing: is_listed_phrase(standing.status, standing.source))
        rows = rows[is_known[rows]]
        return suggestable(zip(table.keys[rows], self._entries(rows), strict=True), table.recorded_sounds)
