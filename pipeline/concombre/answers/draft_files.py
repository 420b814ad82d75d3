"""Writing a draft into a theme's file, and `cards/guessed/<id>.txt`, which remembers what was proposed.

A word that was proposed and is no longer in the theme's file has been deleted by the designer.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from textwrap import fill

from concombre.answers.answer_files import (
    DRAFT_MARK,
    answers_path,
    answers_source,
    is_mark,
    read_listing,
    without_words,
)
from concombre.answers.listed import Answer, Doubt
from concombre.design.themes import Theme
from concombre.library.catalogue import find_theme, library_answers
from concombre.readers.lists import read_items, read_lines
from concombre.readers.text import read_text
from concombre.system.atomic import write_text
from concombre.system.project import Project

_DRAFT_HEADING = (
    f"{DRAFT_MARK}  # Guesses follow. Delete the poor ones, then this line: until then none counts."
)
_COUNT_HEADING = re.compile(r"# \d+ syllables?")
_MEMORY_HEADING = (
    "# Words already proposed for this theme (format 1). Those that you deleted from its answers\n"
    "# are not proposed again. To let them come back, delete them here, or delete this file."
)


def guessed_path(project: Project, theme_id: str) -> Path:
    return project.cards / "guessed" / f"{theme_id}.txt"


def deleted_guesses(project: Project, theme: Theme, known: Sequence[Answer]) -> set[str]:
    """Also the words struck from a copy of the library's list."""
    present = {answer.word for answer in known}
    proposed = _proposed(project, theme)
    if twin := find_theme(theme.label):
        copied = {item.text for item in read_listing(library_answers(twin.id)).kept}
        proposed |= copied if len(copied & present) > len(copied) / 2 else set()
    return proposed - present


def _proposed(project: Project, theme: Theme) -> set[str]:
    """Whoever deletes a theme's whole file wants to start again."""
    path = guessed_path(project, theme.id)
    is_under_way = path.exists() and answers_path(project, theme.id).exists()
    return {item.text for item in read_items(path)} if is_under_way else set()


def waiting_guesses(project: Project, theme: Theme, known: Sequence[Answer]) -> set[str]:
    """Those below the draft line, without any word that the designer typed there."""
    return {answer.word for answer in known if answer.doubt is Doubt.DRAFTED} & _proposed(project, theme)


def write_draft(
    project: Project, theme: Theme, words: Mapping[int, Sequence[str]], withdrawn: Collection[str] = ()
) -> None:
    """Add guesses, by count, below the draft line of the theme's own file.

    What the file held stays as it is, but for the `withdrawn` guesses. A new one starts with the library's
    answers, since it replaces them.
    """
    source = answers_source(project, theme)
    before = read_text(source, to_rewrite=True).removesuffix("\n") if source.exists() else ""
    lines = before.split("\n") if before.strip() else []
    mark = next((line.line for line in read_lines(source) if is_mark(line)), None) if lines else None
    if mark is None:
        lines += [*[""] * bool(lines), _DRAFT_HEADING]
    elif withdrawn:
        left = without_words(lines[mark:], withdrawn)
        lines[mark:] = [line for line in left if line.strip() and not _COUNT_HEADING.fullmatch(line.strip())]
    else:
        lines.append("")
    for count, guesses in words.items():
        if guesses:
            lines += [f"# {count} syllable{'s' * (count > 1)}", _filled(guesses)]
    # The guesses already in the file count too, as the record of what was proposed may be missing.
    proposed = _proposed(project, theme) | {item.text for item in read_listing(source).drafted}
    proposed = proposed.difference(withdrawn).union(*words.values())
    write_text(answers_path(project, theme.id), "\n".join(lines) + "\n")
    _write_proposed(project, theme, proposed)


def remember_as_proposed(project: Project, theme: Theme, words: Iterable[str]) -> None:
    _write_proposed(project, theme, _proposed(project, theme).union(words))


def _write_proposed(project: Project, theme: Theme, words: Iterable[str]) -> None:
    write_text(guessed_path(project, theme.id), f"{_MEMORY_HEADING}\n{_filled(sorted(words))}\n")


def _filled(words: Iterable[str]) -> str:
    return fill(", ".join(words), 100, break_on_hyphens=False)
