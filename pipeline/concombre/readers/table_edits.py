"""Change rows of a user's table. Every other line stays as it was: comments, titles, their own columns."""

import io
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from concombre.readers.delimited import Record, csv_line, read_delimited
from concombre.readers.grid import read_grid
from concombre.readers.tables import Header, Layout, Row, parse_table, with_whole_text
from concombre.readers.text import read_text
from concombre.system.atomic import rewrite_text
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext


def replace_rows(
    path: Path,
    layout: Layout,
    subject_of: Callable[[dict[str, str]], Hashable],
    new: Mapping[Hashable, Mapping[str, object] | None],
) -> None:
    """For each subject in `new`, put one row in place of the rows on it, or with None just remove them.

    The new row stands where the last old one stood, and keeps its other cells; else it goes at the end.
    A column is added if a new row has something to put in it.
    """
    records = list(read_grid(path, layout.heading_test())) if path.exists() else []
    if not all(record.text for record in records):
        cause = gettext("a workbook or JSON file cannot be edited. Save it as CSV.")
        raise InputError(Problem(path, None, cause))
    text = read_text(path, to_rewrite=True) if path.exists() else ""
    lines = text.removesuffix("\n").split("\n") if text else []
    header, rows, _ = parse_table(iter(records), path, layout)
    subjects = {row.line: subject_of(row.cells) for row in rows}
    last_line_on = {subject: line for line, subject in subjects.items()}
    body = {record.line: record for record in records}
    written = {subject: cells for subject, cells in new.items() if cells}
    # For each record that changes, its new text, or None to remove it.
    changes: dict[int, str | None] = {line: None for line, subject in subjects.items() if subject in new}
    added: list[str] = []
    if written and header:
        separator = header.record.separator if header.record.separator in text else ","
        filled = dict.fromkeys(name for cells in written.values() for name in cells if cells[name])
        missing = [name for name in filled if name not in header.positions]
        widening, positions = _with_columns(missing, header, records, lines, layout, separator)
        changes = widening | changes
        for subject, values in written.items():
            cells: dict[int, object] = dict.fromkeys(range(max(positions.values()) + 1))
            if line := last_line_on.get(subject):
                cells |= enumerate(with_whole_text(body[line], header, layout).cells)
            cells |= {positions[name]: value for name, value in values.items() if name in positions}
            if line:
                changes[line] = csv_line(cells.values(), separator)
            else:
                added.append(csv_line(cells.values(), separator))
    elif written:
        names = next(iter(written.values()))
        added = [csv_line(names, ","), *(csv_line(values.values(), ",") for values in written.values())]
    for line, changed in sorted(changes.items(), reverse=True):
        height = body[line].text.removesuffix("\n").count("\n") + 1
        lines[line - 1 : line - 1 + height] = [] if changed is None else [changed]
    edited = "".join(f"{line}\n" for line in lines + added)
    _check_kept([row for row in rows if subjects[row.line] not in new], len(written), edited, path, layout)
    rewrite_text(path, edited if edited.isascii() else f"\ufeff{edited}")  # Excel needs the mark for accents.


def _with_columns(
    names: list[str], header: Header, records: list[Record], lines: list[str], layout: Layout, separator: str
) -> tuple[dict[int, str | None], dict[str, int]]:
    """The changes that add columns to the right of all that the table holds, and every column's position."""
    if not names:
        return {}, header.positions
    changes: dict[int, str | None] = {}
    width = len(header.record.cells)
    below = [record for record in records if record.line >= header.record.line]
    for record in below:
        whole = with_whole_text(record, header, layout)
        if whole is not record:  # Its free text will no longer come last.
            changes[record.line] = csv_line(whole.cells, separator)
        width = max([width, *(at + 1 for at, cell in enumerate(whole.cells) if cell)])
    headings = header.record.cells + [""] * (width - len(header.record.cells)) + names
    old = lines[header.record.line - 1]
    # The header keeps its trailing separators, from which the reader learns that rows have them too.
    padding = old[len(old.rstrip(";,".replace(separator, ""))) :]
    repeats = (record.line for record in below if header.is_repeated_by(record))
    changes |= dict.fromkeys(repeats, csv_line(headings, separator).replace("'#", "#") + padding)
    return changes, header.positions | {name: at for at, name in enumerate(names, width)}


def _check_kept(kept: list[Row], new_rows: int, edited: str, path: Path, layout: Layout) -> None:
    """Reading a table takes guesses, such as its separator. An edit that would sway them is refused."""
    records = read_delimited(io.StringIO(edited), path, layout.heading_test())
    rows = parse_table(records, path, layout).rows
    unseen = (row.cells for row in rows)
    if len(rows) != len(kept) + new_rows or not all(row.cells in unseen for row in kept):
        cause = gettext(
            "this edit would change how other rows are read, so it was not made. Edit the file by hand."
        )
        raise InputError(Problem(path, None, cause))
