"""The sheets of a spreadsheet (xlsx, xls, xlsb, ods) as rows of text."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from concombre.readers.limits import MAX_FILE_BYTES
from concombre.readers.text import too_large
from concombre.system.errors import InputError, Problem


def read_sheets(stream: io.BufferedReader, path: Path) -> Iterator[tuple[str, Iterator[Sequence[object]]]]:
    """Each visible sheet's name and its rows, from the first one, be it empty."""
    content = stream.read(MAX_FILE_BYTES + 1)
    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist() if content.startswith(b"PK") else []
        if max(len(content), sum(member.file_size for member in members)) > MAX_FILE_BYTES:
            raise too_large(path)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.start is not None:
                    yield about.name, sheet.iter_rows()
    except (InputError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # On some damage the library panics, which is no Exception.
        cause = f"not a readable .xlsx, .xls or .ods workbook ({error}). Save it as one of these, or as CSV."
        raise InputError(Problem(path, None, cause)) from error
