"""Read a lexicon."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, repeat
from operator import itemgetter
from pathlib import Path, PurePath
from typing import Any

from concombre.french.spelling import fold, normalise
from concombre.store.entry import FAMILIAR, UNFIT, Entry, Link, Sense, Sound
from concombre.store.patterns import dotted, spelt_out
from concombre.store.schema import APPLICATION_ID, FORMAT, VIEWS_OF_FORMAT_1
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

_ENTRY = ", ".join(Entry._fields)
_SPLITS = slice(Entry._fields.index("split"), Entry._fields.index("final_e") + 1)
_BATCH = 1000
_AMONG = "IN (SELECT value FROM json_each(?))"


class UnusableLexicon(ConcombreError):
    """The file is missing, damaged or of another format."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return gettext(
            "{path}: {cause}. Build it again with `concombre lexicon`.", path=self.path, cause=self.cause
        )


class Lexicon:
    """An open lexicon. Words are found by their key, `fold(normalise(word))`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise UnusableLexicon(path, "no such file")
        status = path.stat()
        self.identity: object = status.st_size, status.st_mtime_ns, status.st_ino
        """Tells this lexicon from any other, for the keys of what is cached from it."""
        try:
            self._database = sqlite3.connect(address(path.absolute()), uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise UnusableLexicon(path, f"cannot be opened ({error})") from error
        self._is_closed = False
        try:
            self.format = self._read_format()
            self.meta: dict[str, str] = dict(self._rows("SELECT name, value FROM meta"))
            if self.format == 1:
                self._database.executescript(f"PRAGMA temp_store = MEMORY; {VIEWS_OF_FORMAT_1}")
        except UnusableLexicon:
            self.close()
            raise

    def _read_format(self) -> int:
        [(application,)] = self._rows("PRAGMA application_id")
        [(version,)] = self._rows("PRAGMA user_version")
        if application != APPLICATION_ID:
            raise UnusableLexicon(self.path, "not a Concombre lexicon")
        if not 1 <= version <= FORMAT:
            raise UnusableLexicon(self.path, f"its format is {version}, and this release reads 1 to {FORMAT}")
        return int(version)

    def close(self) -> None:
        self._is_closed = True
        self._database.close()

    def _rows(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        try:
            # `yield from` would close the cursor of an abandoned loop, and fail on a closed lexicon.
            for row in self._database.execute(query, values):  # noqa: UP028
                yield row
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if self._is_closed:
                cause = gettext("{path} was closed. Open it again to look a word up.", path=self.path)
                raise ConcombreError(cause) from error
            raise self._damaged(error) from error

    def _damaged(self, error: Exception) -> UnusableLexicon:
        return UnusableLexicon(self.path, f"the lexicon is damaged ({error})")

    def _entries(self, columns: Iterable[Sequence[Any]]) -> list[Entry]:
        """From a column for each field. Working on columns keeps Python out of the loop over a long list."""
        fields = list(columns)
        if fields and self.format > 1:
            try:
                fields[_SPLITS] = [spelt_out(fields[0], patterns) for patterns in fields[_SPLITS]]
            except (TypeError, ValueError, AttributeError, ZeroDivisionError) as error:
                raise self._damaged(error) from error
        return list(map(tuple.__new__, repeat(Entry), zip(*fields, strict=False)))

    def _select(self, clauses: str, *values: str) -> list[Entry]:
        return self._entries(zip(*self._rows(f"SELECT {_ENTRY} FROM entries {clauses}", values), strict=True))

    def spellings(self, key: str) -> list[Entry]:
        """The entries that share a key, the likeliest first."""
        return self._select("WHERE key = ? ORDER BY rank", key)

    def plainly_valid(self, keys: Iterable[str], lead: int) -> dict[str, Entry]:
        """The entries with status `ok` under many keys, by spelling. One query is far quicker than many.

        They lack what only a round needs: their family and their final-e readings. A spelling is left out if
        a look-up may prefer another: one whose `frequency` is higher by `lead`, as forêt is beside foret.
        """
        known = {"status": "ok", "family": "", "final_e": ""}
        fields = [field for field in Entry._fields if field not in known]
        # All in one row, so that SQLite works without a break and leaves Python to other threads.
        columns = ", ".join(f"json_group_array({field})" for field in fields)
        query = f"""
            SELECT {columns} FROM entries AS this WHERE key {_AMONG} AND status = 'ok' AND (
                rank = 0 OR max(frequency, ?2) + ?2 > (SELECT max(frequency) FROM forms WHERE key = this.key)
            )"""
        [found] = self._rows(query, (json.dumps(sorted(keys)), lead))
        values = dict(zip(fields, map(json.loads, found), strict=True))
        values |= {field: [value] * len(values["word"]) for field, value in known.items()}
        return dict(zip(values["word"], self._entries(map(values.__getitem__, Entry._fields)), strict=True))

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every form with its key, in the order of `spellings` within the order of keys."""
        rows = self._rows(f"SELECT key, {_ENTRY} FROM entries ORDER BY key, rank")
        while batch := list(islice(rows, _BATCH)):
            keys, *columns = zip(*batch, strict=True)
            yield from zip(keys, self._entries(columns), strict=True)

    def columns(self, *fields: str) -> Iterator[list[Any]]:
        """Some fields of every form, in order: a batch at a time, with a column for each field.

        Splits are left as patterns (see `store/patterns.py`), except in a lexicon of format 1.
        """
        rows = self._rows(f"SELECT {', '.join(fields)} FROM entries ORDER BY key, rank")
        while batch := list(islice(rows, _BATCH)):
            yield list(zip(*batch, strict=True))

    def dotted_entries(self, only_lemmas: bool = False) -> Iterator[tuple[str, Entry]]:
        """The same, quicker, with the splits left as patterns (see `store.patterns`)."""
        condition = "word = lemma" if only_lemmas else "true"
        for row in self._rows(f"SELECT key, {_ENTRY} FROM entries WHERE {condition} ORDER BY key, rank"):
            entry = tuple.__new__(Entry, row[1:])
            yield row[0], dotted(entry) if self.format == 1 else entry

    def familiar(self) -> list[Entry]:
        """The words that may be offered as answers: valid, familiar dictionary forms, fit for children."""
        return self._select("WHERE instr(flags, ?) AND NOT instr(flags, ?) AND word = lemma", FAMILIAR, UNFIT)

    def lemmas_with_root(self, root: str) -> list[Entry]:
        rows = self._rows("SELECT lemma FROM families WHERE instr('|' || family, ?)", (f"|{root}:",))
        keys = sorted({fold(normalise(lemma)) for (lemma,) in rows})
        entries = (entry for key in keys for entry in self.spellings(key))
        return [entry for entry in entries if entry.word == entry.lemma and root in entry.weights]

    def links(self, lemma: str | None = None) -> list[Link]:
        """The links from a lemma to its parents, or all links."""
        if lemma is None:
            return list(map(Link._make, self._rows("SELECT * FROM links")))
        return list(map(Link._make, self._rows("SELECT * FROM links WHERE word = ?", (lemma,))))

    def senses(self, lemma: str) -> list[Sense]:
        """A lemma's senses, the likeliest first."""
        return next((senses for _, senses in self._senses("lemma = ?", lemma)), [])

    def all_senses(self) -> Iterator[tuple[str, list[Sense]]]:
        """Each lemma that has senses, in order, with them."""
        return self._senses("true")

    def associated_senses(self) -> Iterator[tuple[str, list[Sense]]]:
        """The same with only the senses that have associations, which an index finds at once."""
        return self._senses("associations != ''")

    def _senses(self, condition: str, *values: str) -> Iterator[tuple[str, list[Sense]]]:
        query = f"SELECT lemma, text, associations FROM senses WHERE {condition} ORDER BY lemma, rank"
        for lemma, rows in groupby(self._rows(query, values), itemgetter(0)):
            yield lemma, [Sense(text, tuple(words.split("|")) if words else ()) for _, text, words in rows]

    def words_in_use(self) -> set[str]:
        """The forms whose frequency is known, and their lemmas."""
        return set(chain.from_iterable(self._rows("SELECT word, lemma FROM entries WHERE frequency")))

    def sounds(self) -> list[Sound]:
        """The words that may be suggested."""
        return list(map(Sound._make, self._rows("SELECT * FROM sounds")))

    def sounds_among(self, sounds: Iterable[str], keys: Iterable[str] = ()) -> list[Sound]:
        """The words that may be suggested and have one of these sound keys or folded keys."""
        query = f"SELECT * FROM sounds WHERE sound {_AMONG} UNION SELECT * FROM sounds WHERE key {_AMONG}"
        return list(map(Sound._make, self._rows(query, (json.dumps([*sounds]), json.dumps([*keys])))))


def address(path: PurePath) -> str:
    """An absolute path as SQLite opens it. A lexicon is replaced, never edited, so reading needs no lock."""
    location = path.as_uri().removeprefix("file://")
    # A Windows network path starts with its server, which SQLite accepts only as part of the path.
    return f"file://{location if location.startswith('/') else f'//{location}'}?mode=ro&immutable=1"
