"""The lexicon as a CSV table."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from concombre.readers.delimited import write_csv
from concombre.referee.messages import STATUSES
from concombre.store.entry import ESTIMATED, FLAG_NAMES
from concombre.store.reader import Lexicon
from concombre.system.atomic import replacing

_HEADER = (
    *("word", "lemma", "syllables", "accepted", "split", "roots", "flags"),
    *("verdict", "marks", "zipf_x10", "source", "credits"),
)


def export_csv(lexicon: Lexicon, path: Path, separator: str) -> None:
    # Excel needs the byte-order mark to read accents, and pandas skips it.
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as table:
        write_csv(table, chain([_HEADER], _rows(lexicon)), separator)


def _rows(lexicon: Lexicon) -> Iterator[tuple[object, ...]]:
    """The first row carries the sources' notices, which must go wherever the table goes."""
    notices = lexicon.meta["credits"].replace("\n", " | ")
    for key, entry in lexicon.entries():
        if key.isdigit():  # Format 1 also filed a number's name under its digits.
            continue
        status = STATUSES[entry.status]
        flags = [status.get("code"), FLAG_NAMES[ESTIMATED] * (ESTIMATED in entry.flags)]
        yield (
            entry.word,
            entry.lemma,
            entry.syllables,
            "|".join(
                map(str, entry.accepted)
            ),  # Not "2/3" or "2,3", which Excel takes for a date or a decimal.
            entry.split,
            entry.roots,
            "|".join(filter(None, flags)),
            status["verdict"],
            "|".join(FLAG_NAMES[flag] for flag in entry.flags if flag != ESTIMATED),
            entry.frequency,
            entry.source,
            notices,
        )
        notices = ""
