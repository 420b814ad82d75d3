"""CSV and its kin, read and written. Mirrored by the page's `readers/delimited.js`.

The `csv` module is not used to read: it lets one stray quotation mark swallow the rows below, and does not
give a row's text, which an edit must keep.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext

SEPARATORS = "\t;,|"
SAMPLE_LINES = 50
_MAX_LINES_IN_A_ROW = 1000
# The last two are what a paste from a chat or an editor leaves around a list.
COMMENT_STARTS = ("#", "```", "//")
_NOT_PLAIN_TEXT = ("=", "+", "-", "@", "\t", "\r", "#")
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'


class Record(NamedTuple):
    """A row of any list or table that is neither empty nor a comment."""

    line: int
    cells: list[str]
    """Trimmed."""
    text: str = ""
    """The lines that it was read from, if it comes from delimited text."""
    separator: str = ""
    sheet: str = ""


class _Dialect(NamedTuple):
    separator: str
    wrapper: str = ""
    """The separator of a spreadsheet that may have taken each line for one cell, and saved it so."""
    is_padded: bool = False
    """Whether that spreadsheet ended short lines with its separator."""


def read_delimited(lines: Iterable[str], path: Path, is_heading: Callable[[str], bool]) -> Iterator[Record]:
    """`is_heading` knows the columns' names: a header shows the separator better than any count."""
    rest = iter(lines)
    sample = list(islice(rest, SAMPLE_LINES))
    hint = re.fullmatch(r'"?sep=(.)"?[;,\t]*', sample[0].strip("\n "), re.IGNORECASE) if sample else None
    if hint:
        sample[0] = "\n"
    dialect = _dialect_of_header(sample, is_heading) or _Dialect(hint[1] if hint else _commonest(sample))
    return _records(chain(sample, rest), dialect, path)


def _dialect_of_header(sample: list[str], is_heading: Callable[[str], bool]) -> _Dialect | None:
    for line in sample:
        for separator in SEPARATORS:
            if (
                separator in line
                and not _is_comment(line)
                and sum(map(is_heading, line.split(separator))) > 1
            ):
                wrapper = "," if separator == ";" else ";"
                return _Dialect(separator, wrapper, line.rstrip("\n").endswith(wrapper))
    return None


def _commonest(sample: list[str]) -> str:
    """The separator found on most lines; among equals, the one least likely to be plain text."""
    text = "\n".join(line.rstrip("\n") for line in sample if line.strip() and not _is_comment(line))
    unquoted = re.sub(r'(?m)(^|[\t;,|]) *"[^"]*(?:""[^"]*)*"', r"\1", text) if '"' in text else text
    lines = re.sub(r"([ \t;])\d+,\d+(?=[\s;]|$)", r"\1", unquoted).split("\n")  # Without decimal commas.
    seen = Counter(separator for line in lines for separator in SEPARATORS if separator in line)
    if seen["|"] <= len(lines) / 2:  # A bar also parts the words of one cell.
        del seen["|"]
    return max(SEPARATORS, key=seen.__getitem__)


def _is_comment(text: str) -> bool:
    return text.lstrip().startswith(COMMENT_STARTS)


def _records(lines: Iterator[str], dialect: _Dialect, path: Path) -> Iterator[Record]:
    separator, wrapper, is_padded = dialect
    number = 0
    for text in lines:
        number += 1
        if (word := text[:-1]).isalpha() and text[-1] == "\n":  # Nearly every line of a long list.
            yield tuple.__new__(Record, (number, [word], text, separator, ""))  # Twice as quick as Record().
            continue
        if _is_comment(text):
            continue
        first = number
        below: Iterator[str] = lines
        if wrapper and _is_wrapped(text, dialect):
            text, below = _unwrapped(text, wrapper), (_unwrapped(line, wrapper) for line in lines)
        elif is_padded:
            text = text.rstrip(f"{wrapper}\n") + "\n"
        while (cells := split_cells(text, separator)) is None:
            if (line := next(below, None)) is None or number - first > _MAX_LINES_IN_A_ROW:
                cause = gettext('a quotation mark (") opens here and never closes.')
                raise InputError(Problem(path, first, cause))
            text += line
            number += 1
        if not cells[0].lstrip().startswith("#") and any(cleaned := list(map(clean_cell, cells))):
            yield Record(first, cleaned, text, separator)


def _is_wrapped(line: str, dialect: _Dialect) -> bool:
    """Whether a whole row stands between the quotation marks of one cell."""
    cell = _cell_pattern(dialect.wrapper).match(line) if line[0] == '"' else None
    return bool(cell and not cell[2] and dialect.separator in cell[1])


def _unwrapped(line: str, wrapper: str) -> str:
    return wrapper.join(split_cells(line, wrapper) or [line]).rstrip(f"{wrapper}\n") + "\n"


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    return re.compile(rf'(?: *({_QUOTED})|(?! *"))([^{re.escape(separator)}\n]*)')


def split_cells(text: str, separator: str) -> list[str] | None:
    r"""The cells of a row, untrimmed; None while a quotation is open. Marks within a cell are text.

    >>> split_cells('27",a ,"b,""c"" ","d" e\n', ","), split_cells('a,"b\n', ",")
    (['27"', 'a ', 'b,"c" ', '"d" e'], None)
    """
    text = text.removesuffix("\n")
    if '"' not in text:
        return text.split(separator)
    cells = []
    match, at = _cell_pattern(separator).match, 0
    while at <= len(text):
        if not (cell := match(text, at)):
            return None
        quoted, tail = cell.groups()
        if quoted and not tail.strip():
            cells.append(quoted[1:-1].replace('""', '"'))
        elif quoted and "\n" in quoted:  # That mark opened another row's cell: it closed nothing.
            return None
        else:
            cells.append(cell[0])
        at = cell.end() + 1
    return cells


def clean_cell(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell[:1] == "'" and cell.lstrip("'").startswith(_NOT_PLAIN_TEXT) else cell


def as_text_cell(value: str) -> str:
    """A cell that nothing takes for a formula or a comment. `clean_cell` gives the value back.

    >>> as_text_cell("=1+1"), as_text_cell("chat")
    ("'=1+1", 'chat')
    """
    return f"'{value}" if value.lstrip("'").startswith(_NOT_PLAIN_TEXT) else value


def csv_line(cells: Iterable[object], separator: str) -> str:
    """A row without its line end. Other separators are quoted too: a spreadsheet may expect one of them.

    >>> csv_line(["chat", None, 2, 'a; "b"'], ",")
    'chat,,2,"a; ""b""\"'
    """
    needs_quotes = re.compile(rf'["\t;,\r\n{re.escape(separator)}]|^(?:```|//)').search
    texts = ("" if cell is None else as_text_cell(str(cell)) for cell in cells)
    return separator.join(
        '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text for text in texts
    )


def csv_column(texts: Sequence[str], separator: str) -> Sequence[str]:
    """Many cells as `csv_line` writes them. Nearly always none needs a change, which one search shows."""
    joined = "\0" + "\0".join(texts)
    if not re.search(rf"""["\t;,\r\n{re.escape(separator)}]|\0[-=+@#'`/]""", joined):
        return texts
    return [csv_line([text], separator) for text in texts]
