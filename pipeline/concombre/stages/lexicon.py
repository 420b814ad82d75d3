"""Keeping the lexicon up to date.

The slow part is the base: all of French, before anyone's word lists. It is kept in the user's cache under
the fingerprint of what made it, so that a new project or a new word list takes seconds.
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from concombre.files.atomic import remove_drafts, replacing
from concombre.files.errors import ConcombreError
from concombre.files.locks import locked
from concombre.files.progress import tell
from concombre.files.project import Project, user_cache
from concombre.stages.lexicon_inputs import base_fingerprint, lexicon_stamp, made_from, raw_inputs, word_lists
from concombre.stages.stamps import Stamp, sizes_and_dates
from concombre.store.reader import Lexicon

_BASES_KEPT = 2


def update_lexicon(project: Project, force: bool = False) -> bool:
    """Build the project's lexicon unless it is up to date, and say whether it was built."""
    stamp = lexicon_stamp(project)
    with locked(project.lexicon.parent / ".work" / "lexicon.lock", "build of the lexicon"):
        seen, inputs = sizes_and_dates(raw_inputs(project)), made_from(project)
        if built := force or not stamp.is_current(inputs):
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


@contextmanager
def _base(project: Project, force: bool) -> Iterator[Path]:
    with ExitStack() as held:
        try:
            folder = user_cache() / "bases"
            held.enter_context(locked(folder / ".lock", "build of the lexicon"))
        except ConcombreError:  # No usable cache: a read-only home folder.
            folder = project.work / "bases"
            held.enter_context(locked(folder / ".lock", "build of the lexicon"))
        inputs = base_fingerprint(project)
        base = folder / f"{inputs[:16]}.sqlite"
        stamp = Stamp(base.with_suffix(".json"), [base])
        if force or not stamp.is_current(inputs):
            from concombre.lexicon.build import build_lexicon

            remove_drafts(folder)
            build_lexicon(project, base)
            stamp.write(inputs)
            _forget_old_bases(folder)
        yield base


def _forget_old_bases(folder: Path) -> None:
    for base in sorted(folder.glob("*.sqlite"), key=lambda path: -path.stat().st_mtime)[_BASES_KEPT:]:
        with suppress(OSError):
            base.unlink()
            base.with_suffix(".json").unlink()
