"""Write a lexicon. The same rows give the same bytes."""

import sqlite3
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from concombre.store.entry import Entry, Link, Sense, Sound
from concombre.store.patterns import Pattern, pattern_of
from concombre.store.schema import APPLICATION_ID, FORMAT, TABLES
from concombre.system.atomic import replacing
from concombre.system.errors import ConcombreError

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


def write_lexicon(
    path: Path,
    spellings: Iterable[tuple[str, list[Entry]]],
    senses: Mapping[str, Sequence[Sense]],
    links: Iterable[Link],
    sounds: Iterable[Sound],
    meta: Mapping[str, str],
) -> None:
    """`spellings` gives each folded key in order, with its entries, the likeliest first."""
    with writing(path, meta) as tables:
        tables.add_entries(spellings)
        tables.add_senses(row for lemma in sorted(senses) for row in sense_rows(lemma, senses[lemma]))
        tables.add_links(links)
        tables.add_sounds(sounds)


def sense_rows(lemma: str, senses: Sequence[Sense]) -> list[SenseRow]:
    return [(lemma, rank, text, "|".join(associations)) for rank, (text, associations) in enumerate(senses)]


@contextmanager
def writing(path: Path, meta: Mapping[str, str]) -> Iterator["Tables"]:
    """The empty tables of a lexicon, which replaces `path` once the block has filled them."""
    with replacing(path) as temporary:
        try:
            with closing(sqlite3.connect(temporary)) as database:
                # A draft needs no journal: it is thrown away if anything fails.
                database.executescript(
                    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                    f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {TABLES}"
                )
                database.executemany("INSERT INTO meta VALUES (?, ?)", sorted(meta.items()))
                yield Tables(database)
                database.commit()
                database.execute("VACUUM")  # Inserting leaves an eighth of each page empty.
        except sqlite3.OperationalError as error:
            raise ConcombreError(f"Cannot write {path}: {error}.") from error


class Tables:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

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
