"""A file of claims: a word list, or a table of words with their round."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from concombre.readers.tables import Layout, Row, whole_number
from concombre.readers.word_lists import LIST_COLUMNS, ListReader, Skipped
from concombre.referee.engine import Referee, plain_verdict
from concombre.referee.ruled_lexicon import RuledLexicon
from concombre.referee.senses import Topic
from concombre.referee.verdict import Verdict
from concombre.store.entry import Entry
from concombre.store.reader import Lexicon, UnusableLexicon
from concombre.system.errors import ConcombreError, InputError, Problem
from concombre.system.progress import tell, warn
from concombre.system.translation import gettext

_BATCH = 1000
_COLUMNS = {
    **LIST_COLUMNS,
    "letter": ("lettre", "initiale"),
    "said": ("dit", "dits", "déjà dit", "déjà dits", "mots dits"),
}
_LAYOUT = Layout(_COLUMNS, keys=["word"])


class Defaults(NamedTuple):
    """What stands in for a row's empty cells."""

    syllables: int | None = None
    letter: str | None = None
    said: Sequence[str] = ()
    topic: Topic | None = None


def judge_file(
    referee: Referee, path: Path, defaults: Defaults, find_topic: Callable[[str], Topic | None], define: bool
) -> Iterator[Verdict]:
    """One verdict for each word, in order and in constant memory."""

    def skip(found: Skipped) -> None:
        cause = gettext(
            "{text!r} was taken for {reason}, and not judged.", text=found.text[:60], reason=found.reason
        )
        warn(str(Problem(path, found.line, cause)))

    topics = {"": defaults.topic}

    def topic_of(name: str, line: int) -> Topic | None:
        if name not in topics:
            try:
                topics[name] = find_topic(name)
            except InputError:
                raise
            except ConcombreError as error:  # A word list may be grouped by themes of its own.
                topics[name] = None
                cause = gettext("{error} Its words are judged without a theme.", error=error)
                warn(str(Problem(path, line, cause)))
        return topics[name]

    rows = _rows(ListReader(path, skip=skip))
    if (first := next(rows, None)) is None:
        warn(str(Problem(path, None, gettext("there is no word to judge."))))
        return
    rows = chain([first], rows)
    # A plain verdict knows nothing of a round, nor of written syllables, so then none is sought.
    is_never_plain = any(defaults) or referee.house_rules.written_syllables
    for batch, plainly_valid in [(rows, {})] if is_never_plain else _looked_up(rows, referee):
        for line, cells in batch:
            entry = plainly_valid.get(cells["word"])
            is_plain = entry and (len(cells) == 1 or sum(map(bool, cells.values())) == 1)
            topic = None if is_plain else topic_of(cells.get("theme", ""), line)
            try:
                if entry and is_plain:
                    verdict = plain_verdict(entry)
                else:
                    verdict = _judge_row(referee, cells, defaults, topic)
                yield referee.defined(verdict, topic) if define else verdict
            except UnusableLexicon:
                raise
            except ConcombreError as error:
                raise InputError(Problem(path, line, str(error))) from error


def _rows(reader: ListReader) -> Iterator[Row]:
    """A table whose header names a round gives a claim for each row. Any other list gives its bare words."""
    for sheet, header in reader.sheets(_COLUMNS):
        if header and header.positions.keys() & {"syllables", "letter", "said"}:
            yield from (header.row(record, _LAYOUT) for record in sheet.records())
        elif header and "theme" in header.positions:
            words = reader.words_of(sheet._replace(fills_down=False))  # An empty cell takes `--theme`.
            yield from (Row(line, {"word": word, "theme": group}) for line, word, group in words)
        else:  # `tuple.__new__` is twice as quick as `Row()`.
            yield from (
                tuple.__new__(Row, (line, {"word": word})) for line, word, _ in reader.words_of(sheet)
            )
    if any(reader.groups):
        tell(reader.summary())


def _looked_up(rows: Iterator[Row], referee: Referee) -> Iterator[tuple[Iterable[Row], dict[str, Entry]]]:
    """Batches, with their plainly valid words. The second core looks the next one up meanwhile."""
    with closing(Lexicon(referee.lexicon.path)) as lexicon, ThreadPoolExecutor(1) as second_core:
        ruled = RuledLexicon(lexicon, referee.rulings)

        def start_batch() -> tuple[list[Row], Future[dict[str, Entry]]]:
            batch = list(islice(rows, _BATCH))
            return batch, second_core.submit(ruled.plainly_valid, [cells["word"] for _, cells in batch])

        batch, found = start_batch()
        while batch:
            ready = batch, found.result()
            batch, found = start_batch()
            yield ready


def _judge_row(referee: Referee, cells: dict[str, str], defaults: Defaults, topic: Topic | None) -> Verdict:
    syllables, letter, said, _ = defaults
    if not cells["word"]:
        raise ConcombreError(gettext("the word is missing."))
    count = _count(cells["syllables"]) if cells.get("syllables") else syllables
    others = [word for word in cells["said"].split("|") if word.strip()] if cells.get("said") else said
    return referee.check(
        cells["word"], count, cells.get("letter") or letter, others, suggest=False, topic=topic
    )


def _count(cell: str) -> int:
    if not (count := whole_number(cell)):
        cause = gettext("syllables must be a whole number from 1 up, not '{cell}'.", cell=cell[:20])
        raise ConcombreError(cause)
    return count
