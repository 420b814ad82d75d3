"""Edit `raw/rulings.csv`, keeping the other lines, the separator and any columns that the user added."""

import codecs
import io
from pathlib import Path

from concombre.files.atomic import write_bytes
from concombre.files.grid import find_separator, read_grid, write_csv
from concombre.files.tables import Header, find_header
from concombre.files.text import read_text
from concombre.french.spelling import normalise
from concombre.referee.rulings import COLUMNS, Ruling


def save_ruling(path: Path, word: str, ruling: Ruling | None) -> None:
    """Put `ruling` in place of the rows on `word`, or remove them. The caller holds the lock."""
    lines = read_text(path).removesuffix("\n").split("\n") if path.exists() else []
    header, rows = find_header(read_grid(path), COLUMNS, ["word"]) if lines else (None, iter(()))
    separator = find_separator(lines) if header and len(header.names) > 1 else ","
    if header is None:
        lines = [*filter(None, lines), ""]
        header = Header(len(lines), [], {})
    missing = [name for name in Ruling._fields if name not in header.positions]
    positions = header.positions | {name: at for at, name in enumerate(missing, len(header.names))}
    lines[header.line - 1] = separator.join([*filter(None, [lines[header.line - 1]]), *missing])

    at = positions["word"]
    earlier = [
        (line, cells) for line, cells in rows if normalise("".join(cells[at : at + 1])) == normalise(word)
    ]
    for line, _ in reversed(earlier):
        del lines[line - 1 : _last_line(lines, line)]
    text = "\n".join(lines) + "\n"
    if ruling:
        cells: dict[int, object] = dict(enumerate(earlier[-1][1] if earlier else ()))
        cells |= {positions[name]: value for name, value in ruling._asdict().items()}
        row = io.StringIO()
        write_csv(row, [[cells.get(index) for index in range(max(cells) + 1)]], separator)
        text += row.getvalue()
    # Excel needs the mark to read accents.
    write_bytes(path, (b"" if text.isascii() else codecs.BOM_UTF8) + text.encode("utf-8", "replace"))


def _last_line(lines: list[str], first: int) -> int:
    """A quoted note may run over several lines."""
    ends = range(first, len(lines) + 1)
    return next((last for last in ends if "".join(lines[first - 1 : last]).count('"') % 2 == 0), first)
