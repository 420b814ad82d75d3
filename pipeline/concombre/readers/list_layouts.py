"""The layouts of a word list, each a function from a sheet to its words, and the guess among them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise, zip_longest
from statistics import mean
from typing import NamedTuple

from concombre.readers.delimited import Record
from concombre.readers.list_cells import names_a_group, title_points, without_bullet, words_in
from concombre.system.translation import gettext, translatable

Found = tuple[int, str, str]
"""A line, a word as it is written, and its group or nothing."""

_INLINE_HEADING = re.compile(r"([^:,;]+?)\s*:\s*(.*)", re.DOTALL)
_LONGEST_ACRONYM = 4
_UNNAMED_SHEET = re.compile(r"(?:feuill?e?|sheet|tabelle|hoja) ?\d*", re.IGNORECASE)


class Sheet(NamedTuple):
    """One sheet of a workbook, or a whole text file, below its titles and its header."""

    name: str
    top: list[Record]
    """The first rows, on which guesses are made."""
    rest: Iterator[Record]
    word_column: int | None = None
    """None if any cell may hold words."""
    group_column: int | None = None
    fills_down: bool = True
    """Whether an empty cell of that column may stand for the name above it."""
    surely_has_headings: bool = False
    """The user says so, and any line that opens a paragraph is then one."""

    def records(self) -> Iterator[Record]:
        return chain(self.top, self.rest)

    def text_of(self, record: Record) -> str:
        """The part of a row that holds its words."""
        return _cell(record, self.word_column) if self.word_column is not None else ";".join(record.cells)


def _cell(record: Record, at: int) -> str:
    return record.cells[at] if at < len(record.cells) else ""


def _found(record: Record, text: str, group: str) -> list[Found]:
    return [(record.line, word, group) for word in ([text] if text.isalpha() else words_in(text))]


def _no_groups(sheet: Sheet, group: str = "") -> Iterator[Found]:
    for record in sheet.records():
        if len(cells := record.cells) == 1 and cells[0].isalpha() and not sheet.word_column:
            yield record.line, cells[0], group  # Nearly every line of a long list, so it is kept quick.
        else:
            yield from _found(record, sheet.text_of(record), group)


def _one_column_names_groups(sheet: Sheet) -> Iterator[Found]:
    """Where a group is named once for several rows, it holds until the next is named."""
    at = sheet.group_column or 0
    if sheet.word_column in (None, at):
        sheet = sheet._replace(word_column=0 if at else 1)
    names = [_cell(record, at) for record in sheet.top]
    is_named_on_each_row = any(name and name == following for name, following in pairwise(names))
    fills_down = sheet.fills_down and not is_named_on_each_row
    group = ""
    for record in sheet.records():
        group = _cell(record, at) or (group if fills_down else "")
        yield from _found(record, sheet.text_of(record), group)


def _a_column_a_group(sheet: Sheet) -> Iterator[Found]:
    records = sheet.records()
    names = next(records).cells
    for record in records:
        if all(map(names_a_group, filter(None, record.cells))):  # Liste 4 to 6, below Liste 1 to 3.
            names = record.cells
            continue
        for name, cell in zip_longest(names, record.cells, fillvalue=""):
            yield from _found(record, cell, name)


def _a_row_a_group(sheet: Sheet) -> Iterator[Found]:
    group = ""
    for record in sheet.records():
        group = record.cells[0] or group
        for cell in record.cells[1:]:
            yield from _found(record, cell, group)


def _headings_above_words(sheet: Sheet) -> Iterator[Found]:
    """A heading that has no word below it comes out alone, with an empty word."""
    group = ""
    for record, heading, text in _with_headings(sheet, sheet.records()):
        if heading:
            group = heading
            yield record.line, "", group
        yield from _found(record, text, group)


def _with_headings(sheet: Sheet, records: Iterator[Record]) -> Iterator[tuple[Record, str, str]]:
    """Each row, with the heading that it opens or nothing, and the text of its words."""
    end = Record(0, [""])
    line_before, has_colons = -1, False
    for record, following in pairwise(chain(records, [end])):
        text = without_bullet(sheet.text_of(record).replace("**", "")).strip(";")
        marked = _INLINE_HEADING.fullmatch(text)
        if marked and _is_a_list(marked[2], marked[1], has_colons):
            has_colons = True
            yield record, marked[1], marked[2]
        elif not marked and ";" not in text and names_a_group(text):
            yield record, text, ""
        elif not marked and ";" not in text and following is not end:
            stands_apart = record.line > line_before + 1
            outranks = title_points(text) > title_points(without_bullet(sheet.text_of(following)))
            is_heading = outranks and (stands_apart or (text.isupper() and len(text) > _LONGEST_ACRONYM))
            opens_a_paragraph = stands_apart and following.line == record.line + 1
            is_heading |= sheet.surely_has_headings and opens_a_paragraph and not has_colons
            yield (record, text, "") if is_heading else (record, "", text)
        else:
            yield record, "", text
        line_before = record.line


def _is_a_list(after_colon: str, before: str, follows_a_colon_heading: bool) -> bool:
    """« Animaux : » and « Animaux : chat, loup » open a group. « loup : attention au pluriel » does not."""
    words = words_in(after_colon)
    if not (title_points(before) or " " in before):  # « chat : félin, matou » explains a word.
        fewest = 3
    else:
        fewest = 1 if follows_a_colon_heading and " " not in after_colon else 2
    are_mostly_short = 2 * sum(word.count(" ") < 3 for word in words) > len(words)
    return not words or (len(words) >= fewest and are_mostly_short)


LAYOUTS: dict[str, Callable[[Sheet], Iterator[Found]]] = {
    "column": _one_column_names_groups,
    "columns": _a_column_a_group,
    "rows": _a_row_a_group,
    "sheets": lambda sheet: _no_groups(sheet, sheet.name),
    "headings": _headings_above_words,
    "none": _no_groups,
}
_DESCRIPTIONS = {
    "column": translatable("one column names each word's group"),
    "columns": translatable("a column for each group"),
    "rows": translatable("a row for each group"),
    "sheets": translatable("a sheet for each group"),
    "headings": translatable("each group under a heading"),
    "none": translatable("a plain list"),
}


def describe_layout(name: str) -> str:
    return gettext(_DESCRIPTIONS[name])


def guess_layout(sheet: Sheet) -> str:
    if sheet.group_column is not None:
        return "column"
    if sheet.word_column is None and sum(":" in cell for cell in sheet.top[0].cells) > 1:
        return "columns"  # « Semaine 1 : l’école » beside « Semaine 2 : la forêt ».
    if _has_headings(sheet):
        return "headings"
    if sheet.word_column is None and len(sheet.top) > 1 and sum(map(bool, sheet.top[0].cells)) > 1:
        first, *below = (record.cells for record in sheet.top)
        body = [cell for cells in below for cell in cells[1:]]
        across, down = (_title_advantage(names, body) for names in (first[1:], [cells[0] for cells in below]))
        if max(across, down) > 0.5:
            return "columns" if across >= down else "rows"
    return "sheets" if sheet.name and not _UNNAMED_SHEET.fullmatch(sheet.name) else "none"


def _has_headings(sheet: Sheet) -> bool:
    """One heading with a colon is enough. Without one, the first line must be a heading, and so must a later
    one, or « Pierre » would open a group."""
    rows = list(_with_headings(sheet, iter(sheet.top)))
    headed = [record for record, heading, _ in rows if heading]
    if any(":" in sheet.text_of(record) for record in headed):
        return True
    if sum(bool(names_a_group(heading)) for _, heading, _ in rows) > 1:
        return True
    return len(headed) > 1 and headed[0] is sheet.top[0] and 2 * len(headed) < len(rows)


def _title_advantage(names: Sequence[str], words: Sequence[str]) -> float:
    """By how many points these cells look more like names of groups than the others do."""
    ours, theirs = ([title_points(cell) for cell in cells if cell] or [0] for cells in (names, words))
    return mean(ours) - mean(theirs)
