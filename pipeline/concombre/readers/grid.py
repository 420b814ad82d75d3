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

_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_OTHER_DOCUMENTS = r"\s*(?:\{\\rtf|%PDF-|<!doctype html|<html|<\?xml)"


def read_grid(path: Path, is_heading: Callable[[str], bool] = lambda cell: False) -> Iterator[Record]:
    """Each row that is neither empty nor a `#` comment."""
    with open_binary(path) as stream:
        if stream.peek(4).startswith(_WORKBOOK_STARTS):
            yield from filter(_says_something, _workbook_rows(stream, path, is_heading))
            return
        lines = decode_lines(stream, path)
        sample = list(islice(lines, SAMPLE_LINES))
        start = "".join(map(_uncommented, sample)).lstrip()
        if start[:1] in "{%<" and start and re.match(_OTHER_DOCUMENTS, start, re.IGNORECASE):
            cause = "this is a formatted document (RTF, PDF, HTML or XML). Save it as plain text or CSV."
            raise InputError(Problem(path, None, cause))
        if start[:1] in "[{" and start and re.match(r'\[\s*["{\[\]\d]|\{\s*"', start):
            text = "".join(map(_uncommented, chain(sample, lines)))
            yield from filter(_says_something, _json_rows(text, path, is_heading))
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
        items = _json_items(_parsed_json(text), is_heading)
    except json.JSONDecodeError as error:
        raise InputError(Problem(path, error.lineno, f"not valid JSON: {error.msg}.")) from error
    except (RecursionError, ValueError) as error:
        raise InputError(Problem(path, None, "not a JSON array of words.")) from error
    names = list(dict.fromkeys(name for item in items if isinstance(item, dict) for name in item))
    yield Record(1, names)
    for number, item in enumerate(items, 1):
        values = [item.get(name) for name in names] if isinstance(item, dict) else item
        yield Record(number, list(map(_cell_text, values if isinstance(values, list) else [values])))


def _parsed_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.colno > 1:
            raise
        return json.loads("[" + re.sub(r"(?<=[\]}])(?=[ \t]*\n\s*\S)", ",", text) + "]")  # A value a line.


def _json_items(data: object, is_heading: Callable[[str], bool]) -> list[object]:
    """From an array, {"words": [...]}, {"Fruits": [...], "Outils": [...]}, {"word": …} or {word: count}."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else [data]
    named = {name: value for name, value in data.items() if is_heading(name)}
    if named and all(isinstance(value, list) for value in named.values()):
        if len(named) == 1:
            return list(*named.values())
        return [dict(zip(named, row, strict=True)) for row in zip(*named.values(), strict=True)]
    if named and len(named) * 2 >= len(data) and any(isinstance(value, str) for value in named.values()):
        return [data]
    groups = [value for value in data.values() if _holds_words(value)]
    return [item for group in groups for item in _json_items(group, is_heading)] if groups else list(data)


def _holds_words(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_words, value.values()))
    return isinstance(value, list) and any(isinstance(item, str | dict | list) for item in value)
