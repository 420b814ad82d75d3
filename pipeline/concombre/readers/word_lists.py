"""Anyone's word list: `grid.py` turns the file into cells, and one of `list_layouts.py` those into groups."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, groupby, islice, pairwise, zip_longest
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from concombre.readers.delimited import Record
from concombre.readers.grid import read_grid
from concombre.readers.hunspell import Dictionary, affix_file
from concombre.readers.list_cells import (
    is_like_a_word,
    is_number,
    names_a_group,
    title_points,
    without_bullet,
)
from concombre.readers.list_layouts import LAYOUTS, Found, Sheet, describe_layout, guess_layout
from concombre.readers.tables import (
    HEADER_WITHIN_ROWS,
    SYLLABLES_COLUMN,
    WORD_COLUMN,
    Header,
    Layout,
    find_header,
    is_total,
)
from concombre.system.errors import InputError, Problem
from concombre.system.progress import counted
from concombre.system.translation import gettext, translatable

_GROUP_COLUMN = ("thèmes", "catégorie", "category", "groupe", "group", "sujet", "topic", "champ lexical")
_LESSON_COLUMN = ("leçon", "chapitre", "séquence", "notion")
LIST_COLUMNS = {
    "word": WORD_COLUMN,
    "theme": _GROUP_COLUMN,
    "lesson": _LESSON_COLUMN,
    "syllables": SYLLABLES_COLUMN,
}
OTHER_COLUMNS = translatable("other columns")
_SAMPLE_ROWS = 200
_MOST_SHOWN = 20
_SURE_HEADING = re.compile(r"words?|mots?|(?:1_)?ortho", re.IGNORECASE)
_KIND_OF_WORDS = re.compile(
    r"(?:les )?(?:nom|verbe|adjectif|adverbe|mot|expression)s(?:[ -].*)?", re.IGNORECASE
)
_NOTES = re.compile(r"notes?|remarques?|lisez.?moi|read.?me", re.IGNORECASE)
# Four words or more, a word such as « Liste », or a year after a capital.
_TITLE = re.compile(
    r"(?:[^\s:,;–-]+ ){3}[^:]*$|(?i:liste?|export|rapport|report|dictionnaire|lexique)\b.* |[A-ZÉ].* 20\d\d$"
)


class Skipped(NamedTuple):
    """What a file holds besides its words."""

    line: int
    text: str
    taken_for: str

    @property
    def reason(self) -> str:
        """What it was taken for, translated."""
        return gettext(self.taken_for)


class ListReader:
    """Reads a list once, in constant memory, and then knows what it has understood."""

    def __init__(
        self, path: Path, layout: str | None = None, skip: Callable[[Skipped], object] | None = None
    ) -> None:
        """Without a `layout`, each sheet's is guessed. `skip` hears of what is no word, as it is met."""
        self.path, self._chosen = path, layout
        self.layouts: list[str] = []
        self.groups: Counter[str] = Counter()
        self.skipped: list[Skipped] = []
        self._skip = skip or self.skipped.append

    def words(self) -> Iterator[Found]:
        """Each word, in the file's order. One that is in several groups comes once for each."""
        if affixes := affix_file(self.path):
            return self._of_dictionary(affixes)
        return chain.from_iterable(self.words_of(sheet) for sheet, _ in self.sheets(LIST_COLUMNS))

    def sheets(self, columns: Mapping[str, Sequence[str]]) -> Iterator[tuple[Sheet, Header | None]]:
        """Each sheet, with its header if it has one. Beside a table, one with none is somebody's notes."""
        known, has_table = Layout(columns, keys=["word"]), False
        for name, rest in groupby(
            read_grid(self.path, known.heading_test(), as_list=True), attrgetter("sheet")
        ):
            top = list(islice(rest, _SAMPLE_ROWS))
            if any(map(_starts_with_a_bullet, top)):
                top, rest = list(map(_after_its_bullet, top)), map(_after_its_bullet, rest)  # noqa: B031
            header = None
            if self._chosen not in ("columns", "rows"):
                if join := _joiner_of_word_columns(top, known):
                    top, rest = list(map(join, top)), map(join, rest)  # noqa: B031
                header = _header(top, known)
            if not header and (has_table or _NOTES.fullmatch(name)):
                self._skip(Skipped(top[0].line, name, translatable("a sheet of notes")))
                continue
            has_table |= bool(header)
            sheet = Sheet(name, top, rest)  # noqa: B031 (only its first rows have been taken)
            yield self._below_header(sheet, header) if header else self._below_titles(sheet, known), header

    def words_of(self, sheet: Sheet) -> Iterator[Found]:
        if not sheet.top:
            return
        self.layouts.append(layout := self._chosen or guess_layout(sheet))
        if layout == "none":
            yield from LAYOUTS[layout](sheet)
            return
        headings: dict[str, int] = {}
        for line, word, names in LAYOUTS[layout](sheet):
            for group in (" ".join(name.split()).strip(" :") for name in names.split("|")):
                headings.setdefault(group, line)
                if word:
                    self.groups[group] += 1
                    yield line, word, group
        for group, line in headings.items():
            if not self.groups[group]:
                self._skip(Skipped(line, group, translatable("a title")))

    def summary(self, with_skipped: bool = True) -> str:
        """The layout, each group with its number of words, and what was skipped."""
        groups = [f"{group} ({count})" for group, count in self.groups.items() if group]
        layouts = [name for name in dict.fromkeys(self.layouts) if name != "none"] or ["none"]
        read_as = " and ".join(f"'{name}' ({describe_layout(name)})" for name in layouts)
        found = f"{counted(len(groups), 'group')}: {', '.join(groups)}" if groups else "No group was found"
        lines = [f"{self.path} was read as {read_as}.", f"  {found}."]
        if groups and self.groups[""]:
            lines.append(f"  In no group: {counted(self.groups[''], 'word')}.")
        for line, text, taken_for in self.skipped[: _MOST_SHOWN * with_skipped]:
            lines.append(f"  Line {line} was skipped as {taken_for}: {text[:60]!r}.")
        return "\n".join(lines)

    def _below_header(self, sheet: Sheet, header: Header) -> Sheet:
        at, headings, positions = sheet.top.index(header.record), header.record.cells, header.positions
        is_doubtful = len(headings) == 1 and headings[0].lower() != "word" and not sheet.name
        for record in sheet.top[: at + is_doubtful]:  # « mot » alone may have been a word.
            self._skip_title(record)
        top = [record for record in sheet.top[at + 1 :] if not header.is_repeated_by(record)]
        rest = (record for record in sheet.rest if not header.is_repeated_by(record))
        group_column = positions.get("theme", positions.get("lesson"))
        if group_column is None and self._chosen == "column":
            group_column = _first(_column_kinds(top), "names", default=int(positions["word"] == 0))
        read = (*positions.values(), group_column)
        if unread := [name for at, name in enumerate(headings) if at not in read and name[:1] not in "#"]:
            self._skip(Skipped(header.record.line, ", ".join(unread), OTHER_COLUMNS))
        return self._without_total(Sheet(sheet.name, top, rest, positions["word"], group_column))

    def _below_titles(self, sheet: Sheet, known: Layout) -> Sheet:
        """With no header that we know, the cells themselves say which column holds the words."""
        if self._chosen == "headings":
            if sheet.top[1:] and sheet.top[1].line > sheet.top[0].line + 1 and _is_title(sheet.top):
                self._skip_title(sheet.top.pop(0))
            return sheet._replace(surely_has_headings=True)
        top = sheet.top
        while len(top) > 1 and _is_title(top):
            self._skip_title(top.pop(0))
        kinds = _column_kinds(top)
        is_table = 2 * sum(any(record.cells[1:]) for record in top) > len(top) and "words" in kinds
        guessed = guess_layout(sheet)
        is_all_words = {*kinds[1:]} <= {"words", ""} and kinds[0] != "names"
        if not is_table or self._chosen in ("columns", "rows") or guessed == "headings":
            return sheet
        if is_all_words and (kinds[0] == "words" or guessed != "none"):
            return sheet
        at = kinds.index("words")
        has_figures = [any(map(is_number, record.cells)) for record in top]
        first, *others = (title_points("".join(record.cells[at : at + 1])) for record in top)
        # A header in words that we do not know.
        if not has_figures[0] and (2 * sum(has_figures) >= len(top) or first > max(others, default=9)):
            if find_header(iter(top[:1]), known._replace(keys=["syllables"]))[0]:
                cause = gettext("no column 'word' or 'mot' in: {cells}.", cells=", ".join(top[0].cells))
                raise InputError(Problem(self.path, top[0].line, cause))
            self._skip_title(top.pop(0))
        if unread := [
            top[0].cells[other] for other in range(at + 1, len(top[0].cells)) if kinds[other] == "words"
        ]:
            self._skip(Skipped(top[0].line, ", ".join(unread), OTHER_COLUMNS))
        return self._without_total(Sheet(sheet.name, top, sheet.rest, at, _first(kinds, "names")))

    def _without_total(self, sheet: Sheet) -> Sheet:
        """« Total » is also a word, so it must come last, with a figure above those of the row before."""

        def rows() -> Iterator[Record]:
            before = None
            for record, following in pairwise(chain(sheet.records(), [None])):
                assert record
                if (
                    before
                    and not following
                    and is_total(record)
                    and _largest_number(record) > max(2, _largest_number(before))
                ):
                    self._skip_title(record, translatable("a total"))
                else:
                    yield (before := record)

        rest = rows()
        return sheet._replace(top=list(islice(rest, _SAMPLE_ROWS)), rest=rest)

    def _skip_title(self, record: Record, taken_for: str = translatable("a title")) -> None:
        self._skip(Skipped(record.line, " ".join(record.cells).strip(), taken_for))

    def _of_dictionary(self, affix_path: Path) -> Iterator[Found]:
        dictionary = Dictionary(self.path, affix_path)
        rules = dictionary.affixes.rules
        # The referee takes « l'arbre » for « arbre » by itself.
        if elided := [rule.add for rule in rules if rule.is_prefix and rule.add.endswith(("'", "’"))]:
            self._skip(Skipped(1, " ".join(dict.fromkeys(elided)), translatable("elisions, in the .aff")))
        words = dictionary.words(rule for rule in rules if not (rule.is_prefix and rule.is_elision))
        return ((line, word, "") for line, word in words)


class WordList(NamedTuple):
    reader: ListReader
    words: list[Found]


def read_word_list(path: Path) -> WordList:
    reader = ListReader(path)
    return WordList(reader, list(reader.words()))


def _header(top: list[Record], known: Layout) -> Header | None:
    """The header row, or None.

    A known heading is not enough: « forme » is also a word, and « Mots invariables » may be a group.
    """
    for at, record in enumerate(top[:HEADER_WITHIN_ROWS]):
        cells = [re.sub(r"(?i)^(?:mots?|words?)[ _]\w.*", "word", cell) for cell in record.cells]
        header = find_header(iter([record._replace(cells=cells)]), known)[0]
        if not header:
            continue
        below = top[at + 1 :]
        is_sure = _SURE_HEADING.fullmatch(heading := record.cells[header.positions["word"]])
        is_below_titles = all(" " in above.cells[0] and not any(above.cells[1:]) for above in top[:at])
        # A header's cells are all written alike, and none is a figure or comes again below.
        is_like_a_row = any(map(is_number, cells)) or any({*filter(None, cells)} & {*b.cells} for b in below)
        is_like_a_row |= title_points(heading) < title_points(cells[0])
        has_other_things = any(cells[1:]) and set(_column_kinds(below)) - {"words", ""}
        is_table = not is_like_a_row and (has_other_things or len(header.positions) == len(cells) > 1)
        # Words parted by commas come in lines of uneven length.
        is_even = below and not any(any(row.cells[len(cells) :]) for row in below)
        if (is_sure and len(header.positions) > 1) or (is_below_titles and is_even and (is_sure or is_table)):
            return header._replace(record=record)
    return None


def _joiner_of_word_columns(top: list[Record], known: Layout) -> Callable[[Record], Record] | None:
    """Under « Thème, Noms, Verbes », the words are in several columns. This makes them one, named `word`."""
    header = find_header(iter(top), known._replace(keys=["theme"]))[0]
    headings = header.record.cells if header else []
    columns = [at for at, heading in enumerate(headings) if _KIND_OF_WORDS.fullmatch(heading)]
    if not header or len(columns) < 2:
        return None

    def join(record: Record) -> Record:
        if record.line < header.record.line or not any(record.cells[1:]):
            return record
        cells = record.cells + [""] * (len(headings) - len(record.cells))
        words = "word" if cells == headings else "; ".join(filter(None, (cells[at] for at in columns)))
        return record._replace(cells=[*(cell for at, cell in enumerate(cells) if at not in columns), words])

    return join


def _starts_with_a_bullet(record: Record) -> bool:
    """Word puts a tab after a bullet, which then looks like a cell."""
    return record.separator == "\t" and len(record.cells[0]) == 1 and not without_bullet(record.cells[0])


def _after_its_bullet(record: Record) -> Record:
    return record._replace(cells=record.cells[1:] or [""]) if _starts_with_a_bullet(record) else record


def _is_title(top: list[Record]) -> bool:
    """Whether the first row is a title: a sentence, or a lone cell above a table."""
    first, second = top[:2]
    text = without_bullet(first.cells[0])
    if any(first.cells[1:]) or not text or text.endswith(":"):
        return False
    is_above_table = all(any(record.cells[1:]) for record in top[1:4]) and not any(
        ":" in cell for cell in second.cells
    )
    is_alone_apart = [b.line - a.line > 1 for a, b in pairwise(top)] == [True] + [False] * (len(top) - 2)
    opens_a_group = second.line == first.line + 1 and any(b.line - a.line > 1 for a, b in pairwise(top))
    if names_a_group(text) and not is_above_table:
        return False
    return (bool(_TITLE.match(text)) and not opens_a_group) or (
        text[0].isupper() and (is_above_table or (is_alone_apart and " " in text))
    )


def _column_kinds(records: list[Record]) -> list[str]:
    """What each column holds: `words`, the `names` of groups, `other` things, or nothing."""
    kinds = []
    for at, cells in enumerate(zip_longest(*(record.cells for record in records), fillvalue="")):
        filled = [cell for cell in cells if cell]
        repeats = sum(bool(cell) and cell == following for cell, following in pairwise(cells))
        # A group that is named once leaves gaps. Further right, gaps are only the ends of short rows.
        has_gaps = at < 2 and cells[0] and 2 * len(filled) <= len(cells) and not all(cells[: len(filled)])
        if ((repeats > 1 and 3 * repeats >= len(cells)) or has_gaps) and not any(map(is_number, filled)):
            kinds.append("names" if len(set(filled)) > 1 else "other")
        else:
            kinds.append(
                "words" if 2 * sum(map(is_like_a_word, filled)) > len(filled) else "other" * bool(filled)
            )
    return kinds


def _first(kinds: list[str], kind: str, default: int | None = None) -> int | None:
    return kinds.index(kind) if kind in kinds else default


def _largest_number(record: Record) -> int:
    """The largest whole number in a row."""
    return max(int(re.sub(r"[.,].*|\D", "", cell)[:9] or 0) for cell in record.cells)
