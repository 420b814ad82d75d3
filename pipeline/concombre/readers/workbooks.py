"""The sheets of a spreadsheet (xlsx, xls, xlsb, ods) as rows of text."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from concombre.readers.limits import MAX_FILE_BYTES
from concombre.readers.text import too_large
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext


def read_sheets(stream: io.BufferedReader, path: Path) -> Iterator[tuple[str, Iterator[Sequence[object]]]]:
    """Each visible sheet's name and its rows, from the first one, be it empty."""
    content = stream.read(MAX_FILE_BYTES + 1)
    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist() if content.startswith(b"PK") else []
        if max(len(content), sum(member.file_size for member in members)) > MAX_FILE_BYTES:
            raise too_large(path)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        has_merges = not any(member.filename == "content.xml" for member in members)  # We get none from .ods.
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=has_merges)
                if sheet.start is not None:
                    yield about.name, _unmerged(sheet) if has_merges else sheet.iter_rows()
    except (InputError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # On some damage the library panics, which is no Exception.
        cause = gettext(
            "not a readable .xlsx, .xls or .ods workbook ({error}). Save it as one of these, or as CSV.",
            error=error,
        )
        raise InputError(Problem(path, None, cause)) from error


def _unmerged(sheet: CalamineSheet) -> Iterator[Sequence[object]]:
    """A merged cell's value is in every cell that it covers, unless it is a title, alone on its row."""
    if not sheet.merged_cell_ranges:
        return sheet.iter_rows()
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if top < len(rows) and left < len(rows[top]):
            is_title = top == bottom and sum(value != "" for value in rows[top]) == 1
            for row in [] if is_title else rows[top : bottom + 1]:
                row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    margin = sheet.start[1] if sheet.start else 0
    return (row[margin:] for row in rows)
