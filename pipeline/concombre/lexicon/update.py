"""Keeping the lexicon up to date.

The slow part is the base: all of French, before anyone's word lists. It is kept in the user's cache under
the fingerprint of what made it, so that a new project or a new word list takes seconds.
"""

import shutil
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path

from concombre.lexicon.inputs import lexicon_stamp, raw_inputs
from concombre.lexicon.keys import Keys, word_lists
from concombre.store.reader import Lexicon
from concombre.system.atomic import remove_leftovers, replacing
from concombre.system.cache import Result, cached
from concombre.system.fingerprints import sizes_and_dates
from concombre.system.locks import locked
from concombre.system.progress import tell
from concombre.system.project import Project, user_cache

_KIND = "lexicons"


def update_lexicon(project: Project, force: bool = False, verify: bool = False) -> bool:
    """Build the project's lexicon unless it is up to date, and say whether it was built.

    To `verify` is to read it whole, in case it was damaged in a way that left its size and date alone.
    """
    stamp = lexicon_stamp(project)
    with locked(project.lexicon.parent / ".work" / "lexicon.lock", "build of the lexicon"):
        seen, key = sizes_and_dates(raw_inputs(project)), Keys(project).lexicon
        is_current = stamp.is_current(key)
        if built := force or not ((is_current and not verify) or stamp.is_intact(key)):
            remove_leftovers(project.lexicon)
            write_full_lexicon(project, project.lexicon, force)
        if built or not is_current or stamp.read().get("lists") != seen:
            stamp.write(key, lists=seen)
        return built


def is_in_cache(project: Project) -> bool:
    """Whether the slow part is done."""
    key = Keys(project).base
    return any(Result(folder / _KIND, key).is_ready() for folder in (user_cache(), project.work))


def write_full_lexicon(project: Project, path: Path, force: bool = False) -> None:
    """All of French, and the project's word lists."""
    if lists := word_lists(project):
        write_with_lists(project, lists, path, only_those=False, force=force)
        return
    with _base(project, force) as base:
        # A file named with --out is the user's to edit, so it shares nothing with the cache.
        duplicate(base, path, may_link=path == project.lexicon)


def duplicate(source: Path, path: Path, may_link: bool = True) -> None:
    """A lexicon is replaced, never edited, so one copy on disk can serve under several names."""
    with replacing(path) as temporary:
        if may_link:
            try:
                temporary.unlink()
                temporary.hardlink_to(source)
                return
            except OSError:  # Another disk, or one that has no links.
                pass
        shutil.copyfile(source, temporary)


def write_with_lists(
    project: Project, lists: Sequence[Path], path: Path, only_those: bool, force: bool = False
) -> None:
    from concombre.lexicon.user_lists import add_lists
    from concombre.readers.wordlists import read_word_list

    words = [read_word_list(source) for source in lists]  # A bad list is refused before the slow part.
    with _base(project, force) as base, closing(Lexicon(base)) as lexicon:
        for summary in add_lists(lexicon, words, project, path, only_those):
            tell(summary)


def _base(project: Project, force: bool) -> AbstractContextManager[Path]:
    keys = Keys(project)

    def make(path: Path) -> None:
        from concombre.lexicon.build import build_base

        build_base(project, keys, path, force)

    return cached(project, _KIND, keys.base, make, force)
