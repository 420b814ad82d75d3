"""Anyone's word list: lines, commas, bullets, counts, tables, JSON or a Hunspell dictionary."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from concombre.readers.delimited import Record
from concombre.readers.grid import read_grid
from concombre.readers.hunspell import Dictionary, affix_file
from concombre.readers.tables import (
    SYLLABLES_COLUMN,
    WORD_COLUMN,
    Header,
    Layout,
    Row,
    find_header,
    is_total,
    whole_number,
)
from concombre.system.errors import InputError, Problem

_NUMBER = r"[-+]?\d[\d\u00a0\u202f]*(?:[.,]\d+)*(?:[eE][-+]?\d+)?"
_IS_NUMBER = re.compile(rf"{_NUMBER} ?%?")
_COUNTED_WORD = re.compile(rf"\d+[.)]?\s+(\D.*?)(?:\s+{_NUMBER})*|(\D.*?)[\s:=]+{_NUMBER}(?:\s+{_NUMBER})*")
_TITLE = re.compile(
    r"(?:\S+ ){3}|.* ?:$|(?:liste?|export|rapport|report|dictionnaire|lexique)\b.* ", re.IGNORECASE
)
# Word writes its bullet as a character of the Symbol font, U+F0B7.
_BULLET = (
    r"^(?:[•◦▪●○■□·‣➢→✓✔☐☑\uf0a7\uf0b7]\s*|(?:[-–—*+>]|\d{1,4} ?[.)°/–-])(?:\s+|$)|\d{1,4}[.)](?=[^\W\d]))"
)
_PLAIN_HEADERS = ("word", "words", "mot", "mots", "ortho")
_SAMPLE_ROWS = 50
_OTHER_COLUMNS = "other columns"
_LIST = Layout({"word": WORD_COLUMN, "syllables": SYLLABLES_COLUMN}, keys=["word"])


class Skipped(NamedTuple):
    """What a file holds besides its words."""

    line: int
    text: str
    taken_for: str


class WordList(NamedTuple):
    path: Path
    words: list[tuple[int, str]]
    """Each entry as written, with its line."""
    skipped: list[Skipped]


def read_word_list(path: Path) -> WordList:
    if affixes := affix_file(path):
        return _read_dictionary(path, affixes)
    skipped: list[Skipped] = []
    rows = read_words(path, _LIST, skipped.append)
    words = [(line, cells["word"]) for line, cells in rows if cells["word"]]
    # A list owes us nothing but its words, whereas the round of a claim may be under an unknown heading.
    return WordList(path, words, [found for found in skipped if found.taken_for != _OTHER_COLUMNS])


def _read_dictionary(path: Path, affix_path: Path) -> WordList:
    dictionary = Dictionary(path, affix_path)
    rules = dictionary.affixes.rules
    # The referee takes « l'arbre » for « arbre » by itself.
    elided = dict.fromkeys(rule.add for rule in rules if rule.is_prefix and rule.add.endswith(("'", "’")))
    words = dictionary.words(rule for rule in rules if not (rule.is_prefix and rule.is_elision))
    return WordList(path, words, [Skipped(1, " ".join(elided), "elisions, in the .aff")] if elided else [])


def without_bullet(entry: str) -> str:
    """
    >>> [without_bullet(entry) for entry in ("• gâteau", "1. sucre", "- [x] sel", "-isme", "12")]
    ['gâteau', 'sucre', 'sel', '-isme', '12']
    """
    return entry if entry[:1].isalpha() else re.sub(r"^\[[ xX]\]\s*", "", re.sub(_BULLET, "", entry))


def read_words(path: Path, layout: Layout, skip: Callable[[Skipped], object]) -> Iterator[Row]:
    """A table with a `word` column, or else a bare list, whose rows have that cell alone.

    Each sheet of a workbook is read by itself; beside a table, one with no header is somebody's notes.
    """
    has_table = False
    for sheet, records in groupby(read_grid(path, layout.heading_test()), attrgetter("sheet")):
        top = list(islice(records, _SAMPLE_ROWS))
        rest = records  # noqa: B031 (only its first rows have been taken)
        if header := _header(top, layout):
            has_table = True
            yield from _table_rows(header, top, rest, layout, skip)
        elif has_table or re.fullmatch("(?i)notes?|remarques?|lisez.?moi|read.?me", sheet):
            skip(Skipped(top[0].line, sheet, "a sheet of notes"))
        else:
            yield from _list_rows(top, rest, path, layout, skip)


def _header(top: list[Record], layout: Layout) -> Header | None:
    header = find_header(iter(top), layout)[0]
    if header and _is_header(header, top):
        return header
    for record in top[:3]:  # « Mot proposé », among other headings.
        starts = [re.match(r"(?i)(?:mots?|words?)[ _]\w", cell) for cell in record.cells]
        if sum(map(bool, starts)) == 1 and sum(map(bool, record.cells)) > 1:
            named = record._replace(
                cells=["word" if s else c for s, c in zip(starts, record.cells, strict=True)]
            )
            header = find_header(iter([named]), layout)[0]
            return header._replace(record=record) if header and len(top) > 1 else None
    return None


def _is_header(header: Header, top: list[Record]) -> bool:
    """« mot » and « forme » are also words that a list may hold."""
    at = top.index(header.record)
    above, below = ([record.cells for record in part] for part in (top[:at], top[at + 1 :]))
    width = len(header.record.cells)
    names = [name for name in header.record.cells if name]
    if len(header.positions) > 1:
        return True
    if not below or any(_IS_NUMBER.fullmatch(name) for name in names):
        return False
    if len(names) == 1:
        return (width > 1 or names[0].lower() in _PLAIN_HEADERS) and all(" " in cells[0] for cells in above)
    # Words parted by commas come in lines of uneven length, and nothing stands above them but more words.
    is_even = all(not any(cells[width:]) for cells in below)
    return is_even and all(not any(cells[1:]) or " " in "".join(cells) for cells in above)


def _table_rows(
    header: Header,
    top: list[Record],
    rest: Iterator[Record],
    layout: Layout,
    skip: Callable[[Skipped], object],
) -> Iterator[Row]:
    at = top.index(header.record)
    for record in top[:at]:
        skip(_title(record))
    if len(header.record.cells) == 1 and header.record.cells[0].lower() != "word":
        skip(_title(header.record))  # « mot » may have been a word.
    unread = (
        name for place, name in enumerate(header.record.cells) if place not in header.positions.values()
    )
    if names := [name for name in unread if name and not name.startswith("#")]:
        skip(Skipped(header.record.line, ", ".join(names), _OTHER_COLUMNS))
    below = (record for record in chain(top[at + 1 :], rest) if not header.is_repeated_by(record))
    return (header.row(record, layout) for record in _without_total(below, skip))


def _list_rows(
    top: list[Record], rest: Iterator[Record], path: Path, layout: Layout, skip: Callable[[Skipped], object]
) -> Iterator[Row]:
    while len(top) > 1 and _is_title(top):
        skip(_title(top.pop(0)))
    column = _word_column(top)
    if column is None:
        return _bare_words(chain(top, rest), None)
    if not any(map(_IS_NUMBER.fullmatch, top[0].cells)) and any(top[0].cells[1:]):
        unknown = top.pop(0)  # A header in words that we do not know.
        if find_header(iter([unknown]), layout._replace(keys=["syllables"]))[0]:
            cause = f"no column 'word' or 'mot' in: {', '.join(unknown.cells)}."
            raise InputError(Problem(path, unknown.line, cause))
        skip(_title(unknown))
    return _bare_words(_without_total(chain(top, rest), skip), column)


def _title(record: Record) -> Skipped:
    return Skipped(record.line, " ".join(record.cells).strip(), "a title")


def _is_title(records: list[Record]) -> bool:
    """Whether the first record is one."""
    record, following, *rest = records
    text = without_bullet(record.cells[0])
    if any(record.cells[1:]) or " " not in text.replace(":", " "):
        return False
    if _COUNTED_WORD.fullmatch(text):  # « Noël 2026 » is one, unless the next word has a count too.
        return text[0].isupper() and not re.search(r"\d", "".join(following.cells))
    stands_apart = bool(rest) and following.line - record.line > rest[0].line - following.line
    return bool(_TITLE.match(text)) or (text[0].isupper() and stands_apart)


def _without_total(records: Iterable[Record], skip: Callable[[Skipped], object]) -> Iterator[Record]:
    """« Total » is also a word, so it must come last, with a figure above those of the row before."""
    before = held = None
    for record in records:
        if held:
            yield held
            before, held = held, None
        if before and is_total(record) and _largest_figure(record) > max(2, _largest_figure(before)):
            held = record
        else:
            yield (before := record)
    if held:
        skip(_title(held)._replace(taken_for="a total"))


def _largest_figure(record: Record) -> int:
    return max(whole_number(re.sub(r"\s|[.,].*", "", cell)) or 0 for cell in record.cells)


def _bare_words(records: Iterable[Record], column: int | None) -> Iterator[Row]:
    for record in records:
        for word in record.cells if column is None else record.cells[column : column + 1]:
            if not word.isalpha():
                word = without_bullet(word)
                if counted := _COUNTED_WORD.fullmatch(word):
                    word = counted[1] or counted[2]
            if word:
                yield tuple.__new__(Row, (record.line, {"word": word}))  # Twice as quick as Row().


def _word_column(records: list[Record]) -> int | None:
    """In a table with figures and no header, the first column of text. None if every cell is a word."""
    with_figures = [record.cells for record in records if any(map(_IS_NUMBER.fullmatch, record.cells))]
    firsts = Counter(
        next((at for at, cell in enumerate(cells) if cell and not _IS_NUMBER.fullmatch(cell)), None)
        for cells in with_figures
    )
    return firsts.most_common(1)[0][0] if 2 * len(with_figures) > len(records) else None
