"""Any list or table, as numbered rows of cells: text with any separator, xlsx or a JSON array."""

import io
import json
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

from concombre.files.delimited import COMMENT_STARTS, SAMPLE_LINES, Record, clean_cell, read_delimited
from concombre.files.errors import InputError, Problem
from concombre.files.limits import MAX_FILE_BYTES
from concombre.files.text import decode_lines, open_binary, too_large


def read_grid(path: Path, is_heading: Callable[[str], bool] = lambda cell: False) -> Iterator[Record]:
    """Each row that is neither empty nor a `#` comment."""
    with open_binary(path) as stream:
        if stream.peek(4).startswith(b"PK\3\4"):
            yield from filter(_says_something, _workbook_rows(stream, path))
            return
        lines = decode_lines(stream, path)
        sample = list(islice(lines, SAMPLE_LINES))
        if re.match(r'\s*(\[\s*["{\[\]\d]|\{\s*")', "".join(map(_uncommented, sample))):
            text = "".join(map(_uncommented, chain(sample, lines)))
            yield from filter(_says_something, _json_rows(text, path))
        else:
            yield from read_delimited(chain(sample, lines), path, is_heading)


def _uncommented(line: str) -> str:
    return "\n" if line.startswith(COMMENT_STARTS) else line


def _says_something(record: Record) -> bool:
    return any(record.cells) and record.cells[0][:1] != "#"


def _json_rows(text: str, path: Path) -> Iterator[Record]:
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
    yield Record(1, names)
    for number, item in enumerate(items, 1):
        values = [item.get(name) for name in names] if isinstance(item, dict) else item
        yield Record(
            number, [_cell_text(value) for value in (values if isinstance(values, list) else [values])]
        )


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # A French spreadsheet turns the words vrai and faux into booleans.
        return "vrai" if value else "faux"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return "|".join(map(str, value))
    return "" if value is None else clean_cell(str(value).encode("utf-8", "replace").decode("utf-8"))


def _workbook_rows(stream: io.BufferedReader, path: Path) -> Iterator[Record]:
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
                    yield Record(number, [_cell_text(value) for value in values])
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its XML and zip layers raise.
        cause = f"not a readable .xlsx workbook ({error}). Save it as .xlsx or CSV."
        raise InputError(Problem(path, None, cause)) from error
