"""Read a lexicon."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from concombre.files.errors import ConcombreError
from concombre.store.entry import FAMILIAR, UNFIT, Entry, Link, Sound
from concombre.store.schema import APPLICATION_ID, FORMAT

_ENTRY = ", ".join(Entry._fields)
_AMONG = "IN (SELECT value FROM json_each(?))"


class UnusableLexicon(ConcombreError):
    """The file is missing, damaged or of another format."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}. Build it again with `concombre lexicon`."


class Lexicon:
    """An open lexicon. Words are found by their key, `fold(normalise(word))`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise UnusableLexicon(path, "no such file")
        try:
            # A lexicon is replaced, never edited, so reading needs no lock.
            address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
            self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise UnusableLexicon(path, f"cannot be opened ({error})") from error
        try:
            self._check_format()
            self._database.execute("PRAGMA cache_size = -12000")  # Kilobytes: room for the tree's branches.
            self.meta: dict[str, str] = dict(self._rows("SELECT name, value FROM meta"))
        except UnusableLexicon:
            self.close()
            raise

    def _check_format(self) -> None:
        [(application,)] = self._rows("PRAGMA application_id")
        [(version,)] = self._rows("PRAGMA user_version")
        if application != APPLICATION_ID:
            raise UnusableLexicon(self.path, "not a Concombre lexicon")
        if version != FORMAT:
            raise UnusableLexicon(self.path, f"its format is {version}, and this release reads {FORMAT}")

    def close(self) -> None:
        self._database.close()

    def _rows(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        try:
            yield from self._database.execute(query, values)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise UnusableLexicon(self.path, f"the lexicon is damaged ({error})") from error

    def spellings(self, key: str) -> list[Entry]:
        """The entries that share a key, the likeliest first."""
        rows = self._rows(f"SELECT {_ENTRY} FROM forms WHERE key = ? ORDER BY rank", (key,))
        return list(map(Entry._make, rows))

    def plainly_valid(self, keys: Iterable[str]) -> dict[str, Entry]:
        """The entries with status `ok` under many keys, by spelling. One query is far quicker than many."""
        # All in one row, so that SQLite works without a break and leaves Python to other threads.
        rows = f"json_group_array(json_array({_ENTRY}))"
        query = f"SELECT {rows} FROM forms WHERE key {_AMONG} AND status = 'ok'"
        [(found,)] = self._rows(query, (json.dumps([*keys]),))
        return {row[0]: Entry._make(row) for row in json.loads(found)}

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every form with its key, in the order of `spellings` within the order of keys."""
        for row in self._rows(f"SELECT key, {_ENTRY} FROM forms ORDER BY key, rank"):
            yield row[0], Entry._make(row[1:])

    def familiar(self) -> list[Entry]:
        """The words that may be offered as answers: valid, familiar dictionary forms, fit for children."""
        query = f"SELECT {_ENTRY} FROM forms WHERE instr(flags, ?) AND NOT instr(flags, ?) AND word = lemma"
        return list(map(Entry._make, self._rows(query, (FAMILIAR, UNFIT))))

    def lemmas_with_root(self, root: str) -> list[Entry]:
        query = f"SELECT {_ENTRY} FROM forms WHERE word = lemma AND instr('|' || family, ?)"
        return list(map(Entry._make, self._rows(query, (f"|{root}:",))))

    def links(self, lemma: str | None = None) -> list[Link]:
        """The links from a lemma to its parents, or all links."""
        if lemma is None:
            return list(map(Link._make, self._rows("SELECT * FROM links")))
        return list(map(Link._make, self._rows("SELECT * FROM links WHERE word = ?", (lemma,))))

    def definition(self, lemma: str) -> str | None:
        rows = self._rows("SELECT text FROM definitions WHERE lemma = ?", (lemma,))
        return next((text for (text,) in rows), None)

    def definitions(self) -> Iterator[tuple[str, str]]:
        """Each lemma that has one, with its short definition."""
        return self._rows("SELECT lemma, text FROM definitions ORDER BY lemma")

    def sounds(self) -> list[Sound]:
        """The words that may be suggested."""
        return list(map(Sound._make, self._rows("SELECT * FROM sounds")))

    def sounds_among(self, sounds: Iterable[str], keys: Iterable[str] = ()) -> list[Sound]:
        """The words that may be suggested and have one of these sound keys or folded keys."""
        query = f"SELECT * FROM sounds WHERE sound {_AMONG} OR key {_AMONG}"
        return list(map(Sound._make, self._rows(query, (json.dumps([*sounds]), json.dumps([*keys])))))
