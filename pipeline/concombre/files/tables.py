"""Tables with a header, as people save them: any letter case, French names, a title above."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from concombre.files.errors import InputError, Problem, did_you_mean
from concombre.files.grid import Cells, read_grid

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the other names (French ones, mostly) that it may go by."""

WORD_COLUMN = ("words", "mot", "mots", "ortho", "1_ortho", "forme", "form", "graphie", "terme", "term")
SYLLABLES_COLUMN = ("syllabes", "syllabe", "syllable", "nb syllabes", "nombre de syllabes")
_HEADER_WITHIN_ROWS = 20


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Every column asked for, under its English name; empty where the file has nothing."""


class Header(NamedTuple):
    line: int
    names: list[str]
    positions: dict[str, int]


def plain_name(name: str) -> str:
    """A heading or keyword without its case, accents and punctuation.

    >>> plain_name(" Déjà_dit ")
    'dejadit'
    """
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())


def whole_number(cell: str) -> int | None:
    """The number in a cell, which a spreadsheet may have given decimals; None if it is not one.

    >>> whole_number("3"), whole_number("3,0"), whole_number("trois")
    (3, 3, None)
    """
    found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0*)?", cell.strip())
    return int(found[1]) if found else None


def find_header(
    grid: Iterator[Cells], columns: Columns, required: Sequence[str]
) -> tuple[Header | None, Iterator[Cells]]:
    """The header and the rows under it; without a header, every row."""
    known = {plain_name(alias): name for name, aliases in columns.items() for alias in (name, *aliases)}
    top = list(islice(grid, _HEADER_WITHIN_ROWS))
    for index, (line, cells) in enumerate(top):
        positions: dict[str, int] = {}
        for position, cell in enumerate(cells):
            if name := known.get(plain_name(cell)):
                positions.setdefault(name, position)
        if all(name in positions for name in required):
            return Header(line, cells, positions), chain(top[index + 1 :], grid)
    return None, chain(top, grid)


def named_rows(header: Header, rows: Iterable[Cells], columns: Columns) -> Iterator[Row]:
    blank = dict.fromkeys(columns, "")
    for line, cells in rows:
        if cells != header.names:  # Pasted tables and further sheets repeat their header.
            found = {name: cells[at] for name, at in header.positions.items() if at < len(cells)}
            yield Row(line, blank | found)


def read_table(path: Path, columns: Columns, required: Sequence[str]) -> Iterator[Row]:
    """The rows of a table whose header has the `required` columns. Other columns are ignored."""
    header, rows = find_header(read_grid(path), columns, required)
    if header:
        yield from named_rows(header, rows, columns)
    elif first := next(rows, None):
        line, cells = first
        missing = next(name for name in required if name not in map(plain_name, cells))
        hint = did_you_mean(missing, cells).replace("Did you mean", "Is it")
        cause = f"no column '{missing}'.{hint} The header should read: {', '.join(columns)}."
        raise InputError(Problem(path, line, cause))
