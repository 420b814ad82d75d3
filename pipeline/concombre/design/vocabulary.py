"""The `vocabulary` of `deck.toml`: which list it names. A build's stamps ask too, so this stays light."""

from pathlib import Path, PureWindowsPath

from concombre.library.catalogue import LIBRARY
from concombre.readers.tables import plain_name
from concombre.system.errors import InputError, Problem, misnamed
from concombre.system.project import Project

MAX_LENGTH = 200
CHILDREN = "children"
CHILDREN_LIST = LIBRARY / "children.txt"


def vocabulary_path(project: Project) -> Path | None:
    """The list of the only words that count, if there is one. Other settings may be at fault."""
    from concombre.design.settings_file import SettingsFile

    try:
        file = SettingsFile(project.cards / "deck.toml")
    except InputError:
        return None
    typed = file.read({"": {"vocabulary": lambda value: value}})[""].get("vocabulary")
    if not isinstance(typed, str) or not (typed := typed.strip()):
        return None
    if plain_name(typed) in (CHILDREN, "enfants"):
        return CHILDREN_LIST
    written = Path(typed) if Path(typed).is_absolute() else Path(*PureWindowsPath(typed).parts)
    places = [project.cards.parent / written, project.cards / written]
    if found := next((place for place in places if len(typed) <= MAX_LENGTH and place.is_file()), None):
        return found
    hint = "".join(misnamed(place) for place in places if len(typed) <= MAX_LENGTH)
    advice = hint or f' Write "{CHILDREN}", or the path of a word list from the project\'s folder.'
    cause = f"vocabulary: there is no file '{typed[:MAX_LENGTH]}'.{advice}"
    raise InputError(Problem(file.path, file.line_of("", "vocabulary"), cause))
