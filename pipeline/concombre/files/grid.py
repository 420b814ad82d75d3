"""Any list or table, as numbered rows of cells: text with any separator, xlsx or a JSON array."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from concombre.files.errors import InputError, Problem
from concombre.files.limits import MAX_FILE_BYTES
from concombre.files.text import decode_lines, open_binary, too_large

Cells = tuple[int, list[str]]

_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 50
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"(?<=[ \t;])\d+,\d+(?=[\s;]|$)")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def read_grid(path: Path) -> Iterator[Cells]:
    """(line number, trimmed cells) for each row that is neither empty nor a `#` comment."""
    with open_binary(path) as stream:
        rows = _workbook_rows(stream, path) if stream.peek(4).startswith(b"PK\3\4") else _rows(stream, path)
        for line, cells in rows:
            if any(cells) and cells[0][:1] != "#":
                yield line, cells


def as_text_cell(value: str) -> str:
    """A cell that no spreadsheet takes for a formula. `read_grid` gives the value back.

    >>> as_text_cell("=1+1"), as_text_cell("chat")
    ("'=1+1", 'chat')
    """
    return f"'{value}" if value.startswith(_FORMULA_STARTS) else value


def write_csv(stream: TextIO, rows: Iterable[Iterable[object]], separator: str) -> None:
    writer = csv.writer(stream, delimiter=separator, lineterminator="\n")
    writer.writerows([as_text_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _clean(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_FORMULA_STARTS) else cell


def _rows(stream: io.BufferedReader, path: Path) -> Iterator[Cells]:
    # What a paste from a chat or an editor leaves around a list.
    lines = ("\n" if line.startswith(("```", "//")) else line for line in decode_lines(stream, path))
    sample = list(islice(lines, _SAMPLE_LINES))
    everything = chain(sample, lines)
    if re.match(r'\s*(\[\s*["{\[\]\d]|\{\s*")', "".join(sample)):
        return _json_rows("".join(everything), path)
    if sample and (hint := re.fullmatch(r'"?sep=(.)"?', sample[0].strip("\n "), re.IGNORECASE)):
        return _delimited_rows(chain(["\n"], islice(everything, 1, None)), hint[1], path)
    return _delimited_rows(everything, find_separator(sample), path)


def find_separator(sample: list[str]) -> str:
    """The separator found on most lines; among equals, the one least likely to be plain text."""
    text = "\n".join(line.rstrip("\n") for line in sample if line.strip() and line.lstrip()[0] != "#")
    lines = _DECIMAL_COMMA.sub("", _QUOTED.sub("", text)).split("\n")
    seen = Counter(separator for line in lines for separator in _SEPARATORS if separator in line)
    if seen["|"] <= len(lines) / 2:  # A bar also parts the words of one cell.
        del seen["|"]
    return max(_SEPARATORS, key=seen.__getitem__)


def _delimited_rows(lines: Iterable[str], separator: str, path: Path) -> Iterator[Cells]:
    rest = iter(lines)
    number = 0
    for line in rest:
        number += 1
        if (word := line[:-1]).isalpha() and line[-1] == "\n":  # Nearly every line of a long list.
            yield number, [word]
            continue
        if '"' not in line or line.lstrip().startswith("#"):
            yield number, [_clean(cell) for cell in line.split(separator)]
            continue
        # A quoted cell may run over several lines; the closing "\0" shows one that never ends.
        reader = csv.reader(chain([line], rest, ["\0"]), delimiter=separator, skipinitialspace=True)
        try:
            cells = next(reader)
        except csv.Error:
            cells = ["\0"]
        if cells[-1].endswith("\0"):
            raise InputError(Problem(path, number, 'a quotation mark (") opens here and never closes.'))
        yield number, [_clean(cell) for cell in cells]
        number += reader.line_num - 1


def _json_rows(text: str, path: Path) -> Iterator[Cells]:
    try:
        items = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(Problem(path, error.lineno, f"not valid JSON: {error.msg}.")) from error
    except (RecursionError, ValueError) as error:
        raise InputError(Problem(path, None, "not a JSON array of words.")) from error
    if isinstance(items, dict):  # {"words": [...]}, or {"word": count, ...}
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else list(items)
    names = list(dict.fromkeys(name for item in items if isinstance(item, dict) for name in item))
    yield 1, names
    for number, item in enumerate(items, 1):
        values = [item.get(name) for name in names] if isinstance(item, dict) else item
        yield number, [_cell_text(value) for value in (values if isinstance(values, list) else [values])]


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # A French spreadsheet turns the words vrai and faux into booleans.
        return "vrai" if value else "faux"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return "|".join(map(str, value))
    return "" if value is None else _clean(str(value).encode("utf-8", "replace").decode("utf-8"))


def _workbook_rows(stream: io.BufferedReader, path: Path) -> Iterator[Cells]:
    import warnings
    import zipfile

    import openpyxl

    content = stream.read(MAX_FILE_BYTES + 1)
    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if max(len(content), unpacked) > MAX_FILE_BYTES:
            raise too_large(path)
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                    yield number, [_cell_text(value) for value in values]
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its XML and zip layers raise.
        cause = f"not a readable .xlsx workbook ({error}). Save it as .xlsx or CSV."
        raise InputError(Problem(path, None, cause)) from error
