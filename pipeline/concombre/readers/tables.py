"""Tables with a header, as people save them. Mirrored by the page's `readers/tables.js`.

Headings may come in any order, letter case and language, with a slip of the keyboard, under a title.
Whatever a file holds is either read or named in a remark.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from concombre.readers.delimited import Record, clean_cell, split_cells
from concombre.readers.grid import read_grid
from concombre.system.errors import InputError, Problem, did_you_mean
from concombre.system.translation import gettext, translatable

WORD_COLUMN = ("words", "mot", "mots", "ortho", "1_ortho", "forme", "form", "graphie", "terme", "term")
SYLLABLES_COLUMN = ("syllabes", "syllabe", "syllable", "nb syllabes", "nombre de syllabes")
HEADER_WITHIN_ROWS = 20
_SHORTEST_MISSPELT = 5
_TOTAL = r"(?i)(?:total|totaux|(?:sous|sub)[- ]?total)(?: g[ée]n[ée]ral)? ?:?"


class Layout(NamedTuple):
    """What one kind of table holds."""

    columns: Mapping[str, Sequence[str]]
    """Each column's name, and the other names (French ones, mostly) that it may go by."""
    keys: Sequence[str]
    """A header has at least one of these columns."""
    free_text: str = ""
    """The column that, when it comes last, may hold the separator without quotation marks."""
    max_rows: int = 1_000_000

    def names(self) -> dict[str, str]:
        """The column that each plain name stands for."""
        return {plain_name(alias): name for name, others in self.columns.items() for alias in (name, *others)}

    def heading_test(self) -> Callable[[str], bool]:
        names = self.names()
        return lambda cell: _heading(cell) in names


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Every column of the layout, under its English name; empty where the file has nothing."""


class Header(NamedTuple):
    record: Record
    positions: dict[str, int]

    def is_repeated_by(self, record: Record) -> bool:
        """Pasted tables and further sheets repeat their header."""
        mine = self.record.cells
        return record.cells[0] == mine[0] and _trimmed(record.cells) == _trimmed(mine)

    def row(self, record: Record, layout: Layout) -> Row:
        cells = record.cells
        found = {name: cells[at] for name, at in self.positions.items() if at < len(cells)}
        return Row(record.line, dict.fromkeys(layout.columns, "") | found)


class Table(NamedTuple):
    header: Header | None
    """None if the file holds nothing."""
    rows: list[Row]
    remarks: list[Problem]
    """What was not read, to be shown as warnings."""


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
    found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0*)?(?:E\+00)?", cell.strip())
    return int(found[1]) if found else None


def read_table(path: Path, layout: Layout) -> Table:
    return parse_table(read_grid(path, layout.heading_test()), path, layout)


def parse_table(records: Iterator[Record], path: Path, layout: Layout) -> Table:
    header, below = find_header(records, layout)
    if header is None:
        if first := next(below, None):
            key = layout.keys[0]
            hint = did_you_mean(key, first.cells, translatable("Is it '{name}'?"))
            cause = gettext(
                "no column '{key}'.{hint} The header should read: {columns}.",
                key=key,
                hint=hint,
                columns=", ".join(layout.columns),
            )
            raise InputError(Problem(path, first.line, cause))
        return Table(None, [], [])
    body, remarks, faults = [], [], []
    for count, record in enumerate(below):
        if count == layout.max_rows:
            cause = gettext("more than the limit of {limit:,} rows.", limit=layout.max_rows)
            raise InputError(Problem(path, record.line, cause))
        if header.is_repeated_by(record):
            continue
        if is_total(record):
            word = next(filter(None, record.cells))
            cause = gettext(
                "'{word}' was taken for a total, and skipped. If it is the word, write it in lower case.",
                word=word,
            )
            remarks.append(Problem(path, record.line, cause))
            continue
        record = with_whole_text(record, header, layout)
        if _is_shifted(record, header):
            cause = gettext(
                "more cells than headings. Put a text that holds '{separator}' in quotation marks.",
                separator=record.separator,
            )
            faults.append(Problem(path, record.line, cause))
        if _swallows_rows(record, header):
            cause = gettext(
                'a quotation mark (") makes one cell of this line and the next, which looks like a row.'
            )
            remarks.append(Problem(path, record.line, cause))
        body.append(record)
    if faults:
        raise InputError(*faults)
    rows = [header.row(record, layout) for record in body]
    return Table(header, rows, [*unread_columns(header, body, path, layout), *remarks])


def find_header(records: Iterator[Record], layout: Layout) -> tuple[Header | None, Iterator[Record]]:
    """The header and the rows under it; without a header, every row."""
    names = layout.names()
    top = list(islice(records, HEADER_WITHIN_ROWS))
    lone = None  # One heading alone may be a title, if a fuller header follows.
    for index, record in enumerate(top):
        positions = _positions(record.cells, names)
        if any(key in positions for key in layout.keys):
            found = Header(record, positions), chain(top[index + 1 :], records)
            if len(positions) > 1 or (not lone and sum(map(bool, record.cells)) > 1):
                return found
            lone = lone or found
    return lone or (None, chain(top, records))


def _heading(cell: str) -> str:
    """Without what explains it: « Verdict (oui/non) »."""
    return plain_name(cell.partition("(")[0])


def _positions(cells: list[str], names: dict[str, str]) -> dict[str, int]:
    headings = list(map(_heading, cells))
    positions: dict[str, int] = {}
    for at, heading in enumerate(headings):
        if heading in names:
            positions.setdefault(names[heading], at)
    for at, heading in enumerate(headings if positions else ()):
        meant = (name for alias, name in names.items() if _is_misspelling(heading, alias))
        if heading not in names and not cells[at].startswith("#") and (name := next(meant, None)):
            positions.setdefault(name, at)
    return positions


def _is_misspelling(typed: str, name: str) -> bool:
    """One letter added, dropped or changed, or two swapped; never the first, since votes are not notes."""
    if max(len(typed), len(name)) < _SHORTEST_MISSPELT or typed[:1] != name[:1]:
        return False
    at = next((at for at, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(name)) == 1
    a, b = typed[at:], name[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def _trimmed(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def is_total(record: Record) -> bool:
    """A capitalised « Total », and nothing else but figures."""
    label, *figures = filter(None, record.cells)
    if not (figures and label[0] in "TS" and re.fullmatch(_TOTAL, label)):
        return False
    return all(re.fullmatch(r"[0-9][0-9\s.,]*", cell) for cell in figures)


def with_whole_text(record: Record, header: Header, layout: Layout) -> Record:
    """The record with the pieces of its last, free text put together again."""
    last = len(header.record.cells) - 1
    if header.positions.get(layout.free_text) != last or not any(record.cells[last + 1 :]) or not record.text:
        return record
    pieces = _trimmed(split_cells(record.text, record.separator) or [])[last:]
    text = record.separator.join(pieces).lstrip(record.separator)
    return record._replace(cells=[*record.cells[:last], clean_cell(text)])


def _is_shifted(record: Record, header: Header) -> bool:
    """Too many cells, and a separator that is followed by a space, as in a sentence, unlike the last one."""
    width = len(header.record.cells)
    if not any(record.cells[width:]) or not record.text:
        return False
    spaced = [cell[:1] == " " for cell in _trimmed(split_cells(record.text, record.separator) or [])]
    return any(spaced[1:width]) and not spaced[-1]


def _swallows_rows(record: Record, header: Header) -> bool:
    """Two stray quotation marks make a well-formed cell of all that lies between them."""
    below = (line for cell in record.cells if "\n" in cell for line in cell.split("\n")[1:])
    enough = max(1, min(2, len(header.record.cells) - 1))
    bare = f"{re.escape(record.separator)}(?! )"
    return bool(record.text) and any(len(re.findall(bare, line)) >= enough for line in below)


def unread_columns(header: Header, body: Iterable[Record], path: Path, layout: Layout) -> Iterator[Problem]:
    """A remark on each column that holds something and is not read, unless its heading starts with #."""
    headings, read = header.record.cells, set(header.positions.values())
    firsts: dict[int, Record] = {}
    for record in body:
        for at, cell in enumerate(record.cells):
            if cell and at not in read:
                firsts.setdefault(at, record)
    for at, record in sorted(firsts.items()):
        heading = headings[at] if at < len(headings) else ""
        if heading and not heading.startswith("#"):
            cause = gettext(
                "the column '{heading}' is not read. The columns are {columns}, once each; start a heading "
                "of your own with #.",
                heading=heading[:40],
                columns=", ".join(layout.columns),
            )
            yield Problem(path, header.record.line, cause)
        elif not heading and not (at == 0 and record.cells[0].isdigit()):  # Row numbers need no heading.
            cause = gettext("'{cell}' is under no heading, and is not read.", cell=record.cells[at][:40])
            yield Problem(path, record.line, cause)
