"""The last step: put side by side what the others found for each word, and write the lexicon.

It runs after every edit of a list, so it works on whole columns. Only a word that needs thought, as one that
shares its key does, is made into an entry.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from concombre.french.spelling import fold
from concombre.lexicon.ban import Standing, bans_with_lists
from concombre.lexicon.columns import Column, Rows, T
from concombre.lexicon.count import Counts, spelt_count
from concombre.lexicon.curated import Curated, touched_by_lists
from concombre.lexicon.entries import (
    SUGGESTED_LEMMA_FREQUENCY,
    count_fields,
    ranked,
    suggestable,
    written_kin,
)
from concombre.lexicon.ligatures import Ligatures
from concombre.lexicon.material import Material
from concombre.lexicon.roots import RootTable
from concombre.lexicon.roots.family import Family
from concombre.lexicon.senses import senses_to_store
from concombre.lexicon.usage import zipf_tenths
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.manifest import credits
from concombre.store.entry import ESTIMATED, FAMILIAR, UNFIT, VULGAR, Entry, Link, Sense, Sound
from concombre.store.patterns import Pattern, pattern_of
from concombre.store.writer import writing

_LEFT_OUT = -1


class Findings(NamedTuple):
    """The result of each step."""

    roots: RootTable
    counts: Counts
    bans: Column[Standing]
    senses: Mapping[str, list[Sense]]


class _Places(NamedTuple):
    """The forms of the lexicon. A hidden word has no place."""

    rows: Rows
    keys: list[str]
    ranks: list[int]


def assemble(material: Material, curated: Curated, findings: Findings, path: Path) -> None:
    written = Ligatures(material.dicollecte_spellings, curated.spellings, material.wiktionary_spellings)
    table = _Table(material, curated, findings, written)
    rows, keys, ranks = _places(table)
    standings, patterns, kin = table.standings.only(rows), table.patterns.only(rows), table.kin.only(rows)
    spellings = table.spellings[rows]
    forms = zip(
        keys,
        ranks,
        np.where(spellings == np.array(keys, object), None, spellings).tolist(),  # type: ignore[call-overload]
        table.frequencies[rows].tolist(),
        *(column.numbers.tolist() for column in (standings, patterns, kin)),
        strict=True,
    )
    vulgar = set(spellings[standings.where(lambda standing: VULGAR in standing.flags)])
    lemmas = (lemma for lemma, _, _ in kin.values if lemma not in vulgar)
    with writing(path, {"credits": "\n".join(map(str, credits("words")))}) as tables:
        tables.add_forms(forms, standings.values, patterns.values, kin.values)
        tables.add_senses(senses_to_store(findings.senses, lemmas))
        tables.add_links(
            Link(written(word), written(parent), weight, origin)
            for word, parent, weight, origin in findings.roots.links
        )
        tables.add_sounds(_sounds(table, np.sort(rows), findings.counts.counter.sounds))


class _Table:
    """A row for each word of the sources, then of the lists, and a column for each thing known of it."""

    def __init__(self, material: Material, curated: Curated, findings: Findings, written: Ligatures) -> None:
        # The steps knew only the sources, so the few words that the lists touch are judged and counted here.
        touched, their_forms = touched_by_lists(material.forms, curated)
        listed = bans_with_lists(material, curated, touched, their_forms)
        added = [word for word in listed if not _is_among(word, material.words)]
        words = material.words + added
        self._words = pd.Index(words, dtype=object)
        self.is_known = np.ones(len(words), bool)
        self.is_known[self.rows_of(touched - listed.keys())] = False
        self.keys = np.array(fold("\n".join(words)).split("\n"), object)
        self.spellings = np.array(list(map(written, words)), object)
        self.frequencies = np.zeros(len(words), int)
        uses = material.usage.frequency
        self.frequencies[self.rows_of(uses)] = [
            zipf_tenths(uses[word]) for word in uses if word in self._words
        ]

        counted = dict(findings.counts.counter.count(their_forms, listed))
        self.patterns = self._amended(findings.counts.patterns, added, counted)
        rows = np.flatnonzero(self.spellings != self._words.to_numpy())
        respelt = map(_with_ligatures, self.patterns.at(rows), self._words[rows], self.spellings[rows])
        self.patterns.put(rows, respelt)

        roots = findings.roots
        kin = roots.kin.extended(roots.others.get(word) or Family.alone(word).packed() for word in added)
        self.kin = kin.map(lambda kin: written_kin(kin, written))

        bans = self._amended(findings.bans, added, listed).only(np.arange(len(words)))
        lemmas = kin.map(itemgetter(0))
        familiar = material.usage.familiar | curated.familiar
        self.standings = self._flagged(bans, findings.counts.counter.recorded, lemmas, curated, familiar)

    def rows_of(self, words: Iterable[str]) -> Rows:
        """Of those that have one."""
        rows = self._words.get_indexer(pd.Index(list(words), dtype=object))
        return rows[rows >= 0]

    def _amended(self, column: Column[T], added: list[str], values: Mapping[str, T]) -> Column[T]:
        column = column.extended(values[word] for word in added)
        column.put(self.rows_of(values), values.values())
        return column

    def _flagged(
        self,
        bans: Column[Standing],
        recorded: set[str],
        lemmas: Column[str],
        curated: Curated,
        familiar: set[str],
    ) -> Column[Standing]:
        """The standings with all their flags. A word has those of its lemma too."""

        def among(words: set[str]) -> Rows:
            found = lemmas.where(words.__contains__)
            found[self.rows_of(words)] = True
            return found.astype(np.intp)

        is_estimated = np.ones(len(self._words), np.intp)
        is_estimated[self.rows_of(recorded)] = False
        is_valid = bans.where(lambda standing: standing.status in VALID_STATUSES)
        signs = (
            bans.numbers,
            is_estimated,
            among(familiar) & is_valid,
            among(curated.unfit),
            among(curated.vulgar),
        )
        shape = (len(bans.values), 2, 2, 2, 2)
        standings = [
            Standing(status, source, ESTIMATED * e + flags + FAMILIAR * f + UNFIT * u + VULGAR * v)
            for status, source, flags in bans.values
            for e, f, u, v in np.ndindex(shape[1:])
        ]
        return Column(np.ravel_multi_index(signs, shape), standings)

    def entries(self, rows: Rows) -> list[Entry]:
        """Their splits are left as patterns."""
        columns = (self.standings.at(rows), self.patterns.at(rows), self.kin.at(rows))
        return [
            Entry(word, status, source, *pattern, *kin, frequency, flags)
            for word, frequency, (status, source, flags), pattern, kin in zip(
                self.spellings[rows], self.frequencies[rows].tolist(), *columns, strict=True
            )
        ]


def _is_among(word: str, in_order: list[str]) -> bool:
    at = bisect_left(in_order, word)
    return in_order[at : at + 1] == [word]


def _with_ligatures(pattern: Pattern, word: str, spelling: str) -> Pattern:
    return pattern_of(spelling, *count_fields(word, spelling, spelt_count(word, pattern)))


def _places(table: _Table) -> _Places:
    all_keys = table.keys.tolist()
    rows = np.array(sorted(np.flatnonzero(table.is_known).tolist(), key=all_keys.__getitem__))
    ranks = np.zeros(len(rows), int)
    is_like_next = table.keys[rows[:-1]] == table.keys[rows[1:]]
    shares_key = np.append(is_like_next, False) | np.insert(is_like_next, 0, False)
    rows[shares_key], ranks[shares_key] = np.array([*_rivals(table, rows[shares_key])], int).reshape(-1, 2).T
    is_kept = rows != _LEFT_OUT
    return _Places(rows[is_kept], table.keys[rows[is_kept]].tolist(), ranks[is_kept].tolist())


def _rivals(table: _Table, rows: Rows) -> Iterator[tuple[int, int]]:
    """Rows that share keys, in the order of their ranks and with them. A hidden one becomes _LEFT_OUT."""
    contenders = zip(table.keys[rows], table.entries(rows), rows.tolist(), strict=True)
    for _, group in groupby(contenders, itemgetter(0)):
        row_of = {entry: row for _, entry, row in group}
        kept = ranked(list(row_of))
        yield from ((row_of[entry], rank) for rank, entry in enumerate(kept))
        yield from [(_LEFT_OUT, 0)] * (len(row_of) - len(kept))


def _sounds(table: _Table, rows: Rows, recorded: Mapping[str, Sequence[str]]) -> Iterator[Sound]:
    is_familiar = table.standings.where(lambda standing: FAMILIAR in standing.flags)
    lemmas = np.array([lemma for lemma, _, _ in table.kin.values], object)[table.kin.numbers]
    is_known = (is_familiar & (table.spellings == lemmas)) | (table.frequencies >= SUGGESTED_LEMMA_FREQUENCY)
    rows = rows[is_known[rows]]
    return suggestable(zip(table.keys[rows], table.entries(rows), strict=True), recorded)
