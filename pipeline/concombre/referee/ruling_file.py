"""Edit `raw/rulings.csv`."""

from pathlib import Path

from concombre.files.table_edits import replace_rows
from concombre.french.spelling import normalise
from concombre.referee.rulings import LAYOUT, Ruling


def save_ruling(path: Path, word: str, ruling: Ruling | None) -> None:
    """Put `ruling` in place of the rows on `word`, or remove them. The caller holds the lock."""

    def is_replaced(cells: dict[str, str]) -> bool:
        return normalise(cells["word"]) == normalise(word)

    replace_rows(path, LAYOUT, is_replaced, ruling._asdict() if ruling else None)
