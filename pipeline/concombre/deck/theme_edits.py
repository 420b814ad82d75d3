"""Adding, changing and removing rows of `cards/themes.csv`. Its other rows, columns and comments stay."""

from collections.abc import Hashable, Mapping, Sequence

from concombre.answers.answer_edits import keep_words
from concombre.answers.answer_files import answers_path
from concombre.design.themes import LAYOUT, Theme, free_id, read_themes, row_id, themes_path
from concombre.library.catalogue import library_answers
from concombre.readers.table_edits import replace_rows
from concombre.readers.text import read_text
from concombre.system.project import Project


def add_themes(project: Project, themes: Sequence[Theme]) -> list[Theme]:
    """Each gets an id of its own, and a copy of the library's answers if it names a theme there."""
    taken = {theme.id for theme in read_themes(themes_path(project), with_retired=True)[0]}
    # The words of a removed « pâte » must not go to a new « pâté ».
    files = {path.stem for path in (project.cards / "answers").glob("*.txt")}
    taken |= files - {
        theme.id for theme in themes if theme.id in files and _has_library_words(project, theme)
    }
    added = []
    for theme in themes:
        added.append(theme._replace(id=free_id(theme.id, taken)))
        taken.add(added[-1].id)
    _write_out(project, added)
    return added


def change_theme(project: Project, theme: Theme) -> None:
    """The row is written in full, so that a new label or picture does not part it from its answers."""
    _write_out(project, [theme])


def remove_theme(project: Project, theme: Theme) -> None:
    """Its answers' file is left in place."""
    save_theme_rows(project, {theme.id: None})


def save_theme_rows(project: Project, rows: Mapping[Hashable, Mapping[str, object] | None]) -> None:
    """Set these cells of each theme, by its id. None removes a theme."""
    replace_rows(themes_path(project), LAYOUT, row_id, rows)


def theme_cells(theme: Theme) -> dict[str, object]:
    copies = "" if theme.copies is None else str(theme.copies)
    return {"id": theme.id, "kind": theme.kind, "label": theme.label, "art": theme.art, "copies": copies}


def _has_library_words(project: Project, theme: Theme) -> bool:
    own = answers_path(project, theme.id)
    return bool(theme.library) and read_text(own) == read_text(library_answers(theme.library))


def _write_out(project: Project, themes: Sequence[Theme]) -> None:
    for theme in themes:
        if theme.library:  # Before the row, which will no longer lead to the library.
            keep_words(project, theme, [])
    save_theme_rows(project, {theme.id: theme_cells(theme) for theme in themes})
