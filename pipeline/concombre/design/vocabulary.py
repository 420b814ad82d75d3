"""Finding and reading the list that the `vocabulary` of `deck.toml` names."""

from itertools import islice
from pathlib import Path, PureWindowsPath

from concombre.design.settings import read_settings, settings_path
from concombre.library.catalogue import LIBRARY
from concombre.readers.list_layouts import Found
from concombre.readers.tables import plain_name
from concombre.readers.word_lists import ListReader
from concombre.system.errors import InputError, Problem, misnamed
from concombre.system.project import Project
from concombre.system.translation import gettext

MAX_WORDS = 50_000
CHILDREN = "children"
CHILDREN_LIST = LIBRARY / "children.txt"


def read_deck_words(reader: ListReader) -> list[Found]:
    """The words of a list from which a deck is made."""
    found = list(islice(reader.words(), MAX_WORDS + 1))
    if len(found) > MAX_WORDS:
        cause = gettext("more than the limit of {limit:,} words for a deck.", limit=MAX_WORDS)
        raise InputError(Problem(reader.path, None, cause))
    return found


def vocabulary_path(project: Project) -> Path | None:
    """The list of the only words that count, if there is one. Other settings may be at fault."""
    settings, _ = read_settings(settings_path(project))
    if not (typed := settings.vocabulary):
        return None
    if plain_name(typed) in (CHILDREN, "enfants"):
        return CHILDREN_LIST
    written = Path(typed) if Path(typed).is_absolute() else Path(*PureWindowsPath(typed).parts)
    places = [project.cards.parent / written, project.cards / written]
    if found := next((place for place in places if place.is_file()), None):
        return found
    hint = "".join(misnamed(place) for place in places)
    advice = hint or " " + gettext(
        'Write "{children}", or the path of a word list from the project\'s folder.', children=CHILDREN
    )
    cause = gettext("vocabulary: there is no file '{typed}'.{advice}", typed=typed, advice=advice)
    raise InputError(Problem(settings_path(project), settings.vocabulary_line, cause))
