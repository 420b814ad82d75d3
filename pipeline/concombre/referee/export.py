"""The lexicon as a CSV table."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from concombre.readers.delimited import csv_column, csv_line
from concombre.referee.messages import STATUSES
from concombre.store.entry import ESTIMATED, FLAG_NAMES, unpack_readings
from concombre.store.patterns import spelt_out
from concombre.store.reader import Lexicon
from concombre.system.atomic import replacing

_HEADER = (
    *("word", "lemma", "syllables", "accepted", "split", "roots", "flags"),
    *("verdict", "marks", "zipf_x10", "source", "credits"),
)


def export_csv(lexicon: Lexicon, path: Path, separator: str) -> None:
    # Excel needs the byte-order mark to read accents, and pandas skips it.
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as table:
        table.write(f"{separator.join(_HEADER)}\n")
        # The first row carries the sources' notices, which must go wherever the table goes.
        notices = csv_line([lexicon.meta["credits"].replace("\n", " | ")], separator)
        for lines in _batches(lexicon, separator):
            if text := "".join(lines):
                table.write(text.replace("\n", f"{notices}\n", 1))
                notices = ""


def _batches(lexicon: Lexicon, separator: str) -> Iterator[Iterable[str]]:
    """The lines of the table, a thousand at a time. What many forms share is worked out once."""
    fields = ["key", "word", "lemma", "syllables", "others", "split", "roots"]
    fields += ["status", "flags", "frequency", "source"]
    counts_cells, standing_cells = (cache(partial(cells, separator)) for cells in (_counts, _standing))
    for keys, words, lemmas, syllables, others, splits, roots, *standings in lexicon.columns(*fields):
        columns = (
            csv_column(words, separator),
            csv_column(lemmas, separator),
            map(counts_cells, syllables, others),
            csv_column(spelt_out(words, splits) if lexicon.format > 1 else splits, separator),
            csv_column(roots, separator),
            map(standing_cells, *standings),
        )
        lines = map(separator.join, zip(*columns, strict=True))
        # Format 1 also filed a number's name under its digits.
        yield [line for key, line in zip(keys, lines, strict=True) if not key.isdigit()]


def _counts(separator: str, syllables: int | None, others: str) -> str:
    """The cells `syllables` and `accepted`. Excel would take 2/3 for a date and 2,3 for a decimal."""
    accepted = (
        sorted([syllables, *(other.syllables for other in unpack_readings(others))]) if syllables else []
    )
    return csv_line([syllables, "|".join(map(str, accepted))], separator)


def _standing(separator: str, status: str, flags: str, frequency: int, source: str) -> str:
    """The cells from `flags` to the end of the line."""
    reasons = filter(None, [STATUSES[status].get("code"), FLAG_NAMES[ESTIMATED] * (ESTIMATED in flags)])
    marks = (FLAG_NAMES[flag] for flag in flags if flag != ESTIMATED)
    cells = ["|".join(reasons), STATUSES[status]["verdict"], "|".join(marks), frequency, source, ""]
    return f"{csv_line(cells, separator)}\n"
