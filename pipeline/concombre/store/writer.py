"""Write a lexicon. The same rows give the same bytes."""

import sqlite3
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from concombre.store.entry import Entry, Link, Sense, Sound
from concombre.store.patterns import Pattern, pattern_of
from concombre.store.schema import APPLICATION_ID, FORMAT, TABLES
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

T = TypeVar("T", bound=Hashable)
SenseRow = tuple[str, int, str, str]
_ROWS_IN_AN_INSERT = 100


class Numbering(dict[T, int]):
    """Gives each value a number when it is first asked for.

    >>> numbers = Numbering()
    >>> [numbers[letter] for letter in "aba"], list(numbers)
    ([0, 1, 0], ['a', 'b'])
    """

    def __missing__(self, value: T) -> int:
        self[value] = number = len(self)
        return number


def lexicon_content(
    spellings: Iterable[tuple[str, list[Entry]]],
    senses: Mapping[str, Sequence[Sense]],
    links: Iterable[Link],
    sounds: Iterable[Sound],
    meta: Mapping[str, str],
) -> bytes:
    """`spellings` gives each folded key in order, with its entries, the likeliest first."""
    tables = Tables(meta)
    tables.add_entries(spellings)
    tables.add_senses(row for lemma in sorted(senses) for row in sense_rows(lemma, senses[lemma]))
    tables.add_links(links)
    tables.add_sounds(sounds)
    return tables.finish()


def sense_rows(lemma: str, senses: Sequence[Sense]) -> list[SenseRow]:
    return [(lemma, rank, text, "|".join(associations)) for rank, (text, associations) in enumerate(senses)]


def replace_senses(path: Path, senses: Mapping[str, Sequence[Sense]]) -> None:
    """Give some words these senses instead of their own. Only for a file that nobody is reading yet."""
    rows = [row for lemma in sorted(senses) for row in sense_rows(lemma, senses[lemma])]
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA journal_mode = OFF")  # The file is thrown away if anything fails.
            database.executemany("DELETE FROM senses WHERE lemma = ?", zip(sorted(senses)))
            database.executemany("INSERT INTO senses VALUES (?, ?, ?, ?)", rows)
    except sqlite3.OperationalError as error:
        cause = gettext("Cannot write the lexicon in {folder}: {error}.", folder=path.parent, error=error)
        raise ConcombreError(cause) from error


class Tables:
    """The tables of a new lexicon, which are filled in memory."""

    def __init__(self, meta: Mapping[str, str]) -> None:
        self._database = sqlite3.connect(":memory:")
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY;"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {TABLES}"
        )
        self._insert("meta", sorted(meta.items()))

    def finish(self) -> bytes:
        """The content of the file."""
        with closing(self._database):
            self._database.commit()
            self._database.execute("VACUUM")  # Inserting leaves an eighth of each page empty.
            return self._database.serialize()

    def add_entries(self, spellings: Iterable[tuple[str, list[Entry]]]) -> None:
        standings: Numbering[tuple[str, str, str]] = Numbering()
        patterns: Numbering[Pattern] = Numbering()
        lemmas: Numbering[tuple[str, str, str]] = Numbering()
        forms = (
            (
                key,
                rank,
                None if entry.word == key else entry.word,
                entry.frequency,
                standings[entry.status, entry.source, entry.flags],
                patterns[pattern_of(entry.word, entry.syllables, entry.split, entry.others, entry.final_e)],
                lemmas[entry.lemma, entry.roots, entry.family],
            )
            for key, entries in spellings
            for rank, entry in enumerate(entries)
        )
        self.add_forms(forms, standings, patterns, lemmas)

    def add_forms(
        self,
        forms: Iterable[Sequence[object]],
        standings: Iterable[tuple[str, str, str]],
        patterns: Iterable[Pattern],
        lemmas: Iterable[tuple[str, str, str]],
    ) -> None:
        """The rows of `forms`, and what their numbers stand for. A lemma comes with its roots and family."""
        self._insert("forms", forms)
        self._insert_numbered("standings", standings)
        self._insert_numbered("patterns", patterns)
        self._insert_numbered("lemmas", (_without_own_name(*lemma) for lemma in lemmas))

    def add_senses(self, rows: Iterable[SenseRow]) -> None:
        self._insert("senses", rows)

    def add_links(self, links: Iterable[tuple[str, str, int, str]]) -> None:
        origins: Numbering[str] = Numbering()
        rows = ((word, parent, weight, origins[origin]) for word, parent, weight, origin in sorted(links))
        self._insert("parents", rows)
        self._insert("origins", enumerate(origins))

    def add_sounds(self, sounds: Iterable[Sound]) -> None:
        self._insert("sounds", sorted(sounds))

    def _insert_numbered(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        self._insert(table, ((number, *row) for number, row in enumerate(rows)))

    def _insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        """Many rows to a statement, which takes half the time of one each."""
        remaining = iter(rows)
        while batch := list(islice(remaining, _ROWS_IN_AN_INSERT)):
            row = f"({','.join('?' * len(batch[0]))})"
            statement = f"INSERT INTO {table} VALUES {','.join([row] * len(batch))}"
            self._database.execute(statement, list(chain.from_iterable(batch)))


def _without_own_name(lemma: str, roots: str, family: str) -> tuple[str, str | None, str]:
    return lemma, None if roots == lemma else roots, f"|{family}".replace(f"|{lemma}:", "|:")[1:]
