"""From what the table says of a word to the rows of `raw/rulings.csv`. The caller holds the lock."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path

from concombre.readers.table_edits import replace_rows
from concombre.readers.text import read_text
from concombre.system.translation import gettext
from concombre.referee.engine import Referee
from concombre.referee.rulings import LAYOUT, Ruling, parse_ruling, read_rulings

_OF_A_NAME = ("verdict", "note")


def addressed(
    referee: Referee, typed: str, changes: Mapping[str, str]
) -> list[tuple[Ruling, dict[str, str]]]:
    """The rulings that a decision touches (on a word, a name or a pair), each with the cells to change.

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
            cause = gettext(
                "'{typed}' and '{other}' are two forms of one word.", typed=typed, other=changes[relation]
            )
            raise ValueError(cause)
        return [(parse_ruling({**cells, "word": word}), {"related": "", "unrelated": "", **cells})]
    on_name = {name: cells.pop(name) for name in _OF_A_NAME if name in cells and meant.as_name}
    parts = [(Ruling(word, as_name=True), on_name), (Ruling(word), cells)]
    return [(subject, part) for subject, part in parts if part]


def earlier(referee: Referee, about: Ruling) -> Ruling | None:
    """All that has been ruled on the same subject, however it was spelt."""
    return _by_subject(referee, referee.rulings).get(referee.ruled.subject(about))


def decided(referee: Referee, about: Ruling, changes: Mapping[str, str]) -> Ruling:
    """The earlier ruling with these changes. One that is given as empty clears its field."""
    cells = {name: str(value or "") for name, value in (earlier(referee, about) or about).cells().items()}
    return parse_ruling({**cells, **changes, "word": about.word})


def merge_export(path: Path, referee: Referee, exported: Path) -> list[tuple[Ruling | None, Ruling]]:
    """Take the rulings that the page exported into `path`, and give those that changed."""
    read_text(exported, to_rewrite=True)  # Its words are about to be copied, so none may be misread.
    # The rulings that the page was built with may have been changed here since, and must not come back.
    if changes := merged(referee, read_rulings(exported, without_project_rulings=True)):
        save(path, referee, [ruling for _, ruling in changes])
    return changes


def merged(referee: Referee, imported: Iterable[Ruling]) -> list[tuple[Ruling | None, Ruling]]:
    """Each of the project's rulings that the `imported` ones add or change, as it was and as it becomes.

    An empty cell erases nothing, and a note joins the one that is there: the page that made the export may
    never have been shown it.
    """
    before, after = _by_subject(referee, referee.rulings), _by_subject(referee, imported)
    changes = []
    for subject, ruling in after.items():
        if old := before.get(subject):
            notes = dict.fromkeys(part for one in (old, ruling) for part in one.note.split(" / ") if part)
            ruling = ruling._replace(note=" / ".join(notes))
            ruling = old.amended(ruling)
        if ruling != old:
            changes.append((old, ruling))
    return changes


def _by_subject(referee: Referee, rulings: Iterable[Ruling]) -> dict[Hashable, Ruling]:
    found: dict[Hashable, Ruling] = {}
    for ruling in rulings:
        subject = referee.ruled.subject(ruling)
        found[subject] = found[subject].amended(ruling) if subject in found else ruling
    return found


def save(
    path: Path, referee: Referee, rulings: Iterable[Ruling] = (), removed: Iterable[Ruling] = ()
) -> None:
    """Put each ruling in place of the rows on its subject, and delete the rows on those `removed`."""
    subject = referee.ruled.subject
    rows: dict[Hashable, dict[str, object] | None] = dict.fromkeys(map(subject, removed))
    rows |= {subject(ruling): ruling.cells() if ruling.decides else None for ruling in rulings}
    replace_rows(path, LAYOUT, lambda cells: subject(parse_ruling(cells)), rows)
