"""`cards/answers/<id>.txt`: the words that the designer kept, then perhaps a `[draft]` line and guesses."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from concombre.design.themes import Theme
from concombre.library.catalogue import library_answers
from concombre.readers.list_cells import without_bullet
from concombre.readers.lists import Item, read_items
from concombre.system.errors import InputError, Problem, misnamed
from concombre.system.progress import warn
from concombre.system.project import Project, defaults_folder
from concombre.system.translation import gettext

DRAFT_MARK = "[draft]"
MAX_ANSWERS = 5000


class Listing(NamedTuple):
    kept: list[Item]
    drafted: list[Item]


def answers_path(project: Project, theme_id: str) -> Path:
    return project.cards / "answers" / f"{theme_id}.txt"


def answers_source(project: Project, theme: Theme) -> Path:
    """The file that a theme's answers are read from: its own, or else the library's if it has one there."""
    own = answers_path(project, theme.id)
    if hint := misnamed(own):
        warn(gettext("there is no {path}.{hint}", path=own, hint=hint))
    return library_answers(theme.library) if theme.library and not own.exists() else own


def read_listing(path: Path) -> Listing:
    """A missing file lists nothing."""
    listing = Listing([], [])
    part = listing.kept
    for count, item in enumerate(read_items(path) if path.exists() else ()):
        if count > MAX_ANSWERS:
            cause = gettext("more than the limit of {limit:,} answers.", limit=MAX_ANSWERS)
            raise InputError(Problem(path, item.line, cause))
        if is_mark(item):
            part = listing.drafted
        elif text := without_bullet(item.text):
            part.append(Item(path, item.line, text))
    return listing


def is_mark(item: Item) -> bool:
    return item.text.lower().rstrip(',;\t"').lstrip('"') == DRAFT_MARK


def without_words(lines: Sequence[str], words: Collection[str]) -> list[str]:
    """
    >>> without_words(["volt;pile;watt  # à revoir", "- pile", "", "courant,  prise"], ["pile"])
    ['volt;watt  # à revoir', '', 'courant,  prise']
    """
    left = []
    for line in lines:
        text, sign, comment = line.partition("#")
        cells = re.findall("[^,;\t]+[,;\t]*", text)
        kept = [cell for cell in cells if without_bullet(cell.strip(' ,;\t"')) not in words]
        if kept == cells:
            left.append(line)
        elif shorter := f"{''.join(kept).strip(' ,;')}  {sign}{comment}".strip():
            left.append(shorter)
    return left


def kept_lists(project: Project) -> list[set[str]]:
    """The words of every list, the packaged ones included: a record of what designers find sayable."""
    folders = (defaults_folder() / "cards" / "answers", project.cards / "answers")
    paths = {path.name: path for folder in folders for path in folder.glob("*.txt")}
    lists = []
    for name in sorted(paths):
        # These only order other words; the faults of a list in use are reported when it is judged.
        with suppress(InputError):
            lists.append({item.text for item in read_listing(paths[name]).kept})
    return lists
