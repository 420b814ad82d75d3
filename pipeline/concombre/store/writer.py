"""Write a lexicon. The same rows give the same bytes."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from concombre.files.atomic import replacing
from concombre.files.errors import ConcombreError
from concombre.store.entry import Entry, Link, Sound
from concombre.store.schema import APPLICATION_ID, FORMAT, TABLES


def write_lexicon(
    path: Path,
    spellings: Iterable[tuple[str, list[Entry]]],
    definitions: Mapping[str, str],
    links: Iterable[Link],
    sounds: Iterable[Sound],
    meta: Mapping[str, str],
) -> None:
    """`spellings` gives each folded key in order, with its entries, the likeliest first."""
    forms = ((key, rank, *entry) for key, entries in spellings for rank, entry in enumerate(entries))
    with replacing(path) as draft:
        try:
            with closing(sqlite3.connect(draft)) as database:
                # A draft needs no journal: it is thrown away if anything fails.
                database.executescript(
                    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                    f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {TABLES}"
                )
                database.executemany("INSERT INTO meta VALUES (?, ?)", sorted(meta.items()))
                database.executemany(f"INSERT INTO forms VALUES (?, ?{', ?' * len(Entry._fields)})", forms)
                database.executemany("INSERT INTO definitions VALUES (?, ?)", sorted(definitions.items()))
                database.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", sorted(links))
                database.executemany("INSERT INTO sounds VALUES (?, ?, ?, ?)", sorted(sounds))
                database.commit()
        except sqlite3.OperationalError as error:
            raise ConcombreError(f"Cannot write {path}: {error}.") from error
