"""Every file that a project reads. Builds and the preview watch these, and no output may replace one."""

from contextlib import suppress
from pathlib import Path

from concombre.design.vocabulary import vocabulary_path
from concombre.library.catalogue import DEFAULT_ANSWERS
from concombre.readers.hunspell import affix_file
from concombre.system.errors import InputError
from concombre.system.project import Project, files_under


def source_files(project: Project) -> list[Path]:
    return [*files_under(project.cards, *project.raw_folders, DEFAULT_ANSWERS), *named_files(project)]


def named_files(project: Project) -> list[Path]:
    """The files that `deck.toml` names, which may lie anywhere. Art always lies under `cards/`."""
    with suppress(InputError):  # A missing list is reported with the design's other faults.
        if vocabulary := vocabulary_path(project):
            return [vocabulary, *filter(None, [affix_file(vocabulary)])]
    return []
