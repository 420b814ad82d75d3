"""The last step: put side by side what the others found for each word, and write the lexicon.

It runs after every edit of a list, so it works on whole columns. Only a word that needs thought, as one that
shares its key does, is made into an entry.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.french.spelling import fold
from concombre.lexicon.ban import Standing
from concombre.lexicon.columns import MISSING, ByWord, Column, Rows
from concombre.lexicon.count import Counts, spelt_count
from concombre.lexicon.curated import Curated, changed_forms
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
from concombre.lexicon.roots.family import Family, Kin
from concombre.lexicon.senses import senses_to_store
from concombre.lexicon.usage import zipf_tenths
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.manifest import credits
from concombre.store.entry import ESTIMATED, FAMILIAR, UNFIT, VULGAR, Entry, Link, Sense, Sound
from concombre.store.patterns import Pattern, pattern_of
from concombre.store.writer import writing


class Findings(NamedTuple):
    """The result of each step."""

    roots: RootTable
    counts: Counts
    bans: ByWord[Standing]
    senses: Mapping[str, list[Sense]]


class _Places(NamedTuple):
    """The forms of the lexicon. A word has no place if it is hidden, and two if a number."""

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
        tables.add_sounds(_sounds(table, np.unique(rows)))


class _Table:
    """A row for each word that has a standing, and a column for each thing that is known of it."""

    def __init__(self, material: Material, curated: Curated, findings: Findings, written: Ligatures) -> None:
        words = findings.bans.words
        self.words = pd.Index(words, dtype=object)
        self.keys = np.array(fold("\n".join(words)).split("\n"), object)
        self.spellings = np.array(list(map(written, words)), object)
        self.frequencies = np.zeros(len(words), int)
        self.frequencies[self.rows_of(material.usage.frequency, known=True)] = [
            zipf_tenths(uses) for word, uses in material.usage.frequency.items() if word in self.words
        ]
        self.patterns = self._patterns(findings.counts, *changed_forms(material.forms, curated))
        kin = self._kin(findings.roots)
        self.kin = kin.map(lambda kin: written_kin(kin, written))
        self.standings = self._flagged(findings, kin, curated, material.usage.familiar | curated.familiar)

    def rows_of(self, words: Iterable[str], known: bool = False) -> Rows:
        """The row of each word, or of those that have one."""
        rows = self.words.get_indexer(pd.Index(list(words), dtype=object))
        return rows[rows != MISSING] if known else rows

    def _patterns(self, counts: Counts, changed: set[str], their_forms: pd.DataFrame) -> Column[Pattern]:
        """The step counted the sources' words, which leaves the few that the lists add or read otherwise."""
        patterns = counts.patterns.for_words(self.words)
        patterns.numbers[self.rows_of(changed, known=True)] = MISSING
        again = dict(counts.counter.count(their_forms, self.words[patterns.numbers == MISSING]))
        patterns.put(self.rows_of(again), again.values())
        rows = np.flatnonzero(self.spellings != self.words.to_numpy())
        patterns.put(rows, map(_with_ligatures, patterns.at(rows), self.words[rows], self.spellings[rows]))
        return patterns

    def _kin(self, roots: RootTable) -> Column[Kin]:
        kin = roots.kin.for_words(self.words)
        alone = np.flatnonzero(kin.numbers == MISSING)
        kin.put(alone, (Family.alone(word).packed() for word in self.words[alone]))
        return kin

    def _flagged(
        self, findings: Findings, kin: Column[Kin], curated: Curated, familiar: set[str]
    ) -> Column[Standing]:
        """The standings with all their flags. A word has those of its lemma too."""

        def among(words: set[str]) -> Rows:
            found = kin.where(lambda kin: kin.lemma in words)
            found[self.rows_of(words, known=True)] = True
            return found.astype(np.intp)

        bans = findings.bans.column
        is_estimated = np.ones(len(self.words), np.intp)
        is_estimated[self.rows_of(findings.counts.counter.recorded, known=True)] = False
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


def _with_ligatures(pattern: Pattern, word: str, spelling: str) -> Pattern:
    return pattern_of(spelling, *count_fields(word, spelling, spelt_count(word, pattern)))


def _places(table: _Table) -> _Places:
    all_keys = table.keys.tolist()
    rows = np.array(sorted(range(len(all_keys)), key=all_keys.__getitem__))
    ranks = np.zeros(len(rows), int)
    is_like_next = table.keys[rows[:-1]] == table.keys[rows[1:]]
    shares_key = np.append(is_like_next, False) | np.insert(is_like_next, 0, False)
    rows[shares_key], ranks[shares_key] = np.array([*_rivals(table, rows[shares_key])], int).reshape(-1, 2).T
    # A number's digits lead to its name, whatever a list says of them.
    digits = sorted(map(str, NAMED_NUMBERS))
    is_kept = (rows != MISSING) & ~pd.Series(table.keys[rows]).isin(digits).to_numpy()
    numbers = table.rows_of([number_name(int(number)) for number in digits])
    return _Places(
        np.append(numbers, rows[is_kept]),
        digits + table.keys[rows[is_kept]].tolist(),
        [0] * len(digits) + ranks[is_kept].tolist(),
    )


def _rivals(table: _Table, rows: Rows) -> Iterator[tuple[int, int]]:
    """Rows that share keys, in the order of their ranks and with them; MISSING for each that is left out."""
    contenders = zip(table.keys[rows], table.entries(rows), rows.tolist(), strict=True)
    for _, group in groupby(contenders, lambda contender: contender[0]):
        row_of = {entry: row for _, entry, row in group}
        kept = ranked(list(row_of))
        yield from ((row_of[entry], rank) for rank, entry in enumerate(kept))
        yield from [(MISSING, 0)] * (len(row_of) - len(kept))


def _sounds(table: _Table, rows: Rows) -> Iterator[Sound]:
    is_familiar = table.standings.where(lambda standing: FAMILIAR in standing.flags)
    lemmas = np.array([kin.lemma for kin in table.kin.values], object)[table.kin.numbers]
    is_known = (is_familiar & (table.spellings == lemmas)) | (table.frequencies >= SUGGESTED_LEMMA_FREQUENCY)
    rows = rows[is_known[rows]]
    return suggestable(zip(table.keys[rows], table.entries(rows), strict=True))
