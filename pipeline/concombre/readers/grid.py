"""Any list or table, as numbered rows of cells: text with any separator, a spreadsheet or JSON."""

import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

from concombre.readers.delimited import COMMENT_STARTS, SAMPLE_LINES, Record, clean_cell, read_delimited
from concombre.readers.text import decode_lines, open_binary
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext

_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_OTHER_DOCUMENTS = r"\s*(?:\{\\rtf|%PDF-|<!doctype html|<html|<\?xml)"


def read_grid(
    path: Path, is_heading: Callable[[str], bool] = lambda cell: False, as_list: bool = False
) -> Iterator[Record]:
    """Each row that is neither empty nor a `#` comment. With `as_list`, `## La mer` is read as `La mer :`."""
    with open_binary(path) as stream:
        if stream.peek(4).startswith(_WORKBOOK_STARTS):
            yield from filter(_says_something, _workbook_rows(stream, path, is_heading))
            return
        lines = decode_lines(stream, path)
        sample = list(islice(lines, SAMPLE_LINES))
        start = "".join(map(_uncommented, sample)).lstrip()
        if start[:1] in "{%<" and start and re.match(_OTHER_DOCUMENTS, start, re.IGNORECASE):
            cause = gettext(
                "this is a formatted document (RTF, PDF, HTML or XML). Save it as plain text or CSV."
            )
            raise InputError(Problem(path, None, cause))
        if start[:1] in "[{" and start and re.match(r'\[\s*["{\[\]\d]|\{\s*"', start):
            text = "".join(map(_uncommented, chain(sample, lines)))
            yield from filter(_says_something, _json_rows(text, path, is_heading))
        elif as_list and (path.suffix.lower() == ".md" or any(line.startswith("## ") for line in sample)):
            marked = (re.sub(r"^#+ +(.*?)[ :#]*$", r"\1 :", line) for line in chain(sample, lines))
            yield from read_delimited(marked, path, is_heading)
        else:
            yield from read_delimited(chain(sample, lines), path, is_heading)


def _uncommented(line: str) -> str:
    return "\n" if line.startswith(COMMENT_STARTS) else line


def _says_something(record: Record) -> bool:
    return any(record.cells) and record.cells[0][:1] != "#"


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # A French spreadsheet turns the words vrai and faux into booleans.
        return "vrai" if value else "faux"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return "|".join(map(str, value))
    text = "" if value is None else str(value).encode("utf-8", "replace").decode("utf-8")
    return clean_cell(unicodedata.normalize("NFC", text))


def _workbook_rows(
    stream: io.BufferedReader, path: Path, is_heading: Callable[[str], bool]
) -> Iterator[Record]:
    from concombre.readers.workbooks import read_sheets

    for sheet, rows in read_sheets(stream, path):
        texts = ([_cell_text(value) for value in values] for values in rows)
        first = next(texts)
        if len(first) == 1 and sum(map(is_heading, re.split("[,;]", first[0]))) > 1:  # A CSV, in one column.
            records = read_delimited((f"{cells[0]}\n" for cells in chain([first], texts)), path, is_heading)
            yield from (Record(record.line, record.cells, sheet=sheet) for record in records)
        else:
            yield from (Record(n, cells, sheet=sheet) for n, cells in enumerate(chain([first], texts), 1))


def _json_rows(text: str, path: Path, is_heading: Callable[[str], bool]) -> Iterator[Record]:
    try:
        arrays = list(_json_arrays(_parsed_json(text), "", is_heading))
    except json.JSONDecodeError as error:
        cause = gettext("not valid JSON: {reason}.", reason=error.msg)
        raise InputError(Problem(path, error.lineno, cause)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(Problem(path, None, gettext("not a JSON array of words."))) from error
    for sheet, items in arrays:
        names = list(dict.fromkeys(name for item in items if isinstance(item, dict) for name in item))
        if any(map(is_heading, names)):
            yield Record(1, names, sheet=sheet)
        for number, item in enumerate(items, 1):
            values = [item.get(name) for name in names] if isinstance(item, dict) else item
            yield Record(
                number, list(map(_cell_text, values if isinstance(values, list) else [values])), sheet=sheet
            )


def _parsed_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.colno > 1:
            raise
        return json.loads("[" + re.sub(r"(?<=[\]}])(?=[ \t]*\n\s*\S)", ",", text) + "]")  # A value a line.


def _json_arrays(
    data: object, name: str, is_heading: Callable[[str], bool]
) -> Iterator[tuple[str, list[object]]]:
    """Each array of rows, as a sheet named by its key. Another object gives rows of key and value."""
    if not isinstance(data, dict):
        yield name, data if isinstance(data, list) else [data]
        return
    named = {key: value for key, value in data.items() if is_heading(key)}
    if named and all(isinstance(value, list) for value in named.values()):  # {"mot": [...], "thème": [...]}
        rows = [dict(zip(named, row, strict=True)) for row in zip(*named.values(), strict=True)]
        yield name, [*rows] if len(named) > 1 else list(*named.values())
    elif len(named) * 2 >= len(data) and any(isinstance(value, str) for value in named.values()):
        yield name, [data]
    elif any(map(_holds_words, data.values())):
        for key in filter(lambda key: _holds_words(data[key]), data):
            yield from _json_arrays(data[key], key, is_heading)
    else:
        yield name, [[key, value if isinstance(value, str) else None] for key, value in data.items()]


def _holds_words(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_words, value.values()))
    return isinstance(value, list) and any(isinstance(item, str | dict | list) for item in value)
