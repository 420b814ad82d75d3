"""The page's packed words: a stage of its own, so that editing a theme never repeats it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from pathlib import Path

from concombre.files.project import Project
from concombre.stages.cache import cached
from concombre.stages.lexicon_inputs import lexicon_stamp
from concombre.stages.stamps import fingerprint
from concombre.store.reader import Lexicon


def words_file(project: Project, force: bool = False) -> AbstractContextManager[Path]:
    """The packed words of the project's lexicon."""

    def pack(path: Path) -> None:
        from concombre.page.packing.words import write_words

        with closing(Lexicon(project.lexicon)) as lexicon:
            write_words(lexicon, path)

    stamp = lexicon_stamp(project)
    lexicon = stamp.read().get("made_from", "")
    # A lexicon that was put there by hand is known by its content alone.
    inputs = [] if stamp.is_current(lexicon) else [project.lexicon]
    return cached(project, "words", fingerprint(inputs, ["page/packing"], also=[lexicon]), pack, force)


def pack_words(project: Project, force: bool) -> Iterator[Path]:
    """`words_file` in the form that `in_background` runs."""
    with words_file(project, force) as path:
        yield path
