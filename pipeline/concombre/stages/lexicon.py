"""Keeping the lexicon up to date.

The slow part is the base: all of French, before anyone's word lists. It is kept in the user's cache under
the fingerprint of what made it, so that a new project or a new word list takes seconds.
"""

import shutil
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path

from concombre.files.atomic import remove_drafts, replacing
from concombre.files.locks import locked
from concombre.files.progress import tell
from concombre.files.project import Project
from concombre.stages.cache import cached
from concombre.stages.lexicon_inputs import base_fingerprint, lexicon_stamp, made_from, raw_inputs, word_lists
from concombre.stages.stamps import sizes_and_dates
from concombre.store.reader import Lexicon


def update_lexicon(project: Project, force: bool = False) -> bool:
    """Build the project's lexicon unless it is up to date, and say whether it was built."""
    stamp = lexicon_stamp(project)
    with locked(project.lexicon.parent / ".work" / "lexicon.lock", "build of the lexicon"):
        seen, inputs = sizes_and_dates(raw_inputs(project)), made_from(project)
        if built := force or not stamp.is_current(inputs):
            remove_drafts(project.lexicon)
            write_full_lexicon(project, project.lexicon, force)
        if built or stamp.read().get("lists") != seen:
            stamp.write(inputs, lists=seen)
        return built


def write_full_lexicon(project: Project, path: Path, force: bool = False) -> None:
    """All of French, and the project's word lists."""
    if lists := word_lists(project):
        write_with_lists(project, lists, path, only_those=False, force=force)
        return
    with _base(project, force) as base, replacing(path) as draft:
        shutil.copyfile(base, draft)


def write_with_lists(
    project: Project, lists: Sequence[Path], path: Path, only_those: bool, force: bool = False
) -> None:
    from concombre.files.wordlists import read_word_list
    from concombre.lexicon.listed import add_lists

    words = [read_word_list(source) for source in lists]  # A bad list is refused before the slow part.
    with _base(project, force) as base, closing(Lexicon(base)) as lexicon:
        for summary in add_lists(lexicon, words, project, path, only_those):
            tell(summary)


def _base(project: Project, force: bool) -> AbstractContextManager[Path]:
    def make(path: Path) -> None:
        from concombre.lexicon.build import build_lexicon

        build_lexicon(project, path)

    return cached(project, "lexicons", base_fingerprint(project), make, force)
