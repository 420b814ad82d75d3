"""From what the table says of a word to the rows of `raw/rulings.csv`. The caller holds the lock."""

from collections.abc import Mapping
from functools import reduce
from pathlib import Path

from concombre.readers.table_edits import replace_rows
from concombre.referee.engine import Referee
from concombre.referee.rulings import LAYOUT, Ruling, parse_ruling

_OF_A_NAME = ("verdict", "note")


def addressed(
    referee: Referee, typed: str, changes: Mapping[str, str]
) -> list[tuple[Ruling, dict[str, str]]]:
    """What a decision on a typed word bears on, spelt as a look-up finds it, and the changes for each.

    A verdict on a word that only its capital makes a name is for the name alone.
    Raises ValueError if the decision could have no effect.
    """
    parse_ruling({**changes, "word": typed})
    meant = referee.read(typed)
    word = meant.entry.word
    named = (name for name in ("root", "related", "unrelated") if changes.get(name))
    others = {name: referee.read(changes[name]).entry for name in named}
    cells = {**changes, **{name: other.word for name, other in others.items()}}
    for relation in others.keys() - {"root"}:
        if others[relation].lemma == meant.entry.lemma:
            raise ValueError(f"'{typed}' and '{changes[relation]}' are two forms of one word.")
        return [(parse_ruling({**cells, "word": word}), {"related": "", "unrelated": "", **cells})]
    on_name = {name: cells.pop(name) for name in _OF_A_NAME if name in cells and meant.as_name}
    parts = [(Ruling(word, as_name=True), on_name), (Ruling(word), cells)]
    return [(subject, part) for subject, part in parts if part]


def earlier(referee: Referee, about: Ruling) -> Ruling | None:
    """All that has been ruled on the same subject, however it was spelt."""
    subject = referee.ruled.subject(about)
    alike = [ruling for ruling in referee.rulings if referee.ruled.subject(ruling) == subject]
    return reduce(Ruling.amended, alike) if alike else None


def decided(referee: Referee, about: Ruling, changes: Mapping[str, str]) -> Ruling:
    """The earlier ruling with these changes. One that is given as empty clears its field."""
    cells = {name: str(value or "") for name, value in (earlier(referee, about) or about).cells().items()}
    return parse_ruling({**cells, **changes, "word": about.word})


def save(path: Path, referee: Referee, about: Ruling, ruling: Ruling | None) -> None:
    """Put `ruling` in place of the rows on its subject, or remove them."""
    subject = referee.ruled.subject(about)

    def is_replaced(cells: dict[str, str]) -> bool:
        return referee.ruled.subject(parse_ruling(cells)) == subject

    replace_rows(path, LAYOUT, is_replaced, ruling.cells() if ruling and ruling.decides else None)
