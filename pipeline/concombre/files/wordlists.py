"""Anyone's word list: lines, commas, counts, tables, JSON or a Hunspell dictionary."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from concombre.files.delimited import Record
from concombre.files.errors import InputError, Problem
from concombre.files.grid import read_grid
from concombre.files.hunspell import affix_file, read_hunspell
from concombre.files.tables import SYLLABLES_COLUMN, WORD_COLUMN, Header, Layout, Row, find_header

_NUMBER = r"[-+]?\d[\d\u00a0\u202f]*(?:[.,]\d+)*(?:[eE][-+]?\d+)?"
_IS_NUMBER = re.compile(rf"{_NUMBER} ?%?")
_COUNTED_WORD = re.compile(rf"\d+[.)]?\s+(\D.*?)(?:\s+{_NUMBER})*|(\D.*?)[\s:=]+{_NUMBER}(?:\s+{_NUMBER})*")
_TITLE = re.compile(
    r"(?:\S+ ){3}|.* ?:$|(?:liste?|export|rapport|report|dictionnaire|lexique)\b.* ", re.IGNORECASE
)
_PLAIN_HEADERS = ("word", "words", "mot", "mots", "ortho")
_SAMPLE_ROWS = 50
_LIST = Layout({"word": WORD_COLUMN, "syllables": SYLLABLES_COLUMN}, keys=["word"])


class WordList(NamedTuple):
    path: Path
    words: list[tuple[int, str]]
    """Each entry as written, with its line."""
    titles: list[tuple[int, str]]
    """What stood above the list."""


def read_word_list(path: Path) -> WordList:
    if affixes := affix_file(path):
        return WordList(
            path, [(stem.line, form) for stem in read_hunspell(path, affixes) for form in stem.forms], []
        )
    titles: list[tuple[int, str]] = []
    words = [(row.line, row.cells["word"]) for row in read_words(path, _LIST, titles) if row.cells["word"]]
    return WordList(path, words, titles)


def read_words(path: Path, layout: Layout, titles: list[tuple[int, str]]) -> Iterator[Row]:
    """A table with a `word` column, or else a bare list, whose rows have that cell alone.

    Lines taken for a title are added to `titles`, so that the caller can say so.
    """
    grid = read_grid(path, layout.heading_test())
    top = list(islice(grid, _SAMPLE_ROWS))
    header, rows = find_header(iter(top), layout)
    below = list(rows)
    above = top[: len(top) - len(below) - 1]
    if header and _is_header(header, above, below):
        titles += [(line, " ".join(cells).strip()) for line, cells, *_ in above]
        if (
            len(header.record.cells) == 1 and header.record.cells[0].lower() != "word"
        ):  # « mot » may have been a word.
            titles.append((header.record.line, header.record.cells[0]))
        return (header.row(row, layout) for row in chain(below, grid) if not header.is_repeated_by(row))
    while len(top) > 1 and _is_title(top[0][1]):
        line, cells, *_ = top.pop(0)
        titles.append((line, cells[0]))
    column = _word_column(top)
    if column is not None and not any(map(_IS_NUMBER.fullmatch, top[0][1])) and any(top[0][1][1:]):
        line, cells, *_ = top.pop(0)  # A header in words that we do not know.
        if find_header(iter([Record(line, cells)]), layout._replace(keys=["syllables"]))[0]:
            raise InputError(Problem(path, line, f"no column 'word' or 'mot' in: {', '.join(cells)}."))
        titles.append((line, " ".join(cells).strip()))
    return _bare_words(chain(top, grid), column)


def _is_title(cells: list[str]) -> bool:
    return not any(cells[1:]) and bool(_TITLE.match(cells[0])) and not _COUNTED_WORD.fullmatch(cells[0])


def _is_header(header: Header, above: list[Record], below: list[Record]) -> bool:
    """« mot » and « forme » are also words that a list may hold."""
    names = [name for name in header.record.cells if name]
    if len(header.positions) > 1:
        return True
    if not below or any(_IS_NUMBER.fullmatch(name) for name in names):
        return False
    if len(names) == 1:
        is_plain = len(header.record.cells) > 1 or names[0].lower() in _PLAIN_HEADERS
        return is_plain and all(" " in cells[0] for _, cells, *_ in above)
    # Words parted by commas come in lines of uneven length, and nothing stands above them but more words.
    is_even = all(len(cells) <= len(header.record.cells) for _, cells, *_ in below)
    return is_even and all(not any(cells[1:]) or " " in "".join(cells) for _, cells, *_ in above)


def _bare_words(rows: Iterable[Record], column: int | None) -> Iterator[Row]:
    for line, cells, *_ in rows:
        words = cells if column is None else cells[column : column + 1]
        for word in words:
            if not word.isalpha() and (counted := _COUNTED_WORD.fullmatch(word)):
                word = counted[1] or counted[2]
            if word:
                yield Row(line, {"word": word})


def _word_column(rows: list[Record]) -> int | None:
    """In a table with figures and no header, the first column of text. None if every cell is a word."""
    with_figures = [cells for _, cells, *_ in rows if any(map(_IS_NUMBER.fullmatch, cells))]
    firsts = Counter(
        next((at for at, cell in enumerate(cells) if cell and not _IS_NUMBER.fullmatch(cell)), None)
        for cells in with_figures
    )
    return firsts.most_common(1)[0][0] if 2 * len(with_figures) > len(rows) else None
